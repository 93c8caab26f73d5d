#include "rulewright/batch.h"

#include "base/memory.h"
#include "base/random.h"
#include "run/share.h"

typedef struct worker {
    rw_game *game;
    rw_batch_result result;
    char padding[RW_CACHE_LINE_BYTES];
} worker;

typedef struct batch {
    const rw_batch_def *def;
    worker *workers;
} batch;

uint64_t rw_batch_run_seed(uint64_t seed, uint64_t run)
{
    return rw_random_derive(seed, run);
}

uint32_t rw_batch_worker_count(const rw_batch_def *def)
{
    return rw_share_worker_count(def->threads, def->runs);
}

static rw_status play_run(void *context, uint32_t index, uint64_t run)
{
    const batch *shared = context;
    const rw_batch_def *def = shared->def;
    worker *self = &shared->workers[index];

    /* Cloning here gives each thread memory of its own, well away from the others'. */
    rw_status status = self->game ? RW_OK : rw_game_clone(def->game, &self->game);
    if (status == RW_OK)
        status = rw_game_reset(self->game, rw_batch_run_seed(def->seed, run));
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

rw_status rw_batch_run(const rw_batch_def *def, rw_batch_result *out)
{
    *out = (rw_batch_result){0};
    uint32_t count = rw_batch_worker_count(def);
    batch shared = {def, rw_allocate(def->allocator, count * sizeof(worker))};
    if (!shared.workers)
        return RW_ERROR_MEMORY;

    rw_status status =
        rw_share_jobs(&(rw_share_def){def->runs, count, play_run, &shared, def->progress});
    for (const worker *each = shared.workers; each < shared.workers + count; each++) {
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
