/* The codes that messages carry. The manual explains each. */
#ifndef RW_TOOLS_CHECK_CODES_H
#define RW_TOOLS_CHECK_CODES_H

#include "base/diagnostics.h"

/* Reports an error unless some message has this code. */
bool rw_code_expect(const char *code, rw_diagnostics *diagnostics);

#endif
