/* The level sets of the Keke AI Competition: JSON with a map in text for each level. */
#include "formats/levels/readers.h"

#if RW_WITH_JSON

#include "base/text.h"
#include "document/json.h"
#include "formats/levels/grid.h"

#include <inttypes.h>

static const char *const names[RW_ALPHABET_SIZE] = {
    ['b'] = "baba",      ['B'] = "text_baba",  ['s'] = "skull",     ['S'] = "text_skull",
    ['f'] = "flag",      ['F'] = "text_flag",  ['o'] = "floor",     ['O'] = "text_floor",
    ['a'] = "grass",     ['A'] = "text_grass", ['l'] = "lava",      ['L'] = "text_lava",
    ['r'] = "rock",      ['R'] = "text_rock",  ['w'] = "wall",      ['W'] = "text_wall",
    ['k'] = "keke",      ['K'] = "text_keke",  ['g'] = "goop",      ['G'] = "text_goop",
    ['v'] = "love",      ['V'] = "text_love",  ['1'] = "text_is",   ['2'] = "text_you",
    ['3'] = "text_win",  ['4'] = "text_kill",  ['5'] = "text_push", ['6'] = "text_stop",
    ['7'] = "text_move", ['8'] = "text_hot",   ['9'] = "text_melt", ['0'] = "text_sink",
};

static const rw_alphabet alphabet = {names, .border = "_", .nothing = ". "};

/* Parsed JSON has no places, so a cursor follows the maps through the text to find theirs. */
typedef struct cursor {
    const char *text;
    rw_span span;
} cursor;

static void advance_to(cursor *at, const char *target)
{
    for (; at->text < target; at->text++) {
        bool is_line_end = *at->text == '\n';
        at->span.line += is_line_end;
        at->span.column = is_line_end ? 1 : at->span.column + 1;
    }
}

/* Moves to just after the next `wanted`. Without one, the cursor stays where it is for good. */
static void advance_past(cursor *at, const char *wanted)
{
    const char *found = strstr(at->text, wanted);
    if (found)
        advance_to(at, found + strlen(wanted));
    else
        at->text = "";
}

/* A whole number counts as its digits, and all else but text as nothing. */
static const char *text_of(rw_arena *arena, const rw_json *entry, const char *key)
{
    rw_json *value = rw_json_member(entry, key);
    if (rw_json_kind_of(value) == RW_JSON_INTEGER)
        return rw_arena_format(arena, "%" PRId64, rw_json_integer(value));
    return rw_arena_text(arena, rw_json_text(value));
}

static rw_grid_rows split_map(const char *map, cursor *at, rw_arena *scratch)
{
    advance_past(at, "\"ascii\"");
    advance_past(at, "\"");
    rw_grid_rows rows = {0};
    while (*map) {
        size_t length = strcspn(map, "\n");
        bool has_return = length > 0 && map[length - 1] == '\r';
        if (rows.count > 0)
            advance_past(at, "\\n");
        rw_grid_row row = {rw_arena_slice(scratch, map, length - has_return), at->span};
        if (!RW_PUSH(scratch, &rows, row))
            break;
        map += length + (map[length] == '\n');
    }
    return rows;
}

static void read_level(rw_level_builder *builder, const rw_json *entry, size_t index, cursor *at,
                       rw_arena *scratch)
{
    rw_json *map = rw_json_member(entry, "ascii");
    if (rw_json_kind_of(map) != RW_JSON_TEXT) {
        RW_ERROR(builder->diagnostics, (rw_span){at->span.source}, "level-corrupt",
                 "entry %zu of the levels has no text under \"ascii\"", index + 1);
        return;
    }
    rw_grid_rows rows = split_map(rw_json_text(map), at, scratch);
    builder->span = at->span;
    if (!rw_read_grid(builder, RW_PUZZLE_RULES_KEKE, &alphabet, rows))
        return;

    rw_arena *arena = &builder->levels->arena;
    rw_level *level = builder->level;
    level->id = text_of(arena, entry, "id");
    if (!level->id[0])
        level->id = rw_arena_format(arena, "%zu", index + 1);
    level->name = text_of(arena, entry, "name");
    level->author = text_of(arena, entry, "author");
    rw_level_add_solution(builder, text_of(scratch, entry, "solution"));
    rw_level_end(builder);
}

void rw_read_keke_levels(rw_level_builder *builder, const rw_source *source, rw_arena *scratch)
{
    cursor at = {source->text, {source, 1, 1}};
    rw_json *root;
    if (!rw_json_parse(source, builder->diagnostics, &root))
        return;
    rw_json *list = rw_json_kind_of(root) == RW_JSON_ARRAY ? root : rw_json_member(root, "levels");
    if (rw_json_kind_of(list) != RW_JSON_ARRAY) {
        RW_ERROR(builder->diagnostics, at.span, "level-corrupt",
                 "the JSON has no list under \"levels\"");
    }
    for (uint32_t i = 0; i < rw_json_item_count(list); i++)
        read_level(builder, rw_json_item(list, i), i, &at, scratch);
    rw_json_release(root);
}

#else

void rw_read_keke_levels(rw_level_builder *builder, const rw_source *source, rw_arena *scratch)
{
    (void)scratch;
    RW_ERROR(builder->diagnostics, (rw_span){source}, "format-not-built",
             "this build cannot read JSON; it needs RULEWRIGHT_WITH_REPORTS");
}

#endif
