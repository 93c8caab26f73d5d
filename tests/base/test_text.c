#include "base/text.h"
#include "rulewright/diagnostics.h"
#include "support/testing.h"

static void folded_comparisons_ignore_only_letter_case(void **state)
{
    (void)state;
    assert_true(rw_text_equal_folded("GameData", "gamedata"));
    assert_false(rw_text_equal_folded("GameData", "game"));
    assert_false(rw_text_equal_folded("[", "{"));
    assert_true(rw_text_ends_with_folded("My.SC2Map", ".sc2map"));
    assert_false(rw_text_ends_with_folded("map", ".sc2map"));
    assert_string_equal(rw_text_after_folded("UnitData", "unit"), "Data");
    assert_null(rw_text_after("UnitData", "unit"));
}

static void splitting_trims_and_keeps_empty_pieces(void **state)
{
    (void)state;
    rw_arena arena = {0};
    const char *rest = " one two ,,\tthree\r\n";
    assert_string_equal(rw_text_split(&arena, &rest, ','), "one two");
    assert_string_equal(rw_text_split(&arena, &rest, ','), "");
    assert_string_equal(rw_text_split(&arena, &rest, ','), "three");
    assert_null(rest);
    rw_arena_release(&arena);
}

static void splicing_replaces_a_stretch(void **state)
{
    (void)state;
    rw_arena arena = {0};
    assert_string_equal(rw_text_spliced(&arena, "a##id##z", 1, 6, "Ox"), "aOxz");
    assert_string_equal(rw_text_spliced(&arena, "abc", 0, 3, ""), "");
    rw_arena_release(&arena);
}

static void an_index_is_all_digits_and_fits(void **state)
{
    (void)state;
    uint32_t index;
    assert_true(rw_text_to_index("4294967295", &index));
    assert_int_equal(index, UINT32_MAX);
    const char *const refused[] = {"", "-1", "1x", "4294967296", "99999999999999999999999"};
    for (size_t i = 0; i < RW_COUNT_OF(refused); i++)
        assert_false(rw_text_to_index(refused[i], &index));
}

static const char *nearest_to(const char *wanted)
{
    const char *const names[] = {"Pikeman", "Pike", "Treant", "Thornling"};
    rw_nearest nearest = {.wanted = wanted};
    for (size_t i = 0; i < RW_COUNT_OF(names); i++)
        rw_nearest_offer(&nearest, names[i]);
    return nearest.best;
}

static void the_nearest_name_is_suggested_only_if_it_is_close(void **state)
{
    (void)state;
    assert_string_equal(nearest_to("pikemen"), "Pikeman");
    assert_string_equal(nearest_to("Pkie"), "Pike");
    assert_string_equal(nearest_to("Thorn"), "Thornling");
    assert_null(nearest_to("Dragon"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folded_comparisons_ignore_only_letter_case),
        cmocka_unit_test(splitting_trims_and_keeps_empty_pieces),
        cmocka_unit_test(splicing_replaces_a_stretch),
        cmocka_unit_test(an_index_is_all_digits_and_fits),
        cmocka_unit_test(the_nearest_name_is_suggested_only_if_it_is_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
