/* A board as a map to plan on. It is a guess from the objects' properties, good for all three rule
 * sets: whatever is planned on it is then tried on the real board. */
#ifndef RW_TOOLS_SOLVE_TERRAIN_H
#define RW_TOOLS_SOLVE_TERRAIN_H

#include "puzzle/rule_set.h"

/* What a cell is to the player. */
enum {
    RW_GROUND_SOLID = 0x01,
    RW_GROUND_ITEM = 0x02, /* Can be pushed. */
    RW_GROUND_DEADLY = 0x04,
    RW_GROUND_LIVELY = 0x08,  /* Stepping in or at it does something. */
    RW_GROUND_NOTABLE = 0x10, /* Standing or leaving an item here may do something. */
    RW_GROUND_TRAILER = 0x20, /* Can be pulled. */
    RW_GROUND_LOCK = 0x40,    /* Solid, but some item may break it. */
    RW_GROUND_GOAL = 0x80,

    RW_GROUND_OBSTACLE = RW_GROUND_SOLID | RW_GROUND_ITEM | RW_GROUND_DEADLY | RW_GROUND_LIVELY,
};

/* Properties under which objects move without the player. */
#define RW_RESTLESS_PROPERTIES                                                          \
    (RW_IS(MOVE) | RW_IS(AUTO) | RW_IS(CHILL) | RW_IS(AI) | RW_IS(MORE) | RW_IS(MAKE) | \
     RW_ANY_WAY(NUDGE_RIGHT))

/* A flood over cells, and the way back from each. */
typedef struct rw_flood {
    uint8_t *arrivals;    /* By cell: 0, or RW_ARRIVED with the facing that led there. */
    rw_board_cell *cells; /* Nearest first. */
    uint32_t count;
} rw_flood;

enum {
    RW_ARRIVED = 4,
    RW_FLOOD_SOURCE = 8,
};

typedef struct rw_terrain {
    const rw_level *level;
    uint8_t *bare_ground; /* By cell: just the border. */
    uint8_t *ground;
    rw_object_id *items; /* By cell: something to push or pull, or 0. */
    rw_board_cell *players;
    uint32_t player_count;
    rw_properties player_properties;
    bool is_calm; /* One player, and nothing happens while it only walks. */
} rw_terrain;

/* These take their memory from the arena, whose owner checks it. */
void rw_terrain_init(rw_terrain *terrain, const rw_level *level, rw_arena *arena);
void rw_flood_init(rw_flood *flood, const rw_level *level, rw_arena *arena);

void rw_terrain_survey(rw_terrain *terrain, const rw_board *board);

/* Forgets every cell, and starts from the sources. */
void rw_flood_start(rw_flood *flood, const rw_board_cell *sources, uint32_t count);

static inline void rw_flood_add(rw_flood *flood, rw_board_cell cell, unsigned facing)
{
    flood->arrivals[cell] = (uint8_t)(RW_ARRIVED | facing);
    flood->cells[flood->count++] = cell;
}

/* Spreads over cells without any of the `barriers`, until it has reached `goal` or all of them. */
void rw_flood_spread(rw_flood *flood, const rw_terrain *terrain, uint8_t barriers,
                     rw_board_cell goal);

/* Writes the moves from a source to `cell`, which takes less room than the level has cells. Returns
 * their number. */
uint32_t rw_flood_trace(const rw_flood *flood, const rw_level *level, rw_board_cell cell,
                        uint8_t *moves);

#endif
