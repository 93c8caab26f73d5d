/* JSON and YAML must be UTF-8, and other games' files need not be. */
#ifndef RW_DOCUMENT_UTF8_H
#define RW_DOCUMENT_UTF8_H

#include "base/memory.h"

/* The text itself, or a copy with U+FFFD in place of each byte that is not UTF-8. */
const char *rw_utf8_repaired(rw_arena *arena, const char *text);

#endif
