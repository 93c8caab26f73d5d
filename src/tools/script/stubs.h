/* Canned answers for functions. */
#ifndef RW_TOOLS_SCRIPT_STUBS_H
#define RW_TOOLS_SCRIPT_STUBS_H

#include "document/yaml.h"
#include "script/program.h"

typedef struct rw_stub {
    const char *owner, *name; /* `owner` is NULL for any class. */
    const rw_yaml_node *answer;
    rw_span span;
    uint32_t calls;
} rw_stub;

/* A later one hides an earlier one. */
typedef RW_VECTOR(rw_stub) rw_stubs;

/* Adds those of a mapping from names to answers. False after reporting. */
bool rw_stubs_add(rw_stubs *stubs, rw_script_program *program, const rw_yaml_node *mapping,
                  rw_diagnostics *diagnostics);

/* The same from a file. Does nothing for a NULL path. */
bool rw_stubs_read(rw_stubs *stubs, rw_script_program *program, const char *path,
                   rw_diagnostics *diagnostics);

rw_stub *rw_stubs_find(rw_stubs stubs, const rw_script_function *function);

/* Before linking: takes the bodies from the functions that are stubbed as CLASS.FUNCTION. */
void rw_stubs_replace_bodies(rw_stubs stubs, rw_script_program *program);

/* After linking: warns of each that no call can come to. */
void rw_stubs_check(rw_stubs stubs, const rw_script_program *program, rw_diagnostics *diagnostics);

/* For a machine whose context is an rw_script_stage. */
bool rw_stubs_answer(rw_script_call *call);

#endif
