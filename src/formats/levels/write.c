#include "formats/levels/write.h"

#include "base/buffer.h"
#include "base/text.h"
#include "base/unicode.h"
#include "document/utf8.h"
#include "formats/levels/draft.h"

enum {
    FIRST_LATIN_SIGN = 0x100,
    LATIN_SIGN_COUNT = 0x150,
    FIRST_WIDE_SIGN = 0x4E00,
};

static const char plain_signs[] = "123456789+*%&@$!?~^<>/|-_abcdefghijklmnopqrstuvwxyz"
                                  "ABCDEFGHIJKLMNOPQRSTUVWXYZ0=()[]{},'`";

typedef struct level_writer {
    rw_arena *arena;
    rw_buffer text;
    const rw_level *level;
    rw_table signs_by_meaning;
    const char **signs; /* By placement: that of the stack that it begins, or NULL. */
    bool is_taken[128];
    uint32_t other_sign_count;
} level_writer;

static void put(level_writer *writer, const char *text)
{
    rw_buffer_add(&writer->text, writer->arena, text);
}

/* A copy that fits on a line, with a space for each character of `unwanted`. */
static const char *cleaned(level_writer *writer, const char *text, const char *unwanted)
{
    text = rw_utf8_repaired(writer->arena, text);
    char *copy = rw_arena_copy(writer->arena, text, strlen(text) + 1, 1);
    for (char *each = copy; each && *each; each++) {
        if ((unsigned char)*each < ' ' || strchr(unwanted, *each))
            *each = ' ';
    }
    return copy ? copy : "";
}

static void put_key(level_writer *writer, const char *key, const char *value)
{
    if (value[0])
        put(writer, rw_arena_format(writer->arena, "%s: %s\n", key, cleaned(writer, value, "")));
}

/* Latin letters with accents, and after those Chinese characters. */
static const char *next_other_sign(level_writer *writer)
{
    uint32_t index = writer->other_sign_count++;
    char sign[RW_UTF8_LONGEST + 1] = {0};
    rw_utf8_put(sign, index + (index < LATIN_SIGN_COUNT ? FIRST_LATIN_SIGN : FIRST_WIDE_SIGN));
    return rw_arena_text(writer->arena, sign);
}

static const char *take_sign(level_writer *writer, char wanted)
{
    if (!strchr(plain_signs, wanted) || writer->is_taken[(size_t)wanted])
        return NULL;
    writer->is_taken[(size_t)wanted] = true;
    return rw_arena_slice(writer->arena, &wanted, 1);
}

/* A letter of the name where one is free: small for a thing, and a capital for a word. */
static const char *choose_sign(level_writer *writer, const rw_thing_kind *kind)
{
    const char *sign = kind->word == RW_WORD_IS ? take_sign(writer, '=') : NULL;
    for (const char *letter = kind->piece.spelling; *letter && !sign; letter++)
        sign = take_sign(writer, (char)(rw_kind_is_word(kind) ? rw_to_upper(*letter) : *letter));
    for (const char *plain = plain_signs; *plain && !sign; plain++)
        sign = take_sign(writer, *plain);
    return sign ? sign : next_other_sign(writer);
}

static bool is_bare_name(const char *name)
{
    return name[0] >= 'a' && name[0] <= 'z' && !rw_text_after(name, RW_WORD_PREFIX) &&
           name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-")] == '\0';
}

/* Whether the name alone would be read in another role, or with a warning. */
static bool needs_role(const rw_thing_kind *kind)
{
    const rw_term *term = rw_term_find(kind->piece.spelling);
    if (!rw_kind_is_word(kind))
        return term && term->word != RW_WORD_NOUN;
    return !term || term->role != kind->piece.role || !is_bare_name(kind->piece.spelling);
}

static const char *name_in_legend(level_writer *writer, const rw_thing_kind *kind)
{
    const char *name = kind->piece.spelling;
    if (!is_bare_name(name))
        return rw_arena_format(writer->arena, "\"%s\"", cleaned(writer, name, "\""));
    char *copy = rw_arena_copy(writer->arena, name, strlen(name) + 1, 1);
    for (char *letter = copy; letter && *letter && rw_kind_is_word(kind); letter++)
        *letter = rw_to_upper(*letter);
    return copy ? copy : "";
}

/* Such as "keke (left)". */
static const char *describe_object(level_writer *writer, rw_placed_thing object)
{
    const rw_thing_kind *kind = &writer->level->kinds.items[object.kind];
    const char *name = name_in_legend(writer, kind);
    const char *role = needs_role(kind) ? rw_role_names[kind->piece.role] : "";
    const char *way = object.facing == RW_MOVE_RIGHT ? "" : rw_move_names[object.facing];
    if (!role[0] && !way[0])
        return name;
    return rw_arena_format(writer->arena, "%s (%s%s%s)", name, role, role[0] && way[0] ? ", " : "",
                           way);
}

/* The sign for a stack, which gets its line of the legend if it is new. */
static const char *sign_for(level_writer *writer, const rw_placed_thing *stack, uint32_t height)
{
    char *meaning = RW_NEW_ARRAY(writer->arena, char, 2 * height + 1);
    if (!meaning)
        return "";
    for (size_t i = 0; i < height; i++) {
        meaning[2 * i] = (char)stack[i].kind;
        meaning[2 * i + 1] = RW_MOVE_LETTERS[stack[i].facing];
    }
    const char *sign = rw_table_find(&writer->signs_by_meaning, NULL, meaning);
    if (sign)
        return sign;
    sign = choose_sign(writer, &writer->level->kinds.items[stack[height - 1].kind]);
    rw_table_put(&writer->signs_by_meaning, writer->arena, NULL, meaning, (void *)sign);
    put(writer, rw_arena_format(writer->arena, "  %s = ", sign));
    for (uint32_t i = 0; i < height; i++) {
        put(writer, describe_object(writer, stack[i]));
        put(writer, i + 1 < height ? " + " : "\n");
    }
    return sign;
}

/* Objects that come one after another in one cell are a stack. */
static void put_legend(level_writer *writer)
{
    const rw_level *level = writer->level;
    const rw_placed_thing *placements = level->placements.items;
    bool is_placed[RW_LEVEL_MAX_KINDS + 1] = {0};
    put(writer, "legend:\n");
    for (uint32_t first = 0, end = 0; first < level->placements.count; first = end) {
        while (end < level->placements.count && placements[end].cell == placements[first].cell)
            is_placed[placements[end++].kind] = true;
        writer->signs[first] = sign_for(writer, placements + first, end - first);
    }
    for (uint32_t id = 1; id < level->kinds.count; id++) {
        const rw_thing_kind *kind = &level->kinds.items[id];
        bool is_only_spelt = rw_kind_is_word(kind) && !is_placed[id] && !is_placed[kind->partner];
        if (is_only_spelt)
            sign_for(writer, &(rw_placed_thing){.kind = (rw_kind_id)id}, 1);
    }
}

static uint32_t rank_of(const rw_level *level, rw_map_order order, uint32_t placement)
{
    uint32_t cell = level->placements.items[placement].cell;
    return order == RW_ORDER_ROWS ? cell
                                  : cell % level->width * level->height + cell / level->width;
}

/* A layer lasts for as long as the objects come in the order in which it will be read. */
static uint32_t end_of_layer(const rw_level *level, rw_map_order order, uint32_t first)
{
    uint32_t end = first + (first < level->placements.count);
    while (end < level->placements.count &&
           rank_of(level, order, end) >= rank_of(level, order, end - 1))
        end++;
    return end;
}

static uint32_t count_layers(const rw_level *level, rw_map_order order)
{
    uint32_t count = 0;
    for (uint32_t first = 0; first < level->placements.count; count++)
        first = end_of_layer(level, order, first);
    return count;
}

static void put_layer(level_writer *writer, uint32_t first, uint32_t end)
{
    const rw_level *level = writer->level;
    const char **signs = RW_NEW_ARRAY(writer->arena, const char *, level->cell_count);
    if (!signs)
        return;
    for (uint32_t i = first; i < end; i++) {
        if (writer->signs[i])
            signs[level->placements.items[i].cell] = writer->signs[i];
    }
    put(writer, first == 0 ? "map:" : "layer:");
    for (uint32_t cell = 0; cell < level->cell_count; cell++) {
        char blank[] = {level->is_border[cell] ? RW_SIGN_BORDER : RW_SIGN_NOTHING, 0};
        put(writer, cell % level->width == 0 ? "\n  " : "");
        put(writer, signs[cell] ? signs[cell] : blank);
    }
    put(writer, "\n");
}

static void put_level(level_writer *writer, const rw_level *level, const char *id)
{
    *writer = (level_writer){writer->arena, writer->text, level};
    writer->signs = RW_NEW_ARRAY(writer->arena, const char *, level->placements.count + 1);
    if (!writer->signs)
        return;
    put(writer, "\n");
    put_key(writer, "level", id);
    put_key(writer, "name", level->name);
    put_key(writer, "author", level->author);
    put_key(writer, "note", level->note);
    put_key(writer, "rules", rw_puzzle_rules_name(level->rules));
    rw_map_order order = rw_usual_order(level->rules);
    rw_map_order other = order == RW_ORDER_ROWS ? RW_ORDER_COLUMNS : RW_ORDER_ROWS;
    if (count_layers(level, other) < count_layers(level, order)) {
        order = other;
        put_key(writer, "order", order == RW_ORDER_ROWS ? "rows" : "columns");
    }
    RW_EACH (const char *const, solution, level->solutions)
        put_key(writer, "solution", *solution);
    put_legend(writer);
    uint32_t first = 0;
    do {
        uint32_t end = end_of_layer(level, order, first);
        put_layer(writer, first, end);
        first = end;
    } while (first < level->placements.count);
}

/* Levels from several files may share an id, which those of one file may not. */
static const char *unique_id(level_writer *writer, rw_table *ids, const rw_level *level)
{
    const char *stem = cleaned(writer, level->id, ";");
    const char *id = stem;
    for (unsigned copy = 2; rw_table_find(ids, NULL, id) && !writer->arena->failed; copy++)
        id = rw_arena_format(writer->arena, "%s-%u", stem, copy);
    rw_table_put(ids, writer->arena, NULL, id, ids);
    return id;
}

const char *rw_write_text_levels(const rw_level *const *levels, size_t count, rw_arena *arena)
{
    level_writer writer = {arena};
    rw_table ids = {0};
    put(&writer, rw_arena_format(arena, "%s %d\n", RW_LEVELS_HEADING, RW_LEVELS_VERSION));
    for (size_t i = 0; i < count; i++)
        put_level(&writer, levels[i], unique_id(&writer, &ids, levels[i]));
    return arena->failed ? NULL : writer.text.items;
}
