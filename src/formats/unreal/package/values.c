#include "formats/unreal/package/values.h"

#include "base/text.h"
#include "formats/unreal/engine_types.h"

#include <inttypes.h>

enum {
    HAS_OVERRIDE_BYTE = 0x2,
    TEXT_WITHOUT_HISTORY = 0xFF,
    TEXT_WITH_KEY = 0,
    TEXT_FROM_TABLE = 11,
};

static rw_ue_value integer_value(int64_t integer)
{
    return (rw_ue_value){.kind = RW_UE_VALUE_INTEGER, .integer = integer};
}

static rw_ue_value text_value(const char *text)
{
    return (rw_ue_value){.kind = RW_UE_VALUE_TEXT, .text = text};
}

static const char *read_text(rw_ue_stream *stream)
{
    rw_ue_take(stream, 4);
    uint8_t history = rw_ue_read_u8(stream);
    if (history == TEXT_WITHOUT_HISTORY) {
        bool has_string = rw_ue_has(stream, RW_UE_INVARIANT_TEXT) && rw_ue_read_bool(stream);
        return has_string ? rw_ue_read_string(stream) : "";
    }
    if (history == TEXT_WITH_KEY) {
        rw_ue_read_string(stream);
        rw_ue_read_string(stream);
    } else if (history == TEXT_FROM_TABLE) {
        rw_ue_read_name(stream);
    } else {
        rw_ue_reject(stream, 1, "text that is generated (history %d) is unsupported", history);
    }
    return rw_ue_read_string(stream);
}

static const char *read_soft_reference(rw_ue_stream *stream)
{
    const rw_ue_package *package = stream->package;
    if (package->soft_paths.count == 0)
        return rw_ue_read_soft_path(stream);
    uint32_t number = rw_ue_read_u32(stream);
    if (number < package->soft_paths.count)
        return package->soft_paths.items[number];
    rw_ue_reject(stream, 4, "there is no soft path %" PRIu32, number);
    return "";
}

static rw_ue_value read_delegates(rw_ue_stream *stream, uint32_t count)
{
    bool is_bound = false;
    for (; count > 0; count--) {
        is_bound |= rw_ue_read_object(stream) != NULL;
        rw_ue_read_name(stream);
    }
    return rw_ue_delegate_value(is_bound);
}

/* Inside a container, an enum is stored by name even in an unversioned block. */
static rw_ue_value read_item(rw_ue_stream *stream, rw_ue_index *index, const rw_ue_type *type)
{
    if (!type) {
        rw_ue_fail(stream, "the type of its items is not known");
        return (rw_ue_value){0};
    }
    if (type->kind == RW_UE_ENUM || (type->kind == RW_UE_BYTE && type->target))
        return text_value(rw_ue_read_name(stream));
    return rw_ue_read_value(stream, index, type);
}

static rw_ue_value read_array(rw_ue_stream *stream, rw_ue_index *index, const rw_ue_type *type)
{
    static const rw_ue_type named_entry = {RW_UE_ENUM, "EnumProperty"};
    rw_ue_value list = {RW_UE_VALUE_LIST, .is_whole = true};
    uint32_t count = rw_ue_read_count(stream, 1);
    const rw_ue_type *item = type->inner;
    if (item && !stream->package->has_unversioned_values) {
        if (item->kind == RW_UE_STRUCT && !rw_ue_has(stream, RW_UE_TAG_TYPE_TREES))
            item = rw_ue_read_item_tag(stream);
        else if (item->kind == RW_UE_BYTE && rw_ue_remaining(stream) == 8 * (size_t)count)
            item = &named_entry;
    }
    for (; count > 0 && rw_ue_is_good(stream); count--)
        RW_PUSH(stream->arena, &list.items, read_item(stream, index, item));
    return list;
}

static rw_ue_value read_set_or_map(rw_ue_stream *stream, rw_ue_index *index, const rw_ue_type *type)
{
    rw_ue_value list = {RW_UE_VALUE_LIST};
    int32_t removed_count = rw_ue_read_i32(stream);
    list.is_whole = removed_count == -1;
    for (; removed_count > 0 && rw_ue_is_good(stream); removed_count--)
        RW_PUSH(stream->arena, &list.removed, read_item(stream, index, type->inner));
    for (uint32_t count = rw_ue_read_count(stream, 1); count > 0 && rw_ue_is_good(stream);
         count--) {
        rw_ue_value item = read_item(stream, index, type->inner);
        if (type->kind == RW_UE_MAP) {
            rw_ue_value pair = {RW_UE_VALUE_LIST};
            RW_PUSH(stream->arena, &pair.items, item);
            RW_PUSH(stream->arena, &pair.items, read_item(stream, index, type->value));
            item = pair;
        }
        RW_PUSH(stream->arena, &list.items, item);
    }
    return list;
}

static rw_ue_value read_gameplay_tags(rw_ue_stream *stream)
{
    rw_ue_value names = {RW_UE_VALUE_LIST};
    for (uint32_t count = rw_ue_read_count(stream, 8); count > 0; count--)
        RW_PUSH(stream->arena, &names.items, text_value(rw_ue_read_name(stream)));
    return names;
}

static rw_ue_value read_packed(rw_ue_stream *stream, rw_ue_index *index, const char *name)
{
    rw_ue_value record = {RW_UE_VALUE_RECORD};
    const rw_ue_export *layout = rw_ue_engine_type(stream->arena, name);
    if (!layout)
        return record;
    RW_EACH (const rw_ue_property, member, layout->properties) {
        rw_ue_value value = rw_ue_read_value(stream, index, member->type);
        value.name = member->name;
        RW_PUSH(stream->arena, &record.items, value);
    }
    return record;
}

static rw_ue_value read_struct(rw_ue_stream *stream, rw_ue_index *index, const rw_ue_type *type)
{
    const char *name = type->target ? type->target->name : "a struct";
    const rw_ue_export *owner = rw_ue_index_find(index, stream->package->asset, type->target);
    switch (owner && owner->asset ? RW_UE_STORED_BY_MEMBER : rw_ue_engine_storage(name)) {
    case RW_UE_STORED_PACKED:
        return read_packed(stream, index, name);
    case RW_UE_STORED_AS_PATH:
        return text_value(read_soft_reference(stream));
    case RW_UE_STORED_AS_TAGS:
        return read_gameplay_tags(stream);
    case RW_UE_STORED_OTHERWISE:
        rw_ue_fail(stream, "%s is stored in a form of its own", name);
        return (rw_ue_value){0};
    default:
        return stream->package->has_unversioned_values
                   ? rw_ue_read_unversioned(stream, index, owner, name)
                   : rw_ue_read_tagged(stream, index, owner);
    }
}

static rw_ue_value read_number(rw_ue_stream *stream, const rw_ue_type *type)
{
    static const struct {
        uint8_t size;
        bool is_signed;
    } integers[] = {
        [RW_UE_BOOL] = {1},        [RW_UE_BYTE] = {1},        [RW_UE_INT8] = {1, true},
        [RW_UE_INT16] = {2, true}, [RW_UE_UINT16] = {2},      [RW_UE_INT] = {4, true},
        [RW_UE_UINT32] = {4},      [RW_UE_INT64] = {8, true}, [RW_UE_UINT64] = {8},
    };
    if (type->kind >= RW_UE_FLOAT && type->kind <= RW_UE_REAL) {
        bool is_double = type->kind == RW_UE_REAL ? rw_ue_has(stream, RW_UE_DOUBLE_VECTORS)
                                                  : type->kind == RW_UE_DOUBLE;
        return (rw_ue_value){RW_UE_VALUE_REAL, .real = rw_ue_read_real(stream, is_double ? 8 : 4)};
    }
    if (type->kind == RW_UE_UNKNOWN || type->kind >= RW_COUNT_OF(integers)) {
        rw_ue_fail(stream, "a value of %s cannot be read", type->spelling);
        return (rw_ue_value){0};
    }
    size_t size = integers[type->kind].size;
    return integer_value(integers[type->kind].is_signed
                             ? rw_ue_read_signed(stream, size)
                             : (int64_t)rw_ue_read_unsigned(stream, size));
}

static rw_ue_value read_by_kind(rw_ue_stream *stream, rw_ue_index *index, const rw_ue_type *type)
{
    switch (type->kind) {
    case RW_UE_ENUM:
        if (stream->package->has_unversioned_values && type->inner)
            return read_number(stream, type->inner);
        return text_value(rw_ue_read_name(stream));
    case RW_UE_NAME:
        return text_value(rw_ue_read_name(stream));
    case RW_UE_STRING:
        return text_value(rw_ue_read_string(stream));
    case RW_UE_TEXT:
        return text_value(read_text(stream));
    case RW_UE_OBJECT:
    case RW_UE_CLASS:
    case RW_UE_INTERFACE:
        return (rw_ue_value){RW_UE_VALUE_OBJECT, .object = rw_ue_read_object(stream)};
    case RW_UE_SOFT_OBJECT:
    case RW_UE_SOFT_CLASS:
        return text_value(read_soft_reference(stream));
    case RW_UE_FIELD_PATH: {
        const rw_ue_object *property = rw_ue_read_property_path(stream);
        return text_value(property ? property->name : "");
    }
    case RW_UE_DELEGATE:
        return read_delegates(stream, 1);
    case RW_UE_MULTICAST:
        return read_delegates(stream, rw_ue_read_count(stream, 12));
    case RW_UE_STRUCT:
        return read_struct(stream, index, type);
    case RW_UE_ARRAY:
        return read_array(stream, index, type);
    case RW_UE_SET:
    case RW_UE_MAP:
        return read_set_or_map(stream, index, type);
    case RW_UE_OPTIONAL:
        return rw_ue_read_bool(stream) ? read_item(stream, index, type->inner) : (rw_ue_value){0};
    default:
        return read_number(stream, type);
    }
}

rw_ue_value rw_ue_read_value(rw_ue_stream *stream, rw_ue_index *index, const rw_ue_type *type)
{
    if (!rw_ue_enter(stream))
        return (rw_ue_value){0};
    rw_ue_value value = read_by_kind(stream, index, type);
    rw_ue_leave(stream);
    return value;
}

static void skip_control_bytes(rw_ue_stream *stream)
{
    if (rw_ue_has(stream, RW_UE_TAG_EXTENSIONS) && (rw_ue_read_u8(stream) & HAS_OVERRIDE_BYTE))
        rw_ue_take(stream, 1);
}

bool rw_ue_skip_values(rw_ue_stream *stream)
{
    if (stream->package->has_unversioned_values)
        return rw_ue_skip_unversioned(stream);
    skip_control_bytes(stream);
    rw_ue_read_tagged(stream, NULL, NULL);
    return true;
}

void rw_ue_read_defaults(rw_ue_index *index, rw_ue_export *owner)
{
    if (!owner->stored_defaults.data)
        return;
    rw_ue_stream stream = {owner->stored_defaults, owner->asset->package, index->arena};
    if (stream.package->has_unversioned_values) {
        owner->defaults = rw_ue_read_unversioned(&stream, index, owner, owner->object.name);
        return;
    }
    if (owner->role == RW_UE_ROLE_CLASS)
        skip_control_bytes(&stream);
    /* Before 4.19 or so, a struct stores no defaults of its own. */
    if (rw_ue_remaining(&stream) > 0)
        owner->defaults = rw_ue_read_tagged(&stream, index, owner);
    if (stream.fault) {
        rw_ue_value rest = {RW_UE_VALUE_UNREADABLE, .text = stream.fault};
        RW_PUSH(index->arena, &owner->defaults.items, rest);
    }
}
