#include "formats/unreal/dump/uassetapi_values.h"

#include "base/text.h"

static rw_ue_value read_value(rw_ue_dump *dump, rw_json *json);

/* "UAssetAPI.PropertyTypes.Objects.IntPropertyData, UAssetAPI" gives "IntProperty". */
static const char *spelling_of(rw_ue_dump *dump, rw_json *json)
{
    const char *name = rw_json_text(rw_json_member(json, "$type"));
    const char *end = strstr(name, "Data,");
    const char *start = end;
    while (start && start > name && start[-1] != '.')
        start--;
    return end ? rw_arena_slice(dump->arena, start, (size_t)(end - start)) : "";
}

static rw_ue_value read_list(rw_ue_dump *dump, rw_json *items)
{
    rw_ue_value list = {RW_UE_VALUE_LIST};
    for (uint32_t i = 0; i < rw_json_item_count(items); i++) {
        rw_json *item = rw_json_item(items, i);
        bool is_pair = rw_json_kind_of(item) == RW_JSON_ARRAY;
        RW_PUSH(dump->arena, &list.items, is_pair ? read_list(dump, item) : read_value(dump, item));
    }
    return list;
}

const char *rw_ue_uassetapi_path(rw_ue_dump *dump, rw_json *path)
{
    rw_json *asset = rw_json_member(path, "AssetPath");
    const char *package = rw_json_text(rw_json_member(asset, "PackageName"));
    const char *name = rw_json_text(rw_json_member(asset, "AssetName"));
    const char *part = rw_json_text(rw_json_member(path, "SubPathString"));
    const char *text = rw_arena_format(dump->arena, "%s%s%s%s%s", package, *package ? "." : "",
                                       name, *part ? ":" : "", part);
    return rw_text_equal(name, "None") ? "" : text;
}

/* Written as "red, green, blue", with alpha in front unless it is opaque. */
static rw_ue_value read_color(rw_ue_dump *dump, const char *text)
{
    static const char *const channels[] = {"A", "R", "G", "B"};
    uint32_t numbers[5] = {UINT8_MAX};
    uint32_t count = 0;
    while (text && count < 4 &&
           rw_text_to_index(rw_text_split(dump->arena, &text, ','), &numbers[count + 1]))
        count++;
    if (count < 3)
        return (rw_ue_value){RW_UE_VALUE_UNREADABLE, .text = "the dump gives the colour by name"};
    rw_ue_value record = {RW_UE_VALUE_RECORD};
    for (uint32_t i = 0; i < 4; i++) {
        rw_ue_value channel = {RW_UE_VALUE_INTEGER, channels[i], .integer = numbers[i + count - 3]};
        RW_PUSH(dump->arena, &record.items, channel);
    }
    return record;
}

/* A struct with a binary form of its own is wrapped around one value of that form. */
static rw_ue_value read_struct(rw_ue_dump *dump, rw_json *members)
{
    rw_json *first = rw_json_item(members, 0);
    const char *spelling = spelling_of(dump, first);
    bool is_wrapped = rw_json_item_count(members) == 1 &&
                      rw_ue_kind_named(spelling) == RW_UE_UNKNOWN &&
                      !rw_text_equal(spelling, "UnknownProperty");
    return is_wrapped ? read_value(dump, first) : rw_ue_uassetapi_values(dump, members);
}

static rw_ue_value read_other(rw_ue_dump *dump, rw_json *value, const char *spelling)
{
    if (rw_text_equal(spelling, "ColorProperty"))
        return read_color(dump, rw_json_text(value));
    if (rw_json_member(value, "AssetPath"))
        return (rw_ue_value){RW_UE_VALUE_TEXT, .text = rw_ue_uassetapi_path(dump, value)};
    if (rw_text_equal(spelling, "UnknownProperty") || rw_text_equal(spelling, "RawStructProperty"))
        return (rw_ue_value){RW_UE_VALUE_UNREADABLE, .text = "the dump holds only its bytes"};
    return rw_ue_dump_value(dump, value);
}

static rw_ue_value read_value(rw_ue_dump *dump, rw_json *json)
{
    const char *spelling = spelling_of(dump, json);
    rw_json *value = rw_json_member(json, "Value");
    rw_json *source = rw_json_member(json, "CultureInvariantString");
    rw_json *entry = rw_json_member(json, "EnumValue");
    rw_ue_value list;
    if (rw_json_integer(rw_json_member(json, "IsZero")))
        return (rw_ue_value){0};
    switch (rw_ue_kind_named(spelling)) {
    case RW_UE_OBJECT:
    case RW_UE_INTERFACE:
        return (rw_ue_value){RW_UE_VALUE_OBJECT, .object = dump->dialect->object(dump, value)};
    case RW_UE_DELEGATE:
    case RW_UE_MULTICAST:
        return rw_ue_dump_delegates(dump, value);
    case RW_UE_TEXT:
        if (rw_ue_dump_is_generated_text(json))
            return rw_ue_generated_text();
        return rw_ue_dump_value(dump, source ? source : value);
    case RW_UE_BYTE:
        return rw_ue_dump_value(dump, entry ? entry : value);
    case RW_UE_STRUCT:
        return read_struct(dump, value);
    case RW_UE_ARRAY:
    case RW_UE_SET:
    case RW_UE_MAP:
        list = read_list(dump, value);
        list.removed = read_list(dump, rw_json_member(json, "KeysToRemove")).items;
        return list;
    default:
        return read_other(dump, value, spelling);
    }
}

/* NULL for a container, whose items' types the dump does not always give. */
static const rw_ue_type *type_of(rw_ue_dump *dump, rw_json *property)
{
    rw_ue_type type = {.spelling = spelling_of(dump, property)};
    type.kind = rw_ue_kind_named(type.spelling);
    const char *target =
        rw_ue_dump_text(dump, property, type.kind == RW_UE_STRUCT ? "StructType" : "EnumType");
    if (*target && !rw_text_equal(target, "None"))
        type.target = rw_ue_object_named(dump->arena, target);
    bool is_known = type.kind != RW_UE_UNKNOWN && type.kind < RW_UE_ARRAY;
    return is_known ? rw_arena_copy(dump->arena, &type, 1, sizeof type) : NULL;
}

rw_ue_value rw_ue_uassetapi_values(rw_ue_dump *dump, rw_json *properties)
{
    rw_ue_value record = {RW_UE_VALUE_RECORD};
    for (uint32_t i = 0; i < rw_json_item_count(properties); i++) {
        rw_json *property = rw_json_item(properties, i);
        rw_ue_value value = read_value(dump, property);
        value.name = rw_ue_dump_text(dump, property, "Name");
        value.type = type_of(dump, property);
        if (rw_json_integer(rw_json_member(property, "ArrayIndex")) == 0)
            RW_PUSH(dump->arena, &record.items, value);
    }
    return record;
}
