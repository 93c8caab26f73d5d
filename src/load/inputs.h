/* Sorting the paths that a user gives by format. */
#ifndef RW_LOAD_INPUTS_H
#define RW_LOAD_INPUTS_H

#include "catalog/catalog.h"
#include "platform/files.h"

typedef struct rw_inputs {
    const rw_base_format *base; /* NULL if all of the rules are ours. */
    rw_base_inputs base_inputs;
    RW_VECTOR(const rw_source *) yaml_sources; /* Scripts are among them as empty layers. */
    RW_VECTOR(rw_script_file) script_files;
    rw_names script_paths;
} rw_inputs;

/* Reads every file that no format claims by its path, and reports any path that will not do. */
void rw_inputs_gather(const rw_catalog_def *def, rw_arena *arena, rw_diagnostics *diagnostics,
                      rw_inputs *inputs);

#endif
