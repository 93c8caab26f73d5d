#include "formats/unreal/package/values.h"

#include "base/text.h"

enum {
    GUID_BYTES = 16,
    HAS_INDEX = 0x1,
    HAS_GUID = 0x2,
    HAS_EXTENSION = 0x4,
    IS_TRUE = 0x10,
    HAS_OVERRIDE = 0x2,
    OVERRIDE_BYTES = 5,
};

typedef struct tag {
    const char *name;
    rw_ue_type *type; /* NULL after the last. */
    uint32_t size, copy;
    bool is_true;
} tag;

static rw_ue_type *read_type_name(rw_ue_stream *stream)
{
    rw_ue_type type = {.spelling = rw_ue_read_name(stream)};
    type.kind = rw_ue_kind_named(type.spelling);
    return rw_arena_copy(stream->arena, &type, 1, sizeof type);
}

static const rw_ue_object *target_named(rw_ue_stream *stream, const char *name)
{
    const char *dot = *name == '/' ? strrchr(name, '.') : NULL;
    name = dot ? dot + 1 : name;
    return rw_text_equal(name, "None") ? NULL : rw_ue_object_named(stream->arena, name);
}

/* Each node is a name with parameters: a container's types, or a struct's or an enum's name. */
static rw_ue_type *read_type_tree(rw_ue_stream *stream)
{
    rw_ue_type *type = read_type_name(stream);
    uint32_t count = rw_ue_read_count(stream, 12);
    if (!rw_ue_enter(stream))
        return NULL;
    bool has_target =
        type->kind == RW_UE_STRUCT || type->kind == RW_UE_ENUM || type->kind == RW_UE_BYTE;
    for (uint32_t i = 0; i < count; i++) {
        const rw_ue_type *parameter = read_type_tree(stream);
        if (!parameter)
            break;
        if (i == 0 && has_target)
            type->target = target_named(stream, parameter->spelling);
        else if (!type->inner)
            type->inner = parameter;
        else
            type->value = parameter;
    }
    rw_ue_leave(stream);
    return type;
}

static void skip_extension(rw_ue_stream *stream)
{
    if (rw_ue_read_u8(stream) & HAS_OVERRIDE)
        rw_ue_take(stream, OVERRIDE_BYTES);
}

static void read_tag_with_tree(rw_ue_stream *stream, tag *out)
{
    out->type = read_type_tree(stream);
    out->size = rw_ue_read_u32(stream);
    uint8_t flags = rw_ue_read_u8(stream);
    out->is_true = (flags & IS_TRUE) != 0;
    if (flags & HAS_INDEX)
        out->copy = rw_ue_read_u32(stream);
    if (flags & HAS_GUID)
        rw_ue_take(stream, GUID_BYTES);
    if (flags & HAS_EXTENSION)
        skip_extension(stream);
}

static void read_flat_tag(rw_ue_stream *stream, tag *out)
{
    rw_ue_type *type = out->type = read_type_name(stream);
    out->size = rw_ue_read_u32(stream);
    out->copy = rw_ue_read_u32(stream);
    rw_ue_kind kind = type ? type->kind : RW_UE_UNKNOWN;
    bool is_keyed = kind == RW_UE_SET || kind == RW_UE_MAP;
    bool names_items = is_keyed ? rw_ue_has(stream, RW_UE_SET_AND_MAP_TAGS)
                                : kind == RW_UE_ARRAY || kind == RW_UE_OPTIONAL;
    if (kind == RW_UE_STRUCT || kind == RW_UE_BYTE || kind == RW_UE_ENUM)
        type->target = target_named(stream, rw_ue_read_name(stream));
    if (kind == RW_UE_STRUCT)
        rw_ue_take(stream, GUID_BYTES);
    if (kind == RW_UE_BOOL)
        out->is_true = rw_ue_read_u8(stream) != 0;
    if (names_items)
        type->inner = read_type_name(stream);
    if (names_items && kind == RW_UE_MAP)
        type->value = read_type_name(stream);
    if (rw_ue_read_u8(stream))
        rw_ue_take(stream, GUID_BYTES);
    if (rw_ue_has(stream, RW_UE_TAG_EXTENSIONS))
        skip_extension(stream);
}

static tag read_tag(rw_ue_stream *stream)
{
    tag result = {.name = rw_ue_read_name(stream)};
    if (rw_text_equal(result.name, "None"))
        return result;
    if (rw_ue_has(stream, RW_UE_TAG_TYPE_TREES))
        read_tag_with_tree(stream, &result);
    else
        read_flat_tag(stream, &result);
    if (!rw_ue_is_good(stream))
        result.type = NULL;
    return result;
}

const rw_ue_type *rw_ue_read_item_tag(rw_ue_stream *stream)
{
    return rw_ue_remaining(stream) > 0 ? read_tag(stream).type : NULL;
}

/* A flat tag does not say which struct or enum a container holds, and a declaration does. */
static const rw_ue_type *fullest_type(const rw_ue_type *tagged, const rw_ue_property *declared)
{
    if (!declared || declared->type->kind != tagged->kind || tagged->kind < RW_UE_ARRAY)
        return tagged;
    const rw_ue_type *inner = declared->type->inner;
    return inner && (!tagged->inner || tagged->inner->kind == inner->kind) ? declared->type
                                                                           : tagged;
}

/* `stream` covers the value alone, and is a copy: a value that cannot be read harms no other. */
static rw_ue_value read_tagged_value(rw_ue_stream stream, rw_ue_index *index, const tag *label,
                                     const rw_ue_type *type)
{
    rw_ue_value value = {RW_UE_VALUE_INTEGER, .integer = label->is_true};
    if (type->kind == RW_UE_BYTE && label->size > 1)
        value = (rw_ue_value){RW_UE_VALUE_TEXT, .text = rw_ue_read_name(&stream)};
    else if (type->kind != RW_UE_BOOL)
        value = rw_ue_read_value(&stream, index, type);
    if (rw_ue_remaining(&stream) > 0)
        rw_ue_fail(&stream, "%zu of its bytes are not understood", rw_ue_remaining(&stream));
    if (stream.fault) {
        const char *why =
            rw_arena_format(stream.arena, "at byte %zu, %s", stream.fault_offset, stream.fault);
        value = (rw_ue_value){RW_UE_VALUE_UNREADABLE, .text = why};
    }
    value.name = label->name;
    value.type = type;
    return value;
}

rw_ue_value rw_ue_read_tagged(rw_ue_stream *stream, rw_ue_index *index, const rw_ue_export *owner)
{
    rw_ue_value record = {RW_UE_VALUE_RECORD};
    for (tag label = read_tag(stream); label.type; label = read_tag(stream)) {
        rw_ue_stream part = *stream;
        rw_ue_take(stream, label.size);
        part.bytes.end = stream->bytes.start;
        /* Blueprints cannot reach past the first item of a C array. */
        if (!index || stream->fault || label.copy > 0)
            continue;
        const rw_ue_property *declared = rw_ue_index_property(index, owner, label.name);
        const rw_ue_type *type = fullest_type(label.type, declared);
        RW_PUSH(stream->arena, &record.items, read_tagged_value(part, index, &label, type));
    }
    return record;
}
