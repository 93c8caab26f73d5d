/* Stands between a job and the thread that waits for it, so that the job never calls Python. */
#ifndef RULEWRIGHT_PYTHON_WATCH_H
#define RULEWRIGHT_PYTHON_WATCH_H

#include "rulewright/base.h"

typedef struct rw_watch rw_watch;

/* On failure, *out is NULL. */
rw_status rw_watch_create(rw_watch **out);
void rw_watch_destroy(rw_watch *watch);

/* For the job, which the watch must outlive. */
rw_progress rw_watch_progress(rw_watch *watch);

/* Any thread may call the rest. Both counts are 0 until the job first reports. */
uint64_t rw_watch_done(const rw_watch *watch);
uint64_t rw_watch_total(const rw_watch *watch);

/* The job stops when it next reports. */
void rw_watch_cancel(rw_watch *watch);

#endif
