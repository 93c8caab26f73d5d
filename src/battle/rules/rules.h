/* The constant half of a battle: everything that the chosen units can reach, compiled. */
#ifndef RW_BATTLE_RULES_RULES_H
#define RW_BATTLE_RULES_RULES_H

#include "battle/rules/behaviors.h"
#include "battle/rules/effects.h"
#include "battle/rules/formulas.h"
#include "battle/rules/scenarios.h"
#include "battle/rules/units.h"
#include "battle/rules/validators.h"
#include "rulewright/rules.h"

typedef enum rw_metric {
    RW_METRIC_STRAIGHT,
    RW_METRIC_OCTAGONAL,
} rw_metric;

typedef enum rw_ranges {
    RW_RANGES_FROM_EDGES,
    RW_RANGES_FROM_CENTERS,
} rw_ranges;

typedef enum rw_arithmetic {
    RW_ARITHMETIC_FRACTIONAL,
    RW_ARITHMETIC_WHOLE,
} rw_arithmetic;

typedef struct rw_factors {
    rw_fixed dealt, taken, period, ground_speed, air_speed;
} rw_factors;

typedef struct rw_handicap {
    rw_header header;
    rw_factors factors;
    uint32_t group;
} rw_handicap;

typedef struct rw_settings {
    rw_header header;
    int32_t ticks_per_second;
    rw_fixed game_speed;
    rw_fixed minimum_damage;
    int32_t metric, ranges, arithmetic;
    rw_ids handicaps, missing;
} rw_settings;

/* Something that a run can meet and not do. */
typedef struct rw_gap {
    const char *name;
    rw_span origin;
    const char *explanation;
} rw_gap;

typedef RW_VECTOR(const char *) rw_words;

struct rw_rules {
    rw_arena arena;
    uint64_t hash;
    rw_settings settings;

    RW_LIST(rw_unit_type) unit_types;
    RW_LIST(rw_weapon) weapons;
    RW_LIST(rw_effect) effects;
    RW_LIST(rw_behavior) behaviors;
    RW_LIST(rw_validator) validators;
    RW_LIST(rw_sort) sorts;
    RW_LIST(rw_turret) turrets;
    RW_LIST(rw_mover) movers;
    RW_LIST(rw_formula) formulas;
    RW_LIST(rw_handicap) handicaps;
    RW_LIST(rw_scenario) scenarios;
    RW_LIST(rw_armament) armaments;
    rw_table unit_types_by_name;

    rw_words trait_names, vital_names, armor_type_names, cost_names;
    RW_VECTOR(rw_gap) gaps;
    uint32_t
        first_runaway_gap; /* A whole fight was cut off; plus an effect's number, that effect. */

    /* Bounds over all entries, which let the engine skip work. */
    uint32_t mount_count;
    rw_fixed largest_radius, largest_detection, longest_reach;
    int32_t top_priority;
    rw_traits missile_traits; /* Every trait that a missile may have. */
    rw_fixed longest_wait;
    bool tests_marks, has_memory;
};

#endif
