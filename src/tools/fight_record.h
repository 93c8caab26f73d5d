/* Replays of fights: writing the first run, and setting its game up again. */
#ifndef RW_TOOLS_FIGHT_RECORD_H
#define RW_TOOLS_FIGHT_RECORD_H

#include "tools/fight_setup.h"
#include "tools/games.h"

rw_status rw_fight_record(const rw_fight_setup *setup, const rw_fight_def *def,
                          const rw_game *game);

rw_status rw_fight_note_setup(rw_recorder *recorder, const rw_fight_setup *setup,
                              const rw_fight_def *def);

/* For the game "battle", and for "scenario" without agents. */
rw_game_opener rw_fight_open;

#endif
