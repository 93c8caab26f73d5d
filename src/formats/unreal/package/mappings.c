#include "formats/unreal/package/mappings.h"

#include "document/zstandard.h"
#include "formats/unreal/package/stream.h"

#include <inttypes.h>
#include <string.h>

enum {
    WITH_ENGINE_VERSIONS = 1,
    WITH_LONG_NAMES = 2,
    WITH_LARGE_ENUMS = 3,
    WITH_ENUM_VALUES = 4,

    UNCOMPRESSED = 0,
    ZSTANDARD = 3,
    UNPACKED_LIMIT_MEGABYTES = 256,
};

static const char *const type_spellings[] = {
    "ByteProperty",        "BoolProperty",
    "IntProperty",         "FloatProperty",
    "ObjectProperty",      "NameProperty",
    "DelegateProperty",    "DoubleProperty",
    "ArrayProperty",       "StructProperty",
    "StrProperty",         "TextProperty",
    "InterfaceProperty",   "MulticastDelegateProperty",
    "WeakObjectProperty",  "LazyObjectProperty",
    "AssetObjectProperty", "SoftObjectProperty",
    "UInt64Property",      "UInt32Property",
    "UInt16Property",      "Int64Property",
    "Int16Property",       "Int8Property",
    "MapProperty",         "SetProperty",
    "EnumProperty",        "FieldPathProperty",
    "OptionalProperty",    "Utf8StrProperty",
    "AnsiStrProperty",
};

static const rw_ue_type unknown_type = {RW_UE_UNKNOWN, "a type that the mappings leave out"};

typedef struct reader {
    rw_ue_stream stream;
    rw_ue_index *index;
    uint8_t version;
    RW_VECTOR(rw_ue_object) names;
    rw_ue_type plain_types[RW_COUNT_OF(type_spellings)];
} reader;

bool rw_ue_is_mappings(const rw_source *file)
{
    return file->size >= 2 && memcmp(file->text, "\xC4\x30", 2) == 0;
}

/* NULL for none. */
static const rw_ue_object *read_optional_name(reader *in)
{
    int32_t number = rw_ue_read_i32(&in->stream);
    if (number >= 0 && (uint32_t)number < in->names.count)
        return &in->names.items[number];
    if (number != -1)
        rw_ue_reject(&in->stream, 4, "there is no name %" PRId32, number);
    return NULL;
}

static const char *read_name(reader *in)
{
    const rw_ue_object *named = read_optional_name(in);
    return named ? named->name : "";
}

static const rw_ue_type *read_type(reader *in)
{
    uint8_t number = rw_ue_read_u8(&in->stream);
    if (number >= RW_COUNT_OF(type_spellings) || !rw_ue_enter(&in->stream))
        return &unknown_type;
    rw_ue_type type = in->plain_types[number];
    if (type.kind >= RW_UE_ARRAY || type.kind == RW_UE_ENUM)
        type.inner = read_type(in);
    if (type.kind == RW_UE_MAP)
        type.value = read_type(in);
    if (type.kind == RW_UE_STRUCT || type.kind == RW_UE_ENUM)
        type.target = read_optional_name(in);
    rw_ue_leave(&in->stream);
    return rw_arena_copy(in->stream.arena, &type, 1, sizeof type);
}

static void read_names(reader *in)
{
    rw_ue_stream *stream = &in->stream;
    stream->subject = "the names";
    uint32_t count = rw_ue_read_count(stream, 1);
    if (!RW_RESERVE(stream->arena, &in->names, count))
        return;
    for (; count > 0 && rw_ue_is_good(stream); count--) {
        size_t length = (size_t)rw_ue_read_unsigned(stream, in->version >= WITH_LONG_NAMES ? 2 : 1);
        const char *bytes = (const char *)rw_ue_take(stream, length);
        const char *name = bytes ? rw_arena_slice(stream->arena, bytes, length) : "";
        in->names.items[in->names.count++] = (rw_ue_object){name, "", NULL, ""};
    }
}

static void read_enum(reader *in, rw_ue_export *definition)
{
    rw_ue_stream *stream = &in->stream;
    definition->role = RW_UE_ROLE_ENUM;
    uint64_t count = rw_ue_read_unsigned(stream, in->version >= WITH_LARGE_ENUMS ? 2 : 1);
    for (int64_t i = 0; i < (int64_t)count && rw_ue_is_good(stream); i++) {
        int64_t value = in->version >= WITH_ENUM_VALUES ? rw_ue_read_signed(stream, 8) : i;
        RW_PUSH(stream->arena, &definition->entries, ((rw_ue_entry){read_name(in), value}));
    }
}

/* Slots that the file leaves out still have to be counted. */
static void fill_gap(reader *in, rw_ue_export *definition, uint32_t from, uint32_t to)
{
    rw_ue_property gap = {"", &unknown_type, .copies = to - from};
    if (to > from)
        RW_PUSH(in->stream.arena, &definition->properties, gap);
}

static void read_members(reader *in, rw_ue_export *definition)
{
    rw_ue_stream *stream = &in->stream;
    definition->parent = read_optional_name(in);
    uint32_t slot_count = (uint32_t)rw_ue_read_unsigned(stream, 2);
    uint32_t next_slot = 0;
    for (uint64_t count = rw_ue_read_unsigned(stream, 2); count > 0 && rw_ue_is_good(stream);
         count--) {
        uint32_t slot = (uint32_t)rw_ue_read_unsigned(stream, 2);
        rw_ue_property property = {.copies = rw_ue_read_u8(stream)};
        property.name = read_name(in);
        property.type = read_type(in);
        if (slot < next_slot)
            continue;
        fill_gap(in, definition, next_slot, slot);
        RW_PUSH(stream->arena, &definition->properties, property);
        next_slot = slot + property.copies;
    }
    fill_gap(in, definition, next_slot, slot_count);
}

static void read_definitions(reader *in, const char *subject,
                             void (*read_rest)(reader *, rw_ue_export *))
{
    if (!rw_ue_is_good(&in->stream))
        return;
    in->stream.subject = subject;
    for (uint32_t count = rw_ue_read_count(&in->stream, 5); count > 0; count--) {
        rw_ue_export *definition = RW_NEW(in->stream.arena, rw_ue_export);
        if (!rw_ue_is_good(&in->stream))
            return;
        definition->object = (rw_ue_object){read_name(in), "", NULL, ""};
        read_rest(in, definition);
        rw_ue_index_add_mapped(in->index, definition);
    }
}

static void unpack(rw_ue_stream *stream)
{
    uint8_t method = rw_ue_read_u8(stream);
    if (method != UNCOMPRESSED && method != ZSTANDARD)
        rw_ue_reject(stream, 1,
                     "compression %d (Oodle or Brotli) is unsupported; dump the mappings again "
                     "with Zstandard or none",
                     method);
    uint32_t packed_size = rw_ue_read_u32(stream);
    uint32_t size = rw_ue_read_u32(stream);
    if (size >> 20 >= UNPACKED_LIMIT_MEGABYTES)
        rw_ue_reject(stream, 4, "it unpacks to more than %d MB", UNPACKED_LIMIT_MEGABYTES);
    if (method == UNCOMPRESSED || stream->fault)
        return;

    const uint8_t *packed = rw_ue_take(stream, packed_size);
    uint8_t *bytes = packed ? RW_NEW_ARRAY(stream->arena, uint8_t, size + 1) : NULL;
    const char *problem = bytes ? rw_zstandard_unpack(packed, packed_size, bytes, size) : NULL;
    if (problem)
        rw_ue_reject(stream, packed_size, "it cannot be unpacked: %s", problem);
    else if (bytes)
        stream->bytes = (rw_ue_bytes){stream->bytes.path, bytes, 0, size};
}

bool rw_ue_read_mappings(const rw_source *file, rw_ue_index *index, rw_diagnostics *diagnostics)
{
    rw_ue_bytes bytes = {file->path, (const uint8_t *)file->text, 0, file->size};
    reader in = {{bytes, .arena = index->arena, .subject = "the header"}, index};
    rw_ue_stream *stream = &in.stream;
    for (size_t i = 0; i < RW_COUNT_OF(type_spellings); i++)
        in.plain_types[i] = (rw_ue_type){rw_ue_kind_named(type_spellings[i]), type_spellings[i]};

    rw_ue_take(stream, 2);
    if (!rw_ue_is_mappings(file))
        rw_ue_reject(stream, 2, "it does not start as a .usmap does");
    in.version = rw_ue_read_u8(stream);
    if (in.version > WITH_ENUM_VALUES)
        rw_ue_reject(stream, 1, "format version %d is unsupported", in.version);
    if (in.version >= WITH_ENGINE_VERSIONS && rw_ue_read_bool(stream)) {
        rw_ue_take(stream, 8);
        rw_ue_take(stream, 20 * (size_t)rw_ue_read_count(stream, 20) + 4);
    }
    unpack(stream);
    if (rw_ue_is_good(stream))
        read_names(&in);
    read_definitions(&in, "the enums", read_enum);
    read_definitions(&in, "the types", read_members);
    if (stream->fault)
        RW_ERROR(diagnostics, (rw_span){file}, "corrupt-mappings", "at byte %zu%s, in %s: %s",
                 stream->fault_offset, stream->bytes.data == bytes.data ? "" : " once unpacked",
                 stream->subject, stream->fault);
    return rw_ue_is_good(stream);
}
