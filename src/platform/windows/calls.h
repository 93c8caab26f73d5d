/* Calling Windows, which takes UTF-16 and keeps its own errors. Text that these return is to be
 * given to free(), and is NULL if memory ran out or the text is not valid. */
#ifndef RW_PLATFORM_WINDOWS_CALLS_H
#define RW_PLATFORM_WINDOWS_CALLS_H

#include <stdbool.h>
#include <windows.h>

wchar_t *rw_to_wide(const char *text);
char *rw_from_wide(const wchar_t *text);

/* The whole path, in a form that may be longer than MAX_PATH. */
wchar_t *rw_to_wide_path(const char *path);

/* Returns `result`, and if that is false puts the nearest to Windows's last error in errno. */
bool rw_windows_check(bool result);

#endif
