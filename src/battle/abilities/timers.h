/* Cooldowns and charges. A timer is stored only once it has been used. */
#ifndef RW_BATTLE_ABILITIES_TIMERS_H
#define RW_BATTLE_ABILITIES_TIMERS_H

#include "battle/units/units.h"

/* In a timer's key, this marks a group. Any other key is an ability's identity. */
#define RW_TIMER_GROUP ((uint32_t)1 << 31)

/* The unit's timer for the ability, with its charges brought up to date. */
rw_timer rw_timer_read(const rw_world *world, uint32_t slot, const rw_ability *ability);

/* Stores a timer that was read in this tick, and changed. */
void rw_timer_write(rw_world *world, uint32_t slot, const rw_ability *ability, rw_timer timer);

static inline rw_time rw_timer_left(const rw_world *world, rw_timer timer)
{
    return timer.ready_at > world->now ? timer.ready_at - world->now : 0;
}

void rw_timers_clear(rw_world *world, uint32_t slot);

#endif
