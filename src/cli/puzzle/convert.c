#include "cli/puzzle/saving.h"
#include "rulewright/puzzle_tools.h"

static int run(const arguments *parsed)
{
    level_job work;
    saved_text saved = {0};
    rw_status status = level_job_start(&work, parsed, (level_job_def){0});
    rw_output output = saving_start(&work, &saved);
    if (status == RW_OK)
        status = rw_levels_write(work.chosen, work.chosen_count, &output, work.base.diagnostics);
    status = saving_finish(&work, &saved, status);
    job_print_diagnostics(&work.base);
    return level_job_finish(&work, status, false);
}

static const option *const options[] = {&level_option, &rule_set_option, &level_output_option,
                                        NULL};

const command puzzle_convert_command = {
    .name = "puzzle convert",
    .usage = "FILE... [--level ID] [--output FILE] [OPTIONS]",
    .summary = "Write levels of any format as text that a person can edit.",
    .example = "rulewright puzzle convert Data/Worlds/baba --level volcano --output volcano.levels",
    .options = options,
    .takes_files = true,
    .run = run,
};
