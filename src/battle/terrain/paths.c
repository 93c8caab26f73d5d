#include "battle/terrain/paths.h"

#include <stdlib.h>
#include <string.h>

enum {
    KEPT_GOALS = 24,
    LOOKAHEAD_CELLS = 16,
    STRAIGHT_COST = 12,
    DIAGONAL_COST = 17,
    BUCKET_COUNT = 64, /* One step adds at most twice its cost to an estimate. */
};

_Static_assert(RW_TERRAIN_LIMIT <= UINT8_MAX + 1, "a spot's coordinates fit in a byte");

typedef struct spot {
    uint8_t x, y;
} spot;

/* An A* search from a goal towards the first unit that asked, which is resumed for the next. The
 * distances of the cells that it has finished with are exact, whoever asks. */
typedef struct survey {
    const rw_ground *ground;
    int32_t goal;
    spot asker;
    uint32_t *distances;
    uint32_t estimate;                     /* It has finished with every cell whose own is lower. */
    RW_VECTOR(spot) buckets[BUCKET_COUNT]; /* The open cells, by estimate. */
} survey;

struct rw_paths {
    survey surveys[KEPT_GOALS];
    uint32_t oldest;
};

static uint32_t cost_of(int exit)
{
    return exit < RW_STRAIGHT_EXITS ? STRAIGHT_COST : DIAGONAL_COST;
}

static spot spot_of(const rw_ground *ground, int32_t cell)
{
    return (spot){(uint8_t)(cell % ground->width), (uint8_t)(cell / ground->width)};
}

/* The length of the way to the first asker, if nothing were in it. */
static uint32_t least_left(const survey *self, spot from)
{
    int32_t across = abs(from.x - self->asker.x);
    int32_t along = abs(from.y - self->asker.y);
    return (uint32_t)(STRAIGHT_COST * rw_max(across, along) +
                      (DIAGONAL_COST - STRAIGHT_COST) * rw_min(across, along));
}

static void open_neighbors(survey *self, rw_arena *arena, spot here)
{
    const rw_ground *ground = self->ground;
    int32_t cell = here.y * ground->width + here.x;
    if (self->distances[cell] + least_left(self, here) != self->estimate)
        return; /* A shorter way to it has been found since. */

    for (int exit = 0; exit < RW_EXIT_COUNT; exit++) {
        int32_t next = cell + ground->exit_offsets[exit];
        uint32_t distance = self->distances[cell] + cost_of(exit);
        if (!(ground->exits[cell] >> exit & 1) || distance >= self->distances[next])
            continue;
        spot there = {(uint8_t)(here.x + rw_exit_steps[exit].east),
                      (uint8_t)(here.y + rw_exit_steps[exit].north)};
        uint32_t bucket = (distance + least_left(self, there)) % BUCKET_COUNT;
        self->distances[next] = distance;
        RW_PUSH(arena, &self->buckets[bucket], there);
    }
}

/* Afterwards, every cell on a shortest way from `wanted` has its exact distance. There is a way. */
static void measure_as_far_as(survey *self, rw_arena *arena, int32_t wanted)
{
    uint64_t left = least_left(self, spot_of(self->ground, wanted));
    for (; self->estimate <= self->distances[wanted] + left && !arena->failed; self->estimate++) {
        uint32_t bucket = self->estimate % BUCKET_COUNT;
        for (uint32_t i = 0; i < self->buckets[bucket].count; i++)
            open_neighbors(self, arena, self->buckets[bucket].items[i]);
        self->buckets[bucket].count = 0;
    }
}

static survey *survey_from(rw_paths *paths, rw_arena *arena, const rw_ground *ground, int32_t goal,
                           int32_t asker)
{
    for (survey *kept = paths->surveys; kept < paths->surveys + KEPT_GOALS; kept++) {
        if (kept->goal == goal && kept->ground == ground)
            return kept;
    }

    survey *self = &paths->surveys[paths->oldest];
    size_t cell_count = (size_t)ground->width * (size_t)ground->height;
    if (!self->distances && !(self->distances = RW_NEW_ARRAY(arena, uint32_t, cell_count)))
        return NULL;
    paths->oldest = (paths->oldest + 1) % KEPT_GOALS;
    memset(self->distances, UINT8_MAX, cell_count * sizeof *self->distances);
    for (size_t i = 0; i < BUCKET_COUNT; i++)
        self->buckets[i].count = 0;

    self->ground = ground;
    self->goal = goal;
    self->asker = spot_of(ground, asker);
    self->distances[goal] = 0;
    self->estimate = least_left(self, spot_of(ground, goal));
    RW_PUSH(arena, &self->buckets[self->estimate % BUCKET_COUNT], spot_of(ground, goal));
    return self;
}

/* The next cell on a shortest way. Diagonals go first, so that lines pass near corners. */
static int32_t downhill(const survey *self, int32_t cell)
{
    const rw_ground *ground = self->ground;
    for (int exit = RW_EXIT_COUNT - 1; exit >= 0; exit--) {
        int32_t next = cell + ground->exit_offsets[exit];
        if (ground->exits[cell] >> exit & 1 &&
            (uint64_t)self->distances[next] + cost_of(exit) == self->distances[cell])
            return next;
    }
    return cell;
}

rw_point rw_paths_next_turn(rw_paths **paths, rw_arena *arena, const rw_ground *ground,
                            rw_point start, rw_point goal)
{
    if (!*paths)
        *paths = RW_NEW(arena, rw_paths);
    int32_t cell = rw_ground_cell(ground, start);
    survey *self =
        *paths ? survey_from(*paths, arena, ground, rw_ground_cell(ground, goal), cell) : NULL;
    if (!self)
        return start;
    measure_as_far_as(self, arena, cell);
    if (arena->failed) {
        self->ground = NULL; /* It has lost some of its open cells. */
        return start;
    }

    rw_point turn = rw_ground_center(ground, cell);
    for (int i = 0; i < LOOKAHEAD_CELLS && cell != self->goal; i++) {
        cell = downhill(self, cell);
        rw_point center = rw_ground_center(ground, cell);
        if (!rw_ground_is_line_clear(ground, start, center, RW_PLANNING_MARGIN))
            break;
        turn = center;
    }
    return turn;
}
