/* The terminal and the command line, as far as they differ between systems. `posix` and `windows`
 * each supply this. */
#ifndef RW_CLI_CONSOLE_H
#define RW_CLI_CONSOLE_H

#include <stdbool.h>
#include <stdio.h>

/* Makes the standard streams ready for UTF-8, and gives the arguments in UTF-8 too. False if memory
 * ran out. */
bool console_start(int *count, char ***words);

/* Puts back what console_start changed. */
void console_stop(void);

/* What is meant for a person shows as each line is complete. */
void console_write(FILE *stream, const char *text, size_t length);

bool console_is_terminal(FILE *stream);

/* Whether it is a terminal that understands the escapes for colour and for erasing a line. */
bool console_takes_escapes(FILE *stream);

/* Since some moment in the past. */
double console_seconds(void);

#endif
