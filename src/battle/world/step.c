/* The clock. Everything sleeps until the tick that it asked for, and ticks in which nothing is due
 * cost only the movement of those that are under way. */
#include "battle/effects/behaviors.h"
#include "battle/effects/effects.h"
#include "battle/effects/healers.h"
#include "battle/effects/persistents.h"
#include "battle/units/conduct.h"
#include "battle/units/waking.h"
#include "battle/world/trace.h"

enum {
    SLOTS_PER_SWEEP = 64,
};

/* Which slots are due is close to random, so they are listed without branching and then woken.
 * Whatever an effect makes due meanwhile may therefore wait for the next tick. */
static inline void wake_due(rw_world *world, rw_pool_id pool, void (*wake)(rw_world *, uint32_t))
{
    int32_t tick = world->tick;
    uint32_t count = rw_pool_count(world, pool);
    for (uint32_t first = 1; first < count; first += SLOTS_PER_SWEEP) {
        const int32_t *wakes = world->at.wakes[pool];
        uint32_t end = count - first > SLOTS_PER_SWEEP ? first + SLOTS_PER_SWEEP : count;
        uint32_t due[SLOTS_PER_SWEEP];
        uint32_t due_count = 0;
        for (uint32_t slot = first; slot < end; slot++) {
            due[due_count] = slot;
            due_count += wakes[slot] <= tick;
        }

        for (uint32_t i = 0; i < due_count; i++) {
            if (world->at.wakes[pool][due[i]] > tick)
                continue;
            rw_effects_refill_budget(world);
            wake(world, due[i]);
        }
    }
}

static int32_t earliest_wake(const rw_world *world, rw_pool_id pool, int32_t earliest)
{
    const int32_t *wakes = world->at.wakes[pool];
    uint32_t count = rw_pool_count(world, pool);
    for (uint32_t slot = 1; slot < count; slot++)
        earliest = rw_min(earliest, wakes[slot]);
    return earliest;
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

    rw_state *state = world->at.state;
    int32_t next = state->review_tick;
    next = earliest_wake(world, RW_POOL_BUFFS, next);
    next = earliest_wake(world, RW_POOL_TASKS, next);
    next = earliest_wake(world, RW_POOL_UNITS, next);
    state->next_tick = rw_max(next, world->tick + 1);
}

static void move_all(rw_world *world, int32_t ticks)
{
    rw_point *restrict positions = world->at.positions;
    const rw_point *restrict velocities = world->at.velocities;
    uint32_t count = rw_pool_count(world, RW_POOL_UNITS);
    for (uint32_t slot = 1; slot < count; slot++) {
        positions[slot].x += velocities[slot].x * ticks;
        positions[slot].y += velocities[slot].y * ticks;
    }
}

static void move_flying(rw_world *world, int32_t ticks)
{
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_UNITS); slot++) {
        if (world->at.units[slot].flight) {
            world->at.positions[slot].x += world->at.velocities[slot].x * ticks;
            world->at.positions[slot].y += world->at.velocities[slot].y * ticks;
        }
    }
}

static void pass_time(rw_world *world, int32_t ticks)
{
    if (world->host_moves_units)
        move_flying(world, ticks);
    else
        move_all(world, ticks);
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
        const rw_state *state = world->at.state;
        pass_time(world, state->outcome ? 1 : rw_min(state->next_tick, end) - world->tick);
    }
    rw_trace_end_step(world->trace);
    return world->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}
