/* The words that the engine itself gives a meaning to. */
#ifndef RW_BATTLE_RULES_TRAITS_H
#define RW_BATTLE_RULES_TRAITS_H

#include "rulewright/base.h"

/* Bit numbers in a unit's traits. Authors' own words take the bits above these. */
typedef enum rw_trait {
    /* These depend on who asks, and are never stored. */
    RW_TRAIT_SELF,
    RW_TRAIT_ALLY,
    RW_TRAIT_ENEMY,
    RW_TRAIT_VISIBLE,
    RW_TRAIT_HAS_SHIELDS,
    RW_TRAIT_HAS_ENERGY,
    RW_TRAIT_HURT,
    RW_TRAIT_MOVING,

    RW_TRAIT_GROUND,
    RW_TRAIT_AIR,
    RW_TRAIT_ARMED,
    RW_TRAIT_CAN_HAVE_SHIELDS,
    RW_TRAIT_CAN_HAVE_ENERGY,
    RW_TRAIT_DETECTOR,
    RW_TRAIT_MISSILE,
    RW_TRAIT_DEAD,
    RW_TRAIT_HIDDEN,
    RW_TRAIT_STASIS,
    RW_TRAIT_INVULNERABLE,
    RW_TRAIT_UNTARGETABLE,
    RW_TRAIT_BENIGN,
    RW_TRAIT_THREATENING,
    RW_TRAIT_CLOAKED,
    RW_TRAIT_BURIED,
    RW_TRAIT_REVEALED,
    RW_TRAIT_UNDETECTABLE,
    RW_TRAIT_STUNNED,
    RW_TRAIT_DISARMED,
    RW_TRAIT_PASSIVE,
    RW_TRAIT_ROOTED,
    RW_TRAIT_INTANGIBLE,
    RW_TRAIT_SILENCED,
    RW_TRAIT_NEUTRAL,
    RW_TRAIT_BUILTIN_COUNT,
} rw_trait;

typedef uint64_t rw_traits;

#define RW_BIT(number) ((uint64_t)1 << (number))
#define RW_IS(trait) RW_BIT(RW_TRAIT_##trait)

#define RW_RELATIVE_TRAITS (RW_BIT(RW_TRAIT_GROUND) - 1)

/* These describe a unit's situation, so rules cannot hand them out. */
#define RW_UNGRANTABLE (RW_RELATIVE_TRAITS | RW_IS(DEAD))

/* A filter leaves these out unless it requires or allows them. */
#define RW_USUALLY_EXCLUDED \
    (RW_IS(MISSILE) | RW_IS(DEAD) | RW_IS(HIDDEN) | RW_IS(STASIS) | RW_IS(INVULNERABLE))

typedef struct rw_filter {
    rw_traits required, excluded;
} rw_filter;

/* What a unit may pick as a target without being told to. */
#define RW_FAIR_GAME                            \
    ((rw_filter){RW_IS(ENEMY) | RW_IS(VISIBLE), \
                 RW_USUALLY_EXCLUDED | RW_IS(UNTARGETABLE) | RW_IS(BENIGN)})

static inline bool rw_filter_passes(rw_filter filter, rw_traits traits)
{
    return ((~traits & filter.required) | (traits & filter.excluded)) == 0;
}

static inline rw_filter rw_filter_both(rw_filter first, rw_filter second)
{
    return (rw_filter){first.required | second.required, first.excluded | second.excluded};
}

/* Authors' own vitals follow these. */
typedef enum rw_vital_index {
    RW_VITAL_LIFE,
    RW_VITAL_SHIELDS,
    RW_VITAL_ENERGY,
    RW_VITAL_BUILTIN_COUNT,
    RW_VITAL_LIMIT = 16,
} rw_vital_index;

#endif
