/* Setting a game up again from a replay's notes. Each kind of game has one row in games.c. */
#ifndef RW_TOOLS_GAMES_H
#define RW_TOOLS_GAMES_H

#include "base/diagnostics.h"
#include "rulewright/recording.h"

typedef struct rw_game_request {
    const rw_replay *replay; /* Its notes come from a file, so they are checked like any input. */
    const rw_catalog_def *rules; /* Those noted or given; it may name none. */
    rw_arena *arena;             /* Outlives the game. */
    rw_diagnostics *diagnostics;
    rw_span span; /* The replay's file. */
} rw_game_request;

typedef struct rw_opened_game {
    rw_game *game;
    void *owner;
    void (*release)(void *owner); /* Destroys the game and all that it needs. */
} rw_opened_game;

/* `out` starts as all zero. If it has a `release`, that is called even after a failure. */
typedef rw_status rw_game_opener(const rw_game_request *request, rw_opened_game *out);

/* Opens the kind of game that the replay names. */
rw_game_opener rw_game_open;

#endif
