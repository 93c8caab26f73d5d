#include "cli/command.h"

static const command *const members[] = {NULL};

const command replay_command = {
    .name = "replay",
    .usage = "COMMAND [OPTIONS]",
    .summary = "Check a recorded game.",
    .example = "rulewright replay --help",
    .members = members,
};
