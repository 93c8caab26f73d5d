/* A unit's log of the effects that it has cast.
 *
 * An effect is logged if it names a `history` category and its caster's type has a limit for that.
 */
#ifndef RULEWRIGHT_HISTORY_H
#define RULEWRIGHT_HISTORY_H

#include "rulewright/world.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum rw_history_category {
    RW_HISTORY_NONE,
    RW_HISTORY_DAMAGE,
    RW_HISTORY_DEATH,
    RW_HISTORY_HEALING,
    RW_HISTORY_MODIFIER,
    RW_HISTORY_CATEGORY_COUNT,
} rw_history_category;

typedef enum rw_history_role {
    RW_HISTORY_CASTER,
    RW_HISTORY_SOURCE,
    RW_HISTORY_TARGET,
    RW_HISTORY_ORIGIN,
    RW_HISTORY_OUTER,
    RW_HISTORY_ROLE_COUNT,
} rw_history_role;

/* Counts of units are in fixed point too. */
typedef enum rw_history_amount {
    RW_AMOUNT_DAMAGED,  /* Life and shields that hits took. */
    RW_AMOUNT_ABSORBED, /* Damage that responses prevented. */
    RW_AMOUNT_DODGED,   /* Hits that responses cancelled whole. */
    RW_AMOUNT_SPLASHED, /* Units that splash hit. */
    RW_AMOUNT_FOUND,    /* Units that searches found. */
    RW_AMOUNT_KILLED,
    RW_AMOUNT_HEALED,
    RW_AMOUNT_LIFE_CHANGED, /* Outside the damage steps. */
    RW_AMOUNT_SHIELDS_CHANGED,
    RW_AMOUNT_ENERGY_CHANGED,
    RW_AMOUNT_LIFE_LEECHED,
    RW_AMOUNT_SHIELDS_LEECHED,
    RW_AMOUNT_ENERGY_LEECHED,
    RW_AMOUNT_COUNT,
} rw_history_amount;

typedef struct rw_history_entry {
    rw_history_category category;
    uint32_t tick;

    /* These live as long as the rules. A tree comes from a weapon, an ability or neither, and the
     * name of what it does not come from is NULL. */
    const char *effect, *root_effect, *weapon, *ability;

    rw_entity units[RW_HISTORY_ROLE_COUNT]; /* They may have died since. */
    rw_fixed amounts[RW_AMOUNT_COUNT];      /* What the effect itself did. */
    rw_fixed totals[RW_AMOUNT_COUNT];       /* With the effects that it ran at once. */
} rw_history_entry;

/* 0 for a unit that is dead. */
uint32_t rw_world_history_count(const rw_world *world, rw_entity unit);

/* Entry 1 is the newest. False if there is no such entry. */
bool rw_world_history(const rw_world *world, rw_entity unit, uint32_t index, rw_history_entry *out);

#ifdef __cplusplus
}
#endif

#endif
