/* Changing one value from outside the files: "Marine.LifeMax=60". */
#ifndef RW_CATALOG_OVERRIDE_H
#define RW_CATALOG_OVERRIDE_H

#include "catalog/assignment.h"

/* Whether the assignment starts with the id of one of these entries and one of its fields. */
bool rw_override_applies(const rw_entries *entries, const char *assignment);

/* Applies "[KIND/]ID.PATH=VALUE", following any links on the path, or reports why it cannot.
 * Entries that inherit late need rw_entries_inherit afterwards. */
void rw_override_apply(rw_entries *entries, const char *assignment, rw_diagnostics *diagnostics);

/* The origin of what an assignment writes. */
rw_span rw_override_origin(rw_arena *arena, const char *assignment);

/* Whether a value with this origin was written by an override. */
bool rw_override_wrote(rw_span origin);

/* The steps of an override, for callers that keep the changed entries themselves. Each reports
 * what is wrong at the change's origin, and takes the NULL of a step that failed. */

/* Opens the value at *path below `root`. It stops at a link that the path goes on through, and
 * leaves the rest in *path; otherwise *path is left empty. */
rw_value *rw_override_open(const rw_assignment *change, const rw_edit *edit, rw_value *root,
                           const rw_type *type, const char **path);
rw_entry *rw_override_follow(const rw_assignment *change, const rw_value *link);
void rw_override_write(const rw_assignment *change, const rw_edit *edit, rw_value *value,
                       const char *text);

#endif
