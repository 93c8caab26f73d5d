/* Which units an entry reaches. */
#ifndef RW_TOOLS_EXPLAIN_USERS_H
#define RW_TOOLS_EXPLAIN_USERS_H

#include "catalog/catalog.h"
#include "catalog/graph.h"
#include "platform/files.h"

/* Whether the entry takes the field by itself, as a missile does not. */
bool rw_entry_is_fighter(const rw_catalog *catalog, const rw_entry *entry);

/* The ids, sorted, of the fighters that bring `node` into play; for a fighter, just its own. */
rw_names rw_users_of(const rw_catalog *catalog, rw_graph *graph, rw_node *node, rw_arena *arena);

#endif
