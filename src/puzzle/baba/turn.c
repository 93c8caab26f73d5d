/* The rules of Baba Is You: the order of a turn, and the rule set's table. */
#include "puzzle/baba/compile.h"
#include "puzzle/baba/encoding.h"
#include "puzzle/baba/objects.h"
#include "puzzle/baba/parse.h"
#include "puzzle/baba/phases.h"
#include "puzzle/baba/queries.h"
#include "puzzle/baba/sentences.h"
#include "puzzle/baba/traffic.h"

enum {
    FEWEST_SWEPT = 32,
};

static bool may_have(const rw_board *board, rw_properties properties)
{
    return (rw_baba_state_of(board)->possible & properties) != 0;
}

static bool family_may_have(const rw_board *board, rw_family family, rw_properties properties)
{
    return (rw_baba_state_of(board)->families[family].possible & properties) != 0;
}

/* As in the game, nothing is left of a level that has been destroyed. */
static void clear_if_destroyed(rw_board *board)
{
    if (board->state->outcome < RW_PUZZLE_DESTROYED)
        return;
    for (rw_object_id id = board->state->object_end - 1; id > 0; id--) {
        if (board->objects[id].cell)
            rw_baba_remove(board, id);
    }
    rw_baba_parse(board);
}

static void start(rw_board *board)
{
    rw_baba_workspace *workspace = RW_NEW(&board->arena, rw_baba_workspace);
    board->workspace = workspace;
    if (!workspace)
        return;
    rw_baba_make_tables(&workspace->tables, board->level);
    workspace->parser = rw_baba_parser_create(board);
    workspace->latest_births = RW_NEW_ARRAY(&board->arena, uint16_t, board->level->cell_count);
    workspace->compiler = RW_NEW(&board->arena, rw_baba_compiler);
    workspace->traffic = RW_NEW(&board->arena, rw_baba_traffic);
    if (!rw_board_reserve_own(board, workspace->tables.rules_offset) || board->arena.failed)
        return;
    rw_baba_state_of(board)->room_facing = RW_MOVE_DOWN;
    workspace->encoder = rw_baba_encoder_create(board);
    rw_baba_parse(board);
    clear_if_destroyed(board);
}

static void begin_turn(rw_board *board, rw_move move)
{
    rw_baba_workspace *workspace = rw_baba_workspace_of(board);
    rw_baba_state *state = rw_baba_state_of(board);
    workspace->first_new = board->state->object_end;
    workspace->traffic->push_count = 0;
    board->state->rules_changed = false;
    state->is_idle = move == RW_MOVE_WAIT;
    rw_baba_raise_doubts(board);
    if (state->has_chance)
        rw_random_next(&board->state->random);
    if (state->needs_float_latch || (state->conditional & RW_IS(FLOAT)))
        rw_baba_latch_float(board);
    if (state->possible & RW_TURNING)
        rw_baba_set_facings(board);
}

static inline void run_phase(rw_board *board, rw_properties about, void (*phase)(rw_board *board))
{
    if (!may_have(board, about))
        return;
    phase(board);
    rw_baba_parse_if_needed(board);
}

static bool needs_contacts(const rw_board *board)
{
    const rw_baba_state *state = rw_baba_state_of(board);
    return state->needs_contacts || may_have(board, RW_SPONTANEOUS) ||
           (state->conditional & (RW_CONTACTS | RW_IS(SAFE))) ||
           family_may_have(board, RW_FAMILY_EMPTY, RW_CONTACTS);
}

static void end_turn(rw_board *board, bool is_transformed)
{
    if (is_transformed)
        rw_board_end(board, RW_PUZZLE_TRANSFORMED);
    rw_baba_parse_if_needed(board);
    clear_if_destroyed(board);
    uint32_t removed_count = board->state->removed_count;
    if (removed_count >= FEWEST_SWEPT && 4 * removed_count >= board->state->object_end)
        rw_board_sweep(board);
}

static void step(rw_board *board, rw_move move)
{
    begin_turn(board, move);
    if (move != RW_MOVE_WAIT)
        rw_baba_move_players(board, move);
    if (may_have(board, RW_MOVING))
        rw_baba_move_others(board);
    rw_baba_parse_if_needed(board);
    run_phase(board, RW_TRANSFORMING, rw_baba_transform);
    run_phase(board, RW_STEERING | RW_ANY_WAY(RIGHT), rw_baba_steer);
    run_phase(board, RW_FALLING, rw_baba_fall);
    bool is_transformed =
        family_may_have(board, RW_FAMILY_LEVEL, RW_TRANSFORMING) && rw_baba_transform_room(board);
    run_phase(board, RW_FALLING, rw_baba_fall);
    if (rw_baba_state_of(board)->is_room_involved)
        rw_baba_touch_room(board);
    if (needs_contacts(board))
        rw_baba_touch(board);
    end_turn(board, is_transformed);
}

/* Errs towards false: anything that could still act counts, whether or not it would. */
static bool is_stuck(const rw_board *board)
{
    const rw_properties active = RW_PLAYERS | RW_MOVING | RW_TURNING | RW_TRANSFORMING |
                                 RW_IS(FOLLOW) | RW_IS(TELE) | RW_FALLING | RW_SPONTANEOUS;
    const rw_baba_tables *tables = rw_baba_tables_of(board);
    RW_EACH_RULE (number, board, RW_WORD_YOU) {
        if (board->kinds[tables->thing_of[rw_baba_rule(board, number)->subject]].count > 0 &&
            family_may_have(board, rw_baba_rule(board, number)->subject, RW_PLAYERS))
            return false;
    }
    const rw_baba_state *state = rw_baba_state_of(board);
    if (state->is_room_involved || state->needs_parse || state->missing_word ||
        family_may_have(board, RW_FAMILY_EMPTY, active | RW_CONTACTS))
        return false;
    for (rw_object_id id = 1; id < board->state->object_end; id++) {
        rw_board_cell cell = board->objects[id].cell;
        if (cell && ((rw_baba_family_state(board, id)->possible & active) ||
                     rw_baba_may_react(board, cell)))
            return false;
    }
    return true;
}

static rw_properties properties_of(const rw_board *board, rw_object_id id)
{
    return board->kinds[board->objects[id].kind].properties |
           rw_baba_properties(board, id, RW_PLAIN_PROPERTIES);
}

const rw_rule_set rw_baba_rule_set = {
    .start = start,
    .step = step,
    .is_stuck = is_stuck,
    .properties_of = properties_of,
    .read = rw_baba_read,
    .encoded_limit = rw_baba_encoded_limit,
    .encode = rw_baba_encode,
    .decode = rw_baba_decode,
};
