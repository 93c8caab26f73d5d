/* Reading a state's stored form, none of which can be trusted. */
#include "base/hash.h"
#include "base/order.h"
#include "script/machine/clock.h"
#include "script/machine/maps.h"
#include "script/machine/stored.h"
#include "script/machine/strings.h"

#include <stdlib.h>

typedef struct reader {
    rw_vm *vm;
    const rw_image *image;
    const uint8_t *next, *end;
    bool is_damaged;
} reader;

static bool is_sound(const reader *in)
{
    return !in->is_damaged && !in->vm->is_halted;
}

static uint64_t take(reader *in)
{
    in->is_damaged |= (size_t)(in->end - in->next) < RW_STORED_WORD_BYTES;
    uint64_t word = 0;
    for (size_t i = 0; i < RW_STORED_WORD_BYTES && !in->is_damaged; i++)
        word |= (uint64_t)*in->next++ << (8 * i);
    return word;
}

/* Each thing that is counted takes at least a byte. */
static uint32_t take_count(reader *in)
{
    uint64_t count = take(in);
    in->is_damaged |= count > (uint64_t)(in->end - in->next) || count > INT32_MAX;
    return in->is_damaged ? 0 : (uint32_t)count;
}

static int compare_with_keyed(const void *key, const void *keyed)
{
    return RW_COMPARE(*(const uint64_t *)key, ((const rw_keyed *)keyed)->key);
}

static const rw_keyed *find(rw_keys keys, uint64_t key)
{
    return keys.count
               ? bsearch(&key, keys.items, keys.count, sizeof *keys.items, compare_with_keyed)
               : NULL;
}

/* 0 for the key 0, and for one that the program lacks, which is damage. */
static uint32_t number_for(reader *in, rw_keys keys, uint64_t key)
{
    const rw_keyed *found = find(keys, key);
    in->is_damaged |= key && !found;
    return found ? found->number : 0;
}

static rw_word take_reference(reader *in)
{
    uint64_t word = take(in);
    if (word < RW_CLASS_BIT)
        return (rw_word)word;
    const rw_keyed *asset = find(in->image->asset_keys, word);
    if (asset)
        return -(rw_word)asset->number;
    return number_for(in, in->image->class_keys, word) | RW_CLASS_BIT;
}

static rw_word take_plain(reader *in, uint32_t layout)
{
    if (layout == RW_SCRIPT_OBJECT || layout == RW_SCRIPT_CLASS)
        return take_reference(in);
    if (layout == RW_SCRIPT_DELEGATE) {
        rw_word row = number_for(in, in->image->delegate_keys, take(in));
        return rw_do_BIND(in->vm, take_reference(in), row << 32);
    }
    rw_word value = (rw_word)take(in);
    in->is_damaged |= layout <= RW_SCRIPT_INT && value != (int32_t)value;
    return value;
}

static rw_word take_value(reader *in, uint32_t layout);

static rw_word take_string(reader *in)
{
    rw_word string = rw_string_new(in->vm, take_count(in));
    uint64_t word = 0;
    for (uint32_t i = 0; i < rw_count_of(in->vm, string); i++) {
        word = i % RW_STORED_UNITS_PER_WORD ? word >> 16 : take(in);
        rw_units_of(in->vm, string)[i] = (uint16_t)word;
    }
    return string;
}

static rw_word take_map(reader *in, uint32_t layout)
{
    rw_vm *vm = in->vm;
    const rw_layout *shape = rw_layout_at(vm, layout);
    uint32_t extent = take_count(in);
    rw_word map = 0;
    for (uint32_t i = 0; i < extent && is_sound(in); i++) {
        if (!take(in)) {
            rw_map_add_hole(vm, &map, layout);
            continue;
        }
        rw_word key = take_value(in, shape->item);
        rw_word value = take_value(in, shape->value);
        map = rw_map_put(vm, map, key, value, layout);
        rw_release_as(vm, shape->item, key);
        rw_release_as(vm, shape->value, value);
    }
    in->is_damaged |= rw_map_extent(vm, map) != extent;
    uint32_t newer = 0;
    for (uint32_t i = rw_count_of(vm, map); i < extent && is_sound(in); i++)
        in->is_damaged |= !rw_map_open_hole(vm, map, take(in), &newer);
    return map;
}

/* Changes the fields of a struct, or of the cell with an object's members. */
static rw_word take_fields(reader *in, uint32_t layout, rw_word record)
{
    const rw_layout *shape = rw_layout_at(in->vm, layout);
    for (uint64_t key = take(in); key; key = take(in)) {
        uint32_t field = number_for(in, shape->field_keys, key);
        if (!is_sound(in))
            break;
        rw_word value = take_value(in, shape->fields.items[field]);
        record = rw_struct_set(in->vm, record, field, value, layout);
    }
    return record;
}

static rw_word take_value(reader *in, uint32_t layout)
{
    const rw_layout *shape = rw_layout_at(in->vm, layout);
    if (!rw_layout_is_handle(layout))
        return take_plain(in, layout);
    if (layout <= RW_SCRIPT_TEXT)
        return take_string(in);
    if (shape->kind == RW_SCRIPT_STRUCT)
        return take_fields(in, layout, 0);
    if (shape->kind != RW_SCRIPT_ARRAY)
        return take_map(in, layout);
    rw_word array = 0;
    for (uint32_t count = take_count(in); count > 0 && is_sound(in); count--)
        array = rw_array_add(in->vm, array, take_value(in, shape->item), layout);
    return array;
}

/* Makes an asset what is stored; or, for 0, a new object. */
static void take_object(reader *in, rw_word object)
{
    rw_script_machine *machine = rw_machine_of(in->vm);
    uint64_t head = take(in);
    uint32_t number = number_for(in, in->image->class_keys, head & ~RW_KEY_FREE_BITS);
    in->is_damaged |= !number;
    if (!is_sound(in))
        return;
    const rw_class_image *of_class = &in->image->classes.items[number];
    if (object)
        rw_script_recast(machine, object, of_class->source);
    else
        object = rw_script_spawn(machine, of_class->source);
    rw_word members =
        is_sound(in) && head & RW_STORED_HAS_MEMBERS ? rw_object_unshare(in->vm, object) : 0;
    if (members)
        take_fields(in, of_class->layout, members);
    if (head & RW_STORED_IS_DESTROYED)
        rw_script_destroy_object(machine, object);
}

static void take_pending(reader *in)
{
    rw_pending pending;
    pending.object = take_reference(in);
    pending.key = (rw_word)take(in);
    pending.function = number_for(in, in->image->function_keys, take(in));
    pending.argument = take_plain(in, RW_SCRIPT_INT);
    pending.remaining = take_plain(in, RW_SCRIPT_FLOAT);
    pending.period = take_plain(in, RW_SCRIPT_FLOAT);
    pending.is_due = take_plain(in, RW_SCRIPT_BOOL);
    rw_pending_add(in->vm, pending);
}

static void take_contents(reader *in)
{
    rw_vm *vm = in->vm;
    vm->state->time = rw_real((rw_word)take(in));
    uint64_t counters = take(in);
    vm->state->random = (uint32_t)counters;
    vm->state->timers_made = (uint32_t)(counters >> 32);
    for (uint32_t count = take_count(in); count > 0 && is_sound(in); count--)
        take_object(in, 0);
    for (uint64_t key = take(in); key && is_sound(in); key = take(in))
        take_object(in, -(rw_word)number_for(in, in->image->asset_keys, key));
    for (uint32_t count = take_count(in); count > 0 && is_sound(in); count--)
        take_pending(in);
    in->is_damaged |= in->next != in->end;
}

/* Checks what comes before and after the contents, and leaves just those to be read. */
static bool open_state(reader *in, const rw_script_program *program)
{
    const uint8_t *first = in->next;
    if (take(in) != RW_STORED_MAGIC || take(in) != RW_STORED_VERSION ||
        take(in) != program->source_hash || in->end - in->next < RW_STORED_WORD_BYTES)
        return false;
    reader last = {.next = in->end - RW_STORED_WORD_BYTES, .end = in->end};
    in->end = last.next;
    return take(&last) == rw_hash_bytes(first, (size_t)(in->end - first), 0);
}

rw_status rw_script_restore(rw_script_machine *machine, const void *bytes, size_t size)
{
    if (!size)
        return RW_ERROR_INPUT;
    reader in = {NULL, machine->image, bytes, (const uint8_t *)bytes + size};
    if (!open_state(&in, machine->program))
        return RW_ERROR_INPUT;
    rw_script_machine *restored;
    rw_status status = rw_script_machine_create(machine->program, &machine->def, &restored);
    if (status != RW_OK)
        return status;
    in.vm = &restored->vm;
    take_contents(&in);
    if (restored->vm.is_halted)
        status = RW_ERROR_MEMORY;
    else
        status = in.is_damaged ? RW_ERROR_INPUT : rw_script_copy(machine, restored);
    rw_script_machine_destroy(restored);
    return status;
}
