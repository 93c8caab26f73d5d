#include "formats/unreal/unreal.h"

#include "base/hash.h"
#include "base/text.h"
#include "document/gzip.h"
#include "formats/unreal/dump/dump.h"
#include "formats/unreal/lower/lower.h"
#include "formats/unreal/package/mappings.h"
#include "formats/unreal/package/package.h"
#include "platform/files.h"

typedef struct reader {
    rw_ue_inputs inputs;
    const rw_ue_engine *engine;
    rw_diagnostics *diagnostics;
    rw_ue_index index;
    rw_arena lasting;       /* Until the program has been filled. */
    rw_arena passing;       /* For one file: a project is mostly meshes and textures. */
    rw_table exports_files; /* The .uexp inputs, by path. */
    const rw_ue_input *current;
    uint64_t exports_hash; /* Of the current package's .uexp, if it has one. */
    uint64_t source_hash;
} reader;

static const rw_source *content_of(reader *in, const rw_ue_input *input, rw_arena *arena)
{
    return input->content ? input->content : rw_file_read(arena, input->path, in->diagnostics);
}

static const rw_source *read_exports(void *context)
{
    reader *in = context;
    const char *path = in->current->path;
    const char *dot = strrchr(path, '.');
    int stem = (int)(dot ? (size_t)(dot - path) : strlen(path));
    rw_ue_input wanted = {rw_arena_format(&in->passing, "%.*s.uexp", stem, path)};
    const rw_ue_input *listed = rw_folded_find(&in->exports_files, NULL, wanted.path);
    if (listed || rw_path_exists(wanted.path)) {
        const rw_source *file = content_of(in, listed ? listed : &wanted, &in->lasting);
        in->exports_hash = file ? rw_hash_bytes(file->text, file->size, 0) : 0;
        return file;
    }
    RW_ERROR(in->diagnostics, (rw_span){&(rw_source){path}}, "missing-uexp",
             "its code lies in %s, which is not there", rw_path_name(&in->passing, wanted.path));
    rw_hint(in->diagnostics, "extract both files of the package into one folder");
    return NULL;
}

static bool read_package(reader *in, const rw_source *file, rw_ue_asset **asset)
{
    /* Of one without scripts only the tables are checked, and nothing is kept. */
    rw_arena *arena = rw_ue_may_hold_scripts(file) ? &in->lasting : &in->passing;
    rw_source kept = {rw_arena_text(arena, file->path), file->text, file->size};
    if (arena == &in->lasting)
        kept.text = rw_arena_copy(arena, file->text, file->size + 1, 1);
    rw_ue_package_files files = {&kept, read_exports, in};
    bool is_read =
        kept.text && rw_ue_read_package(&files, in->engine, arena, in->diagnostics, asset);
    *asset = arena == &in->lasting ? *asset : NULL;
    if (*asset)
        in->source_hash += rw_hash_bytes(file->text, file->size, in->exports_hash);
    return is_read;
}

/* Line by line, since Git may change their endings, and an editor add a mark. */
static uint64_t hash_of_dump(const rw_source *file)
{
    const char *after_mark = rw_text_after(file->text, RW_BYTE_ORDER_MARK);
    uint64_t hash = 0;
    for (const char *line = after_mark ? after_mark : file->text;
         *(line = rw_text_skip_spaces(line));) {
        size_t length = strcspn(line, "\r\n");
        hash = rw_hash_bytes(line, length, hash);
        line += length;
    }
    return hash;
}

static bool starts_as_json(const rw_source *file)
{
    const char *after_mark = rw_text_after(file->text, RW_BYTE_ORDER_MARK);
    char first = *rw_text_skip_spaces(after_mark ? after_mark : file->text);
    return first == '[' || first == '{' || rw_text_ends_with_folded(file->path, ".json");
}

static bool is_named_as_package(const char *path)
{
    return rw_text_ends_with_folded(path, ".uasset") || rw_text_ends_with_folded(path, ".umap");
}

static void refuse(reader *in, const rw_source *file)
{
    rw_span whole = {file};
    if (rw_text_after(file->text, "version https://git-lfs")) {
        RW_ERROR(in->diagnostics, whole, "not-a-package", "this is only Git LFS's pointer to it");
        rw_hint(in->diagnostics, "run 'git lfs pull'");
    } else if (is_named_as_package(file->path)) {
        RW_ERROR(in->diagnostics, whole, "not-a-package",
                 "at byte 0: it does not start as a package does");
        rw_hint(in->diagnostics,
                "if it came out of a .utoc container, convert it to a legacy package (retoc does "
                "that), or export it as JSON from FModel");
    } else {
        RW_ERROR(in->diagnostics, whole, "not-a-package",
                 "this is no package, dump, mapping file, header or script text");
        rw_hint(in->diagnostics, "give .uasset files, JSON from UAssetAPI or FModel, or .rws text");
    }
}

static bool read_input(reader *in, rw_ue_asset **asset)
{
    const rw_source *file = content_of(in, in->current, &in->passing);
    if (file && rw_is_gzip(file))
        file = rw_gzip_unpack(file, &in->passing, in->diagnostics);
    if (!file)
        return false;
    if (rw_ue_is_package(file))
        return read_package(in, file, asset);
    if (rw_ue_is_mappings(file) || rw_text_ends_with_folded(file->path, ".usmap")) {
        in->source_hash += rw_hash_bytes(file->text, file->size, 0);
        return rw_ue_read_mappings(file, &in->index, in->diagnostics);
    }

    rw_ue_dump_outcome outcome = RW_UE_DUMP_FOREIGN;
    if (starts_as_json(file))
        outcome = rw_ue_read_dump(file, &in->lasting, in->diagnostics, asset);
    if (*asset)
        in->source_hash += hash_of_dump(file);
    if (outcome != RW_UE_DUMP_FOREIGN)
        return outcome == RW_UE_DUMP_READ;
    if (!in->current->is_named && !is_named_as_package(file->path))
        return true;
    refuse(in, file);
    return false;
}

static bool read_inputs(reader *in)
{
    RW_EACH (rw_ue_input, input, in->inputs) {
        if (rw_text_ends_with_folded(input->path, ".uexp"))
            rw_folded_put(&in->exports_files, &in->lasting, NULL, input->path, input);
    }
    bool is_sound = true;
    RW_EACH (const rw_ue_input, input, in->inputs) {
        rw_ue_asset *asset = NULL;
        in->current = input;
        in->exports_hash = 0;
        if (!rw_text_ends_with_folded(input->path, ".uexp") && !in->lasting.failed)
            is_sound &= read_input(in, &asset);
        if (asset)
            rw_ue_index_add_asset(&in->index, asset);
        in->lasting.failed |= in->passing.failed;
        rw_arena_clear(&in->passing);
    }
    return is_sound && !in->lasting.failed;
}

rw_status rw_ue_read(rw_script_program *program, rw_ue_inputs inputs, const char *engine,
                     rw_diagnostics *diagnostics)
{
    reader in = {
        .inputs = inputs,
        .engine = engine ? rw_ue_engine_named(engine) : NULL,
        .diagnostics = diagnostics,
        .lasting.allocator = program->arena.allocator,
        .passing.allocator = program->arena.allocator,
    };
    in.index.arena = &in.lasting;
    if (engine && !in.engine) {
        RW_ERROR(diagnostics, RW_NOWHERE, "unsupported-engine", "there is no engine '%s'", engine);
        rw_hint(diagnostics, "give one from 4.13 to 4.27, or from 5.0 to 5.7");
        return RW_ERROR_ARGUMENT;
    }
    bool is_sound = read_inputs(&in) && rw_ue_lower(&in.index, program, diagnostics);
    program->source_hash += in.source_hash;
    program->arena.failed |= in.lasting.failed;
    rw_arena_release(&in.lasting);
    rw_arena_release(&in.passing);
    if (program->arena.failed)
        return RW_ERROR_MEMORY;
    return is_sound ? RW_OK : RW_ERROR_INPUT;
}
