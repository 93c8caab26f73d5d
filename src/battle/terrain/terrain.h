/* A grid of cells, and what each way of moving makes of it. */
#ifndef RW_BATTLE_TERRAIN_TERRAIN_H
#define RW_BATTLE_TERRAIN_TERRAIN_H

#include "base/diagnostics.h"
#include "base/geometry.h"
#include "battle/rules/units.h"
#include "rulewright/terrain.h"

/* To the terrain, every unit is a square. A way is planned for one that reaches this far from its
 * centre, so any unit fits through a gap of one cell. */
#define RW_PLANNING_MARGIN (RW_FIXED_ONE * 3 / 8)

/* Walking needs less, so that rounding never catches a unit on a corner that it planned to pass. */
#define RW_WALKING_MARGIN (RW_FIXED_ONE * 5 / 16)

enum {
    RW_CELL_SHIFT = 12,
    RW_STRAIGHT_EXITS = 4,
    RW_EXIT_COUNT = 8,
};

/* The straight ones come first. */
static const struct {
    int32_t east, north;
} rw_exit_steps[RW_EXIT_COUNT] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                  {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

/* Cells are numbered row by row, from the south-west. */
typedef struct rw_ground {
    int32_t width, height;
    uint16_t *regions; /* Equal for cells with a way between them; 0 for a closed one. */
    uint8_t *exits;    /* A bit for each neighbour that can be stepped to. */
    int32_t exit_offsets[RW_EXIT_COUNT];
    uint32_t *closed_counts; /* For each corner of the grid, the closed cells south-west of it. */
    uint8_t *rooms;          /* The rings of open cells round each cell. */
} rw_ground;

struct rw_terrain {
    rw_arena arena;
    uint64_t hash;
    uint8_t *levels;
    bool has_creep;
    rw_ground grounds[RW_GAIT_COUNT];
};

/* Fills `terrain` from `arena`. False if memory ran out, or after reporting a mistake in the map,
 * which was written at `origin`. */
bool rw_terrain_read(rw_terrain *terrain, rw_arena *arena, const rw_terrain_def *def,
                     rw_span origin, rw_diagnostics *diagnostics);

/* Works out the rest of a ground whose size is set. False if memory ran out. */
bool rw_ground_survey(rw_ground *ground, const bool *is_open, rw_arena *arena);

static inline bool rw_ground_holds(const rw_ground *ground, rw_point point)
{
    return (uint32_t)point.x >> RW_CELL_SHIFT < (uint32_t)ground->width &&
           (uint32_t)point.y >> RW_CELL_SHIFT < (uint32_t)ground->height;
}

/* The ground must hold the point. */
static inline int32_t rw_ground_cell(const rw_ground *ground, rw_point point)
{
    return (point.y >> RW_CELL_SHIFT) * ground->width + (point.x >> RW_CELL_SHIFT);
}

static inline rw_point rw_ground_center(const rw_ground *ground, int32_t cell)
{
    return (rw_point){RW_FIXED(cell % ground->width) + RW_FIXED_ONE / 2,
                      RW_FIXED(cell / ground->width) + RW_FIXED_ONE / 2};
}

/* 0 for a closed cell, and off the map. */
static inline uint32_t rw_ground_region(const rw_ground *ground, rw_point point)
{
    return rw_ground_holds(ground, point) ? ground->regions[rw_ground_cell(ground, point)] : 0;
}

/* There is open ground at least this far from the point along both axes. */
static inline rw_fixed rw_ground_room(const rw_ground *ground, rw_point point)
{
    return rw_ground_holds(ground, point) ? RW_FIXED(ground->rooms[rw_ground_cell(ground, point)])
                                          : 0;
}

/* Whether the box with these opposite corners, grown by `margin`, touches only open cells. */
static inline bool rw_ground_is_box_clear(const rw_ground *ground, rw_point first, rw_point second,
                                          rw_fixed margin)
{
    rw_point low = {rw_min(first.x, second.x) - margin, rw_min(first.y, second.y) - margin};
    rw_point high = {rw_max(first.x, second.x) + margin, rw_max(first.y, second.y) + margin};
    if (!rw_ground_holds(ground, low) || !rw_ground_holds(ground, high))
        return false;

    ptrdiff_t pitch = ground->width + 1;
    const uint32_t *south = ground->closed_counts + (low.y >> RW_CELL_SHIFT) * pitch;
    const uint32_t *north = ground->closed_counts + ((high.y >> RW_CELL_SHIFT) + 1) * pitch;
    int32_t west = low.x >> RW_CELL_SHIFT;
    int32_t east = (high.x >> RW_CELL_SHIFT) + 1;
    return north[east] - north[west] == south[east] - south[west];
}

bool rw_ground_is_sweep_clear(const rw_ground *ground, rw_point from, rw_point to, rw_fixed margin);

/* Whether a square with this margin can slide along the line. */
static inline bool rw_ground_is_line_clear(const rw_ground *ground, rw_point from, rw_point to,
                                           rw_fixed margin)
{
    return rw_ground_is_box_clear(ground, from, to, margin) ||
           rw_ground_is_sweep_clear(ground, from, to, margin);
}

/* The nearest place to `point` that keeps the planning margin, in `region`; 0 stands for any. */
rw_point rw_ground_footing(const rw_ground *ground, rw_point point, uint32_t region);

/* Whether that place is within `reach`. It searches no further. */
bool rw_ground_comes_within(const rw_ground *ground, rw_point point, uint32_t region,
                            rw_fixed reach);

#endif
