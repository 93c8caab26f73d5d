/* What a game implements. The contracts are those of the public functions. */
#ifndef RW_GAME_GAME_H
#define RW_GAME_GAME_H

#include "rulewright/game.h"

typedef struct rw_game_type {
    rw_game_shape (*describe)(const rw_game *game);
    rw_status (*reset)(rw_game *game, uint64_t seed);
    uint32_t (*side_of)(const rw_game *game, uint32_t agent);
    bool (*is_acting)(const rw_game *game, uint32_t agent);
    bool (*is_legal)(const rw_game *game, uint32_t agent, uint32_t action);
    void (*observe)(const rw_game *game, uint32_t agent, float *values);
    rw_status (*step)(rw_game *game, const uint32_t *actions); /* All of them legal. */
    rw_status (*play_out)(rw_game *game);
    rw_outcome (*outcome)(const rw_game *game);
    uint64_t (*hash)(const rw_game *game);
    rw_status (*clone)(const rw_game *game, rw_game **out);
    rw_status (*copy)(rw_game *game, const rw_game *source); /* Of the same type. */
    void (*destroy)(rw_game *game);
} rw_game_type;

/* The first member of each game's own struct. */
struct rw_game {
    const rw_game_type *type;
};

#endif
