/* Paths to values, such as "AreaArray[0].Radius" or "bonus.light". */
#ifndef RW_CATALOG_PATH_H
#define RW_CATALOG_PATH_H

#include "catalog/entries.h"

/* Cuts the next name or index off *path. NULL at the end. */
const char *rw_path_step(rw_arena *arena, const char **path);

/* The value at `path` below a record, or NULL if nothing is written there. */
const rw_value *rw_value_find(const rw_value *record, const char *path);

#endif
