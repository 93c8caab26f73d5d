#include "formats/sc2/plan.h"

#include "base/text.h"
#include "catalog/path.h"

static rw_sc2_path read_path(rw_sc2_planner *planner, const char *text)
{
    rw_sc2_path path = {0};
    for (const char *name; (name = rw_path_step(planner->arena, &text));) {
        rw_sc2_step step = {name, rw_sc2_name_number(planner->shapes, name)};
        step.is_index = rw_text_to_index(name, &step.index);
        RW_PUSH(planner->arena, &path, step);
    }
    return path;
}

/* Alternatives have '|' between them, and a flag with the opposite sense has '!' before it. */
static void read_routes(rw_sc2_planner *planner, rw_sc2_row *row)
{
    rw_arena *arena = planner->arena;
    for (const char *rest = row->field->source; rest;) {
        const char *text = rw_text_split(arena, &rest, '|');
        text += *text == '!';
        const char *each = strstr(text, "[]");
        rw_sc2_route route = {
            read_path(planner, each ? rw_arena_slice(arena, text, (size_t)(each - text)) : text),
            read_path(planner, each ? each : ""),
        };
        RW_PUSH(arena, &row->routes, route);
    }
}

rw_sc2_plan *rw_sc2_plan_for(rw_sc2_planner *planner, const rw_type *type)
{
    rw_sc2_plan *plan = rw_table_find(&planner->plans, type, "");
    if (plan)
        return plan;

    uint32_t field_count = 0;
    for (const rw_type *owner = type; owner; owner = owner->base)
        field_count += owner->field_count;
    plan = RW_NEW(planner->arena, rw_sc2_plan);
    rw_sc2_row *rows = RW_NEW_ARRAY(planner->arena, rw_sc2_row, field_count);
    if (!plan || !rows)
        return NULL;

    plan->items = rows;
    const rw_sc2_row *maximum = NULL;
    RW_EACH_FIELD (field, type) {
        if (!field->source && !field->source_fallback)
            continue;
        rw_sc2_row *row = &rows[plan->count++];
        row->field = field;
        read_routes(planner, row);
        if (field->follower)
            maximum = row;
        else if (maximum && rw_text_equal(field->name, maximum->field->follower))
            row->maximum = maximum;
    }
    rw_table_put(&planner->plans, planner->arena, type, "", plan);
    return planner->arena->failed ? NULL : plan;
}

const rw_sc2_path *rw_sc2_path_for(rw_sc2_planner *planner, const char *text)
{
    rw_sc2_path *path = rw_table_find(&planner->paths, NULL, text);
    if (path)
        return path;
    path = RW_NEW(planner->arena, rw_sc2_path);
    if (!path)
        return NULL;
    *path = read_path(planner, text);
    rw_table_put(&planner->paths, planner->arena, NULL, text, path);
    return path;
}

const rw_value *rw_sc2_step_into(const rw_value *value, const rw_sc2_step *step)
{
    if (value->is_collection)
        return step->is_index && value->field->shape != RW_SHAPE_MAP
                   ? rw_value_at(value, step->index)
                   : rw_value_keyed(value, step->text);
    RW_EACH (rw_value *const, member, value->items) {
        if ((*member)->field->offset == step->name_number && step->name_number != 0)
            return *member;
    }
    return NULL;
}
