#include "cli/script/sources.h"

#include <stdlib.h>

static const option out_option = {
    "--out", "FOLDER", "write the C, its index, its report and the signature file here", false};
static const option symbol_option = {
    "--symbol", "NAME", "of the C's one symbol, and of its files (default scripts)", false};
static const option check_option = {"--check", NULL,
                                    "write nothing, and explain each difference from --out", false};
static const option entry_option = {
    "--entry", "NAME", "start from this CLASS or CLASS.FUNCTION (repeatable; default: all)", true};

/* With no folder the C goes to standard output, and so the summary cannot. */
static rw_status report(const rw_script_build_result *result, const rw_output *output)
{
    if (result->file_count > 0 || output->style == RW_STYLE_JSON)
        return rw_report_script_build(result, output);
    rw_output errors = terminal_output(stderr);
    rw_status status = rw_report_script_text(result->code, output);
    return status == RW_OK ? rw_report_script_build(result, &errors) : status;
}

static int compile(const arguments *parsed)
{
    rw_script_build_def def = {
        .folder = arguments_text(parsed, &out_option),
        .symbol = arguments_text(parsed, &symbol_option),
        .only_checks = arguments_have(parsed, &check_option),
    };
    if (!names_scripts(parsed))
        return EXIT_USAGE;
    if (def.only_checks && !def.folder) {
        usage_error(parsed->command, "--check goes with --out FOLDER");
        return EXIT_USAGE;
    }
    job work;
    rw_script_build_result *result = NULL;
    rw_status status = job_prepare(&work, parsed);
    def.sources = script_sources(&work);
    if (status == RW_OK)
        status = rw_script_build(&def, work.diagnostics, &result);
    job_print_diagnostics(&work);
    if (status == RW_OK)
        status = report(result, &work.output);

    bool is_incomplete = status == RW_OK && result->unsupported_count + result->missing_count > 0;
    work.has_findings = status == RW_OK && def.only_checks && result->difference_count > 0;
    rw_script_build_result_destroy(result);
    return job_finish(&work, status, is_incomplete);
}

static int audit(const arguments *parsed)
{
    if (!names_scripts(parsed))
        return EXIT_USAGE;
    script_job work;
    rw_script_audit_result result = {0};
    rw_status status = script_job_start(&work, parsed);
    const char **entries = calloc(parsed->count, sizeof *entries);
    if (status == RW_OK && !entries)
        status = RW_ERROR_MEMORY;
    if (status == RW_OK) {
        rw_script_audit_def def = {
            .entries = entries,
            .entry_count = arguments_list(parsed, &entry_option, entries, parsed->count),
            .stubs = arguments_text(parsed, &stubs_option),
        };
        status = rw_script_audit(work.program, &def, work.common.diagnostics, &result);
    }
    free(entries);
    job_print_diagnostics(&work.common);
    if (status == RW_OK)
        status = rw_report_script_audit(&result, &work.common.output);
    return script_job_finish(&work, status, result.lacking_count + result.unsupported_count > 0);
}

static const option *const compile_options[] = {
    &out_option,    &check_option, &symbol_option,           &signatures_option,
    &engine_option, &json_option,  &allow_incomplete_option, NULL,
};
static const option *const audit_options[] = {
    &entry_option,  &stubs_option, &signatures_option,
    &engine_option, &json_option,  &allow_incomplete_option,
    NULL,
};

const command script_compile_command = {
    .name = "script compile",
    .usage = "PATH... [--out FOLDER [--check]] [OPTIONS]",
    .summary = "Transpile Blueprints and scripts to C, with an index and a report.",
    .example = "rulewright script compile MyGame/Content MyGame/Source --out generated",
    .options = compile_options,
    .takes_files = true,
    .run = compile,
};

const command script_audit_command = {
    .name = "script audit",
    .usage = "PATH... [--entry NAME]... [OPTIONS]",
    .summary = "List the host functions that entry points can reach and lack.",
    .example = "rulewright script audit MyGame/Content --entry BP_Door.ReceiveBeginPlay",
    .options = audit_options,
    .takes_files = true,
    .run = audit,
};
