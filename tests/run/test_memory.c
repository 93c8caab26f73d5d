/* Whichever allocation fails, the answer is a status, and nothing leaks. */
#include "rulewright/batch.h"
#include "support/hills.h"
#include "support/scarcity.h"
#include "support/stored.h"

static rw_status check_replay(rw_stored stored, rw_game *game, rw_allocator allocator,
                              rw_diagnostics *diagnostics)
{
    rw_replay *replay;
    rw_verdict verdict;
    rw_status status = rw_replay_open(stored, allocator, diagnostics, &replay);
    if (status == RW_OK)
        status = rw_replay_verify(replay, game, diagnostics, &verdict);
    if (status == RW_OK)
        status = rw_replay_check_rollback(replay, game, 2, diagnostics, &verdict);
    rw_replay_destroy(replay);
    return status;
}

static rw_status use_everything(rw_game *game, rw_allocator allocator, rw_diagnostics *diagnostics)
{
    const rw_bot_def bots[] = {{RW_BOT_SEARCH, 200}, {RW_BOT_GREEDY}};
    rw_batch_def def = {game,         .runs = 1,      .threads = 1, .allocator = allocator,
                        .bots = bots, .step_limit = 4};
    rw_batch_result result;
    rw_recorder *recorder = NULL;
    rw_differences differences;
    rw_status status = rw_batch_run(&def, &result);
    if (status == RW_OK)
        status = rw_batch_record(&def, 0, &recorder);
    if (status == RW_OK)
        status = check_replay(saved_replay(recorder), game, allocator, diagnostics);
    if (status == RW_OK)
        status = rw_game_load(game, saved_state(game), diagnostics);
    if (status == RW_OK)
        status = rw_game_compare(game, game, diagnostics, &differences);
    rw_recorder_destroy(recorder);
    return status;
}

static rw_status use_hills(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    rw_game *game = hills_create(&hills_type, HILL_USUAL_BONUS, allocator);
    rw_status status = game ? use_everything(game, allocator, diagnostics) : RW_ERROR_MEMORY;
    rw_game_destroy(game);
    return status;
}

static void every_allocation_may_fail(void **state)
{
    (void)state;
    assert_survives_failed_allocations(use_hills);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_allocation_may_fail)};
    return cmocka_run_group_tests(tests, NULL, stored_end);
}
