/* The puzzle behind the game interface. */
#include "puzzle/puzzle.h"
#include "puzzle/view.h"

#include <stdio.h>
#include <string.h>

enum {
    LARGEST_ENCODING = 1 << 20,
};

/* What is saved beside the rule set's own encoding of the board. */
typedef struct summary {
    uint64_t random;
    uint32_t steps;
    uint32_t board_size;
    uint8_t outcome;
    uint8_t used_chance, inferred_word, missing_word;
} summary;

static const rw_state_field summary_fields[] = {
    RW_STATE_FIELD(summary, random),       RW_STATE_FIELD(summary, steps),
    RW_STATE_FIELD(summary, board_size),   RW_STATE_FIELD(summary, outcome),
    RW_STATE_FIELD(summary, used_chance),  RW_STATE_FIELD(summary, inferred_word),
    RW_STATE_FIELD(summary, missing_word),
};
static const rw_state_record summary_record = RW_STATE_RECORD("puzzle", summary, summary_fields);

static const rw_state_field byte_fields[] = {RW_STATE_VALUE("byte", uint8_t)};
static const rw_state_record board_record = RW_STATE_RECORD("board", uint8_t, byte_fields);

/* Looking at a puzzle uses its scratch space, and a game belongs to one thread at a time. */
static rw_puzzle *puzzle_of(const rw_game *game)
{
    return (rw_puzzle *)game;
}

static rw_game_shape describe(const rw_game *game)
{
    uint32_t size = (uint32_t)rw_board_observation_size(puzzle_of(game)->board.level);
    return (rw_game_shape){1, RW_MOVE_COUNT, size};
}

static uint64_t hash_text(const char *text)
{
    return rw_hash_bytes(text, strlen(text), 0);
}

static uint64_t rules_hash(const rw_game *game)
{
    return hash_text(rw_puzzle_rules_name(puzzle_of(game)->board.level->rules));
}

static uint64_t setup_hash(const rw_game *game)
{
    const rw_level *level = puzzle_of(game)->board.level;
    rw_hasher hasher;
    rw_hasher_start(&hasher);
    rw_hasher_add(&hasher, puzzle_of(game)->def.step_limit);
    rw_hasher_add(&hasher, level->width);
    for (uint32_t cell = 0; cell < level->cell_count; cell++)
        rw_hasher_add(&hasher, level->is_border[cell]);
    RW_EACH (const rw_thing_kind, kind, level->kinds)
        rw_hasher_add_wide(&hasher, hash_text(kind->piece.name) + kind->piece.role);
    RW_EACH (const rw_placed_thing, placement, level->placements) {
        rw_hasher_add(&hasher, placement->cell);
        rw_hasher_add(&hasher, (uint32_t)placement->kind << 8 | placement->facing);
    }
    return rw_hasher_flush(&hasher);
}

static rw_status reset(rw_game *game, uint64_t seed)
{
    puzzle_of(game)->def.seed = seed;
    return rw_puzzle_restart(puzzle_of(game));
}

static rw_status step(rw_game *game, const uint32_t *actions)
{
    return rw_puzzle_step(puzzle_of(game), (rw_move)actions[0]);
}

static uint32_t tick(const rw_game *game)
{
    return puzzle_of(game)->steps;
}

static rw_outcome outcome_of_board(const rw_board *board)
{
    switch (board->state->outcome) {
    case RW_PUZZLE_OPEN:
        return board->rule_set->is_stuck(board) ? RW_OUTCOME_SECOND_WINS : RW_OUTCOME_UNDECIDED;
    case RW_PUZZLE_WIN:
    case RW_PUZZLE_END:
    case RW_PUZZLE_DONE:
        return RW_OUTCOME_FIRST_WINS;
    case RW_PUZZLE_TRANSFORMED:
        return RW_OUTCOME_DRAW;
    default:
        return RW_OUTCOME_SECOND_WINS;
    }
}

static rw_outcome outcome(const rw_game *game)
{
    const rw_puzzle *puzzle = puzzle_of(game);
    rw_outcome result = outcome_of_board(&puzzle->board);
    bool is_at_limit = puzzle->def.step_limit && puzzle->steps >= puzzle->def.step_limit;
    return result == RW_OUTCOME_UNDECIDED && is_at_limit ? RW_OUTCOME_DRAW : result;
}

static bool is_truncated(const rw_game *game)
{
    return outcome_of_board(&puzzle_of(game)->board) == RW_OUTCOME_UNDECIDED;
}

static void observe(const rw_game *game, uint32_t agent, float *values)
{
    (void)agent;
    rw_board_observe(&puzzle_of(game)->board, values);
}

static rw_status copy(rw_game *game, const rw_game *source)
{
    rw_puzzle *puzzle = puzzle_of(game);
    const rw_puzzle *original = puzzle_of(source);
    if (puzzle->board.level != original->board.level)
        return RW_ERROR_ARGUMENT;
    if (!rw_board_copy(&puzzle->board, &original->board))
        return RW_ERROR_MEMORY;
    puzzle->steps = original->steps;
    return rw_puzzle_forget_history(puzzle);
}

static void destroy(rw_game *game)
{
    rw_puzzle_destroy(puzzle_of(game));
}

static rw_status clone_game(const rw_game *game, rw_game **out)
{
    rw_puzzle *twin;
    rw_status status = rw_puzzle_create(puzzle_of(game)->board.level, &puzzle_of(game)->def, &twin);
    if (status == RW_OK)
        status = copy(&twin->game, game);
    *out = status == RW_OK ? &twin->game : NULL;
    if (status != RW_OK)
        rw_puzzle_destroy(twin);
    return status;
}

static bool encode(rw_puzzle *puzzle, rw_encoding encoding)
{
    rw_board *board = &puzzle->board;
    uint32_t limit = (uint32_t)board->rule_set->encoded_limit(board);
    puzzle->encoded.count = 0;
    if (!RW_RESERVE(&board->arena, &puzzle->encoded, limit))
        return false;
    puzzle->encoded.count =
        (uint32_t)board->rule_set->encode(board, encoding, puzzle->encoded.items);
    return true;
}

static rw_status load(rw_puzzle *puzzle, const summary *loaded, rw_state_visitor *visitor)
{
    rw_board *board = &puzzle->board;
    uint32_t size = loaded->board_size;
    uint32_t kind_count = board->level->kinds.count;
    if (size > LARGEST_ENCODING || loaded->outcome > RW_PUZZLE_TOO_COMPLEX ||
        loaded->inferred_word >= kind_count || loaded->missing_word >= kind_count)
        return RW_ERROR_INPUT;
    if (!RW_RESERVE(&board->arena, &puzzle->encoded, size + 1))
        return RW_ERROR_MEMORY;
    rw_state_visit_list(visitor, &board_record, puzzle->encoded.items, size, size);
    if (visitor->status != RW_OK)
        return visitor->status;

    board->state->random = loaded->random;
    bool is_valid = board->rule_set->decode(board, RW_ENCODING_WHOLE, puzzle->encoded.items, size);
    board->state->outcome = loaded->outcome;
    board->state->used_chance = loaded->used_chance != 0;
    board->state->inferred_word = loaded->inferred_word;
    board->state->missing_word = loaded->missing_word;
    puzzle->steps = loaded->steps;
    if (board->arena.failed)
        return RW_ERROR_MEMORY;
    return is_valid ? RW_OK : RW_ERROR_INPUT;
}

static void visit(rw_game *game, rw_state_visitor *visitor)
{
    rw_puzzle *puzzle = puzzle_of(game);
    const rw_board_state *state = puzzle->board.state;
    if (!visitor->is_loading && !encode(puzzle, RW_ENCODING_WHOLE))
        visitor->status = RW_ERROR_MEMORY;
    uint32_t size = puzzle->encoded.count;
    summary fields = {
        state->random,        puzzle->steps,       size, state->outcome, state->used_chance,
        state->inferred_word, state->missing_word,
    };
    rw_state_visit_one(visitor, &summary_record, &fields);
    if (!visitor->is_loading)
        rw_state_visit_list(visitor, &board_record, puzzle->encoded.items, size, size);
    else if (visitor->status == RW_OK)
        visitor->status = load(puzzle, &fields, visitor);
}

static uint64_t search_key(const rw_game *game)
{
    rw_puzzle *puzzle = puzzle_of(game);
    encode(puzzle, RW_ENCODING_SEARCH);
    return rw_hash_bytes(puzzle->encoded.items, puzzle->encoded.count,
                         puzzle->board.state->outcome);
}

static rw_status redeal(rw_game *game, uint32_t viewer, uint64_t seed)
{
    (void)viewer;
    puzzle_of(game)->board.state->random = seed;
    return rw_puzzle_forget_history(puzzle_of(game));
}

static void draw(const rw_game *game, uint32_t viewer, rw_canvas canvas)
{
    (void)viewer;
    rw_board_draw(&puzzle_of(game)->board, canvas);
}

static void name_action(const rw_game *game, uint32_t agent, uint32_t action, rw_game_label *label)
{
    (void)game;
    (void)agent;
    snprintf(label->text, sizeof label->text, "%s", rw_move_names[action]);
}

const rw_game_type rw_puzzle_game_type = {
    .name = "puzzle",
    .describe = describe,
    .rules_hash = rules_hash,
    .setup_hash = setup_hash,
    .reset = reset,
    .step = step,
    .tick = tick,
    .outcome = outcome,
    .is_truncated = is_truncated,
    .observe = observe,
    .clone = clone_game,
    .copy = copy,
    .destroy = destroy,
    .visit = visit,
    .search_key = search_key,
    .redeal = redeal,
    .draw = draw,
    .name_action = name_action,
};
