/* A battle in progress: two armies, on an open field or a terrain. */
#ifndef RULEWRIGHT_WORLD_H
#define RULEWRIGHT_WORLD_H

#include "rulewright/game.h"
#include "rulewright/rules.h"
#include "rulewright/terrain.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    RW_ARMY_LIMIT = 100000, /* Units on one side. */
    RW_DISTANCE_LIMIT = 1000 * RW_FIXED_ONE,
    RW_SECONDS_LIMIT = 1000000,
};

/* It belongs to one thread at a time. */
typedef struct rw_world rw_world;

typedef enum rw_order_kind {
    RW_ORDER_FIGHT,       /* Seek out and attack enemies, wherever they are. */
    RW_ORDER_STOP,        /* Stand still and hold fire. */
    RW_ORDER_MOVE,        /* Walk to `point`. */
    RW_ORDER_ATTACK,      /* Attack `target`. */
    RW_ORDER_ATTACK_MOVE, /* Walk to `point` and guard it, attacking enemies that come near. */
    RW_ORDER_HOLD,        /* Stand still, and attack whatever is in range. */
    RW_ORDER_ABILITY,     /* Use `ability` on `target` or `point`, then carry on as before. */
} rw_order_kind;

typedef struct rw_squad {
    uint32_t unit_type, count;
} rw_squad;

typedef struct rw_army {
    const rw_squad *squads;
    size_t squad_count;
    const uint32_t *handicaps;
    size_t handicap_count;

    /* One for each unit, counting through the squads; NULL for ranks, `distance` apart about the
     * middle of the field. */
    const rw_point *places;

    /* What its units do at first, and after a move or an attack: fight (though they stop after a
     * move), stop, hold, or attack-move to where they stand. */
    rw_order_kind idle_order;

    bool only_autocasts; /* Its units use no other abilities unless they are ordered to. */
} rw_army;

typedef struct rw_host rw_host;

typedef struct rw_world_def {
    const rw_terrain *terrain;     /* NULL is an open field. It must outlive the world. */
    rw_army armies[RW_SIDE_COUNT]; /* The first stands to the west. */
    rw_fixed distance;             /* Between the centres of the front ranks. */
    rw_fixed scatter;              /* How far the seed may shift each unit from its place. */
    uint32_t time_limit_seconds;   /* From 1 to RW_SECONDS_LIMIT, even if it is open-ended. */
    bool ends_stalemates;
    bool reveals_all; /* Cloaked and buried units need no detector. */
    bool records_events;
    bool is_open_ended;  /* Nobody wins, there is no time limit, and armies may be empty. */
    const rw_host *host; /* May be NULL. */
    rw_allocator allocator;
} rw_world_def;

/* No armies, a distance of 14 cells, a scatter of an eighth, an hour, and stalemates that end. */
rw_world_def rw_world_default_def(void);

/* `rules` must outlive the world, which copies the armies and starts as if reset with seed 0.
 * RW_ERROR_ARGUMENT for a value out of range, such as a scatter above 16 cells. On failure, *out is
 * NULL. */
rw_status rw_world_create(const rw_rules *rules, const rw_world_def *def, rw_world **out);
void rw_world_destroy(rw_world *world);

/* The same object as a game, for resetting, cloning, hashing and batches; and back again, which
 * gives NULL for another kind of game.
 *
 * Its agents are the armies' units in order, and a step lasts half a game second. The actions
 * are rw_battle_action, and then an attack on each unit of the other army. An observation holds,
 * for each agent's unit: whether it is seen, its offset in x and y, and its share of its life and
 * of its shields. */
rw_game *rw_world_game(rw_world *world);
rw_world *rw_world_of_game(const rw_game *game);

typedef enum rw_battle_action {
    RW_ACTION_FIGHT,
    RW_ACTION_STOP,
    RW_ACTION_NORTH,
    RW_ACTION_SOUTH,
    RW_ACTION_EAST,
    RW_ACTION_WEST,
    RW_ACTION_FIRST_ATTACK,
} rw_battle_action;

/* Plays this many ticks, or until the battle is decided. How a stretch of time is cut into steps
 * makes no difference. After RW_ERROR_MEMORY the world must be reset or copied over. */
rw_status rw_world_step(rw_world *world, uint32_t ticks);

/* The ticks played so far. */
uint32_t rw_world_tick(const rw_world *world);

typedef enum rw_ending {
    RW_ENDING_NONE,
    RW_ENDING_DESTRUCTION, /* One side, or both, has no units left. */
    RW_ENDING_STALEMATE,
    RW_ENDING_TIME_LIMIT,
    RW_ENDING_RUNAWAY, /* Effects multiplied past a limit. */
    RW_ENDING_COUNT,
} rw_ending;

rw_ending rw_world_ending(const rw_world *world);

/* Goes stale when the unit dies. All zero means "none". */
typedef struct rw_entity {
    uint32_t slot, generation;
} rw_entity;

/* The `index`th unit of an army, counting through its squads; none past the last. */
rw_entity rw_world_army_unit(const rw_world *world, uint32_t side, uint32_t index);

/* Walks the living units, missiles included: pass none for the first; none follows the last. */
rw_entity rw_world_next_unit(const rw_world *world, rw_entity previous);

typedef struct rw_unit_view {
    uint32_t unit_type, side;
    uint32_t number; /* From 1 on each side; 0 for a missile. */
    rw_point position, facing;
    rw_point velocity; /* In one tick. */
    rw_fixed radius;
    rw_fixed life, shields, energy;
    rw_fixed life_max, shields_max, energy_max;
    uint32_t cooldown_ticks; /* Until its leading weapon is ready. */
    rw_fixed armor, speed;   /* With its behaviours. The speed is its top one, in one tick. */
    rw_entity target, holder;
    bool is_inside; /* Its holder. */
} rw_unit_view;

/* False if the unit is dead. */
bool rw_world_view(const rw_world *world, rw_entity unit, rw_unit_view *out);

typedef struct rw_order {
    rw_order_kind kind;
    rw_point point;
    rw_entity target;
    uint32_t ability;

    /* A toggle goes off and a transport unloads. Any other ability is called off at once, even in
     * an uninterruptible stage, unless it is a morph that has begun. */
    bool turns_off;
    bool is_queued; /* It waits for the unit's other orders, and does not replace them. */
} rw_order;

/* RW_ERROR_ARGUMENT if the unit is dead or a missile, or cannot attack the target, or cannot use
 * the ability on it now. A queued ability is only tested when its turn comes. */
rw_status rw_world_order(rw_world *world, rw_entity unit, const rw_order *order);

#ifdef __cplusplus
}
#endif

#endif
