/* The text of an override, "[KIND/]ID.PATH=VALUE": its parts, and the entry that it means. */
#ifndef RW_CATALOG_ASSIGNMENT_H
#define RW_CATALOG_ASSIGNMENT_H

#include "catalog/entries.h"

typedef struct rw_assignment {
    rw_entries *entries;
    rw_arena *arena;
    rw_diagnostics *diagnostics;
    rw_span origin;

    const rw_kind *kind; /* NULL unless the assignment names it. */
    const char *id, *path, *text;
} rw_assignment;

/* Fills in the parts. False if the text does not have that form. */
bool rw_assignment_parse(rw_assignment *change, const char *assignment);

/* Whether some entry has its id and the first field of its path. */
bool rw_assignment_fits(const rw_assignment *change);

/* The entry to change, or NULL after reporting that there is none, or more than one. */
rw_entry *rw_assignment_entry(const rw_assignment *change);

/* Part of it, in the entries' own rw_spelling. */
const char *rw_assignment_spell(const rw_assignment *change, const rw_field *field,
                                const char *text);

#endif
