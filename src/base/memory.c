#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* AddressSanitizer sees only whole chunks, unless it is told where their blocks end. */
#if defined(RW_POISONS_ARENAS)
#include <sanitizer/asan_interface.h>
#define GUARD_BYTES 8
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#define GUARD_BYTES 0
#endif

enum {
    ALIGNMENT = 8,
    SMALLEST_CHUNK_BYTES = 4 * 1024,
    LARGEST_CHUNK_BYTES = 1024 * 1024,
    FIRST_VECTOR_CAPACITY = 2,
    SHORT_TEXT_BYTES = 256,
};

struct rw_arena_chunk {
    struct rw_arena_chunk *older;
    size_t size;
    _Alignas(ALIGNMENT) char bytes[];
};

void *rw_resize(rw_allocator allocator, void *block, size_t size)
{
    if (allocator.resize)
        return allocator.resize(allocator.context, block, size);
    if (size > 0)
        return realloc(block, size);
    free(block);
    return NULL;
}

void *rw_allocate(rw_allocator allocator, size_t size)
{
    void *block = rw_resize(allocator, NULL, size > 0 ? size : 1);
    return block ? memset(block, 0, size) : NULL;
}

void rw_free(rw_allocator allocator, void *block)
{
    if (block)
        rw_resize(allocator, block, 0);
}

static bool add_chunk(rw_arena *arena, size_t needed)
{
    size_t size = arena->newest ? arena->newest->size * 2 : SMALLEST_CHUNK_BYTES;
    if (size > LARGEST_CHUNK_BYTES)
        size = LARGEST_CHUNK_BYTES;
    if (size < needed)
        size = needed;

    struct rw_arena_chunk *chunk = rw_resize(arena->allocator, NULL, sizeof *chunk + size);
    if (!chunk)
        return false;
    chunk->older = arena->newest;
    chunk->size = size;
    arena->newest = chunk;
    arena->next = chunk->bytes;
    arena->remaining = size;
    ASAN_POISON_MEMORY_REGION(chunk->bytes, size);
    return true;
}

static char *take(rw_arena *arena, uint64_t wanted)
{
    size_t size = ((size_t)wanted + GUARD_BYTES + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    bool fits = arena->newest && size <= arena->remaining;
    if (wanted > SIZE_MAX / 2 || (!fits && !add_chunk(arena, size))) {
        arena->failed = true;
        return NULL;
    }
    char *block = arena->next;
    arena->next += size;
    arena->remaining -= size;
    ASAN_UNPOISON_MEMORY_REGION(block, (size_t)wanted);
    return block;
}

void *rw_arena_array(rw_arena *arena, size_t count, size_t item_size)
{
    bool overflows = (uint64_t)(count | item_size) >> 32 != 0;
    char *block = take(arena, overflows ? UINT64_MAX : (uint64_t)count * item_size);
    return block ? memset(block, 0, count * item_size) : NULL;
}

void *rw_arena_copy(rw_arena *arena, const void *items, size_t count, size_t item_size)
{
    void *copy = rw_arena_array(arena, count, item_size);
    return copy && count > 0 ? memcpy(copy, items, count * item_size) : copy;
}

const char *rw_arena_slice(rw_arena *arena, const char *text, size_t length)
{
    char *copy = take(arena, (uint64_t)length + 1);
    if (!copy)
        return "";
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

const char *rw_arena_text(rw_arena *arena, const char *text)
{
    return rw_arena_slice(arena, text, strlen(text));
}

const char *rw_arena_vformat(rw_arena *arena, const char *format, va_list arguments)
{
    /* Most texts are short, and need not be formatted twice. */
    char first_try[SHORT_TEXT_BYTES];
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(first_try, sizeof first_try, format, copy);
    va_end(copy);
    if (length >= 0 && length < SHORT_TEXT_BYTES)
        return rw_arena_slice(arena, first_try, (size_t)length);

    char *text = length >= 0 ? take(arena, (uint64_t)length + 1) : NULL;
    if (!text)
        return "";
    vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

const char *rw_arena_format(rw_arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = rw_arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

static void free_chunks(rw_allocator allocator, struct rw_arena_chunk *chunk)
{
    while (chunk) {
        struct rw_arena_chunk *older = chunk->older;
        ASAN_UNPOISON_MEMORY_REGION(chunk->bytes, chunk->size);
        rw_free(allocator, chunk);
        chunk = older;
    }
}

rw_extent rw_arena_newest(const rw_arena *arena)
{
    if (!arena->newest)
        return (rw_extent){0};
    return (rw_extent){arena->newest->bytes, arena->newest->size - arena->remaining};
}

void rw_arena_clear(rw_arena *arena)
{
    if (!arena->newest)
        return;
    free_chunks(arena->allocator, arena->newest->older);
    arena->newest->older = NULL;
    arena->next = arena->newest->bytes;
    arena->remaining = arena->newest->size;
    ASAN_POISON_MEMORY_REGION(arena->next, arena->remaining);
}

void rw_arena_release(rw_arena *arena)
{
    rw_arena released = *arena;
    *arena = (rw_arena){.allocator = released.allocator, .failed = released.failed};
    free_chunks(released.allocator, released.newest);
}

void *rw_arena_owner_create(rw_allocator allocator, size_t size)
{
    rw_arena arena = {.allocator = allocator};
    rw_arena *owner = rw_arena_array(&arena, 1, size);
    if (owner)
        *owner = arena;
    return owner;
}

void rw_arena_owner_destroy(void *owner)
{
    if (owner)
        rw_arena_release(owner);
}

bool rw_vector_grow(rw_arena *arena, void *items, uint32_t *capacity, uint32_t wanted,
                    size_t item_size)
{
    uint64_t larger = *capacity > 0 ? (uint64_t)*capacity * 2 : FIRST_VECTOR_CAPACITY;
    if (larger < wanted)
        larger = wanted;
    void *moved = take(arena, larger > UINT32_MAX ? UINT64_MAX : larger * item_size);
    if (!moved)
        return false;

    void *old;
    memcpy(&old, items, sizeof old);
    if (old)
        memcpy(moved, old, *capacity * item_size);
    memcpy(items, &moved, sizeof moved);
    *capacity = (uint32_t)larger;
    return true;
}
