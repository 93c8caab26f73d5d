/* Counts, by name, of what a result leaves out. */
#ifndef RW_BASE_TALLY_H
#define RW_BASE_TALLY_H

#include "base/memory.h"

typedef RW_VECTOR(rw_skip) rw_tally;

/* Keeps the names in alphabetical order, each with its own copy in `arena`. */
void rw_tally_add(rw_tally *tally, rw_arena *arena, const char *name, uint64_t count);

#endif
