/* As rw_table's own functions, for names that ignore letter case. */
#ifndef RW_SCRIPT_FOLDED_H
#define RW_SCRIPT_FOLDED_H

#include "base/table.h"

void *rw_folded_find(const rw_table *table, const void *scope, const char *name);

/* The table keeps its own copy of the name. */
bool rw_folded_put(rw_table *table, rw_arena *arena, const void *scope, const char *name,
                   void *value);

#endif
