#include "cli/puzzle/levels.h"

static const command *const members[] = {
    &puzzle_play_command,
    &puzzle_solve_command,
    &puzzle_test_command,
    &puzzle_replay_command,
    &puzzle_show_command,
    &puzzle_convert_command,
    NULL,
};

const command puzzle_command = {
    .name = "puzzle",
    .usage = "COMMAND [OPTIONS]",
    .summary = "Play, replay and solve word-rule puzzles.",
    .example = "rulewright puzzle --help",
    .members = members,
};
