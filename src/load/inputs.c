#include "load/inputs.h"

#include "base/embedded.h"
#include "base/text.h"
#include "formats/sc2/sc2.h"

/* Named "PACK/FILE", in order, and ending with a row of zeros. */
extern const rw_embedded_file rw_pack_files[];

typedef struct gathering {
    rw_arena *arena;
    rw_diagnostics *diagnostics;
    rw_inputs *inputs;
} gathering;

static void add_text(gathering *gather, const char *path, const char *text)
{
    rw_source *source = RW_NEW(gather->arena, rw_source);
    if (source && RW_PUSH(gather->arena, &gather->inputs->yaml_sources, source))
        *source = (rw_source){.path = path, .text = text, .size = strlen(text)};
}

static void add_pack(gathering *gather, const char *name)
{
    rw_nearest nearest = {.wanted = name};
    bool found = false;
    for (const rw_embedded_file *file = rw_pack_files; file->name; file++) {
        const char *path = rw_arena_format(gather->arena, "@%s", file->name);
        const char *pack = rw_arena_slice(gather->arena, path, strcspn(path, "/"));
        rw_nearest_offer(&nearest, pack);
        if (rw_text_equal_folded(pack, name)) {
            add_text(gather, path, (const char *)file->bytes);
            found = true;
        }
    }
    if (found)
        return;
    RW_ERROR(gather->diagnostics, RW_NOWHERE, "unknown-pack", "there is no built-in pack '%s'",
             name);
    rw_hint_nearest(gather->diagnostics, &nearest);
}

static bool is_yaml_name(const char *name)
{
    return rw_text_ends_with_folded(name, ".yaml") || rw_text_ends_with_folded(name, ".yml");
}

static void add_file(gathering *gather, const char *path)
{
    const rw_source *source = rw_file_read(gather->arena, path, gather->diagnostics);
    if (source)
        RW_PUSH(gather->arena, &gather->inputs->yaml_sources, source);
}

static void add_folder(gathering *gather, const char *path, rw_span span)
{
    uint32_t before = gather->inputs->yaml_sources.count;
    rw_names names = rw_folder_list(gather->arena, path);
    RW_EACH (const char *const, name, names) {
        if (is_yaml_name(*name))
            add_file(gather, rw_path_join(gather->arena, path, *name));
    }
    if (gather->inputs->yaml_sources.count > before)
        return;
    RW_ERROR(gather->diagnostics, span, "no-rules", "this folder holds no rules");
    rw_hint(gather->diagnostics, "give a folder of .yaml files, a .SC2Mod or .SC2Map folder, or "
                                 "one that holds mods/core.sc2mod");
}

static void add_sc2_path(gathering *gather, const char *path, rw_span span)
{
#if !RW_WITH_XML
    RW_ERROR(gather->diagnostics, span, "format-not-built", "this build cannot read XML");
#endif
    if (gather->inputs->yaml_sources.count > 0) {
        RW_ERROR(gather->diagnostics, span, "layer-order",
                 "StarCraft II data cannot lie over YAML");
        rw_hint(gather->diagnostics, "give it before the YAML files");
    }
    RW_PUSH(gather->arena, &gather->inputs->sc2_paths, rw_arena_text(gather->arena, path));
}

static void add_path(gathering *gather, const char *path)
{
    rw_source whole = {.path = path};
    rw_span span = {.source = &whole};
    if (path[0] == '@')
        add_pack(gather, path);
    else if (!rw_path_exists(path))
        RW_ERROR(gather->diagnostics, span, "unreadable", "there is no such file or folder");
    else if (rw_sc2_recognizes(gather->arena, path))
        add_sc2_path(gather, path, span);
    else if (rw_path_is_folder(path))
        add_folder(gather, path, span);
    else
        add_file(gather, path);
}

bool rw_inputs_gather(const rw_catalog_def *def, rw_arena *arena, rw_diagnostics *diagnostics,
                      rw_inputs *inputs)
{
    gathering gather = {arena, diagnostics, inputs};
    size_t earlier_errors = diagnostics->error_count;
    for (size_t i = 0; i < def->path_count; i++)
        add_path(&gather, def->paths[i]);
    for (size_t i = 0; i < def->text_count; i++)
        add_text(&gather, rw_arena_text(arena, def->texts[i].name),
                 rw_arena_text(arena, def->texts[i].text));
    return diagnostics->error_count == earlier_errors;
}
