/* The files of a map or mod, whether it is a folder or packed. */
#ifndef RW_FORMATS_SC2_CONTENTS_H
#define RW_FORMATS_SC2_CONTENTS_H

#include "formats/sc2/archive.h"
#include "platform/files.h"

typedef struct rw_sc2_contents {
    rw_arena *arena;
    rw_diagnostics *diagnostics;
    const char *root;
    rw_archive *archive; /* NULL for a folder, or for a single catalog file. */
} rw_sc2_contents;

/* False after reporting why not. */
bool rw_sc2_contents_open(rw_sc2_contents *contents, rw_arena *arena, const char *path,
                          rw_diagnostics *diagnostics);

/* The path of a file below `folder`, ignoring letter case, or NULL. */
const char *rw_sc2_contents_find(const rw_sc2_contents *contents, const char *folder,
                                 const char *relative);

/* Reads a file that was found, unless a link leads out of the layer. NULL after reporting why not.
 */
rw_source *rw_sc2_contents_read(rw_sc2_contents *contents, const char *path);

/* Reports an error unless `path`, with any symbolic links followed, lies inside `folder`. */
bool rw_sc2_expect_within(const char *path, const char *folder, rw_diagnostics *diagnostics);

#endif
