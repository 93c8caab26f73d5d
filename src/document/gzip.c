#include "document/gzip.h"

#include <string.h>

#if RW_WITH_ZLIB

#define ZLIB_CONST
#include <zlib.h>

enum {
    SIZE_BYTES = 4,
    LIMIT_MEGABYTES = 256,
    GREATEST_RATIO = 1032, /* That deflating can reach. */
    GZIP_WINDOW = 16 + MAX_WBITS,
};

/* Returns why it cannot, or NULL. The file's last bytes give the size of its content. */
static const char *unpack(const rw_source *file, rw_arena *arena, rw_source *content)
{
    for (size_t i = 1; i <= SIZE_BYTES; i++)
        content->size = content->size << 8 | (uint8_t)file->text[file->size - i];
    if (content->size >> 20 >= LIMIT_MEGABYTES)
        return rw_arena_format(arena, "it is cut, or holds more than %d MB", LIMIT_MEGABYTES);
    if (content->size / GREATEST_RATIO > file->size)
        return "it is cut or damaged";
    char *text = RW_NEW_ARRAY(arena, char, content->size + 1);
    z_stream stream = {
        .next_in = (const Bytef *)file->text,
        .avail_in = (uInt)file->size,
        .next_out = (Bytef *)text,
        .avail_out = (uInt)content->size,
    };
    if (!text || inflateInit2(&stream, GZIP_WINDOW) != Z_OK)
        return rw_status_text(RW_ERROR_MEMORY);
    bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_in == 0;
    inflateEnd(&stream);
    content->text = text;
    return is_whole ? NULL : "it is cut or damaged";
}

#else

static const char *unpack(const rw_source *file, rw_arena *arena, rw_source *content)
{
    (void)file, (void)arena, (void)content;
    return "this build has no zlib (RULEWRIGHT_WITH_ZLIB)";
}

#endif

bool rw_is_gzip(const rw_source *file)
{
    return file->size >= 8 && memcmp(file->text, "\x1F\x8B", 2) == 0;
}

const rw_source *rw_gzip_unpack(const rw_source *file, rw_arena *arena, rw_diagnostics *diagnostics)
{
    rw_source content = {.path = file->path};
    const char *problem = unpack(file, arena, &content);
    if (!problem)
        return rw_arena_copy(arena, &content, 1, sizeof content);
    RW_ERROR(diagnostics, (rw_span){file}, "unreadable", "cannot unpack it: %s", problem);
    return NULL;
}
