#ifndef RW_FORMATS_REDALERT_LOWER_H
#define RW_FORMATS_REDALERT_LOWER_H

#include "formats/redalert/redalert.h"

/* Restates the table in catalog->model. The entries still need rw_entries_inherit. */
void rw_redalert_lower(rw_catalog *catalog, const rw_ra_table *table);

#endif
