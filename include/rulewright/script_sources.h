/* Reading Blueprints and script text into a program. */
#ifndef RULEWRIGHT_SCRIPT_SOURCES_H
#define RULEWRIGHT_SCRIPT_SOURCES_H

#include "rulewright/script.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A file that is already in memory. Its name tells what it is, and finds a package's .uexp. One
 * that is named as the signature file is read in place of that. */
typedef struct rw_script_file {
    const char *name;
    const void *bytes;
    size_t size;
} rw_script_file;

/* The files that count are .uasset and .umap (with their .uexp), .json and .json.gz dumps, .usmap,
 * .rws text, and .h for signatures. A folder stands for all of those below it. */
typedef struct rw_script_sources {
    const char *const *paths;
    size_t path_count;
    const rw_script_file *files;
    size_t file_count;
    const char *engine;     /* Such as "4.27", for packages that record none; or NULL. */
    const char *signatures; /* A signature file, which only a build may lack; or NULL. */
} rw_script_sources;

/* Reads everything as one program, which is not yet linked and keeps nothing of `sources`.
 * RW_ERROR_INPUT if anything cannot be read, after which the program can only be destroyed. */
rw_status rw_script_read(rw_script_program *program, const rw_script_sources *sources,
                         rw_diagnostics *diagnostics);

#ifdef __cplusplus
}
#endif

#endif
