/* What a host sees of Red Alert rules: origins, and running out of memory. */
#include "base/memory.h"
#include "rulewright/catalog.h"
#include "support/scarcity.h"

static const char rules_path[] = TESTS_FOLDER "/formats/redalert/rules.ini";

static rw_status load(rw_allocator allocator, rw_diagnostics *diagnostics, rw_catalog **catalog)
{
    const char *const paths[] = {rules_path};
    const char *const overrides[] = {"2TNK.Cost=900"};
    rw_catalog_def def = {
        .base = rules_path,
        .maps = paths,
        .map_count = RW_COUNT_OF(paths),
        .overrides = overrides,
        .override_count = RW_COUNT_OF(overrides),
        .checks = true,
        .allocator = allocator,
    };
    return rw_catalog_load(&def, diagnostics, catalog);
}

static void each_line_stands_once_in_a_history(void **state)
{
    (void)state;
    rw_catalog *catalog;
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    assert_int_equal(load((rw_allocator){0}, diagnostics, &catalog), RW_OK);
    rw_diagnostics_destroy(diagnostics);
    assert_int_equal(rw_catalog_format(catalog), RW_FORMAT_RED_ALERT);

    /* The override, the map, the base rules (which the game reads twice), and the built-in value.
     */
    const char *const texts[] = {"900", "600", "600", "0"};
    rw_lookup lookup = {"unit", "2TNK", "Cost"};
    rw_written written;
    for (; lookup.replaced < RW_COUNT_OF(texts); lookup.replaced++) {
        assert_true(rw_catalog_get(catalog, &lookup, &written));
        assert_string_equal(written.text, texts[lookup.replaced]);
    }
    assert_false(rw_catalog_get(catalog, &lookup, &written));
    rw_catalog_destroy(catalog);
}

static rw_status load_and_destroy(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    rw_catalog *catalog;
    rw_status status = load(allocator, diagnostics, &catalog);
    rw_catalog_destroy(catalog);
    return status;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    assert_survives_failed_allocations(load_and_destroy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_stands_once_in_a_history),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
