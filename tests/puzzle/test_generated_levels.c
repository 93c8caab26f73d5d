/* Random play on random levels. A board that is rebuilt from its encoding has forgotten all that
 * lets a step skip work, so playing it beside the original shows that nothing needed is skipped,
 * and that an encoding leaves out nothing that matters. */
#include "base/text.h"
#include "puzzle/rule_set.h"
#include "support/conformance.h"
#include "support/scenes.h"

enum {
    SIDE = 7,
    SENTENCE_COUNT = 7,
    THING_COUNT = 12,
    STEP_COUNT = 40,
    MOST_OBJECTS = 400,
};

/* Each list is words between spaces; one that is repeated is more likely. */
typedef struct vocabulary {
    const char *rule_set;
    const char *things, *subjects, *conditions, *verbs, *properties;
} vocabulary;

static const vocabulary vocabularies[] = {
    {"baba", "baba rock key wall",
     "BABA ROCK KEY WALL BABA ROCK KEY WALL BABA ROCK KEY WALL TEXT EMPTY ALL GROUP LEVEL",
     "ON NEAR FACING NEXTTO ABOVE BELOW SEEING WITHOUT", "HAS MAKE EAT FOLLOW MIMIC WRITE IS IS",
     "YOU YOU2 WIN STOP PUSH PUSH PULL SWAP DEFEAT SINK HOT MELT OPEN SHUT WEAK BOOM SAFE FLOAT "
     "MOVE AUTO CHILL SHIFT TELE MORE WORD BONUS END DONE SLEEP STILL PHANTOM REVERSE TURN REVERT "
     "BROKEN UP LEFT FALL FALLUP NUDGERIGHT LOCKEDDOWN GROUP"},
    {"baba", "baba rock key wall", "BABA ROCK KEY WALL BABA ROCK KEY WALL TEXT ALL", "ON NEAR",
     "HAS MAKE IS", "YOU WIN STOP PUSH DEFEAT SINK HOT MELT FLOAT WORD MORE STILL SAFE BOOM"},
    {"keke", "baba rock flag wall", "BABA ROCK FLAG WALL", NULL, "IS",
     "YOU WIN STOP PUSH KILL SINK HOT MELT MOVE"},
    {"classic", "baba ball fire wall", "BABA BALL FIRE WALL EMPTY", NULL, "IS",
     "YOU WIN STOP PUSH KILL SINK AI"},
};

typedef struct generator {
    rw_arena arena;
    rw_random random;
    const vocabulary *words;
    const char *cells[SIDE][SIDE];
} generator;

static bool one_in(generator *make, uint32_t count)
{
    return rw_random_below(&make->random, count) == 0;
}

static const char *pick(generator *make, const char *list)
{
    const char *chosen = NULL;
    for (uint32_t count = 1; list; count++) {
        const char *word = rw_text_split(&make->arena, &list, ' ');
        chosen = one_in(make, count) ? word : chosen;
    }
    return chosen;
}

static const char *joined(generator *make, const char *text, const char *glue, const char *more)
{
    return text ? rw_arena_format(&make->arena, "%s%s%s", text, glue, more) : more;
}

static const char *make_sentence(generator *make)
{
    const vocabulary *words = make->words;
    const char *text = words->conditions && one_in(make, 10) ? pick(make, "NOT LONELY IDLE") : NULL;
    text = joined(make, text, " ", pick(make, words->subjects));
    if (words->conditions && one_in(make, 6)) {
        text = joined(make, text, " ", pick(make, words->conditions));
        text = joined(make, text, " ", pick(make, words->subjects));
    }
    bool takes_noun = one_in(make, 5);
    text = joined(make, text, " ", takes_noun ? pick(make, words->verbs) : "IS");
    if (words->conditions && one_in(make, 12))
        text = joined(make, text, " ", "NOT");
    return joined(make, text, " ", pick(make, takes_noun ? words->subjects : words->properties));
}

static void lay_sentence(generator *make, const char *sentence, uint32_t y)
{
    for (uint32_t x = one_in(make, 2); sentence && x < SIDE; x++)
        make->cells[y][x] = rw_text_split(&make->arena, &sentence, ' ');
}

/* Three sentences lie among the things, where play will break them and make others. */
static played generate(const vocabulary *words, uint64_t seed)
{
    generator make = {.random = seed, .words = words};
    scene setup = {.sentences = "BABA IS YOU"};
    for (uint32_t i = 0; i < SENTENCE_COUNT; i++) {
        if (2 * i + 1 < SIDE)
            lay_sentence(&make, make_sentence(&make), 2 * i + 1);
        else
            setup.sentences = joined(&make, setup.sentences, ",", make_sentence(&make));
    }
    for (uint32_t i = 0; i < THING_COUNT; i++) {
        uint32_t cell = rw_random_below(&make.random, SIDE * SIDE);
        const char **stack = &make.cells[cell / SIDE][cell % SIDE];
        const char *thing = i == 0 ? "baba" : pick(&make, words->things);
        *stack = joined(&make, *stack, "+", joined(&make, thing, "", pick(&make, "> > ^ _")));
    }
    for (uint32_t cell = 0; cell < SIDE * SIDE; cell++) {
        const char *stack = make.cells[cell / SIDE][cell % SIDE];
        setup.start = joined(&make, setup.start, cell % SIDE ? " " : "/", stack ? stack : ".");
    }
    played game = play_scene(words->rule_set, &setup);
    rw_arena_release(&make.arena);
    return game;
}

typedef struct encoded {
    uint8_t bytes[1 << 16];
    size_t size;
} encoded;

static void encode(const rw_board *board, rw_encoding encoding, encoded *out)
{
    assert_true(board->rule_set->encoded_limit(board) <= sizeof out->bytes);
    out->size = board->rule_set->encode(board, encoding, out->bytes);
}

static bool encodes_as(const rw_board *board, rw_encoding encoding, const encoded *expected)
{
    static encoded found;
    encode(board, encoding, &found);
    return found.size == expected->size && memcmp(found.bytes, expected->bytes, found.size) == 0;
}

/* Steps the board, and says whether a twin that is rebuilt from its encoding steps alike. */
static bool steps_alike(rw_board *board, rw_board *twin, rw_encoding encoding, rw_move move)
{
    static encoded before, after;
    bool was_stuck = board->rule_set->is_stuck(board);
    encode(board, encoding, &before);
    assert_true(twin->rule_set->decode(twin, encoding, before.bytes, before.size));
    twin->state->random = board->state->random;
    board->rule_set->step(board, move);
    twin->rule_set->step(twin, move);
    encode(board, encoding, &after);
    if (was_stuck && !(board->state->outcome == RW_PUZZLE_OPEN && board->rule_set->is_stuck(board)))
        return false;
    return board->state->outcome == twin->state->outcome && encodes_as(twin, encoding, &after);
}

/* Returns the number of steps taken. */
static uint32_t play_beside_twin(const vocabulary *words, uint64_t seed, rw_encoding encoding)
{
    played game = generate(words, seed);
    rw_board board;
    rw_board twin;
    assert_int_equal(rw_board_init(&board, game.level, (rw_allocator){0}, seed), RW_OK);
    assert_int_equal(rw_board_init(&twin, game.level, (rw_allocator){0}, seed), RW_OK);
    rw_random random = seed;
    uint32_t steps = 0;
    while (steps < STEP_COUNT && board.state->outcome == RW_PUZZLE_OPEN &&
           board.state->object_end < MOST_OBJECTS) {
        steps++;
        if (!steps_alike(&board, &twin, encoding, rw_random_below(&random, RW_MOVE_COUNT)))
            fail_msg("level %u of vocabulary %d parts at step %u", (unsigned)seed,
                     (int)(words - vocabularies), steps);
    }
    rw_board_release(&board);
    rw_board_release(&twin);
    stop_playing(game);
    return steps;
}

static void play_all_beside_twins(rw_encoding encoding)
{
    enum {
        LEVEL_COUNT = 300,
    };
    for (size_t i = 0; i < RW_COUNT_OF(vocabularies); i++) {
        uint32_t steps = 0;
        for (uint64_t seed = 0; seed < LEVEL_COUNT; seed++)
            steps += play_beside_twin(&vocabularies[i], seed, encoding);
        assert_true(steps > LEVEL_COUNT * STEP_COUNT / 2);
    }
}

static void a_saved_board_has_the_same_future(void **state)
{
    (void)state;
    play_all_beside_twins(RW_ENCODING_WHOLE);
}

static void a_search_key_decides_the_future(void **state)
{
    (void)state;
    play_all_beside_twins(RW_ENCODING_SEARCH);
}

static void every_rule_set_conforms_to_the_game_interface(void **state)
{
    (void)state;
    for (size_t i = 0; i < RW_COUNT_OF(vocabularies); i++) {
        for (uint64_t seed = 0; seed < 12; seed++) {
            played game = generate(&vocabularies[i], seed);
            assert_conforms(rw_puzzle_game(game.puzzle), .games = 2, .step_limit = 12,
                            .seed = seed);
            stop_playing(game);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_board_has_the_same_future),
        cmocka_unit_test(a_search_key_decides_the_future),
        cmocka_unit_test(every_rule_set_conforms_to_the_game_interface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
