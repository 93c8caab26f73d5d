/* Life, shields, energy and authors' own vitals. */
#ifndef RW_BATTLE_UNITS_VITALS_H
#define RW_BATTLE_UNITS_VITALS_H

#include "battle/units/units.h"

static inline rw_vital *rw_unit_vital(const rw_world *world, uint32_t slot, uint32_t index)
{
    return &world->at.vitals[(size_t)slot * world->block.vitals_per_unit + index];
}

static inline rw_fixed rw_vital_maximum(const rw_world *world, uint32_t slot, uint32_t index)
{
    return rw_unit_vital(world, slot, index)->maximum;
}

static inline rw_fixed rw_vital_read(const rw_world *world, uint32_t slot, uint32_t index)
{
    const rw_vital *vital = rw_unit_vital(world, slot, index);
    if (vital->rate == 0)
        return vital->value;
    int64_t gained = (int64_t)vital->rate * rw_max(0, world->tick - vital->since_tick);
    return rw_clamp(rw_fixed_saturate(vital->value + gained), 0, vital->maximum);
}

/* Its life and shields together. */
static inline int64_t rw_unit_vitality(const rw_world *world, uint32_t slot)
{
    return (int64_t)rw_vital_read(world, slot, RW_VITAL_LIFE) +
           rw_vital_read(world, slot, RW_VITAL_SHIELDS);
}

static inline rw_fixed rw_vital_fraction(const rw_world *world, uint32_t slot, uint32_t index)
{
    rw_fixed maximum = rw_vital_maximum(world, slot, index);
    return maximum > 0 ? rw_fixed_divide(rw_vital_read(world, slot, index), maximum) : 0;
}

static inline bool rw_vitals_can_pay(const rw_world *world, uint32_t slot, rw_amounts costs)
{
    for (uint32_t i = 0; i < costs.count; i++) {
        if (rw_vital_read(world, slot, costs.items[i].word) < costs.items[i].value)
            return false;
    }
    return true;
}

/* `value` lies between 0 and the maximum. */
static inline void rw_vital_write(rw_world *world, uint32_t slot, uint32_t index, rw_fixed value)
{
    rw_vital *vital = rw_unit_vital(world, slot, index);
    vital->value = value;
    vital->since_tick = rw_max(vital->since_tick, world->tick);
}

/* Restarts the delay before regeneration. Call it right after writing. */
static inline void rw_vital_pause(rw_world *world, uint32_t slot, uint32_t index)
{
    rw_vital *vital = rw_unit_vital(world, slot, index);
    if (vital->rate > 0)
        vital->since_tick =
            rw_tick_at(world->now + rw_unit_type_of(world, slot)->vitals[index].delay);
}

/* Adds to a vital as far as it has room, outside the damage steps, and kills a unit whose life
 * this empties. `context` says who did it. */
void rw_vital_change(rw_world *world, uint32_t slot, uint32_t index, rw_fixed change,
                     const rw_context *context);

#endif
