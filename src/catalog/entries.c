#include "catalog/entries.h"

#include "base/fixed.h"
#include "base/hash.h"
#include "base/text.h"

enum {
    FIRST_SLOT_COUNT = 16,
    KEY_LIMIT = 4096,
    COMPARISON_BUDGET = 1000 * 1000,
};

typedef struct id_slot {
    uint32_t hash;
    uint32_t number; /* The entry's index plus one; 0 in an empty slot. */
} id_slot;

/* A quarter of the size of an rw_table, which at thousands of entries falls out of the cache. */
typedef struct rw_id_index {
    id_slot *slots;
    uint32_t capacity;
} rw_id_index;

rw_entries *rw_entries_create(rw_arena *arena, const rw_schema *schema)
{
    rw_entries *entries = RW_NEW(arena, rw_entries);
    rw_entry_list *by_kind = RW_NEW_ARRAY(arena, rw_entry_list, schema->kind_count);
    rw_id_index *ids = RW_NEW_ARRAY(arena, rw_id_index, schema->kind_count);
    if (!entries || !by_kind || !ids)
        return NULL;
    *entries = (rw_entries){.arena = arena, .schema = schema, .by_kind = by_kind, .ids = ids};
    return entries;
}

static uint32_t hash_of(const char *id)
{
    return (uint32_t)rw_hash_bytes(id, strlen(id), 0);
}

/* The slot that holds the id, or the empty one where it belongs. A NULL id is never held. */
static id_slot *probe(rw_id_index index, const rw_entry_list *list, uint32_t hash, const char *id)
{
    for (uint32_t i = hash;; i++) {
        id_slot *slot = &index.slots[i & (index.capacity - 1)];
        if (slot->number == 0 ||
            (id && slot->hash == hash && rw_text_equal(list->items[slot->number - 1]->id, id)))
            return slot;
    }
}

static bool grow(rw_id_index *index, rw_arena *arena)
{
    rw_id_index larger = {.capacity = index->capacity > 0 ? index->capacity * 2 : FIRST_SLOT_COUNT};
    larger.slots = RW_NEW_ARRAY(arena, id_slot, larger.capacity);
    if (!larger.slots)
        return false;
    for (uint32_t i = 0; i < index->capacity; i++) {
        if (index->slots[i].number != 0)
            *probe(larger, NULL, index->slots[i].hash, NULL) = index->slots[i];
    }
    *index = larger;
    return true;
}

rw_entry *rw_entries_find(const rw_entries *entries, const rw_kind *kind, const char *id)
{
    const rw_entry_list *list = kind ? &entries->by_kind[kind->index] : NULL;
    if (!list || list->count == 0)
        return NULL;
    uint32_t number = probe(entries->ids[kind->index], list, hash_of(id), id)->number;
    return number != 0 ? list->items[number - 1] : NULL;
}

const rw_entry *rw_entry_find_folded(const rw_entries *entries, const rw_kind *kind,
                                     const char *name)
{
    const rw_entry *found = rw_entries_find(entries, kind, name);
    if (found)
        return found;
    RW_EACH (rw_entry *const, entry, entries->by_kind[kind->index]) {
        if (!rw_text_equal_folded((*entry)->id, name))
            continue;
        if (found)
            return NULL;
        found = *entry;
    }
    return found;
}

const char *rw_entry_text(const rw_entry *entry, const char *field_name)
{
    return rw_value_text(rw_value_named(entry->value, field_name), "");
}

int64_t rw_entry_number(const rw_entry *entry, const char *field_name)
{
    int64_t number = 0;
    return rw_fixed_scan(rw_entry_text(entry, field_name), 1, 1, &number) ? number : 0;
}

rw_entry *rw_entries_declare(rw_entries *entries, const rw_kind *kind, const char *id)
{
    rw_arena *arena = entries->arena;
    rw_entry_list *list = &entries->by_kind[kind->index];
    rw_id_index *index = &entries->ids[kind->index];
    if (list->count >= index->capacity / 4 * 3 && !grow(index, arena))
        return NULL;
    uint32_t hash = hash_of(id);
    id_slot *slot = probe(*index, list, hash, id);
    if (slot->number != 0)
        return list->items[slot->number - 1];

    rw_entry *entry = RW_NEW(arena, rw_entry);
    if (!entry)
        return NULL;
    *entry = (rw_entry){.id = rw_arena_text(arena, id), .kind = kind, .index = list->count};
    if (!RW_PUSH(arena, list, entry))
        return NULL;
    *slot = (id_slot){hash, list->count};
    return entry;
}

rw_entry_list rw_entries_list(const rw_entries *entries, rw_arena *arena)
{
    rw_entry_list list = {0};
    for (uint32_t kind = 0; kind < entries->schema->kind_count; kind++) {
        RW_EACH (rw_entry *const, entry, entries->by_kind[kind])
            RW_PUSH(arena, &list, *entry);
    }
    return list;
}

void rw_entries_offer(const rw_entries *entries, const rw_kind *kind, rw_nearest *nearest)
{
    RW_EACH (rw_entry *const, entry, entries->by_kind[kind->index]) {
        if (!(*entry)->is_nameless)
            rw_nearest_offer(nearest, (*entry)->id);
    }
}

bool rw_hint_is_affordable(const rw_diagnostics *diagnostics, uint32_t name_count)
{
    return diagnostics->kept_last &&
           (uint64_t)(diagnostics->list.count - 1) * name_count < COMPARISON_BUDGET;
}

bool rw_entries_hint_nearest(const rw_entries *entries, const rw_kind *kind, const char *id,
                             rw_diagnostics *diagnostics)
{
    rw_nearest nearest = {.wanted = id};
    if (rw_hint_is_affordable(diagnostics, entries->by_kind[kind->index].count))
        rw_entries_offer(entries, kind, &nearest);
    return rw_hint_nearest(diagnostics, &nearest);
}

bool rw_entries_charge(rw_entries *entries, uint64_t count, rw_span origin,
                       rw_diagnostics *diagnostics)
{
    if (rw_entries_are_full(entries))
        return false;
    entries->value_count += count;
    if (!rw_entries_are_full(entries))
        return true;
    RW_ERROR(diagnostics, origin, "too-large",
             "with all that they inherit, the entries pass the limit of %d million values",
             RW_VALUE_LIMIT / 1000 / 1000);
    return false;
}

bool rw_map_has_room(const rw_value *map, rw_span origin, rw_diagnostics *diagnostics)
{
    if (map->items.count < KEY_LIMIT)
        return true;
    RW_ERROR(diagnostics, origin, "too-large", "%s has more names than the limit of %d",
             map->field->name, KEY_LIMIT);
    return false;
}
