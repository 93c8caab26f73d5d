/* Marks, which let a tree tell whom it, or a tree like it, has already touched. A mark lasts as
 * long as any part of the tree that left it. */
#ifndef RW_BATTLE_EFFECTS_MARKS_H
#define RW_BATTLE_EFFECTS_MARKS_H

#include "battle/units/units.h"

void rw_mark_leave(rw_world *world, const rw_context *context, uint32_t unit);

/* The marks on `unit` that match the marker in force. */
int32_t rw_marks_count(const rw_world *world, const rw_context *context, uint32_t unit);

/* The same records also list a tree's memory and a buff's tracked units. Each list is known by its
 * first slot. The two that create return the new slot, or 0. */
uint32_t rw_mark_create(rw_world *world, rw_tree_mark mark);
uint32_t rw_frame_add_mark(rw_world *world, uint32_t frame, rw_tree_mark mark);
bool rw_marks_hold(const rw_world *world, uint32_t first, uint32_t unit);
void rw_marks_clear(rw_world *world, uint32_t first);

#endif
