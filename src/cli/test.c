#include "cli/job.h"
#include "rulewright/testing.h"

enum {
    LAYER_LIMIT = 64,
};

static const option rules_option = {"--rules", "LAYER",
                                    "in place of the rules that the files name (repeatable)", true};
static const option only_option = {"--only", "TEXT", "run just the tests with this in their names",
                                   false};
static const option junit_option = {"--junit", "FILE", "also write the verdicts as JUnit's XML",
                                    false};

static bool read_def(const arguments *parsed, const char **layers, rw_tests_def *def)
{
    if (!arguments_threads(parsed, &def->threads))
        return false;
    def->only = arguments_text(parsed, &only_option);
    def->rules.paths = layers;
    def->rules.path_count = arguments_list(parsed, &rules_option, layers, LAYER_LIMIT);
    if (def->rules.path_count > LAYER_LIMIT)
        return usage_error(parsed->command, "--rules takes at most %d layers", LAYER_LIMIT);
    return arguments_have(parsed, NULL) ||
           usage_error(parsed->command, "name a file of tests, or a folder that holds some");
}

static int run(const arguments *parsed)
{
    const char *layers[LAYER_LIMIT];
    rw_tests_def def = {0};
    if (!read_def(parsed, layers, &def))
        return EXIT_USAGE;

    job work;
    rw_tests_result *result = NULL;
    rw_status status = job_prepare(&work, parsed);
    def.paths = work.rules.paths;
    def.path_count = work.rules.path_count;
    def.rules.overrides = work.rules.overrides;
    def.rules.override_count = work.rules.override_count;
    def.progress = progress_bar_start(&work.bar);
    if (status == RW_OK)
        status = rw_tests_run(&def, work.diagnostics, &result);
    const char *junit_path = arguments_text(parsed, &junit_option);
    if (status == RW_OK && junit_path)
        status = rw_tests_write_junit(result, junit_path, work.diagnostics);
    job_print_diagnostics(&work);
    if (status == RW_OK)
        status = rw_report_tests(result, &work.output);

    work.has_findings = result && result->counts[RW_TEST_PASSED] < result->test_count;
    bool is_incomplete = result && result->skip_count > 0;
    rw_tests_result_destroy(result);
    return job_finish(&work, status, is_incomplete);
}

static const option *const options[] = {
    &only_option,
    &rules_option,
    &set_option,
    &junit_option,
    &threads_option,
    &json_option,
    &allow_incomplete_option,
    NULL,
};

const command test_command = {
    .name = "test",
    .usage = "FILE|FOLDER... [OPTIONS]",
    .summary = "Run the tests that you have written in YAML beside your rules.",
    .example = "rulewright test packs/skirmish --junit report.xml",
    .options = options,
    .takes_files = true,
    .run = run,
};
