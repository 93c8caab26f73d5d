#include "cli/battle_options.h"
#include "cli/job.h"
#include "cli/watch.h"

static const option trace_option = {
    "--trace", NULL, "print the first fight's events, causes and arithmetic (1 run by default)",
    false};
static const option record_option = {"--record", "FILE", "write a replay of the first fight",
                                     false};
static const option watch_option = {"--watch", NULL, "play the first fight in the terminal", false};

static bool read_def(const arguments *parsed, rw_fight_def *def)
{
    def->traces = arguments_have(parsed, &trace_option);
    def->record_path = arguments_text(parsed, &record_option);
    if (def->traces)
        def->runs = 1;
    if (arguments_have(parsed, &watch_option) && !terminal_is_interactive())
        return usage_error(parsed->command, "--watch needs a terminal; --html FILE needs none");
    return read_fight_sides(parsed, def) && read_fight_terms(parsed, def);
}

static rw_status show_first_run(job *work, const rw_fight_def *def, const rw_fight_result *result)
{
    bool watches = arguments_have(work->arguments, &watch_option);
    if (!watches && !work->page)
        return RW_OK;
    rw_film *film;
    rw_status status = rw_film_fight(work->catalog, def, work->diagnostics, &film);
    if (status == RW_OK && work->page)
        status = rw_report_fight(result, job_page(work, "fight"));
    if (status == RW_OK && work->page)
        status = rw_report_film(film, job_page(work, "film"));
    if (status == RW_OK && watches && !watch_film(film))
        status = RW_ERROR_ARGUMENT;
    rw_film_destroy(film);
    return status;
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
    def.recorded_rules = &work.rules;
    if (status == RW_OK)
        status = rw_catalog_load(&work.rules, work.diagnostics, &work.catalog);
    def.progress = progress_bar_start(&work.bar);
    if (status == RW_OK)
        status = rw_fight(work.catalog, &def, work.diagnostics, &result);
    if (status == RW_OK)
        status = show_first_run(&work, &def, result);
    job_print_diagnostics(&work);
    if (status == RW_OK)
        status = rw_report_fight(result, &work.output);

    bool is_incomplete = result && result->skip_count > 0;
    rw_fight_result_destroy(result);
    return job_finish(&work, status, is_incomplete);
}

static const option *const options[] = {
    &army_option,
    &scenario_option,
    &runs_option,
    &trace_option,
    &watch_option,
    &html_option,
    &record_option,
    &distance_option,
    &time_limit_option,
    &no_abilities_option,
    &seed_option,
    &threads_option,
    &json_option,
    &allow_incomplete_option,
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
