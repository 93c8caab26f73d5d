/* Reading the units that a user names: "10 Marine, 3 Marauder". */
#ifndef RW_TOOLS_LINEUP_H
#define RW_TOOLS_LINEUP_H

#include "catalog/catalog.h"

typedef struct rw_lineup_item {
    const char *unit; /* Its id, which lives as long as the catalog. */
    uint32_t count;
} rw_lineup_item;

typedef RW_VECTOR(rw_lineup_item) rw_lineup;

typedef struct rw_lineup_reader {
    const rw_catalog *catalog;
    rw_arena *arena;
    rw_diagnostics *diagnostics;
} rw_lineup_reader;

/* A count is optional, letter case is forgiven, and a unit named twice is listed once. `label`
 * stands for the text in messages. */
rw_status rw_lineup_read(const rw_lineup_reader *reader, const char *label, const char *text,
                         rw_lineup *lineup);

/* Whether the entry is a missile, which can only be launched. */
bool rw_entry_is_missile(const rw_entry *unit);

#endif
