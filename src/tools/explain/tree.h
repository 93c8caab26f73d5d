/* The links that lead from an entry, as a tree, and those that lead to it. */
#ifndef RW_TOOLS_EXPLAIN_TREE_H
#define RW_TOOLS_EXPLAIN_TREE_H

#include "catalog/graph.h"
#include "tools/explain/meaning.h"

void rw_explain_tree(rw_explainer *explainer, rw_graph *graph, rw_node *root,
                     rw_shown_entry *shown);
void rw_explain_referrers(rw_arena *arena, const rw_graph *graph, const rw_node *node,
                          rw_shown_entry *shown);

#endif
