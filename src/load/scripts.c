/* From paths to a script program: finding the files, and reading them in the order that settles
 * which parameters are outputs. */
#include "load/scripts.h"

#include "base/text.h"
#include "formats/scripttext/scripttext.h"
#include "formats/unreal/signatures.h"
#include "formats/unreal/unreal.h"
#include "platform/files.h"
#include "platform/output.h"

enum {
    FOLDER_DEPTH_LIMIT = 32,
    FOLDER_LIMIT = 50000, /* Links can make a few folders into billions. */
};

typedef struct loader {
    rw_script_program *program;
    rw_diagnostics *diagnostics;
    rw_arena arena;
    rw_ue_inputs texts, assets, signatures, headers;
    rw_table by_name; /* The files taken so far, so that none is taken twice. */
    rw_names strays;  /* Links that lead out of the folder that was named. */
    uint32_t folder_count;
    const char *container;
    const char *unreadable_folder;
    const char *signature_path;
    bool is_too_wide, names_container, holds_signatures;
} loader;

static bool has_suffix_among(const char *path, const char *const *suffixes)
{
    while (*suffixes && !rw_text_ends_with_folded(path, *suffixes))
        suffixes++;
    return *suffixes != NULL;
}

static bool is_repeat(loader *load, const char *path)
{
    const char *name = rw_path_name(&load->arena, path);
    rw_names *namesakes = rw_table_find(&load->by_name, NULL, name);
    if (!namesakes)
        namesakes = RW_NEW(&load->arena, rw_names);
    if (!namesakes)
        return true;
    RW_EACH (const char *, other, *namesakes) {
        if (rw_paths_are_same_file(*other, path))
            return true;
    }
    RW_PUSH(&load->arena, namesakes, path);
    rw_table_put(&load->by_name, &load->arena, NULL, name, namesakes);
    return false;
}

static const char *const asset_suffixes[] = {
    ".uasset", ".umap", ".uexp", ".usmap", ".json", ".json.gz", NULL,
};

static void add_file(loader *load, rw_ue_input input)
{
    static const char *const containers[] = {".pak", ".utoc", ".ucas", NULL};
    rw_ue_inputs *list = NULL;
    if (rw_text_equal_folded(rw_path_name(&load->arena, input.path), RW_SIGNATURE_FILE))
        list = &load->signatures;
    else if (rw_text_ends_with_folded(input.path, RW_SCRIPT_TEXT_SUFFIX))
        list = &load->texts;
    else if (rw_text_ends_with_folded(input.path, ".h"))
        list = &load->headers;
    else if (has_suffix_among(input.path, containers))
        load->container = input.path;
    else if (input.is_named || has_suffix_among(input.path, asset_suffixes))
        list = &load->assets;
    if (list && (input.content || !is_repeat(load, input.path)))
        RW_PUSH(&load->arena, list, input);
}

/* What the editor makes inside a project holds older copies of its packages. */
static bool is_generated(rw_names names, const char *name)
{
    bool is_project = false;
    RW_EACH (const char *, each, names)
        is_project |= rw_text_ends_with_folded(*each, ".uproject") ||
                      rw_text_ends_with_folded(*each, ".uplugin");
    return is_project && (rw_text_equal(name, "Saved") || rw_text_equal(name, "Intermediate") ||
                          rw_text_equal(name, "DerivedDataCache"));
}

static const char *with_suffix(loader *load, const char *path, const char *suffix)
{
    const char *dot = strrchr(path, '.');
    return rw_arena_format(&load->arena, "%.*s%s", (int)(dot ? dot - path : 0), path, suffix);
}

/* The package that a dump or a .uexp lies beside, or NULL. */
static const char *package_beside(loader *load, const char *path)
{
    const char *asset = with_suffix(load, path, ".uasset");
    const char *map = with_suffix(load, path, ".umap");
    return rw_path_exists(asset) ? asset : rw_path_exists(map) ? map : NULL;
}

static bool is_dump_beside_package(loader *load, const char *path)
{
    bool is_packed = rw_text_ends_with_folded(path, ".json.gz");
    const char *unpacked = is_packed ? with_suffix(load, path, "") : path;
    return rw_text_ends_with_folded(unpacked, ".json") && package_beside(load, unpacked);
}

static void add_folder(loader *load, const char *root, const char *folder, int depth)
{
    static const char *const text_suffixes[] = {RW_SCRIPT_TEXT_SUFFIX, ".h", NULL};
    load->is_too_wide |= depth > FOLDER_DEPTH_LIMIT || ++load->folder_count > FOLDER_LIMIT;
    if (!rw_folder_is_readable(folder))
        load->unreadable_folder = folder;
    rw_names names = rw_folder_list(&load->arena, folder);
    for (uint32_t i = 0; i < names.count && !load->is_too_wide; i++) {
        const char *path = rw_path_join(&load->arena, folder, names.items[i]);
        bool is_folder = rw_path_is_folder(path);
        bool is_read = is_folder || has_suffix_among(path, asset_suffixes) ||
                       has_suffix_among(path, text_suffixes);
        if (is_read && !rw_path_lies_within(path, root)) {
            RW_PUSH(&load->arena, &load->strays, path);
        } else if (is_folder) {
            if (!is_generated(names, names.items[i]) && !rw_path_lies_within(folder, path))
                add_folder(load, root, path, depth + 1);
        } else if (!is_dump_beside_package(load, path)) {
            add_file(load, (rw_ue_input){path});
        }
    }
}

static void add_path(loader *load, const char *path)
{
    if (rw_path_is_folder(path)) {
        add_folder(load, path, path, 0);
    } else if (rw_text_ends_with_folded(path, ".uproject") && rw_path_exists(path)) {
        const char *folder = rw_path_folder(&load->arena, path);
        add_folder(load, folder, folder, 0);
    } else if (rw_text_ends_with_folded(path, ".uexp")) {
        const char *package = package_beside(load, path);
        add_file(load, (rw_ue_input){package ? package : with_suffix(load, path, ".uasset"),
                                     .is_named = true});
    } else {
        const char *earlier = load->container;
        add_file(load, (rw_ue_input){path, .is_named = true});
        load->names_container |= load->container != earlier;
    }
}

/* Other programs' JSON lies in folders of every kind. */
static bool is_script_file(rw_arena *arena, const char *path)
{
    if (!rw_text_ends_with_folded(path, ".json"))
        return has_suffix_among(path, asset_suffixes);
    rw_diagnostics unheard = {.arena.allocator = arena->allocator};
    const rw_source *file = rw_file_read(&unheard.arena, path, &unheard);
    bool is_dump =
        file && (strstr(file->text, "\"ObjectPath\"") || strstr(file->text, "UAssetAPI"));
    rw_arena_release(&unheard.arena);
    return is_dump;
}

bool rw_script_recognizes(rw_arena *arena, const char *path)
{
    loader load = {.arena.allocator = arena->allocator};
    add_path(&load, path);
    bool is_found = load.texts.count > 0 || load.names_container;
    RW_EACH (const rw_ue_input, input, load.assets)
        is_found = is_found || is_script_file(arena, input->path);
    arena->failed |= load.arena.failed;
    rw_arena_release(&load.arena);
    return is_found;
}

static void add_held(loader *load, const rw_script_file *file)
{
    bool is_signatures = load->signature_path && rw_text_equal(file->name, load->signature_path);
    bool is_text = is_signatures || rw_text_ends_with_folded(file->name, RW_SCRIPT_TEXT_SUFFIX);
    rw_arena *arena = is_text ? &load->program->arena : &load->arena;
    char *text = RW_NEW_ARRAY(arena, char, file->size + 1);
    rw_source content = {rw_arena_text(arena, file->name), text, file->size};
    const rw_source *kept = rw_arena_copy(arena, &content, 1, sizeof content);
    if (arena->failed)
        return;
    if (file->size > 0)
        memcpy(text, file->bytes, file->size);
    rw_ue_input input = {content.path, kept, true};
    load->holds_signatures |= is_signatures;
    if (is_signatures)
        RW_PUSH(&load->arena, &load->signatures, input);
    else
        add_file(load, input);
}

static void find_files(loader *load, const rw_script_sources *sources)
{
    load->signature_path = sources->signatures;
    for (size_t i = 0; i < sources->file_count; i++)
        add_held(load, &sources->files[i]);
    if (sources->signatures && !is_repeat(load, sources->signatures) && !load->holds_signatures)
        RW_PUSH(&load->arena, &load->signatures, (rw_ue_input){sources->signatures});
    for (size_t i = 0; i < sources->path_count; i++)
        add_path(load, sources->paths[i]);
}

static rw_status check_found(loader *load, const rw_script_sources *sources)
{
    RW_EACH (const char *, link, load->strays) {
        RW_WARNING(load->diagnostics, (rw_span){&(rw_source){*link}}, "stray-link",
                   "this link leads out of the folder that was named, and is not followed");
        rw_hint(load->diagnostics, "to read what it leads to, name that too");
    }
    if (load->unreadable_folder &&
        !rw_folder_expect_readable(load->unreadable_folder, load->diagnostics))
        return RW_ERROR_INPUT;
    if (load->is_too_wide) {
        RW_ERROR(load->diagnostics, RW_NOWHERE, "no-scripts",
                 "there are more than %d folders here, or more than %d levels of them",
                 FOLDER_LIMIT, FOLDER_DEPTH_LIMIT);
        return RW_ERROR_INPUT;
    }
    bool is_empty = load->texts.count + load->assets.count == 0 && sources->path_count > 0;
    if (load->names_container || (is_empty && load->container)) {
        RW_ERROR(load->diagnostics, (rw_span){&(rw_source){load->container}}, "container",
                 "this is a container, which holds packages and may be encrypted");
        rw_hint(load->diagnostics, "extract them first: a .pak with UnrealPak or repak, a .utoc "
                                   "with retoc's to-legacy; or export JSON from FModel");
        return RW_ERROR_INPUT;
    }
    if (!is_empty)
        return RW_OK;
    RW_ERROR(load->diagnostics, (rw_span){&(rw_source){sources->paths[0]}}, "no-scripts",
             "there are no packages, dumps or script text here");
    rw_hint(load->diagnostics, "give .uasset files, JSON from UAssetAPI or FModel, or .rws text");
    return RW_ERROR_INPUT;
}

static rw_status read_texts(loader *load, rw_ue_inputs texts)
{
    rw_status status = RW_OK;
    RW_EACH (const rw_ue_input, input, texts) {
        const rw_source *text = input->content;
        if (!text)
            text = rw_file_read(&load->program->arena, input->path, load->diagnostics);
        rw_status own =
            text ? rw_script_text_read(load->program, text, load->diagnostics) : RW_ERROR_INPUT;
        status = status == RW_OK ? own : status;
    }
    return status;
}

#if RW_WITH_UNREAL

static rw_status read_assets(loader *load, const char *engine)
{
    return rw_ue_read(load->program, load->assets, engine, load->diagnostics);
}

static rw_status read_headers(loader *load)
{
    rw_ue_calls calls = {load->program, &load->arena};
    rw_ue_find_calls(&calls);
    rw_arena passing = {.allocator = load->arena.allocator};
    calls.arena = &passing;
    bool is_sound = true;
    RW_EACH (const rw_ue_input, input, load->headers) {
        const rw_source *header = input->content;
        if (!header)
            header = rw_file_read(&passing, input->path, load->diagnostics);
        if (header)
            rw_ue_read_header(&calls, header, load->diagnostics);
        is_sound &= header != NULL;
        load->arena.failed |= passing.failed;
        rw_arena_clear(&passing);
    }
    rw_ue_add_engine_signatures(&calls);
    rw_arena_release(&passing);
    return is_sound ? RW_OK : RW_ERROR_INPUT;
}

#else

static rw_status read_assets(loader *load, const char *engine)
{
    (void)engine;
    if (load->assets.count == 0)
        return RW_OK;
    RW_ERROR(load->diagnostics, (rw_span){&(rw_source){load->assets.items[0].path}}, "unreadable",
             "this build cannot read Blueprints (RULEWRIGHT_WITH_REPORTS)");
    return RW_ERROR_INPUT;
}

static rw_status read_headers(loader *load)
{
    (void)load;
    return RW_OK;
}

#endif

rw_status rw_script_read(rw_script_program *program, const rw_script_sources *sources,
                         rw_diagnostics *diagnostics)
{
    loader load = {program, diagnostics, {.allocator = program->arena.allocator}};
    find_files(&load, sources);
    rw_status status = check_found(&load, sources);

    /* Text comes first, since it may give the layout of a struct that packages use. */
    if (status == RW_OK)
        status = read_texts(&load, load.texts);
    if (status == RW_OK)
        status = read_assets(&load, sources->engine);

    /* A later release may write more signatures for these sources, and states must still open. */
    uint64_t source_hash = program->source_hash;
    if (status == RW_OK)
        status = read_texts(&load, load.signatures);
    program->source_hash = source_hash;
    if (status == RW_OK)
        status = read_headers(&load);
    program->arena.failed |= load.arena.failed;
    rw_arena_release(&load.arena);
    return program->arena.failed ? RW_ERROR_MEMORY : status;
}
