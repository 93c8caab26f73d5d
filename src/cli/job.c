#include "cli/job.h"

#include "cli/cluster.h"

#include <stdlib.h>
#include <string.h>

/* Any other argument may be a file that is read, or that is yet to be written. */
static rw_status create_page(job *work, const char *path)
{
    const arguments *parsed = work->arguments;
    size_t count = 0;
    for (const argument *item = parsed->items; item < parsed->items + parsed->count; item++) {
        if (item->option == &html_option)
            continue;
        work->texts[count++] = item->text;
        if (item->option && item->option->value && strstr(item->option->value, "FILE") &&
            strcmp(item->text, path) == 0) {
            usage_error(parsed->command, "give --html a file of its own");
            return RW_ERROR_ARGUMENT;
        }
    }
    return rw_web_page_create(path, work->texts, count, work->diagnostics, &work->page);
}

rw_status job_prepare(job *work, const arguments *parsed)
{
    *work = (job){.arguments = parsed, .output = terminal_output(stdout)};
    if (arguments_have(parsed, &json_option))
        work->output.style = RW_STYLE_JSON;
    work->texts = calloc(parsed->count + 1, sizeof *work->texts);
    if (!work->texts || rw_diagnostics_create((rw_allocator){0}, &work->diagnostics) != RW_OK)
        return RW_ERROR_MEMORY;

    if (arguments_have(parsed, &json_option) && arguments_have(parsed, &csv_option)) {
        usage_error(parsed->command, "give --json or --csv, not both");
        return RW_ERROR_ARGUMENT;
    }
    const char *page_path = arguments_text(parsed, &html_option);
    rw_status status =
        page_path && cluster_ranks().rank == 0 ? create_page(work, page_path) : RW_OK;
    work->rules = arguments_rules(parsed, work->texts);
    return status;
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
    *sharing = (rw_sharing){
        .results_path = arguments_text(work->arguments, &resume_option),
        .cluster = cluster_ranks(),
    };
    if (sharing->cluster.rank == 0)
        sharing->progress = progress_log_start(&work->bar);
    return arguments_threads(work->arguments, &sharing->threads) ? RW_OK : RW_ERROR_ARGUMENT;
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
    if (is_explained && work->output.style == RW_STYLE_JSON && !failure_has_printed_json())
        rw_report_diagnostics(work->diagnostics, &work->output);
    if (status != RW_OK && !is_explained)
        failure_print(rw_status_text(status));
    if (status == RW_OK && work->page && !write_page(work->page))
        status = RW_ERROR_INPUT;
    rw_web_page_destroy(work->page);
    rw_catalog_destroy(work->earlier);
    rw_catalog_destroy(work->catalog);
    rw_diagnostics_destroy(work->diagnostics);
    free(work->texts);

    if (status != RW_OK)
        return status == RW_ERROR_RULES ? EXIT_FINDINGS : EXIT_USAGE;
    bool allows_incomplete = arguments_have(work->arguments, &allow_incomplete_option);
    return work->has_findings || (is_incomplete && !allows_incomplete) ? EXIT_FINDINGS : EXIT_FINE;
}
