/* Reading a set of Unreal's files into a script program. */
#ifndef RW_FORMATS_UNREAL_UNREAL_H
#define RW_FORMATS_UNREAL_UNREAL_H

#include "script/program.h"

typedef struct rw_ue_input {
    const char *path;
    const rw_source *content; /* NULL if it is to be read from the path. */
    bool is_named;            /* By the user, and not just found in a folder. */
} rw_ue_input;

typedef RW_VECTOR(rw_ue_input) rw_ue_inputs;

/* Takes packages, their .uexp, dumps and mappings. `engine` may be NULL. */
rw_status rw_ue_read(rw_script_program *program, rw_ue_inputs inputs, const char *engine,
                     rw_diagnostics *diagnostics);

#endif
