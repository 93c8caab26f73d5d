/* Objects and their members, and references. */
#ifndef RW_SCRIPT_KERNEL_OBJECTS_H
#define RW_SCRIPT_KERNEL_OBJECTS_H

#include "script/kernel/cells.h"

/* Null is object 0, which counts as destroyed. */
RW_INLINE rw_word rw_object_entry(const rw_vm *vm, rw_word object)
{
    rw_word objects = vm->state->objects;
    rw_word index = (rw_word)((uint64_t)object + (uint64_t)vm->asset_count);
    return rw_has_index(vm, objects, index) ? rw_items_of(vm, objects)[index] : INT64_MIN;
}

RW_INLINE uint32_t rw_entry_class(rw_word entry)
{
    return (uint32_t)((uint64_t)entry >> 32) & (RW_CLASS_BIT - 1);
}

/* The class that a value is, or is of; 0 for none. */
RW_INLINE uint32_t rw_class_number(const rw_vm *vm, rw_word value)
{
    if (value >= RW_CLASS_BIT)
        return (uint32_t)(value & (RW_CLASS_BIT - 1));
    rw_word entry = rw_object_entry(vm, value);
    return entry < 0 ? 0 : rw_entry_class(entry);
}

RW_INLINE bool rw_is_dead(rw_vm *vm, rw_word object, bool is_silent)
{
    if (!RW_RARELY(rw_object_entry(vm, object) < 0))
        return false;
    return is_silent || rw_warned(vm, "Accessed None", true);
}

RW_INLINE uint32_t rw_row_answer(const rw_vm *vm, uint32_t row, uint32_t class_number)
{
    uint32_t index = class_number - vm->rows[row].first_class;
    return index < vm->rows[row].count ? vm->rows[row].answers[index] : 0;
}

RW_INLINE rw_word rw_get_member(rw_vm *vm, rw_word object, uint32_t row)
{
    rw_word entry = rw_object_entry(vm, object);
    uint32_t place = rw_row_answer(vm, row, rw_entry_class(entry));
    if (RW_RARELY(!place)) {
        vm->services->miss_member(vm, object, row);
        return 0;
    }
    return rw_items_of(vm, (uint32_t)entry)[place - 1];
}

/* For writing, until the heap next grows; or NULL. */
RW_INLINE rw_word *rw_own_member(rw_vm *vm, rw_word object, uint32_t row)
{
    rw_word entry = rw_object_entry(vm, object);
    uint32_t place = rw_row_answer(vm, row, rw_entry_class(entry));
    if (RW_RARELY(!place || !rw_cell_of(vm, (uint32_t)entry)->references))
        return vm->services->own_member(vm, object, row);
    return rw_items_of(vm, (uint32_t)entry) + place - 1;
}

RW_INLINE void rw_set_member(rw_vm *vm, rw_word object, uint32_t row, rw_word value, bool is_handle)
{
    rw_replace(vm, rw_own_member(vm, object, row), value, is_handle);
}

/* ---- References ---- */

RW_INLINE rw_word rw_address(rw_word *variable)
{
    return (rw_word)(intptr_t)variable;
}

RW_INLINE void *rw_referent(rw_word reference)
{
    return (void *)(intptr_t)(reference & ~(rw_word)1); /* NOLINT(performance-no-int-to-ptr) */
}

RW_INLINE rw_word rw_make_path(rw_path *path, rw_path_kind kind, rw_word parent, rw_word index,
                               uint32_t layout)
{
    *path = (rw_path){parent, index, kind, layout};
    return (rw_word)(intptr_t)path + 1;
}

RW_INLINE rw_word rw_load(rw_vm *vm, rw_word reference)
{
    return reference & 1 ? vm->services->read_path(vm, reference)
                         : *(rw_word *)rw_referent(reference);
}

RW_INLINE rw_word *rw_own(rw_vm *vm, rw_word reference)
{
    return reference & 1 ? vm->services->own_path(vm, reference) : rw_referent(reference);
}

/* Moves a handle out, so that it can be changed without being shared. */
RW_INLINE rw_word rw_take(rw_word *place)
{
    rw_word taken = place ? *place : 0;
    if (place)
        *place = 0;
    return taken;
}

#endif
