/* Picking a unit to use an ability on. */
#ifndef RW_BATTLE_ABILITIES_CHOOSING_H
#define RW_BATTLE_ABILITIES_CHOOSING_H

#include "battle/units/units.h"

typedef struct rw_choice_of_target {
    uint32_t slot;
    const rw_armament *armament;
    rw_fixed range;   /* From the caster's edge. */
    rw_filter filter; /* Says on which sides to look. */
    bool (*accepts)(rw_world *world, const struct rw_choice_of_target *choice, uint32_t candidate);

    /* Optional. The highest comes first, once the ability's own sorts have had their say. */
    int64_t (*worth)(rw_world *world, const struct rw_choice_of_target *choice, uint32_t candidate);
} rw_choice_of_target;

/* The best unit that is accepted, and the nearest among equals; or 0. */
uint32_t rw_choose_target(rw_world *world, const rw_choice_of_target *choice);

/* The nearest enemy that the unit can see and that passes the filter, at any distance; or 0. */
uint32_t rw_nearest_enemy(rw_world *world, uint32_t slot, rw_filter filter);

#endif
