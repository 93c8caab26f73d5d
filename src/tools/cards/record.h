/* Opening a card game's replay. */
#ifndef RW_TOOLS_CARDS_RECORD_H
#define RW_TOOLS_CARDS_RECORD_H

#include "tools/games.h"

rw_game_opener rw_cards_open_replay;

#endif
