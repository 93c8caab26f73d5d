/* Compiled scenarios. */
#ifndef RW_BATTLE_RULES_SCENARIOS_H
#define RW_BATTLE_RULES_SCENARIOS_H

#include "battle/rules/common.h"
#include "rulewright/world.h"

enum {
    RW_SCENARIO_ARMY_LIMIT = 2000,
};

/* A place as it is written: x and y, or nothing. */
typedef RW_LIST(rw_fixed) rw_coordinates;

static inline rw_point rw_coordinates_or(rw_coordinates written, rw_point fallback)
{
    return written.count == 2 ? (rw_point){written.items[0], written.items[1]} : fallback;
}

typedef struct rw_company {
    uint32_t unit, variant;
    int32_t count;
    rw_coordinates at;
} rw_company;

typedef enum rw_policy {
    RW_POLICY_FIGHT,
    RW_POLICY_ATTACK_MOVE,
    RW_POLICY_HOLD,
    RW_POLICY_IDLE,
    RW_POLICY_CLOSEST, /* From here on, a policy chooses each unit's target. */
    RW_POLICY_WEAKEST,
    RW_POLICY_KITE,
} rw_policy;

enum {
    RW_TIMED_RESUME = -1, /* Any other timed order is an rw_order_kind. */
};

typedef struct rw_timed_order {
    int32_t kind;
    rw_fixed time;
    uint32_t unit, target, ability;
    rw_ids numbers;
    rw_coordinates to;
} rw_timed_order;

/* One of the units that a side starts with. */
typedef struct rw_member {
    uint32_t unit;                  /* As its company names it. */
    uint32_t ally_kind, enemy_kind; /* Its place in the SMAC task's one-hot vectors. */
    rw_fixed cooldown_scale;
    bool is_healer;
} rw_member;

typedef struct rw_habit {
    uint32_t ability;
    rw_ids validators;
} rw_habit;

typedef struct rw_faction {
    RW_LIST(rw_company) companies;
    rw_coordinates at, goal, goal_to;
    rw_ids handicaps, upgrades;
    bool has_tactics;
    RW_LIST(rw_habit) habits;
    int32_t policy;
    RW_LIST(rw_timed_order) orders; /* Sorted by time. */

    /* Worked out from the above. */
    rw_army army;
    RW_LIST(rw_member) members;
    bool has_shields;
} rw_faction;

typedef enum rw_victory {
    RW_VICTORY_DESTRUCTION,
    RW_VICTORY_DISARMAMENT,
} rw_victory;

typedef struct rw_cooldown_scale {
    uint32_t unit;
    rw_fixed time;
} rw_cooldown_scale;

typedef struct rw_scenario {
    rw_header header;
    rw_terrain_def map;
    rw_faction factions[RW_SIDE_COUNT];
    rw_fixed step, time_limit, scatter;
    int32_t victory;
    bool is_mirrored;
    RW_LIST(rw_cooldown_scale) cooldown_scales;
    rw_ids enemy_kinds;

    /* Worked out from the above. */
    const rw_terrain *terrain;
    uint32_t kind_count; /* 0 unless a side has more than one kind of unit. */
} rw_scenario;

static inline int32_t rw_scenario_step_ticks(const rw_scenario *scenario)
{
    return rw_max(1, rw_fixed_round(scenario->step) / RW_FIXED_ONE);
}

#endif
