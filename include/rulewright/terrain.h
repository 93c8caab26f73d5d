/* The ground that a battle is fought on. */
#ifndef RULEWRIGHT_TERRAIN_H
#define RULEWRIGHT_TERRAIN_H

#include "rulewright/diagnostics.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    RW_TERRAIN_LIMIT = 256, /* Cells along each side. */
};

/* Constant, so any number of worlds and threads may share it. Its south-west corner is (0, 0). */
typedef struct rw_terrain rw_terrain;

typedef struct rw_terrain_def {
    /* A line for each row of cells, from north to south: '.' is ground at level 1, '1' to '9'
     * ground at that level, '/' a ramp between levels, and '#' blocked. */
    const char *map;
    bool has_creep;
    rw_allocator allocator;
} rw_terrain_def;

/* On failure, *out is NULL and `diagnostics` says why. */
rw_status rw_terrain_create(const rw_terrain_def *def, rw_diagnostics *diagnostics,
                            rw_terrain **out);
void rw_terrain_destroy(rw_terrain *terrain);

/* Each of these takes NULL for the open field: endless, at level 1, and without creep. */

/* The north-east corner; zero for the open field. */
rw_point rw_terrain_size(const rw_terrain *terrain);

/* Whether the cell is neither blocked, nor the face of a cliff, nor off the map. */
bool rw_terrain_is_walkable(const rw_terrain *terrain, rw_point point);

/* 0 where it is blocked or off the map. A ramp is at the level of its foot. */
int32_t rw_terrain_level(const rw_terrain *terrain, rw_point point);

bool rw_terrain_has_creep(const rw_terrain *terrain);

#ifdef __cplusplus
}
#endif

#endif
