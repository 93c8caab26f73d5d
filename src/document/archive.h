/* MPQ archives. Files are found by name, ignoring letter case, so an archive needs no list. */
#ifndef RW_DOCUMENT_ARCHIVE_H
#define RW_DOCUMENT_ARCHIVE_H

#include "base/diagnostics.h"

typedef struct rw_archive rw_archive;

/* Reports why it cannot, and returns NULL. `path` must outlive the archive. */
rw_archive *rw_archive_open(rw_arena *arena, const char *path, rw_diagnostics *diagnostics);
void rw_archive_close(rw_archive *archive);

/* These take the archive's own path followed by a name inside it, as if it were a folder. */
bool rw_archive_has(const rw_archive *archive, const char *path);
rw_source *rw_archive_read(rw_archive *archive, const char *path, rw_diagnostics *diagnostics);

#endif
