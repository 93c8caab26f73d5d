/* From the totals of a fight's runs to its result. */
#include "base/order.h"
#include "battle/scenario/scenario.h"
#include "tools/fight_job.h"

/* Adds the other workers' totals to the first's, and returns that. */
static const rw_fight_totals *merge_totals(const rw_fight_job *job)
{
    rw_fight_totals *sum = job->totals[0];
    for (uint32_t worker = 1; worker < job->worker_count; worker++) {
        const rw_fight_totals *part = job->totals[worker];
        sum->ticks += part->ticks;
        sum->fewest_ticks = RW_MIN(sum->fewest_ticks, part->fewest_ticks);
        sum->most_ticks = RW_MAX(sum->most_ticks, part->most_ticks);
        for (int ending = 0; ending < RW_ENDING_COUNT; ending++)
            sum->endings[ending] += part->endings[ending];
        for (uint32_t i = 0; i < RW_SIDE_COUNT * job->rules->unit_types.count; i++)
            sum->survivors[i] += part->survivors[i];
    }
    return sum;
}

static void list_squads(rw_fight_job *job, uint32_t side, const rw_fight_totals *sum)
{
    const rw_rules *rules = job->rules;
    const rw_army *army = &job->sum->def.armies[side];
    const uint64_t *survivors = &sum->survivors[(size_t)side * rules->unit_types.count];
    double runs = (double)job->result.runs;
    rw_fight_side *result = &job->result.sides[side];
    rw_fight_squad *squads = RW_NEW_ARRAY(&job->arena, rw_fight_squad, rules->unit_types.count);
    uint32_t *counts = RW_NEW_ARRAY(&job->arena, uint32_t, rules->unit_types.count);
    bool *is_listed = RW_NEW_ARRAY(&job->arena, bool, rules->unit_types.count);
    if (job->arena.failed)
        return;

    for (size_t i = 0; i < army->squad_count; i++)
        counts[army->squads[i].unit_type] += army->squads[i].count;

    /* The army's own types come in its order, and then any others that survived. */
    for (size_t i = 0; i < army->squad_count + rules->unit_types.count; i++) {
        bool is_own = i < army->squad_count;
        uint32_t type = is_own ? army->squads[i].unit_type : (uint32_t)(i - army->squad_count);
        if (is_listed[type] || (is_own ? army->squads[i].count : survivors[type]) == 0)
            continue;
        is_listed[type] = true;
        squads[result->squad_count++] = (rw_fight_squad){
            rw_rules_unit_name(rules, type), counts[type], (double)survivors[type] / runs};
    }
    result->squads = squads;
}

static void list_handicaps(rw_fight_job *job, uint32_t side)
{
    const rw_army *army = &job->sum->def.armies[side];
    const char **names = RW_NEW_ARRAY(&job->arena, const char *, army->handicap_count);
    for (size_t i = 0; names && i < army->handicap_count; i++)
        names[i] = job->rules->handicaps.items[army->handicaps[i]].header.name;
    job->result.sides[side].handicaps = names;
    job->result.sides[side].handicap_count = army->handicap_count;
}

static void list_upgrades(rw_fight_job *job, uint32_t side)
{
    rw_fight_side *result = &job->result.sides[side];
    const char **names = RW_NEW_ARRAY(&job->arena, const char *, job->rules->upgrades.count);
    RW_EACH (const rw_upgrade, upgrade, job->rules->upgrades) {
        if (names && upgrade->is_held[side])
            names[result->upgrade_count++] = upgrade->header.name;
    }
    result->upgrades = names;
}

static void list_costs(rw_fight_job *job, uint32_t side)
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

static int compare_damage(const void *first, const void *second)
{
    const rw_fight_source *one = first;
    const rw_fight_source *other = second;
    return RW_COMPARE(other->mean_damage, one->mean_damage);
}

static void list_sources(rw_fight_job *job, uint32_t side)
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
        sources[result->source_count++] = (rw_fight_source){
            .unit = rw_rules_unit_name(rules, armament->unit_type),
            .weapon = armament->name,
            .mean_damage = rw_fixed_to_double(deeds->damage) / runs,
            .mean_friendly_damage = rw_fixed_to_double(deeds->friendly_damage) / runs,
            .mean_kills = (double)deeds->kills / runs,
        };
    }
    rw_sort_array(sources, result->source_count, sizeof *sources, compare_damage);
    result->sources = sources;
}

static const char *policy_of(const rw_rules *rules, uint32_t side)
{
    const rw_scenario *scenario = rw_rules_scenario(rules);
    return scenario ? rw_policy_choices[scenario->factions[side].policy].name : NULL;
}

void rw_fight_summarize(rw_fight_job *job, const rw_fight_def *def, const rw_batch_result *played)
{
    const rw_fight_totals *sum = merge_totals(job);
    double ticks_per_second = job->rules->settings.ticks_per_second;
    const rw_scenario *scenario = rw_rules_scenario(job->rules);
    job->result = (rw_fight_result){
        .scenario = scenario ? scenario->header.name : NULL,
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
        job->result.sides[side].policy = policy_of(job->rules, side);
        list_handicaps(job, side);
        list_upgrades(job, side);
        list_squads(job, side, sum);
        list_costs(job, side);
        list_sources(job, side);
    }
}

static const char *reason_for_calm(const rw_unit_type *type, bool has_timed_out)
{
    if (!(type->traits & RW_IS(ARMED)))
        return "has no weapon that it can use";
    if (type->speed == 0)
        return "has no speed, so perhaps nothing came within its range";
    if (has_timed_out)
        return "had done no damage when time ran out";
    return "found nothing that it can see and attack, or its damage comes to 0";
}

void rw_fight_explain_calm(const rw_fight_job *job, rw_diagnostics *diagnostics)
{
    const rw_fight_result *result = &job->result;
    if (result->draws < result->runs ||
        result->sides[0].source_count + result->sides[1].source_count > 0)
        return;
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        const rw_army *army = &job->sum->def.armies[side];
        for (size_t i = 0; i < army->squad_count; i++) {
            const rw_unit_type *type = &job->rules->unit_types.items[army->squads[i].unit_type];
            RW_NOTE(diagnostics, type->header.origin, "nobody-hurt", "nobody was hurt: %s %s",
                    type->header.name,
                    reason_for_calm(type, result->endings[RW_ENDING_TIME_LIMIT] > 0));
        }
    }
}
