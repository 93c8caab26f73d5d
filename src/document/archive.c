#include "document/archive.h"

#include <string.h>

#if RW_WITH_ARCHIVES

/* In C, StormLib's header defines these for itself. Its bool is a byte, as ours is. */
#pragma push_macro("bool")
#pragma push_macro("true")
#pragma push_macro("false")
#undef bool
#undef true
#undef false
#include <StormLib.h>
#pragma pop_macro("bool")
#pragma pop_macro("true")
#pragma pop_macro("false")

enum {
    UNPACKED_LIMIT_MEGABYTES = 256,
};

struct rw_archive {
    rw_arena *arena;
    const char *path;
    HANDLE handle;
    uint64_t unpacked_bytes;
};

/* On Windows, StormLib is to be built with UNICODE, and so takes UTF-16. */
static const TCHAR *name_for_library(rw_arena *arena, const char *path)
{
#if defined(UNICODE)
    size_t count = strlen(path) + 1;
    wchar_t *wide = RW_NEW_ARRAY(arena, wchar_t, count);
    return wide && MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, (int)count) ? wide : L"";
#else
    (void)arena;
    return path;
#endif
}

rw_archive *rw_archive_open(rw_arena *arena, const char *path, rw_diagnostics *diagnostics)
{
    rw_archive *archive = RW_NEW(arena, rw_archive);
    if (!archive)
        return NULL;
    *archive = (rw_archive){.arena = arena, .path = path};
    DWORD flags = MPQ_OPEN_READ_ONLY | MPQ_OPEN_NO_LISTFILE | MPQ_OPEN_NO_ATTRIBUTES |
                  MPQ_OPEN_CHECK_SECTOR_CRC;
    if (SFileOpenArchive(name_for_library(arena, path), 0, flags, &archive->handle))
        return archive;

    rw_source whole = {.path = path};
    RW_ERROR(diagnostics, (rw_span){.source = &whole}, "bad-archive",
             "this is not a packed map or mod, or it is damaged");
    rw_hint(diagnostics, "save it again in the editor, packed or as a component folder");
    return NULL;
}

void rw_archive_close(rw_archive *archive)
{
    if (archive)
        SFileCloseArchive(archive->handle);
}

static const char *inner_name(const rw_archive *archive, const char *path)
{
    const char *relative = path + strlen(archive->path) + 1;
    char *name = rw_arena_copy(archive->arena, relative, strlen(relative) + 1, 1);
    for (char *slash = name; slash && (slash = strchr(slash, '/'));)
        *slash = '\\';
    return name ? name : "";
}

bool rw_archive_has(const rw_archive *archive, const char *path)
{
    return SFileHasFile(archive->handle, inner_name(archive, path)) != 0;
}

/* Returns false for a damaged file. The size that it declares is checked before any unpacking. */
static bool unpack(rw_archive *archive, HANDLE file, rw_source *source, rw_diagnostics *diagnostics)
{
    DWORD size = SFileGetFileSize(file, NULL);
    archive->unpacked_bytes += size;
    if (archive->unpacked_bytes > (uint64_t)UNPACKED_LIMIT_MEGABYTES * 1024 * 1024) {
        RW_ERROR(diagnostics, (rw_span){.source = source}, "too-large",
                 "the archive's rules unpack to more than the limit of %d MB",
                 UNPACKED_LIMIT_MEGABYTES);
        return true;
    }

    char *text = RW_NEW_ARRAY(archive->arena, char, (size_t)size + 1);
    DWORD size_read = 0;
    if (text && size > 0 &&
        (!SFileReadFile(file, text, size, &size_read, NULL) || size_read != size))
        return false;
    source->text = text;
    source->size = size;
    return true;
}

rw_source *rw_archive_read(rw_archive *archive, const char *path, rw_diagnostics *diagnostics)
{
    rw_source *source = RW_NEW(archive->arena, rw_source);
    if (!source)
        return NULL;
    source->path = rw_arena_text(archive->arena, path);

    HANDLE file = NULL;
    bool is_sound = SFileOpenFileEx(archive->handle, inner_name(archive, path), 0, &file) != 0;
    if (is_sound) {
        is_sound = unpack(archive, file, source, diagnostics);
        SFileCloseFile(file);
    }
    if (!is_sound)
        RW_ERROR(diagnostics, (rw_span){.source = source}, "bad-archive",
                 "this file of the archive is damaged");
    return source->text ? source : NULL;
}

#else

rw_archive *rw_archive_open(rw_arena *arena, const char *path, rw_diagnostics *diagnostics)
{
    (void)arena;
    rw_source whole = {.path = path};
    RW_ERROR(diagnostics, (rw_span){.source = &whole}, "format-not-built",
             "this build cannot read packed maps and mods");
    rw_hint(diagnostics, "in the editor, save it as a component folder");
    return NULL;
}

void rw_archive_close(rw_archive *archive)
{
    (void)archive;
}

bool rw_archive_has(const rw_archive *archive, const char *path)
{
    (void)archive, (void)path;
    return false;
}

rw_source *rw_archive_read(rw_archive *archive, const char *path, rw_diagnostics *diagnostics)
{
    (void)archive, (void)path, (void)diagnostics;
    return NULL;
}

#endif
