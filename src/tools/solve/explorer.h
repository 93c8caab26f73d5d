/* Best-first search over tactics, which prefers what it has not done before. It finds solutions far
 * beyond the prover's depth, but proves nothing. */
#ifndef RW_TOOLS_SOLVE_EXPLORER_H
#define RW_TOOLS_SOLVE_EXPLORER_H

#include "tools/solve/task.h"

typedef struct rw_exploration {
    uint64_t states, steps;
} rw_exploration;

typedef struct rw_explorer rw_explorer;

/* NULL without memory. The explorer keeps `exploration` up to date, and sizes its caches to take
 * a small part of `memory_bytes`. */
rw_explorer *rw_explorer_create(rw_solve_task *task, size_t memory_bytes,
                                rw_exploration *exploration);
void rw_explorer_destroy(rw_explorer *explorer);

/* Does a few milliseconds of work. It finishes at its first solution within the task's bound. */
rw_search_state rw_explorer_advance(rw_explorer *explorer);

#endif
