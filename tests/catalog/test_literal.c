#include "base/fixed.h"
#include "catalog/literal.h"
#include "support/testing.h"

enum {
    REFUSED = INT32_MIN,
};

static int32_t meaning(rw_field field, const char *text)
{
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    field.name = "field";
    int32_t number;
    bool is_read = rw_literal_read(&field, text, RW_NOWHERE, diagnostics, &number);
    assert_int_equal(diagnostics->error_count, !is_read);
    rw_diagnostics_destroy(diagnostics);
    return is_read ? number : REFUSED;
}

static int32_t measured(rw_measure measure, const char *text)
{
    return meaning((rw_field){.content = RW_CONTENT_NUMBER, .measure = measure}, text);
}

static void units_are_converted_before_rounding(void **state)
{
    (void)state;
    assert_int_equal(measured(RW_MEASURE_SECONDS, "100ms"), 410);
    assert_int_equal(measured(RW_MEASURE_SECONDS, "0.1 Seconds"), 410);
    assert_int_equal(measured(RW_MEASURE_SECONDS, "100\xC2\xA0ms"), 410);
    assert_int_equal(measured(RW_MEASURE_SECONDS, "1.5min"), RW_FIXED(90));
    assert_int_equal(measured(RW_MEASURE_SECONDS, "600000ms"), RW_FIXED(600));
    assert_int_equal(measured(RW_MEASURE_RATIO, "-25%"), -1024);
    assert_int_equal(measured(RW_MEASURE_PER_SECOND, "30/min"), 2048);
}

static void a_unit_of_another_measure_is_refused(void **state)
{
    (void)state;
    assert_int_equal(measured(RW_MEASURE_CELLS, "2s"), REFUSED);
    assert_int_equal(measured(RW_MEASURE_PLAIN, "50%"), REFUSED);
    assert_int_equal(measured(RW_MEASURE_SECONDS, "s"), REFUSED);
    assert_int_equal(measured(RW_MEASURE_PLAIN, "1,5"), REFUSED);
}

static void numbers_must_fit(void **state)
{
    (void)state;
    assert_int_equal(measured(RW_MEASURE_PLAIN, "524287"), RW_FIXED(524287));
    assert_int_equal(measured(RW_MEASURE_PLAIN, "524288"), REFUSED);
    assert_int_equal(measured(RW_MEASURE_SECONDS, "9000min"), REFUSED);

    rw_field count = {.content = RW_CONTENT_INTEGER, .range = &(rw_range){1, 9}, .endless = "all"};
    assert_int_equal(meaning(count, "9.0"), 9);
    assert_int_equal(meaning(count, "All"), RW_ENDLESS);
    assert_int_equal(meaning(count, "10"), REFUSED);
    assert_int_equal(meaning(count, "1.5"), REFUSED);
}

static void truth_has_the_usual_spellings(void **state)
{
    (void)state;
    rw_field flag = {.content = RW_CONTENT_BOOL};
    assert_int_equal(meaning(flag, "Yes"), 1);
    assert_int_equal(meaning(flag, "off"), 0);
    assert_int_equal(meaning(flag, "2"), REFUSED);
}

static void a_term_is_a_demand_and_a_word(void **state)
{
    (void)state;
    rw_demand demand;
    assert_string_equal(rw_term_read("not  air", &demand), "air");
    assert_int_equal(demand, RW_DEMAND_EXCLUDED);
    assert_string_equal(rw_term_read("allow dead", &demand), "dead");
    assert_int_equal(demand, RW_DEMAND_ALLOWED);
    assert_string_equal(rw_term_read("notable", &demand), "notable");
    assert_int_equal(demand, RW_DEMAND_REQUIRED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(units_are_converted_before_rounding),
        cmocka_unit_test(a_unit_of_another_measure_is_refused),
        cmocka_unit_test(numbers_must_fit),
        cmocka_unit_test(truth_has_the_usual_spellings),
        cmocka_unit_test(a_term_is_a_demand_and_a_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
