/* The signatures of the native functions that a program calls, which no package holds. Each source
 * fills only what those before it have left open. */
#ifndef RW_FORMATS_UNREAL_SIGNATURES_H
#define RW_FORMATS_UNREAL_SIGNATURES_H

#include "script/program.h"

/* Calls `visit` for each expression of a body, outer ones first. */
void rw_ue_visit_expressions(const rw_script_function *function,
                             void (*visit)(void *context, const rw_expression *expression),
                             void *context);

/* What a program calls. Start from {.program = ..., .arena = ...}. */
typedef struct rw_ue_calls {
    rw_script_program *program;
    rw_arena *arena;
    rw_table by_name;
} rw_ue_calls;

void rw_ue_find_calls(rw_ue_calls *calls);

/* Whether some call might reach that class's function. */
bool rw_ue_is_called(const rw_ue_calls *calls, const char *owner, const char *name);

/* Adds `signature` to the class unless it already has the function, and returns whichever holds. It
 * is dropped, for NULL, if no call has as many arguments: the engine's functions gain parameters.
 */
const rw_script_function *rw_ue_offer_signature(const rw_ue_calls *calls, const char *owner,
                                                const rw_script_function *signature);

/* From the UFUNCTION declarations of a C++ header, which the program keeps nothing of. */
void rw_ue_read_header(const rw_ue_calls *calls, const rw_source *header,
                       rw_diagnostics *diagnostics);

/* From a table of the engine's common events, and of its functions that have outputs. */
void rw_ue_add_engine_signatures(const rw_ue_calls *calls);

#endif
