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

/* Returns why the file cannot be read, or NULL. */
static const char *read_whole(rw_arena *arena, rw_source *source)
{
    rw_path_facts facts = rw_system_inspect(source->path);
    if (facts.kind == RW_PATH_MISSING)
        return strerror(errno);
    if (facts.kind != RW_PATH_FILE)
        return "not a regular file";
    if (facts.size > (uint64_t)FILE_LIMIT_MEGABYTES * 1024 * 1024)
        return rw_arena_format(arena, "larger than the limit of %d MB", FILE_LIMIT_MEGABYTES);

    char *text = RW_NEW_ARRAY(arena, char, (size_t)facts.size + 1);
    if (!text)
        return rw_status_text(RW_ERROR_MEMORY);
    FILE *file = rw_system_open(source->path, "rb");
    if (!file)
        return strerror(errno);
    source->text = text;
    source->size = fread(text, 1, (size_t)facts.size, file);
    const char *problem = ferror(file) ? strerror(errno) : NULL;
    fclose(file);
    return problem;
}

rw_source *rw_file_read(rw_arena *arena, const char *path, rw_diagnostics *diagnostics)
{
    rw_source *source = RW_NEW(arena, rw_source);
    if (!source)
        return NULL;
    source->path = rw_arena_text(arena, path);
    const char *problem = read_whole(arena, source);
    if (problem) {
        RW_ERROR(diagnostics, (rw_span){.source = source}, "unreadable", "cannot read it: %s",
                 problem);
        return NULL;
    }
    return source;
}
