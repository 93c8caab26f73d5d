/* Moving, and the order of a turn. */
#include "puzzle/three_words/keke.h"

#include <string.h>

#define KNOWN_PROPERTIES                                                               \
    (RW_IS(YOU) | RW_IS(WIN) | RW_IS(KILL) | RW_IS(PUSH) | RW_IS(STOP) | RW_IS(MOVE) | \
     RW_IS(HOT) | RW_IS(MELT) | RW_IS(SINK))

static inline void enter(rw_board *board, rw_object_id id, rw_board_cell cell, unsigned facing)
{
    rw_object *object = &board->objects[id];
    bool is_occupied = board->stacks[cell] != 0;
    rw_keke_clear_top(board, object->cell);
    rw_keke_clear_top(board, cell);
    rw_board_move(board, id, cell);
    object->marks |= RW_KEKE_TOP | RW_KEKE_MOVED;
    object->facing = (uint8_t)facing;

    rw_keke_list *moved = &((rw_keke_workspace *)board->workspace)->moved;
    moved->items[moved->count++] = id;
    if (is_occupied && rw_keke_may_destroy(board, cell))
        rw_short_rules_of(board)->may_destroy = true;
}

static bool try_move(rw_board *board, rw_object_id id, unsigned facing);

static bool gives_way(rw_board *board, rw_object_id top, rw_object_id mover, unsigned facing)
{
    uint8_t marks = board->objects[top].marks;
    rw_properties held = rw_keke_properties(board, top);
    if (marks & RW_KEKE_STOPPED)
        return false;
    if (held & RW_IS(PUSH))
        return try_move(board, top, facing);
    if ((held & RW_IS(YOU)) && !(rw_keke_properties(board, mover) & RW_IS(YOU)))
        return true;
    return !(marks & RW_KEKE_MOVABLE);
}

static bool try_move(rw_board *board, rw_object_id id, unsigned facing)
{
    const rw_object *object = &board->objects[id];
    rw_board_cell cell = rw_level_next(board->level, object->cell, facing);
    if ((object->marks & RW_KEKE_MOVED) || board->level->is_border[cell])
        return false;
    rw_object_id top = rw_keke_top(board, cell);
    if (top && !gives_way(board, top, id, facing))
        return false;
    enter(board, id, cell, facing);
    return true;
}

/* The subject of the first rule from *index on that gives `property`, or 0 after the last. */
static inline rw_kind_id next_subject(const rw_board *board, rw_properties property,
                                      uint32_t *index)
{
    const rw_short_rules *rules = rw_short_rules_of(board);
    const rw_properties *meanings = rw_short_tables_of(board)->meanings;
    while (*index < rules->count) {
        rw_short_rule rule = rules->items[(*index)++];
        if (meanings[rule.target] & property)
            return rule.subject;
    }
    return 0;
}

static void move_players(rw_board *board, unsigned facing)
{
    uint32_t index = 0;
    for (rw_kind_id kind; (kind = next_subject(board, RW_IS(YOU), &index));) {
        RW_EACH_ALIKE (id, board, kind) {
            if (rw_keke_is_holder(&board->objects[id]))
                try_move(board, id, facing);
        }
    }
}

static void move_movers(rw_board *board)
{
    uint32_t index = 0;
    for (rw_kind_id kind; (kind = next_subject(board, RW_IS(MOVE), &index));) {
        RW_EACH_ALIKE (id, board, kind) {
            rw_object *object = &board->objects[id];
            if (rw_keke_is_holder(object) && !try_move(board, id, object->facing))
                object->facing = (uint8_t)rw_facing_reversed(object->facing);
        }
    }
}

/* Returns how many of the moved were words. */
static uint32_t forget_moves(rw_board *board)
{
    rw_keke_list *moved = &((rw_keke_workspace *)board->workspace)->moved;
    uint32_t word_count = 0;
    for (uint32_t i = 0; i < moved->count; i++) {
        board->objects[moved->items[i]].marks &= (uint8_t)~RW_KEKE_MOVED;
        word_count += rw_short_is_word(board, moved->items[i]);
    }
    moved->count = 0;
    return word_count;
}

static inline bool meets_win(const rw_board *board, rw_board_cell cell)
{
    RW_EACH_HERE (id, board, cell) {
        if (rw_keke_properties(board, id) & RW_IS(WIN))
            return true;
    }
    return false;
}

static bool has_won(const rw_board *board)
{
    uint32_t index = 0;
    for (rw_kind_id kind; (kind = next_subject(board, RW_IS(YOU), &index));) {
        RW_EACH_ALIKE (id, board, kind) {
            const rw_object *object = &board->objects[id];
            if (rw_keke_is_holder(object) && meets_win(board, object->cell))
                return true;
        }
    }
    return false;
}

static void step(rw_board *board, rw_move move)
{
    const rw_short_rules *rules = rw_short_rules_of(board);
    board->state->rules_changed = false;
    if (move != RW_MOVE_WAIT) {
        move_players(board, move);
        if (rules->may_destroy)
            rw_keke_destroy(board);
    }
    if (rules->given & RW_IS(MOVE))
        move_movers(board);
    if (rules->may_destroy)
        rw_keke_destroy(board);

    uint32_t moved_words = forget_moves(board);
    if (moved_words > 0)
        rw_keke_parse(board, moved_words);
    if ((rw_short_rules_of(board)->given & RW_IS(WIN)) && has_won(board))
        board->state->outcome = RW_PUZZLE_WIN;
}

static bool is_stuck(const rw_board *board)
{
    uint32_t index = 0;
    for (rw_kind_id kind; (kind = next_subject(board, RW_IS(YOU) | RW_IS(MOVE), &index));) {
        RW_EACH_ALIKE (id, board, kind) {
            if (rw_keke_is_holder(&board->objects[id]))
                return false;
        }
    }
    return true;
}

/* A facing is read only by MOVE, and a transformation resets it. */
static void find_telling_facings(rw_board *board)
{
    const rw_level *level = board->level;
    rw_short_tables *tables = rw_short_tables_of(board);
    bool has_move_word = false;
    for (uint32_t kind = 1; kind < level->kinds.count; kind++)
        has_move_word |= tables->meanings[kind] == RW_IS(MOVE);
    for (uint32_t kind = 1; kind < level->kinds.count; kind++) {
        bool is_named = board->kinds[level->kinds.items[kind].partner].count > 0;
        if (has_move_word && is_named && !tables->is_word_kind[kind])
            tables->facing_masks[kind] = RW_FACING_BITS;
    }
}

static void start(rw_board *board)
{
    if (!rw_short_start(board, sizeof(rw_keke_workspace), KNOWN_PROPERTIES, 0))
        return;
    rw_keke_workspace *workspace = board->workspace;
    rw_short_tables *tables = &workspace->tables;
    find_telling_facings(board);

    /* Nothing adds to a list but in exchange, and a thing can be listed as both KILL and SINK. */
    tables->object_limit = board->level->placements.count;
    size_t room = 2 * (size_t)tables->object_limit;
    rw_keke_list *lists[] = {&workspace->moved, &workspace->firsts, &workspace->seconds,
                             &workspace->sinks};
    for (size_t i = 0; i < RW_COUNT_OF(lists); i++)
        lists[i]->items = RW_NEW_ARRAY(&board->arena, rw_object_id, room + 1);
    workspace->old_rules = RW_NEW_ARRAY(&board->arena, rw_short_rule, tables->rule_limit + 1);
    if (board->arena.failed)
        return;
    rw_short_assign_properties(board);
    rw_keke_refresh(board);
    rw_keke_parse(board, 1);
}

/* The workspace is sized for states that play can reach. */
static bool is_possible(const rw_board *board)
{
    const rw_short_tables *tables = rw_short_tables_of(board);
    const rw_short_rules *rules = rw_short_rules_of(board);
    for (uint32_t i = 0; i < rules->count; i++) {
        for (uint32_t earlier = 0; earlier < i; earlier++) {
            if (memcmp(&rules->items[i], &rules->items[earlier], sizeof(rw_short_rule)) == 0)
                return false;
        }
    }
    return 2U * board->kinds[tables->is_word].count <= tables->rule_limit;
}

static bool decode(rw_board *board, rw_encoding encoding, const uint8_t *bytes, size_t size)
{
    return rw_short_decode(board, encoding, bytes, size) && is_possible(board);
}

const rw_rule_set rw_keke_rule_set = {
    .start = start,
    .step = step,
    .is_stuck = is_stuck,
    .read = rw_short_read,
    .encoded_limit = rw_short_encoded_limit,
    .encode = rw_short_encode,
    .decode = decode,
};
