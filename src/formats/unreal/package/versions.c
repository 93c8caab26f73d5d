#include "formats/unreal/package/versions.h"

#include "base/text.h"

/* Custom versions are given only as exactly as the features below need them. */
const rw_ue_engine rw_ue_engines[] = {
    {"4.13", {505, 0, 1, 0, 0, 0}},      {"4.14", {508, 0, 1, 0, 0, 0}},
    {"4.15", {510, 0, 2, 0, 0, 0}},      {"4.16", {513, 0, 2, 0, 0, 0}},
    {"4.17", {513, 0, 2, 0, 0, 0}},      {"4.18", {514, 0, 2, 0, 29, 0}},
    {"4.19", {516, 0, 2, 0, 29, 0}},     {"4.20", {516, 0, 2, 0, 29, 0}},
    {"4.21", {517, 0, 2, 0, 29, 0}},     {"4.22", {517, 0, 3, 0, 29, 0}},
    {"4.23", {517, 0, 3, 32, 29, 21}},   {"4.24", {518, 0, 3, 32, 29, 21}},
    {"4.25", {518, 0, 4, 32, 29, 30}},   {"4.26", {519, 0, 4, 32, 29, 30}},
    {"4.27", {522, 0, 4, 32, 29, 30}},   {"5.0", {522, 1004, 4, 32, 29, 30}},
    {"5.1", {522, 1008, 4, 32, 29, 30}}, {"5.2", {522, 1009, 4, 32, 29, 30}},
    {"5.3", {522, 1009, 4, 32, 29, 30}}, {"5.4", {522, 1012, 4, 32, 29, 30}},
    {"5.5", {522, 1013, 4, 32, 29, 30}}, {"5.6", {522, 1017, 4, 32, 29, 30}},
    {"5.7", {522, 1018, 4, 32, 29, 30}}, {NULL},
};

#define SINCE(counter, version) offsetof(rw_ue_versions, counter), version

static const struct {
    rw_ue_feature feature;
    uint32_t counter;
    int32_t since;
} changes[] = {
    {RW_UE_PRELOAD_DEPENDENCIES, SINCE(ue4, 507)}, {RW_UE_TEMPLATE_INDEX, SINCE(ue4, 508)},
    {RW_UE_SET_AND_MAP_TAGS, SINCE(ue4, 509)},     {RW_UE_LONG_EXPORT_SIZES, SINCE(ue4, 511)},
    {RW_UE_SPLIT_SOFT_PATHS, SINCE(ue4, 514)},     {RW_UE_LOCALIZATION_ID, SINCE(ue4, 516)},
    {RW_UE_IMPORT_PACKAGE_NAME, SINCE(ue4, 520)},  {RW_UE_OPTIONAL_RESOURCES, SINCE(ue5, 1003)},
    {RW_UE_DOUBLE_VECTORS, SINCE(ue5, 1004)},      {RW_UE_NO_EXPORT_GUID, SINCE(ue5, 1005)},
    {RW_UE_INHERITED_FLAG, SINCE(ue5, 1006)},      {RW_UE_TWO_NAME_PATHS, SINCE(ue5, 1007)},
    {RW_UE_SOFT_PATH_LIST, SINCE(ue5, 1008)},      {RW_UE_SCRIPT_OFFSETS, SINCE(ue5, 1010)},
    {RW_UE_TAG_EXTENSIONS, SINCE(ue5, 1011)},      {RW_UE_TAG_TYPE_TREES, SINCE(ue5, 1012)},
    {RW_UE_SAVED_HASH, SINCE(ue5, 1016)},          {RW_UE_CHILDREN_ARRAY, SINCE(framework, 29)},
    {RW_UE_REPLICATION_BYTE, SINCE(release, 21)},  {RW_UE_INNER_PROPERTIES, SINCE(core, 4)},
    {RW_UE_PROPERTY_OWNERS, SINCE(release, 30)},   {RW_UE_INVARIANT_TEXT, SINCE(editor, 32)},
    {RW_UE_WIDE_ENUM_VALUES, SINCE(core, 2)},
};

void rw_ue_versions_set_custom(rw_ue_versions *versions, uint32_t key, int32_t version)
{
    if (key == 0x375EC13C)
        versions->core = version;
    else if (key == 0xE4B068ED)
        versions->editor = version;
    else if (key == 0xCFFC743F)
        versions->framework = version;
    else if (key == 0x9C54D522)
        versions->release = version;
}

uint32_t rw_ue_layout_of(const rw_ue_versions *versions)
{
    uint32_t layout = versions->ue5 > 0 && versions->ue5 <= 1004 ? RW_UE_CASTS_OF_5_0 : 0;
    for (size_t i = 0; i < RW_COUNT_OF(changes); i++) {
        int32_t version;
        memcpy(&version, (const char *)versions + changes[i].counter, sizeof version);
        if (version >= changes[i].since)
            layout |= (uint32_t)changes[i].feature;
    }
    return layout;
}

const rw_ue_engine *rw_ue_engine_named(const char *name)
{
    const char *number = name + strcspn(name, "0123456789");
    if (!*number || (number[1] != '.' && number[1] != '_'))
        return NULL;
    for (const rw_ue_engine *engine = rw_ue_engines; engine->name; engine++) {
        const char *rest = rw_text_after(number + 2, engine->name + 2);
        if (number[0] == engine->name[0] && rest && (!*rest || *rest == '.'))
            return engine;
    }
    return NULL;
}
