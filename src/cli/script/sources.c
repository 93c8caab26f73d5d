#include "cli/script/sources.h"

const option engine_option = {"--engine", "VERSION",
                              "such as 4.27, for packages that do not tell theirs", false};
const option signatures_option = {"--signatures", "FILE",
                                  "the signature file that 'script compile' writes", false};
const option stubs_option = {"--stubs", "FILE", "canned answers for functions, in YAML or JSON",
                             false};
const option native_option = {"--native", NULL, "run the emitted C, compiled with $CC or cc",
                              false};

bool names_scripts(const arguments *parsed)
{
    return arguments_have(parsed, NULL) ||
           usage_error(parsed->command, "name packages, dumps, script text, or a folder of them");
}

rw_script_sources script_sources(const job *work)
{
    return (rw_script_sources){
        .paths = work->rules.paths,
        .path_count = work->rules.path_count,
        .engine = arguments_text(work->arguments, &engine_option),
        .signatures = arguments_text(work->arguments, &signatures_option),
    };
}

rw_status script_job_start(script_job *work, const arguments *parsed)
{
    work->program = NULL;
    rw_status status = job_prepare(&work->common, parsed);
    if (status == RW_OK)
        status = rw_script_program_create((rw_allocator){0}, &work->program);
    if (status != RW_OK)
        return status;
    rw_script_sources sources = script_sources(&work->common);
    return rw_script_read(work->program, &sources, work->common.diagnostics);
}

int script_job_finish(script_job *work, rw_status status, bool is_incomplete)
{
    rw_script_program_destroy(work->program);
    return job_finish(&work->common, status, is_incomplete);
}
