/* Breadth-first search over single moves. What it finds is shortest, and when it finishes without a
 * find there is nothing within the task's bound. */
#ifndef RW_TOOLS_SOLVE_PROVER_H
#define RW_TOOLS_SOLVE_PROVER_H

#include "tools/solve/task.h"

/* What was met on the way that keeps a finished search from being a proof. */
typedef struct rw_doubts {
    bool used_chance, was_too_complex;
    rw_kind_id inferred_word, missing_word;
} rw_doubts;

rw_doubts rw_doubts_of(const rw_board_state *state);

typedef struct rw_proof {
    uint32_t at_least; /* No solution has fewer moves, doubts aside. */
    uint64_t states, expanded;
    rw_doubts doubts;
    rw_puzzle_outcome other_ending; /* A way out of the level that is not a win, if one was met. */
    double helper_seconds;          /* CPU time on threads other than the caller's. */
} rw_proof;

typedef struct rw_prover rw_prover;

/* NULL without memory. The prover keeps `proof` up to date. */
rw_prover *rw_prover_create(rw_solve_task *task, uint32_t threads, rw_proof *proof);
void rw_prover_destroy(rw_prover *prover);

/* Does a few milliseconds of work. The result does not depend on the number of threads. */
rw_search_state rw_prover_advance(rw_prover *prover);

#endif
