/* Which cells are joined to which, and where there is room to stand or pass. */
#include "battle/terrain/terrain.h"

static bool is_open_at(const rw_ground *ground, const bool *is_open, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < ground->width && y < ground->height &&
           is_open[y * ground->width + x];
}

/* A diagonal step may not cut a corner. */
static uint8_t exits_of(const rw_ground *ground, const bool *is_open, int32_t x, int32_t y)
{
    uint32_t exits = 0;
    for (uint32_t exit = 0; exit < RW_EXIT_COUNT; exit++) {
        int32_t next_x = x + rw_exit_steps[exit].east;
        int32_t next_y = y + rw_exit_steps[exit].north;
        if (is_open_at(ground, is_open, next_x, next_y) && is_open_at(ground, is_open, next_x, y) &&
            is_open_at(ground, is_open, x, next_y))
            exits |= 1U << exit;
    }
    return (uint8_t)exits;
}

static void flood(rw_ground *ground, int32_t start, uint16_t region, int32_t *stack)
{
    int32_t depth = 0;
    ground->regions[start] = region;
    stack[depth++] = start;
    while (depth > 0) {
        int32_t cell = stack[--depth];
        for (int exit = 0; exit < RW_STRAIGHT_EXITS; exit++) {
            int32_t next = cell + ground->exit_offsets[exit];
            if (ground->exits[cell] >> exit & 1 && ground->regions[next] == 0) {
                ground->regions[next] = region;
                stack[depth++] = next;
            }
        }
    }
}

/* A cell has at most one ring fewer than the one before it, which spares most of the tests. */
static void measure_rooms(rw_ground *ground)
{
    int32_t rings = 0;
    for (int32_t cell = 0; cell < ground->width * ground->height; cell++) {
        rw_point center = rw_ground_center(ground, cell);
        rings = rw_max(0, rings - 1);
        while (rings < UINT8_MAX &&
               rw_ground_is_box_clear(ground, center, center, RW_FIXED(rings + 1)))
            rings++;
        ground->rooms[cell] = (uint8_t)rings;
    }
}

bool rw_ground_survey(rw_ground *ground, const bool *is_open, rw_arena *arena)
{
    int32_t cell_count = ground->width * ground->height;
    int32_t pitch = ground->width + 1;
    ground->regions = RW_NEW_ARRAY(arena, uint16_t, (size_t)cell_count);
    ground->exits = RW_NEW_ARRAY(arena, uint8_t, (size_t)cell_count);
    ground->rooms = RW_NEW_ARRAY(arena, uint8_t, (size_t)cell_count);
    ground->closed_counts =
        RW_NEW_ARRAY(arena, uint32_t, (size_t)pitch * (size_t)(ground->height + 1));
    int32_t *stack = RW_NEW_ARRAY(arena, int32_t, (size_t)cell_count);
    if (arena->failed)
        return false;
    for (int exit = 0; exit < RW_EXIT_COUNT; exit++)
        ground->exit_offsets[exit] =
            rw_exit_steps[exit].north * ground->width + rw_exit_steps[exit].east;

    for (int32_t y = 0, cell = 0; y < ground->height; y++) {
        uint32_t closed_in_row = 0;
        for (int32_t x = 0; x < ground->width; x++, cell++) {
            int32_t corner = (y + 1) * pitch + x + 1;
            closed_in_row += !is_open[cell];
            ground->closed_counts[corner] = ground->closed_counts[corner - pitch] + closed_in_row;
            ground->exits[cell] = exits_of(ground, is_open, x, y);
        }
    }

    measure_rooms(ground);

    uint16_t region_count = 0;
    for (int32_t cell = 0; cell < cell_count; cell++) {
        if (is_open[cell] && ground->regions[cell] == 0)
            flood(ground, cell, ++region_count, stack);
    }
    return true;
}

/* Where the line is at this height. It is not level. */
static rw_point point_at_height(rw_point from, rw_point to, rw_fixed y)
{
    int64_t run = (int64_t)(to.x - from.x) * (y - from.y) / (to.y - from.y);
    return (rw_point){from.x + (rw_fixed)run, y};
}

/* Row by row, tests the cells that the square passes over. */
bool rw_ground_is_sweep_clear(const rw_ground *ground, rw_point from, rw_point to, rw_fixed margin)
{
    rw_point south = from.y < to.y ? from : to;
    rw_point north = from.y < to.y ? to : from;
    if (south.y == north.y || south.y < margin)
        return false;

    for (int32_t row = (south.y - margin) >> RW_CELL_SHIFT; RW_FIXED(row) <= north.y + margin;
         row++) {
        rw_fixed floor = RW_FIXED(row);
        rw_fixed entering = point_at_height(south, north, rw_max(south.y, floor - margin)).x;
        rw_fixed leaving =
            point_at_height(south, north, rw_min(north.y, floor + RW_FIXED_ONE - 1 + margin)).x;
        rw_fixed middle = floor + RW_FIXED_ONE / 2;
        if (!rw_ground_is_box_clear(ground, (rw_point){entering, middle},
                                    (rw_point){leaving, middle}, margin))
            return false;
    }
    return true;
}

/* The nearest place in an open cell that keeps the margin from its closed neighbours. */
static rw_point footing_in_cell(const rw_ground *ground, rw_point point, int32_t cell)
{
    rw_point center = rw_ground_center(ground, cell);
    rw_fixed slack = RW_FIXED_ONE / 2 - RW_PLANNING_MARGIN - 1;
    rw_fixed half = RW_FIXED_ONE / 2 - 1;
    const rw_point leeways[] = {{half, half}, {half, slack}, {slack, half}, {slack, slack}};
    rw_point place = center;
    for (size_t i = 0; i < RW_COUNT_OF(leeways); i++) {
        place.x = rw_clamp(point.x, center.x - leeways[i].x, center.x + leeways[i].x);
        place.y = rw_clamp(point.y, center.y - leeways[i].y, center.y + leeways[i].y);
        if (rw_ground_is_box_clear(ground, place, place, RW_PLANNING_MARGIN))
            break;
    }
    return place;
}

typedef struct footing_search {
    const rw_ground *ground;
    rw_point point;
    uint32_t region;
    int32_t best_cell;
    int64_t best_squared;
} footing_search;

static void consider_cell(footing_search *search, int32_t x, int32_t y)
{
    rw_point center = {RW_FIXED(x) + RW_FIXED_ONE / 2, RW_FIXED(y) + RW_FIXED_ONE / 2};
    uint32_t region = rw_ground_region(search->ground, center);
    int64_t squared = rw_distance_squared(center, search->point);
    if (region && (region == search->region || !search->region) && squared < search->best_squared) {
        search->best_cell = rw_ground_cell(search->ground, center);
        search->best_squared = squared;
    }
}

/* Searches in square rings, while a ring can still hold a nearer centre than the best so far. */
static void find_nearest_cell(footing_search *search)
{
    int32_t x = search->point.x >> RW_CELL_SHIFT;
    int32_t y = search->point.y >> RW_CELL_SHIFT;
    int32_t last_ring = rw_max(search->ground->width, search->ground->height);
    consider_cell(search, x, y);
    for (int32_t ring = 1;
         ring <= last_ring && rw_square(RW_FIXED(ring) - RW_FIXED_ONE / 2) < search->best_squared;
         ring++) {
        for (int32_t along = -ring; along < ring; along++) {
            consider_cell(search, x + along, y - ring);
            consider_cell(search, x + ring, y + along);
            consider_cell(search, x - along, y + ring);
            consider_cell(search, x - ring, y - along);
        }
    }
}

static rw_point on_map(const rw_ground *ground, rw_point point)
{
    return (rw_point){rw_clamp(point.x, 0, RW_FIXED(ground->width) - 1),
                      rw_clamp(point.y, 0, RW_FIXED(ground->height) - 1)};
}

rw_point rw_ground_footing(const rw_ground *ground, rw_point point, uint32_t region)
{
    if (rw_ground_is_box_clear(ground, point, point, RW_PLANNING_MARGIN) &&
        (!region || rw_ground_region(ground, point) == region))
        return point;
    footing_search search = {ground, on_map(ground, point), region, .best_squared = INT64_MAX};
    find_nearest_cell(&search);
    return footing_in_cell(ground, search.point, search.best_cell);
}

bool rw_ground_comes_within(const rw_ground *ground, rw_point point, uint32_t region,
                            rw_fixed reach)
{
    footing_search search = {ground, on_map(ground, point), region, .best_cell = -1,
                             .best_squared = rw_square(reach + RW_FIXED_ONE)};
    find_nearest_cell(&search);
    return search.best_cell >= 0 &&
           rw_distance_squared(point, footing_in_cell(ground, point, search.best_cell)) <=
               rw_square(reach);
}
