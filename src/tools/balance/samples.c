/* Playing some points of a sweep: loading each one's rules, and then all their runs as a series. */
#include "run/share.h"
#include "tools/balance/sweep_job.h"
#include "tools/balance/variant.h"

typedef struct stage {
    rw_sweep_job *job;
    rw_sample *samples;
    uint32_t count;
    rw_variant *variants;
    uint32_t *warning_counts; /* UINT32_MAX where loading failed. */
} stage;

static rw_status open_variant(const stage *shared, uint64_t index, rw_diagnostics *diagnostics)
{
    const rw_sweep_job *job = shared->job;
    const char *assignments[RW_AXIS_LIMIT];
    for (size_t axis = 0; axis < job->result.axis_count; axis++)
        assignments[axis] = rw_axis_assignment(
            &job->axes[axis], shared->samples[index].values[axis], &diagnostics->arena);
    rw_variant_close(&shared->variants[index]);
    return rw_variant_open(job->def, assignments, job->result.axis_count, diagnostics,
                           &shared->variants[index]);
}

static rw_status open_quietly(void *context, uint32_t worker, uint64_t index)
{
    (void)worker;
    const stage *shared = context;
    rw_diagnostics *unread;
    if (rw_diagnostics_create(shared->job->arena.allocator, &unread) != RW_OK)
        return RW_ERROR_MEMORY;
    rw_status status = open_variant(shared, index, unread);
    RW_EACH (const rw_diagnostic, message, unread->list)
        shared->warning_counts[index] += message->severity != RW_SEVERITY_NOTE;
    if (status != RW_OK)
        shared->warning_counts[index] = UINT32_MAX;
    bool lacks_memory = status == RW_ERROR_MEMORY || unread->arena.failed;
    rw_diagnostics_destroy(unread);
    return lacks_memory ? RW_ERROR_MEMORY : RW_OK;
}

/* Every point would repeat the first's messages, so only those with more to say are heard. */
static rw_status open_variants(stage *shared)
{
    const rw_sharing *sharing = &shared->job->def->sharing;
    rw_diagnostics *diagnostics = shared->job->diagnostics;
    bool is_first = shared->samples == shared->job->samples.items;
    rw_status status = is_first ? open_variant(shared, 0, diagnostics) : RW_OK;
    if (status == RW_OK)
        status = rw_share_jobs(
            &(rw_share_def){shared->count, rw_share_worker_count(sharing->threads, shared->count),
                            open_quietly, shared, sharing->progress});
    for (uint32_t i = 0; i < shared->count && status == RW_OK; i++) {
        if (shared->warning_counts[i] > shared->warning_counts[0] ||
            shared->warning_counts[i] == UINT32_MAX)
            status = open_variant(shared, i, diagnostics);
    }
    return status;
}

static rw_contest contest_for(const stage *shared, rw_game *game)
{
    const rw_sweep_def *def = shared->job->def;
    return (rw_contest){game, rw_sweep_plays_cards(def) ? def->agents : NULL, def->fight.seed,
                        .match.arena.allocator = def->fight.allocator};
}

static uint64_t key_of(const stage *shared, uint64_t item)
{
    rw_contest contest = contest_for(shared, shared->variants[item].game);
    return rw_contest_key(&contest);
}

static rw_status identify(void *context, uint64_t item, rw_diagnostics *diagnostics, uint64_t *key)
{
    (void)diagnostics;
    *key = key_of(context, item);
    return RW_OK;
}

static rw_status play(void *context, rw_part part, rw_diagnostics *diagnostics, rw_sums *sums)
{
    (void)diagnostics;
    const stage *shared = context;
    rw_contest contest = contest_for(shared, NULL);
    rw_status status = rw_game_clone(shared->variants[part.item].game, &contest.game);
    if (status != RW_OK)
        return status;
    for (uint64_t i = 0; i < part.run_count && status == RW_OK; i++)
        status = rw_contest_play(&contest, part.first_run + i, sums->figures, &(rw_run_end){0});
    rw_contest_finish(&contest, sums);
    rw_game_destroy(contest.game);
    return status;
}

static void describe_game(rw_sweep_job *job, const rw_variant *variant)
{
    rw_sweep_result *result = &job->result;
    for (int side = 0; side < 2; side++)
        result->sides[side] = rw_arena_text(&job->arena, variant->sides[side]);
    const char **layers = RW_NEW_ARRAY(&job->arena, const char *, variant->layer_count);
    for (; layers && result->layer_count < variant->layer_count; result->layer_count++)
        layers[result->layer_count] =
            rw_arena_text(&job->arena, variant->layers[result->layer_count]);
    result->layers = layers;
    RW_EACH (const rw_skip, missing, variant->missing)
        rw_tally_add(&job->skipped, &job->arena, missing->name, missing->count);
}

static rw_status play_stage(stage *shared)
{
    rw_sweep_job *job = shared->job;
    rw_series_def series = {
        .item_count = shared->count,
        .runs = job->def->fight.runs,
        .runs_per_part = RW_RUNS_PER_PART,
        .figure_count = RW_SCORE_SUM_COUNT,
        .identify = identify,
        .play = play,
        .context = shared,
        .sharing = job->def->sharing,
    };
    rw_sums *sums;
    rw_status status = rw_series_run(&series, &job->arena, job->diagnostics, &sums);
    if (status != RW_OK)
        return status;
    rw_tally_add_sums(&job->skipped, &job->arena, sums, shared->count);
    for (uint32_t i = 0; i < shared->count; i++) {
        shared->samples[i].score = rw_score_of(sums[i].figures);
        shared->samples[i].endings = sums[i].figures[RW_SUM_ENDINGS];
        shared->samples[i].rules_key = key_of(shared, i);
    }
    return RW_OK;
}

rw_status rw_samples_play(rw_sweep_job *job, uint32_t first)
{
    uint32_t count = job->samples.count - first;
    stage shared = {job, job->samples.items + first, count,
                    RW_NEW_ARRAY(&job->arena, rw_variant, count),
                    RW_NEW_ARRAY(&job->arena, uint32_t, count)};
    if (job->arena.failed)
        return RW_ERROR_MEMORY;
    rw_status status = open_variants(&shared);
    if (status == RW_OK && first == 0)
        describe_game(job, &shared.variants[0]);
    if (status == RW_OK)
        status = play_stage(&shared);
    for (uint32_t i = 0; i < count; i++)
        rw_variant_close(&shared.variants[i]);
    return status;
}
