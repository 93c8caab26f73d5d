/* The layout of the state block. */
#include "battle/world/state.h"

#include <string.h>

enum {
    COLUMN_COUNT = 27,
    COLUMN_ALIGNMENT = 16,
};

typedef struct column {
    void *pointer; /* The member of rw_columns that points at it. */
    rw_pool_id pool;
    size_t slot_size;
    bool is_swept;
} column;

typedef struct column_table {
    column items[COLUMN_COUNT];
} column_table;

static column_table describe(rw_block *block)
{
    rw_columns *columns = &block->columns;
    return (column_table){{
        {&columns->links[RW_POOL_UNITS], RW_POOL_UNITS, sizeof(uint32_t)},
        {&columns->wakes[RW_POOL_UNITS], RW_POOL_UNITS, sizeof(int32_t), .is_swept = true},
        {&columns->positions, RW_POOL_UNITS, sizeof(rw_point), .is_swept = true},
        {&columns->velocities, RW_POOL_UNITS, sizeof(rw_point), .is_swept = true},
        {&columns->traits, RW_POOL_UNITS, sizeof(rw_traits)},
        {&columns->radii, RW_POOL_UNITS, sizeof(rw_fixed), .is_swept = true},
        {&columns->units, RW_POOL_UNITS, sizeof(rw_unit)},
        {&columns->mounts, RW_POOL_UNITS, sizeof(rw_mount) * block->mounts_per_unit},
        {&columns->vitals, RW_POOL_UNITS, sizeof(rw_vital) * block->vitals_per_unit},
        {&columns->links[RW_POOL_TASKS], RW_POOL_TASKS, sizeof(uint32_t)},
        {&columns->wakes[RW_POOL_TASKS], RW_POOL_TASKS, sizeof(int32_t), .is_swept = true},
        {&columns->tasks, RW_POOL_TASKS, sizeof(rw_task)},
        {&columns->links[RW_POOL_BUFFS], RW_POOL_BUFFS, sizeof(uint32_t)},
        {&columns->wakes[RW_POOL_BUFFS], RW_POOL_BUFFS, sizeof(int32_t), .is_swept = true},
        {&columns->buffs, RW_POOL_BUFFS, sizeof(rw_buff)},
        {&columns->links[RW_POOL_FRAMES], RW_POOL_FRAMES, sizeof(uint32_t)},
        {&columns->frames, RW_POOL_FRAMES, sizeof(rw_frame)},
        {&columns->links[RW_POOL_MARKS], RW_POOL_MARKS, sizeof(uint32_t)},
        {&columns->marks, RW_POOL_MARKS, sizeof(rw_tree_mark)},
        {&columns->links[RW_POOL_BOOKINGS], RW_POOL_BOOKINGS, sizeof(uint32_t)},
        {&columns->bookings, RW_POOL_BOOKINGS, sizeof(rw_booking)},
        {&columns->links[RW_POOL_ERRANDS], RW_POOL_ERRANDS, sizeof(uint32_t)},
        {&columns->errands, RW_POOL_ERRANDS, sizeof(rw_errand)},
        {&columns->links[RW_POOL_TIMERS], RW_POOL_TIMERS, sizeof(uint32_t)},
        {&columns->timers, RW_POOL_TIMERS, sizeof(rw_timer)},
        {&columns->links[RW_POOL_RECORDS], RW_POOL_RECORDS, sizeof(uint32_t)},
        {&columns->records, RW_POOL_RECORDS, sizeof(rw_record)},
    }};
}

static char *start_of(const column *entry)
{
    char *start;
    memcpy(&start, entry->pointer, sizeof start);
    return start;
}

static uint64_t aligned(uint64_t size)
{
    return (size + COLUMN_ALIGNMENT - 1) / COLUMN_ALIGNMENT * COLUMN_ALIGNMENT;
}

static uint32_t end_of_batches(uint32_t count)
{
    return 1 + (count + RW_SLOTS_PER_BATCH - 2) / RW_SLOTS_PER_BATCH * RW_SLOTS_PER_BATCH;
}

static uint64_t size_of(const column *entry, uint32_t capacity)
{
    return (uint64_t)entry->slot_size * (entry->is_swept ? end_of_batches(capacity) : capacity);
}

static void quiet_unused_slots(const rw_columns *columns)
{
    for (int id = 0; id < RW_POOL_COUNT; id++) {
        rw_pool pool = columns->state->pools[id];
        uint32_t end = columns->wakes[id] ? end_of_batches(pool.capacity) : 0;
        for (uint32_t slot = pool.count; slot < end; slot++)
            columns->wakes[id][slot] = RW_NEVER;
    }
    rw_pool units = columns->state->pools[RW_POOL_UNITS];
    memset(columns->velocities + units.count, 0,
           (end_of_batches(units.capacity) - units.count) * sizeof(rw_point));
}

bool rw_block_resize(rw_block *block, const uint32_t capacities[RW_POOL_COUNT])
{
    column_table table = describe(block);
    uint64_t offsets[COLUMN_COUNT + 1] = {aligned(sizeof(rw_battle_state))};
    for (int i = 0; i < COLUMN_COUNT; i++) {
        const column *entry = &table.items[i];
        offsets[i + 1] = offsets[i] + aligned(size_of(entry, capacities[entry->pool]));
    }
    uint64_t size = offsets[COLUMN_COUNT];
    rw_battle_state *state = size < SIZE_MAX ? rw_allocate(block->allocator, (size_t)size) : NULL;
    if (!state)
        return false;

    rw_battle_state *old = block->columns.state;
    if (old)
        *state = *old;
    for (int pool = 0; pool < RW_POOL_COUNT; pool++) {
        state->pools[pool].capacity = capacities[pool];
        if (state->pools[pool].count > capacities[pool])
            state->pools[pool].count = capacities[pool];
    }
    for (int i = 0; i < COLUMN_COUNT; i++) {
        const column *entry = &table.items[i];
        char *after = (char *)state + offsets[i];
        if (old)
            memcpy(after, start_of(entry), entry->slot_size * state->pools[entry->pool].count);
        memcpy(entry->pointer, &after, sizeof after);
    }

    rw_free(block->allocator, old);
    block->columns.state = state;
    block->size = (size_t)size;
    quiet_unused_slots(&block->columns);
    return true;
}

void rw_block_clear(rw_block *block)
{
    rw_battle_state *state = block->columns.state;
    rw_battle_state cleared = {0};
    for (int pool = 0; pool < RW_POOL_COUNT; pool++)
        cleared.pools[pool] = (rw_pool){.count = 1, .capacity = state->pools[pool].capacity};
    *state = cleared;
    block->columns.traits[0] = RW_IS(DEAD);
    quiet_unused_slots(&block->columns);
}

bool rw_block_copy(rw_block *block, const rw_block *source)
{
    uint32_t capacities[RW_POOL_COUNT];
    bool same_layout = true;
    for (int pool = 0; pool < RW_POOL_COUNT; pool++) {
        capacities[pool] = source->columns.state->pools[pool].capacity;
        same_layout &= capacities[pool] == block->columns.state->pools[pool].capacity;
    }
    if (!same_layout && !rw_block_resize(block, capacities))
        return false;
    memmove(block->columns.state, source->columns.state, source->size);
    return true;
}

bool rw_block_adopt(rw_block *block, const rw_block *source)
{
    uint32_t capacities[RW_POOL_COUNT];
    for (int pool = 0; pool < RW_POOL_COUNT; pool++)
        capacities[pool] = source->columns.state->pools[pool].capacity;
    rw_block_release(block);
    if (!rw_block_resize(block, capacities))
        return false;

    rw_block original = *source;
    column_table from = describe(&original);
    column_table to = describe(block);
    *block->columns.state = *source->columns.state;
    for (int i = 0; i < COLUMN_COUNT; i++) {
        const column *entry = &to.items[i];
        if (entry->pointer != &block->columns.mounts && entry->pointer != &block->columns.vitals)
            memcpy(start_of(entry), start_of(&from.items[i]),
                   entry->slot_size * capacities[entry->pool]);
    }
    return true;
}

void rw_block_release(rw_block *block)
{
    rw_free(block->allocator, block->columns.state);
    block->columns = (rw_columns){0};
}
