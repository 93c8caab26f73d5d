/* The maps of baba-is-auto: a width, a height, and a number for each cell of each layer. */
#include "base/text.h"
#include "formats/levels/lines.h"
#include "formats/levels/readers.h"

enum {
    CODE_NOTHING = 132,
    MOST_LAYERS = 3,
};

static const char *const nouns[] = {
    "algae",  "all",    "anni",   "baba",  "bat",   "belt",  "bird",   "bog",    "bolt",
    "box",    "brick",  "bubble", "bug",   "cake",  "cliff", "cloud",  "cog",    "crab",
    "cursor", "door",   "dust",   "empty", "fence", "fire",  "flag",   "flower", "foliage",
    "fruit",  "fungus", "ghost",  "grass", "group", "hand",  "hedge",  "ice",    "image",
    "jelly",  "keke",   "key",    "lava",  "leaf",  "level", "line",   "love",   "me",
    "moon",   "orb",    "pillar", "pipe",  "robot", "rock",  "rocket", "rose",   "rubble",
    "skull",  "star",   "statue", "sun",   "text",  "tile",  "tree",   "ufo",    "violet",
    "wall",   "water",
};
static const char *const operators[] = {
    "is", "has", "make", "and", "not", "on", "near", "facing", "lonely",
};
static const char *const properties[] = {
    "you",   "stop", "push", "pull",  "swap", "tele", "move",  "fall",  "shift", "win",  "defeat",
    "sink",  "hot",  "melt", "shut",  "open", "weak", "float", "more",  "up",    "down", "left",
    "right", "word", "best", "sleep", "red",  "blue", "hide",  "bonus", "end",   "done", "safe",
};
static const char *const locks[] = {"lockedup", "lockeddown", "lockedleft", "lockedright"};

static const struct {
    uint32_t first, count;
    const char *const *spellings;
    const char *prefix;
} code_ranges[] = {
    {1, RW_COUNT_OF(nouns), nouns, RW_WORD_PREFIX},
    {67, RW_COUNT_OF(operators), operators, RW_WORD_PREFIX},
    {77, RW_COUNT_OF(properties), properties, RW_WORD_PREFIX},
    {111, RW_COUNT_OF(nouns), nouns, ""},
    {176, RW_COUNT_OF(locks), locks, RW_WORD_PREFIX},
};

typedef struct number {
    uint32_t value;
    rw_span span;
} number;

typedef RW_VECTOR(number) numbers;

typedef struct auto_map {
    rw_level_builder *builder;
    rw_arena *scratch;
    numbers codes; /* The width and the height come first. */
    numbers facings;
    bool has_facings;
    uint32_t width, height;
} auto_map;

static bool read_token(auto_map *map, const char *token, rw_span span)
{
    number read = {.span = span};
    if (rw_text_to_index(token, &read.value))
        return RW_PUSH(map->scratch, map->has_facings ? &map->facings : &map->codes, read);
    if (!map->has_facings && rw_text_equal(token, "DIRECTIONS")) {
        map->has_facings = true;
        return true;
    }
    RW_ERROR(map->builder->diagnostics, span, "unknown-character",
             "'%s' is not a number, as everything in a baba-is-auto map is", token);
    return false;
}

static bool read_numbers(auto_map *map, const rw_source *source)
{
    rw_line line = {.span = {source}};
    while (rw_line_next(&line, map->scratch)) {
        rw_span span = line.span;
        for (const char *rest = line.text; *rest;) {
            size_t length = strcspn(rest, " \t");
            span.column = line.span.column + (uint32_t)(rest - line.text);
            if (!read_token(map, rw_arena_slice(map->scratch, rest, length), span))
                return false;
            rest = rw_text_skip_spaces(rest + length);
        }
    }
    return true;
}

/* Where rows are on lines of their own, names the first that has another length. */
static bool report_ragged_row(const auto_map *map)
{
    const number *codes = map->codes.items;
    uint32_t start = 2;
    for (uint32_t i = start; i < map->codes.count; i++) {
        if (codes[i].span.line == codes[start].span.line)
            continue;
        if (i - start != map->width) {
            RW_ERROR(map->builder->diagnostics, codes[i - 1].span, "ragged-row",
                     "this row has %u cells, and the map is %u wide", (unsigned)(i - start),
                     (unsigned)map->width);
            return true;
        }
        start = i;
    }
    return false;
}

static bool has_whole_layers(const auto_map *map)
{
    rw_diagnostics *diagnostics = map->builder->diagnostics;
    uint32_t count = map->codes.count - 2;
    uint32_t area = map->width * map->height;
    rw_span end = map->codes.items[map->codes.count - 1].span;
    if (count == 0 || count % area != 0 || count / area > MOST_LAYERS) {
        if (!report_ragged_row(map)) {
            RW_ERROR(diagnostics, end, "level-cut",
                     "the map ends after %u cells, which is not 1 to %d layers of %u by %u",
                     (unsigned)count, MOST_LAYERS, (unsigned)map->width, (unsigned)map->height);
        }
        return false;
    }
    if (map->has_facings && map->facings.count != count) {
        RW_ERROR(diagnostics, end, "level-cut", "the map has %u cells, but %u directions follow",
                 (unsigned)count, (unsigned)map->facings.count);
        return false;
    }
    return true;
}

static const char *name_of(const auto_map *map, uint32_t code)
{
    for (size_t i = 0; i < RW_COUNT_OF(code_ranges); i++) {
        uint32_t index = code - code_ranges[i].first;
        if (index < code_ranges[i].count)
            return rw_arena_format(map->scratch, "%s%s", code_ranges[i].prefix,
                                   code_ranges[i].spellings[index]);
    }
    return NULL;
}

static bool place_cell(const auto_map *map, uint32_t layer, uint32_t x, uint32_t y)
{
    rw_level_builder *builder = map->builder;
    uint32_t index = (layer * map->height + y) * map->width + x;
    number code = map->codes.items[2 + index];
    number facing = map->has_facings ? map->facings.items[index] : (number){RW_MOVE_RIGHT};
    if (code.value == CODE_NOTHING)
        return true;
    const char *name = name_of(map, code.value);
    if (!name || facing.value > RW_MOVE_DOWN) {
        number wrong = name ? facing : code;
        RW_ERROR(builder->diagnostics, wrong.span, "unknown-character", "%u stands for no %s",
                 (unsigned)wrong.value, name ? "direction" : "object");
        return false;
    }
    rw_level_place(builder, rw_level_add_kind(builder, name), x + 1, y + 1, (rw_move)facing.value);
    return true;
}

/* The file has no border. A side that is far too long stays so, without overflowing. */
static uint32_t with_border(uint32_t side)
{
    return side > RW_LEVEL_MAX_SIDE ? side : side + 2;
}

void rw_read_auto_level(rw_level_builder *builder, const rw_source *source, rw_arena *scratch)
{
    auto_map map = {builder, scratch};
    builder->span = (rw_span){source, 1, 1};
    if (!read_numbers(&map, source))
        return;
    if (map.codes.count < 2) {
        RW_ERROR(builder->diagnostics, builder->span, "level-cut",
                 "the map ends before its height");
        return;
    }
    map.width = map.codes.items[0].value;
    map.height = map.codes.items[1].value;
    if (!rw_level_begin(builder, RW_PUZZLE_RULES_BABA, with_border(map.width),
                        with_border(map.height)) ||
        !has_whole_layers(&map))
        return;
    uint32_t area = map.width * map.height;
    for (uint32_t i = 0; i < map.codes.count - 2; i++) {
        if (!place_cell(&map, i / area, i % area / map.height, i % map.height))
            return;
    }
    rw_level_end(builder);
}
