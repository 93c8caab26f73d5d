#include "base/join.h"

#include "base/decimal.h"

#include <string.h>

const char *rw_join(rw_arena *arena, const char *const *texts)
{
    size_t size = 1;
    for (const char *const *text = texts; *text; text++)
        size += strlen(*text);
    char *joined = RW_NEW_ARRAY(arena, char, size);
    if (!joined)
        return "";
    for (char *end = joined; *texts; texts++) {
        size_t length = strlen(*texts);
        memcpy(end, *texts, length + 1);
        end += length;
    }
    return joined;
}

const char *rw_join_item(rw_arena *arena, const char *list, const char *separator, const char *item)
{
    return *list ? RW_JOIN(arena, list, separator, item) : item;
}

const char *rw_decimal_text(rw_arena *arena, int64_t number, int places)
{
    char buffer[RW_DECIMAL_BYTES];
    char *end = buffer + sizeof buffer;
    const char *start = rw_decimal_write(end, number, places);
    return rw_arena_slice(arena, start, (size_t)(end - start));
}
