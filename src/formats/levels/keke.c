/* The level sets of the Keke AI Competition: JSON with a map in text for each level. */
#include "formats/levels/readers.h"

#if RW_WITH_JSON

#include "base/text.h"
#include "formats/levels/grid.h"

#include <json.h>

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

/* json-c keeps no places, so a cursor follows the maps through the text to find theirs. */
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

/* Moves to just after the next `wanted`, if there is one. */
static void advance_past(cursor *at, const char *wanted)
{
    const char *found = strstr(at->text, wanted);
    if (found)
        advance_to(at, found + strlen(wanted));
}

static json_object *parse(rw_level_builder *builder, const rw_source *source, cursor at)
{
    json_tokener *tokener = source->size < INT32_MAX ? json_tokener_new() : NULL;
    if (!tokener) {
        builder->levels->arena.failed = true;
        return NULL;
    }
    json_object *root = json_tokener_parse_ex(tokener, source->text, (int)source->size);
    enum json_tokener_error error = json_tokener_get_error(tokener);
    advance_to(&at, source->text + json_tokener_get_parse_end(tokener));
    json_tokener_free(tokener);
    if (root && !*rw_text_skip_spaces(at.text))
        return root;
    if (error == json_tokener_continue) {
        RW_ERROR(builder->diagnostics, at.span, "level-cut",
                 "the file ends in the middle of its JSON");
    } else {
        RW_ERROR(builder->diagnostics, at.span, "level-corrupt", "this is not valid JSON: %s",
                 root ? "there is more after its end" : json_tokener_error_desc(error));
    }
    json_object_put(root);
    return NULL;
}

/* A number counts as its digits, and null as nothing. */
static const char *text_of(rw_arena *arena, json_object *entry, const char *key)
{
    const char *text = json_object_get_string(json_object_object_get(entry, key));
    return text ? rw_arena_text(arena, text) : "";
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

static void read_level(rw_level_builder *builder, json_object *entry, size_t index, cursor *at,
                       rw_arena *scratch)
{
    json_object *map = json_object_object_get(entry, "ascii");
    if (!json_object_is_type(map, json_type_string)) {
        RW_ERROR(builder->diagnostics, (rw_span){at->span.source}, "level-corrupt",
                 "entry %zu of the levels has no text under \"ascii\"", index + 1);
        return;
    }
    rw_grid_rows rows = split_map(json_object_get_string(map), at, scratch);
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
    json_object *root = parse(builder, source, at);
    if (!root)
        return;
    bool is_bare_list = json_object_is_type(root, json_type_array);
    json_object *list = is_bare_list ? root : json_object_object_get(root, "levels");
    if (json_object_is_type(list, json_type_array)) {
        for (size_t i = 0; i < json_object_array_length(list); i++)
            read_level(builder, json_object_array_get_idx(list, i), i, &at, scratch);
    } else {
        RW_ERROR(builder->diagnostics, at.span, "level-corrupt",
                 "the JSON has no list under \"levels\"");
    }
    json_object_put(root);
}

#else

void rw_read_keke_levels(rw_level_builder *builder, const rw_source *source, rw_arena *scratch)
{
    (void)scratch;
    RW_ERROR(builder->diagnostics, (rw_span){source}, "format-not-built",
             "this build cannot read JSON; it needs RULEWRIGHT_WITH_REPORTS");
}

#endif
