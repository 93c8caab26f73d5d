#include "platform/files.h"

#include "base/order.h"
#include "base/text.h"
#include "platform/system.h"

#include <errno.h>
#include <stdlib.h>

enum {
    FILE_LIMIT_MEGABYTES = 256,
};

#if defined(_WIN32)
#define OWN_SEPARATOR '\\'
#else
#define OWN_SEPARATOR '/'
#endif

static bool is_separator(char character)
{
    return character == '/' || character == '\\';
}

bool rw_path_exists(const char *path)
{
    return rw_system_inspect(path).kind != RW_PATH_MISSING;
}

bool rw_path_is_file(const char *path)
{
    return rw_system_inspect(path).kind == RW_PATH_FILE;
}

bool rw_path_is_folder(const char *path)
{
    return rw_system_inspect(path).kind == RW_PATH_FOLDER;
}

const char *rw_path_join(rw_arena *arena, const char *folder, const char *name)
{
    size_t length = strlen(folder);
    bool has_separator = length > 0 && is_separator(folder[length - 1]);
    return rw_arena_format(arena, "%s%s%s", folder, has_separator ? "" : "/", name);
}

const char *rw_path_name(rw_arena *arena, const char *path)
{
    size_t end = strlen(path);
    while (end > 0 && is_separator(path[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && !is_separator(path[start - 1]))
        start--;
    return rw_arena_slice(arena, path + start, end - start);
}

const char *rw_path_folder(rw_arena *arena, const char *path)
{
    size_t end = strlen(path);
    while (end > 1 && is_separator(path[end - 1]))
        end--;
    while (end > 0 && !is_separator(path[end - 1]))
        end--;
    /* A root keeps its separator. */
    while (end > 1 && is_separator(path[end - 1]) && path[end - 2] != ':')
        end--;
    return end > 0 ? rw_arena_slice(arena, path, end) : ".";
}

bool rw_path_is_absolute(const char *path)
{
    return is_separator(path[0]) || (rw_is_upper(rw_to_upper(path[0])) && path[1] == ':');
}

bool rw_path_lies_within(const char *path, const char *folder)
{
    char *inner = rw_system_resolve(path);
    char *outer = rw_system_resolve(folder);
    const char *rest = inner && outer ? rw_text_after(inner, outer) : NULL;
    bool is_within = rest && (!*rest || *rest == OWN_SEPARATOR || rest[-1] == OWN_SEPARATOR);
    free(inner);
    free(outer);
    return is_within;
}

void rw_names_sort(rw_names names)
{
    RW_SORT(names, rw_compare_texts);
}

rw_names rw_folder_list(rw_arena *arena, const char *path)
{
    rw_names names = rw_system_list(arena, path);
    rw_names_sort(names);
    return names;
}

const char *rw_names_find_folded(rw_names names, const char *wanted)
{
    const char *found = NULL;
    RW_EACH (const char *, name, names) {
        if (rw_text_equal(*name, wanted) || (!found && rw_text_equal_folded(*name, wanted)))
            found = *name;
    }
    return found;
}

const char *rw_path_find_folded(rw_arena *arena, const char *folder, const char *relative)
{
    while (folder && *relative) {
        size_t length = strcspn(relative, "/\\");
        const char *wanted = rw_arena_slice(arena, relative, length);
        relative += length + (relative[length] != '\0');
        if (length == 0 || rw_text_equal(wanted, "."))
            continue;

        const char *found = rw_names_find_folded(rw_folder_list(arena, folder), wanted);
        folder = found ? rw_path_join(arena, folder, found) : NULL;
    }
    return folder;
}

/* Returns why the file cannot be opened, or NULL. */
static const char *open_to_read(const char *path, FILE **file, uint64_t *size)
{
    rw_path_facts facts = rw_system_inspect(path);
    *size = facts.size;
    *file = facts.kind == RW_PATH_FILE ? rw_system_open(path, "rb") : NULL;
    if (*file)
        return NULL;
    bool is_other = facts.kind == RW_PATH_FOLDER || facts.kind == RW_PATH_SPECIAL;
    return is_other ? "not a regular file" : strerror(errno);
}

static void report_unreadable(const char *path, const char *problem, rw_diagnostics *diagnostics)
{
    rw_source whole = {.path = path};
    RW_ERROR(diagnostics, (rw_span){.source = &whole}, "unreadable", "cannot read it: %s", problem);
}

/* Returns why it cannot, or NULL. */
static const char *read_whole(rw_arena *arena, FILE *file, uint64_t size, rw_source *source)
{
    if (size > (uint64_t)FILE_LIMIT_MEGABYTES * 1024 * 1024)
        return rw_arena_format(arena, "larger than the limit of %d MB", FILE_LIMIT_MEGABYTES);
    char *text = RW_NEW_ARRAY(arena, char, (size_t)size + 1);
    if (!text)
        return rw_status_text(RW_ERROR_MEMORY);
    source->text = text;
    source->size = fread(text, 1, (size_t)size, file);
    return ferror(file) ? strerror(errno) : NULL;
}

rw_source *rw_file_read(rw_arena *arena, const char *path, rw_diagnostics *diagnostics)
{
    rw_source *source = RW_NEW(arena, rw_source);
    if (!source)
        return NULL;
    source->path = rw_arena_text(arena, path);
    FILE *file;
    uint64_t size;
    const char *problem = open_to_read(path, &file, &size);
    if (file) {
        problem = read_whole(arena, file, size, source);
        fclose(file);
    }
    if (problem)
        report_unreadable(path, problem, diagnostics);
    return problem ? NULL : source;
}

bool rw_folder_is_readable(const char *path)
{
    return rw_system_can_list(path);
}

bool rw_folder_expect_readable(const char *path, rw_diagnostics *diagnostics)
{
    if (rw_folder_is_readable(path))
        return true;
    report_unreadable(path, strerror(errno), diagnostics);
    return false;
}

bool rw_file_expect_readable(const char *path, rw_diagnostics *diagnostics)
{
    FILE *file;
    const char *problem = open_to_read(path, &file, &(uint64_t){0});
    if (file)
        fclose(file);
    else
        report_unreadable(path, problem, diagnostics);
    return !problem;
}

uint8_t *rw_file_read_part(rw_arena *arena, const char *path, uint64_t offset, size_t size)
{
    FILE *file;
    uint64_t whole_size;
    open_to_read(path, &file, &whole_size);
    if (!file)
        return NULL;
    bool is_within = offset <= whole_size && size <= whole_size - offset;
    uint8_t *bytes = is_within ? RW_NEW_ARRAY(arena, uint8_t, size) : NULL;
    bool is_read = bytes && rw_system_seek(file, offset) && fread(bytes, 1, size, file) == size;
    fclose(file);
    return is_read ? bytes : NULL;
}
