/* Playing some points of a sweep: loading each one's rules, and then all their runs as a series. */
#include "base/order.h"
#include "run/share.h"
#include "tools/balance/sweep_job.h"
#include "tools/balance/variant.h"

enum {
    STAGE_SIZE = 64, /* Each point's rules can take megabytes, so only this many are held. */
    PROGRESS_STEPS = 1000,
};

typedef struct stage {
    rw_sweep_job *job;
    rw_sample *samples;
    uint32_t count;
    rw_variant variants[STAGE_SIZE];
    uint32_t warning_counts[STAGE_SIZE]; /* UINT32_MAX where loading failed. */

    /* For progress, in which each point is loaded and then played. */
    uint64_t tasks_done, task_count;
} stage;

/* Takes the progress of the stage's loading or playing, and passes on that of all the stages. */
static bool report_progress(void *context, uint64_t done, uint64_t total)
{
    const stage *shared = context;
    const rw_progress *progress = &shared->job->def->sharing.progress;
    uint64_t steps =
        shared->tasks_done * PROGRESS_STEPS + shared->count * done * PROGRESS_STEPS / total;
    return !progress->report ||
           progress->report(progress->context, steps, shared->task_count * PROGRESS_STEPS);
}

static rw_status open_variant(stage *shared, uint64_t index, rw_diagnostics *diagnostics)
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

static uint32_t count_warnings(const rw_diagnostics *diagnostics)
{
    uint32_t count = 0;
    RW_EACH (const rw_diagnostic, message, diagnostics->list)
        count += message->severity != RW_SEVERITY_NOTE;
    return count;
}

static rw_status open_quietly(void *context, uint32_t worker, uint64_t index)
{
    (void)worker;
    stage *shared = context;
    if (shared->variants[index].game)
        return RW_OK;
    rw_diagnostics *unread;
    if (rw_diagnostics_create(shared->job->arena.allocator, &unread) != RW_OK)
        return RW_ERROR_MEMORY;
    rw_status status = open_variant(shared, index, unread);
    shared->warning_counts[index] = status == RW_OK ? count_warnings(unread) : UINT32_MAX;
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
    uint32_t earlier_count = count_warnings(diagnostics);
    rw_status status = is_first ? open_variant(shared, 0, diagnostics) : RW_OK;
    if (is_first)
        shared->job->first_warning_count = count_warnings(diagnostics) - earlier_count;
    if (status == RW_OK)
        status =
            rw_share_jobs(&(rw_share_def){shared->count,
                                          rw_share_worker_count(sharing->threads, shared->count),
                                          open_quietly,
                                          shared,
                                          {report_progress, shared}});
    uint32_t usual_count = shared->job->first_warning_count;
    for (uint32_t i = 0; i < shared->count && status == RW_OK; i++) {
        if (shared->warning_counts[i] > usual_count)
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
    series.sharing.progress = (rw_progress){report_progress, shared};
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

static rw_status run_stage(stage *shared)
{
    rw_status status = open_variants(shared);
    shared->tasks_done += shared->count;
    if (status == RW_OK && shared->samples == shared->job->samples.items)
        describe_game(shared->job, &shared->variants[0]);
    if (status == RW_OK)
        status = play_stage(shared);
    for (uint32_t i = 0; i < shared->count; i++)
        rw_variant_close(&shared->variants[i]);
    return status;
}

rw_status rw_samples_play(rw_sweep_job *job, uint32_t first)
{
    uint32_t count = job->samples.count - first;
    rw_status status = job->arena.failed ? RW_ERROR_MEMORY : RW_OK;
    for (uint32_t done = 0; done < count && status == RW_OK; done += STAGE_SIZE) {
        status = run_stage(&(stage){
            .job = job,
            .samples = &job->samples.items[first + done],
            .count = RW_MIN(count - done, (uint32_t)STAGE_SIZE),
            .tasks_done = 2 * (uint64_t)done,
            .task_count = 2 * (uint64_t)count,
        });
    }
    return status;
}
