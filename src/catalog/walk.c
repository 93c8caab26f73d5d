#include "catalog/walk.h"

#include "base/join.h"

static void walk_items(const rw_trail *holder, rw_trail_visitor *visit, void *context)
{
    for (uint32_t i = 0; i < rw_value_count(holder->value); i++) {
        rw_trail trail = {holder->value->items.items[i], holder, i};
        if (visit(context, &trail))
            walk_items(&trail, visit, context);
    }
}

void rw_walk(const rw_value *root, rw_trail_visitor *visit, void *context)
{
    walk_items(&(rw_trail){.value = root}, visit, context);
}

const char *rw_trail_path(rw_arena *arena, const rw_trail *trail)
{
    const rw_value *value = trail->value;
    if (!trail->above->above)
        return value->field->name;

    const char *above = rw_trail_path(arena, trail->above);
    if (value->key)
        return RW_JOIN(arena, above, "[", value->key, "]");
    if (trail->above->value->is_collection)
        return RW_JOIN(arena, above, "[", rw_decimal_text(arena, trail->index, 0), "]");
    return RW_JOIN(arena, above, ".", value->field->name);
}

bool rw_trail_is_inert(const rw_trail *trail)
{
    while (trail->above && !trail->value->field->is_inert)
        trail = trail->above;
    return trail->above != NULL;
}
