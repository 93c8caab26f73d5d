/* FModel, and the CUE4Parse library under it, name objects by text such as
 * {"ObjectName": "Function'Owner:Name'", "ObjectPath": "/Game/Package.3"}. */
#include "formats/unreal/dump/reader.h"

#include "base/text.h"

/* The export whose number ends the path, if there is one. */
static rw_ue_export *numbered_export(const rw_ue_dump *dump, rw_json *reference)
{
    const char *dot = strrchr(rw_json_text(rw_json_member(reference, "ObjectPath")), '.');
    uint32_t number;
    if (!dot || !rw_text_to_index(dot + 1, &number) || number >= dump->asset->exports.count)
        return NULL;
    return &dump->asset->exports.items[number];
}

/* Whether the first `length` characters of `path` spell out the object and its outers. */
static bool spells(const char *path, size_t length, const rw_ue_object *object)
{
    size_t own = strlen(object->name);
    if (own > length || memcmp(path + length - own, object->name, own) != 0)
        return false;
    if (!object->outer || own == length)
        return !object->outer && own == length;
    return spells(path, length - own - 1, object->outer);
}

static const rw_ue_object *add_object(rw_ue_dump *dump, rw_ue_object object)
{
    return rw_arena_copy(dump->arena, &object, 1, sizeof object);
}

static const rw_ue_object *parse_reference(rw_ue_dump *dump, rw_json *reference)
{
    const char *text = rw_json_text(rw_json_member(reference, "ObjectName"));
    size_t class_length = strcspn(text, "' ");
    const char *path = text[class_length] ? text + class_length + 1 : text;
    size_t length = strlen(path) - (text[class_length] == '\'' && *path);
    const rw_ue_export *own = numbered_export(dump, reference);
    if (own && spells(path, length, &own->object))
        return &own->object;

    const char *package = rw_json_text(rw_json_member(reference, "ObjectPath"));
    rw_ue_object object = {
        .class_name = "",
        .package = rw_arena_slice(dump->arena, package, strcspn(package, ".")),
    };
    bool is_function = rw_text_after(text, "Function") == text + class_length;
    const char *rest = rw_arena_slice(dump->arena, path, length);
    for (const char *separator = strchr(rest, ':'); separator;) {
        object.name = rw_arena_slice(dump->arena, rest, (size_t)(separator - rest));
        object.outer = add_object(dump, object);
        rest = separator + 1;
        separator = is_function ? NULL : strchr(rest, '.');
    }
    object.name = rest;
    object.class_name = rw_arena_slice(dump->arena, text, path == text ? 0 : class_length);
    return add_object(dump, object);
}

static const rw_ue_object *read_object(rw_ue_dump *dump, rw_json *reference)
{
    if (rw_json_member(reference, "ObjectName"))
        return parse_reference(dump, reference);

    rw_json *path = rw_json_member(reference, "Path");
    const rw_ue_object *outer = NULL;
    if (path) {
        outer = rw_ue_dump_object(dump, reference, "ResolvedOwner");
        for (uint32_t i = rw_json_item_count(path); i > 0; i--) {
            const char *name = rw_arena_text(dump->arena, rw_json_text(rw_json_item(path, i - 1)));
            outer = add_object(dump, (rw_ue_object){name, "", outer});
        }
        return rw_json_item_count(path) > 0 ? outer : NULL;
    }

    /* A property's whole declaration, with or without its owner beside it. */
    rw_json *property = rw_json_member(reference, "Property");
    rw_json *declaration = property ? property : reference;
    if (!rw_json_member(declaration, "Name"))
        return NULL;
    outer = rw_ue_dump_object(dump, reference, property ? "Owner" : "Outer");
    const char *name = rw_ue_dump_text(dump, declaration, "Name");
    return add_object(dump,
                      (rw_ue_object){name, rw_ue_dump_text(dump, declaration, "Type"), outer});
}

/* Older releases give only the outer's name. */
static const rw_ue_object *find_outer(const rw_ue_dump *dump, const rw_ue_export *entry,
                                      rw_json *outer)
{
    const rw_ue_export *numbered = numbered_export(dump, outer);
    if (numbered || rw_json_kind_of(outer) != RW_JSON_TEXT)
        return numbered ? &numbered->object : NULL;
    RW_EACH (const rw_ue_export, each, dump->asset->exports) {
        if (each != entry && rw_text_equal(each->object.name, rw_json_text(outer)))
            return &each->object;
    }
    return NULL;
}

static bool read_tables(rw_ue_dump *dump, rw_json *root)
{
    rw_ue_export *exports = dump->asset->exports.items;
    for (uint32_t i = 0; i < dump->asset->exports.count; i++) {
        exports[i].object.name = rw_ue_dump_text(dump, rw_json_item(root, i), "Name");
        exports[i].object.class_name = rw_ue_dump_text(dump, rw_json_item(root, i), "Type");
    }
    for (uint32_t i = 0; i < dump->asset->exports.count; i++) {
        rw_json *outer = rw_json_member(rw_json_item(root, i), "Outer");
        exports[i].object.outer = find_outer(dump, &exports[i], outer);
    }
    return rw_ue_asset_assign_roles(dump->asset);
}

static void read_export(rw_ue_dump *dump, rw_ue_export *entry, rw_json *json)
{
    if (entry->role == RW_UE_ROLE_DEFAULT_OBJECT) {
        entry->defaults = rw_ue_dump_value(dump, rw_json_member(json, "Properties"));
        return;
    }
    if (entry->role == RW_UE_ROLE_PROPERTY) {
        rw_ue_dump_read_property_export(dump, entry, json);
        return;
    }
    rw_ue_dump_read_definition(dump, entry, json);
    entry->defaults = rw_ue_dump_value(dump, rw_json_member(json, "DefaultProperties"));
    for (rw_json_members names = {rw_json_member(json, "Names")}; rw_json_next_member(&names);) {
        rw_ue_entry item = {rw_arena_text(dump->arena, names.key), rw_json_integer(names.value)};
        RW_PUSH(dump->arena, &entry->entries, item);
    }
    if (entry->role == RW_UE_ROLE_FUNCTION)
        rw_ue_dump_read_code(dump, entry, rw_json_member(json, "ScriptBytecode"));
}

const rw_ue_dialect rw_ue_fmodel_dialect = {true, read_tables, read_export, read_object};
