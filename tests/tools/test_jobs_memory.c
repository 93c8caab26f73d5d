/* Running out of memory in a job that plays fights is a status, and never a crash or a leak. */
#include "rulewright/recording.h"
#include "rulewright/sweep.h"
#include "rulewright/testing.h"
#include "rulewright/web.h"
#include "support/scarcity.h"

#include <stdio.h>

#define REPLAY "jobs_memory.replay"
#define STATE "jobs_memory.state"
#define PAGE "jobs_memory.html"
#define RESULTS "jobs_memory.results"
#define JUNIT "jobs_memory.xml"

static const rw_text_layer duel = {
    "duel", "units: {Red: {life: 9, weapons: [{range: 20, effect: {type: damage, amount: 5}}]},"
            "        Blue: {parent: Red}}"};

static rw_fight_def fight_with(rw_allocator allocator)
{
    rw_fight_def def = rw_fight_default_def();
    def.armies[0] = "Red";
    def.armies[1] = "Blue";
    def.runs = 2;
    def.allocator = allocator;
    return def;
}

static void discard(void *context, const char *text, size_t length)
{
    (void)context, (void)text, (void)length;
}

static const rw_catalog_def rules = {.texts = &duel, .text_count = 1};

static rw_status fight_and_measure(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    rw_catalog *catalog;
    rw_fight_result *fought = NULL;
    rw_versus_result *measured = NULL;
    rw_output output = {discard, .allocator = allocator};
    rw_fight_def fight = fight_with(allocator);
    fight.threads = 1;
    fight.traces = true;
    fight.record_path = REPLAY;
    rw_versus_def versus = {"Red", "Blue", .threads = 1, .allocator = allocator};

    rw_status status = rw_catalog_load(&rules, diagnostics, &catalog);
    if (status == RW_OK)
        status = rw_fight(catalog, &fight, diagnostics, &fought);
    if (status == RW_OK)
        status = rw_report_fight(fought, &output);
    if (status == RW_OK)
        status = rw_versus(catalog, &versus, diagnostics, &measured);
    if (status == RW_OK)
        status = rw_report_versus(measured, &output);
    rw_versus_result_destroy(measured);
    rw_fight_result_destroy(fought);
    rw_catalog_destroy(catalog);
    return status;
}

static rw_status review_on_a_page(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    rw_review_def def = {REPLAY,
                         rules,
                         .rollback_depth = 1,
                         .save_path = STATE,
                         .save_tick = RW_LAST_TICK,
                         .allocator = allocator};
    rw_web_page *page;
    rw_review_result *result = NULL;
    rw_status status = rw_web_page_create(PAGE, NULL, 0, diagnostics, &page);
    if (status == RW_OK)
        status = rw_review(&def, diagnostics, &result);
    if (status == RW_OK)
        status = rw_report_review(result, rw_web_page_add(page, "replay"));
    if (status == RW_OK)
        status = rw_web_page_write(page, diagnostics);
    rw_review_result_destroy(result);
    rw_web_page_destroy(page);
    return status;
}

static rw_status compare_and_film(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    rw_catalog *catalog;
    rw_film *film = NULL;
    rw_output output = {discard, .allocator = allocator};
    rw_status status = rw_catalog_load(&rules, diagnostics, &catalog);
    rw_matchups_def def = {.fight = fight_with(allocator), .sharing.threads = 1};
    for (int compares = 0; compares < 2 && status == RW_OK; compares++) {
        rw_matchups_result *result;
        def.before = compares ? catalog : NULL;
        status = rw_matchups(catalog, &def, diagnostics, &result);
        if (status == RW_OK)
            status = rw_report_matchups(result, &output);
        if (status == RW_OK)
            status = rw_report_matchups_csv(result, &output);
        rw_matchups_result_destroy(result);
    }
    if (status == RW_OK)
        status = rw_film_fight(catalog, &def.fight, diagnostics, &film);
    if (status == RW_OK)
        status = rw_report_film(film, &output);
    rw_film_destroy(film);
    rw_catalog_destroy(catalog);
    return status;
}

static rw_status sweep(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    rw_sweep_def def = {
        rules, {"Blue.life=4,6"},     true,
        0.5,   fight_with(allocator), .sharing = {.threads = 1, .results_path = RESULTS}};
    rw_sweep_result *result;
    rw_status status = rw_sweep(&def, diagnostics, &result);
    if (status == RW_OK)
        status = rw_report_sweep(result, &(rw_output){discard, .allocator = allocator});
    rw_sweep_result_destroy(result);
    return status;
}

static rw_status test_rules(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    const char *path = TESTS_FOLDER "/../packs/skirmish";
    rw_tests_def def = {&path, 1, .only = "heals", .threads = 1, .allocator = allocator};
    rw_tests_result *result;
    rw_status status = rw_tests_run(&def, diagnostics, &result);
    if (status == RW_OK)
        assert_int_equal(result->counts[RW_TEST_PASSED], result->test_count);
    if (status == RW_OK)
        status = rw_tests_write_junit(result, JUNIT, diagnostics);
    rw_tests_result_destroy(result);
    return status;
}

static void every_tool_survives(void **state)
{
    (void)state;
    assert_survives_failed_allocations(fight_and_measure);
    assert_survives_failed_allocations(review_on_a_page);
    assert_survives_failed_allocations(compare_and_film);
    assert_survives_failed_allocations(sweep);
    assert_survives_failed_allocations(test_rules);

    const char *const written[] = {REPLAY, STATE, PAGE, RESULTS, JUNIT, NULL};
    for (const char *const *path = written; *path; path++)
        assert_int_equal(remove(*path), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_tool_survives)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
