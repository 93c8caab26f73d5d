/* Running one function on several threads. */
#ifndef RW_PLATFORM_THREADS_H
#define RW_PLATFORM_THREADS_H

#include "rulewright/base.h"

enum {
    RW_THREAD_LIMIT = 256,
};

/* The cores that this process may use; at least 1. */
uint32_t rw_core_count(void);

/* Calls `work` with each `worker` from 0 to `count` - 1 at the same time, and waits. Worker 0 runs
 * on the calling thread. A thread that the system refuses is left out, so workers must draw their
 * jobs from a common supply. */
void rw_run_workers(uint32_t count, void (*work)(void *context, uint32_t worker), void *context);

#endif
