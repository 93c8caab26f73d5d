/* Walks the block by its description. Only slots in use are shown, never spare capacity. */
#include "battle/world/fields.h"
#include "battle/world/soundness.h"

#include <string.h>

_Static_assert(RW_IN_USE == RW_STATE_LIVE, "a pool's links tell a visitor which slots are live");

static const rw_state_field pool_fields[] = {
    RW_STATE_FIELD(rw_pool, count),
    RW_STATE_FIELD(rw_pool, first_free),
};
static const rw_state_field link_fields[] = {RW_STATE_VALUE("link", uint32_t)};
static const rw_state_field wake_fields[] = {RW_STATE_VALUE("wake_tick", int32_t)};

/* Hashing passes over a pool that was never used, so a battle pays only for what it uses. */
static bool is_wanted(const rw_world *world, const rw_state_visitor *visitor, rw_pool_id id)
{
    return !visitor->is_hashing || rw_pool_count(world, id) > 1;
}

static rw_status make_room(rw_world *world, rw_pool pools[RW_POOL_COUNT])
{
    uint32_t capacities[RW_POOL_COUNT];
    for (int id = 0; id < RW_POOL_COUNT; id++) {
        rw_pool *pool = &pools[id];
        if (pool->count > world->pool_limit)
            return RW_ERROR_INPUT;
        /* A pool that is newer than the saved state holds only the slot that stands for none. */
        if (pool->count == 0)
            pool->count = 1;
        if (pool->capacity < pool->count)
            pool->capacity = pool->count;
        capacities[id] = pool->capacity;
        world->at.state->pools[id].count = 1; /* So that what is not saved starts from 0. */
    }
    if (!rw_block_resize(&world->block, capacities))
        return RW_ERROR_MEMORY;
    memcpy(world->at.state->pools, pools, sizeof world->at.state->pools);
    return RW_OK;
}

static void visit_pool_sizes(rw_world *world, rw_state_visitor *visitor)
{
    /* The block must not hold new counts until it has room for them. */
    rw_pool pools[RW_POOL_COUNT];
    memcpy(pools, world->at.state->pools, sizeof pools);
    for (int id = 0; id < RW_POOL_COUNT; id++) {
        if (!is_wanted(world, visitor, (rw_pool_id)id))
            continue;
        rw_state_record record = RW_STATE_RECORD("pools", rw_pool, pool_fields);
        record.part = rw_battle_fields.pool_names[id];
        rw_state_visit_one(visitor, &record, &pools[id]);
    }
    if (visitor->is_loading && visitor->status == RW_OK)
        visitor->status = make_room(world, pools);
}

static void visit_column(rw_world *world, rw_state_visitor *visitor, const rw_column_fields *column)
{
    const rw_pool *pool = &world->at.state->pools[column->pool];
    const uint32_t depths[] = {
        [RW_ONE_PER_SLOT] = 1,
        [RW_ONE_PER_MOUNT] = world->block.mounts_per_unit,
        [RW_ONE_PER_VITAL] = world->block.vitals_per_unit,
    };
    rw_state_rows rows = {
        .count = pool->count,
        .capacity = pool->capacity,
        .per_entity = depths[column->depth],
        .links = world->at.links[column->pool],
    };
    memcpy(&rows.records, (const char *)&world->at + column->pointer_offset, sizeof rows.records);
    rw_state_record record = column->record;
    record.entity = rw_battle_fields.pool_names[column->pool];
    rw_state_visit(visitor, &record, &rows);
}

static void visit_links_and_wakes(rw_world *world, rw_state_visitor *visitor, rw_pool_id id)
{
    const char *name = rw_battle_fields.pool_names[id];
    const rw_pool *pool = &world->at.state->pools[id];
    const rw_state_record link = RW_STATE_RECORD(name, uint32_t, link_fields);
    rw_state_visit_list(visitor, &link, world->at.links[id], pool->count, pool->capacity);
    if (world->at.wakes[id]) {
        const rw_state_record wake = RW_STATE_RECORD(name, int32_t, wake_fields);
        rw_state_rows rows = {world->at.wakes[id], pool->count, pool->capacity, 1,
                              world->at.links[id]};
        rw_state_visit(visitor, &wake, &rows);
    }
}

void rw_world_visit(rw_world *world, rw_state_visitor *visitor)
{
    const rw_block_fields *fields = &rw_battle_fields;
    rw_state_visit_one(visitor, &fields->header, world->at.state);
    visit_pool_sizes(world, visitor);
    for (int id = 0; id < RW_POOL_COUNT; id++) {
        if (is_wanted(world, visitor, (rw_pool_id)id))
            visit_links_and_wakes(world, visitor, (rw_pool_id)id);
    }
    for (size_t i = 0; i < fields->column_count; i++) {
        if (is_wanted(world, visitor, fields->columns[i].pool))
            visit_column(world, visitor, &fields->columns[i]);
    }
}

void rw_world_follow_block(rw_world *world)
{
    world->tick = world->at.state->tick;
    world->now = (rw_time)world->tick * RW_FIXED_ONE;
    for (int side = 0; side < RW_SIDE_COUNT; side++)
        world->rosters[side].is_current = false;
}

/* Free slots were loaded as zeros, which scans would take for live and due. */
static void mark_free_slots(rw_world *world, rw_pool_id id)
{
    for (uint32_t slot = 1; slot < rw_pool_count(world, id); slot++) {
        if (rw_pool_holds(world, id, slot))
            continue;
        if (world->at.wakes[id])
            world->at.wakes[id][slot] = RW_NEVER;
        if (id == RW_POOL_UNITS) {
            world->at.traits[slot] = RW_IS(DEAD);
            world->at.units[slot].is_gone = true;
        }
    }
}

rw_status rw_world_finish_loading(rw_world *world)
{
    for (int id = 0; id < RW_POOL_COUNT; id++)
        mark_free_slots(world, (rw_pool_id)id);
    world->at.traits[0] = RW_IS(DEAD);
    world->arena.failed = false;
    rw_world_follow_block(world);
    return rw_world_check_soundness(world);
}
