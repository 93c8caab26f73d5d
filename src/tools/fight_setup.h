/* From a fight's armies or scenario to its rules and its game. */
#ifndef RW_TOOLS_FIGHT_SETUP_H
#define RW_TOOLS_FIGHT_SETUP_H

#include "rulewright/fight.h"
#include "tools/lineup.h"

/* The caller sets the first two, and destroys the rules. */
typedef struct rw_fight_setup {
    rw_arena *arena;
    rw_diagnostics *diagnostics;

    /* Optional: where the armies stand, or for the first the scenario, unless in options. */
    rw_span origins[RW_SIDE_COUNT];

    rw_rules *rules;
    const rw_source *scenario_file; /* If it was named by its file. The catalog owns it. */
    rw_lineup lineups[RW_SIDE_COUNT];
} rw_fight_setup;

rw_status rw_fight_compile(rw_fight_setup *setup, const rw_catalog *catalog,
                           const rw_fight_def *def);

/* A battle or, for a scenario, a game without agents. On failure, *out is NULL. */
rw_status rw_fight_create_game(const rw_fight_setup *setup, const rw_fight_def *def,
                               bool records_events, rw_game **out);

/* The world that either kind of game is played in. */
rw_world *rw_fight_world(const rw_game *game);

#endif
