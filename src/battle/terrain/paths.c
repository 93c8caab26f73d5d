#include "battle/terrain/paths.h"

#include <string.h>

enum {
    KEPT_GOALS = 24,
    LOOKAHEAD_CELLS = 16,
    STRAIGHT_COST = 12,
    DIAGONAL_COST = 17,
};

#define UNMEASURED UINT32_MAX

typedef struct queue {
    uint16_t *cells;
    uint32_t head, tail;
} queue;

/* Dijkstra's search, which can be resumed. With only two costs it needs no heap: the cells reached
 * by each kind of step queue up in order of distance by themselves, and none does so twice. */
typedef struct survey {
    const rw_ground *ground;
    int32_t goal;
    uint32_t *distances;
    queue queues[2];
} survey;

struct rw_paths {
    survey surveys[KEPT_GOALS];
    uint32_t oldest;
};

static uint32_t cost_of(int exit)
{
    return exit < RW_STRAIGHT_EXITS ? STRAIGHT_COST : DIAGONAL_COST;
}

static uint32_t distance_at_head(const survey *self, const queue *waiting)
{
    return waiting->head < waiting->tail ? self->distances[waiting->cells[waiting->head]]
                                         : UNMEASURED;
}

/* Afterwards, the distance of `wanted` and of every nearer cell is final. */
static void measure_as_far_as(survey *self, int32_t wanted)
{
    const rw_ground *ground = self->ground;
    uint32_t *distances = self->distances;
    for (;;) {
        uint32_t straight = distance_at_head(self, &self->queues[0]);
        uint32_t diagonal = distance_at_head(self, &self->queues[1]);
        uint32_t distance = diagonal < straight ? diagonal : straight;
        if (distances[wanted] <= distance)
            return;

        queue *nearest = &self->queues[diagonal < straight];
        int32_t cell = nearest->cells[nearest->head++];
        uint32_t exits = ground->exits[cell];
        for (int exit = 0; exit < RW_EXIT_COUNT; exit++) {
            int32_t next = cell + ground->exit_offsets[exit];
            if (exits >> exit & 1 && distance + cost_of(exit) < distances[next]) {
                queue *waiting = &self->queues[exit >= RW_STRAIGHT_EXITS];
                distances[next] = distance + cost_of(exit);
                waiting->cells[waiting->tail++] = (uint16_t)next;
            }
        }
    }
}

static survey *survey_from(rw_paths *paths, rw_arena *arena, const rw_ground *ground, int32_t goal)
{
    for (survey *kept = paths->surveys; kept < paths->surveys + KEPT_GOALS; kept++) {
        if (kept->goal == goal && kept->ground == ground)
            return kept;
    }

    survey *self = &paths->surveys[paths->oldest];
    size_t cell_count = (size_t)ground->width * (size_t)ground->height;
    if (!self->ground) {
        self->distances = RW_NEW_ARRAY(arena, uint32_t, cell_count);
        self->queues[0].cells = RW_NEW_ARRAY(arena, uint16_t, cell_count);
        self->queues[1].cells = RW_NEW_ARRAY(arena, uint16_t, cell_count);
        if (arena->failed)
            return NULL;
    }
    paths->oldest = (paths->oldest + 1) % KEPT_GOALS;
    self->ground = ground;
    self->goal = goal;
    memset(self->distances, 0xFF, cell_count * sizeof *self->distances);
    self->distances[goal] = 0;
    self->queues[0] = (queue){self->queues[0].cells, 0, 1};
    self->queues[1] = (queue){self->queues[1].cells, 0, 0};
    self->queues[0].cells[0] = (uint16_t)goal;
    return self;
}

/* The next cell on a shortest way. Diagonals go first, so that the line to it passes near corners.
 */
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
    survey *self = *paths ? survey_from(*paths, arena, ground, rw_ground_cell(ground, goal)) : NULL;
    if (!self)
        return start;

    int32_t cell = rw_ground_cell(ground, start);
    measure_as_far_as(self, cell);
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
