/* The states of puzzles that the first release saved, which every later one must open. */
#include "base/memory.h"
#include "support/puzzles.h"
#include "support/stored.h"

static void a_saved_state_opens_as_the_puzzle_that_it_was(void **state)
{
    (void)state;
    static const struct {
        rw_puzzle_rules rules;
        const char *sample;
    } cases[] = {
        {RW_PUZZLE_RULES_BABA, "puzzle-baba-1.state"},
        {RW_PUZZLE_RULES_KEKE, "puzzle-keke-1.state"},
        {RW_PUZZLE_RULES_CLASSIC, "puzzle-classic-1.state"},
    };
    const char *path = TESTS_FOLDER "/samples/puzzle-1.levels";
    for (size_t i = 0; i < RW_COUNT_OF(cases); i++) {
        rw_levels_def def = {.paths = &path, .path_count = 1, .rules = cases[i].rules};
        played loaded = play_levels(def);
        played again = play_levels(def);
        rw_game *game = rw_puzzle_game(loaded.puzzle);
        assert_int_equal(rw_game_load(game, stored_sample(cases[i].sample), fresh_diagnostics()),
                         RW_OK);

        /* The moves make ROCK IS KEKE, and then push a keke. */
        play_moves(again.puzzle, "RRD");
        assert_int_equal(rw_game_hash(game), rw_game_hash(rw_puzzle_game(again.puzzle)));
        play_moves(loaded.puzzle, "LLU");
        play_moves(again.puzzle, "LLU");
        assert_int_equal(rw_game_hash(game), rw_game_hash(rw_puzzle_game(again.puzzle)));
        stop_playing(loaded);
        stop_playing(again);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_saved_state_opens_as_the_puzzle_that_it_was, stored_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
