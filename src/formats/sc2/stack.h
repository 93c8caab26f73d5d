/* Which layers to load, and in what order. */
#ifndef RW_FORMATS_SC2_STACK_H
#define RW_FORMATS_SC2_STACK_H

#include "formats/sc2/sc2.h"

typedef struct rw_sc2_layer {
    const char *path, *name;
    const struct rw_sc2_stock *stock; /* NULL unless it is one of the game's own. */
    const char *found_in; /* The user's folder of mods; NULL if the user named the layer itself. */
    bool is_chosen;
} rw_sc2_layer;

typedef RW_VECTOR(rw_sc2_layer *) rw_sc2_stack;

#define RW_SC2_CORE_MOD "core.sc2mod"

/* The folder of the game's own mods that `path` is or holds, or NULL. */
const char *rw_sc2_mods_folder(rw_arena *arena, const char *path);

/* Missing dependencies are reported and added to catalog->missing. */
rw_status rw_sc2_choose_stack(rw_catalog *catalog, rw_names paths, rw_diagnostics *diagnostics,
                              rw_sc2_stack *stack);

#endif
