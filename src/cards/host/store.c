/* Each card's store of values by key, kept in two maps among its object's members. */
#include "cards/host/functions.h"

#include "script/program.h"

enum {
    KEY_LIMIT = 64,
};

typedef enum stored_kind {
    STORED_INT,
    STORED_BOOL,
    STORED_STRING,
} stored_kind;

static const rw_script_variable *store_for(const rw_script_call *call, stored_kind kind)
{
    return rw_game_of_call(call)->set->library.stores[kind == STORED_STRING];
}

/* The index among the map's items of the call's key, or their count. */
static size_t find_key(const rw_script_call *call, rw_script_value map)
{
    const rw_script_machine *machine = call->machine;
    size_t count = rw_script_item_count(machine, map);
    rw_script_value wanted = call->arguments[1];
    size_t index = 0;
    while (index < count &&
           !rw_script_strings_match(machine, rw_script_item(machine, map, index), wanted))
        index += 2;
    return index;
}

static rw_script_value map_of(const rw_script_call *call, const rw_script_variable *store)
{
    return rw_card_argument(call, 0) ? rw_script_get(call->machine, call->arguments[0], store) : 0;
}

static void get(rw_script_call *call)
{
    stored_kind kind = (stored_kind)rw_variant_of(call);
    const rw_script_variable *store = store_for(call, kind);
    rw_script_value map = map_of(call, store);
    size_t index = find_key(call, map);
    rw_script_value value = rw_script_item(call->machine, map, index + 1);
    rw_script_retain(call->machine, store->type->value, value);
    rw_script_output(call, 2, kind == STORED_BOOL ? value != 0 : value);
    call->arguments[3] = index < rw_script_item_count(call->machine, map);
}

/* Gives the card a map without the call's key or, given a value, with that under it. Says whether
 * the key was there. */
static bool rewrite(rw_script_call *call, const rw_script_variable *store,
                    const rw_script_value *value)
{
    rw_script_machine *machine = call->machine;
    rw_script_value map = map_of(call, store);
    size_t old_count = rw_script_item_count(machine, map);
    size_t found = find_key(call, map);
    if (!rw_card_argument(call, 0) || (!value && found == old_count))
        return false;
    if (found >= 2 * KEY_LIMIT || old_count > 2 * KEY_LIMIT) {
        rw_refuse_card_call(call, "limit of keys on one card");
        return false;
    }

    rw_script_value items[2 * KEY_LIMIT];
    size_t count = 0;
    for (size_t i = 0; i < old_count; i++) {
        if (i / 2 != found / 2)
            items[count++] = rw_script_item(machine, map, i);
    }
    if (value) {
        items[count++] = call->arguments[1];
        items[count++] = *value;
    }
    for (size_t i = 0; i < count; i++)
        rw_script_retain(machine, i % 2 ? store->type->value : store->type->item, items[i]);
    rw_script_set(machine, call->arguments[0], store,
                  rw_script_new(machine, store->type, items, count));
    return found < old_count;
}

static void set(rw_script_call *call)
{
    const rw_script_variable *store = store_for(call, (stored_kind)rw_variant_of(call));
    call->arguments[3] = rewrite(call, store, &call->arguments[2]);
}

static void clear(rw_script_call *call)
{
    bool had_number = rewrite(call, store_for(call, STORED_INT), NULL);
    bool had_string = rewrite(call, store_for(call, STORED_STRING), NULL);
    call->arguments[2] = had_number || had_string;
}

#define KEYED(rest) "(card" RW_A_CARD ", key: string, " rest "out found: bool)"

const rw_card_function rw_card_store_functions[] = {
    {"JSON_GetInt", KEYED("out value: int, "), get, STORED_INT},
    {"JSON_GetBool", KEYED("out value: bool, "), get, STORED_BOOL},
    {"JSON_GetString", KEYED("out value: string, "), get, STORED_STRING},
    {"JSON_SetInt", KEYED("value: int, "), set, STORED_INT},
    {"JSON_SetBool", KEYED("value: bool, "), set, STORED_BOOL},
    {"JSON_SetString", KEYED("value: string, "), set, STORED_STRING},
    {"JSON_Clear", KEYED(""), clear},
    {0},
};
