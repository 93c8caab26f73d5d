#include "cli/command.h"

static const command *const members[] = {NULL};

const command script_command = {
    .name = "script",
    .usage = "COMMAND [OPTIONS]",
    .summary = "Read, run and transpile Unreal Blueprints and scripts.",
    .example = "rulewright script --help",
    .members = members,
};
