#include "puzzle/level.h"

#include "base/hash.h"
#include "base/text.h"

/* A few characters of a file can stand for a large level. */
enum {
    MOST_MEBIBYTES = 256,
};

rw_kind_id rw_level_find_kind(const rw_level *level, const char *name)
{
    for (uint32_t kind = 1; kind < level->kinds.count; kind++) {
        if (rw_text_equal(level->kinds.items[kind].piece.name, name))
            return (rw_kind_id)kind;
    }
    return 0;
}

static bool has_letter(const rw_level *level, char letter)
{
    RW_EACH (const rw_thing_kind, kind, level->kinds) {
        if (kind->piece.role == RW_ROLE_LETTER && strchr(kind->piece.spelling, letter))
            return true;
    }
    return false;
}

bool rw_level_can_spell(const rw_level *level, const char *spelling)
{
    while (*spelling && has_letter(level, *spelling))
        spelling++;
    return !*spelling;
}

static bool has_failed(const rw_level_builder *builder)
{
    return builder->failed || builder->levels->arena.failed;
}

static void refuse_size(rw_level_builder *builder, int limit, const char *what)
{
    RW_ERROR(builder->diagnostics, builder->span, "level-too-large",
             "a level can have at most %d %s", limit, what);
    builder->failed = true;
}

/* The file's text is not kept, so later messages name the place without quoting it. */
static rw_span lasting_span(rw_arena *arena, rw_span span)
{
    rw_source *source = RW_NEW(arena, rw_source);
    if (source) {
        source->path = rw_arena_text(arena, span.source ? span.source->path : "");
        source->text = "";
    }
    span.source = source;
    return span;
}

bool rw_level_begin(rw_level_builder *builder, rw_puzzle_rules rules, uint32_t width,
                    uint32_t height)
{
    builder->failed = true;
    if (builder->bytes_taken >> 20 >= MOST_MEBIBYTES) {
        RW_ERROR(builder->diagnostics, builder->span, "level-too-large",
                 "the levels up to this one take more than %d MiB of memory", MOST_MEBIBYTES);
        rw_hint(builder->diagnostics, "load fewer at a time");
        return false;
    }
    if (width > RW_LEVEL_MAX_SIDE || height > RW_LEVEL_MAX_SIDE) {
        refuse_size(builder, RW_LEVEL_MAX_SIDE, "rows and as many columns, with its border");
        return false;
    }
    if (width < 3 || height < 3) {
        RW_ERROR(builder->diagnostics, builder->span, "level-empty",
                 "the level has no cell inside its border");
        return false;
    }
    rw_arena *arena = &builder->levels->arena;
    rw_level *level = RW_NEW(arena, rw_level);
    uint32_t cell_count = width * height;
    bool *is_border = RW_NEW_ARRAY(arena, bool, cell_count);
    builder->stack_heights = RW_NEW_ARRAY(arena, uint16_t, cell_count);
    if (!level || !is_border || !builder->stack_heights)
        return false;
    *level = (rw_level){
        .id = "",
        .name = "",
        .author = "",
        .note = "",
        .span = lasting_span(arena, builder->span),
        .rules = rules,
        .width = width,
        .height = height,
        .cell_count = cell_count,
        .offsets = {1, -(int32_t)width, -1, (int32_t)width},
        .is_border = is_border,
    };
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++)
            is_border[y * width + x] = x == 0 || y == 0 || x == width - 1 || y == height - 1;
    }
    builder->level = level;
    rw_thing_kind none = {.piece = {"", "", "", ""}, .word = RW_WORD_NOUN};
    builder->failed = !RW_PUSH(arena, &level->kinds, none);
    return !has_failed(builder);
}

/* Some roles say all that there is to a word, however it is spelt. */
static rw_known_word word_of_role(rw_word_role role)
{
    switch (role) {
    case RW_ROLE_NOUN:
        return RW_WORD_NOUN;
    case RW_ROLE_LETTER:
        return RW_WORD_LETTER;
    case RW_ROLE_NOT:
        return RW_WORD_NOT;
    case RW_ROLE_AND:
        return RW_WORD_AND;
    default:
        return RW_WORD_MISSING;
    }
}

/* What the vocabulary says of a word, or else what follows from its role. */
static rw_term term_of(const char *spelling, rw_word_role role)
{
    const rw_term *listed = rw_term_find(spelling);
    if (listed && listed->role == role)
        return *listed;
    uint64_t hash = rw_hash_bytes(spelling, strlen(spelling), 0);
    uint32_t light_color = (uint32_t)(hash & 0xFFFFFF) | 0x808080;
    return (rw_term){spelling, role, word_of_role(role), light_color, ""};
}

/* The first two characters, where those are plain ones. */
static const char *symbol_of(rw_arena *arena, const rw_term *term)
{
    if (term->symbol)
        return term->symbol;
    const unsigned char *start = (const unsigned char *)term->spelling;
    bool is_plain = start[0] > ' ' && start[0] <= '~' && start[1] <= '~';
    return is_plain ? rw_arena_format(arena, "%-2.2s", term->spelling) : "??";
}

static rw_kind_id append_kind(rw_level_builder *builder, const rw_term *term, rw_word_role role)
{
    rw_arena *arena = &builder->levels->arena;
    rw_level *level = builder->level;
    if (has_failed(builder))
        return 0;
    if (level->kinds.count > RW_LEVEL_MAX_KINDS) {
        refuse_size(builder, RW_LEVEL_MAX_KINDS, "kinds of thing and word");
        return 0;
    }
    const char *prefix = role == RW_ROLE_THING ? "" : RW_WORD_PREFIX;
    rw_thing_kind kind = {.word = term->word, .is_inferred = term->is_inferred};
    kind.piece = (rw_piece_kind){
        .name = rw_arena_format(arena, "%s%s", prefix, term->spelling),
        .spelling = rw_arena_text(arena, term->spelling),
        .chinese = rw_arena_text(arena, term->chinese),
        .symbol = symbol_of(arena, term),
        .color = term->color,
        .role = role,
        .index = level->kinds.count - 1,
    };
    return RW_PUSH(arena, &level->kinds, kind) ? (rw_kind_id)(level->kinds.count - 1) : 0;
}

static rw_kind_id find_in_role(const rw_level *level, const char *spelling, rw_word_role role)
{
    for (uint32_t kind = 1; kind < level->kinds.count; kind++) {
        const rw_piece_kind *piece = &level->kinds.items[kind].piece;
        if (piece->role == role && rw_text_equal(piece->spelling, spelling))
            return (rw_kind_id)kind;
    }
    return 0;
}

rw_kind_id rw_level_add_word(rw_level_builder *builder, const char *spelling, rw_word_role role)
{
    if (has_failed(builder))
        return 0;
    rw_kind_id word = find_in_role(builder->level, spelling, role);
    if (word)
        return word;
    rw_term term = term_of(spelling, role);
    word = append_kind(builder, &term, role);
    if (role != RW_ROLE_NOUN)
        return word;
    rw_kind_id thing = append_kind(builder, &term, RW_ROLE_THING);
    if (!thing)
        return 0;
    builder->level->kinds.items[word].partner = thing;
    builder->level->kinds.items[thing].partner = word;
    return word;
}

rw_kind_id rw_level_add_thing(rw_level_builder *builder, const char *name)
{
    rw_kind_id noun = rw_level_add_word(builder, name, RW_ROLE_NOUN);
    return noun ? builder->level->kinds.items[noun].partner : 0;
}

rw_kind_id rw_level_add_kind(rw_level_builder *builder, const char *name)
{
    const char *spelling = rw_text_after(name, RW_WORD_PREFIX);
    if (spelling) {
        const rw_term *term = rw_term_find(spelling);
        return rw_level_add_word(builder, spelling, term ? term->role : RW_ROLE_NOUN);
    }
    return rw_level_add_thing(builder, name);
}

void rw_level_place(rw_level_builder *builder, rw_kind_id kind, uint32_t x, uint32_t y,
                    rw_move facing)
{
    if (has_failed(builder))
        return;
    rw_level *level = builder->level;
    rw_placed_thing placement = {rw_level_cell(level, x, y), kind, (uint8_t)facing};
    if (level->placements.count == RW_LEVEL_MAX_OBJECTS)
        refuse_size(builder, RW_LEVEL_MAX_OBJECTS, "objects");
    else if (builder->stack_heights[placement.cell]++ == RW_LEVEL_MAX_STACK)
        refuse_size(builder, RW_LEVEL_MAX_STACK, "objects in one cell");
    else
        (void)RW_PUSH(&builder->levels->arena, &level->placements, placement);
}

void rw_level_add_solution(rw_level_builder *builder, const char *moves)
{
    rw_arena *arena = &builder->levels->arena;
    size_t length = rw_moves_span(moves);
    char *letters = RW_NEW_ARRAY(arena, char, length + 1);
    if (!letters || has_failed(builder))
        return;
    if (moves[length]) {
        rw_report_unknown_move(builder->diagnostics, builder->span, length);
        builder->failed = true;
        return;
    }
    size_t count = 0;
    for (rw_move move; rw_moves_next(&moves, &move);)
        letters[count++] = RW_MOVE_LETTERS[move];
    if (count)
        (void)RW_PUSH(arena, &builder->level->solutions, letters);
}

/* A vector that has grown leaves as much again behind in its arena. */
static size_t rough_size(const rw_level *level)
{
    size_t size = sizeof *level + strlen(level->author) +
                  level->cell_count * (sizeof(bool) + sizeof(uint16_t)) +
                  2 * level->placements.capacity * sizeof(rw_placed_thing) +
                  2 * level->kinds.capacity * sizeof(rw_thing_kind);
    RW_EACH (const rw_thing_kind, kind, level->kinds)
        size += 2 * strlen(kind->piece.name);
    return size;
}

bool rw_level_end(rw_level_builder *builder)
{
    rw_levels *levels = builder->levels;
    builder->bytes_taken += rough_size(builder->level);
    return !has_failed(builder) && RW_PUSH(&levels->arena, &levels->list, builder->level);
}

rw_level_info rw_level_describe(const rw_level *level)
{
    return (rw_level_info){
        .id = level->id,
        .name = level->name,
        .author = level->author,
        .note = level->note,
        .file = level->span.source->path,
        .line = level->span.line,
        .rules = level->rules,
        .width = level->width,
        .height = level->height,
        .solutions = level->solutions.items,
        .solution_count = level->solutions.count,
        .kind_count = level->kinds.count - 1,
    };
}

bool rw_level_is_border(const rw_level *level, uint32_t x, uint32_t y)
{
    return x >= level->width || y >= level->height || level->is_border[y * level->width + x];
}

const rw_piece_kind *rw_level_kind(const rw_level *level, size_t index)
{
    return &level->kinds.items[index + 1].piece;
}
