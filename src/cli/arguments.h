/* A command's arguments, checked against its options. */
#ifndef RW_CLI_ARGUMENTS_H
#define RW_CLI_ARGUMENTS_H

#include "cli/command.h"
#include "cli/failure.h"

typedef struct argument {
    const option *option; /* NULL for a path. */
    const char *text;
} argument;

typedef struct arguments {
    const command *command;
    argument *items;
    size_t count;
    bool wants_help;
} arguments;

/* False after printing what is wrong. Release the arguments either way. */
bool arguments_parse(arguments *parsed, const command *chosen, int count, char **words);
void arguments_release(arguments *parsed);

bool arguments_have(const arguments *parsed, const option *wanted);

/* Whether any path is given, bare or with its role. */
bool arguments_name_rules(const arguments *parsed);

/* `texts` has room for every argument, and holds the lists. */
rw_catalog_def arguments_rules(const arguments *parsed, const char **texts);

/* The option's value, or NULL. */
const char *arguments_text(const arguments *parsed, const option *wanted);

/* Copies up to `capacity` values of a repeating option, or paths for NULL, and counts them all. */
size_t arguments_list(const arguments *parsed, const option *wanted, const char **values,
                      size_t capacity);

/* These leave *value alone if the option is absent, and return false after printing an error. */
bool arguments_count(const arguments *parsed, const option *wanted, uint64_t low, uint64_t high,
                     uint64_t *value);
bool arguments_fixed(const arguments *parsed, const option *wanted, rw_fixed high, rw_fixed *value);

/* Likewise, but without --threads it gives 0, for every core. */
bool arguments_threads(const arguments *parsed, uint32_t *threads);

#endif
