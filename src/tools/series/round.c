#include "tools/series/round.h"

#include "base/order.h"
#include "base/random.h"
#include "platform/clock.h"
#include "platform/threads.h"
#include "run/share.h"

#include <stdatomic.h>

typedef struct worker {
    rw_arena arena, scratch;
    rw_buffer played;
    rw_status status;
    uint32_t last_part;
    char padding[RW_CACHE_LINE_BYTES];
} worker;

typedef struct crew {
    const rw_round *round;
    worker *workers;
    double deadline;
    _Atomic uint64_t taken_count, played_count;
    atomic_bool has_failed;
} crew;

rw_part rw_series_part(const rw_series_plan *plan, uint32_t number)
{
    uint64_t first_run = number % plan->parts_per_item * plan->runs_per_part;
    uint64_t left = plan->def->runs - first_run;
    return (rw_part){number / plan->parts_per_item, first_run, RW_MIN(left, plan->runs_per_part)};
}

uint64_t rw_series_part_key(const rw_series_plan *plan, uint32_t number)
{
    rw_part part = rw_series_part(plan, number);
    uint64_t key = rw_random_derive(plan->keys[part.item], part.first_run);
    return rw_random_derive(rw_random_derive(key, part.run_count), plan->def->figure_count);
}

static rw_status play_part(const rw_series_plan *plan, worker *self, rw_diagnostics *diagnostics)
{
    const rw_series_def *def = plan->def;
    rw_arena_clear(&self->scratch);
    rw_sums sums = {RW_NEW_ARRAY(&self->scratch, uint64_t, def->figure_count), def->figure_count,
                    .arena = &self->scratch};
    if (!sums.figures)
        return RW_ERROR_MEMORY;
    rw_status status =
        def->play(def->context, rw_series_part(plan, self->last_part), diagnostics, &sums);
    if (status != RW_OK)
        return status;
    rw_buffer_add_integer(&self->played, &self->arena, self->last_part, ' ');
    rw_sums_write(&sums, rw_series_part_key(plan, self->last_part), &self->played, &self->arena);
    return self->scratch.failed || self->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}

static uint32_t rank_count(const rw_round *round)
{
    return RW_MAX(round->plan->def->sharing.cluster.size, 1U);
}

/* The other ranks are taken to go as fast as this one. */
static bool report_progress(const rw_round *round, uint64_t played_count)
{
    const rw_progress *progress = &round->plan->def->sharing.progress;
    uint64_t total = round->first_pending_count;
    uint64_t done = total - round->pending_count + played_count * rank_count(round);
    return !progress->report || progress->report(progress->context, RW_MIN(done, total), total);
}

static void work(void *context, uint32_t index)
{
    crew *shared = context;
    const rw_round *round = shared->round;
    worker *self = &shared->workers[index];
    uint32_t rank = round->plan->def->sharing.cluster.rank;
    rw_diagnostics *unread;
    self->status = rw_diagnostics_create(self->arena.allocator, &unread);
    while (self->status == RW_OK && !atomic_load(&shared->has_failed)) {
        uint64_t place = atomic_fetch_add(&shared->taken_count, 1) * rank_count(round) + rank;
        if (place >= round->pending_count)
            break;
        self->last_part = round->pending[place];
        self->status = play_part(round->plan, self, unread);
        uint64_t played_count = atomic_fetch_add(&shared->played_count, 1) + 1;
        if (self->status == RW_OK && index == 0 && !report_progress(round, played_count))
            self->status = RW_ERROR_CANCELLED;
        if (rw_wall_seconds() > shared->deadline)
            break;
    }
    if (self->status != RW_OK)
        atomic_store(&shared->has_failed, true);
    rw_diagnostics_destroy(unread);
}

/* Parts are taken in order, so the first that fails is the same on any number of threads. */
static rw_status explain_failure(const crew *shared, uint32_t count, rw_diagnostics *diagnostics)
{
    worker *first = NULL;
    for (worker *each = shared->workers; each < shared->workers + count; each++) {
        if (each->status != RW_OK && (!first || each->last_part < first->last_part))
            first = each;
    }
    if (first && first->status != RW_ERROR_CANCELLED && first->status != RW_ERROR_MEMORY)
        play_part(shared->round->plan, first, diagnostics);
    return first ? first->status : RW_OK;
}

rw_status rw_round_play(const rw_round *round, rw_arena *arena, rw_diagnostics *diagnostics,
                        rw_buffer *played)
{
    uint32_t count = rw_share_worker_count(round->plan->def->sharing.threads, round->pending_count);
    crew shared = {round, RW_NEW_ARRAY(arena, worker, count), rw_wall_seconds() + round->seconds};
    if (!shared.workers)
        return RW_ERROR_MEMORY;
    for (worker *each = shared.workers; each < shared.workers + count; each++)
        each->arena.allocator = each->scratch.allocator = arena->allocator;

    rw_run_workers(count, work, &shared);
    rw_status status = explain_failure(&shared, count, diagnostics);
    for (worker *each = shared.workers; each < shared.workers + count; each++) {
        rw_buffer_add_slice(played, arena, rw_buffer_text(&each->played), each->played.count);
        rw_arena_release(&each->arena);
        rw_arena_release(&each->scratch);
    }
    return arena->failed ? RW_ERROR_MEMORY : status;
}
