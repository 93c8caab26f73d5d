#include "rulewright/fight.h"

#include "base/order.h"
#include "battle/units/units.h"
#include "tools/fight_job.h"
#include "tools/fight_record.h"
#include "tools/results.h"

enum {
    DEFAULT_RUNS = 100,
};

rw_fight_def rw_fight_default_def(void)
{
    return (rw_fight_def){
        .runs = DEFAULT_RUNS,
        .seed = 1,
        .distance = rw_world_default_def().distance,
    };
}

static void add_run(void *context, uint32_t worker, const rw_game *game)
{
    const rw_fight_job *job = context;
    const rw_world *world = rw_fight_world(game);
    rw_fight_totals *sum = job->totals[worker];
    uint32_t ticks = rw_world_tick(world);
    sum->ticks += ticks;
    sum->fewest_ticks = RW_MIN(sum->fewest_ticks, ticks);
    sum->most_ticks = RW_MAX(sum->most_ticks, ticks);
    sum->endings[rw_world_ending(world)]++;
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_UNITS); slot++) {
        const rw_unit *unit = &world->at.units[slot];
        sum->survivors[unit->home_side * job->rules->unit_types.count + unit->type] +=
            rw_unit_is_fighter(world, slot) && unit->is_counted;
    }
}

static void add_worker(void *context, const rw_game *game)
{
    rw_world_add_totals(((rw_fight_job *)context)->sum, rw_fight_world(game));
}

static rw_status play(rw_fight_job *job, const rw_fight_def *def, rw_batch_result *played)
{
    rw_batch_def batch = {
        .game = job->game,
        .runs = def->runs,
        .seed = def->seed,
        .threads = def->threads,
        .after_run = add_run,
        .after_all = add_worker,
        .context = job,
        .progress = def->progress,
        .allocator = def->allocator,
    };
    job->worker_count = rw_batch_worker_count(&batch);
    job->totals = RW_NEW_ARRAY(&job->arena, rw_fight_totals *, job->worker_count);

    size_t survivors_size = (size_t)RW_SIDE_COUNT * job->rules->unit_types.count * sizeof(uint64_t);
    for (uint32_t i = 0; job->totals && i < job->worker_count; i++) {
        job->totals[i] = rw_arena_array(
            &job->arena, 1, sizeof(rw_fight_totals) + survivors_size + RW_CACHE_LINE_BYTES);
        if (job->totals[i])
            job->totals[i]->fewest_ticks = UINT32_MAX;
    }
    return job->arena.failed ? RW_ERROR_MEMORY : rw_batch_run(&batch, played);
}

static rw_status trace_first_run(rw_fight_job *job, const rw_fight_def *def)
{
    rw_status status = rw_fight_create_game(&job->setup, def, true, &job->traced);
    if (status == RW_OK)
        status = rw_game_reset(job->traced, rw_batch_run_seed(def->seed, 0));
    if (status == RW_OK)
        status = rw_game_play_out(job->traced);
    if (status != RW_OK)
        return status;
    job->result.is_traced = true;
    job->result.events = rw_world_events(rw_fight_world(job->traced), &job->result.event_count);
    return RW_OK;
}

static rw_status run(rw_fight_job *job, const rw_catalog *catalog, const rw_fight_def *def,
                     rw_diagnostics *diagnostics)
{
    job->setup = (rw_fight_setup){&job->arena, diagnostics};
    rw_status status = rw_fight_compile(&job->setup, catalog, def);
    if (status == RW_OK)
        status = rw_fight_create_game(&job->setup, def, false, &job->game);

    /* Before the runs, which a path that is refused would waste. */
    if (status == RW_OK && def->record_path)
        status = rw_fight_record(&job->setup, def, job->game);
    if (status != RW_OK)
        return status;
    job->rules = job->setup.rules;
    job->sum = rw_fight_world(job->game);

    rw_batch_result played;
    status = play(job, def, &played);
    if (status != RW_OK)
        return status;

    rw_fight_summarize(job, def, &played);
    rw_fight_explain_calm(job, diagnostics);
    rw_tally skipped = {0};
    rw_results_add_missing(catalog, &skipped, &job->arena);
    rw_results_add_gaps(job->sum, &skipped, &job->arena, diagnostics);
    job->result.skipped = skipped.items;
    job->result.skip_count = skipped.count;
    job->result.layers = rw_results_layers(catalog, &job->arena, &job->result.layer_count);
    if (def->traces)
        status = trace_first_run(job, def);
    return job->arena.failed ? RW_ERROR_MEMORY : status;
}

rw_status rw_fight(const rw_catalog *catalog, const rw_fight_def *def, rw_diagnostics *diagnostics,
                   rw_fight_result **out)
{
    *out = NULL;
    rw_fight_job *job = rw_arena_owner_create(def->allocator, sizeof *job);
    if (!job)
        return RW_ERROR_MEMORY;
    rw_status status = run(job, catalog, def, diagnostics);
    if (status == RW_OK)
        *out = &job->result;
    else
        rw_fight_result_destroy(&job->result);
    return status;
}

void rw_fight_result_destroy(rw_fight_result *result)
{
    if (!result)
        return;
    rw_fight_job *job = RW_OWNER_OF(result, rw_fight_job, result);
    rw_game_destroy(job->traced);
    rw_game_destroy(job->game);
    rw_rules_destroy(job->setup.rules);
    rw_arena_owner_destroy(job);
}
