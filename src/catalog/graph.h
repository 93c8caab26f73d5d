/* The links between entries, in both directions. */
#ifndef RW_CATALOG_GRAPH_H
#define RW_CATALOG_GRAPH_H

#include "catalog/entries.h"

typedef struct rw_link {
    struct rw_node *from;
    struct rw_node *to; /* NULL if it dangles. */
    const rw_value *value;
    const char *path;
    bool is_active; /* It brings its target into play, rather than only naming it. */
} rw_link;

typedef struct rw_node {
    const rw_entry *entry;
    RW_VECTOR(const rw_link *) outgoing, incoming;
    uint32_t mark; /* Free for whoever searches the graph. */
} rw_node;

typedef RW_VECTOR(rw_node *) rw_node_list;

typedef struct rw_graph {
    const rw_entries *entries;
    RW_VECTOR(rw_node) nodes;
    uint32_t *first_of_kind;
    uint32_t last_mark;
} rw_graph;

/* If `entries` were lowered into `model`, that tells which of their links only name their target.
 * False when memory runs out. */
bool rw_graph_build(rw_graph *graph, rw_arena *arena, const rw_entries *entries,
                    const rw_entries *model);

static inline rw_node *rw_graph_node(const rw_graph *graph, const rw_entry *entry)
{
    return &graph->nodes.items[graph->first_of_kind[entry->kind->index] + entry->index];
}

/* A mark that no node has yet. */
static inline uint32_t rw_graph_new_mark(rw_graph *graph)
{
    return ++graph->last_mark;
}

#endif
