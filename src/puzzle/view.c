#include "puzzle/view.h"

#include "base/order.h"
#include "base/text.h"
#include "game/game.h"
#include "puzzle/rule_set.h"

enum {
    EXTRA_PLANES = 1 + RW_FACING_COUNT, /* The first is the border. */
    GROUND_COLOR = 0x15181F,
    BORDER_COLOR = 0x293141,
};

/* A piece with what decides its place in the list. */
typedef struct ranked_piece {
    rw_piece piece;
    uint64_t rank;
} ranked_piece;

static bool is_seen(const rw_object *object)
{
    return object->cell && !(object->marks & RW_MARK_UNSEEN);
}

static unsigned height_of(rw_properties properties, const rw_thing_kind *kind)
{
    if (properties & RW_PLAYERS)
        return 5;
    if (properties & (RW_IS(MOVE) | RW_IS(AUTO) | RW_IS(CHILL) | RW_IS(AI)))
        return 4;
    if (rw_kind_is_word(kind))
        return 3;
    if (properties & (RW_IS(PUSH) | RW_IS(PULL) | RW_IS(SWAP)))
        return 2;
    return properties != 0;
}

static int compare_pieces(const void *first, const void *second)
{
    uint64_t left = ((const ranked_piece *)first)->rank;
    uint64_t right = ((const ranked_piece *)second)->rank;
    return RW_COMPARE(left, right);
}

/* YOU2 takes the keys only while nothing is YOU. */
static rw_properties steered_property(const rw_board *board)
{
    for (rw_object_id id = 1; id < board->state->object_end; id++) {
        if (is_seen(&board->objects[id]) && (rw_board_properties_of(board, id) & RW_IS(YOU)))
            return RW_IS(YOU);
    }
    return RW_IS(YOU2);
}

static ranked_piece rank_piece(rw_board *board, rw_object_id id, bool is_lit, rw_properties steered)
{
    const rw_object *object = &board->objects[id];
    const rw_thing_kind *kind = rw_board_kind_of(board, id);
    rw_properties properties = rw_board_properties_of(board, id);
    rw_piece piece = {
        .kind = &kind->piece,
        .x = object->cell % board->level->width,
        .y = object->cell / board->level->width,
        .facing = (rw_move)object->facing,
        .serial = object->serial,
        .is_lit = is_lit,
        .is_you = (properties & steered) != 0,
    };
    uint64_t rank = (uint64_t)object->cell << 32 | height_of(properties, kind) << 16 | id;
    return (ranked_piece){piece, rank};
}

static void list_pieces(rw_board *board, const rw_reading *reading, rw_puzzle_view *view)
{
    rw_object_id end = board->state->object_end;
    ranked_piece *ranked = RW_NEW_ARRAY(reading->arena, ranked_piece, end);
    rw_piece *pieces = RW_NEW_ARRAY(reading->arena, rw_piece, end);
    if (!ranked || !pieces)
        return;
    rw_properties steered = steered_property(board);
    for (rw_object_id id = 1; id < end; id++) {
        if (is_seen(&board->objects[id]))
            ranked[view->piece_count++] = rank_piece(board, id, reading->is_lit[id], steered);
    }
    rw_sort_array(ranked, view->piece_count, sizeof *ranked, compare_pieces);
    for (size_t i = 0; i < view->piece_count; i++)
        pieces[i] = ranked[i].piece;
    view->pieces = pieces;
}

static rw_puzzle_rule spell_rule(const rw_level *level, const rw_sentence *sentence,
                                 rw_arena *arena)
{
    const rw_piece_kind **words = RW_NEW_ARRAY(arena, const rw_piece_kind *, sentence->count);
    rw_puzzle_rule rule = {"", words};
    for (; words && rule.word_count < sentence->count; rule.word_count++) {
        const rw_piece_kind *word = &level->kinds.items[sentence->words[rule.word_count]].piece;
        words[rule.word_count] = word;
        rule.text =
            rw_arena_format(arena, "%s%s%s", rule.text, rule.word_count ? " " : "", word->spelling);
    }
    return rule;
}

static int compare_rules(const void *first, const void *second)
{
    return strcmp(((const rw_puzzle_rule *)first)->text, ((const rw_puzzle_rule *)second)->text);
}

static void list_rules(const rw_level *level, const rw_reading *reading, rw_puzzle_view *view)
{
    uint32_t count = reading->sentences.count;
    rw_puzzle_rule *rules = RW_NEW_ARRAY(reading->arena, rw_puzzle_rule, count + 1);
    if (!rules)
        return;
    for (uint32_t i = 0; i < count; i++)
        rules[i] = spell_rule(level, &reading->sentences.items[i], reading->arena);
    rw_sort_array(rules, count, sizeof *rules, compare_rules);
    for (uint32_t i = 0; i < count; i++) {
        if (i == 0 || compare_rules(&rules[i], &rules[view->rule_count - 1]) != 0)
            rules[view->rule_count++] = rules[i];
    }
    view->rules = rules;
}

static const char *name_level_became(const rw_level *level, const rw_reading *reading)
{
    const char *names[RW_LEVEL_MAX_KINDS];
    uint32_t count = reading->level_became.count;
    for (uint32_t i = 0; i < count; i++)
        names[i] = level->kinds.items[reading->level_became.items[i]].piece.name;
    rw_sort_array(names, count, sizeof *names, rw_compare_texts);
    const char *text = "";
    for (uint32_t i = 0; i < count; i++)
        text = rw_arena_format(reading->arena, "%s%s%s", text, i ? "+" : "", names[i]);
    return text;
}

rw_puzzle_view rw_board_look(rw_board *board, rw_arena *arena)
{
    rw_puzzle_view view = {.level_became = ""};
    rw_reading reading = {arena, RW_NEW_ARRAY(arena, bool, board->state->object_end)};
    if (!reading.is_lit)
        return view;
    board->rule_set->read(board, &reading);
    list_pieces(board, &reading, &view);
    list_rules(board->level, &reading, &view);
    view.level_became = name_level_became(board->level, &reading);
    return view;
}

static rw_figure tile_at(uint32_t x, uint32_t y, uint32_t color)
{
    return (rw_figure){RW_FIGURE_BOX, (float)x, (float)y, 1, 1, color};
}

void rw_board_draw(rw_board *board, rw_canvas canvas)
{
    const rw_level *level = board->level;
    rw_canvas_add(canvas, &(rw_figure){RW_FIGURE_BOARD, 0, 0, (float)level->width,
                                       (float)level->height, GROUND_COLOR});
    for (uint32_t cell = 0; cell < level->cell_count; cell++) {
        rw_figure border = tile_at(cell % level->width, cell / level->width, BORDER_COLOR);
        if (level->is_border[cell])
            rw_canvas_add(canvas, &border);
    }
    rw_arena arena = {.allocator = board->arena.allocator};
    rw_puzzle_view view = rw_board_look(board, &arena);
    for (size_t i = 0; i < view.piece_count; i++) {
        const rw_piece *piece = &view.pieces[i];
        rw_figure figure = tile_at(piece->x, piece->y, piece->kind->color);
        figure.kind = piece->kind->role == RW_ROLE_THING ? RW_FIGURE_BOX : RW_FIGURE_TEXT;
        figure.id = piece->serial;
        figure.glyph = piece->kind->symbol;
        figure.label = piece->kind->spelling;
        figure.is_lit = piece->is_lit;
        rw_canvas_add(canvas, &figure);
    }
    for (size_t i = 0; i < view.rule_count; i++)
        rw_canvas_add(canvas, &(rw_figure){RW_FIGURE_NOTE, .label = view.rules[i].text});
    rw_arena_release(&arena);
}

size_t rw_board_observation_size(const rw_level *level)
{
    return (size_t)(level->kinds.count - 1 + EXTRA_PLANES) * level->cell_count;
}

void rw_board_observe(const rw_board *board, float *values)
{
    const rw_level *level = board->level;
    size_t cells = level->cell_count;
    memset(values, 0, rw_board_observation_size(level) * sizeof *values);
    float *border = values + (level->kinds.count - 1) * cells;
    float *facings = border + cells;
    for (size_t cell = 0; cell < cells; cell++)
        border[cell] = level->is_border[cell];
    for (rw_object_id id = 1; id < board->state->object_end; id++) {
        const rw_object *object = &board->objects[id];
        if (!is_seen(object))
            continue;
        values[(size_t)(object->kind - 1) * cells + object->cell] = 1;
        facings[object->facing * cells + object->cell] = 1;
    }
}
