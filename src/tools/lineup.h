/* Reading the units that a user names: "10 Marine, 3 Marauder", with any handicaps and upgrades
 * after a plus. */
#ifndef RW_TOOLS_LINEUP_H
#define RW_TOOLS_LINEUP_H

#include "catalog/catalog.h"
#include "rulewright/world.h"

typedef struct rw_lineup_item {
    const char *unit; /* Its id, which lives as long as the catalog. */
    uint32_t count;
} rw_lineup_item;

typedef struct rw_lineup {
    RW_VECTOR(rw_lineup_item) squads;
    RW_VECTOR(const char *) handicaps, upgrades;
} rw_lineup;

typedef struct rw_lineup_reader {
    const rw_catalog *catalog;
    rw_arena *arena;
    rw_diagnostics *diagnostics;
    bool without_abilities; /* For compiling. */
} rw_lineup_reader;

/* A count is optional, letter case is forgiven, and a unit named twice is listed once. `start` is
 * where the text stands. */
rw_status rw_lineup_read(const rw_lineup_reader *reader, const char *text, rw_span start,
                         rw_lineup *lineup);

/* Compiles what the two sides need. */
rw_status rw_lineups_compile(const rw_lineup_reader *reader, const rw_lineup sides[RW_SIDE_COUNT],
                             rw_rules **out);

/* The same army by its numbers in `rules`. It is empty if memory runs out. */
rw_army rw_lineup_army(const rw_lineup *lineup, const rw_rules *rules, rw_arena *arena);

/* Whether the entry is a missile, which can only be launched. */
bool rw_entry_is_missile(const rw_entry *unit);

/* Whether a unit can be named in an army, as a mere parent or a missile cannot. */
bool rw_unit_can_be_named(const rw_entry *unit);

/* Whether a player can field it. Another game's catalog is mostly scenery, buildings, and other
 * forms of the same few units. */
bool rw_unit_is_fielded(const rw_catalog *catalog, const rw_entry *unit);

#endif
