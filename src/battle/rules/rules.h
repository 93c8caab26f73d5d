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

/* Only those that a side holds are compiled. */
typedef struct rw_upgrade {
    rw_header header;
    bool is_held[RW_SIDE_COUNT];
} rw_upgrade;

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

#define RW_NO_WORD UINT32_MAX

uint32_t rw_words_find(rw_words words, const char *name);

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
    RW_LIST(rw_ability) abilities;
    RW_LIST(rw_handicap) handicaps;
    RW_LIST(rw_upgrade) upgrades;
    RW_LIST(rw_scenario) scenarios;
    RW_LIST(rw_armament) armaments;
    struct rw_script_program *program; /* NULL unless a call names a script. */
    rw_table by_name;                  /* The first side's entries, each scoped by its list. */
    uint32_t copies;                   /* Of each entry: 1, or one for each side. */

    rw_words trait_names, vital_names, armor_type_names, cost_names, label_names, call_names;
    RW_VECTOR(rw_gap) gaps;
    uint32_t first_runaway_gap; /* For a fight that was cut off. One for each effect follows. */

    /* Bounds over all entries, which let the engine skip work. */
    uint32_t mount_count;
    rw_fixed largest_radius, largest_detection, longest_reach;
    int32_t top_priority;
    rw_traits missile_traits; /* Every trait that a missile may have. */
    rw_fixed longest_wait;
    rw_fixed longest_rest; /* Between two uses of an ability against the enemy. */
    bool tests_marks, has_memory;
};

/* The number of one side's copy of an entry, in a list of `count` entries. */
static inline uint32_t rw_copy_for_side(const rw_rules *rules, uint32_t count, uint32_t id,
                                        uint32_t side)
{
    if (rules->copies == 1 || id == 0)
        return id;
    uint32_t half = (count - 1) / RW_SIDE_COUNT;
    return (id > half ? id - half : id) + side * half;
}

static inline uint32_t rw_rules_for_side(const rw_rules *rules, uint32_t unit_type, uint32_t side)
{
    return rw_copy_for_side(rules, rules->unit_types.count, unit_type, side);
}

#endif
