#include "puzzle/puzzle.h"

#include "puzzle/view.h"

static rw_status start_boards(rw_puzzle *puzzle, const rw_level *level)
{
    const rw_puzzle_def *def = &puzzle->def;
    rw_status status = rw_board_init(&puzzle->board, level, def->allocator, 0);
    if (status == RW_OK)
        status = rw_board_init(&puzzle->start, level, def->allocator, 0);
    if (status == RW_OK && def->keeps_history)
        status = rw_board_init(&puzzle->history_start, level, def->allocator, 0);
    return status == RW_OK ? rw_puzzle_restart(puzzle) : status;
}

rw_status rw_puzzle_create(const rw_level *level, const rw_puzzle_def *def, rw_puzzle **out)
{
    *out = NULL;
    rw_puzzle *puzzle = rw_allocate(def->allocator, sizeof *puzzle);
    if (!puzzle)
        return RW_ERROR_MEMORY;
    puzzle->game.type = &rw_puzzle_game_type;
    puzzle->def = *def;
    puzzle->view_arena.allocator = def->allocator;
    rw_status status = start_boards(puzzle, level);
    if (status == RW_OK)
        *out = puzzle;
    else
        rw_puzzle_destroy(puzzle);
    return status;
}

void rw_puzzle_destroy(rw_puzzle *puzzle)
{
    if (!puzzle)
        return;
    rw_board_release(&puzzle->board);
    rw_board_release(&puzzle->start);
    rw_board_release(&puzzle->history_start);
    rw_arena_release(&puzzle->view_arena);
    rw_free(puzzle->def.allocator, puzzle);
}

const rw_level *rw_puzzle_level(const rw_puzzle *puzzle)
{
    return puzzle->board.level;
}

rw_game *rw_puzzle_game(rw_puzzle *puzzle)
{
    return &puzzle->game;
}

rw_puzzle *rw_puzzle_of_game(rw_game *game)
{
    return game->type == &rw_puzzle_game_type ? RW_OWNER_OF(game, rw_puzzle, game) : NULL;
}

rw_status rw_puzzle_forget_history(rw_puzzle *puzzle)
{
    puzzle->history.count = 0;
    bool is_kept =
        !puzzle->def.keeps_history || rw_board_copy(&puzzle->history_start, &puzzle->board);
    return is_kept ? RW_OK : RW_ERROR_MEMORY;
}

rw_status rw_puzzle_restart(rw_puzzle *puzzle)
{
    if (!rw_board_copy(&puzzle->board, &puzzle->start))
        return RW_ERROR_MEMORY;
    puzzle->board.state->random = puzzle->def.seed;
    puzzle->steps = 0;
    return rw_puzzle_forget_history(puzzle);
}

rw_status rw_puzzle_step(rw_puzzle *puzzle, rw_move move)
{
    rw_board *board = &puzzle->board;
    if ((unsigned)move >= RW_MOVE_COUNT)
        return RW_ERROR_ARGUMENT;
    if (board->state->outcome != RW_PUZZLE_OPEN)
        return RW_OK;
    if (puzzle->def.keeps_history && !RW_PUSH(&board->arena, &puzzle->history, (uint8_t)move))
        return RW_ERROR_MEMORY;
    board->rule_set->step(board, move);
    puzzle->steps++;
    return board->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}

rw_status rw_puzzle_make_moves(rw_puzzle *puzzle, const char *letters)
{
    rw_status status = RW_OK;
    for (rw_move move; status == RW_OK && rw_moves_next(&letters, &move);)
        status = rw_puzzle_step(puzzle, move);
    return status;
}

rw_status rw_puzzle_undo(rw_puzzle *puzzle)
{
    rw_board *board = &puzzle->board;
    if (puzzle->history.count == 0)
        return RW_ERROR_ARGUMENT;
    if (!rw_board_copy(board, &puzzle->history_start))
        return RW_ERROR_MEMORY;
    puzzle->history.count--;
    puzzle->steps--;
    for (uint32_t i = 0; i < puzzle->history.count && !board->arena.failed; i++)
        board->rule_set->step(board, (rw_move)puzzle->history.items[i]);
    return board->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}

static const char *spelling_of(const rw_level *level, rw_kind_id kind)
{
    return kind ? level->kinds.items[kind].piece.spelling : NULL;
}

rw_puzzle_status rw_puzzle_describe(const rw_puzzle *puzzle)
{
    const rw_board *board = &puzzle->board;
    const rw_board_state *state = board->state;
    return (rw_puzzle_status){
        .outcome = (rw_puzzle_outcome)state->outcome,
        .steps = puzzle->steps,
        .is_stuck = state->outcome == RW_PUZZLE_OPEN && board->rule_set->is_stuck(board),
        .used_chance = state->used_chance,
        .inferred_word = spelling_of(board->level, state->inferred_word),
        .missing_word = spelling_of(board->level, state->missing_word),
    };
}

rw_status rw_puzzle_look(rw_puzzle *puzzle, rw_puzzle_view *out)
{
    rw_arena_clear(&puzzle->view_arena);
    *out = rw_board_look(&puzzle->board, &puzzle->view_arena);
    return puzzle->view_arena.failed || puzzle->board.arena.failed ? RW_ERROR_MEMORY : RW_OK;
}
