#include "platform/output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_and_close(FILE *file, const void *bytes, size_t size)
{
    bool is_written = size == 0 || fwrite(bytes, 1, size, file) == size;
    is_written = is_written && fflush(file) == 0;
    return fclose(file) == 0 && is_written;
}

bool rw_file_write(const char *path, const void *bytes, size_t size, rw_diagnostics *diagnostics)
{
    /* A device or a pipe, such as /dev/null, is written to and never replaced. */
    struct stat existing;
    bool is_special = stat(path, &existing) == 0 && !S_ISREG(existing.st_mode);
    const char *draft =
        is_special ? path
                   : rw_arena_format(&diagnostics->arena, "%s.%ld.part", path, (long)getpid());

    FILE *file = fopen(draft, "wb");
    if (file && write_and_close(file, bytes, size) && (is_special || rename(draft, path) == 0))
        return true;

    rw_source target = {.path = path};
    RW_ERROR(diagnostics, (rw_span){.source = &target}, "unwritable", "cannot write it: %s",
             strerror(errno));
    if (file && !is_special)
        remove(draft);
    return false;
}

FILE *rw_file_open_to_append(const char *path)
{
    return fopen(path, "ab");
}

bool rw_paths_are_same_file(const char *first, const char *second)
{
    struct stat one, other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}
