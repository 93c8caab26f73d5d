/* Compiled behaviours. */
#ifndef RW_BATTLE_RULES_BEHAVIORS_H
#define RW_BATTLE_RULES_BEHAVIORS_H

#include "battle/rules/common.h"
#include "battle/rules/stats.h"

typedef enum rw_response_side {
    RW_RESPONSE_TAKEN,
    RW_RESPONSE_DEALT,
} rw_response_side;

typedef struct rw_damage_response {
    rw_fixed chance;
    int32_t side;
    rw_amounts kinds; /* A kind that is listed as 0 does not count. */
    rw_fixed at_least, at_most;
    bool only_fatal;
    rw_filter other;
    rw_ids validators;
    rw_ids only_effects, except_effects;
    rw_fixed cooldown;

    rw_fixed added, factor, floor, ceiling, budget;
    bool goes_below_minimum;
    int32_t priority;
    uint32_t on_handled, on_exhausted;
} rw_damage_response;

/* Changes to damage, each by kind of damage. */
typedef struct rw_damage_modifier {
    rw_amounts bonuses, fractions, final_bonuses;
} rw_damage_modifier;

typedef struct rw_behavior {
    rw_header header;

    rw_ids duration_formulas;
    rw_fixed duration, extra_duration_min, extra_duration_max;
    rw_fixed period;
    int32_t period_count, clock;
    int32_t max_stacks, max_stacks_per_caster, tracks_at_most;
    uint32_t on_start, on_refresh, on_period, on_expire, on_end, on_death;
    rw_fixed death_chance;
    rw_ids active_while, lasts_while;

    rw_traits traits, lost_traits;
    rw_fixed stats[RW_STAT_REGENERATION];
    rw_which joins;
    rw_amounts regeneration, regeneration_shares, maxima, maximum_shares;
    uint64_t disabled_sorts, spared_sorts; /* A bit for each type of ability. */
    rw_ids disabled_abilities, spared_abilities;
    rw_ids enabled_weapons, disabled_weapons, suspended;
    rw_damage_modifier dealt, taken;
    rw_amounts attribute_bonuses, dealt_ceilings;
    rw_damage_response response;

    bool is_enabled, extends, refreshes_all, ages_while_suspended;
    bool is_channeled, holds_channel, disables_abilities, ends_when_exhausted;

    /* Worked out from the above. */
    bool modifies_unit;   /* It changes more than damage. */
    bool is_endless;      /* Whatever is added to its duration. */
    rw_amounts modifiers; /* What it books, by stat. */
} rw_behavior;

#endif
