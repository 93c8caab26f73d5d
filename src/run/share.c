#include "run/share.h"

#include "platform/clock.h"
#include "platform/threads.h"

#include <stdatomic.h>

/* A helping grows until it takes about this long, so that progress is smooth and a cancellation
 * prompt, whatever the size of a job. */
#define HELPING_SECONDS 0.01

enum {
    HELPINGS_PER_WORKER = 64, /* At least, to even out the workers' loads. */
};

typedef struct supply {
    const rw_share_def *def;
    uint64_t largest_helping;
    _Atomic uint64_t next_job, jobs_done;
    atomic_int status;
} supply;

uint32_t rw_share_worker_count(uint32_t threads, uint64_t job_count)
{
    uint64_t count = threads > 0 ? threads : rw_core_count();
    if (count > RW_THREAD_LIMIT)
        count = RW_THREAD_LIMIT;
    if (count > job_count)
        count = job_count;
    return count > 0 ? (uint32_t)count : 1;
}

static bool goes_on(supply *shared)
{
    return atomic_load(&shared->status) == RW_OK;
}

static void stop_unless_ok(supply *shared, rw_status status)
{
    if (status != RW_OK)
        atomic_store(&shared->status, (int)status);
}

/* Does the next `size` jobs, and returns how many there were. */
static uint64_t do_helping(supply *shared, uint32_t worker, uint64_t size)
{
    const rw_share_def *def = shared->def;
    uint64_t first = atomic_fetch_add(&shared->next_job, size);
    uint64_t job = first;
    for (; job < first + size && job < def->job_count && goes_on(shared); job++)
        stop_unless_ok(shared, def->do_job(def->context, worker, job));
    return job - first;
}

static void work(void *context, uint32_t worker)
{
    supply *shared = context;
    const rw_progress *progress = &shared->def->progress;
    uint64_t size = 1;
    double started = rw_thread_seconds();
    for (uint64_t count; (count = do_helping(shared, worker, size)) > 0;) {
        uint64_t done = atomic_fetch_add(&shared->jobs_done, count) + count;
        bool reports = worker == 0 && progress->report && goes_on(shared);
        if (reports && !progress->report(progress->context, done, shared->def->job_count))
            stop_unless_ok(shared, RW_ERROR_CANCELLED);

        double now = rw_thread_seconds();
        size = now - started < HELPING_SECONDS ? 2 * size : (size + 1) / 2;
        size = size < shared->largest_helping ? size : shared->largest_helping;
        started = now;
    }
}

rw_status rw_share_jobs(const rw_share_def *def)
{
    supply shared = {def, def->job_count / def->worker_count / HELPINGS_PER_WORKER + 1};
    rw_run_workers(def->worker_count, work, &shared);
    return (rw_status)atomic_load(&shared.status);
}
