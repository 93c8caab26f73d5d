/* Compiled validators and target sorts. */
#ifndef RW_BATTLE_RULES_VALIDATORS_H
#define RW_BATTLE_RULES_VALIDATORS_H

#include "battle/rules/common.h"
#include "rulewright/history.h"

typedef enum rw_validator_tag {
    RW_VALIDATOR_CONSTANT,
    RW_VALIDATOR_COMBINE,
    RW_VALIDATOR_REQUIREMENT,
    RW_VALIDATOR_RANGE,
    RW_VALIDATOR_CREEP,
    RW_VALIDATOR_CLIFF_LEVEL,
    RW_VALIDATOR_FOOTING,
    RW_VALIDATOR_VISION,
    RW_VALIDATOR_NEARBY,
    RW_VALIDATOR_HOST,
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
    RW_VALIDATOR_ORDER_COUNT,
    RW_VALIDATOR_ORDER_RANGE,
    RW_VALIDATOR_FIRING,
    RW_VALIDATOR_FIGURE,
    RW_VALIDATOR_MOVER,
    RW_VALIDATOR_CARGO,
    RW_VALIDATOR_HISTORY,
} rw_validator_tag;

typedef enum rw_vital_reading {
    RW_READING_CURRENT,
    RW_READING_MISSING,
    RW_READING_FRACTION,
    RW_READING_MAXIMUM,
} rw_vital_reading;

typedef enum rw_unit_figure {
    RW_FIGURE_RADIUS,
    RW_FIGURE_HEIGHT,
    RW_FIGURE_ARMOR,
    RW_FIGURE_SPEED,
    RW_FIGURE_SUPPLY,
    RW_FIGURE_MOST_SHIELDS,
    RW_FIGURE_FLIGHT_PHASE,
} rw_unit_figure;

typedef enum rw_cargo_reading {
    RW_CARGO_UNITS,
    RW_CARGO_SPACE_USED,
    RW_CARGO_SPACE_LEFT,
} rw_cargo_reading;

/* Below these, a measure is an rw_history_amount. */
enum {
    RW_HISTORY_MEASURE_COUNT = RW_AMOUNT_COUNT,
    RW_HISTORY_MEASURE_AGE,
};

typedef enum rw_history_link {
    RW_HISTORY_LINK_EFFECT,
    RW_HISTORY_LINK_ROOT_EFFECT,
    RW_HISTORY_LINK_WEAPON,
    RW_HISTORY_LINK_ABILITY,
    RW_HISTORY_LINK_COUNT,
} rw_history_link;

typedef struct rw_history_test_def {
    int32_t index, category, measure, role;
    bool is_total;
    rw_ids links[RW_HISTORY_LINK_COUNT];
    rw_which was;
} rw_history_test_def;

/* Each type uses the few members that its schema names. */
typedef struct rw_validator {
    rw_header header;
    bool expected;
    rw_which subject, other;
    int32_t comparison;
    rw_fixed value;

    rw_ids members;
    int32_t needs_all;
    uint32_t upgrade;
    rw_filter filter;
    rw_fixed radius;
    uint32_t unit_type, group, race, behavior, vital, ability, weapon, mover;
    int32_t reading, activity;
    bool threats_only, active_only;
    rw_call call;
    rw_history_test_def history;

    bool is_met;       /* A requirement, for the side whose copy this is. */
    bool names_weapon; /* Even one that nothing reaches, which has the number 0. */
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
    RW_SORT_ALLIANCE,
    RW_SORT_INTERRUPTIBLE,
} rw_sort_tag;

typedef struct rw_sort {
    rw_header header;
    bool is_reversed;
    rw_which from;
    uint32_t vital, validator;
    rw_filter filter;
} rw_sort;

#endif
