#include "formats/unreal/dump/reader.h"

#include "base/text.h"

#include <stdlib.h>

static const struct {
    const char *name;
    uint32_t flag;
} flag_names[] = {
    {"ConstParm", RW_UE_CONST_PARM},
    {"Parm", RW_UE_PARM},
    {"OutParm", RW_UE_OUT_PARM},
    {"ReturnParm", RW_UE_RETURN_PARM},
    {"ReferenceParm", RW_UE_REFERENCE_PARM},
    {"FUNC_Event", RW_UE_FUNCTION_EVENT},
    {"FUNC_Static", RW_UE_FUNCTION_STATIC},
    {"CLASS_Interface", RW_UE_CLASS_INTERFACE},
};

uint32_t rw_ue_dump_flags(rw_json *names)
{
    /* With a bit that the library has no name for, the whole is written as a number. */
    const char *text = rw_json_text(names);
    uint32_t flags = (uint32_t)rw_json_integer(names) | (uint32_t)strtoull(text, NULL, 10);
    while (*text) {
        const char *word = rw_text_after(text, "CPF_") ? text + strlen("CPF_") : text;
        size_t length = strcspn(word, ", |");
        for (size_t i = 0; i < RW_COUNT_OF(flag_names); i++) {
            if (rw_text_after(word, flag_names[i].name) == word + length)
                flags |= flag_names[i].flag;
        }
        text = word + length + strspn(word + length, ", |");
    }
    return flags;
}

static rw_ue_export *export_at(rw_ue_dump *dump, rw_json *reference)
{
    return rw_ue_asset_export(dump->asset, dump->dialect->object(dump, reference));
}

static rw_ue_property read_declaration(rw_ue_dump *dump, rw_json *json);

/* Up to 4.24 a nested property is an export of its own. */
static const rw_ue_type *nested_type(rw_ue_dump *dump, rw_json *json, const char *key)
{
    rw_json *nested = rw_json_member(json, key);
    if (rw_json_member(nested, "Name"))
        return read_declaration(dump, nested).type;
    const rw_ue_export *entry = export_at(dump, nested);
    if (entry && entry->role == RW_UE_ROLE_PROPERTY)
        return &entry->type;
    rw_ue_dump_fail(dump, "a container has no %s", key);
    return NULL;
}

static rw_ue_type read_type(rw_ue_dump *dump, rw_json *json, const char *spelling)
{
    static const char *const target_keys[] = {
        "MetaClass", "PropertyClass", "InterfaceClass", "Struct", "Enum", "SignatureFunction",
    };
    rw_ue_type type = {rw_ue_kind_named(spelling), spelling};
    for (size_t i = 0; i < RW_COUNT_OF(target_keys) && !type.target; i++)
        type.target = rw_ue_dump_object(dump, json, target_keys[i]);
    if (type.kind == RW_UE_ARRAY)
        type.inner = nested_type(dump, json, "Inner");
    if (type.kind == RW_UE_SET)
        type.inner = nested_type(dump, json, "ElementProp");
    if (type.kind == RW_UE_ENUM && rw_json_member(json, "UnderlyingProp"))
        type.inner = nested_type(dump, json, "UnderlyingProp");
    if (type.kind == RW_UE_MAP) {
        type.inner = nested_type(dump, json, "KeyProp");
        type.value = nested_type(dump, json, "ValueProp");
    }
    return type;
}

static rw_ue_property read_shape(rw_json *json)
{
    /* UAssetAPI has names for the first few dimensions. */
    rw_json *dimension = rw_json_member(json, "ArrayDim");
    int64_t copies =
        rw_text_equal(rw_json_text(dimension), "CArray") ? 2 : rw_json_integer(dimension);
    return (rw_ue_property){
        .flags = rw_ue_dump_flags(rw_json_member(json, "PropertyFlags")),
        .copies = copies > 1 && copies <= UINT16_MAX ? (uint32_t)copies : 1,
    };
}

static rw_ue_property read_declaration(rw_ue_dump *dump, rw_json *json)
{
    const char *type_key = dump->dialect->is_fmodel ? "Type" : "SerializedType";
    rw_ue_type type = read_type(dump, json, rw_ue_dump_text(dump, json, type_key));
    rw_ue_property property = read_shape(json);
    property.name = rw_ue_dump_text(dump, json, "Name");
    property.type = rw_arena_copy(dump->arena, &type, 1, sizeof type);
    return property;
}

void rw_ue_dump_read_property_export(rw_ue_dump *dump, rw_ue_export *entry, rw_json *json)
{
    entry->type = read_type(dump, json, entry->object.class_name);
    entry->property = read_shape(json);
    entry->next = export_at(dump, rw_json_member(json, "Next"));
}

void rw_ue_dump_read_definition(rw_ue_dump *dump, rw_ue_export *entry, rw_json *json)
{
    bool is_fmodel = dump->dialect->is_fmodel;
    bool is_function = entry->role == RW_UE_ROLE_FUNCTION;
    rw_json *field = is_fmodel ? json : rw_json_member(json, "Field");
    entry->next = export_at(dump, rw_json_member(field, "Next"));
    entry->parent = rw_ue_dump_object(dump, json, "SuperStruct");
    entry->flags =
        rw_ue_dump_flags(rw_json_member(json, is_function ? "FunctionFlags" : "ClassFlags"));

    rw_json *children = rw_json_member(json, "Children");
    for (uint32_t i = 0; i < rw_json_item_count(children); i++)
        RW_PUSH(dump->arena, &entry->children, export_at(dump, rw_json_item(children, i)));
    rw_json *properties = rw_json_member(json, is_fmodel ? "ChildProperties" : "LoadedProperties");
    for (uint32_t i = 0; i < rw_json_item_count(properties); i++)
        RW_PUSH(dump->arena, &entry->properties,
                read_declaration(dump, rw_json_item(properties, i)));
    rw_json *interfaces = rw_json_member(json, "Interfaces");
    for (uint32_t i = 0; i < rw_json_item_count(interfaces); i++) {
        const rw_ue_object *named = rw_ue_dump_object(dump, rw_json_item(interfaces, i), "Class");
        if (named)
            RW_PUSH(dump->arena, &entry->interfaces, named);
    }
}

static rw_ue_value text_of(rw_ue_dump *dump, rw_json *json)
{
    return (rw_ue_value){RW_UE_VALUE_TEXT, .text = rw_arena_text(dump->arena, rw_json_text(json))};
}

rw_ue_value rw_ue_dump_delegates(rw_ue_dump *dump, rw_json *delegates)
{
    bool is_bound = rw_ue_dump_object(dump, delegates, "Object") != NULL;
    for (uint32_t i = 0; i < rw_json_item_count(delegates); i++)
        is_bound |= rw_ue_dump_object(dump, rw_json_item(delegates, i), "Object") != NULL;
    return rw_ue_delegate_value(is_bound);
}

bool rw_ue_dump_is_generated_text(rw_json *text)
{
    return rw_json_member(text, "SourceFmt") || rw_json_member(text, "SourceValue");
}

static rw_ue_value read_object_value(rw_ue_dump *dump, rw_json *json)
{
    static const char *const text_keys[] = {"SourceString", "CultureInvariantString",
                                            "AssetPathName"};
    if (rw_json_member(json, "ObjectName") && rw_json_member(json, "ObjectPath"))
        return (rw_ue_value){RW_UE_VALUE_OBJECT, .object = dump->dialect->object(dump, json)};
    if (rw_json_member(json, "TableId") && rw_json_member(json, "Key"))
        return text_of(dump, rw_json_member(json, "Key"));
    if (rw_json_member(json, "InvocationList"))
        return rw_ue_dump_delegates(dump, rw_json_member(json, "InvocationList"));
    if (rw_ue_dump_is_generated_text(json))
        return rw_ue_generated_text();

    rw_ue_value record = {RW_UE_VALUE_RECORD};
    for (rw_json_members members = {json}; rw_json_next_member(&members);) {
        for (size_t i = 0; i < RW_COUNT_OF(text_keys); i++) {
            if (rw_text_equal(members.key, text_keys[i]))
                return text_of(dump, members.value);
        }
        rw_ue_value member = rw_ue_dump_value(dump, members.value);
        member.name = rw_arena_text(dump->arena, members.key);
        if (members.key[0] != '$')
            RW_PUSH(dump->arena, &record.items, member);
    }
    return record;
}

rw_ue_value rw_ue_dump_value(rw_ue_dump *dump, rw_json *json)
{
    static const rw_ue_type flag = {RW_UE_BOOL, "BoolProperty"};
    rw_ue_value list = {RW_UE_VALUE_LIST};
    switch (rw_json_kind_of(json)) {
    case RW_JSON_BOOL:
        return (rw_ue_value){RW_UE_VALUE_INTEGER, .type = &flag, .integer = rw_json_integer(json)};
    case RW_JSON_INTEGER:
        return (rw_ue_value){RW_UE_VALUE_INTEGER, .integer = rw_json_integer(json)};
    case RW_JSON_REAL:
        return (rw_ue_value){RW_UE_VALUE_REAL, .real = rw_json_real(json)};
    case RW_JSON_TEXT:
        return text_of(dump, json);
    case RW_JSON_OBJECT:
        return read_object_value(dump, json);
    case RW_JSON_ARRAY:
        for (uint32_t i = 0; i < rw_json_item_count(json); i++)
            RW_PUSH(dump->arena, &list.items, rw_ue_dump_value(dump, rw_json_item(json, i)));
        return list;
    default:
        return (rw_ue_value){0};
    }
}
