/* What an embedding game does to a world, besides giving orders. */
#include "rulewright/host.h"

#include "battle/abilities/holding.h"
#include "battle/effects/behaviors.h"
#include "battle/effects/effects.h"
#include "battle/effects/missiles.h"
#include "battle/effects/search.h"
#include "battle/effects/sorts.h"
#include "battle/units/vitals.h"
#include "battle/units/weapons.h"

static rw_point direction_of(rw_point facing, rw_point fallback)
{
    facing = rw_point_confine(facing);
    return rw_direction(facing, rw_length(facing), fallback);
}

rw_status rw_world_spawn(rw_world *world, const rw_spawn *spawn, rw_entity *out)
{
    const rw_rules *rules = world->rules;
    if (spawn->unit_type >= rules->unit_types.count || spawn->side >= RW_SIDE_COUNT ||
        rules->unit_types.items[spawn->unit_type].traits & RW_IS(MISSILE))
        return RW_ERROR_ARGUMENT;

    rw_world_begin_meddling(world);
    rw_arrival arrival = {
        .unit_type = spawn->unit_type,
        .side = spawn->side,
        .position = rw_point_confine(spawn->position),
        .facing = direction_of(spawn->facing, (rw_point){RW_FIXED_ONE, 0}),
    };
    uint32_t slot = rw_unit_spawn(world, &arrival, 0, 0);
    if (out)
        *out = rw_entity_of(world, slot);
    if (!slot)
        return RW_ERROR_MEMORY;
    rw_unit_move_to(world, slot, arrival.position);
    rw_unit_start_behaviors(world, slot);
    return rw_world_end_meddling(world);
}

rw_status rw_world_remove(rw_world *world, rw_entity unit)
{
    uint32_t slot = rw_slot_of(world, unit);
    if (!slot)
        return RW_ERROR_ARGUMENT;
    rw_world_begin_meddling(world);
    rw_unit_dismiss(world, slot);
    return rw_world_end_meddling(world);
}

rw_status rw_world_place(rw_world *world, rw_entity unit, rw_point position, rw_point facing)
{
    uint32_t slot = rw_slot_of(world, unit);
    if (!rw_unit_is_fighter(world, slot))
        return RW_ERROR_ARGUMENT;
    rw_unit *record = &world->at.units[slot];
    if (record->flight || record->is_inside)
        return RW_OK;

    /* A step that the unit could have walked upsets nobody's plans. */
    position = rw_point_confine(position);
    record->facing = direction_of(facing, record->facing);
    if (world->host_moves_units && rw_distance_squared(position, world->at.positions[slot]) <=
                                       rw_square(record->top_speed + 1)) {
        world->at.positions[slot] = position;
        rw_roster_note_movement(&world->rosters[record->side]);
        rw_held_follow(world, slot);
        return RW_OK;
    }
    rw_world_begin_meddling(world);
    rw_unit_move_to(world, slot, position);
    return rw_world_end_meddling(world);
}

rw_status rw_world_run_effect(rw_world *world, const rw_effect_use *use, bool *took_place)
{
    const rw_rules *rules = world->rules;
    uint32_t caster = rw_slot_of(world, use->caster);
    uint32_t target = rw_slot_of(world, use->target);
    if (!caster || (use->target.slot && !target) || use->effect == 0 ||
        use->effect >= rules->effects.count)
        return RW_ERROR_ARGUMENT;

    rw_world_begin_meddling(world);
    rw_context context = rw_innate_context(world, caster);
    context.units[RW_ROLE_TARGET] = target;
    context.point = rw_point_confine(use->point);
    context.frame = rw_frame_create_root(world, &context);
    uint32_t side = world->at.units[caster].home_side;
    uint32_t effect = rw_copy_for_side(rules, rules->effects.count, use->effect, side);
    bool has_run = rw_effect_run_held(world, effect, context);
    rw_frame_release(world, context.frame);
    if (took_place)
        *took_place = has_run;
    return rw_world_end_meddling(world);
}

rw_status rw_world_set_vital(rw_world *world, rw_entity unit, uint32_t vital, rw_fixed value)
{
    uint32_t slot = rw_slot_of(world, unit);
    if (!slot || vital >= world->block.vitals_per_unit)
        return RW_ERROR_ARGUMENT;
    rw_world_begin_meddling(world);
    rw_context context = rw_innate_context(world, slot);
    rw_fixed change = rw_max(value, 0) - rw_vital_read(world, slot, vital);
    rw_vital_change(world, slot, vital, change, &context);
    return rw_world_end_meddling(world);
}

rw_status rw_world_set_cooldown(rw_world *world, rw_entity unit, uint32_t ticks)
{
    uint32_t slot = rw_slot_of(world, unit);
    if (!rw_unit_is_fighter(world, slot))
        return RW_ERROR_ARGUMENT;
    rw_world_begin_meddling(world);
    rw_weapons_interrupt(world, slot);
    for (uint32_t i = 0; i < world->block.mounts_per_unit; i++)
        rw_unit_mount(world, slot, i)->ready_at = world->now + (rw_time)ticks * RW_FIXED_ONE;
    rw_unit_wake_by(world, slot, world->tick);
    return rw_world_end_meddling(world);
}

rw_status rw_world_apply_behavior(rw_world *world, rw_entity unit, uint32_t behavior,
                                  uint32_t ticks)
{
    const rw_rules *rules = world->rules;
    uint32_t slot = rw_slot_of(world, unit);
    if (!slot || behavior == 0 || behavior >= rules->behaviors.count)
        return RW_ERROR_ARGUMENT;
    rw_world_begin_meddling(world);
    behavior =
        rw_copy_for_side(rules, rules->behaviors.count, behavior, world->at.units[slot].home_side);
    rw_unit_start_behavior(world, slot, behavior,
                           ticks > 0 ? rw_fixed_saturate((int64_t)ticks * RW_FIXED_ONE) : -1);
    return rw_world_end_meddling(world);
}

rw_fixed rw_world_vital(const rw_world *world, rw_entity unit, uint32_t vital)
{
    uint32_t slot = rw_slot_of(world, unit);
    return slot && vital < world->block.vitals_per_unit ? rw_vital_read(world, slot, vital) : 0;
}

uint32_t rw_world_stacks(const rw_world *world, rw_entity unit, uint32_t behavior)
{
    if (behavior >= world->rules->behaviors.count)
        return 0;
    return (uint32_t)rw_buffs_count(world, (rw_buff_query){rw_slot_of(world, unit), behavior, 0});
}

/* A function of the host may be called in the middle of a search, whose lists must stay put. */
static void exchange_lists(rw_world *world)
{
    rw_slot_list nearby = world->nearby;
    rw_candidates candidates = world->candidates;
    world->nearby = world->spare_nearby;
    world->candidates = world->spare_candidates;
    world->spare_nearby = nearby;
    world->spare_candidates = candidates;
}

size_t rw_world_find(rw_world *world, rw_point center, rw_fixed radius, rw_entity *found,
                     size_t capacity)
{
    exchange_lists(world);
    center = rw_point_confine(center);
    rw_gather_for(world, (rw_filter){.excluded = RW_IS(MISSILE)}, 0, center,
                  rw_clamp(radius, 0, 2 * RW_LENGTH_LIMIT));
    uint32_t base = world->candidates.count;
    RW_EACH (const uint32_t, slot, world->nearby) {
        int64_t distance = rw_distance_squared(center, world->at.positions[*slot]);
        if (rw_unit_is_alive(world, *slot))
            RW_PUSH(&world->arena, &world->candidates, ((rw_candidate){distance, *slot, *slot, 0}));
    }
    rw_candidates_sort(world, base, (rw_ids){0}, &(rw_context){0});

    size_t count = world->candidates.count - base;
    for (size_t i = 0; i < count && i < capacity; i++)
        found[i] = rw_entity_of(world, world->candidates.items[base + i].slot);
    world->candidates.count = base;
    exchange_lists(world);
    return count;
}

bool rw_world_skipped(const rw_world *world, size_t index, rw_skip *out)
{
    for (uint32_t gap = 0; gap < world->rules->gaps.count; gap++) {
        if (world->gap_counts[gap] > 0 && index-- == 0) {
            *out = (rw_skip){world->rules->gaps.items[gap].name, world->gap_counts[gap]};
            return true;
        }
    }
    return false;
}
