#include "rulewright/batch.h"

#include "base/memory.h"
#include "base/random.h"
#include "game/game.h"
#include "run/match.h"
#include "run/share.h"

typedef struct worker {
    rw_game *game;
    rw_match match;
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

static rw_status equip(worker *self, const rw_batch_def *def)
{
    rw_status status = rw_game_clone(def->game, &self->game);
    return status == RW_OK && def->bots ? rw_match_prepare(&self->match, def) : status;
}

static void dismiss(worker *self)
{
    rw_match_release(&self->match);
    rw_game_destroy(self->game);
}

static rw_status play_run(void *context, uint32_t index, uint64_t run)
{
    const batch *shared = context;
    const rw_batch_def *def = shared->def;
    worker *self = &shared->workers[index];

    /* Cloning here gives each thread memory of its own, well away from the others'. */
    rw_status status = self->game ? RW_OK : equip(self, def);
    uint64_t seed = rw_batch_run_seed(def->seed, run);
    if (status == RW_OK)
        status = rw_game_reset(self->game, seed);
    if (status == RW_OK && def->bots)
        status = rw_match_play(&self->match, self->game, seed, NULL, &self->result.steps);
    else if (status == RW_OK)
        status = rw_game_play_out(self->game);
    if (status != RW_OK)
        return status;

    rw_outcome outcome = rw_game_outcome(self->game);
    self->result.wins[0] += outcome == RW_OUTCOME_FIRST_WINS;
    self->result.wins[1] += outcome == RW_OUTCOME_SECOND_WINS;
    self->result.draws += outcome == RW_OUTCOME_DRAW;
    self->result.unfinished += outcome == RW_OUTCOME_UNDECIDED;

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
    for (worker *each = shared.workers; each < shared.workers + count; each++) {
        out->wins[0] += each->result.wins[0];
        out->wins[1] += each->result.wins[1];
        out->draws += each->result.draws;
        out->hash += each->result.hash;
        out->steps += each->result.steps;
        out->unfinished += each->result.unfinished;
        if (each->game && def->after_all)
            def->after_all(def->context, each->game);
        dismiss(each);
    }
    rw_free(def->allocator, shared.workers);
    return status;
}

rw_status rw_batch_record(const rw_batch_def *def, uint64_t run, rw_recorder **out)
{
    static const rw_bot_def own_policy[2] = {{RW_BOT_POLICY}, {RW_BOT_POLICY}};
    rw_batch_def recorded = *def;
    if (!def->bots && def->game->type->suggest)
        recorded.bots = own_policy;

    *out = NULL;
    worker self = {0};
    uint64_t seed = rw_batch_run_seed(def->seed, run);
    rw_status status = equip(&self, &recorded);
    if (status == RW_OK)
        status = rw_recorder_create(self.game, &seed, def->allocator, out);
    if (status == RW_OK && recorded.bots)
        status = rw_match_play(&self.match, self.game, seed, *out, &self.result.steps);
    else if (status == RW_OK)
        status = rw_recorder_advance(*out, self.game, UINT32_MAX);
    dismiss(&self);
    if (status != RW_OK) {
        rw_recorder_destroy(*out);
        *out = NULL;
    }
    return status;
}
