/* What every script command does before and after its own work. */
#ifndef RW_CLI_SCRIPT_SOURCES_H
#define RW_CLI_SCRIPT_SOURCES_H

#include "cli/job.h"
#include "rulewright/script_tools.h"

extern const command script_list_command, script_show_command, script_run_command,
    script_compile_command, script_audit_command, script_test_command;

extern const option engine_option, signatures_option, stubs_option, native_option;

typedef struct script_job {
    job common;
    rw_script_program *program;
} script_job;

/* False after printing that no path is given. */
bool names_scripts(const arguments *parsed);

/* As the arguments of a prepared job give them. */
rw_script_sources script_sources(const job *work);

/* Reads the paths as a program. Finish the job whatever this returns. */
rw_status script_job_start(script_job *work, const arguments *parsed);

/* Returns the exit code. */
int script_job_finish(script_job *work, rw_status status, bool is_incomplete);

#endif
