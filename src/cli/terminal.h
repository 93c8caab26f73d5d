/* Standard output and standard error, as the library's reports see them. */
#ifndef RW_CLI_TERMINAL_H
#define RW_CLI_TERMINAL_H

#include "rulewright/report.h"

#include <stdio.h>

/* True unless NO_COLOR is set. */
bool terminal_wants_color(void);

/* Coloured if that is wanted and the stream is a terminal. */
rw_output terminal_output(FILE *stream);

/* Whether both standard input and standard output are a terminal. */
bool terminal_is_interactive(void);

typedef struct progress_bar {
    double started, last_drawn;
    uint64_t done; /* When it falls, another stage of the work has begun. */
    bool is_drawn;
} progress_bar;

/* Draws on standard error, if that is a terminal, once the work has taken a moment. */
rw_progress progress_bar_start(progress_bar *bar);

/* The same; but for a log, a line every half minute. */
rw_progress progress_log_start(progress_bar *bar);
void progress_bar_erase(progress_bar *bar);

#endif
