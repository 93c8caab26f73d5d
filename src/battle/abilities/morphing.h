/* Turning a unit into another type. */
#ifndef RW_BATTLE_ABILITIES_MORPHING_H
#define RW_BATTLE_ABILITIES_MORPHING_H

#include "battle/effects/context.h"

/* It keeps its place, its buffs other than the old type's own, and its share of each vital. */
void rw_unit_become(rw_world *world, uint32_t slot, uint32_t unit_type);

/* The steps of a morph ability, on the caster of `context`. */
rw_time rw_form_draw_time(rw_world *world, uint32_t slot, const rw_form *form);
void rw_form_start(rw_world *world, const rw_form *form, const rw_context *context);
void rw_form_finish(rw_world *world, const rw_form *form, const rw_context *context);

#endif
