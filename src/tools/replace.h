/* Checking, before the work is done, that its report may be written to a path. */
#ifndef RW_TOOLS_REPLACE_H
#define RW_TOOLS_REPLACE_H

#include "base/diagnostics.h"

typedef struct rw_file_kind {
    const char *name;   /* Such as "a web page". */
    const char *suffix; /* Of a name that settles it; or NULL. */
    const char *mark;   /* Any file of the kind holds this. */
} rw_file_kind;

/* Refuses a path whose folder is missing, and a file of another kind: a slip of the hand must not
 * put a report over someone's rules. */
bool rw_file_may_replace(const char *path, const rw_file_kind *kind, rw_diagnostics *diagnostics);

#endif
