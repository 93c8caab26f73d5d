#include "tools/explain/users.h"

#include "base/text.h"
#include "battle/schema/schema.h"
#include "tools/lineup.h"

/* Some games keep each sort of unit in a list of its own. */
static bool holds_units(const rw_kind *kind)
{
    static const char *const names[] = {"unit",   "infantry", "aircraft",
                                        "vessel", "building", "card"};
    for (size_t i = 0; i < RW_COUNT_OF(names); i++) {
        if (rw_text_equal_folded(kind->name, names[i]))
            return true;
    }
    return false;
}

bool rw_entry_is_fighter(const rw_catalog *catalog, const rw_entry *entry)
{
    if (!holds_units(entry->kind))
        return false;
    const rw_entry *unit = rw_entries_find(catalog->model, &rw_unit_kind, entry->id);
    return !unit || (!rw_entry_is_missile(unit) && !unit->is_nameless);
}

rw_names rw_users_of(const rw_catalog *catalog, rw_graph *graph, rw_node *node, rw_arena *arena)
{
    rw_arena scratch = {.allocator = arena->allocator};
    rw_names users = {0};
    rw_node_list queue = {0};
    uint32_t mark = node->mark = rw_graph_new_mark(graph);
    RW_PUSH(&scratch, &queue, node);
    for (uint32_t i = 0; i < queue.count; i++) {
        const rw_node *next = queue.items[i];
        if (rw_entry_is_fighter(catalog, next->entry)) {
            if (!next->entry->is_template)
                RW_PUSH(arena, &users, next->entry->id);
            continue;
        }
        RW_EACH (const rw_link *const, link, next->incoming) {
            rw_node *from = (*link)->from;
            if ((*link)->is_active && from->mark != mark && RW_PUSH(&scratch, &queue, from))
                from->mark = mark;
        }
    }
    arena->failed |= scratch.failed;
    rw_arena_release(&scratch);
    rw_names_sort(users);
    return users;
}
