#include "base/join.h"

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
    for (; places > 0 && number % 10 == 0; places--)
        number /= 10;

    char buffer[24];
    char *end = buffer + sizeof buffer;
    char *start = end;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    for (int digits = 0; rest > 0 || digits <= places; digits++, rest /= 10) {
        if (digits == places && places > 0)
            *--start = '.';
        *--start = (char)('0' + rest % 10);
    }
    if (number < 0)
        *--start = '-';
    return rw_arena_slice(arena, start, (size_t)(end - start));
}
