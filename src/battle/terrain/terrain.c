/* From a map drawn in text to a terrain. */
#include "battle/terrain/terrain.h"

#include "base/hash.h"
#include "base/text.h"

enum {
    BLOCKED = '#',
    PLAIN = '.',
    RAMP = '/',
};

#define BLANKS " \t"
#define SPACES BLANKS "\r\n"

typedef struct drawing {
    const char *rows[RW_TERRAIN_LIMIT]; /* From north to south. */
    int32_t width, height;
    rw_span origin;
    rw_diagnostics *diagnostics;
} drawing;

static bool add_row(drawing *map, const char *row, size_t length)
{
    size_t known = strspn(row, "#./123456789");
    int number = (int)map->height + 1;
    if (length > RW_TERRAIN_LIMIT || map->height == RW_TERRAIN_LIMIT) {
        RW_ERROR(map->diagnostics, map->origin, "too-large",
                 "this map is larger than the limit of %d cells a side", RW_TERRAIN_LIMIT);
    } else if (known < length && strchr(BLANKS, row[known])) {
        /* Without the bar, YAML joins the rows and drops each that starts with '#' as a comment. */
        RW_ERROR(map->diagnostics, map->origin, "bad-map", "row %d of this map has a space in it",
                 number);
        rw_hint(map->diagnostics, "draw open ground with '.'; in YAML, put '|' after 'map:'");
    } else if (known < length) {
        RW_ERROR(map->diagnostics, map->origin, "bad-map",
                 "character %d in row %d of this map stands for nothing", (int)known + 1, number);
        rw_hint(map->diagnostics, "'.' is ground, '#' blocked, '1' to '9' a level and '/' a ramp");
    } else if (map->height > 0 && (int32_t)length != map->width) {
        RW_ERROR(map->diagnostics, map->origin, "bad-map",
                 "row %d of this map has %d cells, and the first has %d", number, (int)length,
                 (int)map->width);
        rw_hint(map->diagnostics, "draw open ground with '.', at the ends of a row too");
    } else {
        map->width = (int32_t)length;
        map->rows[map->height++] = row;
        return true;
    }
    return false;
}

static bool split_rows(drawing *map, const char *text)
{
    for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES)) {
        size_t length = strcspn(text, "\r\n");
        while (strchr(BLANKS, text[length - 1]))
            length--;
        if (!add_row(map, text, length))
            return false;
        text += length;
    }
    return true;
}

static char mark_at(const drawing *map, int32_t x, int32_t y)
{
    bool is_on_map = x >= 0 && y >= 0 && x < map->width && y < map->height;
    return (char)(is_on_map ? map->rows[map->height - 1 - y][x] : BLOCKED);
}

/* 0 for what is not level ground. */
static uint8_t level_of(char mark)
{
    return (uint8_t)(rw_is_digit(mark) ? mark - '0' : mark == PLAIN);
}

/* The lowest level among the cells that share a side with this one, or 0. */
static uint8_t lowest_beside(const drawing *map, int32_t x, int32_t y)
{
    const char marks[] = {mark_at(map, x - 1, y), mark_at(map, x + 1, y), mark_at(map, x, y - 1),
                          mark_at(map, x, y + 1)};
    uint8_t lowest = 0;
    for (size_t i = 0; i < sizeof marks; i++) {
        uint8_t level = level_of(marks[i]);
        if (level > 0 && (lowest == 0 || level < lowest))
            lowest = level;
    }
    return lowest;
}

/* The cells along the edge of higher ground are the face of its cliff. */
static bool is_open_to(const drawing *map, int32_t x, int32_t y, rw_gait gait)
{
    char mark = mark_at(map, x, y);
    if (gait != RW_GAIT_WALKING || mark == BLOCKED)
        return gait == RW_GAIT_FLYING || mark != BLOCKED;
    uint8_t lowest = lowest_beside(map, x, y);
    return lowest == 0 || level_of(mark) <= lowest;
}

/* Gives each stretch of ramp the lowest level that it touches, or 1. */
static void level_ramps(const drawing *map, const rw_ground *ramps, uint8_t *levels, uint8_t *feet)
{
    int32_t cell_count = map->width * map->height;
    for (int32_t cell = 0; cell < cell_count; cell++) {
        uint8_t *foot = &feet[ramps->regions[cell]];
        uint8_t lowest = lowest_beside(map, cell % map->width, cell / map->width);
        if (lowest > 0 && (*foot == 0 || lowest < *foot))
            *foot = lowest;
    }
    for (int32_t cell = 0; cell < cell_count; cell++) {
        if (ramps->regions[cell])
            levels[cell] = (uint8_t)rw_max(1, feet[ramps->regions[cell]]);
    }
}

static bool find_levels(rw_terrain *terrain, rw_arena *arena, const drawing *map, bool *is_ramp)
{
    int32_t cell_count = map->width * map->height;
    terrain->levels = RW_NEW_ARRAY(arena, uint8_t, (size_t)cell_count);
    uint8_t *feet = RW_NEW_ARRAY(arena, uint8_t, (size_t)cell_count + 1);
    if (!terrain->levels || !feet)
        return false;
    for (int32_t cell = 0; cell < cell_count; cell++) {
        char mark = mark_at(map, cell % map->width, cell / map->width);
        terrain->levels[cell] = level_of(mark);
        is_ramp[cell] = mark == RAMP;
    }

    rw_ground ramps = {map->width, map->height};
    if (!rw_ground_survey(&ramps, is_ramp, arena))
        return false;
    level_ramps(map, &ramps, terrain->levels, feet);
    return true;
}

static bool has_ground(const drawing *map)
{
    for (int32_t row = 0; row < map->height; row++) {
        if ((int32_t)strspn(map->rows[row], "#") < map->width)
            return true;
    }
    RW_ERROR(map->diagnostics, map->origin, "bad-map", "this map has no ground to stand on");
    rw_hint(map->diagnostics, "in YAML, put '|' after 'map:' and the rows on the lines below it");
    return false;
}

bool rw_terrain_read(rw_terrain *terrain, rw_arena *arena, const rw_terrain_def *def,
                     rw_span origin, rw_diagnostics *diagnostics)
{
    drawing map = {.origin = origin, .diagnostics = diagnostics};
    if (!split_rows(&map, def->map ? def->map : "") || !has_ground(&map))
        return false;
    int32_t cell_count = map.width * map.height;
    bool *flags = RW_NEW_ARRAY(arena, bool, (size_t)cell_count);
    if (!flags || !find_levels(terrain, arena, &map, flags))
        return false;

    terrain->has_creep = def->has_creep;
    uint64_t seed = 2 * (uint64_t)map.width + def->has_creep;
    terrain->hash = rw_hash_bytes(terrain->levels, (size_t)cell_count, seed);
    for (int gait = 0; gait < RW_GAIT_COUNT; gait++) {
        for (int32_t cell = 0; cell < cell_count; cell++)
            flags[cell] = is_open_to(&map, cell % map.width, cell / map.width, (rw_gait)gait);
        rw_ground *ground = &terrain->grounds[gait];
        *ground = (rw_ground){map.width, map.height};
        if (!rw_ground_survey(ground, flags, arena))
            return false;
        terrain->hash = rw_hash_bytes(ground->exits, (size_t)cell_count, terrain->hash);
    }
    return true;
}

rw_status rw_terrain_create(const rw_terrain_def *def, rw_diagnostics *diagnostics,
                            rw_terrain **out)
{
    *out = NULL;
    rw_terrain *terrain = rw_arena_owner_create(def->allocator, sizeof *terrain);
    if (!terrain)
        return RW_ERROR_MEMORY;
    if (rw_terrain_read(terrain, &terrain->arena, def, RW_NOWHERE, diagnostics)) {
        *out = terrain;
        return RW_OK;
    }
    rw_status status = terrain->arena.failed ? RW_ERROR_MEMORY : RW_ERROR_INPUT;
    rw_terrain_destroy(terrain);
    return status;
}

void rw_terrain_destroy(rw_terrain *terrain)
{
    rw_arena_owner_destroy(terrain);
}

rw_point rw_terrain_size(const rw_terrain *terrain)
{
    if (!terrain)
        return (rw_point){0, 0};
    return (rw_point){RW_FIXED(terrain->grounds->width), RW_FIXED(terrain->grounds->height)};
}

bool rw_terrain_is_walkable(const rw_terrain *terrain, rw_point point)
{
    return !terrain || rw_ground_region(&terrain->grounds[RW_GAIT_WALKING], point) != 0;
}

int32_t rw_terrain_level(const rw_terrain *terrain, rw_point point)
{
    if (!terrain)
        return 1;
    const rw_ground *ground = terrain->grounds;
    return rw_ground_holds(ground, point) ? terrain->levels[rw_ground_cell(ground, point)] : 0;
}

bool rw_terrain_has_creep(const rw_terrain *terrain)
{
    return terrain && terrain->has_creep;
}
