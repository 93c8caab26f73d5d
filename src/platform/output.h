/* Writing files. */
#ifndef RW_PLATFORM_OUTPUT_H
#define RW_PLATFORM_OUTPUT_H

#include "base/diagnostics.h"

#include <stdio.h>

/* Replaces the file only once the new one is complete, so a full disk or a kill leaves the old one
 * whole. Reports why not and returns false. */
bool rw_file_write(const char *path, const void *bytes, size_t size, rw_diagnostics *diagnostics);

typedef struct rw_file_content {
    const char *path;
    const void *bytes;
    size_t size;
} rw_file_content;

/* The same for files that belong together: none is replaced until all the new ones are complete. */
bool rw_files_write(const rw_file_content *files, size_t count, rw_diagnostics *diagnostics);

/* Also makes those above it. It may be there already. Reports why not and returns false. */
bool rw_folder_make(const char *path, rw_diagnostics *diagnostics);

/* For a log, which grows in place. NULL, with the reason in errno, if it cannot be opened. */
FILE *rw_file_open_to_append(const char *path);

/* Whether both paths exist and lead to one file, which must then not be written over. */
bool rw_paths_are_same_file(const char *first, const char *second);

#endif
