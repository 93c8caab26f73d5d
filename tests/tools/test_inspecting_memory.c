/* Running out of memory at any point of loading or inspecting rules is a status, and never a crash
 * or a leak. */
#include "rulewright/export.h"
#include "support/scarcity.h"

typedef struct sample {
    const char *path, *change, *id;
    rw_text_layer layer;
} sample;

static const sample samples[] = {
    {"@skirmish",
     "Bolt.amount=1",
     "Knight",
     {"mine", "effects: {A: [B], B: {type: damage}}\nunits: {Squire: {parent: Knight}}"}},
    {TESTS_FOLDER "/formats/sc2/Sample.SC2Mod", "Horn.Effect.PeriodCount=3", "Piper"},
    {TESTS_FOLDER "/formats/redalert/rules.ini", "2TNK.Cost=1", "2TNK"},
    {"@frontier", NULL, NULL, {"mine.rws", "class Spare { function Count(): int { return 1 } }"}},
};

static const sample *current;
static rw_catalog *before, *after;

static rw_catalog_def changed_rules(rw_allocator allocator)
{
    return (rw_catalog_def){
        .paths = &current->path,
        .path_count = 1,
        .texts = &current->layer,
        .text_count = current->layer.name ? 1 : 0,
        .overrides = &current->change,
        .override_count = current->change ? 1 : 0,
        .allocator = allocator,
    };
}

static void discard(void *context, const char *text, size_t length)
{
    (void)context, (void)text, (void)length;
}

static rw_status load(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    rw_catalog_def def = changed_rules(allocator);
    rw_catalog *catalog;
    rw_status status = rw_catalog_load(&def, diagnostics, &catalog);
    rw_catalog_destroy(catalog);
    return status;
}

static rw_status check(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    rw_check_summary summary;
    return rw_check(&(rw_check_def){changed_rules(allocator)}, diagnostics, &summary);
}

static rw_status check_cycles(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    const rw_text_layer slips = {"slips", "effects: {A: [B], B: [A]}\nvalidators: {V: [V]}"};
    rw_check_def def = {.rules = {.texts = &slips, .text_count = 1, .allocator = allocator}};
    rw_check_summary summary;
    rw_status status = rw_check(&def, diagnostics, &summary);
    return status == RW_ERROR_RULES && summary.errors == 2 ? RW_OK : status;
}

static rw_status show(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    rw_show_result *result;
    rw_show_def def = {.id = current->id, .allocator = allocator};
    rw_status status = rw_show(after, &def, diagnostics, &result);
    if (status == RW_OK)
        status = rw_report_show(result, &(rw_output){discard, .allocator = allocator});
    rw_show_result_destroy(result);
    return status;
}

static rw_status diff(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    (void)diagnostics;
    rw_diff_result *result;
    rw_status status = rw_diff(&(rw_diff_def){before, after, allocator}, &result);
    if (status == RW_OK)
        status = rw_report_diff(result, &(rw_output){discard, .allocator = allocator});
    rw_diff_result_destroy(result);
    return status;
}

static rw_status export_all(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    rw_status status = RW_OK;
    for (int format = RW_EXPORT_JSON; format <= RW_EXPORT_YAML && status == RW_OK; format++) {
        rw_export_def def = {.format = (rw_export_format)format};
        status = rw_export(after, &def, diagnostics, &(rw_output){discard, .allocator = allocator});
    }
    return status;
}

static void each_job_survives_each_failure(void **state)
{
    (void)state;
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    for (current = samples; current < samples + sizeof samples / sizeof *samples; current++) {
        rw_catalog_def plain = {.paths = &current->path, .path_count = 1};
        rw_catalog_def changed = changed_rules((rw_allocator){0});
        assert_int_equal(rw_catalog_load(&plain, diagnostics, &before), RW_OK);
        assert_int_equal(rw_catalog_load(&changed, diagnostics, &after), RW_OK);

        assert_survives_failed_allocations(diff);
        if (current->id) {
            assert_survives_failed_allocations(load);
            assert_survives_failed_allocations(check);
            assert_survives_failed_allocations(show);
            assert_survives_failed_allocations(export_all);
        }
        rw_catalog_destroy(before);
        rw_catalog_destroy(after);
    }
    assert_survives_failed_allocations(check_cycles);
    rw_diagnostics_destroy(diagnostics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_job_survives_each_failure)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
