/* A state as a stream of words that owes nothing to where cells lie: hashed, saved and restored. */
#include "base/hash.h"
#include "script/machine/clock.h"
#include "script/machine/maps.h"
#include "script/machine/strings.h"

#include <math.h>

/* A saved state is this, the version, the program's hash, the words and then their hash. */
#define MAGIC 0x5450495243535752U /* "RWSCRIPT" */
#define FORMAT_VERSION 1

#define WORD_BYTES sizeof(uint64_t)

/* Set in an object's entry when its members follow, because they are not the defaults. */
#define HAS_MEMBERS 1

typedef struct writer {
    const rw_vm *vm;
    uint64_t hash;
    uint8_t *bytes;
    size_t size, capacity;
} writer;

static uint64_t add_to_hash(uint64_t hash, uint64_t word)
{
    uint64_t product = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return (product ^ product >> 32) + 1;
}

static inline void put(writer *out, uint64_t word)
{
    out->hash = add_to_hash(out->hash, word);
    if (out->size < out->capacity)
        for (size_t i = 0; i < WORD_BYTES && out->size + i < out->capacity; i++)
            out->bytes[out->size + i] = (uint8_t)(word >> (8 * i));
    out->size += WORD_BYTES;
}

/* Processors differ in which NaN they make. */
static rw_word canonical(uint32_t layout, rw_word value)
{
    bool is_real = layout == RW_SCRIPT_FLOAT || layout == RW_SCRIPT_DOUBLE;
    return is_real && isnan(rw_real(value)) ? 0x7FF8000000000000 : value;
}

static void put_value(writer *out, uint32_t layout, rw_word value);

static void put_string(writer *out, rw_word string)
{
    uint32_t count = rw_count_of(out->vm, string);
    put(out, count);
    for (uint32_t start = 0; start < count; start += 4) {
        uint64_t word = 0;
        for (uint32_t i = 0; i < 4 && start + i < count; i++)
            word |= (uint64_t)rw_units_of(out->vm, string)[start + i] << (16 * i);
        put(out, word);
    }
}

/* Holes are kept, and their order, since they decide where the next entries go. */
static void put_map(writer *out, const rw_layout *shape, rw_word map)
{
    const rw_map_entry *entries = rw_map_entries(out->vm, map);
    uint32_t extent = rw_map_extent(out->vm, map);
    put(out, extent);
    for (uint32_t i = 0; i < extent; i++) {
        put(out, entries[i].hash != 0);
        if (entries[i].hash) {
            put_value(out, shape->item, entries[i].key);
            put_value(out, shape->value, entries[i].value);
        }
    }
    for (uint32_t hole = rw_map_newest_hole(out->vm, map); hole; hole = entries[hole - 1].next)
        put(out, hole - 1);
}

static void put_value(writer *out, uint32_t layout, rw_word value)
{
    const rw_vm *vm = out->vm;
    const rw_layout *shape = rw_layout_at(vm, layout);
    if (!rw_layout_is_handle(layout)) {
        put(out, (uint64_t)canonical(layout, value));
    } else if (layout <= RW_SCRIPT_TEXT) {
        put_string(out, value);
    } else if (shape->kind == RW_SCRIPT_STRUCT) {
        for (uint32_t i = 0; i < shape->fields.count; i++)
            put_value(out, shape->fields.items[i], rw_get_field(vm, value, i));
    } else if (shape->kind == RW_SCRIPT_ARRAY) {
        put(out, rw_count_of(vm, value));
        for (uint32_t i = 0; i < rw_count_of(vm, value); i++)
            put_value(out, shape->item, rw_items_of(vm, value)[i]);
    } else {
        put_map(out, shape, value);
    }
}

static uint64_t hash_of(const rw_vm *vm, uint32_t layout, rw_word value)
{
    writer hasher = {vm};
    put_value(&hasher, layout, value);
    return hasher.hash;
}

static bool has_own_values(const rw_vm *vm, const rw_class_image *of_class, rw_word members)
{
    const rw_layout *shape = rw_layout_at(vm, of_class->layout);
    for (uint32_t i = 0; i < shape->fields.count; i++) {
        uint32_t layout = shape->fields.items[i];
        rw_word own = rw_get_field(vm, members, i);
        rw_word shared = rw_get_field(vm, of_class->defaults, i);
        if (own != shared && hash_of(vm, layout, own) != hash_of(vm, layout, shared))
            return true;
    }
    return false;
}

static void put_state(writer *out)
{
    const rw_vm *vm = out->vm;
    const rw_class_image *classes = rw_machine_of(vm)->image->classes.items;
    put(out, (uint64_t)rw_bits(vm->state->time));
    put(out, (uint64_t)vm->state->timers_made << 32 | vm->state->random);
    uint32_t count = rw_count_of(vm, vm->state->objects);
    put(out, count);
    for (uint32_t object = 1; object < count; object++) {
        rw_word entry = rw_items_of(vm, vm->state->objects)[object];
        const rw_class_image *of_class = &classes[rw_entry_class(entry)];
        rw_word members = (uint32_t)entry;
        bool has_members = members != of_class->defaults && has_own_values(vm, of_class, members);
        put(out, (uint64_t)(entry - members) | (has_members ? HAS_MEMBERS : 0));
        if (has_members)
            put_value(out, of_class->layout, members);
    }
    put_value(out, RW_SCRIPT_DISPATCHER, vm->state->pending);
}

uint64_t rw_script_hash(const rw_script_machine *machine)
{
    writer hasher = {&machine->vm};
    put_state(&hasher);
    return rw_hash_mix(hasher.hash);
}

size_t rw_script_save(const rw_script_machine *machine, void *bytes, size_t capacity)
{
    writer out = {&machine->vm, .bytes = bytes, .capacity = capacity};
    put(&out, MAGIC);
    put(&out, FORMAT_VERSION);
    put(&out, machine->image->hash);
    put_state(&out);
    put(&out, out.hash);
    return out.size;
}

/* ---- Restoring ---- */

typedef struct reader {
    rw_vm *vm;
    const uint8_t *next, *end;
    uint64_t hash;
    bool is_damaged;
} reader;

static bool is_sound(const reader *in)
{
    return !in->is_damaged && !in->vm->is_halted;
}

static uint64_t take(reader *in)
{
    in->is_damaged |= (size_t)(in->end - in->next) < WORD_BYTES;
    uint64_t word = 0;
    for (size_t i = 0; i < WORD_BYTES && !in->is_damaged; i++)
        word |= (uint64_t)*in->next++ << (8 * i);
    in->hash = add_to_hash(in->hash, word);
    return word;
}

/* Each thing that is counted takes at least a byte. */
static uint32_t take_count(reader *in)
{
    uint64_t count = take(in);
    in->is_damaged |= count > (uint64_t)(in->end - in->next) || count > INT32_MAX;
    return in->is_damaged ? 0 : (uint32_t)count;
}

static rw_word take_value(reader *in, uint32_t layout);

static rw_word take_string(reader *in)
{
    rw_word string = rw_string_new(in->vm, take_count(in));
    uint64_t word = 0;
    for (uint32_t i = 0; i < rw_count_of(in->vm, string); i++) {
        word = i % 4 ? word >> 16 : take(in);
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

static rw_word take_value(reader *in, uint32_t layout)
{
    const rw_layout *shape = rw_layout_at(in->vm, layout);
    if (!rw_layout_is_handle(layout)) {
        rw_word value = (rw_word)take(in);
        in->is_damaged |= layout <= RW_SCRIPT_INT && value != (int32_t)value;
        return value;
    }
    if (layout <= RW_SCRIPT_TEXT)
        return take_string(in);
    if (shape->kind == RW_SCRIPT_MAP || shape->kind == RW_SCRIPT_SET)
        return take_map(in, layout);
    bool is_struct = shape->kind == RW_SCRIPT_STRUCT;
    uint32_t count = is_struct ? shape->fields.count : take_count(in);
    rw_word cell = 0;
    for (uint32_t i = 0; i < count && is_sound(in); i++)
        cell = rw_array_add(
            in->vm, cell, take_value(in, is_struct ? shape->fields.items[i] : shape->item), layout);
    return cell;
}

static void take_objects(reader *in)
{
    rw_vm *vm = in->vm;
    const rw_image *image = rw_machine_of(vm)->image;
    uint32_t count = take_count(in);
    in->is_damaged |= count < image->assets.count;
    rw_word table = rw_array_add(vm, 0, INT64_MIN, RW_SCRIPT_DISPATCHER);
    for (uint32_t object = 1; object < count && is_sound(in); object++) {
        rw_word entry = (rw_word)take(in);
        uint32_t number = rw_entry_class(entry);
        in->is_damaged |= !number || number >= image->classes.count;
        if (in->is_damaged)
            break;
        const rw_class_image *of_class = &image->classes.items[number];
        rw_word members =
            entry & HAS_MEMBERS ? take_value(in, of_class->layout) : of_class->defaults;
        table =
            rw_array_add(vm, table, (entry & ~(rw_word)UINT32_MAX) | members, RW_SCRIPT_DISPATCHER);
    }
    vm->state->objects = (uint32_t)table;
}

static void take_pending(reader *in)
{
    rw_vm *vm = in->vm;
    const rw_image *image = rw_machine_of(vm)->image;
    rw_word pending = take_value(in, RW_SCRIPT_DISPATCHER);
    vm->state->pending = (uint32_t)pending;
    in->is_damaged |= rw_count_of(vm, pending) % RW_PENDING_WORDS != 0;
    for (uint32_t i = 0; i < rw_pending_count(vm); i++) {
        uint64_t function = (uint64_t)rw_pending_list(vm)[i].function;
        in->is_damaged |= function && (function >= image->functions.count ||
                                       !rw_can_resume(image->functions.items[function]));
    }
}

static void take_state(reader *in)
{
    rw_vm *vm = in->vm;
    if (take(in) != MAGIC || take(in) != FORMAT_VERSION ||
        take(in) != rw_machine_of(vm)->image->hash) {
        in->is_damaged = true;
        return;
    }
    vm->state->time = rw_real((rw_word)take(in));
    uint64_t counters = take(in);
    vm->state->random = (uint32_t)counters;
    vm->state->timers_made = (uint32_t)(counters >> 32);
    take_objects(in);
    take_pending(in);
    uint64_t hash = in->hash;
    in->is_damaged |= take(in) != hash || in->next != in->end;
}

rw_status rw_script_restore(rw_script_machine *machine, const void *bytes, size_t size)
{
    if (!size)
        return RW_ERROR_INPUT;
    rw_script_machine *restored;
    rw_status status = rw_script_machine_create(machine->program, &machine->def, &restored);
    if (status != RW_OK)
        return status;
    reader in = {&restored->vm, bytes, (const uint8_t *)bytes + size};
    take_state(&in);
    if (restored->vm.is_halted)
        status = RW_ERROR_MEMORY;
    else
        status = in.is_damaged ? RW_ERROR_INPUT : rw_script_copy(machine, restored);
    rw_script_machine_destroy(restored);
    return status;
}
