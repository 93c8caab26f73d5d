#include "battle/effects/spawning.h"

#include "battle/effects/effects.h"
#include "battle/units/placement.h"

static uint32_t draw_type(rw_world *world, const rw_spawn_effect *effect, const rw_context *context)
{
    if (effect->units.count == 0) {
        uint32_t model = rw_context_unit(world, context, effect->copies);
        return world->at.units[model].type;
    }
    int32_t last = (int32_t)effect->units.count - 1;
    return effect->units.items[rw_random_between(rw_world_random(world), 0, last)];
}

static rw_point place_of(const rw_world *world, const rw_spawn_effect *effect, int32_t index,
                         const rw_context *context)
{
    rw_point place = rw_context_place(world, context, effect->at).point;
    if (effect->offsets.count == 0)
        return place;
    rw_point line =
        rw_point_subtract(rw_context_place(world, context, effect->facing_to).point, place);
    rw_point fallback = world->at.units[context->units[RW_ROLE_CASTER]].facing;
    rw_point offset = effect->offsets.items[(uint32_t)index % effect->offsets.count];
    offset = rw_rotate(offset, rw_direction(line, rw_length(line), fallback));
    return rw_point_confine(rw_point_add(place, offset));
}

/* A placeholder is there only for its effect's sake, and goes if that does not take place. */
static void bring_to_life(rw_world *world, uint32_t unit, const rw_spawn_effect *effect,
                          const rw_context *context)
{
    if (effect->owner.role & RW_ROLE_NEUTRAL)
        world->at.traits[unit] |= RW_IS(NEUTRAL);
    if (effect->makes_room)
        world->at.positions[unit] = rw_unit_find_room(world, unit, world->at.positions[unit]);
    world->at.units[unit].goal = world->at.positions[unit];
    world->rosters[world->at.units[unit].side].is_current = false;

    rw_context spawned = rw_context_aimed_at(context, (rw_place){unit, world->at.positions[unit]});
    rw_context_retain(world, &spawned);
    rw_unit_start_behaviors(world, unit);
    if (!rw_effect_run(world, effect->on_spawn, &spawned) && effect->is_placeholder)
        rw_unit_kill(world, unit, NULL);
    rw_context_release(world, &spawned);
}

bool rw_spawn_run(rw_world *world, const rw_spawn_effect *effect, const rw_context *context)
{
    uint32_t caster = context->units[RW_ROLE_CASTER];
    for (int32_t i = 0; i < effect->count; i++) {
        rw_arrival arrival = {
            .side = rw_context_side(world, context, effect->owner),
            .position = place_of(world, effect, i, context),
            .facing = world->at.units[caster].facing,
            .is_accessory = effect->is_placeholder || effect->owner.role & RW_ROLE_NEUTRAL,
        };
        arrival.unit_type = draw_type(world, effect, context);
        if (arrival.unit_type == 0)
            continue;
        uint32_t unit = rw_unit_spawn(world, &arrival, caster, context->cause);
        if (!unit)
            return false;
        bring_to_life(world, unit, effect, context);
    }
    return true;
}
