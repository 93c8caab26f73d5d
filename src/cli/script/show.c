#include "cli/script/sources.h"

static const option only_option = {"--only", "NAME", "print one CLASS or CLASS.FUNCTION", false};

static int list(const arguments *parsed)
{
    if (!names_scripts(parsed))
        return EXIT_USAGE;
    script_job work;
    rw_script_listing listing;
    rw_status status = script_job_start(&work, parsed);
    if (status == RW_OK)
        status = rw_script_list(work.program, &listing);
    job_print_diagnostics(&work.common);
    if (status == RW_OK)
        status = rw_report_script_list(&listing, &work.common.output);
    return script_job_finish(&work, status, false);
}

static int show(const arguments *parsed)
{
    if (!names_scripts(parsed))
        return EXIT_USAGE;
    script_job work;
    const char *text = NULL;
    rw_status status = script_job_start(&work, parsed);
    if (status == RW_OK)
        status = rw_script_show(work.program, arguments_text(parsed, &only_option),
                                work.common.diagnostics, &text);
    job_print_diagnostics(&work.common);
    if (status == RW_OK)
        status = rw_report_script_text(text, &work.common.output);
    return script_job_finish(&work, status, false);
}

static const option *const list_options[] = {&engine_option, &json_option, NULL};
static const option *const show_options[] = {&only_option, &engine_option, &json_option, NULL};

const command script_list_command = {
    .name = "script list",
    .usage = "PATH... [OPTIONS]",
    .summary = "List the classes and functions in packages, dumps and script text.",
    .example = "rulewright script list MyGame/Content --engine 4.27",
    .options = list_options,
    .takes_files = true,
    .run = list,
};

const command script_show_command = {
    .name = "script show",
    .usage = "PATH... [--only NAME] [OPTIONS]",
    .summary = "Print Blueprints in the script language, which reads back.",
    .example = "rulewright script show MyGame/Content --only BP_Door.Open",
    .options = show_options,
    .takes_files = true,
    .run = show,
};
