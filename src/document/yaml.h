/* YAML, read into a tree whose nodes know their line and column. */
#ifndef RW_DOCUMENT_YAML_H
#define RW_DOCUMENT_YAML_H

#include "base/diagnostics.h"

typedef enum rw_yaml_form {
    RW_YAML_SCALAR,
    RW_YAML_SEQUENCE,
    RW_YAML_MAPPING,
} rw_yaml_form;

typedef struct rw_yaml_item {
    const struct rw_yaml_node *key; /* A scalar, or NULL in a sequence. */
    const struct rw_yaml_node *value;
} rw_yaml_item;

/* An alias shares the node of its anchor. */
typedef struct rw_yaml_node {
    rw_yaml_form form;
    rw_span span;
    const char *text; /* A scalar's; "" for the others. */
    RW_VECTOR(rw_yaml_item) items;
    uint32_t expanded_size, height; /* What a reader meets if it follows every alias. */
} rw_yaml_node;

/* *documents becomes a sequence of the file's documents. */
rw_status rw_yaml_read(const rw_source *source, rw_arena *arena, rw_diagnostics *diagnostics,
                       const rw_yaml_node **documents);

/* NULL if the mapping has no such key. Letter case is ignored. */
const rw_yaml_node *rw_yaml_find(const rw_yaml_node *mapping, const char *key);

#endif
