/* Maps, and sets as maps without values. Entries lie in the order of adding, except that a new one
 * fills the hole most recently made, as in Unreal. Keys and values passed in are borrowed. */
#ifndef RW_SCRIPT_MACHINE_MAPS_H
#define RW_SCRIPT_MACHINE_MAPS_H

#include "script/machine/heap.h"

/* Entries and holes. */
static inline uint32_t rw_map_extent(const rw_vm *vm, rw_word map)
{
    return map ? rw_cell_of(vm, map)->extra : 0;
}

/* From 1; or 0. */
static inline uint32_t rw_map_newest_hole(const rw_vm *vm, rw_word map)
{
    return map ? (uint32_t)rw_items_of(vm, map)[0] : 0;
}

/* Where in the heap the value lies, or 0. */
rw_word rw_map_find(const rw_vm *vm, rw_word map, rw_word key);
const rw_map_entry *rw_map_at(const rw_vm *vm, rw_word map, uint64_t index);
rw_word rw_map_put(rw_vm *vm, rw_word map, rw_word key, rw_word value, uint32_t layout);
bool rw_map_remove(rw_vm *vm, rw_word *map, uint32_t layout, rw_word key);
bool rw_maps_equal(const rw_vm *vm, uint32_t layout, rw_word first, rw_word second);
void rw_map_release_entries(rw_vm *vm, rw_word map);

/* For restoring: adds a hole at the end, which nothing fills until it is opened. Holes are
 * opened from the newest on, and `newer` starts as 0. */
void rw_map_add_hole(rw_vm *vm, rw_word *map, uint32_t layout);
bool rw_map_open_hole(rw_vm *vm, rw_word map, uint64_t index, uint32_t *newer);

#endif
