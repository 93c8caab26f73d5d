/* The solver against plain breadth-first search, on generated levels. */
#include "base/hash.h"
#include "puzzle/rule_set.h"
#include "rulewright/solve.h"
#include "support/puzzles.h"
#include "tools/solve/storage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEVELS_PER_RULE_SET = 150,
    WIDTH = 6,
    HEIGHT = 5,
    SENTENCES = 4,
    STRAYS = 7,
    MOST_PLAIN_STATES = 2000,
    TEXT_BYTES = 2048,
    NO_HURRY_SECONDS = 600,
};

typedef struct dialect {
    const char *name;
    const char *words[32]; /* Beyond three nouns, IS, YOU and WIN. */
} dialect;

static const dialect dialects[] = {
    {"baba", {"STOP", "PUSH",  "SINK",  "DEFEAT", "HOT",  "MELT",  "MOVE", "OPEN",
              "SHUT", "WEAK",  "FLOAT", "PULL",   "SWAP", "SHIFT", "FALL", "WORD",
              "TEXT", "EMPTY", "NOT",   "AND",    "HAS",  "ON",    "UP"}},
    {"keke", {"STOP", "PUSH", "SINK", "KILL", "HOT", "MELT", "MOVE"}},
    {"classic", {"STOP", "PUSH", "SINK", "KILL", "AI"}},
};

static char pick(rw_random *random, const char *choices)
{
    return choices[rw_random_below(random, (uint32_t)strlen(choices))];
}

static const char *pick_word(rw_random *random, const dialect *rules)
{
    uint32_t count = 0;
    while (rules->words[count])
        count++;
    return rules->words[rw_random_below(random, count)];
}

/* The player's sentence is written last, so that it is always whole. */
static void draw_map(rw_random *random, char map[HEIGHT][WIDTH])
{
    memset(map, '.', sizeof map[0] * HEIGHT);
    for (int i = 0; i < STRAYS; i++) {
        uint32_t y = rw_random_below(random, HEIGHT);
        uint32_t x = rw_random_below(random, WIDTH);
        map[y][x] = pick(random, i == 0 ? "b" : "bffrrr##FR=2345");
    }
    for (int i = SENTENCES - 1; i >= 0; i--) {
        char words[3] = {'B', '=', '1'};
        if (i > 0) {
            words[0] = pick(random, "BFFRR");
            words[2] = pick(random, i == 1 ? "2" : "345345FR1");
        }
        uint32_t is_upright = rw_random_below(random, 2);
        uint32_t y = rw_random_below(random, is_upright ? HEIGHT - 2 : HEIGHT);
        uint32_t x = rw_random_below(random, is_upright ? WIDTH : WIDTH - 2);
        for (uint32_t word = 0; word < 3; word++)
            map[y + word * is_upright][x + word * !is_upright] = words[word];
    }
}

static void generate(char *text, const dialect *rules, rw_random random)
{
    text += sprintf(text,
                    "rulewright levels 1\nrules: %s\nlegend:\n b = baba\n B = BABA\n f = flag\n"
                    " F = FLAG\n r = rock\n R = ROCK\n = = IS\n 1 = YOU\n 2 = WIN\n",
                    rules->name);
    for (int key = 3; key <= 5; key++)
        text += sprintf(text, " %d = %s\n", key, pick_word(&random, rules));
    char map[HEIGHT][WIDTH];
    draw_map(&random, map);
    text += sprintf(text, "level: generated\nmap:\n ########\n");
    for (int y = 0; y < HEIGHT; y++)
        text += sprintf(text, " #%.*s#\n", WIDTH, map[y]);
    sprintf(text, " ########\n");
}

typedef struct plain_answer {
    rw_answer_type type;
    uint32_t length; /* Of the shortest solution; if unknown, there is none below it. */
    bool has_doubts;
} plain_answer;

/* Tells states apart by all that can be saved of them. */
static bool is_unseen(rw_key_set *seen, const rw_board *board)
{
    uint8_t *bytes = malloc(board->rule_set->encoded_limit(board));
    size_t size = board->rule_set->encode(board, RW_ENCODING_WHOLE, bytes);
    uint64_t key = rw_hash_bytes(bytes, size, 0);
    free(bytes);
    assert_true(rw_key_set_reserve(seen, (rw_allocator){0}, 1));
    return rw_key_set_add(seen, key);
}

static void keep(rw_board *copy, const rw_board *board)
{
    *copy = (rw_board){.level = board->level};
    assert_true(rw_board_copy(copy, board));
}

/* Tries every move in every state, and knows of no dead end but the level's own. */
static plain_answer search_plainly(const rw_level *level)
{
    static rw_board states[MOST_PLAIN_STATES + RW_MOVE_COUNT];
    static uint32_t depths[RW_COUNT_OF(states)];
    plain_answer answer = {RW_ANSWER_UNSOLVABLE};
    rw_key_set seen = {0};
    rw_board board;
    assert_int_equal(rw_board_init(&board, level, (rw_allocator){0}, 1), RW_OK);
    keep(&states[0], &board);
    uint32_t count = 1;
    for (uint32_t next = 0; next < count && answer.type == RW_ANSWER_UNSOLVABLE; next++) {
        answer.length = depths[next] + 1;
        for (rw_move move = 0; move < RW_MOVE_COUNT; move++) {
            assert_true(rw_board_copy(&board, &states[next]));
            board.rule_set->step(&board, move);
            answer.has_doubts |= board.state->used_chance;
            if (board.state->outcome == RW_PUZZLE_WIN)
                answer.type = RW_ANSWER_SOLVED;
            if (board.state->outcome == RW_PUZZLE_OPEN && is_unseen(&seen, &board)) {
                depths[count] = answer.length;
                keep(&states[count++], &board);
            }
        }
        if (count >= MOST_PLAIN_STATES && answer.type != RW_ANSWER_SOLVED)
            answer.type = RW_ANSWER_UNKNOWN;
    }
    while (count > 0)
        rw_board_release(&states[--count]);
    rw_board_release(&board);
    rw_free((rw_allocator){0}, seen.slots);
    return answer;
}

static rw_solve_def def_for(const rw_level *const *level)
{
    rw_solve_def def = rw_solve_defaults();
    def.levels = level;
    def.level_count = 1;
    def.threads = 1;
    def.seconds = NO_HURRY_SECONDS;
    return def;
}

/* Where the plain search gave up, the two are compared as deep as it went. */
static void compare(played game, plain_answer plain, const char *text)
{
    rw_diagnostics *diagnostics;
    rw_solve_result *result;
    rw_solve_def def = def_for(&game.level);
    def.shorter_than = plain.type == RW_ANSWER_UNKNOWN ? plain.length : 0;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    assert_int_equal(rw_solve(&def, diagnostics, &result), RW_OK);
    const rw_answer *answer = result->answers;
    bool agrees = answer->type == RW_ANSWER_UNSOLVABLE;
    if (plain.type == RW_ANSWER_SOLVED) {
        agrees = answer->moves && strlen(answer->moves) == plain.length;
        /* The solver looks a little beyond its find, and may meet chance there. */
        agrees = agrees && (answer->is_shortest || strstr(answer->reason, "chance"));
    }
    if (!agrees)
        fail_msg("%s (%s), not %u moves:\n%s", answer->moves, answer->reason, plain.length, text);
    if (answer->moves) {
        play_moves(game.puzzle, answer->moves);
        assert_int_equal(rw_puzzle_describe(game.puzzle).outcome, RW_PUZZLE_WIN);
    }
    rw_solve_result_destroy(result);
    rw_diagnostics_destroy(diagnostics);
}

static void pruned_search_agrees_with_plain_search(void **state)
{
    const dialect *rules = *state;
    uint32_t totals[RW_ANSWER_UNSOLVABLE + 1] = {0};
    for (uint64_t seed = 0; seed < LEVELS_PER_RULE_SET; seed++) {
        char text[TEXT_BYTES];
        generate(text, rules, rw_hash_mix(seed));
        played game = play_text(text);
        plain_answer plain = search_plainly(game.level);
        if (!plain.has_doubts) {
            compare(game, plain, text);
            totals[plain.type]++;
        }
        stop_playing(game);
    }
    for (size_t type = 0; type < RW_COUNT_OF(totals); type++)
        assert_in_range(totals[type], LEVELS_PER_RULE_SET / 15, LEVELS_PER_RULE_SET);
}

typedef struct ration {
    long allowed, live;
} ration;

static void *resize_rationed(void *context, void *block, size_t size)
{
    ration *memory = context;
    if (size > 0 && memory->allowed-- <= 0)
        return NULL;
    memory->live += (size > 0) - (block != NULL);
    if (size > 0)
        return realloc(block, size);
    free(block);
    return NULL;
}

/* The level is deep enough to need both searches. */
static void lack_of_memory_is_no_proof_and_leaks_nothing(void **state)
{
    (void)state;
    const char *pack = "@puzzles";
    played game = play_levels((rw_levels_def){.paths = &pack, .path_count = 1});
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    const rw_level *level = rw_levels_find(game.levels, "not", diagnostics);
    bool is_solved = false;
    for (long allowed = 0; !is_solved; allowed += 1 + allowed / 32) {
        ration memory = {allowed};
        rw_solve_def def = def_for(&level);
        def.takes_any = true;
        def.allocator = (rw_allocator){resize_rationed, &memory};
        rw_solve_result *result;
        rw_status status = rw_solve(&def, diagnostics, &result);
        assert_int_equal(status, result ? RW_OK : RW_ERROR_MEMORY);
        assert_false(result && result->answers->type == RW_ANSWER_UNSOLVABLE);
        is_solved = result && result->answers->type == RW_ANSWER_SOLVED;
        assert_true(is_solved || memory.allowed < 0);
        rw_solve_result_destroy(result);
        assert_int_equal(memory.live, 0);
    }
    rw_diagnostics_destroy(diagnostics);
    stop_playing(game);
}

static bool cancel_at_once(void *context, uint64_t done, uint64_t total)
{
    *(uint64_t *)context = total - done;
    return false;
}

static void a_search_can_be_cancelled_before_it_ends(void **state)
{
    (void)state;
    const char *pack = "@puzzles";
    played game = play_levels((rw_levels_def){.paths = &pack, .path_count = 1});
    rw_diagnostics *diagnostics;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    const rw_level *deep = rw_levels_find(game.levels, "on", diagnostics);
    const rw_level *levels[] = {deep, deep, deep};
    for (uint32_t count = 1; count <= RW_COUNT_OF(levels); count++) {
        uint64_t levels_left = 0;
        rw_solve_def def = def_for(levels);
        def.level_count = def.threads = count;
        def.progress = (rw_progress){cancel_at_once, &levels_left};
        rw_solve_result *result;
        assert_int_equal(rw_solve(&def, diagnostics, &result), RW_ERROR_CANCELLED);
        assert_null(result);
        assert_int_equal(levels_left, count);
    }
    rw_diagnostics_destroy(diagnostics);
    stop_playing(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(pruned_search_agrees_with_plain_search, (void *)&dialects[0]),
        cmocka_unit_test_prestate(pruned_search_agrees_with_plain_search, (void *)&dialects[1]),
        cmocka_unit_test_prestate(pruned_search_agrees_with_plain_search, (void *)&dialects[2]),
        cmocka_unit_test(lack_of_memory_is_no_proof_and_leaks_nothing),
        cmocka_unit_test(a_search_can_be_cancelled_before_it_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
