#include "cli/job.h"

#include "cli/cluster.h"

#include <stdlib.h>
#include <string.h>

const option set_option = {"--set", "ID.FIELD=VALUE",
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
const option html_option = {"--html", "FILE", "also write the result as one web page", false};
const option csv_option = {"--csv", NULL, "print a table for a spreadsheet and nothing else",
                           false};
const option resume_option = {"--resume", "FILE",
                              "keep results in this file as they come, and skip those that it has",
                              false};

bool arguments_name_rules(const arguments *parsed)
{
    for (const option *const *each = rules_options; *each; each++) {
        if (*each != &set_option && arguments_have(parsed, *each))
            return true;
    }
    return arguments_have(parsed, NULL);
}

rw_catalog_def job_read_rules(const arguments *parsed, const char **texts)
{
    size_t paths = arguments_list(parsed, NULL, texts, parsed->count);
    size_t maps = arguments_list(parsed, &map_option, texts + paths, parsed->count - paths);
    size_t used = paths + maps;
    return (rw_catalog_def){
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
}

static rw_status create_page(job *work, const char *path)
{
    const arguments *parsed = work->arguments;
    for (const argument *item = parsed->items; item < parsed->items + parsed->count; item++) {
        bool is_path =
            !item->option || (item->option->value && strstr(item->option->value, "FILE"));
        if (is_path && item->option != &html_option && strcmp(item->text, path) == 0) {
            usage_error(parsed->command, "give --html a file of its own");
            return RW_ERROR_ARGUMENT;
        }
    }
    return rw_web_page_create(path, work->diagnostics, &work->page);
}

rw_status job_prepare(job *work, const arguments *parsed)
{
    *work = (job){.arguments = parsed, .output = terminal_output(stdout)};
    if (arguments_have(parsed, &json_option))
        work->output.style = RW_STYLE_JSON;
    work->texts = calloc(parsed->count + 1, sizeof *work->texts);
    if (!work->texts || rw_diagnostics_create((rw_allocator){0}, &work->diagnostics) != RW_OK)
        return RW_ERROR_MEMORY;
    work->rules = job_read_rules(parsed, work->texts);

    if (arguments_have(parsed, &json_option) && arguments_have(parsed, &csv_option)) {
        usage_error(parsed->command, "give --json or --csv, not both");
        return RW_ERROR_ARGUMENT;
    }
    const char *page_path = arguments_text(parsed, &html_option);
    return page_path && cluster_ranks().rank == 0 ? create_page(work, page_path) : RW_OK;
}

rw_status job_start(job *work, const arguments *parsed)
{
    rw_status status = job_prepare(work, parsed);
    if (status != RW_OK)
        return status;
    return rw_catalog_load(&work->rules, work->diagnostics, &work->catalog);
}

rw_status job_share(job *work, rw_sharing *sharing)
{
    uint64_t threads = 0;
    if (!arguments_count(work->arguments, &threads_option, 1, UINT32_MAX, &threads))
        return RW_ERROR_ARGUMENT;
    *sharing = (rw_sharing){
        .threads = (uint32_t)threads,
        .results_path = arguments_text(work->arguments, &resume_option),
        .cluster = cluster_ranks(),
    };
    if (sharing->cluster.rank == 0)
        sharing->progress = progress_log_start(&work->bar);
    return RW_OK;
}

const rw_output *job_page(job *work, const char *kind)
{
    return rw_web_page_add(work->page, kind);
}

void job_print_diagnostics(job *work)
{
    progress_bar_erase(&work->bar);
    rw_output errors = terminal_output(stderr);
    if (cluster_leave() && work->diagnostics)
        rw_report_diagnostics(work->diagnostics, &errors);
    fflush(stderr);
}

/* The result is out by now, so a full disk loses only the page. */
static bool write_page(rw_web_page *page)
{
    rw_diagnostics *diagnostics;
    rw_status status = rw_diagnostics_create((rw_allocator){0}, &diagnostics);
    if (status == RW_OK)
        status = rw_web_page_write(page, diagnostics);
    rw_output errors = terminal_output(stderr);
    if (status == RW_ERROR_MEMORY)
        fprintf(stderr, "rulewright: error: %s\n", rw_status_text(status));
    else
        rw_report_diagnostics(diagnostics, &errors);
    rw_diagnostics_destroy(diagnostics);
    return status == RW_OK;
}

int job_finish(job *work, rw_status status, bool is_incomplete)
{
    bool is_explained =
        status == RW_ERROR_RULES || status == RW_ERROR_INPUT || status == RW_ERROR_ARGUMENT;
    if (is_explained && work->output.style == RW_STYLE_JSON)
        rw_report_diagnostics(work->diagnostics, &work->output);
    if (status != RW_OK && !is_explained)
        fprintf(stderr, "rulewright: error: %s\n", rw_status_text(status));
    if (status == RW_OK && work->page && !write_page(work->page))
        status = RW_ERROR_INPUT;
    rw_web_page_destroy(work->page);
    rw_catalog_destroy(work->earlier);
    rw_catalog_destroy(work->catalog);
    rw_diagnostics_destroy(work->diagnostics);
    free(work->texts);

    if (status != RW_OK)
        return status == RW_ERROR_RULES ? EXIT_FINDINGS : EXIT_USAGE;
    return is_incomplete && !arguments_have(work->arguments, &allow_incomplete_option)
               ? EXIT_FINDINGS
               : EXIT_FINE;
}
