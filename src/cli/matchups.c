#include "rulewright/matchups.h"
#include "cli/battle_options.h"
#include "cli/job.h"

#define BUDGET_LIMIT 1000000000U

static const option units_option = {"--units", "A,B,C",
                                    "who takes part (default: all that a player can field)", false};
static const option cost_option = {
    "--cost", "N", "resources a side (the default, with enough for a few typical units)", false};
static const option supply_option = {"--supply", "N", "or this much supply a side", false};
static const option count_option = {"--count", "N", "or this many units a side", false};

static bool read_budget(const arguments *parsed, rw_matchups_def *def)
{
    static const option *const bases[] = {
        [RW_BASIS_COST] = &cost_option,
        [RW_BASIS_SUPPLY] = &supply_option,
        [RW_BASIS_COUNT] = &count_option,
    };
    uint64_t budget = 0;
    for (int basis = RW_BASIS_COST; basis <= RW_BASIS_COUNT; basis++) {
        if (!arguments_have(parsed, bases[basis]))
            continue;
        if (def->basis != RW_BASIS_DEFAULT)
            return usage_error(parsed->command, "give one of --cost, --supply and --count");
        if (!arguments_count(parsed, bases[basis], 1, BUDGET_LIMIT, &budget))
            return false;
        def->basis = (rw_basis)basis;
    }
    def->budget = (uint32_t)budget;
    return true;
}

static int run(const arguments *parsed)
{
    rw_matchups_def def = {arguments_text(parsed, &units_option), .fight = rw_fight_default_def()};
    if (!read_budget(parsed, &def) || !read_fight_terms(parsed, &def.fight))
        return EXIT_USAGE;

    job work;
    rw_matchups_result *result = NULL;
    rw_status status = job_start_against(&work, parsed);
    def.before = work.earlier;
    if (status == RW_OK)
        status = job_share(&work, &def.sharing);
    if (status == RW_OK)
        status = rw_matchups(work.catalog, &def, work.diagnostics, &result);
    job_print_diagnostics(&work);
    if (status == RW_OK && work.page)
        status = rw_report_matchups(result, job_page(&work, "matchups"));
    if (status == RW_OK)
        status = arguments_have(parsed, &csv_option) ? rw_report_matchups_csv(result, &work.output)
                                                     : rw_report_matchups(result, &work.output);

    bool is_incomplete = result && result->skip_count > 0;
    rw_matchups_result_destroy(result);
    return job_finish(&work, status, is_incomplete);
}

static const option *const options[] = {
    &against_option,          &units_option, &cost_option, &supply_option, &count_option,
    SERIES_OF_FIGHTS_OPTIONS, NULL,
};

const command matchups_command = {
    .name = "matchups",
    .usage = "RULES... [--against RULES...] [OPTIONS]",
    .summary = "Play every unit against every other, or find the matchups that a change moves.",
    .example = "rulewright matchups @skirmish --set Knight.life=240 --against @skirmish",
    .options = options,
    .takes_rules = true,
    .shares_work = true,
    .run = run,
};
