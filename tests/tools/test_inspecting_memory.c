/* Running out of memory at any point is a status, and never a crash or a leak. */
#include "rulewright/export.h"
#include "support/testing.h"

#include <stdlib.h>

static const char *const pack = "@skirmish";
static const char *const change = "Bolt.amount=1";
static const rw_text_layer slips = {"slips", "effects: {A: [B], B: [A]}\nvalidators: {V: [V]}"};

static struct {
    long allowed, live;
    rw_catalog *before, *after;
} fixture;

static void *resize(void *context, void *block, size_t size)
{
    (void)context;
    if (size > 0 && fixture.allowed-- <= 0)
        return NULL;
    fixture.live += (size > 0) - (block != NULL);
    if (size > 0)
        return realloc(block, size);
    free(block);
    return NULL;
}

static void discard(void *context, const char *text, size_t length)
{
    (void)context, (void)text, (void)length;
}

static const rw_output output = {.write = discard, .allocator = {resize, NULL}};

static rw_status check(rw_diagnostics *diagnostics)
{
    rw_check_def def = {.rules = {.paths = &pack,
                                  .path_count = 1,
                                  .texts = &slips,
                                  .text_count = 1,
                                  .allocator = output.allocator}};
    rw_check_summary summary;
    rw_status status = rw_check(&def, diagnostics, &summary);
    return status == RW_ERROR_RULES && summary.errors == 2 ? RW_OK : status;
}

static rw_status show(rw_diagnostics *diagnostics)
{
    rw_show_result *result;
    rw_show_def def = {.id = "Knight", .allocator = output.allocator};
    rw_status status = rw_show(fixture.after, &def, diagnostics, &result);
    if (status == RW_OK)
        status = rw_report_show(result, &output);
    rw_show_result_destroy(result);
    return status;
}

static rw_status diff(rw_diagnostics *diagnostics)
{
    (void)diagnostics;
    rw_diff_result *result;
    rw_status status =
        rw_diff(&(rw_diff_def){fixture.before, fixture.after, output.allocator}, &result);
    if (status == RW_OK)
        status = rw_report_diff(result, &output);
    rw_diff_result_destroy(result);
    return status;
}

static rw_status export_all(rw_diagnostics *diagnostics)
{
    rw_status status = RW_OK;
    for (int format = RW_EXPORT_JSON; format <= RW_EXPORT_YAML && status == RW_OK; format++) {
        rw_export_def def = {.format = (rw_export_format)format};
        status = rw_export(fixture.after, &def, diagnostics, &output);
    }
    return status;
}

static void each_job_survives_each_failure(void **state)
{
    (void)state;
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    rw_catalog_def def = {.paths = &pack, .path_count = 1, .overrides = &change};
    assert_int_equal(rw_catalog_load(&def, diagnostics, &fixture.before), RW_OK);
    def.override_count = 1;
    assert_int_equal(rw_catalog_load(&def, diagnostics, &fixture.after), RW_OK);

    rw_status (*const jobs[])(rw_diagnostics *) = {check, show, diff, export_all};
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++) {
        rw_status status = RW_ERROR_MEMORY;
        for (long limit = 0; status == RW_ERROR_MEMORY; limit++) {
            fixture.allowed = limit;
            status = jobs[i](diagnostics);
            assert_int_equal(fixture.live, 0);
        }
        assert_int_equal(status, RW_OK);
        assert_true(fixture.allowed >= 0);
    }
    rw_catalog_destroy(fixture.before);
    rw_catalog_destroy(fixture.after);
    rw_diagnostics_destroy(diagnostics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_job_survives_each_failure)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
