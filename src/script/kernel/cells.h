/* Strings, containers and structs, as far as running code handles them inline. */
#ifndef RW_SCRIPT_KERNEL_CELLS_H
#define RW_SCRIPT_KERNEL_CELLS_H

#include "script/kernel/vm.h"

RW_INLINE rw_cell *rw_cell_of(const rw_vm *vm, rw_word handle)
{
    return (rw_cell *)(void *)(vm->heap + handle);
}

RW_INLINE rw_word *rw_items_of(const rw_vm *vm, rw_word handle)
{
    return vm->heap + handle + RW_CELL_WORDS;
}

RW_INLINE uint32_t rw_cell_capacity(const rw_cell *cell)
{
    return (4U << cell->size_class) - RW_CELL_WORDS;
}

RW_INLINE rw_word rw_retain(rw_vm *vm, rw_word handle)
{
    rw_cell *cell = rw_cell_of(vm, handle);
    cell->references += cell->references != 0;
    return handle;
}

RW_INLINE void rw_release(rw_vm *vm, rw_word handle)
{
    if (!handle)
        return;
    rw_cell *cell = rw_cell_of(vm, handle);
    if (cell->references == 1)
        vm->services->free_cell(vm, handle);
    else if (cell->references)
        cell->references--;
}

/* Gives the variable's new value. */
RW_INLINE rw_word rw_adopt(rw_vm *vm, rw_word old, rw_word handle)
{
    rw_release(vm, old);
    return handle;
}

RW_INLINE bool rw_has_index(const rw_vm *vm, rw_word array, rw_word index)
{
    return (uint64_t)index < rw_cell_of(vm, array)->count;
}

RW_INLINE bool rw_lacks_index(rw_vm *vm, rw_word array, rw_word index)
{
    return RW_RARELY(!rw_has_index(vm, array, index)) && rw_warned(vm, "Array index", true);
}

RW_INLINE rw_word rw_get_field(const rw_vm *vm, rw_word record, rw_word field)
{
    return rw_has_index(vm, record, field) ? rw_items_of(vm, record)[field] : 0;
}

RW_INLINE void rw_replace(rw_vm *vm, rw_word *place, rw_word value, bool is_handle)
{
    rw_word old = value;
    if (place) {
        old = *place;
        *place = value;
    }
    if (is_handle)
        rw_release(vm, old);
}

RW_INLINE bool rw_replace_item(rw_vm *vm, rw_word owner, rw_word index, rw_word item,
                               bool is_handle)
{
    if (RW_RARELY(!rw_has_index(vm, owner, index) || rw_cell_of(vm, owner)->references != 1))
        return false;
    rw_word old = rw_items_of(vm, owner)[index];
    rw_items_of(vm, owner)[index] = item;
    if (is_handle)
        rw_release(vm, old);
    return true;
}

RW_INLINE rw_word rw_add_item(rw_vm *vm, rw_word array, rw_word item, uint32_t layout)
{
    rw_cell *cell = rw_cell_of(vm, array);
    if (RW_RARELY(cell->references != 1 || cell->count == rw_cell_capacity(cell)))
        return vm->services->add_item(vm, array, item, layout);
    rw_items_of(vm, array)[cell->count++] = item;
    return array;
}

/* From an unshared array of plain values; -1 if it is empty. */
RW_INLINE rw_word rw_pop_item(rw_vm *vm, rw_word array)
{
    rw_cell *cell = rw_cell_of(vm, array);
    return cell->count ? rw_items_of(vm, array)[--cell->count] : -1;
}

/* ---- Strings, in UTF-16 so that lengths and indexes are Unreal's ---- */

RW_INLINE uint16_t *rw_units_of(const rw_vm *vm, rw_word string)
{
    return (uint16_t *)(void *)rw_items_of(vm, string);
}

/* Only ASCII letters have case, as in Unreal. */
RW_INLINE uint16_t rw_unit_lower(uint16_t unit)
{
    return unit >= 'A' && unit <= 'Z' ? (uint16_t)(unit - 'A' + 'a') : unit;
}

RW_INLINE bool rw_strings_equal(const rw_vm *vm, rw_word first, rw_word second, bool ignores_case)
{
    uint32_t count = rw_cell_of(vm, first)->count;
    if (first == second || count != rw_cell_of(vm, second)->count)
        return first == second;
    const uint16_t *left = rw_units_of(vm, first);
    const uint16_t *right = rw_units_of(vm, second);
    for (uint32_t i = 0; i < count; i++)
        if (left[i] != right[i] &&
            (!ignores_case || rw_unit_lower(left[i]) != rw_unit_lower(right[i])))
            return false;
    return true;
}

/* ---- Maps and sets: after the cell's head come the newest hole, entries and buckets ---- */

typedef struct rw_map_entry {
    rw_word key, value;
    uint32_t hash; /* Odd, but 0 in a hole. */
    uint32_t next; /* From 1: in the same bucket, or the hole made before this one. */
} rw_map_entry;

RW_INLINE rw_map_entry *rw_map_entries(const rw_vm *vm, rw_word map)
{
    return (rw_map_entry *)(void *)(rw_items_of(vm, map) + 1);
}

/* Three quarters of a cell are entries, and the rest twice as many buckets. */
RW_INLINE uint32_t rw_map_capacity(const rw_cell *cell)
{
    return (1U << cell->size_class) - 1;
}

RW_INLINE uint64_t rw_map_spread(rw_word bits)
{
    return (uint64_t)bits * 0x9E3779B97F4A7C15U;
}

RW_INLINE uint32_t rw_map_hash(rw_word bits)
{
    return (uint32_t)(rw_map_spread(bits) >> 32) | 1;
}

RW_INLINE uint32_t *rw_map_buckets(const rw_vm *vm, rw_word map)
{
    return (uint32_t *)(void *)(rw_map_entries(vm, map) + rw_map_capacity(rw_cell_of(vm, map)));
}

/* A hash's first bits choose its bucket. */
RW_INLINE uint32_t rw_map_shift(const rw_cell *cell)
{
    return 31U - cell->size_class;
}

/* ---- Views: where an array or a map is, until a cell is next made, shared or resized ---- */

typedef struct rw_view {
    rw_word *heap, *items;
    uint64_t count;
    uint64_t writable; /* The count again, or 0 if the cell is shared. */

    /* Of a map. */
    const rw_map_entry *entries;
    const uint32_t *buckets;
    uint32_t shift; /* From a spread key to its bucket. */
} rw_view;

RW_INLINE rw_view rw_view_of(const rw_vm *vm, rw_word container)
{
    const rw_cell *cell = rw_cell_of(vm, container);
    return (rw_view){
        .heap = vm->heap,
        .items = rw_items_of(vm, container),
        .count = cell->count,
        .writable = cell->references == 1 ? cell->count : 0,
        .entries = rw_map_entries(vm, container),
        .buckets = rw_map_buckets(vm, container),
        .shift = 32 + rw_map_shift(cell),
    };
}

RW_INLINE rw_word rw_view_item(rw_vm *vm, rw_view array, uint64_t index, rw_word fallback)
{
    return RW_RARELY(index >= array.count) ? rw_warned(vm, "Array_Get", fallback)
                                           : array.items[index];
}

RW_INLINE rw_word rw_get_item(rw_vm *vm, rw_word array, rw_word index, rw_word fallback)
{
    return rw_view_item(vm, rw_view_of(vm, array), (uint64_t)index, fallback);
}

/* Overwrites a plain item, if there is one and the array is unshared. */
RW_INLINE bool rw_view_replace(rw_view array, uint64_t index, rw_word item)
{
    if (RW_RARELY(index >= array.writable))
        return false;
    array.items[index] = item;
    return true;
}

/* Where in the heap the value lies, or 0. For keys that are equal only when their words are. */
RW_INLINE rw_word rw_view_find(rw_view map, rw_word key)
{
    size_t number = map.buckets[rw_map_spread(key) >> map.shift];
    for (; number; number = map.entries[number - 1].next)
        if (map.entries[number - 1].key == key)
            return &map.entries[number - 1].value - map.heap;
    return 0;
}

/* Overwrites a plain value where its key was found, if it was and the map is unshared. */
RW_INLINE bool rw_view_replace_found(rw_view map, rw_word found, rw_word value)
{
    if (!found || RW_RARELY(!map.writable))
        return false;
    map.heap[found] = value;
    return true;
}

#endif
