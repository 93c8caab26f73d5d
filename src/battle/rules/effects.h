/* Compiled effects. */
#ifndef RW_BATTLE_RULES_EFFECTS_H
#define RW_BATTLE_RULES_EFFECTS_H

#include "battle/rules/common.h"

enum {
    RW_EFFECT_DEPTH_LIMIT = 64,
};

typedef enum rw_effect_tag {
    RW_EFFECT_NOTHING,
    RW_EFFECT_SEQUENCE,
    RW_EFFECT_SWITCH,
    RW_EFFECT_SEARCH,
    RW_EFFECT_DAMAGE,
    RW_EFFECT_MISSILE,
    RW_EFFECT_PERSISTENT,
    RW_EFFECT_END_PERSISTENT,
    RW_EFFECT_APPLY,
    RW_EFFECT_REMOVE,
    RW_EFFECT_MODIFY,
    RW_EFFECT_SPAWN,
    RW_EFFECT_REMEMBER,
    RW_EFFECT_TRACK,
    RW_EFFECT_HEAL,
    RW_EFFECT_TELEPORT,
    RW_EFFECT_ORDER,
    RW_EFFECT_CANCEL,
    RW_EFFECT_TRANSFER,
    RW_EFFECT_TRANSFORM,
    RW_EFFECT_AIM,
    RW_EFFECT_LAUNCH,
    RW_EFFECT_RELEASE,
    RW_EFFECT_EACH_AMMUNITION,
    RW_EFFECT_EACH_PASSENGER,
    RW_EFFECT_HOST,
} rw_effect_tag;

typedef struct rw_sequence_effect {
    rw_ids effects;
    bool is_random;
    int32_t at_least, at_most;
} rw_sequence_effect;

typedef struct rw_case {
    uint32_t validator, effect;
    bool falls_through;
} rw_case;

typedef struct rw_switch_effect {
    RW_LIST(rw_case) cases;
    uint32_t otherwise;
} rw_switch_effect;

typedef struct rw_area {
    rw_fixed radius, growth;
    rw_angle half_arc;
    rw_fixed width, length; /* A rectangle, in place of the circle, if both are set. */
    int32_t max_targets, cells;
    uint32_t effect;   /* In a search. */
    rw_fixed fraction; /* In splash damage. */
} rw_area;

/* Finds units for searches and for splash damage. */
typedef struct rw_search {
    rw_which at, from;
    RW_LIST(rw_area) areas;
    rw_filter filter;
    RW_LIST(rw_which) excluded, included;
    rw_ids sorts;
    int32_t min_targets, max_targets;
    bool extends_by_radius, starts_at_edge, centers_on_launch, keeps_to_level;
} rw_search;

typedef enum rw_bonus_rule {
    RW_BONUS_SUM,
    RW_BONUS_LARGEST,
    RW_BONUS_SMALLEST,
} rw_bonus_rule;

/* The steps between an effect's amount and the victim's vitals. Each effect is compiled to the
 * few that can change its result. */
typedef enum rw_damage_step {
    RW_STEP_FORMULAS,
    RW_STEP_RANDOM,
    RW_STEP_ATTRIBUTE_BONUS,
    RW_STEP_ATTRIBUTE_FACTOR,
    RW_STEP_VITAL_SHARES,
    RW_STEP_DEALER_HANDICAP,
    RW_STEP_FADE,
    RW_STEP_BEHAVIORS,
    RW_STEP_DIVISOR,
    RW_STEP_VICTIM_HANDICAP,
    RW_STEP_ARMOR_TABLE,
    RW_STEP_SPLASH,
    RW_STEP_FALLOFF,
    RW_STEP_LIMITS,
    RW_STEP_RESPONSES,
    RW_STEP_COUNT,
} rw_damage_step;

typedef struct rw_falloff {
    rw_fixed step;
    int32_t most_steps;
    rw_fixed at_least;
    int32_t at_least_within;
} rw_falloff;

typedef struct rw_damage_effect {
    rw_fixed amount, random;
    rw_ids formulas;
    rw_falloff falloff;
    rw_fixed fade, fade_floor, at_most, within;
    bool heals, ignores_handicap;
    uint32_t kind, splash_kind;
    rw_amounts bonuses, factors;
    int32_t bonus_rule;
    rw_amounts shares_of_current, shares_of_maximum;
    rw_amounts armor_table;
    rw_fixed armor_factor, shield_bonus;
    rw_amounts leech;
    bool kills, ignores_responses, keeps_regeneration;

    uint8_t steps[RW_STEP_COUNT];
    uint8_t step_count;
} rw_damage_effect;

typedef struct rw_mover_choice {
    uint32_t mover;
    rw_fixed up_to;
} rw_mover_choice;

typedef struct rw_missile_effect {
    rw_which from, to;
    uint32_t unit;
    RW_LIST(rw_mover_choice) movers;
    rw_fixed speed;
    rw_point aim_offset;
    uint32_t on_launch, on_impact, on_miss, on_finish;
    bool throws, spares_thrown, is_channeled;
    bool scatters;
    rw_ids scatter_when;
} rw_missile_effect;

/* An offset's x runs ahead, and its y to the left. */
typedef struct rw_persistent_effect {
    rw_which at, facing_from, facing_to;
    rw_fixed start_delay, expire_delay;
    uint32_t on_start, on_expire, on_end;
    rw_point start_offset, expire_offset, end_offset;
    int32_t count;
    RW_LIST(rw_fixed) periods;
    rw_ids effects;
    RW_LIST(rw_point) offsets;
    uint32_t lasts_while;
    int32_t clock;
    bool is_endless, is_channeled, is_aligned, ends_on_success, ends_on_failure;
    bool random_period, random_effect, random_offset;
} rw_persistent_effect;

typedef struct rw_end_persistent_effect {
    uint32_t effect;
    rw_which at;
    rw_fixed radius;
    int32_t count;
} rw_end_persistent_effect;

typedef struct rw_behavior_effect {
    uint32_t behavior;
    rw_which unit;
    int32_t count;
    rw_fixed duration; /* Negative: the behaviour's own. */
    rw_which cast_by;
} rw_behavior_effect;

typedef struct rw_cooldown_change {
    uint32_t behavior, ability;
    rw_fixed added;
    bool replaces;
} rw_cooldown_change;

typedef struct rw_weapon_delay {
    uint32_t weapon;
    rw_fixed added, share;
    int32_t replaces;
} rw_weapon_delay;

typedef struct rw_modify_effect {
    rw_which unit;
    rw_amounts changes, shares;
    RW_LIST(rw_cooldown_change) cooldowns;
    RW_LIST(rw_weapon_delay) weapon_delays;
    rw_which faces, owner, copies_order_of;
    uint32_t then;
} rw_modify_effect;

typedef struct rw_spawn_effect {
    rw_ids units;
    int32_t count;
    rw_which at, owner, copies, facing_to;
    RW_LIST(rw_point) offsets;
    bool makes_room, is_placeholder;
    uint32_t on_spawn;
} rw_spawn_effect;

typedef struct rw_remember_effect {
    uint32_t key;
    rw_fixed value;
    int32_t operation;
} rw_remember_effect;

typedef struct rw_track_effect {
    uint32_t behavior;
    rw_which keeper, unit;
} rw_track_effect;

typedef struct rw_heal_effect {
    rw_which payer, patient;
    uint32_t vital, paid_vital;
    rw_fixed rate, repair_factor, cost;
    uint32_t lasts_while, on_start, on_end;
} rw_heal_effect;

typedef struct rw_teleport_effect {
    rw_which unit, to, relative_to;
    rw_fixed range;
    bool clears_orders;
    uint32_t on_arrival;
} rw_teleport_effect;

typedef struct rw_order_effect {
    rw_which unit, to;
    int32_t activity;
    uint32_t ability, group;
    bool turns_off, is_queued, preempts;
} rw_order_effect;

typedef struct rw_cancel_effect {
    rw_which unit;
    int32_t count;
    bool forces;
} rw_cancel_effect;

typedef struct rw_transfer_effect {
    uint32_t behavior;
    rw_which from, to;
    int32_t count;
    bool copies;
} rw_transfer_effect;

typedef struct rw_transform_effect {
    rw_which unit;
    uint32_t into;
} rw_transform_effect;

typedef struct rw_aim_effect {
    rw_which at;
    uint32_t effect;
    bool is_from_afar;
} rw_aim_effect;

typedef struct rw_launch_effect {
    rw_which unit, at;
} rw_launch_effect;

typedef struct rw_held_effect {
    rw_which holder;
    rw_filter filter;
    int32_t at_most;
    uint32_t inside, outside;
} rw_held_effect;

typedef struct rw_effect {
    rw_header header;
    rw_fixed chance;
    rw_ids validators;
    rw_marker marker;
    int32_t history;
    bool is_remembered; /* Something below it looks up a role here, or it starts a marker. */
    bool is_guarded;    /* It has a chance, validators or gaps to see to first. */

    rw_search search;
    union {
        rw_sequence_effect sequence;
        rw_switch_effect choice;
        rw_damage_effect damage;
        rw_missile_effect missile;
        rw_persistent_effect persistent;
        rw_end_persistent_effect end_persistent;
        rw_behavior_effect behavior;
        rw_modify_effect modify;
        rw_spawn_effect spawn;
        rw_remember_effect remember;
        rw_track_effect track;
        rw_heal_effect heal;
        rw_teleport_effect teleport;
        rw_order_effect order;
        rw_cancel_effect cancel;
        rw_transfer_effect transfer;
        rw_transform_effect transform;
        rw_aim_effect aim;
        rw_launch_effect launch;
        rw_held_effect held;
        rw_call call;
    };
} rw_effect;

#endif
