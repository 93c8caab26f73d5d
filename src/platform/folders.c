#include "platform/folders.h"

#include "platform/files.h"
#include "platform/output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool refuse(const char *path, rw_diagnostics *diagnostics)
{
    rw_source target = {.path = path};
    RW_ERROR(diagnostics, (rw_span){.source = &target}, "unwritable", "cannot write it: %s",
             strerror(errno));
    return false;
}

bool rw_folder_make(const char *path, rw_diagnostics *diagnostics)
{
    for (size_t length = 0; path[length];) {
        length += 1 + strcspn(path + length + 1, "/");
        const char *part = rw_arena_slice(&diagnostics->arena, path, length);
        if (!rw_path_is_folder(part) && mkdir(part, S_IRWXU | S_IRWXG | S_IRWXO) != 0)
            return refuse(part, diagnostics);
    }
    return true;
}

static const char *draft_of(const rw_file_content *file, rw_diagnostics *diagnostics)
{
    return rw_arena_format(&diagnostics->arena, "%s.%ld.new", file->path, (long)getpid());
}

bool rw_files_write(const rw_file_content *files, size_t count, rw_diagnostics *diagnostics)
{
    bool is_written = true;
    for (size_t i = 0; is_written && i < count; i++)
        is_written = rw_file_write(draft_of(&files[i], diagnostics), files[i].bytes, files[i].size,
                                   diagnostics);
    for (size_t i = 0; i < count; i++) {
        const char *draft = draft_of(&files[i], diagnostics);
        if (is_written && rename(draft, files[i].path) != 0)
            is_written = refuse(files[i].path, diagnostics);
        if (!is_written)
            remove(draft);
    }
    return is_written;
}
