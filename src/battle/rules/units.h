/* Compiled units, weapons, turrets and movers. */
#ifndef RW_BATTLE_RULES_UNITS_H
#define RW_BATTLE_RULES_UNITS_H

#include "battle/rules/abilities.h"
#include "rulewright/history.h"

typedef struct rw_weapon {
    rw_header header;
    uint32_t effect;
    rw_fixed range, minimum_range, range_slop, scan_range;
    rw_angle half_arc;
    rw_fixed period, windup, backswing, delay_min, delay_max, cooldown, rate;
    rw_amounts costs, ratings;
    rw_filter targets, acquires, scans;
    rw_ids sorts;
    rw_marker marker;
    bool is_enabled, is_melee, shares_cooldown, keeps_channeling, ignores_priority, ignores_threat;
} rw_weapon;

typedef struct rw_turret {
    rw_header header;
    rw_angle turn, half_arc;
} rw_turret;

typedef enum rw_mover_tag {
    RW_MOVER_STEERING,
    RW_MOVER_MISSILE,
    RW_MOVER_SHELL,
} rw_mover_tag;

typedef enum rw_shell_path {
    RW_PATH_FLAT,
    RW_PATH_ARCING,
    RW_PATH_DROPPED,
    RW_PATH_PARACHUTED,
} rw_shell_path;

/* What the terrain lets a unit cross. */
typedef enum rw_gait {
    RW_GAIT_WALKING,
    RW_GAIT_CLIMBING,
    RW_GAIT_FLYING,
    RW_GAIT_COUNT,
} rw_gait;

typedef struct rw_mover {
    rw_header header;
    int32_t gait;
    rw_fixed speed;

    int32_t path, gravity;
    rw_angle turn;
    rw_fixed arming, scatter, proximity;
    bool homes, is_unseen, has_byte_speed;
} rw_mover;

typedef enum rw_weapon_choice {
    RW_CHOOSE_FIRST,
    RW_CHOOSE_BEST_RATED,
} rw_weapon_choice;

/* A way of attacking that the engine lacks. */
typedef struct rw_attack_gap {
    uint32_t gap;
    rw_filter against;
} rw_attack_gap;

typedef struct rw_vital_def {
    uint32_t word;
    rw_fixed maximum, start, regeneration, delay;
} rw_vital_def;

/* A weapon or an ability as one unit type carries it. Each type also has one with neither, which
 * stands for its behaviours when damage is counted by source. */
typedef struct rw_armament {
    uint32_t number; /* Among all armaments of the rules. */
    uint32_t unit_type;
    uint32_t weapon_id;
    const char *name;        /* NULL with neither. */
    const rw_weapon *weapon; /* Never NULL, but may be number 0. */
    const rw_ability *ability;
    const rw_marker *marker;
    bool has_tactic;
    bool is_choosy;          /* Its effect has validators, which a target must pass. */
    const rw_turret *turret; /* NULL if the whole unit turns. */
    uint32_t mount;          /* Weapons on one mount share a cooldown.  */
    rw_filter acquires;      /* Everything that a target must pass to be chosen unasked. */
} rw_armament;

enum {
    RW_WEAPON_LIMIT = 32,
    RW_ABILITY_LIMIT = 32, /* That can be used in a fight. */
};

/* However far an ability reaches, a tactic looks no further than this. */
#define RW_LONGEST_TACTIC RW_FIXED(12)

/* In one tick. */
#define RW_SPEED_LIMIT RW_FIXED(32)

typedef struct rw_unit_type {
    rw_header header;
    rw_vital_def vitals[RW_VITAL_LIMIT];
    RW_LIST(rw_vital_def) own_vitals;
    rw_fixed armor, shield_armor;
    uint32_t armor_type, group, race;
    rw_traits planes, attributes, tags;
    int32_t priority, damage_divisor;
    rw_amounts costs;
    rw_fixed supply, height, repair_time;
    int32_t cargo_size;
    int32_t history_limits[RW_HISTORY_CATEGORY_COUNT];

    rw_fixed radius, separation_radius, width, depth, muzzle;
    uint64_t collisions;
    rw_fixed speed, creep_speed, acceleration;
    rw_angle turn, standing_turn;
    bool turns_before_moving, can_move, can_attack;
    uint32_t mover;

    rw_ids weapons, turrets, behaviors, abilities, hidden_abilities;
    int32_t weapon_choice;
    uint32_t on_attack;
    int32_t burst, ammo;
    rw_fixed extra_windup, burst_windup, burst_gap, reload;
    RW_LIST(rw_attack_gap) attack_gaps;
    rw_ids rearming_gaps;

    /* Worked out from the above. */
    rw_traits traits;
    rw_gait gait;
    uint32_t innate_armament;
    RW_LIST(const rw_armament) armaments;
    uint32_t enabled_armaments; /* A bit for each. */
    uint32_t mount_count;
    rw_fixed reach;                   /* Of its longest weapon. */
    RW_LIST(const rw_armament) casts; /* The abilities that its side can use. */
    const rw_armament *magazine, *transport;
    rw_fixed casting_reach; /* How near it goes for its abilities' sake; 0 if it does not. */
    rw_filter casting_prey;
    bool has_autocasts, has_tactics; /* Ways in which it may use an ability unasked. */
    bool is_plain;                   /* It has neither of those, and holds nothing. */
    bool is_ranged;
    bool hunts_missiles;
    bool has_own_rhythm; /* It has bursts, ammunition or a windup of its own. */
    bool separates_only; /* A flyer drifts away from others, and is never blocked. */
} rw_unit_type;

/* Whether an ability is the weapon of a form that stands still and has no other. */
static inline bool rw_armament_is_trap(const rw_unit_type *type, const rw_armament *armament)
{
    const rw_ability *ability = armament->ability;
    return type->speed == 0 && ability->header.tag == RW_ABILITY_TARGETED &&
           ability->autocast.is_offered && ability->autocast.starts_on &&
           ability->tactic == RW_TACTIC_STRIKE;
}

/* Whether a unit that is left to itself uses the ability against the enemy. */
static inline bool rw_armament_is_aggressive(const rw_armament *armament)
{
    const rw_ability *ability = armament->ability;
    bool is_used =
        armament->has_tactic || (ability->autocast.is_offered && ability->autocast.starts_on);
    return is_used && (ability->tactic == RW_TACTIC_STRIKE ||
                       ability->tactic == RW_TACTIC_BOMBARD || ability->tactic == RW_TACTIC_SUMMON);
}

#endif
