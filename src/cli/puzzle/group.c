#include "cli/puzzle/levels.h"

static const command *const members[] = {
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
