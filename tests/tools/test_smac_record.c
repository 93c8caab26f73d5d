/* Replays of the SMAC task, from the actions that were played to the check of every hash. */
#include "rulewright/recording.h"
#include "support/stored.h"

#include <stdio.h>

enum {
    AGENT_COUNT = 6,
    STEP_COUNT = 5,
};

#define PATH "test_smac_record.replay"

static rw_status record(rw_smac_episode episode)
{
    const char *pack = "@smac";
    rw_catalog_def rules = {.paths = &pack, .path_count = 1};
    rw_catalog *catalog;
    rw_diagnostics *diagnostics = fresh_diagnostics();
    assert_int_equal(rw_catalog_load(&rules, diagnostics, &catalog), RW_OK);
    episode.catalog = catalog;
    rw_status status = rw_smac_record(&episode, (rw_recording_def){PATH, &rules}, diagnostics);
    rw_catalog_destroy(catalog);
    return status;
}

/* Returns its last tick. */
static uint32_t assert_replay_holds(void)
{
    rw_review_def def = {PATH, .rollback_depth = 2};
    rw_review_result *result;
    assert_int_equal(rw_review(&def, fresh_diagnostics(), &result), RW_OK);
    assert_true(rw_review_is_clean(result));
    uint32_t tick = result->hashes->tick;
    rw_review_result_destroy(result);
    assert_int_equal(remove(PATH), 0);
    return tick;
}

static void an_episode_is_set_up_again_with_its_options(void **state)
{
    (void)state;
    uint32_t actions[STEP_COUNT * AGENT_COUNT];
    for (uint32_t i = 0; i < STEP_COUNT * AGENT_COUNT; i++)
        actions[i] = RW_SMAC_STOP + i % 5;
    rw_smac_episode episode = {NULL, "3m", rw_smac_default_def(), 9, actions, STEP_COUNT};
    episode.task.has_agents[1] = true;
    episode.task.step_mul = 11;
    episode.task.move_amount = RW_FIXED_ONE / 3;
    assert_int_equal(record(episode), RW_OK);
    assert_int_equal(assert_replay_holds(), STEP_COUNT * 11);

    actions[1] = RW_SMAC_FIRST_TARGET;
    assert_int_equal(record(episode), RW_ERROR_ARGUMENT);
    assert_int_not_equal(remove(PATH), 0);
}

static void the_heuristic_is_recorded_too(void **state)
{
    (void)state;
    rw_smac_episode episode = {NULL, "MMM", rw_smac_default_def(), .step_count = 12};
    assert_int_equal(record(episode), RW_OK);
    assert_int_equal(assert_replay_holds(), 12 * 8);
}

static void steps_by_policy_are_filmed_with_their_events(void **state)
{
    (void)state;
    rw_smac_episode episode = {NULL, "MMM", rw_smac_default_def(), .step_count = 12};
    assert_int_equal(record(episode), RW_OK);
    rw_review_result *result;
    assert_int_equal(rw_review(&(rw_review_def){PATH, .films = true}, fresh_diagnostics(), &result),
                     RW_OK);
    assert_true(result->film->event_count > 0);
    rw_review_result_destroy(result);
    assert_int_equal(remove(PATH), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_episode_is_set_up_again_with_its_options),
        cmocka_unit_test(the_heuristic_is_recorded_too),
        cmocka_unit_test(steps_by_policy_are_filmed_with_their_events),
    };
    return cmocka_run_group_tests(tests, NULL, stored_end);
}
