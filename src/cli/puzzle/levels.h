/* What every command that reads levels does before and after its own work. */
#ifndef RW_CLI_PUZZLE_LEVELS_H
#define RW_CLI_PUZZLE_LEVELS_H

#include "cli/job.h"
#include "rulewright/puzzle_tools.h"

extern const option level_option, rule_set_option, moves_option;

extern const command puzzle_play_command, puzzle_solve_command, puzzle_test_command,
    puzzle_replay_command, puzzle_show_command, puzzle_convert_command;

typedef struct level_job {
    job base;
    rw_levels *levels;
    const rw_level **chosen; /* The one that --level names, or else all. */
    size_t chosen_count;
} level_job;

typedef struct level_job_def {
    bool needs_one_level;
    const char *default_path; /* NULL if the command must be given a path. */
} level_job_def;

/* Loads the levels that the arguments name. Finish the job whatever this returns. */
rw_status level_job_start(level_job *work, const arguments *parsed, level_job_def def);

/* Sets the level of `def` to the chosen one, and its moves to that level's stored solution if that
 * is wanted, or else to none if it has none yet. */
rw_status level_job_choose_moves(const level_job *work, bool wants_stored, rw_moves_def *def);

/* Returns the exit code. */
int level_job_finish(level_job *work, rw_status status, bool is_incomplete);

#endif
