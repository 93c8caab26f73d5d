/* The clock. Everything sleeps until the tick that it asked for, and ticks in which nothing is due
 * cost only the movement of those that are under way. */
#include "battle/effects/behaviors.h"
#include "battle/effects/effects.h"
#include "battle/effects/healers.h"
#include "battle/effects/persistents.h"
#include "battle/units/conduct.h"
#include "battle/units/waking.h"
#include "battle/world/sweeps.h"
#include "battle/world/trace.h"

/* The slots that are due are found first and then woken, so whatever an effect makes due meanwhile
 * may wait for the next tick. */
static inline void wake_due(rw_world *world, rw_pool_id pool, void (*wake)(rw_world *, uint32_t))
{
    uint32_t count = rw_pool_count(world, pool);
    for (uint32_t first = 1; first < count; first += RW_SLOT_SET_SIZE) {
        uint32_t swept = RW_MIN(count - first, RW_SLOT_SET_SIZE);
        rw_slot_set due = rw_sweep_due(world->at.wakes[pool] + first, swept, world->tick);
        for (due &= rw_first_slots(swept); due; due &= due - 1) {
            uint32_t slot = first + rw_lowest_bit(due);
            if (world->at.wakes[pool][slot] > world->tick)
                continue;
            rw_effects_refill_budget(world);
            wake(world, slot);
        }
    }
}

static inline int32_t earliest_wake(const rw_world *world, rw_pool_id pool, int32_t earliest)
{
    uint32_t count = rw_pool_count(world, pool) - 1;
    return count > 0 ? rw_min(earliest, rw_sweep_earliest(world->at.wakes[pool] + 1, count))
                     : earliest;
}

static void wake_task(rw_world *world, uint32_t slot)
{
    if (world->rules->effects.items[world->at.tasks[slot].effect].header.tag == RW_EFFECT_HEAL)
        rw_healer_wake(world, slot);
    else
        rw_persistent_wake(world, slot);
}

static void settle(rw_world *world)
{
    if (world->dying.count > 0)
        rw_units_bury(world);
    if (world->is_disturbed)
        rw_units_alert_attackers(world);
    world->is_disturbed = false;
}

void rw_world_begin_meddling(rw_world *world)
{
    if (world->host_depth > 0)
        return;
    rw_effects_refill_budget(world);
    rw_world_reset_work(world);
}

rw_status rw_world_end_meddling(rw_world *world)
{
    /* A function of the host runs within a tick, which settles in its own time. */
    if (world->host_depth == 0) {
        settle(world);
        world->at.state->next_tick = world->tick;
    }
    return world->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}

static void play_tick(rw_world *world)
{
    rw_world_reset_work(world);
    wake_due(world, RW_POOL_BUFFS, rw_buff_wake);
    wake_due(world, RW_POOL_TASKS, wake_task);
    wake_due(world, RW_POOL_UNITS, rw_unit_wake);

    /* The dead leave only now, so a blow that was due in this tick still lands. */
    settle(world);
    if (!world->def.is_open_ended || world->at.state->ending == RW_ENDING_RUNAWAY)
        rw_world_judge(world);

    rw_battle_state *state = world->at.state;
    int32_t next = state->review_tick;
    next = earliest_wake(world, RW_POOL_BUFFS, next);
    next = earliest_wake(world, RW_POOL_TASKS, next);
    next = earliest_wake(world, RW_POOL_UNITS, next);
    state->next_tick = rw_max(next, world->tick + 1);
}

static void move_flying(rw_world *world, int32_t ticks)
{
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_UNITS); slot++) {
        if (world->at.units[slot].flight)
            world->at.positions[slot] =
                rw_place_after(world->at.positions[slot], world->at.velocities[slot], ticks);
    }
}

static void pass_time(rw_world *world, int32_t ticks)
{
    if (world->host_moves_units)
        move_flying(world, ticks);
    else
        rw_sweep_move(world->at.positions + 1, world->at.velocities + 1,
                      rw_pool_count(world, RW_POOL_UNITS) - 1, ticks);
    for (int side = 0; side < RW_SIDE_COUNT; side++)
        rw_roster_note_movement(&world->rosters[side]);

    world->tick += ticks;
    world->now = (rw_time)world->tick * RW_FIXED_ONE;
    world->at.state->tick = world->tick;
}

rw_status rw_world_step(rw_world *world, uint32_t ticks)
{
    rw_trace_start_step(world->trace);
    int64_t wanted_end = (int64_t)world->tick + ticks;
    int32_t end = wanted_end < RW_NEVER ? (int32_t)wanted_end : RW_NEVER;
    while (world->tick < end && !world->at.state->outcome && !world->arena.failed) {
        if (world->tick >= world->at.state->next_tick)
            play_tick(world);
        const rw_battle_state *state = world->at.state;
        pass_time(world, state->outcome ? 1 : rw_min(state->next_tick, end) - world->tick);
    }
    rw_trace_end_step(world->trace);
    return world->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}
