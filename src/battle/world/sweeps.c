#include "battle/world/sweeps.h"

#include <stdlib.h>

#define EACH_BATCH(first, count) \
    for (size_t first = 0; first < (count); first += RW_SLOTS_PER_BATCH)
#define EACH_LANE(lane) RW_KEEP_LOOP for (size_t lane = 0; lane < RW_SLOTS_PER_BATCH; lane++)

static const uint32_t lane_bits[RW_SLOTS_PER_BATCH] = {1, 2, 4, 8, 16, 32, 64, 128};

static inline uint32_t bit_if(bool condition, size_t lane)
{
    return lane_bits[lane] & -(uint32_t)condition;
}

RW_VECTORISED rw_slot_set rw_sweep_due(const int32_t *wakes, size_t count, int32_t tick)
{
    rw_slot_set due = 0;
    EACH_BATCH (first, count) {
        uint32_t bits = 0;
        EACH_LANE (lane)
            bits |= bit_if(wakes[first + lane] <= tick, lane);
        due |= (rw_slot_set)bits << first;
    }
    return due;
}

RW_VECTORISED int32_t rw_sweep_earliest(const int32_t *wakes, size_t count)
{
    size_t batches = (count + RW_SLOTS_PER_BATCH - 1) / RW_SLOTS_PER_BATCH;
    int32_t earliest = RW_NEVER;
    for (size_t slot = 0; slot < batches * RW_SLOTS_PER_BATCH; slot++)
        earliest = rw_min(earliest, wakes[slot]);
    return earliest;
}

RW_VECTORISED void rw_sweep_move(rw_point *restrict positions, const rw_point *restrict velocities,
                                 size_t count, int32_t ticks)
{
    EACH_BATCH (first, count) {
        EACH_LANE (lane)
            positions[first + lane] =
                rw_place_after(positions[first + lane], velocities[first + lane], ticks);
    }
}

RW_VECTORISED rw_slot_set rw_sweep_near(const rw_point *positions, const rw_fixed *radii,
                                        size_t count, rw_point center, rw_fixed reach)
{
    rw_slot_set near = 0;
    EACH_BATCH (first, count) {
        uint32_t bits = 0;
        EACH_LANE (lane) {
            rw_point offset = rw_point_subtract(positions[first + lane], center);
            rw_fixed across = rw_min(abs(offset.x), RW_LONGEST_SWEPT_REACH);
            rw_fixed along = rw_min(abs(offset.y), RW_LONGEST_SWEPT_REACH);
            rw_fixed limit = reach + radii[first + lane];
            bits |= bit_if(across * across + along * along <= limit * limit, lane);
        }
        near |= (rw_slot_set)bits << first;
    }
    return near;
}
