#include "cli/command.h"

#include <string.h>

const command *const commands[] = {
    &fight_command,  &versus_command, &matchups_command, &sweep_command,     &test_command,
    &check_command,  &show_command,   &diff_command,     &export_command,    &replay_command,
    &puzzle_command, &script_command, &cards_command,    &reference_command, NULL};

const char *own_word(const command *named)
{
    const char *space = strrchr(named->name, ' ');
    return space ? space + 1 : named->name;
}
