/* The steps between a damage effect's amount and the victim's armour. */
#ifndef RW_BATTLE_EFFECTS_DAMAGE_STEPS_H
#define RW_BATTLE_EFFECTS_DAMAGE_STEPS_H

#include "battle/effects/hit.h"

/* Sets hit->amount. Responses may run effects meanwhile. */
void rw_hit_work_out(rw_world *world, rw_hit *hit);

#endif
