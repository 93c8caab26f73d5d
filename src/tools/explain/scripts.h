/* What differs between the scripts of two sets of rules. */
#ifndef RW_TOOLS_EXPLAIN_SCRIPTS_H
#define RW_TOOLS_EXPLAIN_SCRIPTS_H

#include "catalog/catalog.h"
#include "rulewright/diff.h"

typedef RW_VECTOR(rw_changed_entry) rw_changed_entries;

/* Adds an entry of the kind "script" for each class that differs. Its values are its functions, and
 * its units the cards that have it or an heir of it. Nothing of the scripts is kept. */
rw_status rw_diff_scripts(const rw_diff_def *def, rw_arena *arena, rw_changed_entries *changes);

#endif
