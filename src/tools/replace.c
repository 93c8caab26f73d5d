#include "tools/replace.h"

#include "base/text.h"
#include "platform/files.h"

bool rw_file_may_replace(const char *path, const rw_file_kind *kind, rw_diagnostics *diagnostics)
{
    rw_span span = {.source = &(rw_source){.path = path}};
    rw_arena arena = {.allocator = diagnostics->arena.allocator};
    size_t earlier_errors = diagnostics->error_count;
    const char *slash = strrchr(path, '/');
    if (!*path || rw_path_is_folder(path)) {
        RW_ERROR(diagnostics, span, "unwritable", "cannot write it: this is not a file's name");
    } else if (slash &&
               !rw_path_is_folder(rw_arena_slice(&arena, path, (size_t)(slash - path) + 1))) {
        RW_ERROR(diagnostics, span, "unwritable", "cannot write it: there is no such folder");
    } else if (rw_path_exists(path) &&
               !(kind->suffix && rw_text_ends_with_folded(path, kind->suffix))) {
        const rw_source *old = rw_file_read(&arena, path, diagnostics);
        if (old && old->size > 0 && !strstr(old->text, kind->mark))
            RW_ERROR(diagnostics, span, "would-overwrite",
                     "this is not %s, so nothing is written over it", kind->name);
    }
    rw_arena_release(&arena);
    return diagnostics->error_count == earlier_errors;
}
