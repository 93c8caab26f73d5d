/* Three ways to put a stored value into words. */
#ifndef RW_FORMATS_REDALERT_WORDING_H
#define RW_FORMATS_REDALERT_WORDING_H

#include "base/join.h"
#include "formats/redalert/keys.h"

/* One cell's value. `key` is the part, for a key that has parts. */
typedef struct rw_ra_value {
    const rw_ra_table *table;
    rw_ra_place place;
    const rw_ra_key *key;
    int32_t number;
} rw_ra_value;

/* The texts live in the table's arena. */

/* As an author would write it: "5". Empty for a link to nothing. */
const char *rw_ra_as_written(rw_ra_value value);

/* As the game stores it: "1280". */
const char *rw_ra_as_stored(rw_ra_value value);

/* For people: "5 cells (1280 leptons)". NULL if the written form says it all. */
const char *rw_ra_meaning(rw_ra_value value);

const char *rw_ra_integer_text(rw_arena *arena, int32_t number);

/* The quotient, to two decimal places at most. */
const char *rw_ra_quotient_text(rw_arena *arena, int64_t numerator, int32_t denominator);

/* "allies,USSR", or "none". */
const char *rw_ra_owners_text(rw_arena *arena, rw_ra_mask owners);

#endif
