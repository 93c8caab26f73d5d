#include "cli/arguments.h"
#include "cli/terminal.h"

static int run(const arguments *parsed)
{
    (void)parsed;
    rw_output output = terminal_output(stdout);
    return rw_report_reference(&output) == RW_OK ? EXIT_FINE : EXIT_USAGE;
}

static const option *const options[] = {NULL};

const command reference_command = {
    .name = "reference",
    .usage = "",
    .summary = "List every field of our YAML, as Markdown.",
    .example = "rulewright reference | less",
    .options = options,
    .run = run,
};
