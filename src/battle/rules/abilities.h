/* Compiled abilities. */
#ifndef RW_BATTLE_RULES_ABILITIES_H
#define RW_BATTLE_RULES_ABILITIES_H

#include "battle/rules/common.h"

typedef enum rw_ability_tag {
    RW_ABILITY_NONE,
    RW_ABILITY_INSTANT,
    RW_ABILITY_TARGETED,
    RW_ABILITY_TOGGLE,
    RW_ABILITY_MORPH,
    RW_ABILITY_AUGMENT,
    RW_ABILITY_MAGAZINE,
    RW_ABILITY_TRANSPORT,
    /* No ability has these, but a behaviour can disable them like the rest. */
    RW_ABILITY_ATTACK,
    RW_ABILITY_MOVE,
} rw_ability_tag;

typedef enum rw_stage {
    RW_STAGE_APPROACH,
    RW_STAGE_PREPARE,
    RW_STAGE_CAST, /* The price is paid and the effect runs as this ends. */
    RW_STAGE_CHANNEL,
    RW_STAGE_FINISH,
    RW_STAGE_COUNT,
} rw_stage;

typedef enum rw_aiming {
    RW_AIMS_AT_UNIT,
    RW_AIMS_AT_POINT,
    RW_AIMS_AT_EITHER,
} rw_aiming;

/* Who shares a cooldown. */
typedef enum rw_scope {
    RW_SCOPE_ABILITY,
    RW_SCOPE_UNIT,
    RW_SCOPE_SIDE,
} rw_scope;

typedef struct rw_price {
    rw_amounts vitals, shares;
    rw_fixed cooldown, first_cooldown, interrupted_cooldown;
    int32_t scope;
    uint32_t group;
    rw_fixed most_charges, first_charges, charges_used, recharge;
} rw_price;

/* What it takes of one vital, from a unit that can hold `maximum` of that. */
static inline rw_fixed rw_price_in(const rw_price *price, uint32_t vital, rw_fixed maximum)
{
    rw_fixed share = rw_amounts_get(price->shares, vital, 0);
    return rw_fixed_add(rw_amounts_get(price->vitals, vital, 0), rw_fixed_multiply(maximum, share));
}

typedef struct rw_autocast {
    bool is_offered, starts_on;
    rw_fixed range;
    rw_filter targets;
    rw_ids validators;
} rw_autocast;

/* One step of a morph. */
typedef struct rw_form {
    uint32_t unit;
    rw_fixed delay, duration, busy_delay, busy_duration, extra_min, extra_max;
    uint32_t on_start, on_busy, on_finish;
} rw_form;

/* Without its random part. */
static inline rw_fixed rw_form_time(const rw_form *form)
{
    return rw_max(rw_fixed_add(form->delay, form->duration),
                  rw_fixed_add(form->busy_delay, form->busy_duration));
}

typedef struct rw_magazine {
    uint32_t unit;
    int32_t capacity, start;
    rw_fixed build_time, leash;
    bool rebuilds, stays_outside, retargets;
    uint32_t on_create, on_launch, on_return, on_release, on_death;
} rw_magazine;

typedef struct rw_transport {
    int32_t space, most_units, largest;
    rw_ids load_validators;
    rw_fixed unload_period;
    bool cargo_dies;
    uint32_t on_load, on_unload, passenger_behavior, loaded_behavior;
} rw_transport;

/* When a unit that is left to itself uses an ability. */
typedef enum rw_tactic {
    RW_TACTIC_AUTOMATIC, /* The compiler replaces this. */
    RW_TACTIC_NEVER,
    RW_TACTIC_STRIKE,
    RW_TACTIC_SUPPORT,
    RW_TACTIC_BOMBARD,
    RW_TACTIC_SHELTER,
    RW_TACTIC_RALLY,
    RW_TACTIC_SUMMON,
    RW_TACTIC_ESCAPE,
    RW_TACTIC_SHIFT,
} rw_tactic;

/* What an ability's effects come to, as far as choosing when to use it goes. */
typedef struct rw_purpose {
    rw_fixed radius; /* Of its area, */
    rw_filter prey;  /* and who in it is affected. */
    rw_fixed healing;
    uint32_t signature; /* A behaviour that shows that it is already at work on a unit. */
    uint32_t form;      /* The unit type that it turns the caster into. */
} rw_purpose;

/* Each type uses the members that its schema names. */
typedef struct rw_ability {
    rw_header header;
    rw_ids requirements;
    uint32_t group;
    int32_t alignment, tactic;
    rw_price price;
    rw_autocast autocast;
    rw_marker marker;

    uint32_t effect, on_prepare, on_cancel;
    rw_fixed stage_times[RW_STAGE_COUNT];
    uint64_t uninterruptible, validated; /* A bit for each stage. */
    bool is_transient, defers_cooldown;

    int32_t aiming;
    rw_filter targets;
    rw_ids sorts;
    rw_fixed range, range_slop;
    rw_angle half_arc;

    uint32_t behavior;
    RW_LIST(rw_form) forms;
    rw_ids conditions;
    rw_magazine magazine;
    rw_transport transport;

    /* Worked out from the above. */
    bool is_locked; /* Its side can never meet its requirements. */
    rw_purpose purpose;
} rw_ability;

#endif
