#include "cli/job.h"

static const option id_option = {"--id", "ID", "the entry, such as Marine or Unit/Marine", false};
static const option field_option = {"--field", "FIELD", "only this field, or this path into one",
                                    false};

static int run(const arguments *parsed)
{
    rw_show_def def = {
        .id = arguments_text(parsed, &id_option),
        .field = arguments_text(parsed, &field_option),
    };
    if (!def.id) {
        usage_error(parsed->command, "say which entry to show, with --id");
        return EXIT_USAGE;
    }

    job work;
    rw_show_result *result = NULL;
    rw_status status = job_start(&work, parsed);
    if (status == RW_OK)
        status = rw_show(work.catalog, &def, work.diagnostics, &result);
    job_print_diagnostics(&work);
    if (status == RW_OK && work.page)
        status = rw_web_page_add_show(work.page, work.catalog, result);
    if (status == RW_OK)
        status = rw_report_show(result, &work.output);

    bool is_incomplete = result && result->skip_count > 0;
    rw_show_result_destroy(result);
    return job_finish(&work, status, is_incomplete);
}

static const option *const options[] = {
    &id_option, &field_option, &html_option, &json_option, &allow_incomplete_option, NULL,
};

const command show_command = {
    .name = "show",
    .usage = "RULES... --id ID [--field FIELD] [OPTIONS]",
    .summary = "Explain an entry: each value and its origin, its effects, and who shares it.",
    .example = "rulewright show @skirmish --id Knight",
    .options = options,
    .takes_rules = true,
    .run = run,
};
