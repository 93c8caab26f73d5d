#include "catalog/graph.h"

#include "catalog/walk.h"

typedef struct builder {
    rw_graph *graph;
    rw_arena *arena;
    rw_table mentions; /* Scoped by revision, which a source and its model share. */
    rw_node *from;
} builder;

static bool is_link(const rw_value *value)
{
    return rw_value_is_scalar(value) && value->field->kind && *value->written->text;
}

static bool note_mention(void *context, const rw_trail *trail)
{
    builder *build = context;
    if (is_link(trail->value) && trail->value->field->only_refers)
        rw_table_put(&build->mentions, build->arena, trail->value->written, "", build);
    return true;
}

static bool add_link(void *context, const rw_trail *trail)
{
    builder *build = context;
    const rw_value *value = trail->value;
    rw_link *link = is_link(value) ? RW_NEW(build->arena, rw_link) : NULL;
    if (!link)
        return true;

    const rw_entry *target =
        rw_entries_find(build->graph->entries, value->field->kind, value->written->text);
    bool is_mention =
        value->field->only_refers || rw_table_find(&build->mentions, value->written, "");
    bool is_left_out = rw_trail_is_inert(trail) && !value->field->kind->is_always_active;
    *link = (rw_link){
        .from = build->from,
        .to = target ? rw_graph_node(build->graph, target) : NULL,
        .value = value,
        .path = rw_trail_path(build->arena, trail),
        .is_active = !is_mention && !is_left_out,
    };
    RW_PUSH(build->arena, &link->from->outgoing, link);
    if (link->to)
        RW_PUSH(build->arena, &link->to->incoming, link);
    return true;
}

bool rw_graph_build(rw_graph *graph, rw_arena *arena, const rw_entries *entries,
                    const rw_entries *model)
{
    uint32_t kind_count = entries->schema->kind_count;
    *graph = (rw_graph){entries, .first_of_kind = RW_NEW_ARRAY(arena, uint32_t, kind_count)};
    uint32_t entry_count = 0;
    for (uint32_t kind = 0; kind < kind_count; kind++)
        entry_count += entries->by_kind[kind].count;
    if (!RW_RESERVE(arena, &graph->nodes, entry_count))
        return false;
    for (uint32_t kind = 0; graph->first_of_kind && kind < kind_count; kind++) {
        graph->first_of_kind[kind] = graph->nodes.count;
        RW_EACH (rw_entry *const, entry, entries->by_kind[kind])
            RW_PUSH(arena, &graph->nodes, (rw_node){.entry = *entry});
    }
    if (arena->failed)
        return false;

    builder build = {.graph = graph, .arena = arena};
    rw_entry_list lowered = entries != model ? rw_entries_list(model, arena) : (rw_entry_list){0};
    RW_EACH (rw_entry *const, entry, lowered)
        rw_walk((*entry)->value, note_mention, &build);
    RW_EACH (rw_node, node, graph->nodes) {
        build.from = node;
        rw_walk(node->entry->value, add_link, &build);
    }
    return !arena->failed;
}
