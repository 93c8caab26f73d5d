#include "base/geometry.h"
#include "support/testing.h"

static int64_t scanned(const char *text, int numerator, int denominator)
{
    int64_t value = 0;
    assert_non_null(rw_fixed_scan(text, numerator, denominator, &value));
    return value;
}

static void decimals_round_to_nearest(void **state)
{
    (void)state;
    assert_int_equal(scanned("0.8608", 1, 1), 3526);
    assert_int_equal(scanned("0.1", 1, 1), 410);
    assert_int_equal(scanned("-.1", 1, 1), -410);
    assert_int_equal(scanned("12.5", 1, 100), 512);
    assert_int_equal(scanned("1.5", 60, 1), RW_FIXED(90));
    assert_true(scanned("99999999999999999999999", 1, 1) > RW_FIXED_MAX);
}

static void formatting_reads_back_exactly(void **state)
{
    (void)state;
    for (int value = -2 * RW_FIXED_ONE; value <= 2 * RW_FIXED_ONE; value++)
        assert_int_equal(scanned(rw_fixed_format(value).text, 1, 1), value);
    assert_string_equal(rw_fixed_format(410).text, "0.1");
    assert_string_equal(rw_fixed_format(RW_FIXED(-3)).text, "-3");
}

static void arithmetic_saturates_and_is_symmetric(void **state)
{
    (void)state;
    assert_int_equal(rw_fixed_add(RW_FIXED_MAX, 1), RW_FIXED_MAX);
    assert_int_equal(rw_fixed_multiply(RW_FIXED(-9000), RW_FIXED(9000)), RW_FIXED_MIN);
    assert_int_equal(rw_fixed_multiply(-3, RW_FIXED_ONE / 2),
                     -rw_fixed_multiply(3, RW_FIXED_ONE / 2));
}

static void angles_match_the_real_functions(void **state)
{
    (void)state;
    for (int degrees = 0; degrees <= 180; degrees++) {
        rw_angle angle = rw_angle_from_degrees(RW_FIXED(degrees));
        double radians = degrees * acos(-1) / 180;
        assert_int_equal(angle.x, lround(cos(radians) * RW_FIXED_ONE));
        assert_int_equal(angle.y, lround(sin(radians) * RW_FIXED_ONE));
    }
}

static void turning_takes_as_many_steps_as_the_rate_says(void **state)
{
    (void)state;
    rw_point facing = {RW_FIXED_ONE, 0};
    const rw_point goal = {0, -RW_FIXED_ONE};
    int steps = 0;
    for (; !rw_point_equal(facing, goal); steps++)
        facing = rw_turn_towards(facing, goal, rw_angle_from_degrees(RW_FIXED(7)));
    assert_int_equal(steps, 13);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decimals_round_to_nearest),
        cmocka_unit_test(formatting_reads_back_exactly),
        cmocka_unit_test(arithmetic_saturates_and_is_symmetric),
        cmocka_unit_test(angles_match_the_real_functions),
        cmocka_unit_test(turning_takes_as_many_steps_as_the_rate_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
