/* What differs between two sets of rules, and which units that reaches. */
#ifndef RULEWRIGHT_DIFF_H
#define RULEWRIGHT_DIFF_H

#include "rulewright/show.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rw_diff_def {
    const rw_catalog *before, *after;
    rw_allocator allocator;
} rw_diff_def;

typedef struct rw_changed_value {
    const char *path;
    const rw_shown_value *before, *after; /* NULL where there is none. */
} rw_changed_value;

typedef enum rw_change {
    RW_CHANGE_EDITED,
    RW_CHANGE_ADDED,
    RW_CHANGE_REMOVED,
} rw_change;

typedef struct rw_changed_entry {
    rw_entry_name name;
    rw_change change;
    const rw_changed_value *values; /* Only if it was edited. */
    size_t value_count;
    const char *const *units; /* That it reaches, in alphabetical order. */
    size_t unit_count;
} rw_changed_entry;

typedef struct rw_diff_result {
    const rw_changed_entry *entries;
    size_t entry_count;
    const char *const *units; /* That any change reaches. */
    size_t unit_count;
    const rw_skip *skipped; /* Rules that either side could not load. */
    size_t skip_count;
} rw_diff_result;

/* Compares in the source's own names if both sides have the same, and otherwise in those of our
 * YAML. A class of scripts that differs is an entry of the kind "script"; its files are read again.
 * Both catalogs must outlive the result. On failure, *out is NULL. */
rw_status rw_diff(const rw_diff_def *def, rw_diff_result **out);
void rw_diff_result_destroy(rw_diff_result *result);

#ifdef __cplusplus
}
#endif

#endif
