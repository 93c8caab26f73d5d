/* Choosing a target, and a weapon to use on it. */
#ifndef RW_BATTLE_UNITS_TARGETING_H
#define RW_BATTLE_UNITS_TARGETING_H

#include "battle/units/distances.h"

/* A unit's mount, on the lookout. */
typedef struct rw_shooter {
    uint32_t slot, mount;
    bool is_ordered; /* It was told whom to attack, so only the weapon's own filter applies. */
} rw_shooter;

typedef struct rw_aim {
    const rw_armament *armament; /* NULL if none will do, however near the shooter gets. */
    uint32_t target;
    uint32_t is_in_range; /* Not a bool, whose padding would make this slow to pass. */
} rw_aim;

/* The first weapon that can hit the target from here, or else the longest that could; or, if the
 * unit chooses that way, the best rated. The distance is the straight one between centres. */
rw_aim rw_shooter_aim(rw_world *world, rw_shooter shooter, uint32_t target,
                      int64_t distance_squared);

/* The distance between centres up to which the weapon reaches. */
static inline rw_fixed rw_weapon_reach(const rw_world *world, const rw_weapon *weapon,
                                       uint32_t slot, uint32_t target)
{
    rw_fixed range = rw_max(0, weapon->range + world->at.units[slot].range_bonus);
    return range + rw_range_allowance(world, slot, target);
}

/* Whether no enemy could be a better target than this one, distance apart. */
bool rw_shooter_is_content(const rw_world *world, rw_shooter shooter, const rw_weapon *weapon,
                           uint32_t target);

/* The best enemy within scanning range, or else the nearest anywhere, if the unit's order lets it
 * go that far. `known` is an enemy that it can hit, if there is one, which bounds the search. */
rw_aim rw_shooter_acquire(rw_world *world, rw_shooter shooter, rw_aim known);

/* A unit under attack-move is a guard. It chases a target until that is well beyond both its own
 * scanning range and the target's range. */
bool rw_guard_gives_chase(const rw_world *world, uint32_t slot, rw_aim aim);

#define RW_NO_MOUNT UINT32_MAX

/* The first mount that could obey an order to attack the target. */
uint32_t rw_unit_mount_for(rw_world *world, uint32_t slot, uint32_t target);

static inline bool rw_unit_can_be_ordered_at(rw_world *world, uint32_t slot, uint32_t target)
{
    return rw_unit_mount_for(world, slot, target) != RW_NO_MOUNT;
}

#endif
