#include "battle/abilities/shifting.h"

#include "battle/abilities/choosing.h"
#include "battle/abilities/readiness.h"

/* A unit digs in this much before an enemy that is on the move comes into range, and stays dug in
 * for a little further, so that it does not dither. */
#define EARLY RW_FIXED(3)
#define PATIENT RW_FIXED(4)

/* The enemy that a form is nearest to being able to hit. */
typedef struct prospect {
    uint32_t enemy; /* 0 if it can hit none, from any distance. */
    rw_fixed range, shortfall;
} prospect;

static void offer(rw_world *world, uint32_t slot, const rw_armament *armament, prospect *best)
{
    const rw_ability *ability = armament->ability;
    uint32_t enemy = rw_nearest_enemy(world, slot, ability ? ability->targets : armament->acquires);
    if (!enemy)
        return;
    rw_fixed range = ability ? ability->range : armament->weapon->range;
    rw_fixed gap = rw_gap_to(world, slot, (rw_place){.unit = enemy});
    rw_fixed shortfall = gap < armament->weapon->minimum_range ? RW_LENGTH_LIMIT : gap - range;
    if (!best->enemy || shortfall < best->shortfall)
        *best = (prospect){enemy, range, shortfall};
}

static prospect prospect_of(rw_world *world, uint32_t slot, const rw_unit_type *type)
{
    prospect best = {0};
    for (uint32_t i = 0; i < type->armaments.count; i++) {
        if (type->enabled_armaments & RW_BIT(i))
            offer(world, slot, &type->armaments.items[i], &best);
    }
    RW_EACH (const rw_armament, armament, type->casts) {
        if (rw_armament_is_trap(type, armament))
            offer(world, slot, armament, &best);
    }
    return best;
}

static bool is_within(const rw_world *world, prospect chance, rw_fixed margin_if_moving)
{
    return chance.enemy &&
           chance.shortfall <= (rw_unit_is_moving(world, chance.enemy) ? margin_if_moving : 0);
}

bool rw_unit_should_shift(rw_world *world, uint32_t slot, uint32_t unit_type, uint32_t *enemy)
{
    const rw_unit_type *own = rw_unit_type_of(world, slot);
    const rw_unit_type *other = &world->rules->unit_types.items[unit_type];
    prospect here = prospect_of(world, slot, own);
    prospect there = prospect_of(world, slot, other);
    *enemy = there.enemy ? there.enemy : here.enemy;

    if (own->speed == 0)
        return other->speed > 0 && *enemy && !is_within(world, here, PATIENT) &&
               here.shortfall != RW_LENGTH_LIMIT;
    if (other->speed > 0)
        return !here.enemy && there.enemy;
    bool is_better = !here.enemy || (there.range > here.range && here.shortfall > 0);
    return is_better && is_within(world, there, EARLY);
}
