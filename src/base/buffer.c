#include "base/buffer.h"

#include "base/decimal.h"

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

void rw_buffer_add_integer(rw_buffer *buffer, rw_arena *arena, int64_t value, char separator)
{
    char text[RW_DECIMAL_BYTES + 1];
    char *last = text + RW_DECIMAL_BYTES;
    *last = separator;
    const char *start = rw_decimal_write(last, value, 0);
    rw_buffer_add_slice(buffer, arena, start, (size_t)(last + 1 - start));
}
