/* The files that transpiling writes beside the C, and what has changed in them. Texts live in the
 * program's arena. */
#ifndef RW_TOOLS_SCRIPT_BUILD_H
#define RW_TOOLS_SCRIPT_BUILD_H

#include "platform/files.h"
#include "rulewright/script_tools.h"
#include "script/program.h"

typedef enum rw_build_part {
    RW_BUILD_CODE,
    RW_BUILD_REPORT,
    RW_BUILD_SIGNATURES,
    RW_BUILD_INDEX, /* Written last: it vouches for the C. */
    RW_BUILD_PART_COUNT,
} rw_build_part;

typedef struct rw_build_file {
    const char *path, *text;
    const char *old_text; /* NULL if there is no such file. */
} rw_build_file;

/* How the index starts; the C's digest follows. */
#define RW_INDEX_HEADING "# Rulewright function index 1, of the C with the digest "

/* These two take a program that is not yet linked. */

const char *rw_build_signatures(rw_script_program *program);

/* The rows, each of a name, a signature, a loaded size and a digest. */
const char *rw_build_index(rw_script_program *program);

/* Also counts what it lists. */
const char *rw_build_report(rw_script_program *program, rw_script_build_result *counts);

const char *rw_build_digest(rw_arena *arena, const char *text);

/* A sentence for each. */
rw_names rw_build_differences(rw_arena *arena, const rw_build_file files[RW_BUILD_PART_COUNT]);

#endif
