#include "cli/job.h"

#define RUN_LIMIT 1000000000U

static const option army_option = {"--army", "UNITS",
                                   "one side, such as \"10 Marine, 3 Marauder\" (give two)", true};
static const option scenario_option = {
    "--scenario", "NAME|FILE", "in place of the armies: terrain, places, policies and orders",
    false};
static const option runs_option = {"--runs", "N",
                                   "how many fights to play (default 100; 1 with --trace)", false};
static const option trace_option = {"--trace", NULL,
                                    "print the first fight's events, causes and arithmetic", false};
static const option record_option = {"--record", "FILE", "write a replay of the first fight",
                                     false};
static const option distance_option = {"--distance", "CELLS",
                                       "between the two front ranks (default 14)", false};
static const option time_limit_option = {
    "--time-limit", "SECONDS",
    "game time until a fight is a draw (default 3600, or the scenario's)", false};
static const option no_abilities_option = {
    "--no-abilities", NULL, "use only weapons and innate behaviors, as every fight does", false};

static bool read_sides(const arguments *parsed, rw_fight_def *def)
{
    size_t army_count = arguments_list(parsed, &army_option, def->armies, RW_SIDE_COUNT);
    def->scenario = arguments_text(parsed, &scenario_option);
    if (def->scenario && (army_count > 0 || arguments_have(parsed, &distance_option)))
        return usage_error(parsed->command,
                           "a scenario has its own armies and places; change them with --set");
    return def->scenario || army_count == RW_SIDE_COUNT ||
           usage_error(parsed->command, "give --army twice, once for each side, or --scenario");
}

static bool read_def(const arguments *parsed, rw_fight_def *def)
{
    if (!read_sides(parsed, def))
        return false;
    def->traces = arguments_have(parsed, &trace_option);
    if (def->traces)
        def->runs = 1;

    uint64_t threads = 0;
    uint64_t time_limit = def->time_limit_seconds;
    bool is_valid = arguments_count(parsed, &runs_option, 1, RUN_LIMIT, &def->runs) &&
                    arguments_count(parsed, &seed_option, 0, UINT64_MAX, &def->seed) &&
                    arguments_count(parsed, &threads_option, 1, UINT32_MAX, &threads) &&
                    arguments_count(parsed, &time_limit_option, 1, RW_SECONDS_LIMIT, &time_limit) &&
                    arguments_fixed(parsed, &distance_option, RW_DISTANCE_LIMIT, &def->distance);
    def->threads = (uint32_t)threads;
    def->time_limit_seconds = (uint32_t)time_limit;
    return is_valid;
}

static int run(const arguments *parsed)
{
    rw_fight_def def = rw_fight_default_def();
    if (!read_def(parsed, &def))
        return EXIT_USAGE;

    job work;
    rw_fight_result *result = NULL;
    rw_status status = job_prepare(&work, parsed);
    work.rules.scenario = def.scenario;
    def.record_path = arguments_text(parsed, &record_option);
    def.recorded_rules = &work.rules;
    if (status == RW_OK)
        status = rw_catalog_load(&work.rules, work.diagnostics, &work.catalog);
    def.progress = progress_bar_start(&work.bar);
    if (status == RW_OK)
        status = rw_fight(work.catalog, &def, work.diagnostics, &result);
    job_print_diagnostics(&work);
    if (status == RW_OK)
        status = rw_report_fight(result, &work.output);

    bool is_incomplete = result && result->skip_count > 0;
    rw_fight_result_destroy(result);
    return job_finish(&work, status, is_incomplete);
}

static const option *const options[] = {
    &army_option,   &scenario_option, &runs_option,       &trace_option,
    &record_option, &distance_option, &time_limit_option, &no_abilities_option,
    &seed_option,   &threads_option,  &json_option,       &allow_incomplete_option,
    NULL,
};

const command fight_command = {
    .name = "fight",
    .usage = "RULES... (--army UNITS --army UNITS | --scenario NAME|FILE) [OPTIONS]",
    .summary = "Play two armies against each other, and say who wins and why.",
    .example = "rulewright fight @skirmish --army \"6 Pikeman, 4 Arbalist\" --army \"16 Thornling, "
               "3 Spitter\"",
    .options = options,
    .takes_rules = true,
    .run = run,
};
