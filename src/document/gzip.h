/* Files packed with gzip, through zlib. */
#ifndef RW_DOCUMENT_GZIP_H
#define RW_DOCUMENT_GZIP_H

#include "base/diagnostics.h"

bool rw_is_gzip(const rw_source *file);

/* The file's content, under the same path; or NULL after reporting why not. */
const rw_source *rw_gzip_unpack(const rw_source *file, rw_arena *arena,
                                rw_diagnostics *diagnostics);

#endif
