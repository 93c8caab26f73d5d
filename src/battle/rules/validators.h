/* Compiled validators and target sorts. */
#ifndef RW_BATTLE_RULES_VALIDATORS_H
#define RW_BATTLE_RULES_VALIDATORS_H

#include "battle/rules/common.h"

typedef enum rw_validator_tag {
    RW_VALIDATOR_CONSTANT,
    RW_VALIDATOR_COMBINE,
    RW_VALIDATOR_REQUIREMENT,
    RW_VALIDATOR_RANGE,
    RW_VALIDATOR_CREEP,
    RW_VALIDATOR_CLIFF_LEVEL,
    /* The rest are about a unit, and fail when there is none. */
    RW_VALIDATOR_FIRST_ABOUT_A_UNIT,
    RW_VALIDATOR_FILTER = RW_VALIDATOR_FIRST_ABOUT_A_UNIT,
    RW_VALIDATOR_UNIT_TYPE,
    RW_VALIDATOR_BEHAVIORS,
    RW_VALIDATOR_MARKS,
    RW_VALIDATOR_VITAL,
    RW_VALIDATOR_COOLDOWN,
    RW_VALIDATOR_PRIORITY,
    RW_VALIDATOR_ORDER,
    RW_VALIDATOR_DETECTED,
    RW_VALIDATOR_TRACKED,
    RW_VALIDATOR_IN_WEAPON_RANGE,
} rw_validator_tag;

typedef enum rw_vital_reading {
    RW_READING_CURRENT,
    RW_READING_MISSING,
    RW_READING_FRACTION,
    RW_READING_MAXIMUM,
} rw_vital_reading;

typedef enum rw_activity {
    RW_ACTIVITY_ATTACK,
    RW_ACTIVITY_MOVE,
    RW_ACTIVITY_STOP,
    RW_ACTIVITY_ABILITY,
} rw_activity;

/* Each type uses the few members that its schema names. */
typedef struct rw_validator {
    rw_header header;
    bool expected;
    rw_which subject, other;
    int32_t comparison;
    rw_fixed value;

    rw_ids members;
    int32_t needs_all;
    bool is_met;
    rw_filter filter;
    uint32_t unit_type, group, behavior, vital;
    int32_t reading, activity;
    bool threats_only;
} rw_validator;

typedef enum rw_sort_tag {
    RW_SORT_UNSORTED,
    RW_SORT_DISTANCE,
    RW_SORT_PRIORITY,
    RW_SORT_VITAL,
    RW_SORT_VITAL_FRACTION,
    RW_SORT_FILTER,
    RW_SORT_VALIDATOR,
    RW_SORT_MARKS,
    RW_SORT_RANDOM,
} rw_sort_tag;

typedef struct rw_sort {
    rw_header header;
    bool is_reversed;
    rw_which from;
    uint32_t vital, validator;
    rw_filter filter;
} rw_sort;

#endif
