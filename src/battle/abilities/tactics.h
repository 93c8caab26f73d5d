/* When to use abilities that have no autocast. The compiler works each one's tactic out. */
#ifndef RW_BATTLE_ABILITIES_TACTICS_H
#define RW_BATTLE_ABILITIES_TACTICS_H

#include "battle/effects/context.h"

/* Whether there is a reason to use an ability that is ready, and if so at what. */
bool rw_tactic_choose(rw_world *world, uint32_t slot, const rw_armament *armament,
                      rw_place *target);

/* Brings a unit that has nothing to shoot at near enough to use its abilities. Returns the tick at
 * which to wake, or 0 if it has no such need. */
int32_t rw_unit_seek_use(rw_world *world, uint32_t slot);

#endif
