/* A battle as people see it. */
#ifndef RW_BATTLE_WORLD_PICTURE_H
#define RW_BATTLE_WORLD_PICTURE_H

#include "battle/world/world.h"

/* Such as "Archer 3 (first army)". */
rw_game_label rw_unit_label(const rw_world *world, uint32_t slot);

/* Draws what `side` can see, or everything for RW_SPECTATOR. */
void rw_world_draw(rw_world *world, uint32_t side, rw_canvas canvas);

#endif
