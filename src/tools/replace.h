/* Checking that an output may be written to a path: a slip of the hand must not put it over
 * someone's rules. Each function reports why not. */
#ifndef RW_TOOLS_REPLACE_H
#define RW_TOOLS_REPLACE_H

#include "base/diagnostics.h"

typedef struct rw_file_kind {
    const char *name;   /* Such as "a web page". */
    const char *suffix; /* Of a name that settles it; or NULL. */
    bool (*includes)(const rw_source *file);
} rw_file_kind;

/* Refuses a path whose folder is missing, and a file of another kind. That also spares the inputs
 * that were found in a folder. */
bool rw_file_may_replace(const char *path, const rw_file_kind *kind, rw_diagnostics *diagnostics);

/* Refuses a path that leads to `input`, which may be NULL. */
bool rw_output_spares(const char *path, const char *input, rw_diagnostics *diagnostics);

/* Writes the file, whole or not at all. */
rw_status rw_output_write(const char *path, const void *bytes, size_t size,
                          rw_diagnostics *diagnostics);

#endif
