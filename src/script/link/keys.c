/* The keys by which saved states name things. They are a stored form: see machine/stored.h. */
#include "script/link/linker.h"

#include "base/order.h"
#include "base/text.h"
#include "script/machine/clock.h"

enum {
    CLASS_SEED = 1,
    ASSET_SEED,
    DELEGATE_SEED,
    FIRST_FIELD_SEED,
};

/* FNV-1a of the name in lower case, scrambled. */
static uint64_t key_of(uint64_t seed, const char *name)
{
    uint64_t hash = rw_hash_mix(seed);
    for (; *name; name++)
        hash = (hash ^ (uint8_t)rw_to_lower(*name)) * 0x100000001B3U;
    return (rw_hash_mix(hash) | RW_KEY_BIT) & ~RW_KEY_FREE_BITS;
}

static void add_key(rw_linker *linker, rw_keys *keys, uint64_t key, uint32_t number)
{
    RW_PUSH(linker->lasting, keys, ((rw_keyed){key, number}));
}

void rw_link_field_key(rw_linker *linker, rw_layout *record, const char *name, uint32_t position)
{
    rw_script_kind kind = linker->image->layouts.items[record->fields.items[position]].kind;
    add_key(linker, &record->field_keys, key_of(FIRST_FIELD_SEED + (uint64_t)kind, name), position);
}

static int compare_keyed(const void *first, const void *second)
{
    return RW_COMPARE(((const rw_keyed *)first)->key, ((const rw_keyed *)second)->key);
}

/* Namesakes take the keys that follow, in the order of adding. */
static void put_in_order(rw_keys keys)
{
    RW_SORT(keys, compare_keyed);
    for (uint32_t i = 1; i < keys.count; i++)
        keys.items[i].key = RW_MAX(keys.items[i].key, keys.items[i - 1].key + RW_KEY_FREE_BITS + 1);
}

static void key_fields(rw_linker *linker)
{
    RW_EACH (rw_layout, layout, linker->image->layouts) {
        for (uint32_t i = 0; layout->type && i < layout->fields.count; i++)
            rw_link_field_key(linker, layout, layout->type->fields.items[i]->name, i);
        put_in_order(layout->field_keys);
    }
}

static void key_functions(rw_linker *linker)
{
    rw_image *image = linker->image;
    for (uint32_t i = 1; i < image->classes.count; i++) {
        RW_EACH (rw_script_function *const, each, image->classes.items[i].source->functions) {
            rw_script_function *function = *each;
            if (!rw_can_resume(function))
                continue;
            function->key = key_of(image->classes.items[i].key, function->name);
            add_key(linker, &image->function_keys, function->key, function->index);
        }
    }
    put_in_order(image->function_keys);

    for (uint32_t row = 1; row < image->questions.count; row++) {
        rw_question *question = &image->questions.items[row];
        if (question->kind != RW_ROW_DELEGATE)
            continue;
        question->key = key_of(DELEGATE_SEED, question->name);
        add_key(linker, &image->delegate_keys, question->key, row);
    }
    put_in_order(image->delegate_keys);
}

void rw_link_keys(rw_linker *linker)
{
    rw_image *image = linker->image;
    for (uint32_t i = 1; i < image->classes.count; i++)
        add_key(linker, &image->class_keys,
                key_of(CLASS_SEED, image->classes.items[i].source->name), i);
    put_in_order(image->class_keys);
    RW_EACH (const rw_keyed, each, image->class_keys)
        image->classes.items[each->number].key = each->key;

    for (uint32_t i = 1; i < image->assets.count; i++)
        add_key(linker, &image->asset_keys, key_of(ASSET_SEED, image->assets.items[i].name), i);
    put_in_order(image->asset_keys);
    RW_EACH (const rw_keyed, each, image->asset_keys)
        image->assets.items[each->number].key = each->key;

    key_functions(linker);
    key_fields(linker);
}
