/* Changing one value from outside the files: "Marine.LifeMax=60". */
#ifndef RW_CATALOG_OVERRIDE_H
#define RW_CATALOG_OVERRIDE_H

#include "catalog/entries.h"

/* Whether the assignment starts with the id of one of these entries and one of its fields. */
bool rw_override_applies(const rw_entries *entries, const char *assignment);

/* Applies "[KIND/]ID.PATH=VALUE", following any links on the path, or reports why it cannot.
 * Entries that inherit late need rw_entries_inherit afterwards. */
void rw_override_apply(rw_entries *entries, const char *assignment, rw_diagnostics *diagnostics);

/* Whether a value with this origin was written by an override. */
bool rw_override_wrote(rw_span origin);

#endif
