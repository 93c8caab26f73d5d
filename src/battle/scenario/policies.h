/* The ways in which a side can be led. None remembers anything beyond its units' orders. */
#ifndef RW_BATTLE_SCENARIO_POLICIES_H
#define RW_BATTLE_SCENARIO_POLICIES_H

#include "battle/abilities/errands.h"
#include "battle/scenario/director.h"

/* Gives each of the side's units that has no timed order the one that its policy wants. */
void rw_policy_apply(const rw_director *director, uint32_t side);

/* The nearest enemy that the unit could be ordered to attack, or 0. */
uint32_t rw_nearest_target(rw_world *world, uint32_t slot);

/* Whom the `closest` policy wants the unit to attack or heal, or 0. */
uint32_t rw_closest_choice(rw_world *world, uint32_t slot);

/* The order for the unit to attack the target or, if it is a healer, to heal it. */
rw_command rw_command_against(const rw_world *world, uint32_t slot, uint32_t target);

/* Gives an order between ticks. False, with the unit left as it was, if it cannot obey. */
bool rw_unit_direct(rw_world *world, uint32_t slot, const rw_command *command);

#endif
