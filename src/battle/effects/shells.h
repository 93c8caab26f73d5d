/* Shells: missiles that are flown tick by tick and go off by a fuse, wherever they then are. */
#ifndef RW_BATTLE_EFFECTS_SHELLS_H
#define RW_BATTLE_EFFECTS_SHELLS_H

#include "battle/effects/context.h"

/* Aims a new missile, whose pace is its effect's speed. */
void rw_shell_launch(rw_world *world, uint32_t slot, rw_place goal, const rw_context *context);

/* Moves it on by a tick, and says whether it goes off now. */
bool rw_shell_fly(rw_world *world, uint32_t slot);

#endif
