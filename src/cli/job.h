/* What every command that reads rules does before and after its own work. */
#ifndef RW_CLI_JOB_H
#define RW_CLI_JOB_H

#include "cli/arguments.h"
#include "cli/terminal.h"
#include "rulewright/sharing.h"
#include "rulewright/web.h"

typedef struct job {
    const arguments *arguments;
    rw_catalog_def rules; /* As the arguments give them. */
    const char **texts;   /* Holds their lists. */
    rw_diagnostics *diagnostics;
    rw_catalog *catalog;
    rw_catalog *earlier; /* The rules after --against, or NULL. */
    rw_output output;
    rw_web_page *page; /* NULL without --html. Finishing the job writes it. */
    progress_bar bar;
    bool has_findings; /* The command sets this to exit with 1, though it did its work. */
} job;

/* Loads the rules that the arguments name. Finish the job whatever this returns. */
rw_status job_start(job *work, const arguments *parsed);

/* Like job_start, for a command that loads `rules` in its own way. */
rw_status job_prepare(job *work, const arguments *parsed);

/* Like job_start, and also loads any rules after --against. */
rw_status job_start_against(job *work, const arguments *parsed);

/* Reads --threads and --resume, joins any other ranks, and starts the progress bar. */
rw_status job_share(job *work, rw_sharing *sharing);

/* Starts a part of the job's page, which it must have. */
const rw_output *job_page(job *work, const char *kind);

/* Prints the diagnostics. Call it once, before any result. */
void job_print_diagnostics(job *work);

/* Returns the exit code. */
int job_finish(job *work, rw_status status, bool is_incomplete);

#endif
