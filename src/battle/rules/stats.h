/* The accounts under which behaviours, and changes in mid-fight, are booked in the ledger. */
#ifndef RW_BATTLE_RULES_STATS_H
#define RW_BATTLE_RULES_STATS_H

#include "battle/rules/traits.h"

typedef enum rw_stat {
    /* These multiply. */
    RW_STAT_SPEED_FACTOR,
    RW_STAT_ATTACK_FACTOR,
    RW_STAT_ACCELERATION_FACTOR,
    RW_STAT_ARMOR_FACTOR,
    RW_STAT_SHIELD_ARMOR_FACTOR,
    RW_STAT_TIME_SCALE,

    /* The smallest counts. */
    RW_STAT_SPEED_LIMIT,

    /* The largest counts. */
    RW_STAT_SPEED_FLOOR,
    RW_STAT_DETECTION,

    /* The rest add up. */
    RW_STAT_FIRST_SUM,
    RW_STAT_SPEED = RW_STAT_FIRST_SUM,
    RW_STAT_SPEED_SHARE,
    RW_STAT_ATTACK_SHARE,
    RW_STAT_ACCELERATION,
    RW_STAT_RANGE,
    RW_STAT_MELEE_RANGE,
    RW_STAT_RANGED_RANGE,
    RW_STAT_ARMOR,
    RW_STAT_SHIELD_ARMOR,

    /* Each of these is followed by one for every vital. */
    RW_STAT_REGENERATION,
    RW_STAT_REGENERATION_SHARE = RW_STAT_REGENERATION + RW_VITAL_LIMIT,
    RW_STAT_MAXIMUM = RW_STAT_REGENERATION_SHARE + RW_VITAL_LIMIT,
    RW_STAT_MAXIMUM_SHARE = RW_STAT_MAXIMUM + RW_VITAL_LIMIT,
    RW_STAT_COUNT = RW_STAT_MAXIMUM_SHARE + RW_VITAL_LIMIT,
} rw_stat;

static inline bool rw_stat_multiplies(uint32_t stat)
{
    return stat < RW_STAT_SPEED_LIMIT;
}

#endif
