/* Allocation: single blocks, arenas, and vectors that grow inside an arena. */
#ifndef RW_BASE_MEMORY_H
#define RW_BASE_MEMORY_H

#include "base/attributes.h"
#include "rulewright/base.h"

#include <stdarg.h>

/* Threads that write closer together than this slow each other down. */
#define RW_CACHE_LINE_BYTES 128

#define RW_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The struct that holds `member`, given a pointer to that. */
#define RW_OWNER_OF(pointer, type, member) \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

/* Zero-filled, or NULL. */
void *rw_allocate(rw_allocator allocator, size_t size);
void *rw_resize(rw_allocator allocator, void *block, size_t size);
void rw_free(rw_allocator allocator, void *block);

/* Memory that is freed all at once. Start from {.allocator = ...}.
 *
 * A failed allocation returns NULL and sets `failed` for good. Code deep in a loader therefore
 * only has to stop; whoever owns the arena turns the flag into a status. */
typedef struct rw_arena {
    rw_allocator allocator;
    struct rw_arena_chunk *newest;
    char *next;
    size_t remaining;
    bool failed;
} rw_arena;

/* Zero-filled and aligned for any integer or pointer. */
void *rw_arena_array(rw_arena *arena, size_t count, size_t item_size);

#define RW_NEW(arena, type) ((type *)rw_arena_array(arena, 1, sizeof(type)))
#define RW_NEW_ARRAY(arena, type, count) ((type *)rw_arena_array(arena, count, sizeof(type)))

/* A copy of an array, which may be NULL if it is empty. */
void *rw_arena_copy(rw_arena *arena, const void *items, size_t count, size_t item_size);

/* These return "" on failure, so that a message can be built without checks. */
const char *rw_arena_slice(rw_arena *arena, const char *text, size_t length);
const char *rw_arena_text(rw_arena *arena, const char *text);
const char *rw_arena_format(rw_arena *arena, const char *format, ...) RW_PRINTF(2, 3);
const char *rw_arena_vformat(rw_arena *arena, const char *format, va_list arguments)
    RW_PRINTF(2, 0);

typedef struct rw_extent {
    const char *start;
    size_t size;
} rw_extent;

/* What has been handed out of the newest chunk. */
rw_extent rw_arena_newest(const rw_arena *arena);

/* Forgets everything but keeps the newest chunk for reuse. */
void rw_arena_clear(rw_arena *arena);
void rw_arena_release(rw_arena *arena);

/* Creates an object of `size` bytes whose first member is the arena that it lives in. */
void *rw_arena_owner_create(rw_allocator allocator, size_t size);
void rw_arena_owner_destroy(void *owner);

/* All zero is an empty vector. */
#define RW_VECTOR(type)    \
    struct {               \
        type *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

/* Moves the items to a larger array. `items` is the address of the vector's pointer. */
bool rw_vector_grow(rw_arena *arena, void *items, uint32_t *capacity, uint32_t wanted,
                    size_t item_size);

/* Makes room for `wanted` items in all, and says whether there was memory for them. */
#define RW_RESERVE(arena, vector, wanted)                                 \
    ((wanted) <= (vector)->capacity ||                                    \
     rw_vector_grow(arena, &(vector)->items, &(vector)->capacity, wanted, \
                    sizeof *(vector)->items))

/* Appends `item`, and says whether there was memory for it. */
#define RW_PUSH(arena, vector, item)                                            \
    (RW_RESERVE(arena, vector, (vector)->count + 1)                             \
         ? ((vector)->items[(vector)->count] = (item), (vector)->count++, true) \
         : false)

/* Visits each item of anything that has `items` and `count`, through a pointer. */
#define RW_EACH(type, item, list) \
    for (type *item = (list).items; item && item != (list).items + (list).count; item++)

#endif
