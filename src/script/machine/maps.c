#include "script/machine/maps.h"

#include "script/machine/strings.h"

enum {
    SMALLEST_WORDS = 30,
};

#define UNOPENED UINT32_MAX

static inline bool is_string(uint32_t layout)
{
    return layout >= RW_SCRIPT_STRING && layout <= RW_SCRIPT_TEXT;
}

static inline uint32_t *bucket_of(const rw_vm *vm, rw_word map, uint32_t hash)
{
    return rw_map_buckets(vm, map) + (hash >> rw_map_shift(rw_cell_of(vm, map)));
}

static inline uint32_t hash_key(const rw_vm *vm, uint32_t layout, rw_word key)
{
    if (rw_layout_is_exact(layout))
        return rw_map_hash(key);
    return rw_map_hash(is_string(layout) ? rw_string_hash(vm, key)
                                         : rw_value_hash(vm, layout, key));
}

static inline bool is_match(const rw_vm *vm, uint32_t layout, rw_word first, rw_word second)
{
    if (rw_layout_is_exact(layout))
        return first == second;
    return is_string(layout) ? rw_strings_equal(vm, first, second, true)
                             : rw_values_equal(vm, layout, first, second);
}

/* The entry's number from 1, or 0. */
static inline uint32_t search(const rw_vm *vm, rw_word map, uint32_t layout, rw_word key,
                              uint32_t hash)
{
    const rw_map_entry *entries = rw_map_entries(vm, map);
    uint32_t number = *bucket_of(vm, map, hash);
    for (; number; number = entries[number - 1].next)
        if (entries[number - 1].hash == hash && is_match(vm, layout, entries[number - 1].key, key))
            break;
    return number;
}

rw_word rw_map_find(const rw_vm *vm, rw_word map, rw_word key)
{
    if (!map)
        return 0;
    uint32_t key_layout = rw_layout_at(vm, rw_cell_of(vm, map)->layout)->item;
    uint32_t number = search(vm, map, key_layout, key, hash_key(vm, key_layout, key));
    return number ? &rw_map_entries(vm, map)[number - 1].value - vm->heap : 0;
}

const rw_map_entry *rw_map_at(const rw_vm *vm, rw_word map, uint64_t index)
{
    if (index >= rw_count_of(vm, map))
        return NULL;
    const rw_map_entry *entry = rw_map_entries(vm, map);
    if (rw_map_extent(vm, map) == rw_count_of(vm, map))
        return entry + index;
    rw_spend(vm, rw_map_extent(vm, map));
    while (!entry->hash || index--)
        entry++;
    return entry;
}

static void chain(rw_vm *vm, rw_word map, uint32_t index)
{
    rw_map_entry *entry = rw_map_entries(vm, map) + index;
    uint32_t *bucket = bucket_of(vm, map, entry->hash);
    entry->next = *bucket;
    *bucket = index + 1;
}

/* Moves the entries to an unshared cell of the same size or, for `is_growing`, twice that. */
static bool rebuild(rw_vm *vm, rw_word *map, uint32_t layout, bool is_growing)
{
    rw_cell old = *rw_cell_of(vm, *map);
    uint64_t words = *map ? (uint64_t)rw_cell_capacity(&old) + is_growing : SMALLEST_WORDS;
    rw_word copy = rw_cell_new(vm, layout, words);
    if (!copy)
        return false;
    rw_cell *cell = rw_cell_of(vm, copy);
    cell->count = old.count;
    cell->extra = rw_map_extent(vm, *map);
    rw_items_of(vm, copy)[0] = rw_map_newest_hole(vm, *map);
    memset(rw_map_buckets(vm, copy), 0, ((size_t)2 << cell->size_class) * sizeof(uint32_t));

    const rw_layout *shape = rw_layout_at(vm, layout);
    rw_map_entry *entries = rw_map_entries(vm, copy);
    memcpy(entries, rw_map_entries(vm, *map), cell->extra * sizeof *entries);
    for (uint32_t i = 0; i < cell->extra; i++) {
        if (!entries[i].hash)
            continue;
        chain(vm, copy, i);
        rw_retain_as(vm, shape->item, entries[i].key);
        rw_retain_as(vm, shape->value, entries[i].value);
    }
    rw_release(vm, *map);
    *map = copy;
    return true;
}

static inline bool own(rw_vm *vm, rw_word *map, uint32_t layout, bool needs_entry)
{
    const rw_cell *cell = rw_cell_of(vm, *map);
    bool is_growing = needs_entry && cell->extra >= rw_map_capacity(cell);
    return (cell->references == 1 && !is_growing) || rebuild(vm, map, layout, is_growing);
}

rw_word rw_map_put(rw_vm *vm, rw_word map, rw_word key, rw_word value, uint32_t layout)
{
    const rw_layout *shape = rw_layout_at(vm, layout);
    uint32_t hash = hash_key(vm, shape->item, key);
    uint32_t number = search(vm, map, shape->item, key, hash);
    uint32_t hole = rw_map_newest_hole(vm, map);
    if (!own(vm, &map, layout, !number && !hole))
        return map;
    rw_retain_as(vm, shape->item, key);
    rw_retain_as(vm, shape->value, value);
    rw_map_entry *entries = rw_map_entries(vm, map);
    if (number) {
        /* The key too, which may be spelt in another case. */
        rw_replace(vm, &entries[number - 1].key, key, rw_layout_is_handle(shape->item));
        rw_replace(vm, &entries[number - 1].value, value, rw_layout_is_handle(shape->value));
        return map;
    }
    rw_cell *cell = rw_cell_of(vm, map);
    uint32_t index = hole ? hole - 1 : cell->extra++;
    if (hole)
        rw_items_of(vm, map)[0] = entries[index].next;
    entries[index] = (rw_map_entry){key, value, hash};
    chain(vm, map, index);
    cell->count++;
    return map;
}

static void make_hole(rw_vm *vm, rw_word map, uint32_t index)
{
    rw_map_entries(vm, map)[index] = (rw_map_entry){.next = rw_map_newest_hole(vm, map)};
    rw_items_of(vm, map)[0] = index + 1;
}

bool rw_map_remove(rw_vm *vm, rw_word *map, uint32_t layout, rw_word key)
{
    const rw_layout *shape = rw_layout_at(vm, layout);
    uint32_t hash = hash_key(vm, shape->item, key);
    uint32_t number = search(vm, *map, shape->item, key, hash);
    if (!number || !own(vm, map, layout, false))
        return false;
    rw_map_entry *entries = rw_map_entries(vm, *map);
    uint32_t *link = bucket_of(vm, *map, hash);
    while (*link != number)
        link = &entries[*link - 1].next;
    *link = entries[number - 1].next;
    rw_release_as(vm, shape->item, entries[number - 1].key);
    rw_release_as(vm, shape->value, entries[number - 1].value);
    make_hole(vm, *map, number - 1);
    rw_cell_of(vm, *map)->count--;
    return true;
}

bool rw_maps_equal(const rw_vm *vm, uint32_t layout, rw_word first, rw_word second)
{
    if (rw_count_of(vm, first) != rw_count_of(vm, second))
        return false;
    uint32_t value_layout = rw_layout_at(vm, layout)->value;
    for (uint32_t i = 0; i < rw_map_extent(vm, first); i++) {
        const rw_map_entry *entry = rw_map_entries(vm, first) + i;
        if (!entry->hash)
            continue;
        rw_word other = rw_map_find(vm, second, entry->key);
        if (!other || !rw_values_equal(vm, value_layout, entry->value, vm->heap[other]))
            return false;
    }
    return true;
}

void rw_map_release_entries(rw_vm *vm, rw_word map)
{
    const rw_layout *shape = rw_layout_at(vm, rw_cell_of(vm, map)->layout);
    const rw_map_entry *entries = rw_map_entries(vm, map);
    for (uint32_t i = 0; i < rw_map_extent(vm, map); i++) {
        rw_release_as(vm, shape->item, entries[i].key);
        rw_release_as(vm, shape->value, entries[i].value);
    }
}

void rw_map_add_hole(rw_vm *vm, rw_word *map, uint32_t layout)
{
    if (own(vm, map, layout, true))
        rw_map_entries(vm, *map)[rw_cell_of(vm, *map)->extra++] = (rw_map_entry){.next = UNOPENED};
}

bool rw_map_open_hole(rw_vm *vm, rw_word map, uint64_t index, uint32_t *newer)
{
    if (index >= rw_map_extent(vm, map) || rw_map_entries(vm, map)[index].next != UNOPENED)
        return false;
    rw_map_entries(vm, map)[index].next = 0;
    if (*newer)
        rw_map_entries(vm, map)[*newer - 1].next = (uint32_t)index + 1;
    else
        rw_items_of(vm, map)[0] = (rw_word)index + 1;
    *newer = (uint32_t)index + 1;
    return true;
}
