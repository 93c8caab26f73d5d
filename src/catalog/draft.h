/* Writing entries from code, for a reader that restates another game's rules in our model. */
#ifndef RW_CATALOG_DRAFT_H
#define RW_CATALOG_DRAFT_H

#include "catalog/entries.h"

/* An entry being written. After memory has run out, writing to it does nothing. */
typedef struct rw_draft {
    rw_edit edit;
    rw_entry *entry;
    rw_value *root;
    rw_span origin; /* Given to each value written; change it freely. */
} rw_draft;

/* Starts the entry afresh. `type_name` may be NULL for a kind's first type. */
rw_draft rw_draft_start(rw_entries *entries, const rw_kind *kind, const char *type_name,
                        const char *id, rw_span origin);

static inline const char *rw_draft_id(const rw_draft *draft)
{
    return draft->entry ? draft->entry->id : "";
}

/* The entry gets its values when rw_entries_inherit is called. */
void rw_draft_inherit(rw_draft *draft, const char *parent);

/* In a path such as "splash[0].radius", "[+]" appends. A path that ends at a list empties it, and
 * one that ends at a record sets its first field. The path must be in the schema. */
void rw_draft_set(rw_draft *draft, const char *path, const char *text);

/* `value` is in 4096ths. */
void rw_draft_number(rw_draft *draft, const char *path, int64_t value);

#endif
