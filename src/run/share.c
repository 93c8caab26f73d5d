#include "run/share.h"

#include "platform/threads.h"

#include <stdatomic.h>

enum {
    /* Many small helpings even out the workers' loads; the cap keeps progress smooth. */
    HELPINGS_PER_WORKER = 64,
    LARGEST_HELPING = 256,
};

typedef struct supply {
    const rw_share_def *def;
    uint64_t helping;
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

static void work(void *context, uint32_t worker)
{
    supply *shared = context;
    const rw_share_def *def = shared->def;
    const rw_progress *progress = &def->progress;
    while (atomic_load(&shared->status) == RW_OK) {
        uint64_t first = atomic_fetch_add(&shared->next_job, shared->helping);
        if (first >= def->job_count)
            return;
        uint64_t left = def->job_count - first;
        uint64_t count = left < shared->helping ? left : shared->helping;
        rw_status status = RW_OK;
        for (uint64_t job = first; job < first + count && status == RW_OK; job++)
            status = def->do_job(def->context, worker, job);

        uint64_t done = atomic_fetch_add(&shared->jobs_done, count) + count;
        bool reports = worker == 0 && progress->report && status == RW_OK;
        if (reports && !progress->report(progress->context, done, def->job_count))
            status = RW_ERROR_CANCELLED;
        if (status != RW_OK)
            atomic_store(&shared->status, (int)status);
    }
}

rw_status rw_share_jobs(const rw_share_def *def)
{
    uint64_t helping = def->job_count / def->worker_count / HELPINGS_PER_WORKER + 1;
    supply shared = {.def = def, .helping = helping < LARGEST_HELPING ? helping : LARGEST_HELPING};
    rw_run_workers(def->worker_count, work, &shared);
    return (rw_status)atomic_load(&shared.status);
}
