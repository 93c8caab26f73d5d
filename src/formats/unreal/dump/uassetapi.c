/* UAssetAPI keeps a package's tables, so its references are indexes. What it could not decode it
 * keeps as bytes, which are read here as they would be from the package. */
#include "formats/unreal/dump/reader.h"

#include "base/text.h"
#include "formats/unreal/dump/uassetapi_values.h"
#include "formats/unreal/package/bytecode.h"
#include "formats/unreal/package/exports.h"

#include <inttypes.h>
#include <stdlib.h>

/* From RW_UE_OLDEST_VERSION. */
static const char *const ue4_versions[] = {
    "NAME_HASHES_SERIALIZED",
    "INSTANCED_STEREO_UNIFORM_REFACTOR",
    "COMPRESSED_SHADER_RESOURCES",
    "PRELOAD_DEPENDENCIES_IN_COOKED_EXPORTS",
    "TemplateIndex_IN_COOKED_EXPORTS",
    "PROPERTY_TAG_SET_MAP_SUPPORT",
    "ADDED_SEARCHABLE_NAMES",
    "64BIT_EXPORTMAP_SERIALSIZES",
    "SKYLIGHT_MOBILE_IRRADIANCE_MAP",
    "ADDED_SWEEP_WHILE_WALKING_FLAG",
    "ADDED_SOFT_OBJECT_PATH",
    "POINTLIGHT_SOURCE_ORIENTATION",
    "ADDED_PACKAGE_SUMMARY_LOCALIZATION_ID",
    "FIX_WIDE_STRING_CRC",
    "ADDED_PACKAGE_OWNER",
    "SKINWEIGHT_PROFILE_DATA_LAYOUT_CHANGES",
    "NON_OUTER_PACKAGE_IMPORT",
    "ASSETREGISTRY_DEPENDENCYFLAGS",
    "CORRECT_LICENSEE_FLAG",
    NULL,
};

/* From 1000. */
static const char *const ue5_versions[] = {
    "INITIAL_VERSION",
    "NAMES_REFERENCED_FROM_EXPORT_DATA",
    "PAYLOAD_TOC",
    "OPTIONAL_RESOURCES",
    "LARGE_WORLD_COORDINATES",
    "REMOVE_OBJECT_EXPORT_PACKAGE_GUID",
    "TRACK_OBJECT_EXPORT_IS_INHERITED",
    "FSOFTOBJECTPATH_REMOVE_ASSET_PATH_FNAMES",
    "ADD_SOFTOBJECTPATH_LIST",
    "DATA_RESOURCES",
    "SCRIPT_SERIALIZATION_OFFSET",
    "PROPERTY_TAG_EXTENSION_AND_OVERRIDABLE_SERIALIZATION",
    "PROPERTY_TAG_COMPLETE_TYPE_NAME",
    "ASSETREGISTRY_PACKAGEBUILDDEPENDENCIES",
    "METADATA_SERIALIZATION_OFFSET",
    "VERSE_CELLS",
    "PACKAGE_SAVED_HASH",
    "OS_SUB_OBJECT_SHADOW_SERIALIZATION",
    "IMPORT_TYPE_HIERARCHIES",
    NULL,
};

/* A name that is not listed is an alias of the library's newest version. */
static int32_t version_named(rw_json *version, const char *const *names, int32_t first)
{
    const char *name = rw_json_text(version);
    if (!*name || rw_text_equal(name, "UNKNOWN"))
        return (int32_t)rw_json_integer(version);
    while (names[1] && !rw_text_ends_with_folded(name, *names)) {
        names++;
        first++;
    }
    return first;
}

static uint32_t read_layout(rw_json *root)
{
    rw_ue_versions versions = {
        version_named(rw_json_member(root, "ObjectVersion"), ue4_versions, RW_UE_OLDEST_VERSION),
        version_named(rw_json_member(root, "ObjectVersionUE5"), ue5_versions, 1000),
    };
    rw_json *customs = rw_json_member(root, "CustomVersionContainer");
    for (uint32_t i = 0; i < rw_json_item_count(customs); i++) {
        rw_json *custom = rw_json_item(customs, i);
        const char *key = rw_json_text(rw_json_member(custom, "Key"));
        rw_ue_versions_set_custom(&versions, (uint32_t)strtoul(key + (*key == '{'), NULL, 16),
                                  (int32_t)rw_json_integer(rw_json_member(custom, "Version")));
    }
    return rw_ue_layout_of(&versions);
}

static const rw_ue_object *read_object(rw_ue_dump *dump, rw_json *reference)
{
    const rw_ue_object *object = NULL;
    rw_json *field_path = rw_json_member(reference, "New");
    if (!field_path) {
        rw_json *old = rw_json_member(reference, "Old");
        int64_t index = rw_json_integer(old ? old : reference);
        if (!rw_ue_package_object(dump->asset->package, index, &object))
            rw_ue_dump_fail(dump, "there is no import or export %" PRId64, index);
        return object;
    }
    rw_json *names = rw_json_member(field_path, "Path");
    object = rw_ue_dump_object(dump, field_path, "ResolvedOwner");
    for (uint32_t i = rw_json_item_count(names); i > 0; i--) {
        const char *name = rw_arena_text(dump->arena, rw_json_text(rw_json_item(names, i - 1)));
        object = rw_arena_copy(dump->arena, &(rw_ue_object){name, "", object}, 1, sizeof *object);
    }
    return rw_json_item_count(names) > 0 ? object : NULL;
}

static void name_objects(rw_ue_dump *dump, rw_json *imports)
{
    rw_ue_package *package = dump->asset->package;
    for (uint32_t i = 0; i < package->imports.count; i++) {
        rw_json *import = rw_json_item(imports, i);
        package->imports.items[i] = (rw_ue_object){
            .name = rw_ue_dump_text(dump, import, "ObjectName"),
            .class_name = rw_ue_dump_text(dump, import, "ClassName"),
            .outer = rw_ue_dump_object(dump, import, "OuterIndex"),
        };
    }
    rw_ue_export *exports = dump->asset->exports.items;
    for (uint32_t i = 0; i < dump->asset->exports.count; i++)
        exports[i].object.name =
            rw_ue_dump_text(dump, rw_json_item(dump->exports, i), "ObjectName");
    for (uint32_t i = 0; i < dump->asset->exports.count; i++) {
        rw_json *json = rw_json_item(dump->exports, i);
        const rw_ue_object *its_class = rw_ue_dump_object(dump, json, "ClassIndex");
        exports[i].object.class_name = its_class ? its_class->name : "Class";
        exports[i].object.outer = rw_ue_dump_object(dump, json, "OuterIndex");
        exports[i].parent = rw_ue_dump_object(dump, json, "SuperIndex");
    }
    if (!rw_ue_package_link_imports(package))
        rw_ue_dump_fail(dump, "an import lies inside itself");
}

static bool read_tables(rw_ue_dump *dump, rw_json *root)
{
    rw_json *imports = rw_json_member(root, "Imports");
    rw_ue_package *package = dump->asset->package = RW_NEW(dump->arena, rw_ue_package);
    rw_ue_object *objects = RW_NEW_ARRAY(dump->arena, rw_ue_object, rw_json_item_count(imports));
    if (dump->arena->failed)
        return false;
    const char *flags = rw_json_text(rw_json_member(root, "PackageFlags"));
    dump->layout = read_layout(root);
    *package = (rw_ue_package){
        .asset = dump->asset,
        .imports = {objects, rw_json_item_count(imports)},
        .is_cooked = strstr(flags, "PKG_FilterEditorOnly") != NULL,
        .has_unversioned_values = strstr(flags, "PKG_UnversionedProperties") != NULL,
        .layout = dump->layout,
    };
    rw_json *names = rw_json_member(root, "NameMap");
    for (uint32_t i = 0; i < rw_json_item_count(names); i++) {
        const char *name = rw_arena_text(dump->arena, rw_json_text(rw_json_item(names, i)));
        RW_PUSH(dump->arena, &package->names, name);
    }
    rw_json *paths = rw_json_member(root, "SoftObjectPathList");
    for (uint32_t i = 0; i < rw_json_item_count(paths); i++)
        RW_PUSH(dump->arena, &package->soft_paths,
                rw_ue_uassetapi_path(dump, rw_json_item(paths, i)));
    name_objects(dump, imports);
    return rw_ue_asset_assign_roles(dump->asset);
}

static void read_bytes(rw_ue_dump *dump, rw_ue_export *entry, const char *base64,
                       void (*read)(rw_ue_stream *, rw_ue_export *))
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t *bytes = RW_NEW_ARRAY(dump->arena, uint8_t, strlen(base64) + 1);
    if (!bytes)
        return;
    rw_ue_stream stream = {{dump->asset->source->path, bytes}, dump->asset->package, dump->arena};
    uint32_t bits = 0;
    for (size_t i = 0, length = strspn(base64, digits); i < length; i++) {
        bits = bits << 6 | (uint32_t)(strchr(digits, base64[i]) - digits);
        if (i % 4 > 0)
            bytes[stream.bytes.end++] = (uint8_t)(bits >> (6 - i % 4 * 2));
    }
    read(&stream, entry);
    if (stream.fault)
        rw_ue_dump_fail(dump, "at byte %zu of its raw data, %s", stream.fault_offset, stream.fault);
}

static void read_code(rw_ue_dump *dump, rw_ue_export *function, rw_json *json)
{
    const char *raw = rw_json_text(rw_json_member(json, "ScriptBytecodeRaw"));
    function->code_bytes = (uint32_t)rw_json_integer(rw_json_member(json, "ScriptBytecodeSize"));
    if (*raw)
        read_bytes(dump, function, raw, rw_ue_read_code);
    else
        rw_ue_dump_read_code(dump, function, rw_json_member(json, "ScriptBytecode"));
}

static void read_export(rw_ue_dump *dump, rw_ue_export *entry, rw_json *json)
{
    rw_json *data = rw_json_member(json, "Data");
    if (rw_json_kind_of(data) == RW_JSON_TEXT) {
        read_bytes(dump, entry, rw_json_text(data), rw_ue_read_definition);
    } else if (entry->role == RW_UE_ROLE_DEFAULT_OBJECT) {
        entry->defaults = rw_ue_uassetapi_values(dump, data);
    } else if (entry->role == RW_UE_ROLE_PROPERTY) {
        rw_ue_dump_read_property_export(dump, entry, rw_json_member(json, "Property"));
    } else {
        rw_ue_dump_read_definition(dump, entry, json);
        entry->defaults = rw_ue_uassetapi_values(dump, rw_json_member(json, "StructData"));
        if (entry->role == RW_UE_ROLE_FUNCTION)
            read_code(dump, entry, json);
    }
    rw_json *names = rw_json_member(rw_json_member(json, "Enum"), "Names");
    for (uint32_t i = 0; i < rw_json_item_count(names); i++) {
        rw_json *pair = rw_json_item(names, i);
        rw_ue_entry item = {rw_ue_dump_text(dump, pair, "Item1"),
                            rw_json_integer(rw_json_member(pair, "Item2"))};
        RW_PUSH(dump->arena, &entry->entries, item);
    }
}

const rw_ue_dialect rw_ue_uassetapi_dialect = {false, read_tables, read_export, read_object};
