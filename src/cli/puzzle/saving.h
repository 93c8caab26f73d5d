/* Sending a command's result to the file that --output names, or else to standard output. */
#ifndef RW_CLI_PUZZLE_SAVING_H
#define RW_CLI_PUZZLE_SAVING_H

#include "cli/puzzle/levels.h"

extern const option level_output_option;

typedef struct saved_text {
    char *text;
    size_t size, capacity;
    bool failed;
} saved_text;

/* An output that fills `saved`, which starts as all zero, if a file is named; else the job's. */
rw_output saving_start(const level_job *work, saved_text *saved);

/* Writes the file if `status` is RW_OK, and frees the text. */
rw_status saving_finish(const level_job *work, saved_text *saved, rw_status status);

#endif
