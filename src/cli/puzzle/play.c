#include "cli/puzzle/play.h"
#include "cli/puzzle/levels.h"

#include <stdlib.h>
#include <string.h>

enum {
    HINT_SECONDS = 3,
    LIST_PAGE = 10,
};

static const option chinese_option = {"--chinese", NULL, "show the words in Chinese", false};

static void drop_hint(sitting *play)
{
    rw_solve_result_destroy(play->hint);
    play->hint = NULL;
    play->hint_followed = 0;
}

static void keep_moves(sitting *play, size_t count)
{
    play->move_count = count;
    if (play->moves)
        play->moves[count] = '\0';
    drop_hint(play);
}

static rw_status open_level(sitting *play, size_t index)
{
    if (index >= rw_levels_count(play->levels))
        return RW_OK;
    rw_puzzle_destroy(play->puzzle);
    keep_moves(play, 0);
    play->level_index = index;
    rw_puzzle_def def = {.seed = play->seed, .keeps_history = true};
    return rw_puzzle_create(rw_levels_at(play->levels, index), &def, &play->puzzle);
}

static rw_status note_win(sitting *play)
{
    char **best = &play->wins[play->level_index];
    if (*best && strlen(*best) <= play->move_count)
        return RW_OK;
    free(*best);
    *best = strdup(play->moves);
    return *best ? RW_OK : RW_ERROR_MEMORY;
}

/* The letter of the move that the hint on show suggests, or 0. */
static char hinted_letter(const sitting *play)
{
    const char *moves = play->hint ? play->hint->answers[0].moves : NULL;
    if (!moves)
        return '\0';
    return moves[play->hint_followed];
}

static rw_status make_move(sitting *play, rw_move move)
{
    if (rw_puzzle_describe(play->puzzle).outcome != RW_PUZZLE_OPEN)
        return RW_OK;
    char *moves = realloc(play->moves, play->move_count + 2);
    if (!moves)
        return RW_ERROR_MEMORY;
    play->moves = moves;
    moves[play->move_count++] = RW_MOVE_LETTERS[move];
    moves[play->move_count] = '\0';
    if (hinted_letter(play) == RW_MOVE_LETTERS[move])
        play->hint_followed++;
    else
        drop_hint(play);

    rw_status status = rw_puzzle_step(play->puzzle, move);
    bool has_won = status == RW_OK && rw_puzzle_describe(play->puzzle).outcome == RW_PUZZLE_WIN;
    return has_won ? note_win(play) : status;
}

static rw_status undo(sitting *play)
{
    if (play->move_count == 0)
        return RW_OK;
    keep_moves(play, play->move_count - 1);
    return rw_puzzle_undo(play->puzzle);
}

static rw_status give_hint(sitting *play)
{
    rw_move move;
    if (rw_move_parse(hinted_letter(play), &move))
        return make_move(play, move);
    if (play->hint || rw_puzzle_describe(play->puzzle).outcome != RW_PUZZLE_OPEN)
        return RW_OK;

    play->is_thinking = true;
    rw_status status = draw_sitting(play);
    play->is_thinking = false;
    const rw_level *level = rw_levels_at(play->levels, play->level_index);
    rw_solve_def def = rw_solve_defaults();
    def.levels = &level;
    def.level_count = 1;
    def.from = play->moves;
    def.takes_any = true;
    def.seconds = HINT_SECONDS;
    def.seed = play->seed;
    return status == RW_OK ? rw_solve(&def, play->diagnostics, &play->hint) : status;
}

static bool is_move_key(int key, rw_move *move)
{
    static const int keys[RW_MOVE_COUNT][2] = {
        {SCREEN_KEY_RIGHT, 'd'}, {SCREEN_KEY_UP, 'w'}, {SCREEN_KEY_LEFT, 'a'},
        {SCREEN_KEY_DOWN, 's'},  {' ', '.'},
    };
    for (*move = 0; *move < RW_MOVE_COUNT; ++*move) {
        if (key == keys[*move][0] || key == keys[*move][1])
            return true;
    }
    return false;
}

static rw_status take_level_key(sitting *play, int key)
{
    rw_move move;
    if (is_move_key(key, &move))
        return make_move(play, move);
    switch (key) {
    case 'z':
    case 'u':
    case SCREEN_KEY_BACKSPACE:
        return undo(play);
    case 'r':
        return open_level(play, play->level_index);
    case 'h':
    case '?':
        return give_hint(play);
    case SCREEN_KEY_ENTER:
        if (rw_puzzle_describe(play->puzzle).outcome != RW_PUZZLE_WIN)
            return RW_OK;
        return open_level(play, play->level_index + 1);
    case 'n':
        return open_level(play, play->level_index + 1);
    case 'p':
        return play->level_index > 0 ? open_level(play, play->level_index - 1) : RW_OK;
    case 'l':
        play->is_choosing = true;
        play->choice = play->level_index;
        return RW_OK;
    case 'c':
        play->is_chinese = !play->is_chinese;
        return RW_OK;
    default:
        return RW_OK;
    }
}

static rw_status take_list_key(sitting *play, int key)
{
    size_t last = rw_levels_count(play->levels) - 1;
    size_t stride = key == SCREEN_KEY_UP || key == SCREEN_KEY_DOWN ? 1 : LIST_PAGE;
    if (key == SCREEN_KEY_UP || key == SCREEN_KEY_LEFT || key == SCREEN_KEY_PAGE_UP)
        play->choice -= play->choice < stride ? play->choice : stride;
    if (key == SCREEN_KEY_DOWN || key == SCREEN_KEY_RIGHT || key == SCREEN_KEY_PAGE_DOWN)
        play->choice += last - play->choice < stride ? last - play->choice : stride;
    play->is_choosing = key != SCREEN_KEY_ENTER && key != SCREEN_KEY_ESCAPE && key != 'l';
    return key == SCREEN_KEY_ENTER ? open_level(play, play->choice) : RW_OK;
}

static rw_status take_keys(sitting *play)
{
    for (;;) {
        rw_status status = draw_sitting(play);
        int key = status == RW_OK ? screen_read_key() : SCREEN_KEY_CLOSED;
        key = key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
        if (key == 'q' || key == SCREEN_KEY_CLOSED)
            return status;
        status = play->is_choosing ? take_list_key(play, key) : take_level_key(play, key);
        if (status != RW_OK)
            return status;
    }
}

/* The wins stay on the terminal afterwards, for a designer to store. */
static void end_sitting(sitting *play)
{
    for (size_t i = 0; play->wins && i < rw_levels_count(play->levels); i++) {
        if (play->wins[i])
            printf("level %zu won by %s\n", i + 1, play->wins[i]);
        free(play->wins[i]);
    }
    free(play->wins);
    free(play->moves);
    drop_hint(play);
    rw_puzzle_destroy(play->puzzle);
}

static rw_status sit(sitting *play, const rw_level *first)
{
    size_t index = 0;
    while (rw_levels_at(play->levels, index) != first)
        index++;
    play->wins = calloc(rw_levels_count(play->levels), sizeof *play->wins);
    rw_status status = play->wins ? open_level(play, index) : RW_ERROR_MEMORY;
    if (status == RW_OK)
        status = screen_start() ? take_keys(play) : RW_ERROR_ARGUMENT;
    screen_stop();
    end_sitting(play);
    return status;
}

static int run(const arguments *parsed)
{
    sitting play = {.seed = 1, .is_chinese = arguments_have(parsed, &chinese_option)};
    if (!arguments_count(parsed, &seed_option, 0, UINT64_MAX, &play.seed))
        return EXIT_USAGE;

    level_job work;
    rw_status status = level_job_start(&work, parsed, (level_job_def){.default_path = "@puzzles"});
    job_print_diagnostics(&work.base);
    play.levels = work.levels;
    play.diagnostics = work.base.diagnostics;
    if (status == RW_OK)
        status = sit(&play, work.chosen[0]);
    return level_job_finish(&work, status, false);
}

static const option *const options[] = {
    &level_option, &rule_set_option, &chinese_option, &seed_option, NULL,
};

const command puzzle_play_command = {
    .name = "puzzle play",
    .usage = "[FILE...] [--level ID] [OPTIONS]",
    .summary = "Play levels in the terminal; @puzzles unless you name others.",
    .example = "rulewright puzzle play",
    .options = options,
    .takes_files = true,
    .run = run,
};
