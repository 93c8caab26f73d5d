/* The verdicts of a designer's tests, for people and as JSON. */
#include "report/json.h"
#include "report/page.h"
#include "rulewright/testing.h"

static rw_status report_json(const rw_tests_result *result, const rw_output *output)
{
    static const char *const verdicts[] = {"passed", "failed", "broken"};
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_object(&json, NULL, NULL);
    for (int verdict = 0; verdict < RW_TEST_VERDICT_COUNT; verdict++)
        rw_json_add_count(&json, root, verdicts[verdict], result->counts[verdict]);
    rw_json_add_skipped(&json, root, result->skipped, result->skip_count);
    rw_json *tests = rw_json_add_array(&json, root, "tests");
    for (const rw_test *test = result->tests; test < result->tests + result->test_count; test++) {
        rw_json *object = rw_json_add_object(&json, tests, NULL);
        rw_json_add_text(&json, object, "name", test->name);
        rw_json_add_text(&json, object, "file", test->file);
        rw_json_add_count(&json, object, "line", test->line);
        rw_json_add_text(&json, object, "result", verdicts[test->verdict]);
        rw_json_add_diagnostics(&json, object, test->messages);
    }
    return rw_json_print(&json, output);
}

rw_status rw_report_tests(const rw_tests_result *result, const rw_output *output)
{
    static const char *const marks[] = {"ok     ", "FAILED ", "BROKEN "};
    if (output->style == RW_STYLE_JSON)
        return report_json(result, output);

    rw_page page = rw_page_open(output);
    for (const rw_test *test = result->tests; test < result->tests + result->test_count; test++) {
        bool has_passed = test->verdict == RW_TEST_PASSED;
        if (test == result->tests || test->file != test[-1].file) {
            rw_page_write(&page, RW_INK_BOLD, test->file);
            rw_page_write(&page, RW_INK_NORMAL, "\n");
        }
        rw_page_print(&page, has_passed ? RW_INK_FIRST_SIDE : RW_INK_ERROR, "  %s",
                      marks[test->verdict]);
        rw_page_print(&page, RW_INK_NORMAL, "%s\n", test->name);
        if (!has_passed)
            page.arena.failed |= rw_report_diagnostics(test->messages, output) != RW_OK;
    }
    rw_page_write(&page, RW_INK_NORMAL, "\n");
    rw_page_print(&page, RW_INK_BOLD, "%zu passed, %zu failed", result->counts[RW_TEST_PASSED],
                  result->counts[RW_TEST_FAILED]);
    if (result->counts[RW_TEST_BROKEN] > 0)
        rw_page_print(&page, RW_INK_BOLD, ", %zu broken", result->counts[RW_TEST_BROKEN]);
    rw_page_write(&page, RW_INK_NORMAL, "\n");
    rw_page_skipped(&page, result->skipped, result->skip_count);
    return rw_page_close(&page);
}
