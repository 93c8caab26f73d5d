#include "base/buffer.h"

#include <string.h>

void rw_buffer_add_slice(rw_buffer *buffer, rw_arena *arena, const char *text, size_t length)
{
    arena->failed |= length >= UINT32_MAX / 2 - buffer->count;
    if (arena->failed || !RW_RESERVE(arena, buffer, buffer->count + (uint32_t)length + 1))
        return;
    memcpy(buffer->items + buffer->count, text, length);
    buffer->count += (uint32_t)length;
    buffer->items[buffer->count] = '\0';
}

void rw_buffer_add(rw_buffer *buffer, rw_arena *arena, const char *text)
{
    rw_buffer_add_slice(buffer, arena, text, strlen(text));
}

/* A film has millions of numbers, on which snprintf would spend most of its page's time. */
void rw_buffer_add_integer(rw_buffer *buffer, rw_arena *arena, int64_t value, char separator)
{
    char text[sizeof "-9223372036854775808"];
    char *start = text + sizeof text;
    *--start = separator;
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        *--start = (char)('0' + size % 10);
        size /= 10;
    } while (size > 0);
    if (value < 0)
        *--start = '-';
    rw_buffer_add_slice(buffer, arena, start, (size_t)(text + sizeof text - start));
}
