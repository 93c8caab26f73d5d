/* Setting a puzzle up again from a replay. */
#ifndef RW_TOOLS_PUZZLE_H
#define RW_TOOLS_PUZZLE_H

#include "tools/games.h"

rw_game_opener rw_puzzle_open;

#endif
