/* The order in which the game reads its files: once at start-up, and again for each scenario. */
#ifndef RW_FORMATS_REDALERT_CHAIN_H
#define RW_FORMATS_REDALERT_CHAIN_H

#include "formats/redalert/layer.h"
#include "formats/redalert/redalert.h"

typedef struct rw_ra_layer {
    rw_ra_role role;
    rw_source *source;
    rw_ra_ini *ini;
    const rw_ra_section *digest; /* Of a map, if it has one. */
} rw_ra_layer;

/* Any of these may be missing. */
typedef struct rw_ra_chain {
    const rw_ra_layer *base, *expansion, *multiplayer;
    RW_VECTOR(const rw_ra_layer *) maps;

    /* Told of each layer of a scenario once it has been read. */
    void (*observe)(void *context, const rw_ra_layer *layer, const rw_ra_table *before,
                    const rw_ra_table *after);
    void *context;
} rw_ra_chain;

/* The table after start-up, which is never played. NULL when memory runs out. */
rw_ra_table *rw_ra_chain_start(const rw_ra_chain *chain, rw_arena *arena);

/* Loads a scenario. `map` is NULL for one with no rules of its own. */
void rw_ra_chain_play(const rw_ra_chain *chain, rw_ra_table *table, const rw_ra_layer *map);

/* The effective table: start-up, then each map in turn, or one scenario if there is no map. */
rw_ra_table *rw_ra_chain_run(const rw_ra_chain *chain, rw_arena *arena);

#endif
