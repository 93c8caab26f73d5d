#include "base/diagnostics.h"
#include "support/testing.h"

static const char text[] = "first\r\nsecond\r\nthird";
static const rw_source source = {.path = "rules.yaml", .text = text, .size = sizeof text - 1};

static rw_diagnostics *create(void)
{
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    return diagnostics;
}

static void a_message_quotes_its_line(void **state)
{
    (void)state;
    rw_diagnostics *diagnostics = create();
    const char *const lines[] = {"", "first", "second", "third", ""};
    for (uint32_t line = 0; line < RW_COUNT_OF(lines); line++) {
        RW_WARNING(diagnostics, (rw_span){&source, line, 2}, "odd", "odd");
        assert_string_equal(diagnostics->list.items[line].line_text, lines[line]);
        assert_string_equal(diagnostics->list.items[line].file, "rules.yaml");
    }
    assert_int_equal(diagnostics->error_count, 0);
    rw_diagnostics_destroy(diagnostics);
}

static void a_repeat_is_dropped_with_its_hint_but_still_counts(void **state)
{
    (void)state;
    rw_diagnostics *diagnostics = create();
    for (int i = 0; i < 2; i++) {
        RW_ERROR(diagnostics, (rw_span){&source, 1, 1}, "bad", "bad");
        rw_hint(diagnostics, "hint %d", i);
    }
    assert_int_equal(diagnostics->list.count, 1);
    assert_string_equal(diagnostics->list.items[0].hint, "hint 0");
    assert_int_equal(diagnostics->error_count, 2);
    rw_diagnostics_destroy(diagnostics);
}

static void a_flood_of_warnings_cannot_hide_an_error(void **state)
{
    (void)state;
    rw_diagnostics *diagnostics = create();
    for (int i = 0; i < 5000; i++)
        RW_WARNING(diagnostics, RW_NOWHERE, "odd", "odd %d", i);
    RW_ERROR(diagnostics, RW_NOWHERE, "bad", "bad");
    size_t count;
    const rw_diagnostic *messages = rw_diagnostics_items(diagnostics, &count);
    assert_true(count < 5000);
    assert_string_equal(messages[count - 1].code, "bad");
    rw_diagnostics_destroy(diagnostics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_quotes_its_line),
        cmocka_unit_test(a_repeat_is_dropped_with_its_hint_but_still_counts),
        cmocka_unit_test(a_flood_of_warnings_cannot_hide_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
