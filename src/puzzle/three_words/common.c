#include "puzzle/three_words/common.h"

static bool is_understood(const rw_short_tables *tables, const rw_thing_kind *kind, rw_kind_id id)
{
    return kind->partner || kind->word == RW_WORD_IS || kind->word == RW_WORD_COSMETIC ||
           tables->meanings[id];
}

static void fill_tables(const rw_level *level, rw_short_tables *tables, rw_properties known)
{
    for (uint32_t id = 1; id < level->kinds.count; id++) {
        const rw_thing_kind *kind = &level->kinds.items[id];
        tables->is_word_kind[id] = rw_kind_is_word(kind);
        if (kind->piece.role == RW_ROLE_PROPERTY)
            tables->meanings[id] = RW_BIT(kind->word) & known;
        if (kind->word == RW_WORD_IS)
            tables->is_word = (rw_kind_id)id;
    }
}

bool rw_short_start(rw_board *board, size_t workspace_size, rw_properties known,
                    rw_properties rivals)
{
    rw_short_tables *tables = rw_arena_array(&board->arena, 1, workspace_size);
    if (!tables)
        return false;
    board->workspace = tables;
    fill_tables(board->level, tables, known);

    tables->rivals = rivals;
    tables->object_limit = RW_LEVEL_MAX_OBJECTS;
    RW_EACH (const rw_placed_thing, placement, board->level->placements) {
        /* No word heads or joins more than one sentence each way. */
        tables->rule_limit += tables->is_word_kind[placement->kind] ? 2 : 0;
        if (!is_understood(tables, &board->level->kinds.items[placement->kind], placement->kind))
            board->state->missing_word = placement->kind;
    }
    size_t rules_size = tables->rule_limit * sizeof(rw_short_rule);
    return rw_board_reserve_own(board, sizeof(rw_short_rules) + rules_size);
}

bool rw_short_has_rule(const rw_board *board, rw_kind_id subject, rw_kind_id target)
{
    const rw_short_rules *rules = rw_short_rules_of(board);
    for (uint32_t i = 0; i < rules->count; i++) {
        if (rules->items[i].subject == subject && rules->items[i].target == target)
            return true;
    }
    return false;
}

void rw_short_assign_properties(rw_board *board)
{
    const rw_short_tables *tables = rw_short_tables_of(board);
    rw_properties rivals = tables->rivals;
    for (uint32_t kind = 1; kind < board->level->kinds.count; kind++)
        board->kinds[kind].properties = tables->is_word_kind[kind] ? RW_IS(PUSH) : 0;

    rw_short_rules *rules = rw_short_rules_of(board);
    rules->given = 0;
    rules->may_destroy = true;
    for (uint32_t i = 0; i < rules->count; i++) {
        rw_properties meaning = tables->meanings[rules->items[i].target];
        rw_properties *held = &board->kinds[rules->items[i].subject].properties;
        *held = (meaning & rivals ? *held & ~rivals : *held) | meaning;
        rules->given |= meaning;
    }
}

rw_object_id rw_short_add_successor(rw_board *board, rw_object_id id, rw_kind_id kind)
{
    rw_object_id successor = rw_board_add(board, kind, board->objects[id].cell, RW_MOVE_RIGHT);
    if (successor) {
        board->objects[successor].serial = board->objects[id].serial;
        board->state->last_serial--;
    }
    return successor;
}

static void light_sentences(const rw_board *board, rw_object_id verb, unsigned facing, bool *is_lit)
{
    const rw_level *level = board->level;
    rw_board_cell cell = board->objects[verb].cell;
    RW_EACH_HERE (noun, board, rw_level_next(level, cell, rw_facing_reversed(facing))) {
        if (!rw_short_is_word(board, noun))
            continue;
        rw_kind_id subject = rw_short_thing_of(board, board->objects[noun].kind);
        RW_EACH_HERE (target, board, rw_level_next(level, cell, facing)) {
            if (rw_short_has_rule(board, subject, board->objects[target].kind))
                is_lit[noun] = is_lit[verb] = is_lit[target] = true;
        }
    }
}

void rw_short_read(rw_board *board, rw_reading *reading)
{
    const rw_short_rules *rules = rw_short_rules_of(board);
    rw_kind_id is_word = rw_short_tables_of(board)->is_word;
    for (uint32_t i = 0; i < rules->count; i++) {
        rw_short_rule rule = rules->items[i];
        rw_kind_id words[] = {board->level->kinds.items[rule.subject].partner, is_word,
                              rule.target};
        rw_sentence sentence = {rw_arena_copy(reading->arena, words, 3, sizeof *words), 3};
        if (!sentence.words || !RW_PUSH(reading->arena, &reading->sentences, sentence))
            return;
    }
    RW_EACH_ALIKE (verb, board, is_word) {
        if (board->objects[verb].cell) {
            light_sentences(board, verb, RW_MOVE_RIGHT, reading->is_lit);
            light_sentences(board, verb, RW_MOVE_DOWN, reading->is_lit);
        }
    }
}
