#include "cli/script/sources.h"

#include <stdlib.h>

static const option call_option = {"--call", "CLASS.FUNCTION", "what to run, on a new object",
                                   false};
static const option args_option = {"--args", "JSON|@FILE", "its parameters, by name", false};
static const option members_option = {"--members", "JSON|@FILE", "members to set first, by name",
                                      false};
static const option advance_option = {"--advance", "SECONDS", "then let this much time pass",
                                      false};

static bool read_def(const arguments *parsed, rw_script_trial_def *def)
{
    *def = (rw_script_trial_def){
        .call = arguments_text(parsed, &call_option),
        .arguments = arguments_text(parsed, &args_option),
        .members = arguments_text(parsed, &members_option),
        .stubs = arguments_text(parsed, &stubs_option),
        .seed = 1,
        .is_native = arguments_have(parsed, &native_option),
    };
    if (!def->call)
        return usage_error(parsed->command, "say what to run, with --call CLASS.FUNCTION");
    /* Fixed point would round a fifth of a second to less than a Delay of that length. */
    rw_fixed checked = 0;
    if (!arguments_fixed(parsed, &advance_option, RW_SCRIPT_SECONDS_LIMIT * RW_FIXED_ONE, &checked))
        return false;
    const char *seconds = arguments_text(parsed, &advance_option);
    def->seconds = seconds ? strtod(seconds, NULL) : 0;
    return arguments_count(parsed, &seed_option, 0, UINT64_MAX, &def->seed);
}

static int run(const arguments *parsed)
{
    rw_script_trial_def def;
    if (!names_scripts(parsed) || !read_def(parsed, &def))
        return EXIT_USAGE;
    script_job work;
    rw_script_trial trial = {0};
    rw_status status = script_job_start(&work, parsed);
    if (status == RW_OK)
        status = rw_script_try(work.program, &def, work.common.diagnostics, &trial);
    job_print_diagnostics(&work.common);
    if (status == RW_OK)
        status = rw_report_script_trial(&trial, &work.common.output);
    return script_job_finish(&work, status, trial.skip_count > 0);
}

static int test(const arguments *parsed)
{
    rw_script_test_def def = {
        .engine = arguments_text(parsed, &engine_option),
        .seed = 1,
        .is_native = arguments_have(parsed, &native_option),
        .allows_incomplete = arguments_have(parsed, &allow_incomplete_option),
    };
    if (!arguments_have(parsed, NULL)) {
        usage_error(parsed->command, "name a file of tests");
        return EXIT_USAGE;
    }
    if (!arguments_count(parsed, &seed_option, 0, UINT64_MAX, &def.seed))
        return EXIT_USAGE;
    job work;
    rw_script_test_result *result = NULL;
    rw_status status = job_prepare(&work, parsed);
    def.paths = work.rules.paths;
    def.path_count = work.rules.path_count;
    if (status == RW_OK)
        status = rw_script_test(&def, work.diagnostics, &result);
    job_print_diagnostics(&work);
    if (status == RW_OK)
        status = rw_report_script_tests(result, &work.output);
    work.has_findings = status == RW_OK && result->failed_count > 0;
    rw_script_test_result_destroy(result);
    return job_finish(&work, status, false);
}

static const option *const run_options[] = {
    &call_option,  &args_option,   &members_option,          &advance_option,
    &stubs_option, &native_option, &engine_option,           &signatures_option,
    &seed_option,  &json_option,   &allow_incomplete_option, NULL,
};
static const option *const test_options[] = {
    &native_option, &engine_option, &seed_option, &json_option, &allow_incomplete_option, NULL,
};

const command script_run_command = {
    .name = "script run",
    .usage = "PATH... --call CLASS.FUNCTION [OPTIONS]",
    .summary = "Call one function, and print its outputs.",
    .example = "rulewright script run MyGame/Content --call BP_Shop.Price --args '{\"Count\": 3}'",
    .options = run_options,
    .takes_files = true,
    .run = run,
};

const command script_test_command = {
    .name = "script test",
    .usage = "FILE... [FOLDER...] [OPTIONS]",
    .summary = "Run tests of Blueprints: make objects, call, advance time, expect.",
    .example = "rulewright script test examples/scripts/door-tests.yaml",
    .options = test_options,
    .takes_files = true,
    .run = test,
};
