#include "battle/effects/search.h"

#include "battle/effects/sorts.h"
#include "battle/units/distances.h"
#include "battle/units/senses.h"
#include "battle/world/trace.h"
#include "rulewright/terrain.h"

enum {
    /* In one tick. */
    MISSILES_FOUND_PER_SLOT = 64,
};

/* Where the areas lie. */
typedef struct layout {
    rw_point center, facing;
    rw_fixed extra_radius;
    int64_t periods;
} layout;

static layout lay_out(const rw_world *world, const rw_search *search, const rw_context *context)
{
    rw_place at = rw_context_place(world, context, search->at);
    rw_place from = rw_context_place(world, context, search->from);
    rw_point offset = rw_point_subtract(at.point, from.point);
    rw_fixed distance = rw_length(offset);
    uint32_t facer = from.unit ? from.unit : context->units[RW_ROLE_CASTER];

    rw_place center = search->centers_on_launch ? from : at;
    rw_fixed radius = world->at.radii[center.unit];
    layout result = {
        .center = center.point,
        .facing = rw_direction(offset, distance, world->at.units[facer].facing),
        .extra_radius = search->extends_by_radius ? radius : 0,
        .periods = world->periods_past,
    };
    if (search->starts_at_edge && !search->centers_on_launch)
        result.center =
            rw_point_add(at.point, rw_point_scale(result.facing, -rw_min(radius, distance)));
    return result;
}

static bool is_rectangle(const rw_area *area)
{
    return area->width > 0 && area->length > 0;
}

static rw_fixed reach_of(const rw_area *area, const layout *where)
{
    rw_fixed radius =
        rw_min(rw_fixed_saturate(area->radius + area->growth * where->periods), RW_LENGTH_LIMIT);
    return (is_rectangle(area) ? (area->width + area->length) / 2 : radius) + where->extra_radius;
}

/* Whether a circle at `offset` from the centre touches the area. */
static bool touches(const rw_area *area, const layout *where, rw_point offset, rw_fixed radius)
{
    bool is_whole_circle = !is_rectangle(area) && area->half_arc.x == -RW_FIXED_ONE;
    int64_t squared = rw_dot(offset, offset);
    if (squared > rw_square(reach_of(area, where) + radius))
        return false;
    if (is_whole_circle || squared <= rw_square(radius))
        return true;

    rw_point seen = rw_relative(offset, where->facing);
    seen.y = rw_max(seen.y, -seen.y);
    if (is_rectangle(area)) {
        rw_fixed beyond_end = rw_max(0, rw_max(seen.x, -seen.x) - area->length / 2);
        rw_fixed beyond_side = rw_max(0, seen.y - area->width / 2);
        return rw_square(beyond_end) + rw_square(beyond_side) <=
               rw_square(radius + where->extra_radius);
    }
    rw_point from_edge = rw_relative(seen, area->half_arc);
    return from_edge.y <= 0 || (from_edge.x > 0 && from_edge.y <= radius);
}

static bool covers(const rw_unit_type *type, rw_point offset)
{
    return rw_max(offset.x, -offset.x) < type->width / 2 &&
           rw_max(offset.y, -offset.y) < type->depth / 2;
}

rw_fixed rw_search_distance(const rw_world *world, rw_point center, uint32_t unit)
{
    rw_point offset = rw_point_subtract(world->at.positions[unit], center);
    if (world->rules->settings.ranges == RW_RANGES_FROM_EDGES)
        return rw_max(0, rw_measure(world, offset) - world->at.radii[unit]);
    return covers(rw_unit_type_of(world, unit), offset) ? 0 : rw_measure(world, offset);
}

/* The origin lies in the middle of a cell, so that the cells of the two sides mirror each other. */
static int32_t cells_apart(rw_fixed first, rw_fixed second)
{
    int32_t difference = (rw_fixed_round(first) - rw_fixed_round(second)) / RW_FIXED_ONE;
    return rw_max(difference, -difference);
}

static bool is_inside(const rw_world *world, const rw_area *area, const layout *where,
                      uint32_t unit)
{
    const rw_settings *settings = &world->rules->settings;
    rw_point position = world->at.positions[unit];
    rw_point offset = rw_point_subtract(position, where->center);
    if (settings->ranges == RW_RANGES_FROM_CENTERS && covers(rw_unit_type_of(world, unit), offset))
        return true;
    if (area->cells != INT32_MAX && rw_max(cells_apart(position.x, where->center.x),
                                           cells_apart(position.y, where->center.y)) > area->cells)
        return false;
    if (settings->metric != RW_METRIC_STRAIGHT &&
        rw_search_distance(world, where->center, unit) > reach_of(area, where))
        return false;
    return touches(area, where, offset,
                   settings->ranges == RW_RANGES_FROM_EDGES ? world->at.radii[unit] : 0);
}

void rw_gather_missiles(rw_world *world, rw_point center, rw_fixed reach)
{
    uint32_t before = world->nearby.count;
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_UNITS); slot++) {
        bool is_flying =
            (world->at.traits[slot] & (RW_IS(MISSILE) | RW_IS(DEAD))) == RW_IS(MISSILE);
        if (is_flying && rw_distance_squared(world->at.positions[slot], center) <=
                             rw_square(reach + world->at.radii[slot]))
            RW_PUSH(&world->arena, &world->nearby, slot);
    }

    /* Missiles can crowd without bound, and the work of comparing them all grows as its square. */
    world->missiles_found += world->nearby.count - before;
    if (world->missiles_found > (uint64_t)MISSILES_FOUND_PER_SLOT * world->pool_limit) {
        world->nearby.count = before;
        world->at.state->ending = RW_ENDING_RUNAWAY;
    }
}

void rw_gather_for(rw_world *world, rw_filter filter, uint32_t asker, rw_point center,
                   rw_fixed reach)
{
    uint32_t own_side = world->at.units[asker].side;
    world->nearby.count = 0;
    if (!(filter.required & RW_IS(ENEMY)) && !(filter.excluded & RW_IS(ALLY)))
        rw_roster_gather(world, own_side, center, reach);
    if (!(filter.required & RW_IS(ALLY)) && !(filter.excluded & RW_IS(ENEMY)))
        rw_roster_gather(world, 1 - own_side, center, reach);
    if (!(filter.excluded & RW_IS(MISSILE)) &&
        !(filter.required & ~RW_RELATIVE_TRAITS & ~world->rules->missile_traits))
        rw_gather_missiles(world, center, reach);
}

static bool names(const rw_world *world, const rw_which *roles, uint32_t count,
                  const rw_context *context, uint32_t unit)
{
    for (uint32_t i = 0; i < count; i++) {
        if (rw_context_unit(world, context, roles[i]) == unit)
            return true;
    }
    return false;
}

static void nominate(rw_world *world, const rw_search *search, const layout *where,
                     const rw_context *context, uint32_t unit, uint32_t area)
{
    if (!rw_unit_passes(world, search->filter, context->units[RW_ROLE_CASTER], unit))
        return;
    rw_candidate candidate = {rw_distance_squared(world->at.positions[unit], where->center), unit,
                              unit, area};
    if (RW_PUSH(&world->arena, &world->candidates, candidate))
        rw_unit_retain(world, unit);
}

static bool is_on_level_of(const rw_world *world, uint32_t unit, rw_point place)
{
    const rw_terrain *terrain = world->def.terrain;
    return !terrain || world->at.traits[unit] & RW_IS(AIR) ||
           rw_terrain_level(terrain, world->at.positions[unit]) == rw_terrain_level(terrain, place);
}

static void find_candidates(rw_world *world, const rw_search *search, layout where,
                            const rw_context *context)
{
    const rw_which *included = search->included.items;
    for (uint32_t i = 0; i < search->included.count; i++) {
        uint32_t unit = rw_context_unit(world, context, included[i]);
        if (unit && !names(world, included, i, context, unit))
            nominate(world, search, &where, context, unit, 0);
    }

    rw_fixed reach = 0;
    RW_EACH (const rw_area, area, search->areas)
        reach = rw_max(reach, reach_of(area, &where));
    rw_gather_for(world, search->filter, context->units[RW_ROLE_CASTER], where.center, reach);
    RW_EACH (const uint32_t, unit, world->nearby) {
        if (search->keeps_to_level && !is_on_level_of(world, *unit, where.center))
            continue;

        uint32_t area = 0;
        while (area < search->areas.count &&
               !is_inside(world, &search->areas.items[area], &where, *unit))
            area++;
        if (area < search->areas.count &&
            !names(world, included, search->included.count, context, *unit) &&
            !names(world, search->excluded.items, search->excluded.count, context, *unit))
            nominate(world, search, &where, context, *unit, area);
    }
}

/* The last area is the outermost. */
static void trace_area(rw_world *world, const rw_search *search, const layout *where,
                       const rw_context *context)
{
    const rw_area *area = &search->areas.items[search->areas.count - 1];
    rw_trace_area(world,
                  (rw_traced_area){
                      where->center,
                      rw_point_scale(where->facing, is_rectangle(area) ? area->length / 2 : 0),
                      reach_of(area, where),
                      world->at.units[context->units[RW_ROLE_CASTER]].side,
                      world->tick,
                  });
}

bool rw_search_run(rw_world *world, const rw_effect *effect, const rw_context *context,
                   rw_search_visit *visit)
{
    const rw_search *search = &effect->search;
    if (search->areas.count == 0)
        return true;
    uint32_t base = world->candidates.count;
    layout where = lay_out(world, search, context);
    find_candidates(world, search, where, context);
    uint32_t end = world->candidates.count;
    rw_candidates_sort(world, base, search->sorts, context);
    if (world->trace && (end > base || effect->header.tag == RW_EFFECT_DAMAGE))
        trace_area(world, search, &where, context);

    bool is_enough = end - base >= (uint32_t)search->min_targets;
    int32_t wanted = is_enough ? search->max_targets : 0;
    for (uint32_t index = 0; index < search->areas.count; index++) {
        const rw_area *area = &search->areas.items[index];
        int32_t wanted_here = area->max_targets;
        for (uint32_t i = base; i < end && wanted > 0 && wanted_here > 0; i++) {
            rw_candidate candidate = world->candidates.items[i];
            rw_find find = {effect, area, candidate.slot, where.center};
            if (candidate.area == index && visit(world, &find, context)) {
                wanted--;
                wanted_here--;
            }
        }
    }

    for (uint32_t i = base; i < end; i++)
        rw_unit_release(world, world->candidates.items[i].slot);
    world->candidates.count = base;
    return is_enough;
}
