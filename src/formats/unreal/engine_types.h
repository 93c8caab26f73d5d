/* What is known here of the engine's own classes, structs and enums, which no package describes. */
#ifndef RW_FORMATS_UNREAL_ENGINE_TYPES_H
#define RW_FORMATS_UNREAL_ENGINE_TYPES_H

#include "formats/unreal/asset.h"

typedef enum rw_ue_storage {
    RW_UE_STORED_BY_MEMBER, /* As a block of values, like an object. */
    RW_UE_STORED_PACKED,    /* Its members in order, and nothing else. */
    RW_UE_STORED_AS_PATH,
    RW_UE_STORED_AS_TAGS,
    RW_UE_STORED_OTHERWISE,
} rw_ue_storage;

rw_ue_storage rw_ue_engine_storage(const char *struct_name);

/* A new definition of the struct or enum, or NULL if it is not one of those known. */
rw_ue_export *rw_ue_engine_type(rw_arena *arena, const char *name);

/* The struct that scripts see in place of this one: Vector for Vector_NetQuantize. */
const char *rw_ue_plain_struct(const char *struct_name);

/* The parent of one of the engine's common classes, or NULL. */
const char *rw_ue_engine_parent(const char *class_name);

#endif
