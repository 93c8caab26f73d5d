#include "cli/script/sources.h"

static const command *const members[] = {&script_list_command,
                                         &script_show_command,
                                         &script_run_command,
                                         &script_test_command,
                                         &script_audit_command,
                                         &script_compile_command,
                                         NULL};

const command script_command = {
    .name = "script",
    .usage = "COMMAND [OPTIONS]",
    .summary = "Read, run and transpile Unreal Blueprints and scripts.",
    .example = "rulewright script --help",
    .members = members,
};
