#include "rulewright/script_tools.h"

#include "report/json.h"
#include "report/page.h"

#include <inttypes.h>
#include <string.h>

static rw_status list_as_json(const rw_script_listing *listing, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_array(&json, NULL, NULL);
    for (size_t i = 0; i < listing->count; i++) {
        const rw_script_entry *entry = &listing->functions[i];
        rw_json *row = rw_json_add_object(&json, root, NULL);
        rw_json_add_text(&json, row, "class", entry->class_name);
        rw_json_add_text(&json, row, "function", entry->name);
        rw_json_add_count(&json, row, "code_bytes", entry->code_bytes);
        rw_json_add_text(&json, row, "signature", entry->signature);
        rw_json_add_text(&json, row, "file", entry->file);
    }
    return rw_json_print(&json, output);
}

rw_status rw_report_script_list(const rw_script_listing *listing, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return list_as_json(listing, output);
    rw_page page = rw_page_open(output);
    size_t class_count = 0;
    for (size_t i = 0; i < listing->count; i++) {
        const rw_script_entry *entry = &listing->functions[i];
        if (i == 0 || entry->class_name != entry[-1].class_name) {
            class_count++;
            rw_page_write(&page, RW_INK_BOLD, entry->class_name);
            rw_page_print(&page, RW_INK_FAINT, "  %s\n", entry->file);
        }
        if (entry->code_bytes > 0)
            rw_page_print(&page, RW_INK_FAINT, "%8" PRIu32 " B", entry->code_bytes);
        rw_page_print(&page, RW_INK_NORMAL, "  %s%s\n", entry->name, entry->signature);
    }
    rw_page_print(&page, RW_INK_NORMAL, "%zu function%s in %zu class%s\n", listing->count,
                  listing->count == 1 ? "" : "s", class_count, class_count == 1 ? "" : "es");
    return rw_page_close(&page);
}

rw_status rw_report_script_text(const char *text, const rw_output *output)
{
    if (output->style != RW_STYLE_JSON) {
        output->write(output->context, text, strlen(text));
        return RW_OK;
    }
    rw_json_builder json = {0};
    rw_json_add_text(&json, rw_json_add_object(&json, NULL, NULL), "text", text);
    return rw_json_print(&json, output);
}

static void add_values(rw_json_builder *json, rw_json *object, const rw_script_named_value *values,
                       size_t count)
{
    for (size_t i = 0; i < count; i++)
        rw_json_add_digits(json, object, values[i].name, values[i].json);
}

static rw_status trial_as_json(const rw_script_trial *trial, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_object(&json, NULL, NULL);
    add_values(&json, rw_json_add_object(&json, root, "outputs"), trial->outputs,
               trial->output_count);
    add_values(&json, rw_json_add_object(&json, root, "members"), trial->members,
               trial->member_count);
    rw_json_add_names(&json, root, "printed", trial->printed, trial->printed_count);
    rw_json_add_counts(&json, root, "warnings", trial->warnings, trial->warning_count);
    rw_json_add_counts(&json, root, "absent", trial->absent, trial->absent_count);
    rw_json_add_count(&json, root, "pending", trial->pending_count);
    rw_json_add_skipped(&json, root, trial->skipped, trial->skip_count);
    return rw_json_print(&json, output);
}

static void write_values(rw_page *page, const char *prefix, const rw_script_named_value *values,
                         size_t count)
{
    for (size_t i = 0; i < count; i++) {
        rw_page_print(page, RW_INK_BOLD, "%s%s", prefix, values[i].name);
        rw_page_print(page, RW_INK_NORMAL, " = %s\n", values[i].json);
    }
}

static void write_counts(rw_page *page, const char *title, const rw_skip *counts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        rw_page_write(page, RW_INK_FAINT, title);
        rw_page_print(page, RW_INK_NORMAL, " %s (%" PRIu64 " x)\n", counts[i].name,
                      counts[i].count);
    }
}

rw_status rw_report_script_trial(const rw_script_trial *trial, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return trial_as_json(trial, output);
    rw_page page = rw_page_open(output);
    for (size_t i = 0; i < trial->printed_count; i++) {
        rw_page_write(&page, RW_INK_FAINT, "printed:");
        rw_page_print(&page, RW_INK_NORMAL, " %s\n", trial->printed[i]);
    }
    write_values(&page, "", trial->outputs, trial->output_count);
    write_values(&page, "self.", trial->members, trial->member_count);
    if (trial->printed_count + trial->output_count + trial->member_count == 0)
        rw_page_write(&page, RW_INK_NORMAL, "It has no outputs, and changed no member.\n");
    write_counts(&page, "Unreal would warn of:", trial->warnings, trial->warning_count);
    write_counts(&page, "event not handled:", trial->absent, trial->absent_count);
    if (trial->pending_count > 0)
        rw_page_print(&page, RW_INK_NORMAL, "Latent calls that still wait: %zu. Try --advance.\n",
                      trial->pending_count);
    rw_page_skipped(&page, trial->skipped, trial->skip_count);
    return rw_page_close(&page);
}

static void add_needs(rw_json_builder *json, rw_json *array, const rw_script_need *needs,
                      size_t count)
{
    for (const rw_script_need *need = needs; count > 0; need++, count--) {
        rw_json *row = rw_json_add_object(json, array, NULL);
        rw_json_add_text(json, row, "function", need->name);
        rw_json_add_text(json, row, "signature", need->signature);
        rw_json_add_text(json, row, "settled_by", need->settled_by);
        rw_json_add_names(json, row, "callers", need->callers, need->caller_count);
    }
}

static void add_remarks(rw_json_builder *json, rw_json *array, const char *key,
                        const rw_script_remark *remarks, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        rw_json *row = rw_json_add_object(json, array, NULL);
        rw_json_add_text(json, row, "function", remarks[i].function);
        rw_json_add_text(json, row, key, remarks[i].detail);
    }
}

static rw_status audit_as_json(const rw_script_audit_result *result, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_object(&json, NULL, NULL);
    rw_json_add_count(&json, root, "reached", result->reached_count);
    add_needs(&json, rw_json_add_array(&json, root, "lacking"), result->lacking,
              result->lacking_count);
    add_needs(&json, rw_json_add_array(&json, root, "unhandled_events"), result->events,
              result->event_count);
    add_remarks(&json, rw_json_add_array(&json, root, "read_before_written"), "output",
                result->read_first, result->read_first_count);
    add_remarks(&json, rw_json_add_array(&json, root, "unsupported"), "node", result->unsupported,
                result->unsupported_count);
    return rw_json_print(&json, output);
}

static void write_needs(rw_page *page, const char *title, const rw_script_need *needs, size_t count)
{
    if (count > 0)
        rw_page_print(page, RW_INK_BOLD, "%s\n", title);
    for (const rw_script_need *need = needs; count > 0; need++, count--) {
        rw_page_print(page, RW_INK_NORMAL, "  %s%s\n", need->name, need->signature);
        rw_page_print(page, RW_INK_FAINT, "      called by %s", need->callers[0]);
        if (need->caller_count > 1)
            rw_page_print(page, RW_INK_FAINT, " and %zu more", need->caller_count - 1);
        rw_page_print(page, RW_INK_FAINT, "; signature from %s\n%s",
                      need->settled_by ? need->settled_by : "the call alone",
                      count == 1 ? "\n" : "");
    }
}

static void write_remarks(rw_page *page, const char *title, const rw_script_remark *remarks,
                          size_t count)
{
    if (count > 0)
        rw_page_print(page, RW_INK_BOLD, "%s\n", title);
    for (size_t i = 0; i < count; i++)
        rw_page_print(page, RW_INK_NORMAL, "  %s: %s\n%s", remarks[i].function, remarks[i].detail,
                      i + 1 == count ? "\n" : "");
}

rw_status rw_report_script_audit(const rw_script_audit_result *result, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return audit_as_json(result, output);
    rw_page page = rw_page_open(output);
    write_needs(&page, "Functions that the host lacks", result->lacking, result->lacking_count);
    write_needs(&page, "Events that nobody handles, which is fine", result->events,
                result->event_count);
    write_remarks(&page, "Outputs that may be read before they are written", result->read_first,
                  result->read_first_count);
    write_remarks(&page, "Unsupported nodes", result->unsupported, result->unsupported_count);
    rw_page_print(&page, RW_INK_NORMAL, "Functions reached: %zu. Lacking: %zu.\n",
                  result->reached_count, result->lacking_count);
    return rw_page_close(&page);
}

static rw_status build_as_json(const rw_script_build_result *result, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_object(&json, NULL, NULL);
    rw_json_add_count(&json, root, "functions", result->function_count);
    rw_json_add_count(&json, root, "unsupported", result->unsupported_count);
    rw_json_add_count(&json, root, "odd_shapes", result->odd_count);
    rw_json_add_count(&json, root, "empty_bodies", result->empty_count);
    rw_json_add_count(&json, root, "lacking", result->lacking_count);
    rw_json_add_count(&json, root, "missing_classes", result->missing_count);
    rw_json_add_names(&json, root, "files", result->files, result->file_count);
    rw_json_add_names(&json, root, "differences", result->differences, result->difference_count);
    if (result->file_count == 0) {
        rw_json_add_text(&json, root, "report", result->report);
        rw_json_add_text(&json, root, "code", result->code);
    }
    return rw_json_print(&json, output);
}

rw_status rw_report_script_build(const rw_script_build_result *result, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return build_as_json(result, output);
    rw_page page = rw_page_open(output);
    for (size_t i = 0; i < result->difference_count; i++)
        rw_page_print(&page, result->only_checks ? RW_INK_WARNING : RW_INK_NORMAL, "%s\n",
                      result->differences[i]);
    if (result->only_checks) {
        rw_page_write(&page, RW_INK_BOLD,
                      result->difference_count > 0 ? "Out of date.\n" : "Up to date.\n");
        return rw_page_close(&page);
    }
    rw_page_print(&page, RW_INK_NORMAL,
                  "Functions: %zu. Unsupported nodes: %zu. Odd shapes: %zu. Empty bodies: %zu. "
                  "Left to the host: %zu.\n",
                  result->function_count, result->unsupported_count, result->odd_count,
                  result->empty_count, result->lacking_count);
    for (size_t i = 0; i < result->file_count; i++)
        rw_page_print(&page, RW_INK_FAINT, "  %s\n", result->files[i]);
    return rw_page_close(&page);
}

static rw_status tests_as_json(const rw_script_test_result *result, const rw_output *output)
{
    rw_json_builder json = {0};
    rw_json *root = rw_json_add_object(&json, NULL, NULL);
    rw_json_add_count(&json, root, "passed", result->count - result->failed_count);
    rw_json_add_count(&json, root, "failed", result->failed_count);
    rw_json *tests = rw_json_add_array(&json, root, "tests");
    for (size_t i = 0; i < result->count; i++) {
        rw_json *row = rw_json_add_object(&json, tests, NULL);
        rw_json_add_text(&json, row, "name", result->tests[i].name);
        rw_json_add_text(&json, row, "file", result->tests[i].file);
        rw_json_add_count(&json, row, "line", result->tests[i].line);
        rw_json_add_text(&json, row, "failure", result->tests[i].failure);
    }
    return rw_json_print(&json, output);
}

rw_status rw_report_script_tests(const rw_script_test_result *result, const rw_output *output)
{
    if (output->style == RW_STYLE_JSON)
        return tests_as_json(result, output);
    rw_page page = rw_page_open(output);
    for (size_t i = 0; i < result->count; i++) {
        const rw_script_verdict *test = &result->tests[i];
        rw_page_write(&page, test->failure ? RW_INK_ERROR : RW_INK_FAINT,
                      test->failure ? "FAIL" : "ok  ");
        rw_page_print(&page, RW_INK_NORMAL, "  %s\n", test->name);
        const char *line = test->line ? rw_page_format(&page, ":%" PRIu32, test->line) : "";
        if (test->failure)
            rw_page_print(&page, RW_INK_NORMAL, "      %s%s: %s\n", test->file, line,
                          test->failure);
    }
    rw_page_print(&page, RW_INK_BOLD, "%zu passed, %zu failed\n",
                  result->count - result->failed_count, result->failed_count);
    return rw_page_close(&page);
}
