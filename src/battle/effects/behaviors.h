/* Buffs: behaviours while units carry them. */
#ifndef RW_BATTLE_EFFECTS_BEHAVIORS_H
#define RW_BATTLE_EFFECTS_BEHAVIORS_H

#include "battle/effects/context.h"

/* Visits a unit's buffs, oldest first. The body must not run effects. */
#define RW_EACH_BUFF(buff, world, unit)                                          \
    for (rw_buff *buff = &(world)->at.buffs[(world)->at.units[unit].first_buff]; \
         buff != (world)->at.buffs; buff = &(world)->at.buffs[buff->next])

static inline const rw_behavior *rw_buff_behavior(const rw_world *world, const rw_buff *buff)
{
    return &world->rules->behaviors.items[buff->behavior];
}

/* Edited rules may give a budget that is less than the buff has spent. */
static inline rw_fixed rw_buff_budget_left(const rw_world *world, const rw_buff *buff)
{
    return rw_max(0, rw_buff_behavior(world, buff)->response.budget - buff->spent);
}

/* Names a buff across effects that may end it. */
typedef struct rw_buff_handle {
    uint32_t slot, serial;
} rw_buff_handle;

static inline bool rw_buff_exists(const rw_world *world, rw_buff_handle handle)
{
    return rw_pool_holds(world, RW_POOL_BUFFS, handle.slot) &&
           world->at.buffs[handle.slot].serial == handle.serial;
}

typedef struct rw_application {
    uint32_t behavior, unit;
    int32_t stacks;
    rw_fixed duration; /* Negative: the behaviour's own. */
    bool is_exact;     /* The behaviour's extra duration is not added. */
} rw_application;

bool rw_buff_apply(rw_world *world, const rw_application *application, const rw_context *context);

typedef struct rw_buff_query {
    uint32_t unit, behavior;
    uint32_t caster; /* 0: anyone. */
    bool is_active_only;
} rw_buff_query;

/* The match that would expire first, or 0. */
uint32_t rw_buff_find(const rw_world *world, rw_buff_query query);
int64_t rw_buffs_count(const rw_world *world, rw_buff_query query);
void rw_buffs_remove(rw_world *world, rw_buff_query query, int32_t stacks);

/* Gives up to `stacks` to another unit, those that would expire first, each with the time that it
 * has left. False if none arrived. */
bool rw_buffs_transfer(rw_world *world, rw_buff_query query, int32_t stacks, uint32_t to,
                       bool copies);

void rw_buff_wake(rw_world *world, uint32_t slot);
void rw_buff_end(rw_world *world, uint32_t slot);
void rw_buffs_end_all(rw_world *world, uint32_t unit);
void rw_buffs_run_death_effects(rw_world *world, uint32_t unit);

#endif
