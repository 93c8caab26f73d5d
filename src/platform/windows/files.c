#include "platform/system.h"
#include "platform/windows/calls.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <sys/stat.h>

/* Opens a file or a folder only to ask about it, which keeps nobody else from using it. */
static HANDLE open_to_ask(const char *path, DWORD access)
{
    wchar_t *wide = rw_to_wide_path(path);
    if (!wide)
        return NULL;
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE file =
        CreateFileW(wide, access, sharing, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    bool is_open = rw_windows_check(file != INVALID_HANDLE_VALUE);
    free(wide);
    return is_open ? file : NULL;
}

rw_path_facts rw_system_inspect(const char *path)
{
    HANDLE file = open_to_ask(path, 0);
    if (!file)
        return (rw_path_facts){RW_PATH_MISSING};
    BY_HANDLE_FILE_INFORMATION found;
    bool is_on_disk =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &found);
    CloseHandle(file);
    if (!is_on_disk)
        return (rw_path_facts){RW_PATH_SPECIAL};
    return (rw_path_facts){
        .kind = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? RW_PATH_FOLDER : RW_PATH_FILE,
        .size = (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow,
        .volume = found.dwVolumeSerialNumber,
        .number = (uint64_t)found.nFileIndexHigh << 32 | found.nFileIndexLow,
    };
}

char *rw_system_resolve(const char *path)
{
    HANDLE file = open_to_ask(path, 0);
    if (!file)
        return NULL;
    DWORD count = GetFinalPathNameByHandleW(file, NULL, 0, 0) + 1;
    wchar_t *wide = calloc(count, sizeof *wide);
    bool is_found = wide && GetFinalPathNameByHandleW(file, wide, count, 0) > 0;
    CloseHandle(file);
    char *resolved = is_found ? rw_from_wide(wide) : NULL;
    free(wide);
    return resolved;
}

bool rw_system_can_list(const char *folder)
{
    HANDLE handle = open_to_ask(folder, FILE_LIST_DIRECTORY);
    if (handle)
        CloseHandle(handle);
    return handle != NULL;
}

rw_names rw_system_list(rw_arena *arena, const char *folder)
{
    rw_names names = {0};
    wchar_t *pattern = rw_to_wide_path(rw_path_join(arena, folder, "*"));
    WIN32_FIND_DATAW item;
    HANDLE listing = pattern ? FindFirstFileW(pattern, &item) : INVALID_HANDLE_VALUE;
    free(pattern);
    if (listing == INVALID_HANDLE_VALUE)
        return names;
    do {
        if (item.cFileName[0] == L'.' || item.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN)
            continue;
        char *name = rw_from_wide(item.cFileName);
        if (name)
            RW_PUSH(arena, &names, rw_arena_text(arena, name));
        else
            arena->failed = true;
        free(name);
    } while (FindNextFileW(listing, &item));
    FindClose(listing);
    return names;
}

FILE *rw_system_open(const char *path, const char *mode)
{
    wchar_t *wide_path = rw_to_wide_path(path);
    wchar_t *wide_mode = rw_to_wide(mode);
    FILE *file = wide_path && wide_mode ? _wfopen(wide_path, wide_mode) : NULL;
    free(wide_path);
    free(wide_mode);
    return file;
}

bool rw_system_seek(FILE *file, uint64_t offset)
{
    return _fseeki64(file, (int64_t)offset, SEEK_SET) == 0;
}

FILE *rw_system_create_draft(const char *path, const char *original)
{
    /* Permissions come from the folder, and renaming refuses to replace what is read-only. */
    (void)original;
    wchar_t *wide = rw_to_wide_path(path);
    int flags = _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT;
    int descriptor = wide ? _wopen(wide, flags, _S_IREAD | _S_IWRITE) : -1;
    free(wide);
    if (descriptor < 0)
        return NULL;
    FILE *file = _fdopen(descriptor, "wb");
    if (!file)
        _close(descriptor);
    return file;
}

bool rw_system_flush(FILE *file)
{
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool rw_system_rename(const char *from, const char *to)
{
    wchar_t *wide_from = rw_to_wide_path(from);
    wchar_t *wide_to = rw_to_wide_path(to);
    bool is_done = wide_from && wide_to &&
                   rw_windows_check(MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING));
    free(wide_from);
    free(wide_to);
    return is_done;
}

bool rw_system_make_folder(const char *path)
{
    wchar_t *wide = rw_to_wide_path(path);
    bool is_done = wide && rw_windows_check(CreateDirectoryW(wide, NULL));
    free(wide);
    return is_done;
}

bool rw_system_remove(const char *path)
{
    wchar_t *wide = rw_to_wide_path(path);
    bool is_done = wide && rw_windows_check(DeleteFileW(wide) || RemoveDirectoryW(wide));
    free(wide);
    return is_done;
}
