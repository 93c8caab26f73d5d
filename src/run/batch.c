#include "rulewright/batch.h"

#include "base/memory.h"
#include "base/random.h"
#include "platform/threads.h"

#include <stdatomic.h>

enum {
    /* Many small helpings even out the workers' loads; the cap keeps progress smooth. */
    HELPINGS_PER_WORKER = 64,
    LARGEST_HELPING = 256,
};

typedef struct worker {
    rw_game *game;
    rw_batch_result result;
    rw_status status;
} worker;

typedef struct batch {
    const rw_batch_def *def;
    worker *workers;
    uint64_t helping;
    _Atomic uint64_t next_run, runs_done;
    atomic_bool is_stopped;
} batch;

uint64_t rw_batch_run_seed(uint64_t seed, uint64_t run)
{
    return rw_random_derive(seed, run);
}

uint32_t rw_batch_worker_count(const rw_batch_def *def)
{
    uint64_t count = def->threads > 0 ? def->threads : rw_core_count();
    if (count > RW_THREAD_LIMIT)
        count = RW_THREAD_LIMIT;
    if (count > def->runs)
        count = def->runs;
    return count > 0 ? (uint32_t)count : 1;
}

static rw_status play_run(const rw_batch_def *def, uint32_t index, worker *self, uint64_t run)
{
    rw_status status = rw_game_reset(self->game, rw_batch_run_seed(def->seed, run));
    if (status == RW_OK)
        status = rw_game_play_out(self->game);
    if (status != RW_OK)
        return status;

    rw_outcome outcome = rw_game_outcome(self->game);
    self->result.wins[0] += outcome == RW_OUTCOME_FIRST_WINS;
    self->result.wins[1] += outcome == RW_OUTCOME_SECOND_WINS;
    self->result.draws += outcome == RW_OUTCOME_DRAW;

    /* A sum does not care which worker played which run. */
    self->result.hash += rw_random_derive(rw_game_hash(self->game), run);
    if (def->after_run)
        def->after_run(def->context, index, self->game);
    return RW_OK;
}

static void work(void *context, uint32_t index)
{
    batch *shared = context;
    const rw_batch_def *def = shared->def;

    /* Cloning here gives each thread memory of its own, well away from the others'. */
    worker self = {0};
    self.status = rw_game_clone(def->game, &self.game);
    while (self.status == RW_OK && !atomic_load(&shared->is_stopped)) {
        uint64_t first = atomic_fetch_add(&shared->next_run, shared->helping);
        if (first >= def->runs)
            break;
        uint64_t count = def->runs - first < shared->helping ? def->runs - first : shared->helping;
        for (uint64_t run = first; run < first + count && self.status == RW_OK; run++)
            self.status = play_run(def, index, &self, run);

        uint64_t done = atomic_fetch_add(&shared->runs_done, count) + count;
        if (index == 0 && def->progress.report &&
            !def->progress.report(def->progress.context, done, def->runs))
            self.status = RW_ERROR_CANCELLED;
    }
    if (self.status != RW_OK)
        atomic_store(&shared->is_stopped, true);
    shared->workers[index] = self;
}

rw_status rw_batch_run(const rw_batch_def *def, rw_batch_result *out)
{
    *out = (rw_batch_result){0};
    uint32_t count = rw_batch_worker_count(def);
    uint64_t helping = def->runs / count / HELPINGS_PER_WORKER + 1;
    batch shared = {
        .def = def,
        .workers = rw_allocate(def->allocator, count * sizeof(worker)),
        .helping = helping < LARGEST_HELPING ? helping : LARGEST_HELPING,
    };
    if (!shared.workers)
        return RW_ERROR_MEMORY;
    rw_run_workers(count, work, &shared);

    rw_status status = RW_OK;
    for (const worker *each = shared.workers; each < shared.workers + count; each++) {
        if (each->status != RW_OK)
            status = each->status;
        out->wins[0] += each->result.wins[0];
        out->wins[1] += each->result.wins[1];
        out->draws += each->result.draws;
        out->hash += each->result.hash;
        if (each->game && def->after_all)
            def->after_all(def->context, each->game);
        rw_game_destroy(each->game);
    }
    rw_free(def->allocator, shared.workers);
    return status;
}
