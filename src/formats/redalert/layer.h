/* Reading one parsed file into the table, and what the game works out as it goes. */
#ifndef RW_FORMATS_REDALERT_LAYER_H
#define RW_FORMATS_REDALERT_LAYER_H

#include "formats/redalert/getters.h"

enum {
    RW_RA_NAME_SLOTS = 25,
};

/* A start-up pass reads two more sections, and first makes every weapon and warhead afresh. */
void rw_ra_read_layer(rw_ra_table *table, const rw_ra_ini *ini, bool is_start_up);

void rw_ra_hash_keys(const rw_ra_group *group, int32_t hashes[RW_RA_MOST_KEYS]);

/* Reads one key. `text` is NULL for one that is absent from the section at `origin`. */
void rw_ra_read_key(rw_ra_table *table, rw_ra_place place, const rw_ra_key *key, const char *text,
                    rw_span origin);

/* Sets a value that follows from others. */
void rw_ra_derive(rw_ra_table *table, int32_t *cell, int32_t value, rw_span origin);

/* Works out what follows from a warhead's Verses. */
void rw_ra_derive_warhead(rw_ra_table *table, int32_t index, rw_span origin);

/* Works out what the game does on reading a type's section, and otherwise leaves stale. */
void rw_ra_derive_techno(rw_ra_table *table, int32_t index, bool is_water_bound, rw_span origin);

/* Works out the values that the game computes whenever it needs them. */
void rw_ra_derive_totals(rw_ra_table *table);

/* A building's Power as it would be written. */
static inline int32_t rw_ra_net_power(const rw_ra_techno *building)
{
    return building->power > 0 ? building->power : rw_ra_negate(building->drain);
}

#endif
