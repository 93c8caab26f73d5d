#include "base/table.h"

#include "base/hash.h"

#include <string.h>

enum {
    FIRST_CAPACITY = 32,
};

struct rw_table_slot {
    uint64_t hash;
    const void *scope;
    const char *name;
    void *value;
};

static uint64_t hash_key(const void *scope, const char *name)
{
    return rw_hash_bytes(name, strlen(name), (uintptr_t)scope);
}

/* The slot that holds the key, or the empty one where it belongs. */
static struct rw_table_slot *probe(const rw_table *table, uint64_t hash, const void *scope,
                                   const char *name)
{
    uint32_t mask = table->capacity - 1;
    for (uint32_t i = (uint32_t)hash & mask;; i = (i + 1) & mask) {
        struct rw_table_slot *slot = &table->slots[i];
        if (!slot->name)
            return slot;
        if (slot->hash == hash && slot->scope == scope && strcmp(slot->name, name) == 0)
            return slot;
    }
}

static bool grow(rw_table *table, rw_arena *arena)
{
    rw_table larger = {.count = table->count,
                       .capacity = table->capacity > 0 ? table->capacity * 2 : FIRST_CAPACITY};
    larger.slots = RW_NEW_ARRAY(arena, struct rw_table_slot, larger.capacity);
    if (!larger.slots)
        return false;
    for (uint32_t i = 0; i < table->capacity; i++) {
        const struct rw_table_slot *slot = &table->slots[i];
        if (slot->name)
            *probe(&larger, slot->hash, slot->scope, slot->name) = *slot;
    }
    *table = larger;
    return true;
}

void *rw_table_find(const rw_table *table, const void *scope, const char *name)
{
    return table->count > 0 ? probe(table, hash_key(scope, name), scope, name)->value : NULL;
}

bool rw_table_put(rw_table *table, rw_arena *arena, const void *scope, const char *name,
                  void *value)
{
    if (table->count >= table->capacity / 4 * 3 && !grow(table, arena))
        return false;
    uint64_t hash = hash_key(scope, name);
    struct rw_table_slot *slot = probe(table, hash, scope, name);
    table->count += !slot->name;
    *slot = (struct rw_table_slot){hash, scope, name, value};
    return true;
}
