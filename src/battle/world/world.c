/* Creating, resetting and destroying worlds. */
#include "battle/world/world.h"

#include "battle/effects/effects.h"
#include "battle/effects/host_calls.h"
#include "battle/effects/scripts.h"
#include "battle/units/units.h"
#include "battle/world/fields.h"
#include "battle/world/trace.h"
#include "rulewright/host.h"

#include <string.h>

enum {
    SPARE_SLOTS = 2,
    SMALLEST_POOL_LIMIT = 1 << 15,
    POOL_LIMIT_PER_UNIT = 64,
    OPEN_ENDED_POOL_LIMIT = 1 << 20,
    STRIDES_PER_SECOND = 4,
};

rw_world_def rw_world_default_def(void)
{
    return (rw_world_def){
        .distance = RW_FIXED(14),
        .scatter = RW_FIXED_ONE / 8,
        .time_limit_seconds = 60 * 60,
        .ends_stalemates = true,
    };
}

uint32_t rw_pool_grow(rw_world *world, rw_pool_id id)
{
    uint32_t capacities[RW_POOL_COUNT];
    for (int pool = 0; pool < RW_POOL_COUNT; pool++)
        capacities[pool] = world->at.state->pools[pool].capacity;
    if (capacities[id] >= world->pool_limit) {
        world->at.state->ending = RW_ENDING_RUNAWAY;
        return 0;
    }

    capacities[id] += capacities[id] / 2 + SPARE_SLOTS;
    if (capacities[id] > world->pool_limit)
        capacities[id] = world->pool_limit;
    if (!rw_block_resize(&world->block, capacities)) {
        world->arena.failed = true;
        return 0;
    }
    return world->at.state->pools[id].count++;
}

static bool is_valid(const rw_world_def *def)
{
    return def->distance >= 0 && def->distance <= RW_DISTANCE_LIMIT && def->scatter >= 0 &&
           def->scatter <= RW_FIXED(16) && def->time_limit_seconds > 0 &&
           def->time_limit_seconds <= RW_SECONDS_LIMIT;
}

static size_t deed_count(const rw_rules *rules)
{
    return (size_t)RW_SIDE_COUNT * rules->armaments.count;
}

/* Takes the world's own copy of an army, and works out its formation and factors. */
static rw_status enlist(rw_world *world, int side)
{
    rw_arena *arena = &world->arena;
    rw_army *army = &world->def.armies[side];
    rw_squad *squads = rw_arena_copy(arena, army->squads, army->squad_count, sizeof *squads);
    for (size_t i = 0; squads && i < army->squad_count; i++) {
        if (squads[i].unit_type < world->rules->unit_types.count)
            squads[i].unit_type =
                rw_rules_for_side(world->rules, squads[i].unit_type, (uint32_t)side);
    }
    army->squads = squads;
    army->handicaps =
        rw_arena_copy(arena, army->handicaps, army->handicap_count, sizeof *army->handicaps);
    rw_formation *formation = &world->formations[side];
    rw_factors *factors = &world->factors[side];
    bool is_absent = world->def.is_open_ended && army->squad_count == 0;
    if (arena->failed || !(is_absent || rw_formation_plan(formation, world->rules, army, arena)) ||
        !rw_army_factors(world->rules, army, factors))
        return arena->failed ? RW_ERROR_MEMORY : RW_ERROR_ARGUMENT;

    if (army->places)
        army->places = rw_arena_copy(arena, army->places, formation->posts.count, sizeof(rw_point));
    const rw_fixed features[] = {factors->dealt, factors->taken, factors->period,
                                 factors->ground_speed, factors->air_speed};
    for (size_t i = 0; i < RW_COUNT_OF(features); i++)
        formation->signature = rw_hash_mix(formation->signature + (uint32_t)features[i]);
    RW_EACH (const rw_unit_type, type, world->rules->unit_types)
        world->top_speed =
            rw_max(world->top_speed, rw_unit_base_speed(world, type, (uint32_t)side));
    return RW_OK;
}

static rw_status furnish(rw_world *world)
{
    const rw_rules *rules = world->rules;
    rw_arena *arena = &world->arena;
    uint32_t unit_count = 0;
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        rw_status status = enlist(world, side);
        if (status != RW_OK)
            return status;
        unit_count += world->formations[side].posts.count;
    }

    world->pool_limit = SMALLEST_POOL_LIMIT + POOL_LIMIT_PER_UNIT * unit_count;
    if (world->def.is_open_ended)
        world->pool_limit += OPEN_ENDED_POOL_LIMIT;
    world->host_moves_units = world->def.host && world->def.host->moves_units;
    world->stride_ticks = rw_max(1, rules->settings.ticks_per_second / STRIDES_PER_SECOND);
    world->deeds = RW_NEW_ARRAY(arena, rw_deeds, deed_count(rules));
    world->gap_counts = RW_NEW_ARRAY(arena, uint64_t, rules->gaps.count);
    if (world->def.records_events)
        world->trace = rw_trace_create(arena);

    uint32_t capacities[RW_POOL_COUNT];
    for (int pool = 0; pool < RW_POOL_COUNT; pool++)
        capacities[pool] = pool == RW_POOL_UNITS ? unit_count + 1 : 1;
    if (!rw_host_bind(world) || !rw_block_resize(&world->block, capacities))
        return RW_ERROR_MEMORY;

    /* What the armies meet on this first arrival is counted again when a battle is played. */
    rw_status status = rw_world_reset(world, 0);
    memset(world->deeds, 0, deed_count(rules) * sizeof *world->deeds);
    memset(world->gap_counts, 0, rules->gaps.count * sizeof *world->gap_counts);
    return status;
}

void rw_world_add_totals(rw_world *world, const rw_world *other)
{
    for (size_t i = 0; i < deed_count(world->rules); i++) {
        world->deeds[i].damage += other->deeds[i].damage;
        world->deeds[i].friendly_damage += other->deeds[i].friendly_damage;
        world->deeds[i].kills += other->deeds[i].kills;
    }
    for (uint32_t i = 0; i < world->rules->gaps.count; i++)
        world->gap_counts[i] += other->gap_counts[i];
}

rw_status rw_world_create(const rw_rules *rules, const rw_world_def *def, rw_world **out)
{
    *out = NULL;
    if (!is_valid(def))
        return RW_ERROR_ARGUMENT;
    rw_world *world = rw_allocate(def->allocator, sizeof *world);
    if (!world)
        return RW_ERROR_MEMORY;

    world->game.type = &rw_battle_game;
    world->rules = rules;
    world->def = *def;
    world->arena.allocator = def->allocator;
    world->block.allocator = def->allocator;
    world->block.mounts_per_unit = rules->mount_count;
    world->block.vitals_per_unit = rules->vital_names.count;

    rw_status status = furnish(world);
    if (status == RW_OK)
        *out = world;
    else
        rw_world_destroy(world);
    return status;
}

void rw_world_destroy(rw_world *world)
{
    if (!world)
        return;
    rw_scripts_stop(world);
    rw_trace_release(world->trace);
    rw_block_release(&world->block);
    rw_arena_release(&world->arena);
    rw_free(world->def.allocator, world);
}

rw_status rw_world_reset(rw_world *world, uint64_t seed)
{
    rw_block_clear(&world->block);
    rw_world_follow_block(world);
    rw_trace_clear(world->trace);
    world->arena.failed = false;
    rw_world_reset_work(world);
    world->dying.count = 0;
    world->candidates.count = 0;

    rw_battle_state *state = world->at.state;
    state->random = seed;
    state->hit_tick = -1;
    state->deadline_tick = RW_NEVER;
    RW_EACH (const rw_upgrade, upgrade, world->rules->upgrades)
        rw_world_tally(world, upgrade->header.gaps);
    state->review_tick = world->def.is_open_ended ? RW_NEVER : 0;

    /* Units act in the order of their slots, so a coin decides which army gets the low ones. Tying
     * the coin to the armies, not the sides, makes swapping them swap the result exactly. */
    uint32_t first = rw_random_below(&state->random, 2);
    const rw_formation *armies = world->formations;
    first ^= armies[0].outline != armies[1].outline ? armies[0].outline > armies[1].outline
                                                    : armies[0].signature > armies[1].signature;
    rw_army_muster(world, first);
    rw_army_muster(world, 1 - first);

    uint32_t mustered = rw_pool_count(world, RW_POOL_UNITS);
    for (uint32_t slot = 1; slot < mustered; slot++) {
        rw_effects_refill_budget(world);
        rw_unit_start_behaviors(world, slot);
    }
    rw_units_bury(world);
    world->is_disturbed = false;
    return world->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}
