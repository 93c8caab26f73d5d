#include "battle/scenario/healers.h"

#include "battle/abilities/errands.h"
#include "battle/abilities/readiness.h"

const rw_armament *rw_healing_of(const rw_unit_type *type)
{
    if (type->traits & RW_IS(ARMED))
        return NULL;
    RW_EACH (const rw_armament, armament, type->casts) {
        const rw_ability *ability = armament->ability;
        if (ability->header.tag == RW_ABILITY_TARGETED && ability->aiming != RW_AIMS_AT_POINT &&
            ability->purpose.healing > 0)
            return armament;
    }
    return NULL;
}

uint32_t rw_healer_patient(const rw_world *world, uint32_t slot)
{
    const rw_armament *healing = rw_healing_of(rw_unit_type_of(world, slot));
    const rw_errand *errand = rw_first_errand(world, slot);
    bool is_healing =
        healing && world->at.units[slot].first_errand && errand->armament == healing->number;
    return is_healing && rw_unit_is_alive(world, errand->target) ? errand->target : 0;
}

static bool can_be_healed(rw_world *world, void *context, uint32_t patient, int64_t squared)
{
    (void)squared;
    uint32_t healer = *(const uint32_t *)context;
    return rw_ability_accepts(world, healer, rw_healing_of(rw_unit_type_of(world, healer)),
                              (rw_place){patient, world->at.positions[patient]});
}

uint32_t rw_healer_choice(rw_world *world, uint32_t slot)
{
    uint32_t patient = rw_healer_patient(world, slot);
    rw_nearest_query query = {world->at.positions[slot], INT64_MAX, can_be_healed, &slot};
    return patient ? patient : rw_roster_nearest(world, world->at.units[slot].side, &query);
}
