#include "battle/units/units.h"

#include "battle/abilities/errands.h"
#include "battle/abilities/holding.h"
#include "battle/abilities/magazines.h"
#include "battle/abilities/timers.h"
#include "battle/effects/behaviors.h"
#include "battle/effects/effects.h"
#include "battle/effects/history.h"
#include "battle/effects/missiles.h"
#include "battle/effects/modifications.h"
#include "battle/units/vitals.h"
#include "battle/world/trace.h"

uint32_t rw_unit_create(rw_world *world, const rw_arrival *arrival)
{
    uint32_t slot = rw_pool_take(world, RW_POOL_UNITS);
    if (!slot)
        return 0;

    uint32_t unit_type = rw_rules_for_side(world->rules, arrival->unit_type, arrival->side);
    const rw_unit_type *type = &world->rules->unit_types.items[unit_type];
    world->at.units[slot] = (rw_unit){
        .type = unit_type,
        .side = arrival->side,
        .number = arrival->number,
        .generation = ++world->at.state->serial,
        .references = 1,
        .order = world->def.armies[arrival->side].idle_order,
        .goal = arrival->position,
        .facing = arrival->facing,
        .top_speed = rw_unit_base_speed(world, type, arrival->side),
        .attack_rate = RW_FIXED_ONE,
        .armor = type->armor,
        .shield_armor = type->shield_armor,
        .enabled_armaments = type->enabled_armaments,
        .acceleration = type->acceleration,
        .time_scale = RW_FIXED_ONE,
        .home_side = arrival->side,
        .is_counted = arrival->number != 0 && !arrival->is_accessory,
        .arrival_tick = world->tick,
    };
    world->at.positions[slot] = arrival->position;
    world->at.velocities[slot] = (rw_point){0, 0};
    world->at.radii[slot] = type->radius;
    world->at.traits[slot] = type->traits & ~RW_IS(MISSILE);
    rw_unit_sleep_until(world, slot, world->tick);
    for (uint32_t i = 0; i < world->block.mounts_per_unit; i++)
        *rw_unit_mount(world, slot, i) = (rw_mount){.ready_at = world->now, .aim = arrival->facing};
    for (uint32_t i = 0; i < world->block.vitals_per_unit; i++) {
        const rw_vital_def *vital = &type->vitals[i];
        *rw_unit_vital(world, slot, i) =
            (rw_vital){vital->start, vital->regeneration, world->tick, vital->maximum};
    }

    rw_world_tally(world, type->header.gaps);
    if (arrival->number == 0) {
        world->at.traits[slot] |= RW_IS(MISSILE);
    } else {
        world->at.state->living[arrival->side]++;
        world->at.state->standing[arrival->side] += !arrival->is_accessory;
        world->rosters[arrival->side].is_current = false;
    }
    return slot;
}

uint32_t rw_unit_spawn(rw_world *world, rw_arrival *arrival, uint32_t creator, uint32_t cause)
{
    /* A side is beaten when all that it has left is out of the enemy's reach. */
    rw_traits traits = world->rules->unit_types.items[arrival->unit_type].traits;
    arrival->is_accessory |= (traits & (RW_IS(INVULNERABLE) | RW_IS(UNTARGETABLE))) != 0;
    arrival->number = ++world->at.state->numbered[arrival->side];
    uint32_t slot = rw_unit_create(world, arrival);
    if (slot)
        rw_unit_sleep_until(world, slot, world->tick + 1);
    if (slot && world->trace)
        rw_trace_event(world, (rw_happening){RW_EVENT_SPAWN, creator, slot, .cause = cause});
    return slot;
}

void rw_unit_start_behavior(rw_world *world, uint32_t slot, uint32_t behavior, rw_fixed duration)
{
    rw_context context = rw_innate_context(world, slot);
    rw_application application = {behavior, slot, .stacks = 1, .duration = duration};
    context.frame = rw_frame_create_root(world, &context);
    rw_buff_apply(world, &application, &context);
    rw_frame_release(world, context.frame);
}

void rw_unit_start_behaviors(rw_world *world, uint32_t slot)
{
    const rw_unit_type *type = rw_unit_type_of(world, slot);
    if (world->at.state->first_changes[world->at.units[slot].side])
        rw_unit_refresh(world, slot);
    RW_EACH (const uint32_t, behavior, type->behaviors)
        rw_unit_start_behavior(world, slot, *behavior, -1);
    if (type->casts.count == 0 || !rw_unit_is_fighter(world, slot))
        return;

    /* Nothing will ever use an ability of a kind that the engine lacks, so it is tallied now. */
    RW_EACH (const rw_armament, armament, type->casts) {
        if (armament->ability->header.tag == RW_ABILITY_NONE)
            rw_world_tally(world, armament->ability->header.gaps);
    }
    if (rw_unit_type_of(world, slot)->magazine)
        rw_magazine_fill(world, slot);
}

void rw_unit_move_to(rw_world *world, uint32_t slot, rw_point position)
{
    rw_unit *unit = &world->at.units[slot];
    world->at.positions[slot] = position;
    world->rosters[unit->side].is_current = false;
    rw_held_follow(world, slot);
    rw_unit_wake_by(world, slot, world->tick);

    /* It may now be nearer than its enemies had reckoned, so they must look again. */
    unit->rescan_tick = 0;
    for (uint32_t other = 1; other < rw_pool_count(world, RW_POOL_UNITS) && !unit->holder;
         other++) {
        if (world->at.units[other].side != unit->side)
            world->at.units[other].rescan_tick = 0;
    }
    world->is_disturbed = true;
}

void rw_unit_kill(rw_world *world, uint32_t slot, const rw_context *killer)
{
    if (!rw_unit_is_alive(world, slot) || !RW_PUSH(&world->arena, &world->dying, slot))
        return;
    world->at.traits[slot] |= RW_IS(DEAD);
    *rw_unit_vital(world, slot, RW_VITAL_LIFE) = (rw_vital){0};

    uint32_t actor = killer ? killer->units[RW_ROLE_CASTER] : 0;
    const rw_unit *unit = &world->at.units[slot];
    if (actor && world->at.units[actor].side != unit->side && unit->is_counted)
        rw_deeds_of(world, killer)->kills++;
    rw_history_count(world, RW_AMOUNT_KILLED, RW_FIXED_ONE);
    if (world->trace) {
        rw_trace_event(world, (rw_happening){RW_EVENT_DEATH, actor, slot,
                                             .cause = killer ? killer->cause : 0});
    }
}

void rw_unit_dismiss(rw_world *world, uint32_t slot)
{
    if (!RW_PUSH(&world->arena, &world->dying, slot))
        return;
    world->at.traits[slot] |= RW_IS(DEAD);
    rw_buffs_end_all(world, slot);
}

/* Ends all that only a fighter can have. */
static void wind_up_affairs(rw_world *world, uint32_t slot)
{
    while (world->at.units[slot].first_errand)
        rw_errand_drop(world, slot, world->at.units[slot].first_errand);
    if (world->at.units[slot].first_held)
        rw_holder_review(world, slot, rw_unit_type_of(world, slot));
    if (world->at.units[slot].holder)
        rw_unit_let_go(world, slot);

    const rw_unit *unit = &world->at.units[slot];
    world->at.state->living[unit->side]--;
    world->at.state->standing[unit->home_side] -= unit->is_counted;
    if (unit->is_counted)
        rw_world_note_death(world, slot);
    world->rosters[unit->side].is_current = false;
    world->is_disturbed = true;
}

void rw_unit_remove(rw_world *world, uint32_t slot)
{
    world->at.traits[slot] |= RW_IS(DEAD);
    if (world->at.units[slot].first_buff)
        rw_buffs_end_all(world, slot);

    if (world->at.units[slot].number != 0)
        wind_up_affairs(world, slot);
    rw_timers_clear(world, slot);
    rw_history_clear(world, slot);

    world->at.units[slot].is_gone = true;
    world->at.velocities[slot] = (rw_point){0, 0};
    rw_unit_sleep_until(world, slot, RW_NEVER);
    for (uint32_t i = 0; i < world->block.mounts_per_unit; i++) {
        rw_mount *mount = rw_unit_mount(world, slot, i);
        rw_mount_set_target(world, mount, 0);
        mount->channel++;
    }
    rw_unit_release(world, slot);
}

void rw_units_bury(rw_world *world)
{
    for (uint32_t i = 0; i < world->dying.count; i++) {
        uint32_t slot = world->dying.items[i];
        rw_effects_refill_budget(world);
        if (i == world->pool_limit)
            world->at.state->ending = RW_ENDING_RUNAWAY;
        if (world->at.units[slot].first_buff)
            rw_buffs_run_death_effects(world, slot);
        if (world->at.units[slot].flight)
            rw_missile_finish(world, slot);
        rw_unit_remove(world, slot);
    }
    world->dying.count = 0;
}
