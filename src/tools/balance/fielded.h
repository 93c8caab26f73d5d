/* Which of a catalog's units a player can field. */
#ifndef RW_TOOLS_BALANCE_FIELDED_H
#define RW_TOOLS_BALANCE_FIELDED_H

#include "catalog/catalog.h"

/* Another game's catalog is mostly scenery, buildings, and other forms of the same few units. */
bool rw_unit_is_fielded(const rw_catalog *catalog, const rw_entry *unit);

#endif
