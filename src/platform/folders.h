/* Writing a folder of files that belong together. Each reports why not and returns false. */
#ifndef RW_PLATFORM_FOLDERS_H
#define RW_PLATFORM_FOLDERS_H

#include "base/diagnostics.h"

/* Also makes those above it. It may be there already. */
bool rw_folder_make(const char *path, rw_diagnostics *diagnostics);

typedef struct rw_file_content {
    const char *path;
    const void *bytes;
    size_t size;
} rw_file_content;

/* Replaces none of the files until all the new ones are complete. */
bool rw_files_write(const rw_file_content *files, size_t count, rw_diagnostics *diagnostics);

#endif
