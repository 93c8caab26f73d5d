/* Marks, which let a tree tell whom it, or a tree like it, has already touched. A mark lasts as
 * long as any part of the tree that left it. */
#ifndef RW_BATTLE_EFFECTS_MARKS_H
#define RW_BATTLE_EFFECTS_MARKS_H

#include "battle/units/units.h"

void rw_mark_leave(rw_world *world, const rw_context *context, uint32_t unit);

/* The marks on `unit` that match the marker in force. */
int32_t rw_marks_count(const rw_world *world, const rw_context *context, uint32_t unit);

void rw_marks_clear(rw_world *world, uint32_t frame);

#endif
