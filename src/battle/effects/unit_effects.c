#include "battle/effects/unit_effects.h"

#include "battle/effects/behaviors.h"
#include "battle/effects/effects.h"
#include "battle/effects/marks.h"
#include "battle/units/vitals.h"
#include "battle/world/trace.h"

bool rw_apply_run(rw_world *world, const rw_behavior_effect *effect, const rw_context *context)
{
    uint32_t unit = rw_context_unit(world, context, effect->unit);
    if (!rw_unit_is_alive(world, unit))
        return false;
    rw_mark_leave(world, context, unit);
    rw_application application = {effect->behavior, unit, effect->count, effect->duration};
    return rw_buff_apply(world, &application, context);
}

bool rw_remove_run(rw_world *world, const rw_behavior_effect *effect, const rw_context *context)
{
    uint32_t unit = rw_context_unit(world, context, effect->unit);
    rw_buff_query query = {unit, effect->behavior,
                           rw_context_unit(world, context, effect->cast_by)};
    rw_buffs_remove(world, query, effect->count > 0 ? effect->count : INT32_MAX);
    return unit != 0;
}

bool rw_modify_run(rw_world *world, const rw_modify_effect *effect, const rw_context *context)
{
    uint32_t unit = rw_context_unit(world, context, effect->unit);
    if (!rw_unit_is_alive(world, unit))
        return false;
    rw_mark_leave(world, context, unit);

    RW_EACH (const rw_amount, change, effect->changes)
        rw_vital_change(world, unit, change->word, change->value, context);
    RW_EACH (const rw_amount, share, effect->shares) {
        rw_fixed change =
            rw_fixed_multiply(rw_vital_maximum(world, unit, share->word), share->value);
        rw_vital_change(world, unit, share->word, change, context);
    }
    RW_EACH (const rw_cooldown_change, change, effect->cooldowns) {
        uint32_t slot = rw_buff_find(world, (rw_buff_query){unit, change->behavior, 0});
        rw_buff *buff = &world->at.buffs[slot];
        if (slot)
            buff->responds_at =
                (buff->responds_at > world->now ? buff->responds_at : world->now) + change->added;
    }
    return true;
}

/* A sunflower spiral, which packs any number of units evenly around a place. */
static rw_point spiral_offset(rw_point *direction, int32_t index, rw_fixed inner, rw_fixed radius)
{
    static const rw_point golden_turn = {-3020, 2767};
    rw_fixed distance = rw_root(rw_square(inner) + 3 * rw_square(radius) * index / 2);
    rw_point offset = rw_point_scale(*direction, rw_min(distance, RW_LENGTH_LIMIT));
    rw_point turned = rw_rotate(*direction, golden_turn);
    *direction = rw_direction(turned, rw_length(turned), *direction);
    return offset;
}

bool rw_spawn_run(rw_world *world, const rw_spawn_effect *effect, const rw_context *context)
{
    rw_place place = rw_context_place(world, context, effect->at);
    rw_point facing = world->at.units[context->units[RW_ROLE_CASTER]].facing;
    rw_point direction = facing;
    rw_arrival arrival = {.side = rw_context_side(world, context, effect->owner), .facing = facing};
    for (int32_t i = 0; i < effect->count && effect->units.count > 0; i++) {
        int32_t drawn =
            rw_random_between(rw_world_random(world), 0, (int32_t)effect->units.count - 1);
        arrival.unit_type = effect->units.items[drawn];
        if (arrival.unit_type == 0)
            continue;
        arrival.number = ++world->at.state->numbered[arrival.side];
        arrival.position = place.point;
        if (effect->makes_room) {
            rw_fixed radius = world->rules->unit_types.items[arrival.unit_type].radius;
            rw_fixed inner = rw_unit_is_fighter(world, place.unit)
                                 ? world->at.radii[place.unit] + radius
                                 : radius;
            arrival.position =
                rw_point_add(place.point, spiral_offset(&direction, i, inner, radius));
        }
        arrival.position = rw_point_confine(arrival.position);

        uint32_t unit = rw_unit_create(world, &arrival);
        if (!unit)
            return false;
        rw_unit_sleep_until(world, unit, world->tick + 1);
        if (world->trace) {
            rw_trace_event(world, (rw_happening){RW_EVENT_SPAWN, context->units[RW_ROLE_CASTER],
                                                 unit, .cause = context->cause});
        }
        rw_unit_start_behaviors(world, unit);
        rw_context spawned = rw_context_aimed_at(context, (rw_place){unit, arrival.position});
        rw_effect_run(world, effect->on_spawn, &spawned);
    }
    return true;
}
