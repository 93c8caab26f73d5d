/* The host's view of strings, containers and structs. */
#include "script/machine/maps.h"
#include "script/machine/strings.h"

rw_script_value rw_script_new_string(rw_script_machine *machine, const char *utf8)
{
    return rw_string_from_utf8(&machine->vm, utf8);
}

rw_script_value rw_script_new(rw_script_machine *machine, const rw_script_type *type,
                              const rw_script_value *items, size_t count)
{
    return rw_value_new(&machine->vm, type->layout, items, count);
}

void rw_script_retain(rw_script_machine *machine, const rw_script_type *type, rw_script_value value)
{
    rw_retain_as(&machine->vm, type->layout, value);
}

void rw_script_release(rw_script_machine *machine, const rw_script_type *type,
                       rw_script_value value)
{
    rw_release_as(&machine->vm, type->layout, value);
}

void rw_script_output(rw_script_call *call, size_t index, rw_script_value value)
{
    bool is_handle = rw_layout_is_handle(rw_parameter_at(call->function, index)->type->layout);
    rw_replace(&call->machine->vm, &call->arguments[index], value, is_handle);
}

const char *rw_script_string(rw_script_machine *machine, rw_script_value string)
{
    return rw_string_to_utf8(&machine->vm, string);
}

bool rw_script_strings_match(const rw_script_machine *machine, rw_script_value first,
                             rw_script_value second)
{
    return rw_strings_equal(&machine->vm, first, second, true);
}

uint32_t rw_script_string_hash(rw_script_machine *machine, rw_script_value string)
{
    return rw_string_hash(&machine->vm, string);
}

static rw_script_kind kind_of(const rw_vm *vm, rw_word handle)
{
    return rw_layout_at(vm, rw_cell_of(vm, handle)->layout)->kind;
}

size_t rw_script_item_count(const rw_script_machine *machine, rw_script_value value)
{
    size_t count = rw_count_of(&machine->vm, value);
    return kind_of(&machine->vm, value) == RW_SCRIPT_MAP ? 2 * count : count;
}

rw_script_value rw_script_item(const rw_script_machine *machine, rw_script_value value,
                               size_t index)
{
    const rw_vm *vm = &machine->vm;
    rw_script_kind kind = kind_of(vm, value);
    if (kind == RW_SCRIPT_ARRAY || kind == RW_SCRIPT_STRUCT)
        return rw_get_field(vm, value, (rw_word)index);
    if (kind != RW_SCRIPT_MAP && kind != RW_SCRIPT_SET)
        return 0;
    const rw_map_entry *entry = rw_map_at(vm, value, kind == RW_SCRIPT_MAP ? index / 2 : index);
    if (!entry)
        return 0;
    return kind == RW_SCRIPT_MAP && index % 2 ? entry->value : entry->key;
}
