/* An entry as a flat list of paths and values. */
#ifndef RW_CATALOG_FACTS_H
#define RW_CATALOG_FACTS_H

#include "catalog/catalog.h"
#include "catalog/literal.h"

typedef struct rw_fact {
    const char *path;
    const rw_field *field;
    const char *text;
    const rw_revision *written; /* NULL for a default. */
    bool is_list;               /* The text is that of several items, with commas between. */
} rw_fact;

typedef RW_VECTOR(rw_fact) rw_facts;

/* In the order written, and then the defaults of the entry's own fields. A list that can only be
 * replaced as a whole is one fact. */
rw_facts rw_entry_facts(rw_arena *arena, const rw_entry *entry);

/* The entries that say all that is in force: the source's, unless our YAML lies over them. */
static inline const rw_entries *rw_catalog_in_force(const rw_catalog *catalog)
{
    return catalog->model->spell ? catalog->model : rw_catalog_written(catalog);
}

/* The texts of a list, which may be NULL, with commas between. An empty one is "none". */
const char *rw_value_join(rw_arena *arena, const rw_value *list);

/* Reads a number or truth value into the field's plain unit, with 12 fraction bits. False if the
 * field holds neither, or the text is not one. */
bool rw_fact_number(const rw_field *field, const char *text, int64_t *number);

#endif
