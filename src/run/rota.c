#include "run/rota.h"

#include "base/memory.h"
#include "base/order.h"
#include "platform/clock.h"
#include "platform/crew.h"

#include <math.h>
#include <stdatomic.h>

enum {
    /* Helpings shrink towards the end of a share, so that the workers finish together. */
    HELPINGS_PER_REMAINDER = 4,
    LARGEST_HELPING = 16,
};

#define SECONDS_BETWEEN_REPORTS 0.25

typedef struct share {
    char padding[RW_CACHE_LINE_BYTES];
    _Atomic uint32_t next;
    uint32_t first, end;
} share;

struct rw_rota {
    rw_allocator allocator;
    rw_crew *crew;
    uint32_t job_count, worker_count;

    rw_rota_job *do_job;
    void *context;
    rw_progress progress;
    atomic_int status;
    share shares[];
};

rw_rota *rw_rota_create(uint32_t job_count, uint32_t worker_count, rw_allocator allocator)
{
    rw_rota *rota = rw_allocate(allocator, sizeof *rota + worker_count * sizeof *rota->shares);
    rw_crew *crew = rota ? rw_crew_create(worker_count, allocator) : NULL;
    if (!crew) {
        rw_free(allocator, rota);
        return NULL;
    }
    *rota = (rw_rota){allocator, crew, job_count, worker_count};
    for (uint64_t i = 0; i < worker_count; i++) {
        rota->shares[i].first = (uint32_t)(job_count * i / worker_count);
        rota->shares[i].end = (uint32_t)(job_count * (i + 1) / worker_count);
    }
    return rota;
}

void rw_rota_destroy(rw_rota *rota)
{
    if (!rota)
        return;
    rw_crew_destroy(rota->crew);
    rw_free(rota->allocator, rota);
}

static void report_if_due(rw_rota *rota, double *last_report)
{
    double now = rw_wall_seconds();
    if (fabs(now - *last_report) < SECONDS_BETWEEN_REPORTS)
        return;
    *last_report = now;
    uint32_t taken = 0;
    for (const share *each = rota->shares; each < rota->shares + rota->worker_count; each++)
        taken += RW_MIN((uint32_t)each->next, each->end) - each->first;
    if (!rota->progress.report(rota->progress.context, taken, rota->job_count))
        rota->status = RW_ERROR_CANCELLED;
}

/* False if the share is used up, or the round has failed. */
static bool do_helping(rw_rota *rota, uint32_t worker, share *supply)
{
    uint32_t left = supply->end - RW_MIN((uint32_t)supply->next, supply->end);
    if (left == 0)
        return false;
    uint32_t size = RW_MIN(left / HELPINGS_PER_REMAINDER + 1, LARGEST_HELPING);
    uint32_t job = atomic_fetch_add(&supply->next, size);
    for (uint32_t end = RW_MIN(job + size, supply->end); job < end && rota->status == RW_OK;
         job++) {
        rw_status status = rota->do_job(rota->context, worker, job);
        if (status != RW_OK)
            rota->status = (int)status;
    }
    return rota->status == RW_OK;
}

static void work(void *context, uint32_t worker)
{
    rw_rota *rota = context;
    bool reports = worker == 0 && rota->progress.report;
    double last_report = reports ? rw_wall_seconds() : 0;
    for (uint32_t i = 0; i < rota->worker_count; i++) {
        share *supply = &rota->shares[(worker + i) % rota->worker_count];
        while (do_helping(rota, worker, supply)) {
            if (reports)
                report_if_due(rota, &last_report);
        }
    }
}

rw_status rw_rota_run(rw_rota *rota, rw_rota_job *do_job, void *context, rw_progress progress)
{
    rota->do_job = do_job;
    rota->context = context;
    rota->progress = progress;
    rota->status = RW_OK;
    for (share *each = rota->shares; each < rota->shares + rota->worker_count; each++)
        each->next = each->first;
    rw_crew_run(rota->crew, work, rota);
    return (rw_status)rota->status;
}
