/* A puzzle through its public functions: undo, what it says of itself, and running out of memory.
 */
#include "rulewright/puzzle_tools.h"
#include "support/scarcity.h"
#include "support/scenes.h"

#include <string.h>

static played play_baba(const char *sentences, const char *start, const char *moves)
{
    played game = play_scene("baba", &(scene){.sentences = sentences, .start = start});
    play_moves(game.puzzle, moves);
    return game;
}

static rw_puzzle_status status_after(const char *sentences, const char *start, const char *moves)
{
    played game = play_baba(sentences, start, moves);
    rw_puzzle_status status = rw_puzzle_describe(game.puzzle);
    status.inferred_word = status.missing_word = NULL;
    stop_playing(game);
    return status;
}

static void undo_takes_back_every_step_and_its_luck(void **state)
{
    (void)state;
    played game = play_baba("BABA IS YOU, KEKE IS CHILL, FLAG IS WIN",
                            "baba . . flag/. . . ./. keke . .", "");
    rw_game *as_game = rw_puzzle_game(game.puzzle);
    assert_ptr_equal(rw_puzzle_of_game(as_game), game.puzzle);
    static const char moves[] = "RWDURR";
    uint64_t hashes[sizeof moves];
    for (size_t i = 0; moves[i]; i++) {
        hashes[i] = rw_game_hash(as_game);
        play_moves(game.puzzle, (char[]){moves[i], '\0'});
    }
    assert_int_equal(rw_game_outcome(as_game), RW_OUTCOME_FIRST_WINS);
    for (size_t i = strlen(moves); i-- > 0;) {
        assert_int_equal(rw_puzzle_undo(game.puzzle), RW_OK);
        assert_int_equal(rw_game_hash(as_game), hashes[i]);
    }
    assert_int_equal(rw_puzzle_undo(game.puzzle), RW_ERROR_ARGUMENT);
    play_moves(game.puzzle, "RD");
    assert_int_equal(rw_puzzle_restart(game.puzzle), RW_OK);
    assert_int_equal(rw_game_hash(as_game), hashes[0]);
    stop_playing(game);
}

static void chance_is_reported_only_where_there_is_a_choice(void **state)
{
    (void)state;
    assert_false(status_after("STAR IS TELE", "star+rock star", "W").used_chance);
    assert_true(status_after("STAR IS TELE", "star+rock star star", "W").used_chance);
    assert_true(status_after("KEKE IS CHILL", "keke .", "W").used_chance);
    assert_true(status_after("OFTEN KEKE IS MOVE", "keke .", "W").used_chance);
    assert_true(status_after("LEVEL IS TELE", "keke .", "W").used_chance);
    assert_false(status_after("EMPTY IS ROCK", ".", "W").used_chance);
    assert_true(status_after("EMPTY IS ROCK, ROCK IS MOVE", ".", "W").used_chance);
}

static size_t count_keys_made(const char *sentence)
{
    played game = play_baba(sentence, "rock", "");
    size_t start_count = look(game.puzzle).piece_count;
    size_t count = 0;
    for (uint64_t seed = 0; seed < 1200; seed++) {
        assert_int_equal(rw_game_reset(rw_puzzle_game(game.puzzle), seed), RW_OK);
        play_moves(game.puzzle, "W");
        count += look(game.puzzle).piece_count - start_count;
    }
    stop_playing(game);
    return count;
}

static void often_and_seldom_have_their_odds(void **state)
{
    (void)state;
    assert_in_range(count_keys_made("OFTEN ROCK MAKE KEY"), 850, 950);
    assert_in_range(count_keys_made("SELDOM ROCK MAKE KEY"), 160, 240);
}

static void a_doubtful_word_is_named_once_it_is_in_a_rule(void **state)
{
    (void)state;
    played game = play_baba("BABA IS YOU", "baba ROCK . IS BACK/. ROCK . IS TURN", "");
    assert_null(rw_puzzle_describe(game.puzzle).missing_word);
    play_moves(game.puzzle, "R");
    assert_string_equal(rw_puzzle_describe(game.puzzle).missing_word, "back");
    assert_null(rw_puzzle_describe(game.puzzle).inferred_word);
    play_moves(game.puzzle, "LDR");
    assert_string_equal(rw_puzzle_describe(game.puzzle).inferred_word, "turn");
    stop_playing(game);
}

static void a_known_word_is_named_where_its_use_is_inferred(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"BABA ON KEY AND KEY IS YOU", "on"},
        {"LEVEL IS SHIFT", "shift"},
        {"BABA ON KEY AND BOX IS SHIFT", "none"},
    };
    for (size_t i = 0; i < RW_COUNT_OF(cases); i++) {
        played game = play_baba(cases[i][0], "baba", "");
        const char *word = rw_puzzle_describe(game.puzzle).inferred_word;
        assert_string_equal(word ? word : "none", cases[i][1]);
        stop_playing(game);
    }
}

static void each_rule_set_names_the_words_that_it_lacks(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"baba", "BABA IS 3D", "3d"},        {"baba", "BABA IS HOLD", "hold"},
        {"baba", "BABA FEAR ROCK", "fear"},  {"baba", "BABA PLAY ROCK", "play"},
        {"baba", "BABA IS AI", "ai"},        {"keke", "BABA IS FLOAT", "float"},
        {"classic", "BABA HAS ROCK", "has"},
    };
    for (size_t i = 0; i < RW_COUNT_OF(cases); i++) {
        played game = play_scene(cases[i][0], &(scene){.sentences = cases[i][1], .start = "baba"});
        assert_string_equal(rw_puzzle_describe(game.puzzle).missing_word, cases[i][2]);
        assert_true(rw_puzzle_is_incomplete(game.puzzle));
        stop_playing(game);
    }
}

static void it_is_stuck_only_when_nothing_can_happen(void **state)
{
    (void)state;
    assert_true(status_after("BABA IS YOU, SKULL IS DEFEAT", "baba skull", "R").is_stuck);
    assert_false(status_after("BABA IS YOU", "baba skull", "R").is_stuck);
    assert_false(status_after("KEKE IS MOVE", "keke .", "W").is_stuck);
    assert_false(status_after("ROCK IS BABA", "rock", "").is_stuck);
}

static void only_the_words_of_a_rule_are_lit(void **state)
{
    (void)state;
    static const char *const rule_sets[] = {"baba", "keke", "classic"};
    for (size_t i = 0; i < RW_COUNT_OF(rule_sets); i++) {
        played game = play_scene(rule_sets[i], &(scene){.start = "WIN BABA IS YOU baba"});
        rw_puzzle_view view = look(game.puzzle);
        for (size_t x = 0; x < view.piece_count; x++) {
            assert_int_equal(view.pieces[x].is_lit, x >= 1 && x <= 3);
            assert_int_equal(view.pieces[x].is_you, x == 4);
        }
        assert_int_equal(view.piece_count, 5);
        stop_playing(game);
    }
}

static void you2_is_shown_as_you_while_it_takes_the_keys(void **state)
{
    (void)state;
    static const char *const starts[] = {"keke KEKE IS YOU2 rock BABA IS YOU",
                                         "keke KEKE IS YOU2 baba BABA IS YOU"};
    for (size_t i = 0; i < RW_COUNT_OF(starts); i++) {
        played game = play_scene("baba", &(scene){.start = starts[i]});
        rw_puzzle_view view = look(game.puzzle);
        assert_int_equal(view.pieces[0].is_you, i == 0);
        assert_int_equal(view.pieces[4].is_you, i == 1);
        stop_playing(game);
    }
}

static void an_observation_has_a_plane_for_each_kind(void **state)
{
    (void)state;
    played game = play_baba("", "rock^ .", "");
    enum {
        CELLS = 4 * 3,
        ROCK_CELL = 5,
    };
    /* The noun and the thing, the border, and the four facings. */
    float values[7][CELLS];
    rw_game *as_game = rw_puzzle_game(game.puzzle);
    assert_int_equal(rw_game_describe(as_game).observation_size, 7 * CELLS);
    rw_game_observe(as_game, 0, values[0]);
    uint32_t rock = look(game.puzzle).pieces[0].kind->index;
    for (uint32_t plane = 0; plane < 7; plane++)
        assert_int_equal((int)values[plane][ROCK_CELL], plane == rock || plane == 3 + RW_MOVE_UP);
    assert_int_equal((int)values[2][0], 1);
    stop_playing(game);
}

static void discard(void *context, const char *text, size_t length)
{
    (void)context;
    (void)text;
    (void)length;
}

static rw_status use_level(const rw_level *level, rw_allocator allocator,
                           rw_diagnostics *diagnostics)
{
    rw_output output = {discard, NULL, RW_STYLE_PLAIN, .allocator = allocator};
    rw_moves_def def = {level, "RRDLW", 1, allocator};
    rw_puzzle *puzzle;
    rw_status status = rw_puzzle_replay(&def, diagnostics, &puzzle);
    if (status == RW_OK)
        status = rw_report_puzzle(puzzle, &output);
    if (status == RW_OK)
        status = rw_report_puzzle_picture(&def, &output);
    if (status == RW_OK)
        status = rw_levels_write(&level, 1, &output, diagnostics);
    rw_puzzle_destroy(puzzle);
    return status;
}

static rw_status use_everything(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    static const char text[] = "legend:\n b = baba\n B = BABA\n r = rock\n R = ROCK\n = = IS\n"
                               " Y = YOU\n M = MORE\n"
                               "map:\n B=Y........\n bR.=M......\n r..........\n ...........";
    rw_status status = RW_OK;
    for (int rules = RW_PUZZLE_RULES_BABA; rules <= RW_PUZZLE_RULES_CLASSIC; rules++) {
        rw_levels *levels = NULL;
        rw_levels_def def = {allocator, .rules = (rw_puzzle_rules)rules, .text = text};
        if (status == RW_OK)
            status = rw_levels_load(&def, diagnostics, &levels);
        if (status == RW_OK)
            status = use_level(rw_levels_at(levels, 0), allocator, diagnostics);
        rw_levels_destroy(levels);
    }
    return status;
}

static rw_status use_foreign_levels(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    const char *commercial = TESTS_FOLDER "/formats/levels/three-moves.l";
    const rw_levels_def defs[] = {
        {allocator, &commercial, 1},
        {allocator,
         .text = "[{\"ascii\": \"_____\\n_B12_\\n_b.._\\n_____\", \"solution\": \"r\"}]"},
        {allocator, .text = "3 2\n4 67 77\n114 132 132\nDIRECTIONS\n0 0 0\n1 0 0"},
        {allocator, .text = "*****\n*rtw*\n*A00*\n*****"},
    };
    rw_status status = RW_OK;
    for (size_t i = 0; i < RW_COUNT_OF(defs) && status == RW_OK; i++) {
        rw_levels *levels;
        status = rw_levels_load(&defs[i], diagnostics, &levels);
        if (status == RW_OK)
            status = use_level(rw_levels_at(levels, 0), allocator, diagnostics);
        rw_levels_destroy(levels);
    }
    return status;
}

static void every_allocation_may_fail(void **state)
{
    (void)state;
    assert_survives_failed_allocations(use_everything);
    assert_survives_failed_allocations(use_foreign_levels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_takes_back_every_step_and_its_luck),
        cmocka_unit_test(chance_is_reported_only_where_there_is_a_choice),
        cmocka_unit_test(often_and_seldom_have_their_odds),
        cmocka_unit_test(a_doubtful_word_is_named_once_it_is_in_a_rule),
        cmocka_unit_test(a_known_word_is_named_where_its_use_is_inferred),
        cmocka_unit_test(each_rule_set_names_the_words_that_it_lacks),
        cmocka_unit_test(it_is_stuck_only_when_nothing_can_happen),
        cmocka_unit_test(only_the_words_of_a_rule_are_lit),
        cmocka_unit_test(you2_is_shown_as_you_while_it_takes_the_keys),
        cmocka_unit_test(an_observation_has_a_plane_for_each_kind),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
