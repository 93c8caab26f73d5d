/* The ways in which a side can be led. None remembers anything beyond its units' orders. */
#ifndef RW_BATTLE_SCENARIO_POLICIES_H
#define RW_BATTLE_SCENARIO_POLICIES_H

#include "battle/scenario/director.h"

/* Gives each of the side's units that has no timed order the one that its policy wants. */
void rw_policy_apply(const rw_director *director, uint32_t side);

/* The nearest enemy that the unit could be ordered to attack, or 0. */
uint32_t rw_nearest_target(rw_world *world, uint32_t slot);

/* Whom the `closest` policy wants the unit to attack or heal, or 0. */
uint32_t rw_closest_choice(rw_world *world, uint32_t slot);

/* The order for the unit to attack the target or, if it is a healer, to heal it. */
rw_order rw_order_against(const rw_world *world, uint32_t slot, uint32_t target);

#endif
