#ifndef RW_BATTLE_SCENARIO_HEALERS_H
#define RW_BATTLE_SCENARIO_HEALERS_H

#include "battle/units/units.h"

static inline uint32_t rw_healing_ability(const rw_rules *rules, const rw_unit_type *type)
{
    (void)rules;
    (void)type;
    return 0;
}

static inline uint32_t rw_healer_patient(const rw_world *world, uint32_t slot)
{
    (void)world;
    (void)slot;
    return 0;
}

#endif
