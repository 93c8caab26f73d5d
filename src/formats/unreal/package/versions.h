/* The ways in which packages differ between versions of the engine. */
#ifndef RW_FORMATS_UNREAL_PACKAGE_VERSIONS_H
#define RW_FORMATS_UNREAL_PACKAGE_VERSIONS_H

#include "base/memory.h"

/* A layout is a set of these. */
typedef enum rw_ue_feature {
    RW_UE_PRELOAD_DEPENDENCIES = 1 << 0,
    RW_UE_TEMPLATE_INDEX = 1 << 1,
    RW_UE_SET_AND_MAP_TAGS = 1 << 2,
    RW_UE_LONG_EXPORT_SIZES = 1 << 3,
    RW_UE_SPLIT_SOFT_PATHS = 1 << 4,
    RW_UE_LOCALIZATION_ID = 1 << 5,
    RW_UE_IMPORT_PACKAGE_NAME = 1 << 6,
    RW_UE_OPTIONAL_RESOURCES = 1 << 7,
    RW_UE_DOUBLE_VECTORS = 1 << 8,
    RW_UE_NO_EXPORT_GUID = 1 << 9,
    RW_UE_INHERITED_FLAG = 1 << 10,
    RW_UE_TWO_NAME_PATHS = 1 << 11,
    RW_UE_SOFT_PATH_LIST = 1 << 12,
    RW_UE_SCRIPT_OFFSETS = 1 << 13,
    RW_UE_TAG_EXTENSIONS = 1 << 14,
    RW_UE_TAG_TYPE_TREES = 1 << 15,
    RW_UE_SAVED_HASH = 1 << 16,
    RW_UE_CHILDREN_ARRAY = 1 << 17,
    RW_UE_REPLICATION_BYTE = 1 << 18,
    RW_UE_INNER_PROPERTIES = 1 << 19,
    RW_UE_PROPERTY_OWNERS = 1 << 20,
    RW_UE_INVARIANT_TEXT = 1 << 21,
    RW_UE_WIDE_ENUM_VALUES = 1 << 22,
    RW_UE_CASTS_OF_5_0 = 1 << 23,
} rw_ue_feature;

enum {
    RW_UE_OLDEST_VERSION = 504,
    RW_UE_LAST_UE4_VERSION = 522,
    RW_UE_NEWEST_VERSION = 1018,
};

typedef struct rw_ue_versions {
    int32_t ue4, ue5; /* `ue5` is 0 in UE4. */
    int32_t core, editor, framework, release;
} rw_ue_versions;

/* Notes a custom version, known by the first word of its GUID, if it is one that matters. */
void rw_ue_versions_set_custom(rw_ue_versions *versions, uint32_t key, int32_t version);

uint32_t rw_ue_layout_of(const rw_ue_versions *versions);

typedef struct rw_ue_engine {
    const char *name; /* Such as "4.27". */
    rw_ue_versions versions;
} rw_ue_engine;

/* Oldest first. Ends with a NULL name. */
extern const rw_ue_engine rw_ue_engines[];

/* Takes "4.27", "4.27.2", "UE4_27" and the like. NULL if there is no such engine. */
const rw_ue_engine *rw_ue_engine_named(const char *name);

#endif
