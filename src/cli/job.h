/* What every command that reads rules does before and after its own work. */
#ifndef RW_CLI_JOB_H
#define RW_CLI_JOB_H

#include "cli/arguments.h"
#include "cli/terminal.h"

typedef struct job {
    const arguments *arguments;
    rw_catalog_def rules; /* As the arguments give them. */
    const char **texts;   /* Holds their lists. */
    rw_diagnostics *diagnostics;
    rw_catalog *catalog;
    rw_output output;
    progress_bar bar;
} job;

/* Loads the rules that the arguments name. Finish the job whatever this returns. */
rw_status job_start(job *work, const arguments *parsed);

/* Like job_start, for a command that loads `rules` in its own way. */
rw_status job_prepare(job *work, const arguments *parsed);

/* Prints the diagnostics. Call it once, before any result. */
void job_print_diagnostics(job *work);

/* Returns the exit code. */
int job_finish(job *work, rw_status status, bool is_incomplete);

#endif
