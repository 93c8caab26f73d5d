/* Solving word-rule puzzles, and checking the solutions that are stored with them. */
#ifndef RULEWRIGHT_SOLVE_H
#define RULEWRIGHT_SOLVE_H

#include "rulewright/puzzle.h"
#include "rulewright/report.h"

#ifdef __cplusplus
extern "C" {
#endif

#define RW_SOLVE_MAX_BANS 32

typedef struct rw_solve_def {
    const rw_level *const *levels;
    size_t level_count;

    /* Moves to make first, or NULL. Answers and their lengths count from there. */
    const char *from;
    /* Rules such as "rock is win", which may never be made and may not hold at the win. */
    const char *const *without;
    size_t without_count;
    uint32_t shorter_than; /* 0: any length. */
    bool takes_any;        /* Stop at the first solution, rather than go on for the shortest. */

    /* For each level. The time is CPU time, summed over threads. */
    double seconds;
    uint64_t memory_bytes;

    uint64_t seed;
    uint32_t threads;     /* 0: every core. */
    rw_progress progress; /* Counts levels, and is also told during each search. */
    rw_allocator allocator;
} rw_solve_def;

/* 10 seconds and 1 GiB for each level, and seed 1. */
rw_solve_def rw_solve_defaults(void);

typedef enum rw_answer_type {
    RW_ANSWER_UNKNOWN,
    RW_ANSWER_SOLVED,
    RW_ANSWER_UNSOLVABLE, /* Proved, within what the definition allows. */
} rw_answer_type;

/* "unknown", "solved" or "unsolvable". */
const char *rw_answer_type_name(rw_answer_type type);

typedef struct rw_answer {
    const rw_level *level;
    rw_answer_type type;
    const char *moves;  /* In the letters RULDW, and replayed to a win. NULL unless solved. */
    bool is_shortest;   /* Proved. */
    uint32_t at_least;  /* No solution has fewer moves. */
    bool is_incomplete; /* The moves rely on play with a word that is not simulated. */
    const char *reason; /* Why the answer says no more than it does, or empty. */
    uint64_t states;
    double seconds;
} rw_answer;

typedef struct rw_solve_result {
    const rw_answer *answers; /* One for each level, in order. */
    size_t answer_count;
} rw_solve_result;

/* Never looks at stored solutions. The levels must outlive the result. On failure, *out is NULL. */
rw_status rw_solve(const rw_solve_def *def, rw_diagnostics *diagnostics, rw_solve_result **out);
void rw_solve_result_destroy(rw_solve_result *result);

typedef struct rw_retest_def {
    const rw_level *const *levels;
    size_t level_count;
    uint64_t seed;
    rw_allocator allocator;
} rw_retest_def;

typedef struct rw_retest_row {
    const rw_level *level;
    const char *moves;       /* NULL for a level that stores no solution. */
    rw_puzzle_status ending; /* After the last move, or where the level ended before that. */
    bool is_incomplete;      /* The moves met something that is not simulated. */
} rw_retest_row;

typedef struct rw_retest_result {
    const rw_retest_row *rows;
    size_t row_count;
    size_t passed, failed;
    size_t incomplete; /* Wins that met something that is not simulated, and so did not pass. */
} rw_retest_result;

/* Replays every stored solution, and warns of what is not simulated. The levels must outlive the
 * result. On failure, *out is NULL. */
rw_status rw_retest(const rw_retest_def *def, rw_diagnostics *diagnostics, rw_retest_result **out);
void rw_retest_result_destroy(rw_retest_result *result);

rw_status rw_report_solve(const rw_solve_result *result, const rw_output *output);
rw_status rw_report_retest(const rw_retest_result *result, const rw_output *output);

#ifdef __cplusplus
}
#endif

#endif
