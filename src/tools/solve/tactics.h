/* The things worth trying in a state, each of them many moves long: walk up to something and push
 * it, or carry it right across the board to where it may matter. */
#ifndef RW_TOOLS_SOLVE_TACTICS_H
#define RW_TOOLS_SOLVE_TACTICS_H

#include "tools/solve/task.h"
#include "tools/solve/terrain.h"

#define RW_MAX_CARRIES 24

typedef enum rw_tactic_type {
    RW_TACTIC_MOVE,   /* One move, where walking cannot be planned. */
    RW_TACTIC_REPEAT, /* One move again and again, until the rules or the objects change. */
    RW_TACTIC_VISIT,  /* Walk, and step into or at `cell`. */
    RW_TACTIC_PUSH,   /* The same, where that moves an item. */
    RW_TACTIC_CARRY,  /* Bring an item to `cell`, and push it once more. */
} rw_tactic_type;

typedef struct rw_solve_tactic {
    uint64_t theme;     /* The same for the same deed among the same neighbours, in any state. */
    uint64_t signature; /* The same for one theme in one place. */
    rw_board_cell cell;
    uint8_t type;
    uint8_t move;      /* The last one. */
    uint8_t route;     /* Of a carry. */
    uint8_t met;       /* The ground that the item or the player is to enter. */
    bool is_idle;      /* It carries the item to where it does nothing yet. */
    bool is_cornering; /* It leaves a word where it can never be pushed again. */
} rw_solve_tactic;

static inline bool rw_tactic_is_planned(const rw_solve_tactic *tactic)
{
    return tactic->type >= RW_TACTIC_VISIT;
}

typedef struct rw_planner {
    rw_arena *arena;
    rw_terrain terrain;
    rw_flood reach;                  /* Where the players can walk. */
    rw_flood routes[RW_MAX_CARRIES]; /* Where items can be pushed. */
    rw_flood detour;
    uint8_t *pushes;
    RW_VECTOR(rw_solve_tactic) tactics;
    rw_moves moves;
} rw_planner;

/* The planner's memory comes from the arena, whose owner checks it after each call. */
void rw_planner_init(rw_planner *planner, const rw_level *level, rw_arena *arena);

/* Fills the terrain and the reach. */
void rw_planner_survey(rw_planner *planner, const rw_board *board);

/* Fills the tactics, for the board as surveyed. */
void rw_planner_list(rw_planner *planner, const rw_board *board, const rw_reading *reading);

/* The same with only the four steps. */
void rw_planner_list_steps(rw_planner *planner);

/* Fills the moves, and says whether there is a way after all. */
bool rw_planner_spell(rw_planner *planner, const rw_solve_tactic *tactic);

#endif
