#include "tools/fight_setup.h"

#include "base/text.h"
#include "battle/scenario/scenario.h"
#include "battle/schema/schema.h"
#include "rulewright/smac.h"

enum {
    LISTED_SCENARIOS = 30,
};

/* With a path, only those that were written in that file. */
static const char *list_scenarios(rw_arena *arena, const rw_entry_list *scenarios, const char *path,
                                  uint32_t *count)
{
    const char *names = "";
    *count = 0;
    RW_EACH (rw_entry *const, entry, *scenarios) {
        const rw_source *source = (*entry)->origin.source;
        if ((*entry)->is_template || (path && !(source && rw_text_equal(source->path, path))))
            continue;
        if (++*count <= LISTED_SCENARIOS)
            names = rw_arena_format(arena, "%s%s%s", names, *names ? ", " : "", (*entry)->id);
    }
    return names;
}

static void report_unknown(const rw_fight_setup *setup, const rw_entries *model, const char *name,
                           rw_span span)
{
    rw_diagnostics *diagnostics = setup->diagnostics;
    RW_ERROR(diagnostics, span, "unknown-scenario",
             "'%s' is neither a scenario of these rules nor a file that adds one", name);
    rw_nearest nearest = {.wanted = name};
    rw_entries_offer(model, &rw_scenario_kind, &nearest);
    uint32_t count;
    const char *names =
        list_scenarios(setup->arena, &model->by_kind[RW_KIND_SCENARIO], NULL, &count);
    if (rw_hint_nearest(diagnostics, &nearest))
        return;
    if (count > 0)
        rw_hint(diagnostics, "the scenarios are %s%s", names,
                count > LISTED_SCENARIOS ? ", ..." : "");
    else
        rw_hint(diagnostics, "write one under 'scenarios:', or use the built-in ones of @smac");
}

static rw_span origin_of(const rw_fight_setup *setup, int side, const char *option,
                         const char *text)
{
    rw_span origin = setup->origins[side];
    return origin.source ? origin : rw_span_of_argument(setup->arena, option, text);
}

/* The scenario's id, or NULL after reporting why there is none. */
static const char *find_scenario(rw_fight_setup *setup, const rw_entries *model, const char *name)
{
    rw_diagnostics *diagnostics = setup->diagnostics;
    rw_span span = origin_of(setup, 0, "--scenario", name);
    uint32_t count;
    const char *in_file =
        list_scenarios(setup->arena, &model->by_kind[RW_KIND_SCENARIO], name, &count);
    const rw_entry *entry = rw_entry_find_folded(model, &rw_scenario_kind, name);
    if (count == 1 && !setup->arena->failed) {
        setup->scenario_file = rw_entries_find(model, &rw_scenario_kind, in_file)->origin.source;
        return in_file;
    }
    if (entry && !entry->is_template)
        return entry->id;

    if (count > 1) {
        RW_ERROR(diagnostics, span, "unknown-scenario", "this file holds several scenarios: %s",
                 in_file);
        rw_hint(diagnostics, "give the file among the rules, and one of those ids here");
    } else if (entry) {
        RW_ERROR(diagnostics, span, "unknown-scenario", "'%s' is only a parent for other scenarios",
                 entry->id);
    } else {
        report_unknown(setup, model, name, span);
    }
    return NULL;
}

rw_status rw_fight_compile(rw_fight_setup *setup, const rw_catalog *catalog,
                           const rw_fight_def *def)
{
    if (def->scenario) {
        rw_rules_def wanted = {.without_abilities = def->without_abilities,
                               .allocator = def->allocator};
        wanted.scenario = find_scenario(setup, catalog->model, def->scenario);
        if (setup->arena->failed)
            return RW_ERROR_MEMORY;
        return wanted.scenario
                   ? rw_rules_compile(catalog, &wanted, setup->diagnostics, &setup->rules)
                   : RW_ERROR_ARGUMENT;
    }

    rw_lineup_reader reader = {catalog, setup->arena, setup->diagnostics, def->without_abilities};
    rw_status status = RW_OK;
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        const char *text = def->armies[side] ? def->armies[side] : "";
        rw_span origin = origin_of(setup, side, "--army", text);
        rw_status read = rw_lineup_read(&reader, text, origin, &setup->lineups[side]);
        status = read != RW_OK ? read : status;
    }
    return status == RW_OK ? rw_lineups_compile(&reader, setup->lineups, &setup->rules) : status;
}

static rw_status create_battle(const rw_fight_setup *setup, const rw_fight_def *def,
                               bool records_events, rw_game **out)
{
    rw_world_def battle = rw_world_default_def();
    battle.distance = def->distance;
    if (def->time_limit_seconds > 0)
        battle.time_limit_seconds = def->time_limit_seconds;
    battle.records_events = records_events;
    battle.allocator = def->allocator;
    for (int side = 0; side < RW_SIDE_COUNT; side++)
        battle.armies[side] = rw_lineup_army(&setup->lineups[side], setup->rules, setup->arena);
    if (setup->arena->failed)
        return RW_ERROR_MEMORY;

    rw_world *world;
    rw_status status = rw_world_create(setup->rules, &battle, &world);
    *out = world ? rw_world_game(world) : NULL;
    return status;
}

static rw_status create_scenario(const rw_rules *rules, const rw_fight_def *def,
                                 bool records_events, rw_game **out)
{
    uint64_t step_ticks = (uint64_t)rw_scenario_step_ticks(rw_rules_scenario(rules));
    uint64_t ticks = (uint64_t)def->time_limit_seconds * rw_rules_ticks_per_second(rules);
    rw_smac_def task = rw_smac_default_def();
    task.has_agents[0] = false;
    task.episode_limit = (uint32_t)((ticks + step_ticks - 1) / step_ticks);
    task.records_events = records_events;
    task.allocator = def->allocator;
    return rw_smac_create(rules, &task, out);
}

rw_status rw_fight_create_game(const rw_fight_setup *setup, const rw_fight_def *def,
                               bool records_events, rw_game **out)
{
    *out = NULL;
    rw_status status = RW_ERROR_ARGUMENT;
    if (def->runs > 0 && def->time_limit_seconds <= RW_SECONDS_LIMIT)
        status = def->scenario ? create_scenario(setup->rules, def, records_events, out)
                               : create_battle(setup, def, records_events, out);
    if (status == RW_ERROR_ARGUMENT)
        RW_ERROR(setup->diagnostics, RW_NOWHERE, "bad-fight",
                 "the armies do not fit on the field, or the runs, distance or time limit are out "
                 "of range");
    return status;
}

rw_world *rw_fight_world(const rw_game *game)
{
    const rw_world *world = rw_smac_world(game);
    return (rw_world *)(world ? world : rw_world_of_game(game));
}
