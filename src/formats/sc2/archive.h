/* MPQ archives, as the editor packs maps and mods. Files are found by name, ignoring letter case,
 * so an archive needs no list.
 *
 * StormLib is not used, because it trusts the sizes in an archive: a damaged or forged one makes it
 * abort, or write past its buffers. */
#ifndef RW_FORMATS_SC2_ARCHIVE_H
#define RW_FORMATS_SC2_ARCHIVE_H

#include "base/diagnostics.h"

typedef struct rw_archive rw_archive;

/* It lives in the arena, and `path` must too. Reports why it cannot, and returns NULL. */
rw_archive *rw_archive_open(rw_arena *arena, const char *path, rw_diagnostics *diagnostics);

/* These take the archive's own path followed by a name inside it, as if it were a folder. Only a
 * file that it has may be read. */
bool rw_archive_has(const rw_archive *archive, const char *path);
rw_source *rw_archive_read(rw_archive *archive, const char *path, rw_diagnostics *diagnostics);

#endif
