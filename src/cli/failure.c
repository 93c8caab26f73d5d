#include "cli/failure.h"

#include "cli/cluster.h"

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

static void print_json_text(const char *text)
{
    putchar('"');
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if (*byte < ' ' || *byte == '"' || *byte == '\\')
            printf("\\u%04x", *byte);
        else
            putchar(*byte);
    }
    putchar('"');
}

static void print_error(const char *code, const char *message, const char *hint)
{
    fprintf(stderr, "rulewright: error: %s\n", message);
    if (*hint)
        fprintf(stderr, "    hint: %s\n", hint);
    if (!wants_json || has_printed_json)
        return;
    has_printed_json = true;
    if (cluster_ranks().rank > 0)
        return;
    printf("{\"diagnostics\": [{\"severity\": \"error\", \"code\": \"%s\", \"file\": \"\", "
           "\"line\": 0, \"column\": 0, \"message\": ",
           code);
    print_json_text(message);
    fputs(", \"hint\": ", stdout);
    print_json_text(hint);
    puts("}]}");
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
