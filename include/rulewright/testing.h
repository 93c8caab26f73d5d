/* The tests that designers write in YAML beside their rules. docs/testing.md gives the language. */
#ifndef RULEWRIGHT_TESTING_H
#define RULEWRIGHT_TESTING_H

#include "rulewright/report.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rw_tests_def {
    const char *const *paths; /* Files, and folders to search for *.test.yaml. */
    size_t path_count;

    /* Any paths here replace the rules that the files name. Overrides lie under each test's own. */
    rw_catalog_def rules;

    const char *only; /* Optional: run just the tests with this in their names. */
    uint32_t threads; /* 0: every core. */

    rw_progress progress;
    rw_allocator allocator;
} rw_tests_def;

typedef enum rw_test_verdict {
    RW_TEST_PASSED,
    RW_TEST_FAILED, /* An expectation does not hold. */
    RW_TEST_BROKEN, /* It, its file or its rules have a mistake, so it could not be run. */
    RW_TEST_VERDICT_COUNT,
} rw_test_verdict;

typedef struct rw_test {
    const char *name, *file;
    uint32_t line;
    rw_test_verdict verdict;
    rw_diagnostics *messages; /* Why it did not pass. */
} rw_test;

typedef struct rw_tests_result {
    const rw_test *tests; /* A file that cannot be run at all counts as one broken test. */
    size_t test_count;
    size_t counts[RW_TEST_VERDICT_COUNT];
    const rw_skip *skipped; /* If there are any, the result is incomplete. */
    size_t skip_count;
} rw_tests_result;

/* Returns RW_OK whatever the verdicts. The result owns all that it points to. On failure, *out is
 * NULL. */
rw_status rw_tests_run(const rw_tests_def *def, rw_diagnostics *diagnostics, rw_tests_result **out);
void rw_tests_result_destroy(rw_tests_result *result);

rw_status rw_report_tests(const rw_tests_result *result, const rw_output *output);

/* Writes JUnit's XML, whole or not at all, and never over another kind of file. */
rw_status rw_tests_write_junit(const rw_tests_result *result, const char *path,
                               rw_diagnostics *diagnostics);

#ifdef __cplusplus
}
#endif

#endif
