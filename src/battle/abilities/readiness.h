/* Whether a unit can use an ability now, on whom, and what that costs it.
 *
 * An ability as one unit type has it is an armament, like a weapon. */
#ifndef RW_BATTLE_ABILITIES_READINESS_H
#define RW_BATTLE_ABILITIES_READINESS_H

#include "battle/effects/context.h"

/* The unit's armament for an ability, or for another of that `group` if it is not 0; or NULL. */
const rw_armament *rw_unit_find_ability(const rw_world *world, uint32_t slot, uint32_t identity,
                                        uint32_t group);

static inline rw_context rw_ability_context(uint32_t slot, const rw_armament *armament,
                                            rw_place target)
{
    return (rw_context){
        .units = {slot, slot, target.unit, slot},
        .point = target.point,
        .armament = armament->number,
    };
}

/* What the ability is aimed at when it is ordered at `wanted`. */
rw_place rw_ability_target(const rw_world *world, uint32_t slot, const rw_ability *ability,
                           rw_place wanted);

/* Neither the unit's state nor its behaviours forbid it. */
bool rw_ability_is_enabled(const rw_world *world, uint32_t slot, const rw_ability *ability);

bool rw_ability_meets_requirements(rw_world *world, uint32_t slot, const rw_armament *armament);

/* It is enabled, its requirements are met, and its price can be paid. */
bool rw_ability_is_ready(rw_world *world, uint32_t slot, const rw_armament *armament);

/* The target passes its filter, at any distance. */
bool rw_ability_can_aim_at(rw_world *world, uint32_t slot, const rw_ability *ability,
                           uint32_t target);

/* It can aim at the target, and its validators and its effect's would pass. */
bool rw_ability_accepts(rw_world *world, uint32_t slot, const rw_armament *armament,
                        rw_place target);

/* From the unit's edge to the target's. */
rw_fixed rw_gap_to(const rw_world *world, uint32_t slot, rw_place target);

void rw_ability_pay(rw_world *world, const rw_ability *ability, const rw_context *context);

/* Makes the cooldown last at least `length` from now, by the unit's own clock. */
void rw_ability_cool_down(rw_world *world, uint32_t slot, const rw_ability *ability,
                          rw_fixed length);

#endif
