/* What a host sees of Red Alert rules: origins, and running out of memory. */
#include "base/memory.h"
#include "rulewright/catalog.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char rules_path[] = TESTS_FOLDER "/formats/redalert/rules.ini";

static rw_status load(rw_allocator allocator, rw_catalog **catalog)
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
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    rw_status status = rw_catalog_load(&def, diagnostics, catalog);
    rw_diagnostics_destroy(diagnostics);
    return status;
}

static void each_line_stands_once_in_a_history(void **state)
{
    (void)state;
    rw_catalog *catalog;
    assert_int_equal(load((rw_allocator){0}, &catalog), RW_OK);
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

static void *resize_while_allowed(void *context, void *block, size_t size)
{
    int *allowed = context;
    if (size > 0)
        return (*allowed)-- > 0 ? realloc(block, size) : NULL;
    free(block);
    return NULL;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    rw_catalog *catalog = NULL;
    for (int limit = 0; !catalog; limit++) {
        int allowed = limit;
        rw_status status = load((rw_allocator){resize_while_allowed, &allowed}, &catalog);
        assert_int_equal(status, allowed < 0 ? RW_ERROR_MEMORY : RW_OK);
        rw_catalog_destroy(catalog);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_stands_once_in_a_history),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
