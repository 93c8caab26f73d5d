/* The working state of a sweep, which its result lives inside. */
#ifndef RW_TOOLS_BALANCE_SWEEP_JOB_H
#define RW_TOOLS_BALANCE_SWEEP_JOB_H

#include "base/tally.h"
#include "rulewright/sweep.h"
#include "tools/balance/axis.h"

typedef struct rw_sample {
    int64_t values[RW_AXIS_LIMIT];
    bool is_searched;

    /* Once it is played. */
    rw_score score;
    uint64_t rules_key, endings;
} rw_sample;

typedef struct rw_sweep_job {
    rw_arena arena;
    rw_sweep_result result;
    const rw_sweep_def *def;
    rw_diagnostics *diagnostics;
    rw_axis axes[RW_AXIS_LIMIT];
    RW_VECTOR(rw_sample) samples;
    uint32_t first_warning_count; /* From loading the first point. */
    rw_tally skipped;
} rw_sweep_job;

/* Plays the samples from `first` on. Playing the very first also fills in the result's sides and
 * layers. */
rw_status rw_samples_play(rw_sweep_job *job, uint32_t first);

#endif
