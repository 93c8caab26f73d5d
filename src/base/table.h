/* A hash table from a name within a scope to a pointer. */
#ifndef RW_BASE_TABLE_H
#define RW_BASE_TABLE_H

#include "base/memory.h"

/* All zero is an empty table. There is no iteration, so its order can never reach a result. */
typedef struct rw_table {
    struct rw_table_slot *slots;
    uint32_t count, capacity;
} rw_table;

/* `scope` is any address that tells one set of names from another, or NULL. */
void *rw_table_find(const rw_table *table, const void *scope, const char *name);

/* Adds or replaces. `name` must outlive the table. */
bool rw_table_put(rw_table *table, rw_arena *arena, const void *scope, const char *name,
                  void *value);

#endif
