#include "script/machine/heap.h"

#include "base/hash.h"
#include "base/order.h"
#include "script/machine/maps.h"
#include "script/machine/strings.h"

rw_word rw_cell_carve(rw_vm *vm, uint32_t size_class)
{
    uint32_t handle = vm->state->used;
    uint64_t end = handle + ((uint64_t)4 << size_class);
    rw_script_machine *machine = rw_machine_of(vm);
    if (end > machine->heap_capacity && !rw_machine_reserve(machine, end))
        return 0;
    vm->state->used = (uint32_t)end;
    return handle;
}

bool rw_allow_large_cell(rw_vm *vm, uint64_t words)
{
    if (rw_size_class_for(words) < RW_SIZE_CLASSES)
        return rw_spend(vm, words);
    rw_script_halt(rw_machine_of(vm), "limit on memory");
    return false;
}

void rw_cell_recycle(rw_vm *vm, rw_word handle)
{
    rw_cell *cell = rw_cell_of(vm, handle);
    cell->extra = vm->state->free_cells[cell->size_class];
    vm->state->free_cells[cell->size_class] = (uint32_t)handle;
}

static uint32_t item_layout(const rw_layout *layout, uint32_t index)
{
    return layout->kind == RW_SCRIPT_STRUCT ? layout->fields.items[index] : layout->item;
}

RW_OUT_OF_LINE static void free_container(rw_vm *vm, rw_word handle)
{
    const rw_cell *cell = rw_cell_of(vm, handle);
    const rw_layout *layout = rw_layout_at(vm, cell->layout);
    if (layout->holds_handles && (layout->kind == RW_SCRIPT_MAP || layout->kind == RW_SCRIPT_SET))
        rw_map_release_entries(vm, handle);
    else if (layout->holds_handles)
        for (uint32_t i = 0; i < cell->count; i++)
            rw_release_as(vm, item_layout(layout, i), rw_items_of(vm, handle)[i]);
    rw_cell_recycle(vm, handle);
}

void rw_cell_free(rw_vm *vm, rw_word handle)
{
    if (rw_cell_of(vm, handle)->layout == RW_SCRIPT_STRING)
        rw_cell_recycle(vm, handle);
    else
        free_container(vm, handle);
}

bool rw_array_move(rw_vm *vm, rw_word *array, uint32_t layout, uint64_t count)
{
    rw_cell old = *rw_cell_of(vm, *array);
    rw_word copy = rw_cell_new(vm, layout, count > old.count ? count : old.count);
    if (!copy)
        return false;
    rw_cell_of(vm, copy)->count = old.count;
    rw_word *items = rw_items_of(vm, copy);
    memcpy(items, rw_items_of(vm, *array), old.count * sizeof *items);
    if (old.references == 1) {
        rw_cell_recycle(vm, *array);
    } else {
        const rw_layout *shape = rw_layout_at(vm, layout);
        for (uint32_t i = 0; shape->holds_handles && i < old.count; i++)
            rw_retain_as(vm, item_layout(shape, i), items[i]);
        rw_release(vm, *array);
    }
    *array = copy;
    return true;
}

bool rw_struct_own(rw_vm *vm, rw_word *record, uint32_t layout)
{
    uint32_t count = rw_layout_at(vm, layout)->fields.count;
    if (!rw_array_own(vm, record, layout, count))
        return false;
    for (rw_cell *cell = rw_cell_of(vm, *record); cell->count < count; cell->count++)
        rw_items_of(vm, *record)[cell->count] = 0;
    return true;
}

bool rw_array_resize(rw_vm *vm, rw_word *array, uint32_t layout, uint64_t count)
{
    uint32_t old_count = rw_count_of(vm, *array);
    if (!rw_array_own(vm, array, layout, count) ||
        (count > old_count && !rw_spend(vm, count - old_count)))
        return false;
    uint32_t item = rw_layout_at(vm, layout)->item;
    rw_word initial = rw_layout_at(vm, item)->initial;
    rw_cell *cell = rw_cell_of(vm, *array);
    rw_word *items = rw_items_of(vm, *array);
    while (cell->count > count)
        rw_release_as(vm, item, items[--cell->count]);
    while (cell->count < count)
        items[cell->count++] = initial;
    return true;
}

rw_word rw_array_set(rw_vm *vm, rw_word array, rw_word index, rw_word item, uint32_t layout)
{
    rw_word *place = NULL;
    if (!rw_has_index(vm, array, index))
        rw_warn(vm, "Array_Set");
    else if (rw_array_own(vm, &array, layout, 0))
        place = rw_items_of(vm, array) + index;
    rw_replace(vm, place, item, rw_layout_at(vm, layout)->holds_handles);
    return array;
}

rw_word rw_array_add(rw_vm *vm, rw_word array, rw_word item, uint32_t layout)
{
    if (rw_array_own(vm, &array, layout, (uint64_t)rw_count_of(vm, array) + 1))
        rw_items_of(vm, array)[rw_cell_of(vm, array)->count++] = item;
    return array;
}

rw_word rw_struct_set(rw_vm *vm, rw_word record, rw_word field, rw_word item, uint32_t layout)
{
    if (rw_struct_own(vm, &record, layout)) {
        bool is_handle = rw_layout_is_handle(rw_layout_at(vm, layout)->fields.items[field]);
        rw_replace(vm, rw_items_of(vm, record) + field, item, is_handle);
    }
    return record;
}

static rw_word map_new(rw_vm *vm, uint32_t layout, const rw_word *items, size_t count)
{
    const rw_layout *shape = rw_layout_at(vm, layout);
    size_t stride = shape->kind == RW_SCRIPT_MAP ? 2 : 1;
    rw_word map = 0;
    for (size_t i = 0; i + stride <= count; i += stride) {
        rw_word value = stride == 2 ? items[i + 1] : 0;
        map = rw_map_put(vm, map, items[i], value, layout);
        rw_release_as(vm, shape->item, items[i]);
        rw_release_as(vm, shape->value, value);
    }
    return map;
}

rw_word rw_value_new(rw_vm *vm, uint32_t layout, const rw_word *items, size_t count)
{
    const rw_layout *shape = rw_layout_at(vm, layout);
    if (shape->kind == RW_SCRIPT_MAP || shape->kind == RW_SCRIPT_SET)
        return map_new(vm, layout, items, count);
    if (shape->kind != RW_SCRIPT_STRUCT && shape->kind != RW_SCRIPT_ARRAY)
        return 0;
    size_t total = shape->kind == RW_SCRIPT_STRUCT ? shape->fields.count : count;
    rw_word handle = total ? rw_cell_new(vm, layout, total) : 0;
    if (!handle)
        return 0;
    rw_cell_of(vm, handle)->count = (uint32_t)total;
    rw_word *stored = rw_items_of(vm, handle);
    for (size_t i = 0; i < total; i++)
        stored[i] = i < count ? items[i] : rw_get_field(vm, shape->initial, (rw_word)i);
    return handle;
}

/* A struct's cell may stop short, and the rest is then zero. */
static uint32_t compared_count(const rw_vm *vm, const rw_layout *shape, rw_word handle)
{
    return shape->kind == RW_SCRIPT_STRUCT ? shape->fields.count : rw_count_of(vm, handle);
}

bool rw_values_equal(const rw_vm *vm, uint32_t layout, rw_word first, rw_word second)
{
    if (layout == RW_SCRIPT_FLOAT || layout == RW_SCRIPT_DOUBLE)
        return rw_real(first) == rw_real(second);
    if (!rw_layout_is_handle(layout))
        return first == second;
    if (!rw_spend(vm, 1 + (uint64_t)RW_MIN(rw_count_of(vm, first), rw_count_of(vm, second))))
        return false;
    if (layout <= RW_SCRIPT_TEXT)
        return rw_strings_equal(vm, first, second, true);

    const rw_layout *shape = rw_layout_at(vm, layout);
    if (shape->kind == RW_SCRIPT_MAP || shape->kind == RW_SCRIPT_SET)
        return rw_maps_equal(vm, layout, first, second);
    uint32_t count = compared_count(vm, shape, first);
    if (count != compared_count(vm, shape, second))
        return false;
    for (uint32_t i = 0; i < count; i++)
        if (!rw_values_equal(vm, item_layout(shape, i), rw_get_field(vm, first, i),
                             rw_get_field(vm, second, i)))
            return false;
    return true;
}

uint32_t rw_value_hash(const rw_vm *vm, uint32_t layout, rw_word value)
{
    if (!rw_layout_is_handle(layout)) {
        bool is_real = layout == RW_SCRIPT_FLOAT || layout == RW_SCRIPT_DOUBLE;
        return is_real && rw_real(value) == 0 ? 0 : (uint32_t)rw_hash_mix((uint64_t)value);
    }
    if (layout <= RW_SCRIPT_TEXT)
        return rw_string_hash(vm, value);

    const rw_layout *shape = rw_layout_at(vm, layout);
    uint32_t count = compared_count(vm, shape, value);
    if (shape->kind == RW_SCRIPT_MAP || shape->kind == RW_SCRIPT_SET || !rw_spend(vm, count))
        return count;
    uint64_t hash = count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t item = rw_value_hash(vm, item_layout(shape, i), rw_get_field(vm, value, i));
        hash = rw_hash_mix(hash + item);
    }
    return (uint32_t)hash;
}
