/* The table as catalog entries, in the game's own kinds, section names and keys. */
#ifndef RW_FORMATS_REDALERT_PUBLISH_H
#define RW_FORMATS_REDALERT_PUBLISH_H

#include "catalog/entries.h"
#include "formats/redalert/keys.h"

/* Made from the rows of keys. A group's fields are its keys in order, and then its summaries. */
typedef struct rw_ra_schema {
    rw_schema schema;
    rw_kind kinds[RW_RA_KIND_COUNT];
    const rw_kind *kind_list[RW_RA_KIND_COUNT];
    rw_type types[RW_RA_GROUP_COUNT]; /* One for each group. */
} rw_ra_schema;

/* These return NULL when memory runs out. */
const rw_ra_schema *rw_ra_schema_create(rw_arena *arena);
rw_entries *rw_ra_publish(const rw_ra_table *table);

/* Adds prices, build times and who can build what to entries that have room for them. */
void rw_ra_add_summaries(const rw_ra_table *table, rw_entries *entries);

/* A value that no edit may change in place, with one revision. NULL when memory runs out. */
rw_value *rw_ra_lone_value(rw_arena *arena, const rw_field *field, const char *text,
                           rw_gloss gloss);

#endif
