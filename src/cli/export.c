#include "rulewright/export.h"
#include "cli/job.h"

#include <string.h>

static const option format_option = {"--format", "FORMAT", "json (the default), csv, tsv or yaml",
                                     false};
static const option only_option = {"--only", "KIND", "one kind of entry, such as unit", false};
static const option raw_option = {"--raw", NULL, "values as the game stores them (csv and tsv)",
                                  false};

static bool read_def(const arguments *parsed, rw_export_def *def)
{
    static const char *const names[] = {
        [RW_EXPORT_JSON] = "json",
        [RW_EXPORT_CSV] = "csv",
        [RW_EXPORT_TSV] = "tsv",
        [RW_EXPORT_YAML] = "yaml",
    };
    const char *name = arguments_text(parsed, &format_option);
    size_t format = RW_EXPORT_JSON;
    while (name && format <= RW_EXPORT_YAML && strcmp(names[format], name) != 0)
        format++;
    if (format > RW_EXPORT_YAML)
        return usage_error(parsed->command, "--format takes json, csv, tsv or yaml, not '%s'",
                           name);

    *def = (rw_export_def){(rw_export_format)format, arguments_text(parsed, &only_option),
                           arguments_have(parsed, &raw_option)};
    if (def->is_raw && format != RW_EXPORT_CSV && format != RW_EXPORT_TSV)
        return usage_error(parsed->command, "--raw goes with --format csv or tsv");
    if (arguments_have(parsed, &json_option) && format != RW_EXPORT_JSON)
        return usage_error(parsed->command, "--json cannot go with --format %s", name);
    return true;
}

static int run(const arguments *parsed)
{
    rw_export_def def = {0};
    if (!read_def(parsed, &def))
        return EXIT_USAGE;

    job work;
    size_t missing_count = 0;
    rw_status status = job_start(&work, parsed);
    if (status == RW_OK) {
        rw_catalog_missing(work.catalog, &missing_count);
        status = rw_export(work.catalog, &def, work.diagnostics, &work.output);
    }
    job_print_diagnostics(&work);
    return job_finish(&work, status, missing_count > 0);
}

static const option *const options[] = {
    &format_option, &only_option, &raw_option, &json_option, &allow_incomplete_option, NULL,
};

const command export_command = {
    .name = "export",
    .usage = "RULES... --format FORMAT [OPTIONS]",
    .summary = "Print the rules in force as JSON, a table, or a YAML pack that plays the same.",
    .example = "rulewright export @skirmish --format yaml > mine.yaml",
    .options = options,
    .takes_rules = true,
    .run = run,
};
