/* Describes the state field by field, and hashes it by that description. */
#include "battle/world/state.h"

#include <string.h>

/* A member made of integers that are all `width` bytes wide. */
typedef struct state_field {
    const char *name;
    uint16_t offset, size, width;
} state_field;

#define FIELD(member, bytes)                                                    \
    {                                                                           \
#member, offsetof(OWNER, member), sizeof(((OWNER *)0)->member), (bytes) \
    }
#define WORDS(member) FIELD(member, 4)
#define WIDE(member) FIELD(member, 8)
#define CONTEXT \
    WORDS(context.units), WORDS(context.point), WORDS(context.frame), WORDS(context.armament)

/* Left out, because they follow from the rest or only feed the trace: traits, radii, next_tick,
 * capacities, and every `cause`. */

#define OWNER rw_state
static const state_field header_fields[] = {
    WIDE(random),         WIDE(lowest_vitality), WORDS(tick),          WORDS(outcome),
    WORDS(ending),        WORDS(serial),         WORDS(living),        WORDS(numbered),
    WORDS(first_slots),   WORDS(review_tick),    WORDS(progress_tick), WORDS(hit_tick),
    WORDS(deadline_tick),
};
#undef OWNER

#define OWNER rw_unit
static const state_field unit_fields[] = {
    WIDE(free_at),      WIDE(reloads_at),    WORDS(shots_missing), WORDS(has_scouted),
    WORDS(type),        WORDS(side),         WORDS(number),        WORDS(generation),
    WORDS(references),  WORDS(is_gone),      WORDS(first_buff),    WORDS(flight),
    WORDS(lead_mount),  WORDS(order),        WORDS(goal),          WORDS(route),
    WORDS(rescan_tick), WORDS(facing),       WORDS(pace),          WORDS(detour),
    WORDS(is_arriving), WORDS(top_speed),    WORDS(attack_rate),   WORDS(range_bonus),
    WORDS(armor),       WORDS(shield_armor), WORDS(detection),     WORDS(enabled_armaments),
};
#undef OWNER

#define OWNER rw_mount
static const state_field mount_fields[] = {
    WIDE(ready_at),     WIDE(strike_at), WORDS(winding), WORDS(target),
    WORDS(burst_shots), WORDS(aim),      WORDS(channel),
};
#undef OWNER

#define OWNER rw_vital
static const state_field vital_fields[] = {WORDS(value), WORDS(rate), WORDS(since_tick)};
#undef OWNER

#define OWNER rw_point
static const state_field point_fields[] = {WORDS(x), WORDS(y)};
#undef OWNER

#define OWNER rw_task
static const state_field task_fields[] = {
    WIDE(due),     CONTEXT,       WORDS(effect),  WORDS(serial), WORDS(stage),
    WORDS(period), WORDS(facing), WORDS(channel), WORDS(mover),  WORDS(shell),
};
#undef OWNER

#define OWNER rw_buff
static const state_field buff_fields[] = {
    WIDE(expires_at),    WIDE(period_at), WIDE(responds_at), CONTEXT,
    WORDS(behavior),     WORDS(serial),   WORDS(next),       WORDS(stacks),
    WORDS(periods_left), WORDS(spent),    WORDS(first_mark), WORDS(is_active),
};
#undef OWNER

#define OWNER rw_frame
static const state_field frame_fields[] = {
    CONTEXT, WORDS(points), WORDS(effect), WORDS(references), WORDS(first_mark),
};
#undef OWNER

#define OWNER rw_mark
static const state_field mark_fields[] = {WORDS(unit), WORDS(frame), WORDS(next), WORDS(key),
                                          WORDS(value)};
#undef OWNER

static inline void hash_record(rw_hasher *hasher, const void *record, const state_field *fields,
                               size_t field_count)
{
    for (size_t i = 0; i < field_count; i++) {
        const char *bytes = (const char *)record + fields[i].offset;
        for (uint32_t at = 0; at < fields[i].size; at += fields[i].width) {
            if (fields[i].width == sizeof(uint64_t)) {
                uint64_t value;
                memcpy(&value, bytes + at, sizeof value);
                rw_hasher_add_wide(hasher, value);
            } else {
                uint32_t value;
                memcpy(&value, bytes + at, sizeof value);
                rw_hasher_add(hasher, value);
            }
        }
    }
}

#define HASH(record, fields) hash_record(hasher, &(record), fields, RW_COUNT_OF(fields))

static void hash_slot(rw_hasher *hasher, const rw_block *block, rw_pool_id pool, size_t slot)
{
    const rw_columns *columns = &block->columns;
    if (columns->wakes[pool])
        rw_hasher_add(hasher, (uint32_t)columns->wakes[pool][slot]);
    switch (pool) {
    case RW_POOL_UNITS:
        HASH(columns->positions[slot], point_fields);
        HASH(columns->velocities[slot], point_fields);
        HASH(columns->units[slot], unit_fields);
        for (uint32_t i = 0; i < block->mounts_per_unit; i++)
            HASH(columns->mounts[slot * block->mounts_per_unit + i], mount_fields);
        for (uint32_t i = 0; i < block->vitals_per_unit; i++)
            HASH(columns->vitals[slot * block->vitals_per_unit + i], vital_fields);
        break;
    case RW_POOL_TASKS:
        HASH(columns->tasks[slot], task_fields);
        break;
    case RW_POOL_BUFFS:
        HASH(columns->buffs[slot], buff_fields);
        break;
    case RW_POOL_FRAMES:
        HASH(columns->frames[slot], frame_fields);
        break;
    default:
        HASH(columns->marks[slot], mark_fields);
        break;
    }
}

uint64_t rw_block_hash(const rw_block *block)
{
    const rw_state *state = block->columns.state;
    rw_hasher hasher;
    rw_hasher_start(&hasher);
    hash_record(&hasher, state, header_fields, RW_COUNT_OF(header_fields));
    for (int pool = 0; pool < RW_POOL_COUNT; pool++) {
        rw_hasher_add(&hasher, state->pools[pool].count);
        rw_hasher_add(&hasher, state->pools[pool].first_free);
        for (uint32_t slot = 1; slot < state->pools[pool].count; slot++) {
            uint32_t link = block->columns.links[pool][slot];
            rw_hasher_add(&hasher, link);
            if (link == RW_IN_USE)
                hash_slot(&hasher, block, (rw_pool_id)pool, slot);
        }
    }
    return rw_hasher_flush(&hasher);
}
