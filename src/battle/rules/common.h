/* Pieces that the compiled forms of several kinds of entry share.
 *
 * Compiled rules count time in ticks, with 12 fraction bits, and rates per tick. Entries refer to
 * each other by number, and number 0 of every kind stands for "none".
 *
 * If the sides have different upgrades, every entry is there twice, and the second side's copies
 * follow the first's. Links that only name an entry hold its identity, which both copies share. */
#ifndef RW_BATTLE_RULES_COMMON_H
#define RW_BATTLE_RULES_COMMON_H

#include "base/diagnostics.h"
#include "base/geometry.h"
#include "battle/rules/traits.h"

#define RW_LIST(type)   \
    struct {            \
        type *items;    \
        uint32_t count; \
    }

typedef RW_LIST(uint32_t) rw_ids;

static inline bool rw_ids_hold(rw_ids ids, uint32_t id)
{
    RW_EACH (const uint32_t, listed, ids) {
        if (*listed == id)
            return true;
    }
    return false;
}

/* An element of a map from words to numbers. */
typedef struct rw_amount {
    uint32_t word;
    rw_fixed value;
} rw_amount;

typedef RW_LIST(rw_amount) rw_amounts;

static inline rw_fixed rw_amounts_get(rw_amounts amounts, uint32_t word, rw_fixed fallback)
{
    RW_EACH (const rw_amount, amount, amounts) {
        if (amount->word == word)
            return amount->value;
    }
    return fallback;
}

/* The start of every compiled entry. */
typedef struct rw_header {
    const char *name;
    const char *description;
    rw_span origin;
    uint32_t tag;      /* Its type within its kind. */
    uint32_t identity; /* The number of the first side's copy. */
    uint64_t likeness; /* Equal for entries whose numbers, and whose linked entries, are alike. */
    rw_ids gaps;       /* What it says that the engine does not do. */
} rw_header;

typedef enum rw_role {
    RW_ROLE_CASTER,
    RW_ROLE_SOURCE,
    RW_ROLE_TARGET,
    RW_ROLE_ORIGIN,
    RW_ROLE_COUNT,

    /* A role's number may carry these. */
    RW_ROLE_MASK = 3,
    RW_ROLE_OUTER = 4, /* The unit that carries it, or else itself. */
    RW_ROLE_POINT = 8, /* Its place and not the unit. */
    RW_ROLE_NONE = 16,
    RW_ROLE_NEUTRAL = 32, /* As a player: nobody. */
} rw_role;

/* A unit, point or player in an effect tree. */
typedef struct rw_which {
    int32_t role;
    uint32_t ancestor; /* The effect at which to look the role up, or 0 for the current one. */
} rw_which;

typedef enum rw_comparison {
    RW_COMPARE_EXACTLY,
    RW_COMPARE_NOT,
    RW_COMPARE_BELOW,
    RW_COMPARE_ABOVE,
    RW_COMPARE_AT_MOST,
    RW_COMPARE_AT_LEAST,
} rw_comparison;

static inline bool rw_compare(int64_t measured, int32_t comparison, int64_t value)
{
    switch (comparison) {
    case RW_COMPARE_NOT:
        return measured != value;
    case RW_COMPARE_BELOW:
        return measured < value;
    case RW_COMPARE_ABOVE:
        return measured > value;
    case RW_COMPARE_AT_MOST:
        return measured <= value;
    case RW_COMPARE_AT_LEAST:
        return measured >= value;
    default:
        return measured == value;
    }
}

/* Whose time scale a wait goes by. */
typedef enum rw_clock {
    RW_CLOCK_GLOBAL,
    RW_CLOCK_CASTER,
    RW_CLOCK_TARGET,
} rw_clock;

typedef enum rw_activity {
    RW_ACTIVITY_ATTACK,
    RW_ACTIVITY_MOVE,
    RW_ACTIVITY_STOP,
    RW_ACTIVITY_HOLD,
    RW_ACTIVITY_ABILITY,
    RW_ACTIVITY_ANY,
} rw_activity;

enum {
    RW_SCRIPT_VALUE_LIMIT = 16,
};

/* A function of the embedding game, or of a script. */
typedef struct rw_call {
    uint32_t name;
    RW_LIST(rw_fixed) values;
    rw_ids effects;

    /* Worked out from the above. */
    const struct rw_script_class *script_class;
    const struct rw_script_function *script; /* NULL if no script has it. */
    bool has_result;
    uint32_t gap; /* Tallied if nobody has it, or its script is halted. */
} rw_call;

typedef enum rw_marker_aspect {
    RW_MARKER_USE,
    RW_MARKER_NAME,
    RW_MARKER_CASTER,
    RW_MARKER_PLAYER,
} rw_marker_aspect;

/* Decides which marks on a unit count as this tree's. With no aspects there is no marker. */
typedef struct rw_marker {
    uint64_t same, different;
    uint32_t name;
} rw_marker;

static inline bool rw_marker_exists(const rw_marker *marker)
{
    return (marker->same | marker->different) != 0;
}

#endif
