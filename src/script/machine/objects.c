/* Objects, their members, and paths that lead into them. */
#include "script/machine/strings.h"

#include <stdio.h>

/* Makes the table of objects unshared, with room for `count`. */
static bool own_table(rw_vm *vm, uint64_t count)
{
    rw_word table = vm->state->objects;
    if (!rw_array_own(vm, &table, RW_SCRIPT_DISPATCHER, count))
        return false;
    vm->state->objects = (uint32_t)table;
    return true;
}

/* In an unshared table. */
static rw_word *entry_of(const rw_vm *vm, rw_word object)
{
    return rw_items_of(vm, vm->state->objects) + (object + vm->asset_count);
}

static rw_word fresh_entry(const rw_script_machine *machine, const rw_script_class *of_class)
{
    return (rw_word)of_class->index << 32 | machine->image->classes.items[of_class->index].defaults;
}

rw_script_value rw_script_spawn(rw_script_machine *machine, const rw_script_class *of_class)
{
    rw_vm *vm = &machine->vm;
    uint32_t count = rw_count_of(vm, vm->state->objects);
    rw_word table =
        rw_add_item(vm, vm->state->objects, fresh_entry(machine, of_class), RW_SCRIPT_DISPATCHER);
    vm->state->objects = (uint32_t)table;
    return rw_count_of(vm, table) > count ? count - vm->asset_count : 0;
}

rw_status rw_script_recast(rw_script_machine *machine, rw_script_value object,
                           const rw_script_class *of_class)
{
    rw_vm *vm = &machine->vm;
    if (!rw_entry_class(rw_object_entry(vm, object)))
        return RW_ERROR_ARGUMENT;
    if (!own_table(vm, 0))
        return RW_ERROR_MEMORY;
    rw_word *entry = entry_of(vm, object);
    rw_release(vm, (uint32_t)*entry);
    *entry = fresh_entry(machine, of_class);
    return RW_OK;
}

void rw_script_destroy_object(rw_script_machine *machine, rw_script_value object)
{
    rw_vm *vm = &machine->vm;
    if (rw_object_entry(vm, object) >= 0 && own_table(vm, 0))
        *entry_of(vm, object) |= INT64_MIN;
}

const rw_script_class *rw_script_class_of(const rw_script_machine *machine, rw_script_value object)
{
    rw_word entry = rw_object_entry(&machine->vm, object);
    return entry < 0 ? NULL : machine->image->classes.items[rw_entry_class(entry)].source;
}

rw_word rw_object_name(rw_vm *vm, rw_word value)
{
    const rw_image *image = rw_machine_of(vm)->image;
    uint32_t number = rw_class_number(vm, value);
    if (!number || number >= image->classes.count)
        return rw_string_from_utf8(vm, "None");
    if (value < 0)
        return rw_string_from_utf8(vm, image->assets.items[-value].name);
    rw_word name = rw_string_from_utf8(vm, image->classes.items[number].source->name);
    if (value >= RW_CLASS_BIT)
        return name;
    char digits[16];
    snprintf(digits, sizeof digits, "_%u", (unsigned)(value - 1));
    rw_word suffix = rw_string_from_utf8(vm, digits);
    name = rw_string_append(vm, name, suffix);
    rw_release(vm, suffix);
    return name;
}

rw_word rw_object_unshare(rw_vm *vm, rw_word object)
{
    rw_word entry = rw_object_entry(vm, object);
    rw_word members = (uint32_t)entry;
    uint32_t layout = rw_machine_of(vm)->image->classes.items[rw_entry_class(entry)].layout;
    if (!own_table(vm, 0) || !rw_struct_own(vm, &members, layout))
        return 0;
    *entry_of(vm, object) = (entry & ~(rw_word)UINT32_MAX) | members;
    return members;
}

void rw_miss_member(rw_vm *vm, rw_word object, uint32_t row)
{
    /* Null has been warned of already. */
    if (object)
        rw_machine_tally(vm, RW_SCRIPT_SKIPPED,
                         rw_machine_of(vm)->image->questions.items[row].name);
}

static uint32_t place_of(const rw_vm *vm, rw_word object, uint32_t row)
{
    return rw_row_answer(vm, row, rw_entry_class(rw_object_entry(vm, object)));
}

rw_word *rw_unshare_member(rw_vm *vm, rw_word object, uint32_t row)
{
    uint32_t place = place_of(vm, object, row);
    if (!place) {
        rw_miss_member(vm, object, row);
        return NULL;
    }
    rw_word members = rw_object_unshare(vm, object);
    return members ? rw_items_of(vm, members) + place - 1 : NULL;
}

rw_script_value rw_script_get(const rw_script_machine *machine, rw_script_value object,
                              const rw_script_variable *member)
{
    const rw_vm *vm = &machine->vm;
    uint32_t place = place_of(vm, object, member->row);
    return place ? rw_items_of(vm, (uint32_t)rw_object_entry(vm, object))[place - 1] : 0;
}

rw_script_value rw_script_get_default(const rw_script_class *owner,
                                      const rw_script_variable *member)
{
    const rw_image *image = owner->program->image;
    const rw_vm constants = {.heap = image->constants.items, .rows = image->rows};
    uint32_t place = rw_row_answer(&constants, member->row, owner->index);
    rw_word defaults = image->classes.items[owner->index].defaults;
    return place ? rw_items_of(&constants, defaults)[place - 1] : 0;
}

rw_status rw_script_set(rw_script_machine *machine, rw_script_value object,
                        const rw_script_variable *member, rw_script_value value)
{
    rw_vm *vm = &machine->vm;
    bool has_member = place_of(vm, object, member->row);
    rw_word *place = has_member ? rw_own_member(vm, object, member->row) : NULL;
    rw_replace(vm, place, value, rw_layout_is_handle(member->type->layout));
    if (!has_member)
        return RW_ERROR_ARGUMENT;
    return place ? RW_OK : RW_ERROR_MEMORY;
}

rw_word rw_read_path(rw_vm *vm, rw_word reference)
{
    const rw_path *path = rw_referent(reference);
    if (path->kind == RW_PATH_MEMBER)
        return rw_get_member(vm, path->parent, (uint32_t)path->index);
    rw_word parent = rw_load(vm, path->parent);
    if (path->kind == RW_PATH_ITEM && rw_lacks_index(vm, parent, path->index))
        return 0;
    return rw_get_field(vm, parent, path->index);
}

rw_word *rw_own_path(rw_vm *vm, rw_word reference)
{
    const rw_path *path = rw_referent(reference);
    if (path->kind == RW_PATH_MEMBER)
        return rw_own_member(vm, path->parent, (uint32_t)path->index);
    rw_word *holder = rw_own(vm, path->parent);
    if (!holder || (path->kind == RW_PATH_ITEM && rw_lacks_index(vm, *holder, path->index)))
        return NULL;

    /* The holder moves with the heap, unless it is a variable. */
    bool is_in_heap = path->parent & 1;
    ptrdiff_t offset = is_in_heap ? holder - vm->heap : 0;
    rw_word parent = *holder;
    bool is_owned = path->kind == RW_PATH_ITEM ? rw_array_own(vm, &parent, path->layout, 0)
                                               : rw_struct_own(vm, &parent, path->layout);
    *(is_in_heap ? vm->heap + offset : holder) = parent;
    return is_owned ? rw_items_of(vm, parent) + path->index : NULL;
}
