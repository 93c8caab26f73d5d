/* Sharing numbered jobs among threads. */
#ifndef RW_RUN_SHARE_H
#define RW_RUN_SHARE_H

#include "rulewright/base.h"

typedef struct rw_share_def {
    uint64_t job_count;
    uint32_t worker_count;
    /* Each worker takes its jobs in rising order. A failure stops them all. */
    rw_status (*do_job)(void *context, uint32_t worker, uint64_t job);
    void *context;
    rw_progress progress;
} rw_share_def;

/* How many workers to use, when `threads` are asked for and 0 means every core. */
uint32_t rw_share_worker_count(uint32_t threads, uint64_t job_count);

rw_status rw_share_jobs(const rw_share_def *def);

#endif
