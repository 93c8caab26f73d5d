/* Using an ability, stage by stage. */
#ifndef RW_BATTLE_ABILITIES_CASTING_H
#define RW_BATTLE_ABILITIES_CASTING_H

#include "battle/abilities/errands.h"

/* Carries out a command that takes no time and no errand, and says whether it was one. */
bool rw_cast_at_once(rw_world *world, uint32_t slot, const rw_command *command);

/* Works on the unit's first errand, which is for an ability. Returns the tick at which to go on,
 * or 0 if another errand, or none, is now the first. */
int32_t rw_cast_advance(rw_world *world, uint32_t slot);

/* Drops any errand, with whatever follows from interrupting it. */
void rw_cast_give_up(rw_world *world, uint32_t slot, uint32_t errand);

#endif
