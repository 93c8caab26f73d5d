#include "cli/cards/cards.h"

static const command *const members[] = {
    &cards_play_command,
    &cards_selfplay_command,
    &cards_audit_command,
    NULL,
};

const command cards_command = {
    .name = "cards",
    .usage = "COMMAND [OPTIONS]",
    .summary = "Play and audit a scripted card game.",
    .example = "rulewright cards --help",
    .members = members,
};
