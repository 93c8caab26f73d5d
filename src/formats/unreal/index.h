/* Every class, struct and enum that is known: from loaded assets, then from a mapping file, then
 * from the few of the engine's own that are built in. Names ignore letter case. */
#ifndef RW_FORMATS_UNREAL_INDEX_H
#define RW_FORMATS_UNREAL_INDEX_H

#include "formats/unreal/asset.h"

/* Start from {.arena = ...}. */
typedef struct rw_ue_index {
    rw_arena *arena;
    RW_VECTOR(rw_ue_asset *) assets;
    rw_table loaded, mapped, built_in;
} rw_ue_index;

void rw_ue_index_add_asset(rw_ue_index *index, rw_ue_asset *asset);
void rw_ue_index_add_mapped(rw_ue_index *index, rw_ue_export *definition);

/* What `object` stands for where `user` names it, or NULL. Of several assets with that name, it is
 * the one whose path fits best. `user` may be NULL. */
rw_ue_export *rw_ue_index_find(rw_ue_index *index, const rw_ue_asset *user,
                               const rw_ue_object *object);

/* NULL if it has none, or that is not known. Parents may form a cycle. */
rw_ue_export *rw_ue_index_parent(rw_ue_index *index, const rw_ue_export *child);

/* A property of `owner` or of its parents, or NULL. */
const rw_ue_property *rw_ue_index_property(rw_ue_index *index, const rw_ue_export *owner,
                                           const char *name);

#endif
