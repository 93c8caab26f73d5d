/* Files and folders. Paths are UTF-8, take either kind of slash, and live in the arena that is
 * passed in. */
#ifndef RW_PLATFORM_FILES_H
#define RW_PLATFORM_FILES_H

#include "base/diagnostics.h"

typedef RW_VECTOR(const char *) rw_names;

void rw_names_sort(rw_names names);

bool rw_path_exists(const char *path);
bool rw_path_is_file(const char *path);
bool rw_path_is_folder(const char *path);

/* Whether `path` is `folder` or lies below it, once links and ".." are followed. False if either
 * does not exist. */
bool rw_path_lies_within(const char *path, const char *folder);

/* Whether it starts with a separator or a drive letter. */
bool rw_path_is_absolute(const char *path);

const char *rw_path_join(rw_arena *arena, const char *folder, const char *name);

/* The last part of a path, without any trailing separator. */
const char *rw_path_name(rw_arena *arena, const char *path);

/* What stands before that, likewise; "." if nothing does. */
const char *rw_path_folder(rw_arena *arena, const char *path);

/* A folder that cannot be listed looks empty, so a reader asks first. The second reports why not.
 */
bool rw_folder_is_readable(const char *path);
bool rw_folder_expect_readable(const char *path, rw_diagnostics *diagnostics);

/* The names in a folder, sorted, without hidden ones. */
rw_names rw_folder_list(rw_arena *arena, const char *path);

/* Follows `relative` down from `folder`, ignoring letter case and taking either kind of slash.
 * NULL if nothing is there. ".." is never found, but links are followed: see rw_path_lies_within.
 */
const char *rw_path_find_folded(rw_arena *arena, const char *folder, const char *relative);

/* The name that equals `wanted`, or else the first that does in any case; or NULL. */
const char *rw_names_find_folded(rw_names names, const char *wanted);

/* Reads a whole file, or reports why not and returns NULL. */
rw_source *rw_file_read(rw_arena *arena, const char *path, rw_diagnostics *diagnostics);

/* For a file too large to read whole. The first reports why it cannot be opened; the second gives
 * NULL unless it holds all that is asked for. */
bool rw_file_expect_readable(const char *path, rw_diagnostics *diagnostics);
uint8_t *rw_file_read_part(rw_arena *arena, const char *path, uint64_t offset, size_t size);

#endif
