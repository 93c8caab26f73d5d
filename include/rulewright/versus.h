/* What each attacker does to each target that stands still and does not hit back. */
#ifndef RULEWRIGHT_VERSUS_H
#define RULEWRIGHT_VERSUS_H

#include "rulewright/catalog.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    RW_VERSUS_ROW_LIMIT = 1000000,
};

typedef struct rw_versus_def {
    /* Ids with commas between. NULL stands for every unit that is meant for play. */
    const char *attackers, *targets;
    uint64_t seed;
    uint32_t threads; /* 0: every core. */
    rw_progress progress;
    rw_allocator allocator;
} rw_versus_def;

typedef struct rw_versus_row {
    const char *attacker, *target;
    const char *weapon; /* NULL if it cannot attack the target, and then the rest is 0. */
    double first_attack_damage;
    uint32_t attacks_to_kill; /* 0 if the target never dies. */
    double seconds_to_kill;   /* Game seconds from the start of the first attack. */
    const rw_skip *skipped;
    size_t skip_count;
} rw_versus_row;

typedef struct rw_versus_result {
    const rw_versus_row *rows;
    size_t row_count;
    const char *const *layers;
    size_t layer_count;
    const rw_skip *skipped; /* Over all rows. If there are any, the result is incomplete. */
    size_t skip_count;
} rw_versus_result;

/* The result owns all that it points to. On failure, *out is NULL. */
rw_status rw_versus(const rw_catalog *catalog, const rw_versus_def *def,
                    rw_diagnostics *diagnostics, rw_versus_result **out);
void rw_versus_result_destroy(rw_versus_result *result);

#ifdef __cplusplus
}
#endif

#endif
