/* Replays and saved states as files: what `--record` writes, and what `replay` checks. */
#ifndef RULEWRIGHT_RECORDING_H
#define RULEWRIGHT_RECORDING_H

#include "rulewright/catalog.h"
#include "rulewright/film.h"
#include "rulewright/replay.h"
#include "rulewright/report.h"
#include "rulewright/smac.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Where a tool is to write a replay. All zero records nothing. */
typedef struct rw_recording_def {
    const char *path;
    const rw_catalog_def *rules; /* Optional: what the rules were loaded from, to be noted. */
} rw_recording_def;

/* Refuses a path as rw_recording_write would, so that no game is played in vain. */
rw_status rw_recording_check(rw_recording_def def, rw_diagnostics *diagnostics);

/* Writes a recorder's replay, whole or not at all, and never over another kind of file. */
rw_status rw_recording_write(rw_recorder *recorder, rw_recording_def def,
                             rw_diagnostics *diagnostics);

/* An episode of the SMAC task that has been played, whole or in part. */
typedef struct rw_smac_episode {
    const rw_catalog *catalog;
    const char *scenario; /* Its id, or the file that the catalog was given as its scenario. */
    rw_smac_def task;
    uint64_t seed;
    const uint32_t *actions; /* For each step, one for each agent. NULL for steps by policy. */
    size_t step_count;
} rw_smac_episode;

/* Plays it again, and writes its replay. RW_ERROR_ARGUMENT if an action is not legal. */
rw_status rw_smac_record(const rw_smac_episode *episode, rw_recording_def def,
                         rw_diagnostics *diagnostics);

#define RW_LAST_TICK UINT32_MAX

typedef struct rw_review_def {
    const char *path; /* A replay or a saved state. */

    /* Files named here replace those that the replay notes, of which only built-in packs are
     * loaded unasked. Overrides lie over the replay's own. */
    rw_catalog_def rules;

    /* Optional: a second replay or saved state, or the layers of other rules. */
    const char *const *against;
    size_t against_count;

    uint32_t rollback_depth; /* Unless 0, rolling back is checked too. */
    const char *save_path;   /* Optional: where to save the first state at or after `save_tick`. */
    uint32_t save_tick;      /* Or RW_LAST_TICK. */
    bool films;
    rw_allocator allocator;
} rw_review_def;

typedef struct rw_review_result {
    rw_saved_facts start;
    const rw_replay_facts *replay; /* NULL for a saved state. */
    bool has_other_rules;          /* Than those that the replay was recorded with. */
    rw_outcome outcome;            /* Of a replay that holds. */

    /* Each is NULL if that check was not made. */
    const rw_verdict *hashes, *comparison, *rollback;
    bool is_compared_with_recorded_rules; /* As it is when other rules make a hash fail. */

    bool is_saved;
    uint32_t saved_tick;
    rw_film *film; /* NULL unless it was asked for. */
} rw_review_result;

/* The result owns all that it points to. On failure, *out is NULL. */
rw_status rw_review(const rw_review_def *def, rw_diagnostics *diagnostics, rw_review_result **out);
void rw_review_result_destroy(rw_review_result *result);

/* Whether no check found anything. */
bool rw_review_is_clean(const rw_review_result *result);

rw_status rw_report_review(const rw_review_result *result, const rw_output *output);

#ifdef __cplusplus
}
#endif

#endif
