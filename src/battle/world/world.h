/* A world: the rules, the state block, and working memory that can be rebuilt from those two. */
#ifndef RW_BATTLE_WORLD_WORLD_H
#define RW_BATTLE_WORLD_WORLD_H

#include "battle/world/roster.h"
#include "battle/world/state.h"
#include "game/game.h"

/* A unit's place: the one that its army gives, or else in ranks that face east from the origin. */
typedef struct rw_post {
    uint32_t unit_type;
    uint32_t index; /* In the army, counting through its squads. */
    rw_point place;
} rw_post;

typedef struct rw_formation {
    RW_LIST(rw_post) posts; /* In the order of arriving, front rank first. */
    uint32_t *arrivals;     /* For each index in the army, its position among the posts. */
    uint64_t signature;     /* Equal for equal armies, whichever side they are on. */
    uint64_t outline;       /* The same from plain figures alone, however the rules word them. */
} rw_formation;

/* A unit under consideration by a search or a sort. */
typedef struct rw_candidate {
    int64_t key;
    uint32_t rank;
    uint32_t slot;
    uint32_t area;
} rw_candidate;

typedef RW_VECTOR(rw_candidate) rw_candidates;
typedef RW_VECTOR(uint32_t) rw_slot_list;

typedef struct rw_neighbor {
    rw_point offset;
    rw_fixed clearance;
    uint32_t slot;
} rw_neighbor;

/* What one armament of one side has done. */
typedef struct rw_deeds {
    int64_t damage, friendly_damage;
    uint64_t kills;
} rw_deeds;

typedef struct rw_scripts rw_scripts;

struct rw_world {
    rw_game game;
    const rw_rules *rules;
    union {
        rw_block block;
        rw_columns at; /* The block's first member, for short. */
    };
    rw_time now;
    int32_t tick;
    rw_fixed top_speed;   /* Of any unit, before behaviours. */
    int32_t stride_ticks; /* How long a unit walks before it looks around again. */

    rw_roster rosters[RW_SIDE_COUNT];
    rw_slot_list nearby; /* Overwritten by each gathering. */
    RW_VECTOR(rw_neighbor) obstacles, walkers;
    struct rw_paths *paths;
    RW_VECTOR(uint32_t) dying;
    rw_candidates candidates; /* A stack, since effects nest. */
    rw_slot_list spare_nearby;
    rw_candidates spare_candidates;
    uint32_t effect_depth;
    uint32_t responder;             /* The serial of the buff whose response is running. */
    uint32_t periods_past;          /* Of the persistent whose effect is running. */
    uint32_t host_depth;            /* Above 0 while a function of the host is running. */
    struct rw_recording *recording; /* The innermost effect that is being logged. */
    const struct rw_host_function **host_functions; /* By the number of the call's name. */
    rw_scripts *scripts;                            /* NULL for rules without any. */
    bool host_moves_units;
    int32_t effect_budget;
    uint64_t missiles_found; /* By the searches of this tick. */
    uint64_t placing_work;   /* Done in this tick, to find room for units. */
    bool is_disturbed; /* A unit died or set off, so those that aim at it should look again. */

    struct rw_trace *trace; /* NULL unless events are recorded. */

    /* These add up over every battle since the world was created. */
    rw_deeds *deeds; /* By side, then armament. */
    uint64_t *gap_counts;

    rw_world_def def;
    rw_formation formations[RW_SIDE_COUNT];
    rw_factors factors[RW_SIDE_COUNT];
    uint32_t pool_limit;
    rw_arena arena; /* Its flag also stands for a failure to grow the block. */
};

/* Lays out an army. False if it is empty, too large or holds an unknown type. */
bool rw_formation_plan(rw_formation *formation, const rw_rules *rules, const rw_army *army,
                       rw_arena *arena);

/* Where a place in the side's formation lies. */
rw_point rw_army_place_on_field(const rw_world *world, uint32_t side, rw_point place);

/* Puts an army on the field. */
void rw_army_muster(rw_world *world, uint32_t side);

/* False if the army names an unknown handicap. */
bool rw_army_factors(const rw_rules *rules, const rw_army *army, rw_factors *total);

rw_status rw_world_reset(rw_world *world, uint64_t seed);

/* Adds the deeds and gap counts of a clone to the world's own. */
void rw_world_add_totals(rw_world *world, const rw_world *other);

/* For a unit that is counted, whose death may put off a stalemate. */
void rw_world_note_death(rw_world *world, uint32_t slot);

/* Ends the battle if it is over, as the last act of a tick. */
void rw_world_judge(rw_world *world);

/* Ends it for a reason of the caller's. */
void rw_world_conclude(rw_world *world, rw_outcome outcome, rw_ending ending);

/* Brackets whatever is done to the world from outside a step. The second deals with the dead. */
void rw_world_begin_meddling(rw_world *world);
rw_status rw_world_end_meddling(rw_world *world);

/* Carries out a change that rw_field_change_encode wrote. */
rw_status rw_world_take_change(rw_world *world, const char *command, size_t size);

extern const rw_game_type rw_battle_game;

/* Returns 0 if memory ran out or the pool is at its limit; either ends the battle. */
uint32_t rw_pool_grow(rw_world *world, rw_pool_id id);

/* The caller fills in every column of the slot. */
static inline uint32_t rw_pool_take(rw_world *world, rw_pool_id id)
{
    rw_pool *pool = &world->at.state->pools[id];
    uint32_t slot = pool->first_free;
    if (slot)
        pool->first_free = world->at.links[id][slot];
    else if (pool->count < pool->capacity)
        slot = pool->count++;
    else if (!(slot = rw_pool_grow(world, id)))
        return 0;
    world->at.links[id][slot] = RW_IN_USE;
    return slot;
}

static inline void rw_pool_give_back(rw_world *world, rw_pool_id id, uint32_t slot)
{
    rw_pool *pool = &world->at.state->pools[id];
    world->at.links[id][slot] = pool->first_free;
    pool->first_free = slot;
    if (world->at.wakes[id])
        world->at.wakes[id][slot] = RW_NEVER;
}

static inline uint32_t rw_pool_count(const rw_world *world, rw_pool_id id)
{
    return world->at.state->pools[id].count;
}

static inline bool rw_pool_holds(const rw_world *world, rw_pool_id id, uint32_t slot)
{
    return world->at.links[id][slot] == RW_IN_USE;
}

static inline const rw_roster *rw_roster_of(rw_world *world, uint32_t side)
{
    if (!world->rosters[side].is_current)
        rw_roster_rebuild(world, side);
    return &world->rosters[side];
}

static inline void rw_world_tally(rw_world *world, rw_ids gaps)
{
    for (uint32_t i = 0; i < gaps.count; i++)
        world->gap_counts[gaps.items[i]]++;
}

static inline void rw_world_reset_work(rw_world *world)
{
    world->missiles_found = 0;
    world->placing_work = 0;
}

static inline rw_random *rw_world_random(rw_world *world)
{
    return &world->at.state->random;
}

#endif
