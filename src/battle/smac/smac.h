/* The SMAC task: a directed world, and what its agents see, may do and earn. */
#ifndef RW_BATTLE_SMAC_SMAC_H
#define RW_BATTLE_SMAC_SMAC_H

#include "battle/scenario/director.h"
#include "rulewright/smac.h"

#define RW_SMAC_SIGHT RW_FIXED(9)
#define RW_SMAC_TARGET_RANGE RW_FIXED(6)

enum {
    RW_SMAC_WAY_COUNT = RW_SMAC_FIRST_TARGET - RW_SMAC_NORTH,
};

/* A place in the order of a side's agents, or of the enemies that the other side sees. */
typedef struct rw_seat {
    uint32_t member;      /* Its unit's index in the army. */
    uint32_t last_action; /* Plus 1; 0 before the first step. */
} rw_seat;

/* A seat's unit as the last step left it. It follows from the state. */
typedef struct rw_sighting {
    rw_point position;
    float health[2]; /* Life and shields, as shares. */
    uint32_t slot;   /* 0 if it is dead. */
    uint32_t ally_kind, enemy_kind;
    uint8_t moves[RW_SMAC_WAY_COUNT]; /* Whether each way is open, from RW_SMAC_NORTH on. */
    bool is_healer;
} rw_sighting;

/* A side's life and shields and its number of units, and what the last step took of each. */
typedef struct rw_standing {
    int64_t vitality, lost_vitality;
    uint32_t living, fallen;
} rw_standing;

/* The values that an observation gives another unit. */
typedef struct rw_unit_layout {
    uint32_t size, health_count;
} rw_unit_layout;

typedef struct rw_team {
    rw_standing standing;
    rw_seat *seats;
    rw_sighting *sightings;
    uint32_t size;
    int64_t full_vitality;
    rw_smac_shape shape;
    rw_unit_layout enemy_layout, ally_layout;
    uint32_t own_health_count;
} rw_team;

typedef struct rw_smac {
    rw_arena arena;
    rw_game game;
    rw_smac_def def;
    rw_director director;
    rw_team teams[RW_SIDE_COUNT];
    rw_game_shape shape;
    uint32_t first_count; /* Of agents on the first side. */
} rw_smac;

extern const rw_game_type rw_smac_game;

static inline rw_smac *rw_smac_of(const rw_game *game)
{
    return RW_OWNER_OF(game, rw_smac, game);
}

/* One of the game's agents. */
typedef struct rw_smac_agent {
    uint32_t side, seat;
} rw_smac_agent;

static inline rw_smac_agent rw_smac_agent_of(const rw_smac *self, uint32_t agent)
{
    return agent < self->first_count ? (rw_smac_agent){0, agent}
                                     : (rw_smac_agent){1, agent - self->first_count};
}

/* episode.c */

/* Begins an episode on a world that has just been reset. */
void rw_smac_start(rw_smac *self);

rw_status rw_smac_reset(rw_game *game, uint64_t seed);
rw_status rw_smac_step(rw_game *game, const uint32_t *actions);

/* Brings the sightings up to date with the world. */
void rw_smac_look(rw_smac *self);

/* actions.c */

static inline bool rw_sighting_can_target(const rw_sighting *own, const rw_sighting *target)
{
    bool is_near =
        rw_distance_squared(own->position, target->position) <= rw_square(RW_SMAC_TARGET_RANGE);
    return is_near & (target->slot != 0) & !(own->is_healer & target->is_healer);
}

bool rw_smac_can_target(const rw_smac *self, rw_smac_agent agent, uint32_t number);

/* Sets the `moves` of a sighting that has its position. */
void rw_smac_find_ways(const rw_smac *self, rw_sighting *seen);

bool rw_smac_is_legal(const rw_smac *self, rw_smac_agent agent, uint32_t action);

/* Writes the masks of the seats from `first` up to `end`, `pitch` apart, over zeros. */
void rw_smac_mark_seats(const rw_smac *self, rw_smac_agent first, uint32_t end, uint8_t *legal,
                        size_t pitch);

void rw_smac_act(rw_smac *self, rw_smac_agent agent, uint32_t action);
uint32_t rw_smac_suggest(const rw_smac *self, rw_smac_agent agent);

/* The action that comes nearest to what the agent's unit has been told to do. */
uint32_t rw_smac_action_in_hand(const rw_smac *self, rw_smac_agent agent);

/* views.c */

/* Sets the sizes of the team's observations and state. Its counts are set already. */
void rw_smac_lay_out(rw_smac *self, uint32_t side);

/* Writes the observations of the seats from `first` up to `end`, `pitch` values apart, into values
 * that are all zero. */
void rw_smac_observe_seats(const rw_smac *self, rw_smac_agent first, uint32_t end, float *values,
                           size_t pitch);

#endif
