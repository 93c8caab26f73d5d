/* Running out of memory, at each allocation in turn. */
#ifndef TESTS_SUPPORT_SCARCITY_H
#define TESTS_SUPPORT_SCARCITY_H

#include "rulewright/diagnostics.h"
#include "support/testing.h"

typedef rw_status scarce_work(rw_allocator allocator, rw_diagnostics *diagnostics);

/* The work must give RW_ERROR_MEMORY whichever allocation fails, RW_OK if none does, and never
 * leak. */
void assert_survives_failed_allocations(scarce_work *work);

#endif
