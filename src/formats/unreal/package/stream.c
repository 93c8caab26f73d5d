#include "formats/unreal/package/stream.h"

#include "base/text.h"
#include "base/unicode.h"

#include <inttypes.h>

static void stop(rw_ue_stream *stream, size_t offset, const char *format, va_list arguments)
    RW_PRINTF(3, 0);

static void stop(rw_ue_stream *stream, size_t offset, const char *format, va_list arguments)
{
    if (stream->fault)
        return;
    stream->fault = rw_arena_vformat(stream->arena, format, arguments);
    stream->fault_offset = offset;
    stream->bytes.start = stream->bytes.end;
}

void rw_ue_fail(rw_ue_stream *stream, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    stop(stream, stream->bytes.start, format, arguments);
    va_end(arguments);
}

void rw_ue_reject(rw_ue_stream *stream, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    stop(stream, stream->bytes.start - size, format, arguments);
    va_end(arguments);
}

bool rw_ue_has(rw_ue_stream *stream, rw_ue_feature feature)
{
    stream->package->consulted |= (uint32_t)feature;
    if (stream->package->doubtful & (uint32_t)feature)
        rw_ue_fail(stream, "its layout depends on the engine's version, which --engine gives");
    return (stream->package->layout & (uint32_t)feature) != 0;
}

bool rw_ue_enter(rw_ue_stream *stream)
{
    if (stream->depth == RW_UE_DEPTH_LIMIT)
        rw_ue_fail(stream, "it nests more than %d deep", RW_UE_DEPTH_LIMIT);
    if (!rw_ue_is_good(stream))
        return false;
    stream->depth++;
    return true;
}

void rw_ue_leave(rw_ue_stream *stream)
{
    stream->depth--;
}

const uint8_t *rw_ue_take(rw_ue_stream *stream, size_t size)
{
    if (size > rw_ue_remaining(stream)) {
        rw_ue_fail(stream, "it ends early: %zu more bytes are needed, and %zu are left", size,
                   rw_ue_remaining(stream));
        return NULL;
    }
    stream->bytes.start += size;
    return stream->bytes.data + stream->bytes.start - size;
}

static uint64_t little_endian(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++)
        value |= (uint64_t)bytes[i] << 8 * i;
    return value;
}

uint64_t rw_ue_read_unsigned(rw_ue_stream *stream, size_t size)
{
    const uint8_t *bytes = rw_ue_take(stream, size);
    return bytes ? little_endian(bytes, size) : 0;
}

int64_t rw_ue_read_signed(rw_ue_stream *stream, size_t size)
{
    uint64_t sign = (uint64_t)1 << (8 * size - 1);
    return (int64_t)((rw_ue_read_unsigned(stream, size) ^ sign) - sign);
}

double rw_ue_read_real(rw_ue_stream *stream, size_t size)
{
    uint64_t bits = rw_ue_read_unsigned(stream, size);
    uint32_t low_bits = (uint32_t)bits;
    float narrow;
    double wide;
    memcpy(&narrow, &low_bits, sizeof narrow);
    memcpy(&wide, &bits, sizeof wide);
    return size == sizeof narrow ? narrow : wide;
}

bool rw_ue_read_bool(rw_ue_stream *stream)
{
    uint32_t value = rw_ue_read_u32(stream);
    if (value > 1)
        rw_ue_reject(stream, 4, "%" PRIu32 " stands where a flag must be 0 or 1", value);
    return value == 1;
}

uint32_t rw_ue_read_count(rw_ue_stream *stream, size_t item_size)
{
    int32_t count = rw_ue_read_i32(stream);
    if (count >= 0 && (size_t)count <= rw_ue_remaining(stream) / item_size)
        return (uint32_t)count;
    rw_ue_reject(stream, 4, "a count of %" PRId32 " does not fit in the %zu bytes that are left",
                 count, rw_ue_remaining(stream));
    return 0;
}

const char *rw_ue_read_units(rw_ue_stream *stream, size_t count, size_t unit_size)
{
    const uint8_t *bytes = rw_ue_take(stream, count * unit_size);
    char *text = bytes ? RW_NEW_ARRAY(stream->arena, char, (unit_size + 1) * count + 1) : NULL;
    if (!text)
        return "";
    char *end = text;
    for (size_t i = 0; i < count; i++) {
        uint32_t unit = (uint32_t)little_endian(bytes + i * unit_size, unit_size);
        uint32_t next = 0;
        if (i + 1 < count)
            next = (uint32_t)little_endian(bytes + (i + 1) * unit_size, unit_size);
        uint32_t character = rw_utf16_character(unit, next);
        i += character >= RW_FIRST_PAIRED;
        end = rw_utf8_put(end, character);
    }
    return text;
}

const char *rw_ue_read_terminated(rw_ue_stream *stream, size_t unit_size)
{
    const uint8_t *bytes = stream->bytes.data + stream->bytes.start;
    for (size_t i = 0; i < rw_ue_remaining(stream) / unit_size; i++) {
        if (little_endian(bytes + i * unit_size, unit_size) == 0)
            return rw_ue_read_units(stream, i + 1, unit_size);
    }
    rw_ue_fail(stream, "a string has no end");
    return "";
}

const char *rw_ue_read_string(rw_ue_stream *stream)
{
    int64_t length = rw_ue_read_i32(stream);
    size_t unit_size = length < 0 ? 2 : 1;
    uint64_t count = (uint64_t)(length < 0 ? -length : length);
    if (count <= rw_ue_remaining(stream) / unit_size)
        return rw_ue_read_units(stream, (size_t)count, unit_size);
    rw_ue_reject(stream, 4, "a string of %" PRIu64 " characters runs past the end", count);
    return "";
}

const char *rw_ue_read_name(rw_ue_stream *stream)
{
    uint32_t index = rw_ue_read_u32(stream);
    uint32_t number = rw_ue_read_u32(stream);
    if (index >= stream->package->names.count)
        rw_ue_reject(stream, 8, "there is no name %" PRIu32 " in a table of %" PRIu32, index,
                     stream->package->names.count);
    if (stream->fault)
        return "";
    const char *base = stream->package->names.items[index];
    return number ? rw_arena_format(stream->arena, "%s_%" PRIu32, base, number - 1) : base;
}

bool rw_ue_package_object(const rw_ue_package *package, int64_t index, const rw_ue_object **out)
{
    *out = NULL;
    if (index > 0 && index <= package->asset->exports.count)
        *out = &package->asset->exports.items[index - 1].object;
    else if (index < 0 && index >= -(int64_t)package->imports.count)
        *out = &package->imports.items[-index - 1];
    return index == 0 || *out;
}

bool rw_ue_package_link_imports(rw_ue_package *package)
{
    RW_EACH (rw_ue_object, import, package->imports) {
        const rw_ue_object *root = import;
        for (int depth = 0; root->outer; depth++) {
            if (depth == RW_UE_DEPTH_LIMIT)
                return false;
            root = root->outer;
        }
        import->package = root->name;
    }
    /* An export of the package itself has no outer, and so neither should an import. */
    RW_EACH (rw_ue_object, import, package->imports) {
        if (import->outer && rw_text_equal(import->outer->class_name, "Package"))
            import->outer = NULL;
    }
    return true;
}

const rw_ue_object *rw_ue_read_object(rw_ue_stream *stream)
{
    int32_t index = rw_ue_read_i32(stream);
    const rw_ue_object *object;
    if (!rw_ue_package_object(stream->package, index, &object))
        rw_ue_reject(stream, 4, "there is no %s %" PRId64, index < 0 ? "import" : "export",
                     index < 0 ? -(int64_t)index : index);
    return object;
}

rw_ue_export *rw_ue_read_export(rw_ue_stream *stream)
{
    return rw_ue_asset_export(stream->package->asset, rw_ue_read_object(stream));
}

const rw_ue_object *rw_ue_read_property_path(rw_ue_stream *stream)
{
    if (!rw_ue_has(stream, RW_UE_INNER_PROPERTIES))
        return rw_ue_read_object(stream);

    uint32_t count = rw_ue_read_count(stream, 8);
    rw_ue_object *path = count > 0 ? RW_NEW_ARRAY(stream->arena, rw_ue_object, count) : NULL;
    for (uint32_t i = 0; path && i < count; i++)
        path[i] = (rw_ue_object){rw_ue_read_name(stream), "", i + 1 < count ? &path[i + 1] : NULL};
    bool has_owner = rw_ue_has(stream, RW_UE_PROPERTY_OWNERS);
    const rw_ue_object *owner = has_owner ? rw_ue_read_object(stream) : NULL;
    if (path)
        path[count - 1].outer = owner;
    return path;
}

const char *rw_ue_read_soft_path(rw_ue_stream *stream)
{
    if (!rw_ue_has(stream, RW_UE_SPLIT_SOFT_PATHS))
        return rw_ue_read_string(stream);
    const char *path = rw_ue_read_name(stream);
    const char *asset = rw_ue_has(stream, RW_UE_TWO_NAME_PATHS) ? rw_ue_read_name(stream) : "None";
    const char *part = rw_ue_read_string(stream);
    if (rw_text_equal(path, "None"))
        return "";
    if (!rw_text_equal(asset, "None"))
        path = rw_arena_format(stream->arena, "%s.%s", path, asset);
    return *part ? rw_arena_format(stream->arena, "%s:%s", path, part) : path;
}
