/* Sorting the paths that a user gives by format. */
#ifndef RW_LOAD_INPUTS_H
#define RW_LOAD_INPUTS_H

#include "catalog/catalog.h"
#include "formats/redalert/redalert.h"
#include "platform/files.h"

typedef struct rw_inputs {
    rw_names sc2_paths;
    rw_ra_files redalert_files;
    RW_VECTOR(const rw_source *) yaml_sources; /* Scripts are among them as empty layers. */
    RW_VECTOR(rw_script_file) script_files;
    rw_names script_paths;
} rw_inputs;

/* Reads all but StarCraft II's files. False after reporting any path that will not do. */
bool rw_inputs_gather(const rw_catalog_def *def, rw_arena *arena, rw_diagnostics *diagnostics,
                      rw_inputs *inputs);

#endif
