#include "cli/arguments.h"
#include "cli/terminal.h"

static const option schema_option = {"--schema", NULL, "print a JSON Schema for editors instead",
                                     false};
static const option man_option = {"--man", NULL, "print this command's man page instead", false};
static const option completion_option = {"--completion", NULL, "print completion for bash instead",
                                         false};

static int run(const arguments *parsed)
{
    if (arguments_have(parsed, &man_option)) {
        print_man_page();
        return EXIT_FINE;
    }
    if (arguments_have(parsed, &completion_option)) {
        print_completion();
        return EXIT_FINE;
    }
    rw_output output = terminal_output(stdout);
    rw_status status = arguments_have(parsed, &schema_option) ? rw_report_json_schema(&output)
                                                              : rw_report_reference(&output);
    return status == RW_OK ? EXIT_FINE : EXIT_USAGE;
}

static const option *const options[] = {&schema_option, &man_option, &completion_option, NULL};

const command reference_command = {
    .name = "reference",
    .usage = "[--schema | --man | --completion]",
    .summary = "List every field of our YAML and every key of Red Alert, as Markdown.",
    .example = "rulewright reference | less",
    .options = options,
    .run = run,
};
