#include "formats/unreal/package/header.h"

#include <inttypes.h>

#define COOKED_FLAG 0x80000000U

enum {
    UNVERSIONED_VALUES_FLAG = 0x2000,
    FIRST_UE5_LEGACY_VERSION = -8,
};

typedef struct table {
    uint32_t count, offset;
} table;

typedef struct summary {
    uint32_t size;
    table names, soft_paths, exports, imports;
    uint32_t next_offset; /* Before 5.6, of the table that follows the exports. */
} summary;

void rw_ue_read_versions(rw_ue_stream *stream, rw_ue_header *header)
{
    stream->subject = "the summary";
    if (rw_ue_read_u32(stream) != RW_UE_PACKAGE_TAG)
        rw_ue_reject(stream, 4, "it does not start as a package does");
    int32_t legacy_version = rw_ue_read_i32(stream);
    if (legacy_version >= 0)
        rw_ue_reject(stream, 4, "it is from Unreal Engine 3 or older");
    rw_ue_take(stream, 4);
    header->is_ue5 = legacy_version <= FIRST_UE5_LEGACY_VERSION;
    header->versions.ue4 = rw_ue_read_i32(stream);
    header->versions.ue5 = header->is_ue5 ? rw_ue_read_i32(stream) : 0;
    rw_ue_take(stream, 4);
}

static table read_table(rw_ue_stream *stream)
{
    table result;
    result.count = rw_ue_read_u32(stream);
    result.offset = rw_ue_read_u32(stream);
    return result;
}

static summary read_summary(rw_ue_stream *stream, rw_ue_versions versions, bool is_assumed)
{
    rw_ue_package *package = stream->package;
    summary result = {0};
    package->layout = rw_ue_layout_of(&versions);
    if (rw_ue_has(stream, RW_UE_SAVED_HASH)) {
        rw_ue_take(stream, 20);
        result.size = rw_ue_read_u32(stream);
    }
    for (uint32_t count = rw_ue_read_count(stream, 20); count > 0; count--) {
        uint32_t key = rw_ue_read_u32(stream);
        rw_ue_take(stream, 12);
        rw_ue_versions_set_custom(&versions, key, rw_ue_read_i32(stream));
    }
    if (!is_assumed)
        package->layout = rw_ue_layout_of(&versions);
    if (!rw_ue_has(stream, RW_UE_SAVED_HASH))
        result.size = rw_ue_read_u32(stream);

    rw_ue_read_string(stream);
    uint32_t flags = rw_ue_read_u32(stream);
    package->is_cooked = (flags & COOKED_FLAG) != 0;
    package->has_unversioned_values = (flags & UNVERSIONED_VALUES_FLAG) != 0;
    result.names = read_table(stream);
    if (rw_ue_has(stream, RW_UE_SOFT_PATH_LIST))
        result.soft_paths = read_table(stream);
    if (!package->is_cooked && rw_ue_has(stream, RW_UE_LOCALIZATION_ID))
        rw_ue_read_string(stream);
    read_table(stream);
    result.exports = read_table(stream);
    result.imports = read_table(stream);
    result.next_offset = rw_ue_read_u32(stream);
    return result;
}

/* Returns how many entries there are: none, if they cannot all lie in the file. */
static uint32_t go_to(rw_ue_stream *stream, const char *subject, table wanted, size_t entry_size)
{
    if (!rw_ue_is_good(stream) || wanted.count == 0)
        return 0;
    stream->subject = subject;
    stream->bytes.start = wanted.offset < stream->bytes.end ? wanted.offset : stream->bytes.end;
    if (wanted.count <= rw_ue_remaining(stream) / entry_size)
        return wanted.count;
    rw_ue_fail(stream, "%" PRIu32 " entries from byte %" PRIu32 " do not fit in the file",
               wanted.count, wanted.offset);
    return 0;
}

static void read_names(rw_ue_stream *stream, const summary *tables)
{
    rw_ue_package *package = stream->package;
    for (uint32_t count = go_to(stream, "the name table", tables->names, 8); count > 0; count--) {
        RW_PUSH(stream->arena, &package->names, rw_ue_read_string(stream));
        rw_ue_take(stream, 4);
    }
    for (uint32_t count = go_to(stream, "the soft paths", tables->soft_paths, 20); count > 0;
         count--)
        RW_PUSH(stream->arena, &package->soft_paths, rw_ue_read_soft_path(stream));
}

static void read_import(rw_ue_stream *stream, rw_ue_object *import)
{
    rw_ue_read_name(stream);
    import->class_name = rw_ue_read_name(stream);
    import->outer = rw_ue_read_object(stream);
    import->name = rw_ue_read_name(stream);
    if (!stream->package->is_cooked && rw_ue_has(stream, RW_UE_IMPORT_PACKAGE_NAME))
        rw_ue_read_name(stream);
    if (rw_ue_has(stream, RW_UE_OPTIONAL_RESOURCES))
        rw_ue_read_bool(stream);
}

/* Returns the export's class, which may be a later export that has no name yet. */
static const rw_ue_object *read_export(rw_ue_stream *stream, rw_ue_export *entry,
                                       rw_ue_extent *extent)
{
    const rw_ue_object *its_class = rw_ue_read_object(stream);
    entry->parent = rw_ue_read_object(stream);
    if (rw_ue_has(stream, RW_UE_TEMPLATE_INDEX))
        rw_ue_read_object(stream);
    entry->object.outer = rw_ue_read_object(stream);
    entry->object.name = rw_ue_read_name(stream);
    rw_ue_take(stream, 4);
    size_t width = rw_ue_has(stream, RW_UE_LONG_EXPORT_SIZES) ? 8 : 4;
    extent->size = rw_ue_read_unsigned(stream, width);
    extent->offset = rw_ue_read_unsigned(stream, width);

    size_t rest = 24;
    rest += rw_ue_has(stream, RW_UE_NO_EXPORT_GUID) ? 0 : 16;
    rest += rw_ue_has(stream, RW_UE_INHERITED_FLAG) ? 4 : 0;
    rest += rw_ue_has(stream, RW_UE_OPTIONAL_RESOURCES) ? 4 : 0;
    rest += rw_ue_has(stream, RW_UE_PRELOAD_DEPENDENCIES) ? 20 : 0;
    if (!stream->package->has_unversioned_values && rw_ue_has(stream, RW_UE_SCRIPT_OFFSETS))
        rest += 16;
    rw_ue_take(stream, rest);
    return its_class;
}

static void read_exports(rw_ue_stream *stream, rw_ue_header *header, const summary *tables)
{
    uint32_t count = go_to(stream, "the export table", tables->exports, 1);
    rw_ue_export *exports = stream->package->asset->exports.items;
    rw_ue_extent *extents = RW_NEW_ARRAY(stream->arena, rw_ue_extent, count);
    const rw_ue_object **classes = RW_NEW_ARRAY(stream->arena, const rw_ue_object *, count);
    for (uint32_t i = 0; i < count && rw_ue_is_good(stream); i++) {
        classes[i] = read_export(stream, &exports[i], &extents[i]);
        if (extents[i].offset < tables->size)
            rw_ue_fail(stream, "export %" PRIu32 " is said to lie inside the header", i + 1);
    }
    for (uint32_t i = 0; i < count && rw_ue_is_good(stream); i++)
        exports[i].object.class_name = classes[i] ? classes[i]->name : "Class";
    header->extents = extents;
    header->tables_are_adjacent = count == 0 || tables->next_offset == 0 ||
                                  tables->next_offset == stream->bytes.start ||
                                  rw_ue_has(stream, RW_UE_SAVED_HASH);
}

void rw_ue_read_tables(rw_ue_stream *stream, rw_ue_header *header, const rw_ue_versions *assumed)
{
    rw_ue_package *package = stream->package;
    bool is_assumed = header->versions.ue4 == 0;
    summary tables = read_summary(stream, is_assumed ? *assumed : header->versions, is_assumed);
    if (rw_ue_is_good(stream) && tables.size > stream->bytes.end) {
        stream->bytes.start = stream->bytes.end;
        rw_ue_fail(stream, "the file ends inside a header of %" PRIu32 " bytes", tables.size);
    }
    read_names(stream, &tables);

    uint32_t export_count = go_to(stream, "the export table", tables.exports, 64);
    uint32_t import_count = go_to(stream, "the import table", tables.imports, 28);
    package->asset = rw_ue_asset_create(stream->arena, stream->bytes.path, export_count);
    package->imports.items = RW_NEW_ARRAY(stream->arena, rw_ue_object, import_count);
    if (!rw_ue_is_good(stream))
        return;
    package->asset->package = package;
    package->imports.count = import_count;
    RW_EACH (rw_ue_object, import, package->imports)
        read_import(stream, import);
    read_exports(stream, header, &tables);
    if (rw_ue_is_good(stream) && !rw_ue_package_link_imports(package))
        rw_ue_fail(stream, "an import lies inside itself");
}
