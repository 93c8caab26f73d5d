/* How things are drawn. */
#ifndef RW_REPORT_PUZZLE_SHAPES_H
#define RW_REPORT_PUZZLE_SHAPES_H

#include <stdbool.h>

/* SVG paths in a square from -16 to 16, facing right. */
typedef struct rw_puzzle_shape {
    const char *names; /* Of the things that have it, each between spaces. */
    const char *body;  /* Filled with the thing's colour. */
    const char *lines; /* Drawn over that in the ground's. */
    bool is_ground;
    bool turns;
} rw_puzzle_shape;

/* NULL for a thing that has none of its own. */
const rw_puzzle_shape *rw_shape_of(const char *name);

#endif
