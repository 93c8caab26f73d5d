/* Writing a state in its stored form, or only hashing that. */
#include "base/hash.h"
#include "script/machine/clock.h"
#include "script/machine/maps.h"
#include "script/machine/stored.h"

#include <math.h>

/* To take back what was put, go back to a copy of this. */
typedef struct writer {
    const rw_vm *vm;
    const rw_image *image;
    uint8_t *bytes;
    size_t size, capacity;
    uint64_t hash;
} writer;

static writer start(const rw_script_machine *machine, void *bytes, size_t capacity)
{
    return (writer){&machine->vm, machine->image, bytes, .capacity = capacity};
}

static inline void put(writer *out, uint64_t word)
{
    uint64_t product = (out->hash ^ word) * 0x9E3779B97F4A7C15U;
    out->hash = (product ^ product >> 32) + 1;
    if (out->size < out->capacity)
        for (size_t i = 0; i < RW_STORED_WORD_BYTES && out->size + i < out->capacity; i++)
            out->bytes[out->size + i] = (uint8_t)(word >> (8 * i));
    out->size += RW_STORED_WORD_BYTES;
}

/* Processors differ in which NaN they make. */
static void put_real(writer *out, rw_word real)
{
    put(out, isnan(rw_real(real)) ? 0x7FF8000000000000 : (uint64_t)real);
}

static void put_reference(writer *out, rw_word value)
{
    const rw_image *image = out->image;
    if (value < 0)
        put(out, value >= -out->vm->asset_count ? image->assets.items[-value].key : 0);
    else if (value >= RW_CLASS_BIT)
        put(out, value - RW_CLASS_BIT < image->classes.count
                     ? image->classes.items[value - RW_CLASS_BIT].key
                     : 0);
    else
        put(out, (uint64_t)value);
}

static void put_plain(writer *out, uint32_t layout, rw_word value)
{
    if (layout == RW_SCRIPT_FLOAT || layout == RW_SCRIPT_DOUBLE) {
        put_real(out, value);
    } else if (layout == RW_SCRIPT_OBJECT || layout == RW_SCRIPT_CLASS) {
        put_reference(out, value);
    } else if (layout == RW_SCRIPT_DELEGATE) {
        uint32_t row = rw_delegate_row(value);
        put(out, row < out->image->questions.count ? out->image->questions.items[row].key : 0);
        put_reference(out, rw_delegate_object(value));
    } else {
        put(out, (uint64_t)value);
    }
}

static void put_string(writer *out, rw_word string)
{
    uint32_t count = rw_count_of(out->vm, string);
    put(out, count);
    for (uint32_t first = 0; first < count; first += RW_STORED_UNITS_PER_WORD) {
        uint64_t word = 0;
        for (uint32_t i = 0; i < RW_STORED_UNITS_PER_WORD && first + i < count; i++)
            word |= (uint64_t)rw_units_of(out->vm, string)[first + i] << (16 * i);
        put(out, word);
    }
}

/* Says whether the value is anything but zero or empty. */
static bool put_value(writer *out, uint32_t layout, rw_word value);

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

static bool put_struct(writer *out, const rw_layout *shape, rw_word record)
{
    size_t first = out->size;
    RW_EACH (const rw_keyed, field, shape->field_keys) {
        rw_word value = rw_get_field(out->vm, record, field->number);
        if (!value)
            continue;
        writer before = *out;
        put(out, field->key);
        if (!put_value(out, shape->fields.items[field->number], value))
            *out = before;
    }
    bool has_fields = out->size > first;
    put(out, 0);
    return has_fields;
}

static bool put_value(writer *out, uint32_t layout, rw_word value)
{
    const rw_vm *vm = out->vm;
    if (!rw_layout_is_handle(layout)) {
        put_plain(out, layout, value);
        return value != 0;
    }
    const rw_layout *shape = rw_layout_at(vm, layout);
    if (shape->kind == RW_SCRIPT_STRUCT)
        return put_struct(out, shape, value);
    if (shape->kind == RW_SCRIPT_MAP || shape->kind == RW_SCRIPT_SET) {
        put_map(out, shape, value);
        return rw_map_extent(vm, value) > 0;
    }
    if (shape->kind == RW_SCRIPT_ARRAY) {
        put(out, rw_count_of(vm, value));
        for (uint32_t i = 0; i < rw_count_of(vm, value); i++)
            put_value(out, shape->item, rw_items_of(vm, value)[i]);
    } else {
        put_string(out, value);
    }
    return rw_count_of(vm, value) > 0;
}

static uint64_t hash_of(const writer *out, uint32_t layout, rw_word value)
{
    writer hasher = {out->vm, out->image};
    put_value(&hasher, layout, value);
    return hasher.hash;
}

/* Says whether any differs from its default. */
static bool put_members(writer *out, const rw_class_image *of_class, rw_word members)
{
    size_t first = out->size;
    const rw_layout *shape = rw_layout_at(out->vm, of_class->layout);
    RW_EACH (const rw_keyed, member, shape->field_keys) {
        uint32_t layout = shape->fields.items[member->number];
        rw_word own = rw_get_field(out->vm, members, member->number);
        rw_word shared = rw_get_field(out->vm, of_class->defaults, member->number);
        if (own != shared && hash_of(out, layout, own) != hash_of(out, layout, shared)) {
            put(out, member->key);
            put_value(out, layout, own);
        }
    }
    bool has_members = out->size > first;
    put(out, 0);
    return has_members;
}

/* Returns its first word. */
static inline uint64_t put_object(writer *out, rw_word object)
{
    rw_word entry = rw_object_entry(out->vm, object);
    const rw_class_image *of_class = &out->image->classes.items[rw_entry_class(entry)];
    uint64_t head = of_class->key | (entry < 0 ? RW_STORED_IS_DESTROYED : 0);
    if ((uint32_t)entry != of_class->defaults) {
        writer before = *out;
        put(out, head | RW_STORED_HAS_MEMBERS);
        if (put_members(out, of_class, (uint32_t)entry))
            return head | RW_STORED_HAS_MEMBERS;
        *out = before;
    }
    put(out, head);
    return head;
}

static void put_assets(writer *out)
{
    const rw_image *image = out->image;
    RW_EACH (const rw_keyed, asset, image->asset_keys) {
        const rw_script_class *first_class = image->assets.items[asset->number].of_class;
        writer before = *out;
        put(out, asset->key);
        if (put_object(out, -(rw_word)asset->number) ==
            image->classes.items[first_class->index].key)
            *out = before;
    }
    put(out, 0);
}

static void put_pending(writer *out, const rw_pending *pending)
{
    put_reference(out, pending->object);
    put(out, (uint64_t)pending->key);
    put(out, pending->function ? out->image->functions.items[pending->function]->key : 0);
    put(out, (uint64_t)pending->argument);
    put_real(out, pending->remaining);
    put_real(out, pending->period);
    put(out, (uint64_t)pending->is_due);
}

static void put_contents(writer *out)
{
    const rw_vm *vm = out->vm;
    put_real(out, rw_bits(vm->state->time));
    put(out, (uint64_t)vm->state->timers_made << 32 | vm->state->random);
    rw_word count = rw_count_of(vm, vm->state->objects) - vm->asset_count - 1;
    put(out, (uint64_t)count);
    for (rw_word object = 1; object <= count; object++)
        put_object(out, object);
    put_assets(out);
    put(out, rw_pending_count(vm));
    for (uint32_t i = 0; i < rw_pending_count(vm); i++)
        put_pending(out, &rw_pending_list(vm)[i]);
}

uint64_t rw_script_hash(const rw_script_machine *machine)
{
    writer hasher = start(machine, NULL, 0);
    put_contents(&hasher);
    return rw_hash_mix(hasher.hash);
}

size_t rw_script_save(const rw_script_machine *machine, void *bytes, size_t capacity)
{
    writer out = start(machine, bytes, capacity);
    put(&out, RW_STORED_MAGIC);
    put(&out, RW_STORED_VERSION);
    put(&out, machine->program->source_hash);
    put_contents(&out);
    put(&out, out.size < capacity ? rw_hash_bytes(bytes, out.size, 0) : 0);
    return out.size;
}
