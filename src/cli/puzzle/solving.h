/* The commands that use the solver. */
#ifndef RW_CLI_PUZZLE_SOLVING_H
#define RW_CLI_PUZZLE_SOLVING_H

#include "cli/command.h"

extern const command puzzle_play_command, puzzle_solve_command, puzzle_test_command;

#endif
