#include "cli/job.h"

#include <stdlib.h>

const option set_option = {"--set", "ID.FIELD=VALUE",
                           "change one value, in the source's own names (repeatable)", true};
const option seed_option = {"--seed", "N", "the seed of all chance (default 1)", false};
const option threads_option = {"--threads", "N", "how many to use (default: every core)", false};
const option json_option = {"--json", NULL, "print one JSON value and nothing else", false};
const option allow_incomplete_option = {"--allow-incomplete", NULL,
                                        "exit 0 even if some rules were skipped", false};

rw_status job_start(job *work, const arguments *parsed)
{
    *work = (job){.arguments = parsed, .output = terminal_output(stdout)};
    if (arguments_have(parsed, &json_option))
        work->output.style = RW_STYLE_JSON;

    const char **texts = calloc(parsed->count, sizeof *texts);
    rw_status status =
        texts ? rw_diagnostics_create((rw_allocator){0}, &work->diagnostics) : RW_ERROR_MEMORY;
    if (status == RW_OK) {
        rw_catalog_def def = {.paths = texts,
                              .path_count = arguments_list(parsed, NULL, texts, parsed->count)};
        def.overrides = texts + def.path_count;
        def.override_count = arguments_list(parsed, &set_option, texts + def.path_count,
                                            parsed->count - def.path_count);
        status = rw_catalog_load(&def, work->diagnostics, &work->catalog);
    }
    free(texts);
    return status;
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

    if (status != RW_OK)
        return status == RW_ERROR_RULES ? EXIT_FINDINGS : EXIT_USAGE;
    return is_incomplete && !arguments_have(work->arguments, &allow_incomplete_option)
               ? EXIT_FINDINGS
               : EXIT_FINE;
}
