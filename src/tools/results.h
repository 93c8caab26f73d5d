/* What the results of all tools share. */
#ifndef RW_TOOLS_RESULTS_H
#define RW_TOOLS_RESULTS_H

#include "battle/world/world.h"
#include "catalog/catalog.h"

/* Adds what a world has met and not done to `tally`, and warns of each at its place. */
void rw_results_add_gaps(const rw_world *world, rw_tally *tally, rw_arena *arena,
                         rw_diagnostics *diagnostics);

/* Adds the parts of the rules that could not be loaded. */
void rw_results_add_missing(const rw_catalog *catalog, rw_tally *tally, rw_arena *arena);

/* A copy of the catalog's list of layers. */
const char *const *rw_results_layers(const rw_catalog *catalog, rw_arena *arena, size_t *count);

#endif
