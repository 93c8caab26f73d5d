#include "cli/job.h"

#include <stdlib.h>

static const option set_option = {"--set", "ID.FIELD=VALUE",
                                  "change one value, in the source's own names (repeatable)", true};
static const option base_option = {"--base", "FILE", "Red Alert: read this as RULES.INI", false};
static const option expansion_option = {"--expansion", "FILE",
                                        "Red Alert: read this as AFTRMATH.INI", false};
static const option map_option = {
    "--map", "FILE", "Red Alert: read this as a map (repeatable: played in turn)", true};
static const option mplayer_option = {"--mplayer", "FILE",
                                      "Red Alert: read this as MPLAYER.INI, over the map", false};

const option *const rules_options[] = {
    &set_option, &base_option, &expansion_option, &map_option, &mplayer_option, NULL,
};

const option seed_option = {"--seed", "N", "the seed of all chance (default 1)", false};
const option threads_option = {"--threads", "N", "how many to use (default: every core)", false};
const option json_option = {"--json", NULL, "print one JSON value and nothing else", false};
const option allow_incomplete_option = {"--allow-incomplete", NULL,
                                        "exit 0 even if some rules were skipped", false};

bool arguments_name_rules(const arguments *parsed)
{
    for (const option *const *each = rules_options; *each; each++) {
        if (*each != &set_option && arguments_have(parsed, *each))
            return true;
    }
    return arguments_have(parsed, NULL);
}

rw_status job_prepare(job *work, const arguments *parsed)
{
    *work = (job){.arguments = parsed, .output = terminal_output(stdout)};
    if (arguments_have(parsed, &json_option))
        work->output.style = RW_STYLE_JSON;
    const char **texts = calloc(parsed->count, sizeof *texts);
    if (!texts)
        return RW_ERROR_MEMORY;

    size_t paths = arguments_list(parsed, NULL, texts, parsed->count);
    size_t maps = arguments_list(parsed, &map_option, texts + paths, parsed->count - paths);
    size_t used = paths + maps;
    work->texts = texts;
    work->rules = (rw_catalog_def){
        .paths = texts,
        .path_count = paths,
        .base = arguments_text(parsed, &base_option),
        .expansion = arguments_text(parsed, &expansion_option),
        .multiplayer = arguments_text(parsed, &mplayer_option),
        .maps = texts + paths,
        .map_count = maps,
        .overrides = texts + used,
        .override_count = arguments_list(parsed, &set_option, texts + used, parsed->count - used),
    };
    return rw_diagnostics_create((rw_allocator){0}, &work->diagnostics);
}

rw_status job_start(job *work, const arguments *parsed)
{
    rw_status status = job_prepare(work, parsed);
    if (status != RW_OK)
        return status;
    return rw_catalog_load(&work->rules, work->diagnostics, &work->catalog);
}

void job_print_diagnostics(job *work)
{
    progress_bar_erase(&work->bar);
    rw_output errors = terminal_output(stderr);
    if (work->diagnostics)
        rw_report_diagnostics(work->diagnostics, &errors);
    fflush(stderr);
}

int job_finish(job *work, rw_status status, bool is_incomplete)
{
    bool is_explained =
        status == RW_ERROR_RULES || status == RW_ERROR_INPUT || status == RW_ERROR_ARGUMENT;
    if (is_explained && work->output.style == RW_STYLE_JSON)
        rw_report_diagnostics(work->diagnostics, &work->output);
    if (status != RW_OK && !is_explained)
        fprintf(stderr, "rulewright: error: %s\n", rw_status_text(status));
    rw_catalog_destroy(work->catalog);
    rw_diagnostics_destroy(work->diagnostics);
    free(work->texts);

    if (status != RW_OK)
        return status == RW_ERROR_RULES ? EXIT_FINDINGS : EXIT_USAGE;
    return is_incomplete && !arguments_have(work->arguments, &allow_incomplete_option)
               ? EXIT_FINDINGS
               : EXIT_FINE;
}
