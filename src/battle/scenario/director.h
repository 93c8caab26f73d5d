/* Plays a scenario on a world: gives the timed orders, applies the policies, and calls the end. */
#ifndef RW_BATTLE_SCENARIO_DIRECTOR_H
#define RW_BATTLE_SCENARIO_DIRECTOR_H

#include "battle/units/units.h"

/* All that a scenario adds to the state of its world. */
typedef struct rw_direction_state {
    rw_point goals[RW_SIDE_COUNT];
    uint32_t steps;
} rw_direction_state;

typedef struct rw_director {
    const rw_scenario *scenario;
    rw_world *world;
    int32_t step_ticks;
    uint32_t step_limit;
    rw_direction_state state;
} rw_director;

/* What `side` does between the orders of its policy. */
rw_order_kind rw_faction_idle_order(const rw_faction *faction);

/* Call it after each reset of the world. */
void rw_director_start(rw_director *director);

/* Gives `side` the orders that are due as a step begins. */
void rw_director_lead(rw_director *director, uint32_t side);

/* Plays one step. The sides that are led get their timed orders on the way. */
rw_status rw_director_step(rw_director *director, const bool is_led[RW_SIDE_COUNT]);

/* The armies arrive first, so each of their units has a generation equal to its slot. */
static inline bool rw_is_living_member(const rw_world *world, uint32_t slot)
{
    return rw_unit_is_alive(world, slot) && world->at.units[slot].generation == slot;
}

/* The slot of an army's `index`th unit, or 0 if it is dead. */
static inline uint32_t rw_member_slot(const rw_world *world, uint32_t side, uint32_t index)
{
    uint32_t slot = rw_world_army_unit(world, side, index).slot;
    return rw_is_living_member(world, slot) ? slot : 0;
}

#endif
