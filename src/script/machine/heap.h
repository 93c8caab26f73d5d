/* Cells in a machine's heap. Whatever allocates may move the heap, so code keeps handles and
 * fetches pointers again. Out of memory, the machine halts and the change is not made. */
#ifndef RW_SCRIPT_MACHINE_HEAP_H
#define RW_SCRIPT_MACHINE_HEAP_H

#include "base/bits.h"
#include "script/machine/machine.h"

/* Filling a cell of this class or above counts as work. */
#define RW_FIRST_LARGE_CLASS 6

/* From the end of the heap; or 0. */
rw_word rw_cell_carve(rw_vm *vm, uint32_t size_class);

/* False after halting. */
bool rw_allow_large_cell(rw_vm *vm, uint64_t words);

/* The smallest that has room for `words`. */
static inline uint32_t rw_size_class_for(uint64_t words)
{
    return rw_highest_bit((words + RW_CELL_WORDS - 1) | 2) - 1;
}

/* An empty cell with room for `words`, or 0. */
static inline rw_word rw_cell_new(rw_vm *vm, uint32_t layout, uint64_t words)
{
    uint32_t size_class = rw_size_class_for(words);
    if (RW_RARELY(size_class >= RW_FIRST_LARGE_CLASS) && !rw_allow_large_cell(vm, words))
        return 0;
    rw_word handle = vm->state->free_cells[size_class];
    if (handle)
        vm->state->free_cells[size_class] = rw_cell_of(vm, handle)->extra;
    else
        handle = rw_cell_carve(vm, size_class);
    if (handle)
        *rw_cell_of(vm, handle) =
            (rw_cell){1, .layout = (uint16_t)layout, .size_class = (uint16_t)size_class};
    return handle;
}

void rw_cell_free(rw_vm *vm, rw_word handle);

/* Frees a cell whose contents have been moved elsewhere. */
void rw_cell_recycle(rw_vm *vm, rw_word handle);

static inline uint32_t rw_count_of(const rw_vm *vm, rw_word handle)
{
    return rw_cell_of(vm, handle)->count;
}

static inline rw_word rw_retain_as(rw_vm *vm, uint32_t layout, rw_word value)
{
    return rw_layout_is_handle(layout) ? rw_retain(vm, value) : value;
}

static inline void rw_release_as(rw_vm *vm, uint32_t layout, rw_word value)
{
    if (rw_layout_is_handle(layout))
        rw_release(vm, value);
}

/* Gives the array a new cell, with room for `count` items. */
bool rw_array_move(rw_vm *vm, rw_word *array, uint32_t layout, uint64_t count);

/* Makes the array at *array unshared, with room for `count` items; or the struct there unshared,
 * with all its fields. `array` is not in the heap. */
static inline bool rw_array_own(rw_vm *vm, rw_word *array, uint32_t layout, uint64_t count)
{
    const rw_cell *cell = rw_cell_of(vm, *array);
    return (cell->references == 1 && count <= rw_cell_capacity(cell)) ||
           rw_array_move(vm, array, layout, count);
}

bool rw_struct_own(rw_vm *vm, rw_word *record, uint32_t layout);

/* Pads with defaults, or cuts. */
bool rw_array_resize(rw_vm *vm, rw_word *array, uint32_t layout, uint64_t count);

/* In an unshared array. */
static inline void rw_array_swap(rw_vm *vm, rw_word array, rw_word first, rw_word second)
{
    rw_word *items = rw_items_of(vm, array);
    rw_word kept = items[first];
    items[first] = items[second];
    items[second] = kept;
}

/* The services. */
rw_word rw_array_set(rw_vm *vm, rw_word array, rw_word index, rw_word item, uint32_t layout);
rw_word rw_array_add(rw_vm *vm, rw_word array, rw_word item, uint32_t layout);
rw_word rw_struct_set(rw_vm *vm, rw_word record, rw_word field, rw_word item, uint32_t layout);

/* As rw_script_new. */
rw_word rw_value_new(rw_vm *vm, uint32_t layout, const rw_word *items, size_t count);

/* The equality of containers and of Select, which ignores the case of strings. */
bool rw_values_equal(const rw_vm *vm, uint32_t layout, rw_word first, rw_word second);
uint32_t rw_value_hash(const rw_vm *vm, uint32_t layout, rw_word value);

#endif
