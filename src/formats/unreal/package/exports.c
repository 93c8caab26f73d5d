#include "formats/unreal/package/exports.h"

#include "base/text.h"
#include "formats/unreal/package/bytecode.h"
#include "formats/unreal/package/values.h"

enum {
    GUID_BYTES = 16,
    SMALLEST_DECLARATION_BYTES = 47,
    LARGEST_C_ARRAY = 0x10000,
};

static rw_ue_property read_declaration(rw_ue_stream *stream);

static const rw_ue_type *read_nested_type(rw_ue_stream *stream)
{
    if (rw_ue_has(stream, RW_UE_INNER_PROPERTIES))
        return read_declaration(stream).type;
    const rw_ue_export *nested = rw_ue_read_export(stream);
    if (!nested || nested->role != RW_UE_ROLE_PROPERTY)
        rw_ue_reject(stream, 4, "a container's items are not declared by a property");
    return nested ? &nested->type : NULL;
}

static void read_type_tail(rw_ue_stream *stream, rw_ue_type *type)
{
    switch (type->kind) {
    case RW_UE_CLASS:
    case RW_UE_SOFT_CLASS:
        rw_ue_read_object(stream);
        type->target = rw_ue_read_object(stream);
        break;
    case RW_UE_BYTE:
    case RW_UE_OBJECT:
    case RW_UE_LAZY_OBJECT:
    case RW_UE_INTERFACE:
    case RW_UE_SOFT_OBJECT:
    case RW_UE_DELEGATE:
    case RW_UE_MULTICAST:
    case RW_UE_STRUCT:
        type->target = rw_ue_read_object(stream);
        break;
    case RW_UE_ENUM:
        type->target = rw_ue_read_object(stream);
        type->inner = read_nested_type(stream);
        break;
    case RW_UE_ARRAY:
    case RW_UE_SET:
    case RW_UE_OPTIONAL:
        type->inner = read_nested_type(stream);
        break;
    case RW_UE_MAP:
        type->inner = read_nested_type(stream);
        type->value = read_nested_type(stream);
        break;
    case RW_UE_BOOL:
        rw_ue_take(stream, rw_ue_has(stream, RW_UE_INNER_PROPERTIES) ? 6 : 2);
        break;
    case RW_UE_FIELD_PATH:
        rw_ue_read_name(stream);
        break;
    default:
        break;
    }
}

static uint32_t read_copies(rw_ue_stream *stream)
{
    uint32_t copies = rw_ue_read_u32(stream);
    if (copies == 0 || copies > LARGEST_C_ARRAY)
        rw_ue_reject(stream, 4, "a property's dimension is out of range");
    return copies;
}

/* From 4.25. */
static rw_ue_property read_declaration(rw_ue_stream *stream)
{
    rw_ue_type *type = RW_NEW(stream->arena, rw_ue_type);
    rw_ue_property property = {.name = "", .type = type};
    if (!rw_ue_enter(stream))
        return property;
    type->spelling = rw_ue_read_name(stream);
    type->kind = rw_ue_kind_named(type->spelling);
    property.name = rw_ue_read_name(stream);
    rw_ue_take(stream, 4);
    if (!stream->package->is_cooked && rw_ue_read_bool(stream)) {
        for (uint32_t count = rw_ue_read_count(stream, 12); count > 0; count--) {
            rw_ue_read_name(stream);
            rw_ue_read_string(stream);
        }
    }
    property.copies = read_copies(stream);
    rw_ue_take(stream, 4);
    property.flags = (uint32_t)rw_ue_read_unsigned(stream, 8);
    rw_ue_take(stream, 2);
    rw_ue_read_name(stream);
    rw_ue_take(stream, 1);
    read_type_tail(stream, type);
    rw_ue_leave(stream);
    return property;
}

/* Up to 4.24. */
static void read_property(rw_ue_stream *stream, rw_ue_export *entry)
{
    entry->type.spelling = entry->object.class_name;
    entry->type.kind = rw_ue_kind_named(entry->type.spelling);
    entry->property.copies = read_copies(stream);
    entry->property.flags = (uint32_t)rw_ue_read_unsigned(stream, 8);
    rw_ue_read_name(stream);
    if (rw_ue_has(stream, RW_UE_REPLICATION_BYTE))
        rw_ue_take(stream, 1);
    read_type_tail(stream, &entry->type);
    if (entry->type.kind != RW_UE_UNKNOWN && rw_ue_remaining(stream) > 0)
        rw_ue_fail(stream, "%zu bytes are left over", rw_ue_remaining(stream));
}

/* What classes, functions and structs share. */
static void read_members_and_code(rw_ue_stream *stream, rw_ue_export *entry)
{
    const rw_ue_object *parent = rw_ue_read_object(stream);
    if (entry->parent && parent != entry->parent)
        rw_ue_reject(stream, 4, "its parent is not the one in the export table");
    entry->parent = parent;
    uint32_t count = rw_ue_has(stream, RW_UE_CHILDREN_ARRAY) ? rw_ue_read_count(stream, 4) : 1;
    for (; count > 0; count--)
        RW_PUSH(stream->arena, &entry->children, rw_ue_read_export(stream));
    if (rw_ue_has(stream, RW_UE_INNER_PROPERTIES))
        count = rw_ue_read_count(stream, SMALLEST_DECLARATION_BYTES);
    for (; count > 0 && rw_ue_is_good(stream); count--)
        RW_PUSH(stream->arena, &entry->properties, read_declaration(stream));

    entry->code_bytes = rw_ue_read_u32(stream);
    uint32_t disk_bytes = rw_ue_read_count(stream, 1);
    size_t end = stream->bytes.end;
    stream->bytes.end = stream->bytes.start + disk_bytes;
    rw_ue_read_code(stream, entry);
    if (!stream->fault)
        stream->bytes.end = end;
}

static void read_class_tail(rw_ue_stream *stream, rw_ue_export *entry)
{
    for (uint32_t count = rw_ue_read_count(stream, 12); count > 0; count--) {
        rw_ue_read_name(stream);
        rw_ue_read_object(stream);
    }
    entry->flags = rw_ue_read_u32(stream);
    rw_ue_read_object(stream);
    rw_ue_read_name(stream);
    rw_ue_read_object(stream);
    for (uint32_t count = rw_ue_read_count(stream, 12); count > 0; count--) {
        const rw_ue_object *implemented = rw_ue_read_object(stream);
        rw_ue_take(stream, 8);
        if (implemented)
            RW_PUSH(stream->arena, &entry->interfaces, implemented);
    }
    rw_ue_read_bool(stream);
    rw_ue_read_name(stream);
    rw_ue_read_bool(stream);
    const rw_ue_export *defaults = rw_ue_read_export(stream);
    entry->has_default_object = defaults && defaults->role == RW_UE_ROLE_DEFAULT_OBJECT;
}

static void read_entries(rw_ue_stream *stream, rw_ue_export *entry)
{
    size_t width = rw_ue_has(stream, RW_UE_WIDE_ENUM_VALUES) ? 8 : 1;
    for (uint32_t count = rw_ue_read_count(stream, 8 + width); count > 0; count--) {
        rw_ue_entry item = {.name = rw_ue_read_name(stream)};
        item.value = (int64_t)rw_ue_read_unsigned(stream, width);
        if (!strstr(item.name, "::"))
            rw_ue_reject(stream, 8 + width, "an entry is not named after its enum");
        RW_PUSH(stream->arena, &entry->entries, item);
    }
}

/* All that follows the export's own block of values. */
static void read_body(rw_ue_stream *stream, rw_ue_export *entry)
{
    if (rw_ue_read_bool(stream))
        rw_ue_take(stream, GUID_BYTES);
    if (!rw_ue_has(stream, RW_UE_CHILDREN_ARRAY))
        entry->next = rw_ue_read_export(stream);

    if (entry->role == RW_UE_ROLE_PROPERTY)
        read_property(stream, entry);
    else if (entry->role == RW_UE_ROLE_ENUM)
        read_entries(stream, entry);
    else
        read_members_and_code(stream, entry);

    if (entry->role == RW_UE_ROLE_CLASS)
        read_class_tail(stream, entry);
    if (entry->role == RW_UE_ROLE_FUNCTION || entry->role == RW_UE_ROLE_STRUCT)
        entry->flags = rw_ue_read_u32(stream);
    if (entry->role == RW_UE_ROLE_STRUCT)
        entry->stored_defaults = stream->bytes;
}

bool rw_ue_is_hollow(const rw_ue_export *entry)
{
    if (entry->role == RW_UE_ROLE_CLASS)
        return !entry->has_default_object;
    if (entry->role == RW_UE_ROLE_STRUCT)
        return entry->properties.count == 0 && entry->children.count == 0;
    return entry->role == RW_UE_ROLE_ENUM && entry->entries.count == 0;
}

static bool is_believable(const rw_ue_export *entry)
{
    RW_EACH (const rw_ue_property, property, entry->properties) {
        if (!rw_text_ends_with_folded(property->type->spelling, "Property"))
            return false;
    }
    return !rw_ue_is_hollow(entry);
}

/* Unversioned values have no sizes, and none of these is needed. So the body is taken to start at
 * the first place from which it all reads. */
static void search_for_body(rw_ue_stream *stream, rw_ue_export *entry)
{
    static const uint8_t no_guid[4] = {0};
    for (rw_ue_stream at = *stream; rw_ue_remaining(&at) >= 8; at.bytes.start++) {
        if (memcmp(at.bytes.data + at.bytes.start, no_guid, sizeof no_guid) != 0)
            continue;
        rw_ue_stream attempt = at;
        rw_ue_export candidate = *entry;
        read_body(&attempt, &candidate);
        if (stream->arena->failed)
            return;
        if (!attempt.fault && is_believable(&candidate)) {
            *entry = candidate;
            return;
        }
    }
    rw_ue_fail(stream, "no declarations that can be read follow its values");
}

void rw_ue_read_definition(rw_ue_stream *stream, rw_ue_export *entry)
{
    if (entry->role == RW_UE_ROLE_DEFAULT_OBJECT) {
        entry->stored_defaults = stream->bytes;
        rw_ue_skip_values(stream);
    } else if (rw_ue_skip_values(stream)) {
        read_body(stream, entry);
    } else {
        search_for_body(stream, entry);
    }
}
