/* Finds misspelt keys, as in Attributes[Armoured]. The game's lists of keys are not in its data, so
 * a key is doubted only where the game's own layers never use it, and use one much like it. */
#include "formats/sc2/sc2.h"

#include "base/text.h"
#include "catalog/walk.h"
#include "formats/sc2/reader.h"

enum {
    MOST_EDITS = 1, /* Some real keys are two apart, as are Bail and Wait. */
};

typedef struct key_check {
    rw_arena *arena;
    rw_table seen; /* Scoped by field for the game's keys, and by writing for the author's. */
    RW_VECTOR(const rw_value *) stock, authored;
} key_check;

static bool collect_key(void *context, const rw_trail *trail)
{
    key_check *check = context;
    const rw_value *value = trail->value;
    if (!value->key || !value->written || value->field == &rw_sc2_token_field)
        return true;
    bool is_stock = value->written->origin.source->is_stock;
    const void *scope = is_stock ? (const void *)value->field : value->written;
    if (rw_table_find(&check->seen, scope, value->key))
        return true;
    rw_table_put(&check->seen, check->arena, scope, value->key, check);
    if (is_stock)
        RW_PUSH(check->arena, &check->stock, value);
    else
        RW_PUSH(check->arena, &check->authored, value);
    return true;
}

static void check_key(const key_check *check, const rw_value *value, rw_diagnostics *diagnostics)
{
    /* Numbered keys, such as Land1 and Land2, are alike without being wrong. */
    if (rw_table_find(&check->seen, value->field, value->key) || strpbrk(value->key, "0123456789"))
        return;
    rw_nearest nearest = {.wanted = value->key};
    RW_EACH (const rw_value *const, known, check->stock) {
        if (rw_text_equal((*known)->key, value->key))
            return;
        if ((*known)->field == value->field)
            rw_nearest_offer(&nearest, (*known)->key);
    }
    if (!nearest.best || nearest.distance > MOST_EDITS)
        return;
    RW_WARNING(diagnostics, value->written->origin, "doubtful-key",
               "the game's own data has no %s[%s]", value->field->name, value->key);
    rw_hint_nearest(diagnostics, &nearest);
}

void rw_sc2_check_keys(rw_catalog *catalog, rw_diagnostics *diagnostics)
{
    const rw_entries *source = catalog->source;
    key_check check = {.arena = &catalog->arena};
    for (uint32_t kind = 0; kind < source->schema->kind_count; kind++) {
        RW_EACH (rw_entry *const, entry, source->by_kind[kind])
            rw_walk((*entry)->value, collect_key, &check);
    }
    RW_EACH (const rw_value *const, value, check.authored)
        check_key(&check, *value, diagnostics);
}
