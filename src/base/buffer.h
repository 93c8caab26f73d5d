/* A text that grows inside an arena, whose flag tells of any failure. */
#ifndef RW_BASE_BUFFER_H
#define RW_BASE_BUFFER_H

#include "base/memory.h"

/* All zero is empty. Once anything is added, the items end with a zero that is not counted. */
typedef RW_VECTOR(char) rw_buffer;

void rw_buffer_add_slice(rw_buffer *buffer, rw_arena *arena, const char *text, size_t length);
void rw_buffer_add(rw_buffer *buffer, rw_arena *arena, const char *text);

/* In decimal, and then `separator`. */
void rw_buffer_add_integer(rw_buffer *buffer, rw_arena *arena, int64_t value, char separator);

static inline const char *rw_buffer_text(const rw_buffer *buffer)
{
    return buffer->count > 0 ? buffer->items : "";
}

#endif
