/* The moves and the rules that a caller names, read and checked. */
#ifndef RW_TOOLS_SOLVE_REQUEST_H
#define RW_TOOLS_SOLVE_REQUEST_H

#include "tools/solve/task.h"

typedef RW_VECTOR(const char *) rw_spellings;

typedef struct rw_request {
    const rw_solve_def *def;
    rw_moves from;
    rw_spellings bans[RW_SOLVE_MAX_BANS];
} rw_request;

/* RW_ERROR_ARGUMENT after reporting what is wrong. */
rw_status rw_request_read(rw_request *request, const rw_solve_def *def, rw_arena *arena,
                          rw_diagnostics *diagnostics);

/* Makes the first moves, and sets the bans and the bound. False without memory. */
bool rw_request_apply(const rw_request *request, rw_solve_task *task, rw_arena *arena);

#endif
