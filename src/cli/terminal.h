/* Standard output and standard error, as the library's reports see them. */
#ifndef RW_CLI_TERMINAL_H
#define RW_CLI_TERMINAL_H

#include "rulewright/report.h"

#include <stdio.h>

/* Coloured if the stream is a terminal and NO_COLOR is not set. */
rw_output terminal_output(FILE *stream);

typedef struct progress_bar {
    double started, last_drawn;
    bool is_drawn;
} progress_bar;

/* Draws on standard error, if that is a terminal, once the work has taken a moment. */
rw_progress progress_bar_start(progress_bar *bar);
void progress_bar_erase(progress_bar *bar);

#endif
