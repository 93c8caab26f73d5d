/* Replays of the SMAC task. They note what a scenario's fight does, and how agents take part. */
#ifndef RW_TOOLS_SMAC_RECORD_H
#define RW_TOOLS_SMAC_RECORD_H

#include "tools/games.h"

/* For the game "scenario", with agents or without. */
rw_game_opener rw_smac_open;

#endif
