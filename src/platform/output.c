#include "platform/output.h"

#include "platform/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A file on its way to the disk. */
typedef struct delivery {
    const char *target; /* Where the path leads, so that a link stays a link. */
    const char *draft;  /* NULL for a device or a pipe, which is written to and never replaced. */
} delivery;

static bool refuse(const char *path, rw_diagnostics *diagnostics)
{
    rw_source target = {.path = path};
    RW_ERROR(diagnostics, (rw_span){.source = &target}, "unwritable", "cannot write it: %s",
             strerror(errno));
    return false;
}

static delivery plan_delivery(rw_arena *arena, const char *path)
{
    rw_inspected_kind kind = rw_system_inspect(path).kind;
    if (kind == RW_PATH_SPECIAL || kind == RW_PATH_FOLDER)
        return (delivery){.target = path};
    char *resolved = rw_system_resolve(path);
    const char *target = rw_arena_text(arena, resolved ? resolved : path);
    free(resolved);

    /* The arena's address tells this call from any that another thread is making. */
    const char *draft = rw_arena_format(arena, "%s.%u-%x.part", target,
                                        (unsigned)rw_system_process(), (unsigned)(uintptr_t)arena);
    return (delivery){target, draft};
}

static bool write_out(delivery plan, const rw_file_content *content)
{
    /* One may be left from a process that was killed and had the same number. */
    if (plan.draft)
        rw_system_remove(plan.draft);
    FILE *file = plan.draft ? rw_system_create_draft(plan.draft, plan.target)
                            : rw_system_open(plan.target, "wb");
    if (!file)
        return false;
    bool is_written = content->size == 0 || fwrite(content->bytes, content->size, 1, file) == 1;
    is_written = is_written && (!plan.draft || rw_system_flush(file));
    return fclose(file) == 0 && is_written;
}

static bool deliver(const delivery *plans, const rw_file_content *files, size_t count,
                    rw_diagnostics *diagnostics)
{
    bool is_written = true;
    for (size_t i = 0; is_written && i < count; i++)
        is_written = write_out(plans[i], &files[i]) || refuse(files[i].path, diagnostics);
    for (size_t i = 0; i < count; i++) {
        if (!plans[i].draft)
            continue;
        if (is_written && !rw_system_rename(plans[i].draft, plans[i].target))
            is_written = refuse(files[i].path, diagnostics);
        if (!is_written)
            rw_system_remove(plans[i].draft);
    }
    return is_written;
}

bool rw_files_write(const rw_file_content *files, size_t count, rw_diagnostics *diagnostics)
{
    rw_arena arena = {.allocator = diagnostics->arena.allocator};
    delivery *plans = RW_NEW_ARRAY(&arena, delivery, count);
    for (size_t i = 0; plans && i < count; i++)
        plans[i] = plan_delivery(&arena, files[i].path);

    bool is_written = false;
    if (plans && !arena.failed) {
        is_written = deliver(plans, files, count, diagnostics);
    } else if (count > 0) {
        errno = ENOMEM;
        refuse(files[0].path, diagnostics);
        diagnostics->arena.failed = true;
    }
    rw_arena_release(&arena);
    return is_written;
}

bool rw_file_write(const char *path, const void *bytes, size_t size, rw_diagnostics *diagnostics)
{
    return rw_files_write(&(rw_file_content){path, bytes, size}, 1, diagnostics);
}

FILE *rw_file_open_to_append(const char *path)
{
    return rw_system_open(path, "ab");
}

bool rw_folder_make(const char *path, rw_diagnostics *diagnostics)
{
    if (rw_path_is_folder(path))
        return true;
    const char *parent = rw_path_folder(&diagnostics->arena, path);
    if (strlen(parent) < strlen(path) && *parent && !rw_folder_make(parent, diagnostics))
        return false;
    /* A path that ends in ".." is there as soon as its parent is. */
    return rw_path_is_folder(path) || rw_system_make_folder(path) || refuse(path, diagnostics);
}

bool rw_paths_are_same_file(const char *first, const char *second)
{
    rw_path_facts one = rw_system_inspect(first);
    rw_path_facts other = rw_system_inspect(second);
    return one.kind != RW_PATH_MISSING && one.kind == other.kind && one.volume == other.volume &&
           one.number == other.number;
}
