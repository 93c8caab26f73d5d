#include "formats/unreal/package/package.h"

#include "base/text.h"
#include "formats/unreal/package/exports.h"
#include "formats/unreal/package/header.h"

#include <inttypes.h>

typedef struct reader {
    const rw_ue_package_files *files;
    const rw_source *exports_file;
    bool lacks_exports_file;
    rw_ue_stream start; /* Just past the versions. */
    rw_ue_header header;
    rw_diagnostics *diagnostics;
} reader;

/* The package as one engine would read it. */
typedef struct attempt {
    const rw_ue_engine *engine;
    rw_ue_stream stream;
    bool has_scripts;
    uint32_t progress; /* How far it came, to choose the fault that is worth reporting. */
} attempt;

static rw_ue_bytes whole_file(const rw_source *file)
{
    return (rw_ue_bytes){file->path, (const uint8_t *)file->text, 0, file->size};
}

bool rw_ue_is_package(const rw_source *file)
{
    return file->size >= 4 && memcmp(file->text, "\xC1\x83\x2A\x9E", 4) == 0;
}

static bool open_export(reader *in, rw_ue_stream *stream, rw_ue_extent extent)
{
    const rw_source *file = in->files->header;
    if (extent.offset >= file->size && stream->package->is_cooked) {
        if (!in->exports_file)
            in->exports_file = in->files->read_exports(in->files->context);
        in->lacks_exports_file = !in->exports_file;
        if (in->lacks_exports_file)
            return false;
        extent.offset -= file->size;
        file = in->exports_file;
    }
    stream->bytes = whole_file(file);
    if (extent.offset > file->size || extent.size > file->size - extent.offset) {
        stream->bytes.start = file->size;
        rw_ue_fail(stream, "the file ends, but %" PRIu64 " bytes are recorded from byte %" PRIu64,
                   extent.size, extent.offset);
        return false;
    }
    stream->bytes.start = (size_t)extent.offset;
    stream->bytes.end = (size_t)(extent.offset + extent.size);
    return true;
}

/* Stops at what reads without a fault, and yet is a sign of the wrong layout. */
static void doubt(rw_ue_stream *stream, const rw_ue_export *entry)
{
    if (rw_ue_is_hollow(entry))
        rw_ue_fail(stream, "it reads as empty");
    if (entry->type.kind != RW_UE_UNKNOWN && rw_ue_has(stream, RW_UE_INNER_PROPERTIES))
        rw_ue_fail(stream, "a property is stored apart from its owner");
}

static attempt read_as(reader *in, const rw_ue_engine *engine, bool is_guess)
{
    attempt result = {engine, in->start};
    rw_ue_stream *stream = &result.stream;
    stream->package = RW_NEW(stream->arena, rw_ue_package);
    if (!stream->package)
        return result;
    rw_ue_header header = in->header;
    rw_ue_read_tables(stream, &header, engine ? &engine->versions : NULL);
    result.progress = stream->package->names.count > 0;
    if (is_guess && !header.tables_are_adjacent)
        rw_ue_fail(stream, "it does not end where the next table starts");
    if (!rw_ue_is_good(stream))
        return result;

    rw_ue_asset *asset = stream->package->asset;
    result.has_scripts = rw_ue_asset_assign_roles(asset);
    for (uint32_t i = 0; result.has_scripts && i < asset->exports.count; i++) {
        rw_ue_export *entry = &asset->exports.items[i];
        result.progress++;
        if (entry->role == RW_UE_ROLE_OTHER)
            continue;
        stream->subject = entry->object.name;
        if (open_export(in, stream, header.extents[i]))
            rw_ue_read_definition(stream, entry);
        if (is_guess)
            doubt(stream, entry);
        if (!rw_ue_is_good(stream) || in->lacks_exports_file)
            break;
    }
    return result;
}

static void report_fault(const reader *in, const rw_ue_stream *stream)
{
    rw_source file = {.path = stream->bytes.path};
    RW_ERROR(in->diagnostics, (rw_span){&file}, "corrupt-package", "at byte %zu, in %s: %s",
             stream->fault_offset, stream->subject, stream->fault);
}

/* Whether an engine's layout differs from the attempt's in nothing that was looked at. */
static bool would_repeat(const attempt *made, const rw_ue_engine *engine)
{
    const rw_ue_package *package = made->stream.package;
    return ((rw_ue_layout_of(&engine->versions) ^ package->layout) & package->consulted) == 0;
}

/* Tries every engine. *rival is one that fits too but reads the package differently, or NULL. */
static attempt guess(reader *in, const rw_ue_engine **rival)
{
    attempt best = {0}, last = {0};
    uint32_t doubtful = 0;
    *rival = NULL;
    for (const rw_ue_engine *engine = rw_ue_engines; engine->name; engine++) {
        if ((engine->versions.ue5 > 0) != in->header.is_ue5)
            continue;
        bool has_fit = best.engine && !best.stream.fault;
        if (has_fit && would_repeat(&best, engine)) {
            doubtful |= rw_ue_layout_of(&engine->versions) ^ best.stream.package->layout;
            continue;
        }
        if (last.engine && would_repeat(&last, engine))
            continue;
        last = read_as(in, engine, true);
        if (in->start.arena->failed || in->lacks_exports_file)
            return last;
        if (has_fit && !last.stream.fault && best.has_scripts)
            *rival = engine;
        if (!has_fit && (!best.engine || !last.stream.fault || last.progress > best.progress))
            best = last;
    }
    if (best.stream.package)
        best.stream.package->doubtful = doubtful;
    return best;
}

static bool read_unversioned(reader *in, const rw_ue_engine *engine, attempt *result)
{
    const rw_ue_engine *rival = NULL;
    *result = engine ? read_as(in, engine, false) : guess(in, &rival);
    if (in->start.arena->failed || in->lacks_exports_file || !result->engine)
        return false;
    if (rival) {
        RW_ERROR(in->diagnostics, (rw_span){in->files->header}, "engine-needed",
                 "it records no version, and reads differently as %s and as %s",
                 result->engine->name, rival->name);
        rw_hint(in->diagnostics, "say which engine the game uses, as in --engine %s", rival->name);
        return false;
    }
    if (!result->stream.fault)
        return true;

    report_fault(in, &result->stream);
    attempt other = engine ? guess(in, &rival) : *result;
    if (other.engine && !other.stream.fault)
        rw_hint(in->diagnostics, "it is not from %s, but reads well with --engine %s",
                result->engine->name, other.engine->name);
    else
        rw_hint(in->diagnostics,
                "it records no version, and no engine from 4.13 to 5.7 fits (this is how %s reads "
                "it): it is damaged, or the game has changed the format",
                result->engine->name);
    return false;
}

static bool mentions(const rw_source *file, const char *word)
{
    const char *end = file->text + file->size;
    for (const char *at = file->text; (at = memchr(at, *word, (size_t)(end - at))); at++) {
        if (rw_text_after(at, word))
            return true;
    }
    return false;
}

bool rw_ue_may_hold_scripts(const rw_source *file)
{
    return mentions(file, "GeneratedClass") || mentions(file, "UserDefined");
}

static bool read_versioned(reader *in, attempt *result)
{
    const rw_source *file = in->files->header;
    const rw_ue_versions *versions = &in->header.versions;
    bool is_old = versions->ue4 < RW_UE_OLDEST_VERSION;
    if (is_old || versions->ue4 > RW_UE_LAST_UE4_VERSION || versions->ue5 > RW_UE_NEWEST_VERSION) {
        /* Projects keep meshes and textures that nobody has saved for years. */
        if (is_old && !rw_ue_may_hold_scripts(file))
            return true;
        RW_ERROR(in->diagnostics, (rw_span){file}, "unsupported-engine",
                 "at byte 12: its object versions, %" PRId32 " and %" PRId32 ", are %s",
                 versions->ue4, versions->ue5, is_old ? "older than 4.13" : "newer than 5.7");
        rw_hint(in->diagnostics, "save it from an engine between 4.13 and 5.7");
        return false;
    }
    *result = read_as(in, NULL, false);
    if (result->stream.fault)
        report_fault(in, &result->stream);
    return rw_ue_is_good(&result->stream) && !in->lacks_exports_file;
}

bool rw_ue_read_package(const rw_ue_package_files *files, const rw_ue_engine *engine,
                        rw_arena *arena, rw_diagnostics *diagnostics, rw_ue_asset **out)
{
    *out = NULL;
    reader in = {
        .files = files,
        .start = {.bytes = whole_file(files->header), .arena = arena},
        .diagnostics = diagnostics,
    };
    rw_ue_read_versions(&in.start, &in.header);
    if (in.start.fault) {
        report_fault(&in, &in.start);
        return false;
    }
    attempt result = {0};
    bool is_versioned = in.header.versions.ue4 != 0;
    if (!(is_versioned ? read_versioned(&in, &result) : read_unversioned(&in, engine, &result)))
        return false;
    if (result.has_scripts) {
        *out = result.stream.package->asset;
        rw_ue_asset_assemble(*out, arena);
    }
    return !arena->failed;
}
