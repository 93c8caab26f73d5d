#include "tools/solve/storage.h"

#include <string.h>

enum {
    FIRST_LIST_CAPACITY = 4,
    FIRST_SET_CAPACITY = 1024,
};

/* Lies before each block. */
typedef union block_header {
    size_t size;
    max_align_t alignment;
} block_header;

static void *resize_metered(void *context, void *block, size_t size)
{
    rw_meter *meter = context;
    block_header *header = block ? (block_header *)block - 1 : NULL;
    size_t old_size = header ? header->size : 0;
    if (size == 0) {
        rw_free(meter->source, header);
        meter->used -= old_size;
        return NULL;
    }
    if (size > meter->limit || meter->used - old_size > meter->limit - size)
        return NULL;
    header = rw_resize(meter->source, header, sizeof *header + size);
    if (!header)
        return NULL;
    header->size = size;
    meter->used += size - old_size;
    return header + 1;
}

rw_allocator rw_meter_allocator(rw_meter *meter)
{
    return (rw_allocator){resize_metered, meter};
}

bool rw_list_grow(rw_allocator allocator, void *items, uint32_t *capacity, uint32_t wanted,
                  size_t item_size)
{
    uint64_t room = (uint64_t)wanted + wanted / 2 + FIRST_LIST_CAPACITY;
    if (room > INT32_MAX || room > SIZE_MAX / item_size)
        return false;
    void *block;
    memcpy(&block, items, sizeof block);
    block = rw_resize(allocator, block, (size_t)room * item_size);
    if (!block)
        return false;
    memcpy(items, &block, sizeof block);
    *capacity = (uint32_t)room;
    return true;
}

bool rw_key_set_reserve(rw_key_set *set, rw_allocator allocator, size_t more)
{
    rw_key_set larger = {.capacity = set->capacity ? set->capacity : FIRST_SET_CAPACITY};
    while (set->count + more > larger.capacity / 4 * 3)
        larger.capacity *= 2;
    if (larger.capacity == set->capacity)
        return true;
    if (larger.capacity > SIZE_MAX / sizeof *larger.slots)
        return false;
    larger.slots = rw_allocate(allocator, larger.capacity * sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < set->capacity; i++) {
        if (set->slots[i])
            rw_key_set_add(&larger, set->slots[i]);
    }
    rw_free(allocator, set->slots);
    *set = larger;
    return true;
}

static bool comes_before(rw_ranked first, rw_ranked second)
{
    return first.rank != second.rank ? first.rank < second.rank : first.item < second.item;
}

bool rw_heap_push(rw_heap *heap, rw_allocator allocator, rw_ranked entry)
{
    if (!RW_LIST_RESERVE(allocator, heap, heap->count + 1))
        return false;
    uint32_t hole = heap->count++;
    for (; hole > 0 && comes_before(entry, heap->items[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap->items[hole] = heap->items[(hole - 1) / 2];
    heap->items[hole] = entry;
    return true;
}

rw_ranked rw_heap_pop(rw_heap *heap)
{
    rw_ranked first = heap->items[0];
    rw_ranked last = heap->items[--heap->count];
    uint32_t hole = 0;
    for (uint32_t child = 1; child < heap->count; child = 2 * hole + 1) {
        if (child + 1 < heap->count && comes_before(heap->items[child + 1], heap->items[child]))
            child++;
        if (!comes_before(heap->items[child], last))
            break;
        heap->items[hole] = heap->items[child];
        hole = child;
    }
    heap->items[hole] = last;
    return first;
}
