/* Replays: they hold, they say where they stop holding, and they outlive a release. */
#include "rulewright/batch.h"
#include "support/battle.h"
#include "support/hills.h"
#include "support/stored.h"

#include <string.h>

static rw_replay *open_stored(rw_stored stored)
{
    rw_replay *replay;
    assert_int_equal(rw_replay_open(stored, (rw_allocator){0}, fresh_diagnostics(), &replay),
                     RW_OK);
    return replay;
}

static rw_verdict verify(rw_stored stored, rw_game *game)
{
    rw_replay *replay = open_stored(stored);
    rw_verdict verdict;
    assert_int_equal(rw_replay_verify(replay, game, fresh_diagnostics(), &verdict), RW_OK);
    rw_replay_destroy(replay);
    return verdict;
}

static rw_verdict compare(rw_stored first, rw_stored second)
{
    rw_replay *replays[] = {open_stored(first), open_stored(second)};
    rw_run runs[] = {{replays[0], USUAL_HILLS()}, {replays[1], USUAL_HILLS()}};
    rw_verdict verdict;
    assert_int_equal(rw_runs_compare(runs[0], runs[1], fresh_diagnostics(), &verdict), RW_OK);
    for (int i = 0; i < 2; i++) {
        rw_replay_destroy(replays[i]);
        rw_game_destroy(runs[i].game);
    }
    return verdict;
}

/* Ten steps from seed 1, then perhaps a command, then more steps. */
static rw_stored record(rw_game *game, const char *command, uint32_t later_steps)
{
    rw_recorder *recorder;
    assert_int_equal(rw_recorder_create(game, &(uint64_t){1}, (rw_allocator){0}, &recorder), RW_OK);
    assert_int_equal(rw_recorder_note(recorder, "table", "by the window"), RW_OK);
    play_randomly(game, recorder, 10, 1);
    if (command)
        assert_int_equal(rw_recorder_command(recorder, game, command, strlen(command)), RW_OK);

    /* What the game refuses is not recorded. */
    assert_int_equal(rw_recorder_command(recorder, game, "undo", 4), RW_ERROR_ARGUMENT);
    const uint32_t illegal[] = {HILL_ACTIONS, HILL_ACTIONS};
    assert_int_equal(rw_recorder_step(recorder, game, illegal), RW_ERROR_ARGUMENT);
    assert_int_equal(rw_recorder_advance(recorder, game, 1), RW_ERROR_ARGUMENT);

    play_randomly(game, recorder, later_steps, 2);
    rw_stored stored = saved_replay(recorder);
    rw_recorder_destroy(recorder);
    return stored;
}

static void the_sample_of_version_1_opens_and_holds(void **state)
{
    rw_stored sample = stored_sample("hills-1.replay");
    rw_replay *replay = open_stored(sample);
    assert_string_equal(rw_replay_note(replay, "table"), "by the window");
    assert_null(rw_replay_note(replay, "chair"));
    assert_int_equal(rw_replay_describe(replay)->input_count, HILL_PLAYS + 1);
    rw_replay_destroy(replay);

    rw_verdict verdict = verify(sample, *state);
    assert_int_equal(verdict.finding, RW_FINDING_NONE);
    assert_int_equal(verdict.tick, HILL_PLAYS);
    assert_int_equal(hills_state_of(*state)->bonus, 9);

    rw_stored again = record(*state, "bonus 9", HILL_PLAYS);
    assert_int_equal(again.size, sample.size);
    assert_memory_equal(again.bytes, sample.bytes, sample.size);
}

static void it_holds_in_a_release_that_has_more_fields(void **state)
{
    (void)state;
    rw_game_type type = hills_later_type();
    rw_game *later = HILLS_OF(&type);
    assert_int_equal(verify(stored_sample("hills-1.replay"), later).finding, RW_FINDING_NONE);
    assert_int_equal(hills_state_of(later)->spare, HILL_PLAYS);
    rw_game_destroy(later);
}

static rw_status step_wrongly_once(rw_game *game, const uint32_t *actions)
{
    hills_type.step(game, actions);
    if (rw_game_tick(game) == 17)
        hills_state_of(game)->hills[1].strength[0]++;
    return RW_OK;
}

static bool forbid_late_moves(const rw_game *game, uint32_t agent, uint32_t action)
{
    return rw_game_tick(game) < 21 && hills_type.is_legal(game, agent, action);
}

static void it_names_the_first_tick_that_fails(void **state)
{
    rw_stored stored = record(*state, NULL, HILL_PLAYS);
    rw_game_type type = hills_type;
    rw_game *changed = HILLS_OF(&type);
    type.is_legal = forbid_late_moves;
    assert_int_equal(verify(stored, changed).finding, RW_FINDING_REFUSAL);
    assert_int_equal(verify(stored, changed).tick, 21);
    type.step = step_wrongly_once;
    assert_int_equal(verify(stored, changed).finding, RW_FINDING_STATE);
    assert_int_equal(verify(stored, changed).tick, 17);
    rw_game_destroy(changed);
}

static void a_wrong_start_is_shown_field_by_field(void **state)
{
    rw_game *other_rules = hills_create(&hills_type, 2, (rw_allocator){0});
    rw_verdict verdict = verify(record(*state, NULL, 0), other_rules);
    assert_int_equal(verdict.finding, RW_FINDING_STATE);
    assert_int_equal(verdict.tick, 0);
    assert_string_equal(verdict.differences.listed[0].field.text, "bonus");
    rw_game_destroy(other_rules);
}

static void two_runs_part_at_an_entity_and_field(void **state)
{
    rw_stored plain = record(*state, NULL, HILL_PLAYS);
    assert_int_equal(compare(plain, plain).finding, RW_FINDING_NONE);
    assert_int_equal(compare(record(*state, "bonus 6", HILL_PLAYS), plain).finding,
                     RW_FINDING_NONE);

    rw_verdict verdict = compare(plain, record(*state, "bonus 1", HILL_PLAYS));
    assert_int_equal(verdict.finding, RW_FINDING_STATE);
    assert_int_equal(verdict.tick, 10);
    assert_int_equal(verdict.differences.count, 1);
    assert_string_equal(verdict.differences.listed[0].field.text, "bonus");
    assert_string_equal(verdict.differences.listed[0].values[1], "1");

    verdict = compare(plain, record(*state, NULL, 4));
    assert_int_equal(verdict.finding, RW_FINDING_LENGTH);
    assert_int_equal(verdict.tick, 14);
}

static void a_replay_can_start_from_a_position(void **state)
{
    play_randomly(*state, NULL, 8, 5);
    rw_recorder *recorder;
    assert_int_equal(rw_recorder_create(*state, NULL, (rw_allocator){0}, &recorder), RW_OK);
    play_randomly(*state, recorder, HILL_PLAYS, 6);
    uint64_t end = rw_game_hash(*state);
    assert_int_equal(rw_game_reset(*state, 77), RW_OK);
    assert_int_equal(verify(saved_replay(recorder), *state).input_count, HILL_PLAYS - 8);
    assert_int_equal(rw_game_hash(*state), end);
    rw_recorder_destroy(recorder);
}

static rw_status copy_all_but_the_luck(rw_game *game, const rw_game *source)
{
    uint64_t kept = hills_state_of(game)->random;
    hills_type.copy(game, source);
    hills_state_of(game)->random = kept;
    return RW_OK;
}

static void rolling_back_finds_what_a_restore_misses(void **state)
{
    rw_replay *replay = open_stored(record(*state, "bonus 0", HILL_PLAYS));
    rw_verdict verdict;
    assert_int_equal(rw_replay_check_rollback(replay, *state, 9, fresh_diagnostics(), &verdict),
                     RW_OK);
    assert_int_equal(verdict.finding, RW_FINDING_NONE);
    assert_int_equal(verdict.tick, HILL_PLAYS);

    rw_game_type type = hills_type;
    type.copy = copy_all_but_the_luck;
    rw_game *broken = HILLS_OF(&type);
    assert_int_equal(rw_replay_check_rollback(replay, broken, 9, fresh_diagnostics(), &verdict),
                     RW_OK);
    assert_int_equal(verdict.finding, RW_FINDING_STATE);
    assert_string_equal(verdict.differences.listed[0].field.text, "random");
    assert_int_equal(verdict.tick, 2);
    rw_game_destroy(broken);
    rw_replay_destroy(replay);
}

static void a_cut_or_edited_replay_is_refused_or_plays(void **state)
{
    rw_stored whole = record(*state, "bonus 1", 3);
    rw_replay *replay;
    for (size_t size = 4; size < whole.size; size++) {
        rw_stored cut = {whole.bytes, size};
        assert_int_equal(rw_replay_open(cut, (rw_allocator){0}, fresh_diagnostics(), &replay),
                         RW_ERROR_INPUT);
        assert_string_equal(last_code(), "cut-short");
    }
    for (size_t i = 0; i < 2 * whole.size; i++) {
        rw_stored edited = stored_altered(whole, i / 2, i % 2 ? 0x01 : 0xE0, true);
        rw_status status = rw_replay_open(edited, (rw_allocator){0}, fresh_diagnostics(), &replay);
        rw_verdict verdict;
        if (status == RW_OK)
            status = rw_replay_verify(replay, *state, fresh_diagnostics(), &verdict);
        assert_int_equal(status, last_code()[0] ? RW_ERROR_INPUT : RW_OK);
        rw_replay_destroy(replay);
    }
}

static void keep_hash(void *context, uint32_t worker, const rw_game *game)
{
    (void)worker;
    *(uint64_t *)context = rw_game_hash(game);
}

static void assert_records_last_run(rw_game *game, const rw_bot_def *bots)
{
    uint64_t last = 0;
    rw_batch_def def = {
        game,        .runs = 3, .seed = 9, .threads = 1, .after_run = keep_hash, .context = &last,
        .bots = bots};
    rw_batch_result result;
    rw_recorder *recorder;
    assert_int_equal(rw_batch_run(&def, &result), RW_OK);
    assert_int_equal(rw_batch_record(&def, 2, &recorder), RW_OK);
    rw_verdict verdict = verify(saved_replay(recorder), game);
    assert_int_equal(verdict.finding, RW_FINDING_NONE);
    assert_int_equal(verdict.input_count, rw_game_tick(game));
    assert_int_equal(rw_game_hash(game), last);
    rw_recorder_destroy(recorder);
}

static void any_run_of_a_batch_can_be_recorded(void **state)
{
    assert_records_last_run(*state, (rw_bot_def[]){{RW_BOT_SEARCH, 20}, {RW_BOT_RANDOM}});
    assert_records_last_run(rw_world_game(START(LIVELY, .is_untraced = true)), NULL);
    battle_end(NULL);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, hills_begin, hills_end)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_sample_of_version_1_opens_and_holds),
        TEST(it_holds_in_a_release_that_has_more_fields),
        TEST(it_names_the_first_tick_that_fails),
        TEST(a_wrong_start_is_shown_field_by_field),
        TEST(two_runs_part_at_an_entity_and_field),
        TEST(a_replay_can_start_from_a_position),
        TEST(rolling_back_finds_what_a_restore_misses),
        TEST(a_cut_or_edited_replay_is_refused_or_plays),
        TEST(any_run_of_a_batch_can_be_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
