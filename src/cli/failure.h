/* The command's own errors, as opposed to the library's diagnostics. Each goes to standard error.
 * With --json the first also goes to standard output, in the form of diagnostics. */
#ifndef RW_CLI_FAILURE_H
#define RW_CLI_FAILURE_H

#include "cli/command.h"

/* Looks for --json in the command line itself, which may turn out not to parse. */
void failure_choose_style(int count, char **words);

/* Prints a usage error and returns false. */
#if defined(__GNUC__)
__attribute__((format(printf, 2, 3)))
#endif
bool usage_error(const command *about, const char *format, ...);

/* Prints an error that is not the user's slip, such as a lack of memory. */
void failure_print(const char *message);

/* Whether standard output holds its one JSON value already. */
bool failure_has_printed_json(void);

#endif
