/* The verdicts of a designer's tests as JUnit's XML, with a suite for each file. */
#include "base/buffer.h"
#include "base/text.h"
#include "document/utf8.h"
#include "rulewright/testing.h"
#include "tools/replace.h"

typedef struct document {
    rw_arena arena;
    rw_buffer text;
} document;

static void add(document *xml, const char *markup)
{
    rw_buffer_add(&xml->text, &xml->arena, markup);
}

/* XML has no way to write most control characters. */
static void add_escaped(void *context, const char *text, size_t length)
{
    document *xml = context;
    for (const char *each = text; each < text + length; each++) {
        if (*each && strchr("<>&\"\t", *each))
            add(xml, rw_arena_format(&xml->arena, "&#%d;", *each));
        else
            rw_buffer_add_slice(&xml->text, &xml->arena,
                                (unsigned char)*each < ' ' && *each != '\n' ? "?" : each, 1);
    }
}

static void add_attribute(document *xml, const char *name, const char *value)
{
    add(xml, rw_arena_format(&xml->arena, " %s=\"", name));
    add_escaped(xml, value, strlen(value));
    add(xml, "\"");
}

static void add_counts(document *xml, const rw_test *tests, size_t count)
{
    size_t counts[RW_TEST_VERDICT_COUNT] = {0};
    for (size_t i = 0; i < count; i++)
        counts[tests[i].verdict]++;
    add(xml, rw_arena_format(&xml->arena, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n",
                             count, counts[RW_TEST_FAILED], counts[RW_TEST_BROKEN]));
}

static const char *first_error(const rw_diagnostics *messages)
{
    RW_EACH (const rw_diagnostic, message, messages->list) {
        if (message->severity == RW_SEVERITY_ERROR)
            return message->message;
    }
    return "";
}

static void add_test(document *xml, const rw_test *test)
{
    add(xml, "    <testcase");
    add_attribute(xml, "name", test->name);
    add_attribute(xml, "classname", test->file);
    add_attribute(xml, "file", test->file);
    add(xml, rw_arena_format(&xml->arena, " line=\"%u\"", (unsigned)test->line));
    if (test->verdict == RW_TEST_PASSED) {
        add(xml, "/>\n");
        return;
    }
    const char *tag = test->verdict == RW_TEST_FAILED ? "failure" : "error";
    add(xml, rw_arena_format(&xml->arena, ">\n      <%s", tag));
    add_attribute(xml, "message", first_error(test->messages));
    add(xml, ">");
    rw_output output = {add_escaped, xml, .allocator = xml->arena.allocator};
    xml->arena.failed |= rw_report_diagnostics(test->messages, &output) != RW_OK;
    add(xml, rw_arena_format(&xml->arena, "</%s>\n    </testcase>\n", tag));
}

static bool is_junit(const rw_source *file)
{
    return file->text[0] == '<' && strstr(file->text, "<testsuite");
}

rw_status rw_tests_write_junit(const rw_tests_result *result, const char *path,
                               rw_diagnostics *diagnostics)
{
    if (!rw_file_may_replace(path, &(rw_file_kind){"a JUnit report", NULL, is_junit}, diagnostics))
        return diagnostics->arena.failed ? RW_ERROR_MEMORY : RW_ERROR_ARGUMENT;
    document xml = {.arena.allocator = diagnostics->arena.allocator};
    add(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites");
    add_counts(&xml, result->tests, result->test_count);
    const rw_test *last = result->tests + result->test_count;
    for (const rw_test *first = result->tests, *end = first; first < last; first = end) {
        while (end < last && end->file == first->file)
            end++;
        add(&xml, "  <testsuite");
        add_attribute(&xml, "name", first->file);
        add_counts(&xml, first, (size_t)(end - first));
        for (const rw_test *test = first; test < end; test++)
            add_test(&xml, test);
        add(&xml, "  </testsuite>\n");
    }
    add(&xml, "</testsuites>\n");

    const char *text = rw_utf8_repaired(&xml.arena, rw_buffer_text(&xml.text));
    rw_status status = RW_ERROR_MEMORY;
    if (!xml.arena.failed)
        status = rw_output_write(path, text, strlen(text), diagnostics);
    rw_arena_release(&xml.arena);
    return status;
}
