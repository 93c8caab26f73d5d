/* Battle rules, compiled for play. */
#ifndef RULEWRIGHT_RULES_H
#define RULEWRIGHT_RULES_H

#include "rulewright/catalog.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Constant, so any number of worlds and threads may share it. */
typedef struct rw_rules rw_rules;

typedef struct rw_rules_def {
    /* Only these units, and whatever they can bring into play, are compiled. */
    const char *const *units;
    size_t unit_count;
    const char *const *handicaps; /* Those that armies will name. */
    size_t handicap_count;
    const char *scenario; /* With all that it names; or NULL. */
    rw_allocator allocator;
} rw_rules_def;

/* The rules do not need the catalog afterwards. On failure, *out is NULL. */
rw_status rw_rules_compile(const rw_catalog *catalog, const rw_rules_def *def,
                           rw_diagnostics *diagnostics, rw_rules **out);
void rw_rules_destroy(rw_rules *rules);

/* The number of a unit type, or 0 if it was not compiled. */
uint32_t rw_rules_unit_type(const rw_rules *rules, const char *name);

/* The number of a handicap, or 0 if it was not compiled. */
uint32_t rw_rules_handicap(const rw_rules *rules, const char *name);

/* Lives as long as the rules. NULL for a number that is not a unit type's. */
const char *rw_rules_unit_name(const rw_rules *rules, uint32_t unit_type);

uint32_t rw_rules_ticks_per_second(const rw_rules *rules);

/* Equal for rules that play alike, whatever their names and the order of their files. */
uint64_t rw_rules_hash(const rw_rules *rules);

#ifdef __cplusplus
}
#endif

#endif
