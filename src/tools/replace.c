#include "tools/replace.h"

#include "base/text.h"
#include "platform/files.h"
#include "platform/output.h"

bool rw_file_may_replace(const char *path, const rw_file_kind *kind, rw_diagnostics *diagnostics)
{
    rw_span span = {.source = &(rw_source){.path = path}};
    rw_arena arena = {.allocator = diagnostics->arena.allocator};
    size_t earlier_errors = diagnostics->error_count;
    bool is_named_so = kind->suffix && rw_text_ends_with_folded(path, kind->suffix);
    if (!*path || rw_path_is_folder(path)) {
        RW_ERROR(diagnostics, span, "unwritable", "cannot write it: this is not a file's name");
    } else if (!rw_path_is_folder(rw_path_folder(&arena, path))) {
        RW_ERROR(diagnostics, span, "unwritable", "cannot write it: there is no such folder");
    } else if (rw_path_is_file(path) && !is_named_so) {
        const rw_source *old = rw_file_read(&arena, path, diagnostics);
        if (old && old->size > 0 && !kind->includes(old))
            RW_ERROR(diagnostics, span, "would-overwrite",
                     "this is not %s, so nothing is written over it", kind->name);
    }
    diagnostics->arena.failed |= arena.failed;
    rw_arena_release(&arena);
    return diagnostics->error_count == earlier_errors && !diagnostics->arena.failed;
}

bool rw_output_spares(const char *path, const char *input, rw_diagnostics *diagnostics)
{
    if (!input || !rw_paths_are_same_file(path, input))
        return true;
    RW_ERROR(diagnostics, (rw_span){.source = &(rw_source){.path = path}}, "would-overwrite",
             "this is one of the inputs, so nothing is written over it");
    return false;
}

rw_status rw_output_write(const char *path, const void *bytes, size_t size,
                          rw_diagnostics *diagnostics)
{
    if (rw_file_write(path, bytes, size, diagnostics))
        return RW_OK;
    return diagnostics->arena.failed ? RW_ERROR_MEMORY : RW_ERROR_INPUT;
}
