#include "platform/windows/calls.h"

#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

enum {
    /* A folder's path must leave room for a short name. */
    LONGEST_PLAIN_PATH = MAX_PATH - 13,
};

wchar_t *rw_to_wide(const char *text)
{
    int count = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0);
    wchar_t *wide = count > 0 ? calloc((size_t)count, sizeof *wide) : NULL;
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *rw_from_wide(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = size > 0 ? malloc((size_t)size) : NULL;
    if (narrow)
        WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}

/* A prefix lifts the limit: C:\x becomes \\?\C:\x, and \\server\x becomes \\?\UNC\server\x. `path`
 * has room for it. */
static void allow_any_length(wchar_t *path)
{
    bool is_shared = path[0] == L'\\';
    if (is_shared && (path[2] == L'?' || path[2] == L'.'))
        return;
    const wchar_t *prefix = is_shared ? L"\\\\?\\UNC\\" : L"\\\\?\\";
    const wchar_t *kept = is_shared ? path + 2 : path;
    wmemmove(path + wcslen(prefix), kept, wcslen(kept) + 1);
    wmemcpy(path, prefix, wcslen(prefix));
}

wchar_t *rw_to_wide_path(const char *path)
{
    wchar_t *given = rw_to_wide(path);
    DWORD count = given ? GetFullPathNameW(given, 0, NULL, NULL) : 0;
    wchar_t *whole = count > 0 ? calloc(count + sizeof "\\\\?\\UNC\\", sizeof *whole) : NULL;
    if (whole && GetFullPathNameW(given, count, whole, NULL) > LONGEST_PLAIN_PATH)
        allow_any_length(whole);
    free(given);
    if (!whole)
        errno = ENOENT;
    return whole;
}

static int nearest_errno(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_BAD_NETPATH:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EACCES;
    case ERROR_ALREADY_EXISTS:
    case ERROR_FILE_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    default:
        return EIO;
    }
}

bool rw_windows_check(bool result)
{
    if (!result)
        errno = nearest_errno(GetLastError());
    return result;
}
