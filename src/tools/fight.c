#include "rulewright/fight.h"

#include "battle/units/units.h"
#include "tools/lineup.h"
#include "tools/results.h"

enum {
    DEFAULT_RUNS = 100,
};

/* What one worker's runs add up to. */
typedef struct totals {
    uint64_t ticks;
    uint32_t fewest_ticks, most_ticks;
    uint64_t endings[RW_ENDING_COUNT];
    uint64_t survivors[]; /* By side, then unit type. */
} totals;

typedef struct fight {
    rw_arena arena;
    rw_fight_result result;
    rw_rules *rules;
    rw_world *traced;

    rw_lineup lineups[RW_SIDE_COUNT];
    totals **totals; /* By worker. */
    uint32_t worker_count;
    rw_world
        *sum; /* The workers' games are clones of this, and their deeds are added to its own. */
} fight;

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

static rw_status compile(fight *job, const rw_catalog *catalog, const rw_fight_def *def,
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

static rw_status create_world(fight *job, const rw_fight_def *def, bool records_events,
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
    const fight *job = context;
    const rw_world *world = rw_world_of_game(game);
    totals *sum = job->totals[worker];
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
    rw_world_add_totals(((fight *)context)->sum, rw_world_of_game(game));
}

static rw_status play(fight *job, const rw_fight_def *def, rw_batch_result *played)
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
    job->totals = RW_NEW_ARRAY(&job->arena, totals *, job->worker_count);

    size_t survivors_size = (size_t)RW_SIDE_COUNT * job->rules->unit_types.count * sizeof(uint64_t);
    for (uint32_t i = 0; job->totals && i < job->worker_count; i++) {
        job->totals[i] =
            rw_arena_array(&job->arena, 1, sizeof(totals) + survivors_size + RW_CACHE_LINE_BYTES);
        if (job->totals[i])
            job->totals[i]->fewest_ticks = UINT32_MAX;
    }
    return job->arena.failed ? RW_ERROR_MEMORY : rw_batch_run(&batch, played);
}

/* Adds the other workers' totals to the first's, and returns that. */
static const totals *merge_totals(const fight *job)
{
    totals *sum = job->totals[0];
    for (uint32_t worker = 1; worker < job->worker_count; worker++) {
        const totals *part = job->totals[worker];
        sum->ticks += part->ticks;
        sum->fewest_ticks =
            part->fewest_ticks < sum->fewest_ticks ? part->fewest_ticks : sum->fewest_ticks;
        sum->most_ticks = part->most_ticks > sum->most_ticks ? part->most_ticks : sum->most_ticks;
        for (int ending = 0; ending < RW_ENDING_COUNT; ending++)
            sum->endings[ending] += part->endings[ending];
        for (uint32_t i = 0; i < RW_SIDE_COUNT * job->rules->unit_types.count; i++)
            sum->survivors[i] += part->survivors[i];
    }
    return sum;
}

static void list_squads(fight *job, uint32_t side, const totals *sum)
{
    const rw_rules *rules = job->rules;
    const rw_army *army = &job->sum->def.armies[side];
    const uint64_t *survivors = &sum->survivors[(size_t)side * rules->unit_types.count];
    double runs = (double)job->result.runs;
    rw_fight_side *result = &job->result.sides[side];
    rw_fight_squad *squads = RW_NEW_ARRAY(&job->arena, rw_fight_squad, rules->unit_types.count);
    bool *is_listed = RW_NEW_ARRAY(&job->arena, bool, rules->unit_types.count);
    if (!squads || !is_listed)
        return;

    for (size_t i = 0; i < army->squad_count + rules->unit_types.count; i++) {
        rw_squad squad = i < army->squad_count ? army->squads[i]
                                               : (rw_squad){(uint32_t)(i - army->squad_count), 0};
        uint32_t type = squad.unit_type;
        if (is_listed[type] || (squad.count == 0 && survivors[type] == 0))
            continue;
        is_listed[type] = true;
        squads[result->squad_count++] = (rw_fight_squad){
            rw_rules_unit_name(rules, type), squad.count, (double)survivors[type] / runs};
    }
    result->squads = squads;
}

static void list_handicaps(fight *job, uint32_t side)
{
    const rw_army *army = &job->sum->def.armies[side];
    const char **names = RW_NEW_ARRAY(&job->arena, const char *, army->handicap_count);
    for (size_t i = 0; names && i < army->handicap_count; i++)
        names[i] = job->rules->handicaps.items[army->handicaps[i]].header.name;
    job->result.sides[side].handicaps = names;
    job->result.sides[side].handicap_count = army->handicap_count;
}

static void list_costs(fight *job, uint32_t side)
{
    const rw_rules *rules = job->rules;
    const rw_army *army = &job->sum->def.armies[side];
    rw_fight_side *result = &job->result.sides[side];
    rw_fight_cost *costs = RW_NEW_ARRAY(&job->arena, rw_fight_cost, rules->cost_names.count);
    for (uint32_t word = 0; costs && word < rules->cost_names.count; word++) {
        int64_t amount = 0;
        for (size_t i = 0; i < army->squad_count; i++) {
            const rw_unit_type *type = &rules->unit_types.items[army->squads[i].unit_type];
            amount += (int64_t)rw_amounts_get(type->costs, word, 0) * army->squads[i].count;
        }
        if (amount != 0)
            costs[result->cost_count++] =
                (rw_fight_cost){rules->cost_names.items[word], rw_fixed_to_double(amount)};
    }
    result->costs = costs;
}

static void list_sources(fight *job, uint32_t side)
{
    const rw_rules *rules = job->rules;
    double runs = (double)job->result.runs;
    rw_fight_side *result = &job->result.sides[side];
    rw_fight_source *sources = RW_NEW_ARRAY(&job->arena, rw_fight_source, rules->armaments.count);
    for (uint32_t i = 0; sources && i < rules->armaments.count; i++) {
        const rw_armament *armament = &rules->armaments.items[i];
        const rw_deeds *deeds = &job->sum->deeds[side * rules->armaments.count + i];
        if (deeds->damage == 0 && deeds->friendly_damage == 0 && deeds->kills == 0)
            continue;
        rw_fight_source source = {
            .unit = rw_rules_unit_name(rules, armament->unit_type),
            .weapon = armament->weapon_id ? armament->weapon->header.name : NULL,
            .mean_damage = rw_fixed_to_double(deeds->damage) / runs,
            .mean_friendly_damage = rw_fixed_to_double(deeds->friendly_damage) / runs,
            .mean_kills = (double)deeds->kills / runs,
        };
        size_t place = result->source_count++;
        for (; place > 0 && sources[place - 1].mean_damage < source.mean_damage; place--)
            sources[place] = sources[place - 1];
        sources[place] = source;
    }
    result->sources = sources;
}

static void summarize(fight *job, const rw_fight_def *def, const rw_batch_result *played)
{
    const totals *sum = merge_totals(job);
    double ticks_per_second = job->rules->settings.ticks_per_second;
    job->result = (rw_fight_result){
        .runs = def->runs,
        .seed = def->seed,
        .draws = played->draws,
        .draw_rate = rw_proportion_interval(played->draws, def->runs),
        .mean_seconds = (double)sum->ticks / (double)def->runs / ticks_per_second,
        .shortest_seconds = sum->fewest_ticks / ticks_per_second,
        .longest_seconds = sum->most_ticks / ticks_per_second,
        .game_speed = rw_fixed_to_double(job->rules->settings.game_speed),
        .ticks_per_second = rw_rules_ticks_per_second(job->rules),
        .hash = played->hash,
    };
    for (int ending = 0; ending < RW_ENDING_COUNT; ending++)
        job->result.endings[ending] = sum->endings[ending];
    for (uint32_t side = 0; side < RW_SIDE_COUNT; side++) {
        job->result.sides[side].wins = played->wins[side];
        job->result.sides[side].win_rate = rw_proportion_interval(played->wins[side], def->runs);
        list_handicaps(job, side);
        list_squads(job, side, sum);
        list_costs(job, side);
        list_sources(job, side);
    }
}

static rw_status trace_first_run(fight *job, const rw_fight_def *def)
{
    rw_status status = create_world(job, def, true, &job->traced);
    if (status == RW_OK)
        status = rw_world_reset(job->traced, rw_batch_run_seed(def->seed, 0));
    if (status == RW_OK)
        status = rw_game_play_out(rw_world_game(job->traced));
    if (status == RW_OK)
        job->result.events = rw_world_events(job->traced, &job->result.event_count);
    return status;
}

static rw_status run(fight *job, const rw_catalog *catalog, const rw_fight_def *def,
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

    summarize(job, def, &played);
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
    fight *job = rw_arena_owner_create(def->allocator, sizeof *job);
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
    fight *job = RW_OWNER_OF(result, fight, result);
    rw_world_destroy(job->traced);
    rw_world_destroy(job->sum);
    rw_rules_destroy(job->rules);
    rw_arena_owner_destroy(job);
}
