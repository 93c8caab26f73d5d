/* The loops that pass over every slot of a column, in a form that compilers turn into vector
 * instructions. They work on whole numbers, so every instruction set gives the same bits. */
#ifndef RW_BATTLE_WORLD_SWEEPS_H
#define RW_BATTLE_WORLD_SWEEPS_H

#include "base/bits.h"
#include "base/order.h"
#include "battle/world/state.h"

/* A bit for each slot, from the first that was swept. */
typedef uint64_t rw_slot_set;

enum {
    RW_SLOT_SET_SIZE = 64,
};

/* `count` is from 1 to the size of a set. */
static inline rw_slot_set rw_first_slots(uint32_t count)
{
    return ~(rw_slot_set)0 >> (RW_SLOT_SET_SIZE - count);
}

/* Play never comes near the edge, but a forged state could leave a unit walking for ever. */
static inline rw_point rw_place_after(rw_point place, rw_point velocity, int32_t ticks)
{
    rw_fixed x = (rw_fixed)((uint32_t)place.x + (uint32_t)velocity.x * (uint32_t)ticks);
    rw_fixed y = (rw_fixed)((uint32_t)place.y + (uint32_t)velocity.y * (uint32_t)ticks);
    return (rw_point){rw_clamp(x, -RW_FIELD_EDGE, RW_FIELD_EDGE),
                      rw_clamp(y, -RW_FIELD_EDGE, RW_FIELD_EDGE)};
}

/* Squares of anything shorter add up within 32 bits. */
#define RW_LONGEST_SWEPT_REACH INT16_MAX

/* Each takes its columns from the start of a batch on. For a set, `count` is at most its size. */

rw_slot_set rw_sweep_due(const int32_t *wakes, size_t count, int32_t tick);
int32_t rw_sweep_earliest(const int32_t *wakes, size_t count);
void rw_sweep_move(rw_point *positions, const rw_point *velocities, size_t count, int32_t ticks);

/* Those whose edge is within `reach` of `center`, and perhaps some past `count`. The reach and any
 * radius together are below RW_LONGEST_SWEPT_REACH. */
rw_slot_set rw_sweep_near(const rw_point *positions, const rw_fixed *radii, size_t count,
                          rw_point center, rw_fixed reach);

#endif
