#include "cli/command.h"

static const command *const members[] = {NULL};

const command cards_command = {
    .name = "cards",
    .usage = "COMMAND [OPTIONS]",
    .summary = "Play and audit a scripted card game.",
    .example = "rulewright cards --help",
    .members = members,
};
