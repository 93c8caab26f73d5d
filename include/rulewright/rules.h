/* Battle rules, compiled for play. */
#ifndef RULEWRIGHT_RULES_H
#define RULEWRIGHT_RULES_H

#include "rulewright/catalog.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Constant, so any number of worlds and threads may share it. */
typedef struct rw_rules rw_rules;

enum {
    RW_SIDE_COUNT = 2,
};

typedef struct rw_research {
    const char *const *upgrades;
    size_t upgrade_count;
} rw_research;

typedef struct rw_rules_def {
    /* Only these units, and whatever they can bring into play, are compiled. */
    const char *const *units;
    size_t unit_count;
    const char *const *handicaps; /* Those that armies will name. */
    size_t handicap_count;
    const char *scenario;       /* An id, not a path; with all that it names. Or NULL. */
    const char *const *effects; /* Those that the host will run itself. */
    size_t effect_count;
    const char *const *behaviors; /* Those that it will apply itself. */
    size_t behavior_count;
    bool compiles_everything; /* Every unit, effect, behaviour and validator. */

    rw_research research[RW_SIDE_COUNT]; /* Besides any that the scenario gives. */
    bool without_abilities;              /* Units keep only weapons, magazines and behaviours. */
    rw_allocator allocator;
} rw_rules_def;

/* The rules do not need the catalog afterwards. On failure, *out is NULL. */
rw_status rw_rules_compile(const rw_catalog *catalog, const rw_rules_def *def,
                           rw_diagnostics *diagnostics, rw_rules **out);
void rw_rules_destroy(rw_rules *rules);

/* The number of an entry, or 0 if it was not compiled. */
uint32_t rw_rules_unit_type(const rw_rules *rules, const char *name);
uint32_t rw_rules_ability(const rw_rules *rules, const char *name);
uint32_t rw_rules_effect(const rw_rules *rules, const char *name);
uint32_t rw_rules_behavior(const rw_rules *rules, const char *name);
uint32_t rw_rules_validator(const rw_rules *rules, const char *name);
uint32_t rw_rules_handicap(const rw_rules *rules, const char *name);

/* Life, shields and energy are 0, 1 and 2. UINT32_MAX if no unit has such a vital. */
uint32_t rw_rules_vital(const rw_rules *rules, const char *name);

/* These live as long as the rules. NULL for a number that is out of range. */
const char *rw_rules_unit_name(const rw_rules *rules, uint32_t unit_type);
const char *rw_rules_ability_name(const rw_rules *rules, uint32_t ability);

uint32_t rw_rules_ticks_per_second(const rw_rules *rules);

/* Equal for rules that play alike, whatever their names and the order of their files. */
uint64_t rw_rules_hash(const rw_rules *rules);

#ifdef __cplusplus
}
#endif

#endif
