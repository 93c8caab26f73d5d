#include "cli/command.h"

static const command *const members[] = {NULL};

const command puzzle_command = {
    .name = "puzzle",
    .usage = "COMMAND [OPTIONS]",
    .summary = "Play, replay and solve word-rule puzzles.",
    .example = "rulewright puzzle --help",
    .members = members,
};
