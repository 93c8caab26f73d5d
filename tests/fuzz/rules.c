/* Rule files: whatever loads is fought, played as cards, and inspected. */
#include "base/text.h"
#include "catalog/catalog.h"
#include "fuzzer.h"
#include "rulewright/card_tools.h"
#include "rulewright/check.h"
#include "rulewright/export.h"
#include "rulewright/fight.h"

#include <stdlib.h>

enum {
    FIGHT_SECONDS = 15,
};

static void fight(const rw_catalog *catalog, const char *first, const char *second,
                  const char *scenario, rw_diagnostics *diagnostics)
{
    rw_fight_def def = rw_fight_default_def();
    def.armies[0] = first;
    def.armies[1] = second;
    def.scenario = scenario;
    def.runs = 1;
    def.threads = 1;
    def.traces = true;
    def.time_limit_seconds = FIGHT_SECONDS;
    rw_fight_result *result;
    if (rw_fight(catalog, &def, diagnostics, &result) == RW_OK)
        rw_fight_result_destroy(result);
}

static void play_battles(const rw_catalog *catalog, rw_diagnostics *diagnostics)
{
    rw_rules *rules;
    const rw_rules_def def = {.compiles_everything = true};
    if (rw_rules_compile(catalog, &def, diagnostics, &rules) != RW_OK)
        return;
    for (uint32_t type = 1; rw_rules_unit_name(rules, type + 1); type++)
        fight(catalog, rw_rules_unit_name(rules, type), rw_rules_unit_name(rules, type + 1), NULL,
              diagnostics);
    if (rw_catalog_type(catalog, "scenario", "pass"))
        fight(catalog, NULL, NULL, "pass", diagnostics);
    rw_rules_destroy(rules);
}

/* No card, however it is written, may lead to a state that breaks the rules of the table. */
static void play_card_game(const rw_card_set *set, const char *position,
                           rw_diagnostics *diagnostics)
{
    rw_selfplay_def def = rw_selfplay_default_def();
    def.game = (rw_card_game_def){.position = position, .has_referee = true};
    def.games = def.sharing.threads = 1;
    if (position)
        def.agents[0].kind = RW_BOT_GREEDY;
    rw_selfplay_result *result;
    if (rw_selfplay(set, &def, diagnostics, &result) != RW_OK)
        return;
    if (result->illegal > 0)
        abort();
    rw_selfplay_result_destroy(result);
}

static void play_cards(const rw_catalog *catalog, rw_diagnostics *diagnostics)
{
    rw_card_set *set;
    if (rw_card_set_create(catalog, &(rw_card_set_def){0}, diagnostics, &set) != RW_OK)
        return;
    play_card_game(set, NULL, diagnostics);
    play_card_game(set, "Siege", diagnostics);
    rw_card_set_destroy(set);
}

static void inspect(const rw_catalog *catalog, const rw_catalog *changed,
                    rw_diagnostics *diagnostics)
{
    const rw_output output = {discard};
    for (rw_export_format format = RW_EXPORT_JSON; format <= RW_EXPORT_YAML; format++)
        rw_export(changed, &(rw_export_def){format, .only = "unit"}, diagnostics, &output);

    rw_diff_result *difference;
    if (rw_diff(&(rw_diff_def){catalog, changed}, &difference) == RW_OK) {
        rw_report_diff(difference, &output);
        rw_diff_result_destroy(difference);
    }
    const rw_entry_list *units =
        &changed->model->by_kind[rw_schema_find_kind(changed->model->schema, "unit")->index];
    rw_show_result *shown;
    if (units->count > 0 &&
        rw_show(changed, &(rw_show_def){units->items[0]->id}, diagnostics, &shown) == RW_OK) {
        rw_report_show(shown, &output);
        rw_show_result_destroy(shown);
    }
}

/* A line that holds "--set " is also an override, and the rules with it are then inspected. */
static void try_override(const fuzz_input *input, rw_catalog_def def, const rw_catalog *catalog)
{
    const char *rest = strstr((const char *)input->bytes, "--set ");
    if (!rest)
        return;
    const char *assignment = rw_text_split(input->arena, &rest, '\n') + strlen("--set");
    def.overrides = &assignment;
    def.override_count = 1;
    rw_catalog *changed;
    rw_catalog_load(&def, input->diagnostics, &changed);
    inspect(catalog, changed ? changed : catalog, input->diagnostics);
    rw_catalog_destroy(changed);
}

bool fuzz_rules(const fuzz_input *input)
{
    const char *layers[] = {input->base, input->path};
    rw_check_def def = {.rules = {.paths = &input->path, .path_count = 1}};
    if (input->base)
        def.rules = (rw_catalog_def){.paths = layers, .path_count = RW_COUNT_OF(layers)};

    rw_catalog *catalog;
    bool is_loaded = rw_catalog_load(&def.rules, input->diagnostics, &catalog) == RW_OK;
    if (is_loaded) {
        play_battles(catalog, input->diagnostics);
        play_cards(catalog, input->diagnostics);
        try_override(input, def.rules, catalog);
        rw_catalog_destroy(catalog);
    }
    rw_check(&def, input->diagnostics, &(rw_check_summary){0});
    return is_loaded;
}
