/* The damage steps that the two units' behaviours take. */
#ifndef RW_BATTLE_EFFECTS_RESPONSES_H
#define RW_BATTLE_EFFECTS_RESPONSES_H

#include "battle/effects/hit.h"

/* Applies the attacker's bonuses to damage dealt, and then the victim's to damage taken. */
void rw_hit_apply_modifiers(rw_world *world, rw_hit *hit);

/* Runs the attacker's damage responses, and then the victim's. They may run effects. */
void rw_hit_run_responses(rw_world *world, rw_hit *hit);

#endif
