/* JSON as the tree that YAML gives, so that values are read from both by the same code. libyaml
 * would do, but that it refuses the pairs of escapes in which JSON writes an emoji. */
#ifndef RW_DOCUMENT_JSON_NODES_H
#define RW_DOCUMENT_JSON_NODES_H

#include "document/yaml.h"

/* Nodes have no line or column, and null is the empty scalar. NULL after reporting a mistake. */
const rw_yaml_node *rw_json_read_nodes(const rw_source *source, rw_arena *arena,
                                       rw_diagnostics *diagnostics);

#endif
