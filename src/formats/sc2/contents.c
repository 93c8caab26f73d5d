#include "formats/sc2/contents.h"

#include "base/text.h"

bool rw_sc2_contents_open(rw_sc2_contents *contents, rw_arena *arena, const char *path,
                          rw_diagnostics *diagnostics)
{
    *contents = (rw_sc2_contents){.arena = arena, .diagnostics = diagnostics, .root = path};
    if (rw_path_is_folder(path) || rw_text_ends_with_folded(path, ".xml"))
        return true;
    contents->archive = rw_archive_open(arena, path, diagnostics);
    return contents->archive != NULL;
}

const char *rw_sc2_contents_find(const rw_sc2_contents *contents, const char *folder,
                                 const char *relative)
{
    if (!contents->archive)
        return rw_path_find_folded(contents->arena, folder, relative);

    const char *path = folder;
    while (*relative) {
        size_t length = strcspn(relative, "/\\");
        const char *step = rw_arena_slice(contents->arena, relative, length);
        if (length > 0 && !rw_text_equal(step, "."))
            path = rw_path_join(contents->arena, path, step);
        relative += length + (relative[length] != '\0');
    }
    bool is_inside = path != folder && !contents->arena->failed;
    return is_inside && rw_archive_has(contents->archive, path) ? path : NULL;
}

rw_source *rw_sc2_contents_read(rw_sc2_contents *contents, const char *path)
{
    if (contents->archive)
        return rw_archive_read(contents->archive, path, contents->diagnostics);
    if (path != contents->root &&
        !rw_sc2_expect_within(path, contents->root, contents->diagnostics))
        return NULL;
    return rw_file_read(contents->arena, path, contents->diagnostics);
}

bool rw_sc2_expect_within(const char *path, const char *folder, rw_diagnostics *diagnostics)
{
    if (rw_path_lies_within(path, folder))
        return true;
    rw_source whole = {.path = path};
    RW_ERROR(diagnostics, (rw_span){.source = &whole}, "outside-folder",
             "a symbolic link takes this out of %s, so it is not read", folder);
    rw_hint(diagnostics, "name what the link leads to, or put a copy in its place");
    return false;
}
