#include "platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    ALL_PERMISSIONS = S_IRWXU | S_IRWXG | S_IRWXO,
    FILE_PERMISSIONS = ALL_PERMISSIONS & ~(S_IXUSR | S_IXGRP | S_IXOTH),
};

rw_path_facts rw_system_inspect(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (rw_path_facts){RW_PATH_MISSING};
    return (rw_path_facts){
        .kind = S_ISREG(status.st_mode)   ? RW_PATH_FILE
                : S_ISDIR(status.st_mode) ? RW_PATH_FOLDER
                                          : RW_PATH_SPECIAL,
        .size = (uint64_t)status.st_size,
        .volume = (uint64_t)status.st_dev,
        .number = status.st_ino,
    };
}

char *rw_system_resolve(const char *path)
{
    return realpath(path, NULL);
}

bool rw_system_can_list(const char *folder)
{
    return access(folder, R_OK | X_OK) == 0;
}

rw_names rw_system_list(rw_arena *arena, const char *folder)
{
    rw_names names = {0};
    DIR *listing = opendir(folder);
    if (!listing)
        return names;
    for (const struct dirent *item = readdir(listing); item; item = readdir(listing)) {
        if (item->d_name[0] != '.')
            RW_PUSH(arena, &names, rw_arena_text(arena, item->d_name));
    }
    closedir(listing);
    return names;
}

FILE *rw_system_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

bool rw_system_seek(FILE *file, uint64_t offset)
{
    return fseeko(file, (off_t)offset, SEEK_SET) == 0;
}

FILE *rw_system_create_draft(const char *path, const char *original)
{
    struct stat status;
    bool has_original = stat(original, &status) == 0;
    if (has_original && access(original, W_OK) != 0)
        return NULL;
    mode_t permissions = has_original ? status.st_mode & ALL_PERMISSIONS : FILE_PERMISSIONS;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
    if (descriptor < 0)
        return NULL;

    /* Gives back what the umask took. Not every file system can, which is no reason to fail. */
    if (has_original)
        fchmod(descriptor, permissions);
    FILE *file = fdopen(descriptor, "wb");
    if (!file)
        close(descriptor);
    return file;
}

bool rw_system_flush(FILE *file)
{
    /* EINVAL comes from a file system that has no way to. */
    return fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
}

bool rw_system_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool rw_system_make_folder(const char *path)
{
    return mkdir(path, ALL_PERMISSIONS) == 0;
}

bool rw_system_remove(const char *path)
{
    return remove(path) == 0;
}
