#include "script/folded.h"

#include "base/hash.h"
#include "base/text.h"

enum {
    KEY_BYTES = 256,
    KEY_HASH_DIGITS = 16,
};

/* The name in lower case. The tail of a very long one stands as its hash. */
static void fold_key(const char *name, char *key)
{
    size_t length = 0;
    for (; *name && length < KEY_BYTES - KEY_HASH_DIGITS - 1; name++)
        key[length++] = rw_to_lower(*name);
    if (*name) {
        uint64_t hash = 0;
        for (; *name; name++)
            hash = rw_hash_mix(hash + (uint8_t)rw_to_lower(*name));
        for (int digit = 0; digit < KEY_HASH_DIGITS; digit++, hash >>= 4)
            key[length++] = (char)('A' + (hash & 15));
    }
    key[length] = '\0';
}

void *rw_folded_find(const rw_table *table, const void *scope, const char *name)
{
    char key[KEY_BYTES];
    fold_key(name, key);
    return rw_table_find(table, scope, key);
}

bool rw_folded_put(rw_table *table, rw_arena *arena, const void *scope, const char *name,
                   void *value)
{
    char key[KEY_BYTES];
    fold_key(name, key);
    return rw_table_put(table, arena, scope, rw_arena_text(arena, key), value);
}
