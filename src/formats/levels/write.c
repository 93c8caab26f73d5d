#include "formats/levels/write.h"

#include "base/text.h"
#include "document/utf8.h"
#include "formats/levels/draft.h"

enum {
    FACING_COUNT = 4,
    FIRST_LATIN_SIGN = 0x100,
    LATIN_SIGN_COUNT = 0x150,
    FIRST_WIDE_SIGN = 0x4E00,
};

static const char plain_signs[] = "123456789+*%&@$!?~^<>/|-_abcdefghijklmnopqrstuvwxyz"
                                  "ABCDEFGHIJKLMNOPQRSTUVWXYZ0=()[]{},'`";

typedef RW_VECTOR(char) characters;

typedef struct level_writer {
    rw_arena *arena;
    characters text;
    const rw_level *level;
    const char *(*signs)[FACING_COUNT]; /* By kind. */
    bool is_taken[128];
    uint32_t other_sign_count;
} level_writer;

static void put(level_writer *writer, const char *text)
{
    uint32_t length = (uint32_t)strlen(text);
    if (!RW_RESERVE(writer->arena, &writer->text, writer->text.count + length + 1) ||
        !writer->text.items)
        return;
    memcpy(writer->text.items + writer->text.count, text, length + 1);
    writer->text.count += length;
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
    if (index < LATIN_SIGN_COUNT) {
        int point = (int)(FIRST_LATIN_SIGN + index);
        return rw_arena_format(writer->arena, "%c%c", 0xC0 | point >> 6, 0x80 | (point & 0x3F));
    }
    int point = (int)(FIRST_WIDE_SIGN + index);
    return rw_arena_format(writer->arena, "%c%c%c", 0xE0 | point >> 12, 0x80 | (point >> 6 & 0x3F),
                           0x80 | (point & 0x3F));
}

static const char *take_sign(level_writer *writer, char wanted)
{
    if (!strchr(plain_signs, wanted) || writer->is_taken[(size_t)wanted])
        return NULL;
    writer->is_taken[(size_t)wanted] = true;
    return rw_arena_slice(writer->arena, &wanted, 1);
}

/* A letter of the name where one is free: small for a thing, and a capital for a word. */
static const char *choose_sign(level_writer *writer, const rw_kind *kind)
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
static bool needs_role(const rw_kind *kind)
{
    const rw_term *term = rw_term_find(kind->piece.spelling);
    if (!rw_kind_is_word(kind))
        return term && term->word != RW_WORD_NOUN;
    return !term || term->role != kind->piece.role || !is_bare_name(kind->piece.spelling);
}

static void put_entry(level_writer *writer, rw_kind_id id, unsigned facing)
{
    const rw_kind *kind = &writer->level->kinds.items[id];
    const char *name = kind->piece.spelling;
    writer->signs[id][facing] = choose_sign(writer, kind);
    put(writer, rw_arena_format(writer->arena, "  %s = ", writer->signs[id][facing]));
    if (is_bare_name(name)) {
        for (const char *letter = name; *letter; letter++)
            put(writer,
                (char[]){(char)(rw_kind_is_word(kind) ? rw_to_upper(*letter) : *letter), 0});
    } else {
        put(writer, rw_arena_format(writer->arena, "\"%s\"", cleaned(writer, name, "\"")));
    }
    const char *role = needs_role(kind) ? rw_role_names[kind->piece.role] : "";
    const char *way = facing == RW_MOVE_RIGHT ? "" : rw_move_names[facing];
    const char *comma = role[0] && way[0] ? ", " : "";
    if (role[0] || way[0])
        put(writer, rw_arena_format(writer->arena, " (%s%s%s)", role, comma, way));
    put(writer, "\n");
}

static void put_legend(level_writer *writer)
{
    const rw_level *level = writer->level;
    uint8_t facings[RW_LEVEL_MAX_KINDS + 1] = {0};
    RW_EACH (const rw_placement, placement, level->placements)
        facings[placement->kind] |= (uint8_t)(1 << placement->facing % FACING_COUNT);

    put(writer, "legend:\n");
    for (uint32_t id = 1; id < level->kinds.count; id++) {
        const rw_kind *kind = &level->kinds.items[id];
        bool is_only_spelt = !facings[id] && !facings[kind->partner] && rw_kind_is_word(kind);
        for (unsigned facing = 0; facing < FACING_COUNT; facing++) {
            if (facings[id] & 1 << facing || (is_only_spelt && facing == RW_MOVE_RIGHT))
                put_entry(writer, (rw_kind_id)id, facing);
        }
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
           rank_of(level, order, end) > rank_of(level, order, end - 1))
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
        rw_placement placement = level->placements.items[i];
        signs[placement.cell] = writer->signs[placement.kind][placement.facing % FACING_COUNT];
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
    writer->signs = rw_arena_array(writer->arena, level->kinds.count, sizeof *writer->signs);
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
