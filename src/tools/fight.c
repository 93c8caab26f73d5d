#include "rulewright/fight.h"

#include "battle/units/units.h"
#include "tools/fight_job.h"
#include "tools/results.h"

enum {
    DEFAULT_RUNS = 100,
};

rw_fight_def rw_fight_default_def(void)
{
    rw_world_def world = rw_world_default_def();
    return (rw_fight_def){
        .runs = DEFAULT_RUNS,
        .seed = 1,
        .distance = world.distance,
        .time_limit_seconds = world.time_limit_seconds,
    };
}

static rw_status compile(rw_fight_job *job, const rw_catalog *catalog, const rw_fight_def *def,
                         rw_diagnostics *diagnostics)
{
    rw_lineup_reader reader = {catalog, &job->arena, diagnostics};
    rw_status status = RW_OK;
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        const char *text = def->armies[side] ? def->armies[side] : "";
        rw_status read = rw_lineup_read(&reader, "--army", text, &job->lineups[side]);
        status = read != RW_OK ? read : status;
    }
    return status == RW_OK ? rw_lineups_compile(&reader, job->lineups, &job->rules) : status;
}

static rw_status create_world(rw_fight_job *job, const rw_fight_def *def, bool records_events,
                              rw_world **out)
{
    rw_world_def world = rw_world_default_def();
    world.distance = def->distance;
    world.time_limit_seconds = def->time_limit_seconds;
    world.records_events = records_events;
    world.allocator = def->allocator;
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        world.armies[side] = rw_lineup_army(&job->lineups[side], job->rules, &job->arena);
    }
    if (job->arena.failed)
        return RW_ERROR_MEMORY;
    return rw_world_create(job->rules, &world, out);
}

static void add_run(void *context, uint32_t worker, const rw_game *game)
{
    const rw_fight_job *job = context;
    const rw_world *world = rw_world_of_game(game);
    rw_fight_totals *sum = job->totals[worker];
    uint32_t ticks = rw_world_tick(world);
    sum->ticks += ticks;
    sum->fewest_ticks = ticks < sum->fewest_ticks ? ticks : sum->fewest_ticks;
    sum->most_ticks = ticks > sum->most_ticks ? ticks : sum->most_ticks;
    sum->endings[rw_world_ending(world)]++;
    for (uint32_t slot = 1; slot < rw_pool_count(world, RW_POOL_UNITS); slot++) {
        const rw_unit *unit = &world->at.units[slot];
        sum->survivors[unit->side * job->rules->unit_types.count + unit->type] +=
            rw_unit_is_fighter(world, slot);
    }
}

static void add_worker(void *context, const rw_game *game)
{
    rw_world_add_totals(((rw_fight_job *)context)->sum, rw_world_of_game(game));
}

static rw_status play(rw_fight_job *job, const rw_fight_def *def, rw_batch_result *played)
{
    rw_batch_def batch = {
        .game = rw_world_game(job->sum),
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
    rw_status status = create_world(job, def, true, &job->traced);
    if (status == RW_OK)
        status = rw_world_reset(job->traced, rw_batch_run_seed(def->seed, 0));
    if (status == RW_OK)
        status = rw_game_play_out(rw_world_game(job->traced));
    if (status != RW_OK)
        return status;
    job->result.is_traced = true;
    job->result.events = rw_world_events(job->traced, &job->result.event_count);
    return RW_OK;
}

static rw_status run(rw_fight_job *job, const rw_catalog *catalog, const rw_fight_def *def,
                     rw_diagnostics *diagnostics)
{
    rw_status status = compile(job, catalog, def, diagnostics);
    if (status != RW_OK)
        return status;
    status = def->runs > 0 ? create_world(job, def, false, &job->sum) : RW_ERROR_ARGUMENT;
    if (status == RW_ERROR_ARGUMENT)
        RW_ERROR(diagnostics, RW_NOWHERE, "bad-fight",
                 "the armies do not fit on the field, or the runs, distance or time limit are out "
                 "of range");

    rw_batch_result played;
    if (status == RW_OK)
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
    rw_world_destroy(job->traced);
    rw_world_destroy(job->sum);
    rw_rules_destroy(job->rules);
    rw_arena_owner_destroy(job);
}
