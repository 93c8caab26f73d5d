/* What can run once a function of a linked program is called. An ubergraph is followed only from
 * the entry points that are passed to it, since it holds all of a class's events. */
#ifndef RW_TOOLS_SCRIPT_REACH_H
#define RW_TOOLS_SCRIPT_REACH_H

#include "script/program.h"

typedef struct rw_reach_call {
    const rw_script_function *caller, *callee;
} rw_reach_call;

/* Start from the first three members. */
typedef struct rw_reach {
    rw_script_program *program;
    /* Told of each expression that can be evaluated. May be NULL. */
    void (*visit)(void *context, const rw_script_function *function,
                  const rw_expression *expression);
    void *context;

    rw_arena arena;
    RW_VECTOR(const rw_script_function *) functions; /* Those with a body. */
    RW_VECTOR(rw_reach_call) calls;                  /* To those without. */
    rw_table callees, seen;
    RW_VECTOR(struct rw_reach_step) pending;
} rw_reach;

/* Adds to what has been reached. */
void rw_reach_from(rw_reach *reach, const rw_script_function *function);
bool rw_reach_includes(const rw_reach *reach, const rw_script_function *function);
void rw_reach_release(rw_reach *reach);

#endif
