#include "formats/redalert/chain.h"

/* The few values that the game clears between scenarios, because its own missions change them. */
static const struct {
    const char *section, *key;
    int32_t value;
} cleared[] = {
    {"Flamer", "Report", RW_RA_NONE}, {"THF", "DoubleOwned", false},
    {"E4", "DoubleOwned", false},     {"SPY", "Primary", RW_RA_NONE},
    {"SPY", "Secondary", RW_RA_NONE}, {"GNRL", "C4", false},
    {"HARV", "Explodes", false},      {"ANT1", "TechLevel", -1},
    {"ANT2", "TechLevel", -1},        {"ANT3", "TechLevel", -1},
    {"QUEE", "TechLevel", -1},        {"LAR1", "TechLevel", -1},
    {"LAR2", "TechLevel", -1},
};

static void reset(rw_ra_table *table, int32_t *cell, int32_t value)
{
    rw_ra_table_set(table, cell, (rw_ra_change){value, RW_REVISION_RESET});
}

static void clear_between_scenarios(rw_ra_table *table)
{
    table->used_name_slots = 0;
    for (int32_t i = 0; i < RW_RA_TECHNO_COUNT; i++)
        reset(table, &table->technos[i].name, RW_RA_TEXT_UNSET);
    for (size_t i = 0; i < RW_COUNT_OF(cleared); i++) {
        rw_ra_place place = rw_ra_find_place(cleared[i].section);
        const rw_ra_key *key = rw_ra_find_key(place.group, cleared[i].key);
        reset(table, rw_ra_cell(table, place, key), cleared[i].value);
    }
}

rw_ra_table *rw_ra_chain_start(const rw_ra_chain *chain, rw_arena *arena)
{
    rw_ra_table *table = rw_ra_table_create(arena);
    if (!table)
        return NULL;
    if (chain->base) {
        table->base = chain->base->source;
        rw_ra_read_layer(table, chain->base->ini, true);
    }
    if (chain->expansion)
        rw_ra_read_layer(table, chain->expansion->ini, true);
    rw_ra_derive_totals(table);
    return table;
}

static void play_layer(const rw_ra_chain *chain, rw_ra_table *table, const rw_ra_layer *layer)
{
    if (!layer)
        return;
    const rw_ra_table *before = chain->observe ? rw_ra_table_copy(table) : NULL;
    rw_ra_read_layer(table, layer->ini, false);
    if (before)
        chain->observe(chain->context, layer, before, table);
}

void rw_ra_chain_play(const rw_ra_chain *chain, rw_ra_table *table, const rw_ra_layer *map)
{
    clear_between_scenarios(table);
    play_layer(chain, table, chain->base);
    play_layer(chain, table, chain->expansion);
    play_layer(chain, table, map);
    table->skirmish_adds_units = chain->expansion && !chain->multiplayer;
    if (chain->multiplayer && chain->expansion)
        reset(table, &table->aftermath.new_units_enabled, true);
    play_layer(chain, table, chain->multiplayer);
    rw_ra_derive_totals(table);
}

rw_ra_table *rw_ra_chain_run(const rw_ra_chain *chain, rw_arena *arena)
{
    rw_ra_table *table = rw_ra_chain_start(chain, arena);
    if (!table)
        return NULL;
    if (chain->maps.count == 0)
        rw_ra_chain_play(chain, table, NULL);
    RW_EACH (const rw_ra_layer *const, map, chain->maps)
        rw_ra_chain_play(chain, table, *map);
    return table;
}
