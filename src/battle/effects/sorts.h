/* Ordering candidates by a list of target sorts, the first of which matters most. */
#ifndef RW_BATTLE_EFFECTS_SORTS_H
#define RW_BATTLE_EFFECTS_SORTS_H

#include "battle/effects/context.h"

/* Both work on world->candidates from `base` up. On entry each candidate's key is its distance and
 * its rank is its slot, which together settle whatever the sorts leave open. */
void rw_candidates_sort(rw_world *world, uint32_t base, rw_ids sorts, const rw_context *context);

/* The slot of the first candidate, or 0 if there are none. */
uint32_t rw_candidates_best(rw_world *world, uint32_t base, rw_ids sorts,
                            const rw_context *context);

#endif
