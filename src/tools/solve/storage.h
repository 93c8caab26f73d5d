/* The large containers of a search, and the limit on their size. */
#ifndef RW_TOOLS_SOLVE_STORAGE_H
#define RW_TOOLS_SOLVE_STORAGE_H

#include "base/memory.h"

#include <stdatomic.h>

/* Passes requests on to `source`, and refuses those that would take the total past `limit`. */
typedef struct rw_meter {
    rw_allocator source;
    size_t limit;
    atomic_size_t used;
} rw_meter;

rw_allocator rw_meter_allocator(rw_meter *meter);

/* Like RW_RESERVE and RW_PUSH, for a vector outside any arena, whose items the caller frees. */
bool rw_list_grow(rw_allocator allocator, void *items, uint32_t *capacity, uint32_t wanted,
                  size_t item_size);

#define RW_LIST_RESERVE(allocator, list, wanted) \
    ((wanted) <= (list)->capacity ||             \
     rw_list_grow(allocator, &(list)->items, &(list)->capacity, wanted, sizeof *(list)->items))

#define RW_LIST_PUSH(allocator, list, item)                               \
    (RW_LIST_RESERVE(allocator, list, (list)->count + 1)                  \
         ? ((list)->items[(list)->count] = (item), (list)->count++, true) \
         : false)

/* A set of well-mixed hashes. All zero is empty; the caller frees the slots. */
typedef struct rw_key_set {
    uint64_t *slots;
    size_t count, capacity;
} rw_key_set;

/* Makes room for so many more keys. */
bool rw_key_set_reserve(rw_key_set *set, rw_allocator allocator, size_t more);

/* The slot that holds the key, or the free one where it belongs. A free slot holds 0. */
static inline uint64_t *rw_key_set_slot(const rw_key_set *set, uint64_t key)
{
    size_t mask = set->capacity - 1;
    size_t index = (size_t)key & mask;
    while (set->slots[index] && set->slots[index] != key)
        index = (index + 1) & mask;
    return &set->slots[index];
}

/* Says whether the key is new. There must be room for it. */
static inline bool rw_key_set_add(rw_key_set *set, uint64_t key)
{
    key += key == 0;
    uint64_t *slot = rw_key_set_slot(set, key);
    if (*slot)
        return false;
    *slot = key;
    set->count++;
    return true;
}

static inline void rw_key_set_prefetch(const rw_key_set *set, uint64_t key)
{
#if defined(__GNUC__)
    __builtin_prefetch(&set->slots[(size_t)key & (set->capacity - 1)]);
#else
    (void)set, (void)key;
#endif
}

/* How often each hash has come up. Hashes that collide share a count, and counts saturate. */
typedef struct rw_counts {
    uint16_t *items;
    size_t mask;
} rw_counts;

static inline uint16_t *rw_counts_at(const rw_counts *counts, uint64_t hash)
{
    return &counts->items[(size_t)hash & counts->mask];
}

/* Returns the count before. */
static inline uint16_t rw_counts_add(const rw_counts *counts, uint64_t hash)
{
    uint16_t *count = rw_counts_at(counts, hash);
    return *count == UINT16_MAX ? UINT16_MAX : (*count)++;
}

/* A binary heap that gives the lowest rank first, and among equals the lowest item. */
typedef struct rw_ranked {
    uint64_t rank;
    uint32_t item;
} rw_ranked;

typedef RW_VECTOR(rw_ranked) rw_heap;

bool rw_heap_push(rw_heap *heap, rw_allocator allocator, rw_ranked entry);
rw_ranked rw_heap_pop(rw_heap *heap);

#endif
