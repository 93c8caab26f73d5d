#include "cards/set.h"

#include "base/bits.h"
#include "base/hash.h"
#include "base/text.h"
#include "script/program.h"

const char *const rw_keyword_names[RW_KEYWORD_COUNT] = {
    "Blitz",    "Guard",  "Smokescreen", "Ambush",  "Fury", "Shock",
    "Mobilize", "Alpine", "Covert",      "Salvage", "Bond", "Immune",
};

const char *const rw_card_type_names[RW_CARD_TYPE_END] = {
    [RW_CARD_HQ] = "HQ",
    [RW_CARD_ORDER] = "order",
    [RW_CARD_TANK] = "tank",
    [RW_CARD_FIGHTER] = "fighter",
    [RW_CARD_BOMBER] = "bomber",
    [RW_CARD_INFANTRY] = "infantry",
    [RW_CARD_ARTILLERY] = "artillery",
    [RW_CARD_ANTI_AIR] = "anti-air",
    [RW_CARD_ANTI_TANK] = "anti-tank",
    [RW_CARD_TANK_DESTROYER] = "tank destroyer",
    [RW_CARD_COUNTERMEASURE] = "countermeasure",
};

int rw_card_ids_compare(const char *first, const char *second)
{
    while (*first && rw_to_lower(*first) == rw_to_lower(*second)) {
        first++;
        second++;
    }
    return (unsigned char)rw_to_lower(*first) - (unsigned char)rw_to_lower(*second);
}

const rw_card_def *rw_card_set_find(const rw_card_set *set, const char *id)
{
    uint32_t low = RW_PLAIN_HQ + 1;
    uint32_t high = set->defs.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        int order = rw_card_ids_compare(id, set->defs.items[middle].id);
        if (order == 0)
            return &set->defs.items[middle];
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

static uint64_t hash_name(const char *name)
{
    uint64_t hash = 0;
    for (; *name; name++)
        hash = rw_hash_mix(hash + (unsigned char)rw_to_lower(*name));
    return hash;
}

/* Events count by their names, since a later release may have more and number them otherwise. */
static uint64_t hash_events(rw_card_events events)
{
    uint64_t hash = 0;
    for (; events; events &= events - 1)
        hash += hash_name(rw_card_event_infos[rw_lowest_bit(events)].name);
    return hash;
}

static void hash_def(rw_hasher *hasher, const rw_card_def *def)
{
    const uint32_t words[] = {
        def->keywords, def->veteran,       def->type,           def->faction,
        def->range,    def->aim,           def->branch_count,   def->listens,
        def->intel,    def->pincer_attack, def->pincer_defense, def->faction_number,
    };
    for (size_t i = 0; i < RW_COUNT_OF(words); i++)
        rw_hasher_add(hasher, words[i]);
    const char *class_name = def->script->of_class->name;
    rw_hasher_add_wide(hasher, rw_hash_bytes(class_name, strlen(class_name), 0));
    for (int stat = 0; stat < RW_CARD_STAT_COUNT; stat++)
        rw_hasher_add(hasher, (uint32_t)def->stats[stat]);
    rw_hasher_add_wide(hasher, hash_name(def->id));
    rw_hasher_add_wide(hasher, hash_name(def->script->of_class->name));
    rw_hasher_add_wide(hasher, hash_events(def->events));
    rw_hasher_add(hasher, def->develops.count);
    RW_EACH (const uint16_t, option, def->develops)
        rw_hasher_add(hasher, *option);
}

uint64_t rw_card_set_hash(const rw_card_set *set)
{
    rw_hasher hasher;
    rw_hasher_start(&hasher);
    rw_hasher_add_wide(&hasher, rw_script_program_hash(set->library.program));
    RW_EACH (const rw_card_def, def, set->defs)
        hash_def(&hasher, def);
    return rw_hasher_flush(&hasher);
}

const char *rw_card_set_deck(const rw_card_set *set, size_t index)
{
    return index < set->decks.count ? set->decks.items[index].id : NULL;
}

bool rw_card_set_is_compiled(const rw_card_set *set)
{
    return set->library.is_compiled;
}

void rw_card_set_destroy(rw_card_set *set)
{
    if (set)
        rw_script_program_destroy(set->library.program);
    rw_arena_owner_destroy(set);
}
