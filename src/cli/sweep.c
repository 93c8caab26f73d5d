#include "rulewright/sweep.h"
#include "cli/agents.h"
#include "cli/battle_options.h"
#include "cli/job.h"

#include <stdlib.h>
#include <string.h>

static const option vary_option = {"--vary", "ID.FIELD=VALUES",
                                   "100..150, 100..150:10 or 100,125,200 (give one or two)", true};
static const option target_option = {
    "--target", "RATE", "find the first field's value at which A wins this often, such as 50%",
    false};
static const option deck_option = {
    "--deck", "ID", "or play cards: each side's deck (default: the first two)", true};
static const option position_option = {"--position", "ID", "cards: start in mid-game", false};

static bool read_target(const arguments *parsed, rw_sweep_def *def)
{
    const char *text = arguments_text(parsed, &target_option);
    if (!text)
        return true;
    char *end;
    def->has_target = true;
    def->target = strtod(text, &end);
    const char *unit = end + strspn(end, " ");
    bool is_percent = strcmp(unit, "%") == 0;
    def->target /= is_percent ? 100 : 1;
    return (end != text && (is_percent || !*unit) && def->target >= 0 && def->target <= 1) ||
           usage_error(parsed->command, "--target takes a win rate from 0%% to 100%%, not '%s'",
                       text);
}

static bool has_any(const arguments *parsed, const option *const *options)
{
    while (*options && !arguments_have(parsed, *options))
        options++;
    return *options != NULL;
}

static bool read_game(const arguments *parsed, rw_sweep_def *def)
{
    static const option *const of_fights[] = {&army_option,         &scenario_option,
                                              &distance_option,     &time_limit_option,
                                              &no_abilities_option, NULL};
    static const option *const of_cards[] = {&deck_option, &position_option, &agent_option, NULL};
    size_t deck_count = arguments_list(parsed, &deck_option, def->cards.decks, 2);
    def->cards.position = arguments_text(parsed, &position_option);
    if (has_any(parsed, of_fights) && has_any(parsed, of_cards))
        return usage_error(parsed->command, "give the options of a fight or of cards, not both");
    if (deck_count > (def->cards.position ? 0U : 2U))
        return usage_error(parsed->command, "give --deck for each side, or else --position");
    return !has_any(parsed, of_fights) || read_fight_sides(parsed, &def->fight);
}

static bool read_def(const arguments *parsed, rw_sweep_def *def)
{
    size_t axis_count = arguments_list(parsed, &vary_option, def->axes, RW_AXIS_LIMIT);
    if (axis_count == 0 || axis_count > RW_AXIS_LIMIT)
        return usage_error(parsed->command, "give --vary ID.FIELD=LOW..HIGH once or twice");
    return read_target(parsed, def) && read_game(parsed, def) &&
           read_fight_terms(parsed, &def->fight);
}

static int run(const arguments *parsed)
{
    rw_sweep_def def = {.fight = rw_fight_default_def(),
                        .agents = {{RW_BOT_RANDOM}, {RW_BOT_RANDOM}}};
    if (!read_def(parsed, &def))
        return EXIT_USAGE;

    job work;
    rw_sweep_result *result = NULL;
    rw_status status = job_prepare(&work, parsed);
    def.rules = work.rules;
    if (status == RW_OK)
        status = job_read_agents(&work, def.agents);
    if (status == RW_OK)
        status = job_share(&work, &def.sharing);
    if (status == RW_OK)
        status = rw_sweep(&def, work.diagnostics, &result);
    job_print_diagnostics(&work);
    if (status == RW_OK && work.page)
        status = rw_report_sweep(result, job_page(&work, "sweep"));
    if (status == RW_OK)
        status = arguments_have(parsed, &csv_option) ? rw_report_sweep_csv(result, &work.output)
                                                     : rw_report_sweep(result, &work.output);

    bool is_incomplete = result && result->skip_count > 0;
    rw_sweep_result_destroy(result);
    return job_finish(&work, status, is_incomplete);
}

static const option *const options[] = {
    &vary_option, &target_option,   &army_option,  &scenario_option,
    &deck_option, &position_option, &agent_option, SERIES_OF_FIGHTS_OPTIONS,
    NULL,
};

const command sweep_command = {
    .name = "sweep",
    .usage = "RULES... --vary ID.FIELD=LOW..HIGH [--army UNITS --army UNITS] [OPTIONS]",
    .summary = "Vary one or two values, and find the one that gives a win rate.",
    .example = "rulewright sweep @skirmish --army \"3 Knight\" --army \"6 Spitter\" --vary "
               "Knight.life=150..300 --target 50%",
    .options = options,
    .takes_rules = true,
    .shares_work = true,
    .run = run,
};
