#include "base/random.h"
#include "tools/balance/matchups_job.h"
#include "tools/results.h"

/* With fewer runs, even a clean sweep may be noise. */
enum {
    FEWEST_RUNS_FOR_A_WIN = 4,
    FEWEST_RUNS_FOR_A_CHANGE = 30,
};

/* One pairing, set up under each version of the rules. */
typedef struct bout {
    rw_arena arena;
    rw_fight_setup setups[RW_VERSION_COUNT];
    rw_contest contests[RW_VERSION_COUNT];
} bout;

rw_matchup rw_matchup_reversed(const rw_matchup *matchup)
{
    return (rw_matchup){
        {matchup->units[1], matchup->units[0]},
        {matchup->counts[1], matchup->counts[0]},
        {matchup->prices[1], matchup->prices[0]},
        rw_score_reversed(&matchup->score),
    };
}

static rw_status open_bout(const rw_matchups_job *job, uint64_t item, rw_diagnostics *diagnostics,
                           bout *out)
{
    const rw_fight_def *def = &job->def->fight;
    *out = (bout){.arena.allocator = def->allocator};
    rw_status status = RW_OK;
    for (int version = 0; version < job->version_count && status == RW_OK; version++) {
        out->setups[version] = (rw_fight_setup){&out->arena, diagnostics};
        out->contests[version].seed = def->seed;
        status = rw_entrants_create_game(&job->entrants[version],
                                         &job->pairings.items[item].versions[version], def,
                                         &out->setups[version], &out->contests[version].game);
    }
    return status;
}

static void close_bout(bout *fought)
{
    for (int version = 0; version < RW_VERSION_COUNT; version++) {
        rw_game_destroy(fought->contests[version].game);
        rw_rules_destroy(fought->setups[version].rules);
    }
    rw_arena_release(&fought->arena);
}

static rw_status identify(void *context, uint64_t item, rw_diagnostics *diagnostics, uint64_t *key)
{
    const rw_matchups_job *job = context;
    bout opened;
    rw_status status = open_bout(job, item, diagnostics, &opened);
    *key = 0;
    for (int version = 0; version < job->version_count && status == RW_OK; version++)
        *key = rw_random_derive(*key, rw_contest_key(&opened.contests[version]));
    close_bout(&opened);
    return status;
}

static void add_gain(uint64_t *sum_and_squares, int64_t gain)
{
    sum_and_squares[0] += (uint64_t)gain;
    sum_and_squares[1] += (uint64_t)(gain * gain);
}

static rw_status play_runs(bout *fought, int version_count, rw_part part, uint64_t *figures)
{
    rw_status status = RW_OK;
    for (uint64_t run = part.first_run; run < part.first_run + part.run_count; run++) {
        rw_run_end ends[RW_VERSION_COUNT] = {0};
        for (int version = 0; version < version_count && status == RW_OK; version++)
            status = rw_contest_play(&fought->contests[version], run,
                                     &figures[version * RW_SCORE_SUM_COUNT], &ends[version]);
        if (version_count == 1)
            continue;
        add_gain(&figures[RW_SUM_LEAD_GAINS], ends[RW_AFTER].lead - ends[RW_BEFORE].lead);
        add_gain(&figures[RW_SUM_MARGIN_GAINS], ends[RW_AFTER].margin - ends[RW_BEFORE].margin);
    }
    return status;
}

static rw_status play(void *context, rw_part part, rw_diagnostics *diagnostics, rw_sums *sums)
{
    const rw_matchups_job *job = context;
    bout fought;
    rw_status status = open_bout(job, part.item, diagnostics, &fought);
    int version_count = job->version_count;

    /* What no change reaches cannot differ. One run shows whether it meets anything skipped. */
    if (status == RW_OK && version_count > 1 &&
        rw_contest_key(&fought.contests[RW_AFTER]) == rw_contest_key(&fought.contests[RW_BEFORE])) {
        version_count = 1;
        part.run_count = part.first_run == 0;
    }
    if (status == RW_OK)
        status = play_runs(&fought, version_count, part, sums->figures);
    for (int version = 0; version < version_count && status == RW_OK; version++)
        rw_contest_finish(&fought.contests[version], sums);
    close_bout(&fought);
    return status;
}

/* A unit against itself stays even under any change, so a comparison leaves that out. */
static void pair_up(rw_matchups_job *job)
{
    const rw_entrants *after = &job->entrants[RW_AFTER];
    const rw_entrants *before = &job->entrants[job->version_count - 1];
    const rw_entrant **earlier = RW_NEW_ARRAY(&job->arena, const rw_entrant *, after->list.count);
    for (uint32_t i = 0; earlier && i < after->list.count; i++)
        earlier[i] = rw_entrants_find(before, after->list.items[i].unit);

    for (uint32_t first = 0; earlier && first < after->list.count; first++) {
        for (uint32_t second = first + (before != after); second < after->list.count; second++) {
            const rw_entrant *now[] = {&after->list.items[first], &after->list.items[second]};
            const rw_entrant *then[] = {earlier[first], earlier[second]};
            if (!then[0] || !then[1])
                continue;
            rw_pairing pairing = {{first, second},
                                  {rw_entrants_pair(after, now[0], now[1]),
                                   rw_entrants_pair(before, then[0], then[1])}};
            (void)RW_PUSH(&job->arena, &job->pairings, pairing);
        }
    }
}

static rw_status play_all(rw_matchups_job *job, rw_diagnostics *diagnostics)
{
    pair_up(job);
    if (job->arena.failed)
        return RW_ERROR_MEMORY;
    if (job->pairings.count == 0) {
        RW_ERROR(diagnostics, RW_NOWHERE, "empty-army",
                 "a comparison needs two units that are in both versions of the rules");
        return RW_ERROR_ARGUMENT;
    }
    unsigned fewest_runs =
        job->version_count > 1 ? FEWEST_RUNS_FOR_A_CHANGE : FEWEST_RUNS_FOR_A_WIN;
    if (job->def->fight.runs < fewest_runs)
        RW_WARNING(diagnostics, RW_NOWHERE, "few-runs",
                   "with fewer than %u runs, even the clearest %s may be taken for noise",
                   fewest_runs, job->version_count > 1 ? "change" : "win");
    rw_series_def series = {
        .item_count = job->pairings.count,
        .runs = job->def->fight.runs,
        .runs_per_part = RW_RUNS_PER_PART,
        .figure_count = job->version_count > 1 ? RW_COMPARISON_SUM_COUNT : RW_SCORE_SUM_COUNT,
        .identify = identify,
        .play = play,
        .context = job,
        .sharing = job->def->sharing,
    };
    return rw_series_run(&series, &job->arena, diagnostics, &job->sums);
}

static void summarize(rw_matchups_job *job)
{
    const rw_entrants *entrants = &job->entrants[RW_AFTER];
    rw_matchups_result *result = &job->result;
    *result = (rw_matchups_result){entrants->basis, entrants->budget, job->def->fight.runs,
                                   job->def->fight.seed};
    result->layers = rw_results_layers(entrants->catalog, &job->arena, &result->layer_count);

    rw_tally skipped = {0};
    for (int version = 0; version < job->version_count; version++) {
        rw_results_add_missing(job->entrants[version].catalog, &skipped, &job->arena);
        for (uint32_t i = 0; i < job->pairings.count; i++) {
            const uint64_t *figures = &job->sums[i].figures[version * RW_SCORE_SUM_COUNT];
            result->hash = rw_random_derive(result->hash, figures[RW_SUM_ENDINGS]);
        }
    }
    rw_tally_add_sums(&skipped, &job->arena, job->sums, job->pairings.count);
    result->skipped = skipped.items;
    result->skip_count = skipped.count;
    if (job->version_count > 1)
        rw_matchups_compare(job);
    else
        rw_matchups_rank(job);
}

static rw_status run(rw_matchups_job *job, const rw_catalog *catalog, rw_diagnostics *diagnostics)
{
    const rw_matchups_def *def = job->def;
    job->version_count = def->before ? RW_VERSION_COUNT : 1;
    rw_lineup_reader reader = {catalog, &job->arena, diagnostics};
    rw_status status = rw_entrants_choose(&reader, def, NULL, &job->entrants[RW_AFTER]);
    reader.catalog = def->before;
    if (status == RW_OK && def->before)
        status =
            rw_entrants_choose(&reader, def, &job->entrants[RW_AFTER], &job->entrants[RW_BEFORE]);
    if (status == RW_OK)
        status = play_all(job, diagnostics);
    if (status == RW_OK)
        summarize(job);
    return job->arena.failed || diagnostics->arena.failed ? RW_ERROR_MEMORY : status;
}

rw_status rw_matchups(const rw_catalog *catalog, const rw_matchups_def *def,
                      rw_diagnostics *diagnostics, rw_matchups_result **out)
{
    *out = NULL;
    rw_matchups_job *job = rw_arena_owner_create(def->fight.allocator, sizeof *job);
    if (!job)
        return RW_ERROR_MEMORY;
    job->def = def;
    rw_status status = run(job, catalog, diagnostics);
    if (status == RW_OK)
        *out = &job->result;
    else
        rw_arena_owner_destroy(job);
    return status;
}

void rw_matchups_result_destroy(rw_matchups_result *result)
{
    if (result)
        rw_arena_owner_destroy(RW_OWNER_OF(result, rw_matchups_job, result));
}
