#include "document/json_nodes.h"

#include "document/json.h"

#include <json.h>

static rw_yaml_node *scalar(const rw_source *source, rw_arena *arena, const char *text)
{
    rw_yaml_node node = {RW_YAML_SCALAR, {source}, rw_arena_text(arena, text)};
    return rw_arena_copy(arena, &node, 1, sizeof node);
}

static const rw_yaml_node *node_of(const rw_source *source, rw_arena *arena, rw_json *value)
{
    rw_json_kind kind = rw_json_kind_of(value);
    bool has_text = kind != RW_JSON_NULL && kind < RW_JSON_ARRAY;
    rw_yaml_node *node = scalar(source, arena, has_text ? json_object_get_string(value) : "");
    if (!node || kind < RW_JSON_ARRAY)
        return node;
    node->form = kind == RW_JSON_ARRAY ? RW_YAML_SEQUENCE : RW_YAML_MAPPING;
    for (uint32_t i = 0; i < rw_json_item_count(value); i++) {
        rw_yaml_item item = {NULL, node_of(source, arena, rw_json_item(value, i))};
        RW_PUSH(arena, &node->items, item);
    }
    for (rw_json_members members = {value}; rw_json_next_member(&members);) {
        rw_yaml_item item = {scalar(source, arena, members.key)};
        item.value = node_of(source, arena, members.value);
        RW_PUSH(arena, &node->items, item);
    }
    return node;
}

const rw_yaml_node *rw_json_read_nodes(const rw_source *source, rw_arena *arena,
                                       rw_diagnostics *diagnostics)
{
    rw_json *root;
    if (!rw_json_parse(source, diagnostics, &root))
        return NULL;
    const rw_yaml_node *node = node_of(source, arena, root);
    rw_json_release(root);
    return arena->failed ? NULL : node;
}
