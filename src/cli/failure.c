#include "cli/failure.h"

#include "cli/cluster.h"
#include "cli/terminal.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MESSAGE_BYTES = 4096,
    HINT_BYTES = 64,
};

static bool wants_json, has_printed_json;

void failure_choose_style(int count, char **words)
{
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++)
        wants_json |= strcmp(words[i], json_option.name) == 0;
}

static void print_as_json(const char *code, const char *message, const char *hint)
{
    rw_output output = terminal_output(stdout);
    output.style = RW_STYLE_JSON;
    rw_diagnostics *list;
    if (rw_diagnostics_create((rw_allocator){0}, &list) == RW_OK &&
        rw_diagnostics_add_error(list, code, message, hint) == RW_OK)
        rw_report_diagnostics(list, &output);
    rw_diagnostics_destroy(list);
}

static void print_error(const char *code, const char *message, const char *hint)
{
    fprintf(stderr, "rulewright: error: %s\n", message);
    if (*hint)
        fprintf(stderr, "    hint: %s\n", hint);
    if (!wants_json || has_printed_json)
        return;
    has_printed_json = true;
    if (cluster_ranks().rank == 0)
        print_as_json(code, message, hint);
}

bool usage_error(const command *about, const char *format, ...)
{
    char message[MESSAGE_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);

    char hint[HINT_BYTES];
    snprintf(hint, sizeof hint, "see 'rulewright %s%s--help'", about ? about->name : "",
             about ? " " : "");
    print_error("usage", message, hint);
    return false;
}

void failure_print(const char *message)
{
    print_error("failed", message, "");
}

bool failure_has_printed_json(void)
{
    return has_printed_json;
}
