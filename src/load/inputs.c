#include "load/inputs.h"

#include "base/embedded.h"
#include "base/text.h"
#include "formats/redalert/redalert.h"
#include "formats/sc2/sc2.h"
#include "formats/scripttext/scripttext.h"
#include "load/scripts.h"

/* Named "PACK/FILE", in order, and ending with a row of zeros. */
extern const rw_embedded_file rw_pack_files[];

static const rw_base_format *const base_formats[] = {&rw_sc2_format, &rw_redalert_format};

typedef struct gathering {
    rw_arena *arena;
    rw_diagnostics *diagnostics;
    rw_inputs *inputs;
} gathering;

static void add_layer(gathering *gather, const char *path, const char *yaml)
{
    rw_source *source = RW_NEW(gather->arena, rw_source);
    if (source && RW_PUSH(gather->arena, &gather->inputs->yaml_sources, source))
        *source = (rw_source){.path = path, .text = yaml, .size = strlen(yaml)};
}

static void add_text(gathering *gather, const char *path, const char *text)
{
    bool is_script = rw_text_ends_with_folded(path, RW_SCRIPT_TEXT_SUFFIX);
    if (is_script)
        RW_PUSH(gather->arena, &gather->inputs->script_files,
                ((rw_script_file){path, text, strlen(text)}));
    add_layer(gather, path, is_script ? "" : text);
}

/* Says whether the path is or holds scripts. */
static bool add_scripts(gathering *gather, const char *path)
{
    if (!rw_text_ends_with_folded(path, ".h") && !rw_script_recognizes(gather->arena, path))
        return false;
    path = rw_arena_text(gather->arena, path);
    RW_PUSH(gather->arena, &gather->inputs->script_paths, path);
    add_layer(gather, path, "");
    return true;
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

/* `path` is NULL if the format was chosen by an option. */
static void choose_base(gathering *gather, const rw_base_format *format, const char *path)
{
    rw_inputs *inputs = gather->inputs;
    rw_source whole = {.path = path};
    rw_span span = {.source = path ? &whole : NULL};
    if (!inputs->base)
        inputs->base = format;
    if (inputs->base != format) {
        RW_ERROR(gather->diagnostics, span, "mixed-games", "%s and %s cannot be layered together",
                 format->title, inputs->base->title);
    } else if (path && inputs->yaml_sources.count > 0) {
        RW_ERROR(gather->diagnostics, span, "layer-order", "%s cannot lie over YAML",
                 format->title);
        rw_hint(gather->diagnostics, "give it before the YAML files");
    }
}

static void add_base_input(gathering *gather, const rw_base_format *format, rw_base_input input)
{
    choose_base(gather, format, input.path);
    RW_PUSH(gather->arena, &gather->inputs->base_inputs, input);
}

/* Text that no format claims is taken for our YAML. */
static void add_file(gathering *gather, const char *path)
{
    rw_source *source = rw_file_read(gather->arena, path, gather->diagnostics);
    if (!source)
        return;
    for (size_t i = 0; i < RW_COUNT_OF(base_formats) && !is_yaml_name(path); i++) {
        const rw_base_format *format = base_formats[i];
        if (format->claims_text && format->claims_text(source)) {
            add_base_input(gather, format, (rw_base_input){source->path, source});
            return;
        }
    }
    if (source->size == 0)
        RW_WARNING(gather->diagnostics, (rw_span){source}, "empty-layer", "this file is empty");
    RW_PUSH(gather->arena, &gather->inputs->yaml_sources, source);
}

static bool is_listed(gathering *gather, const char *list, const char *name)
{
    while (list) {
        if (rw_text_equal_folded(rw_text_split(gather->arena, &list, ','), name))
            return true;
    }
    return false;
}

static void report_packed(gathering *gather, const rw_base_format *format, rw_span span)
{
    RW_ERROR(gather->diagnostics, span, "packed-game", "%s", format->packed.message);
    rw_hint(gather->diagnostics, "%s", format->packed.hint);
}

static void report_no_rules(gathering *gather, rw_names names, rw_span span)
{
    for (size_t i = 0; i < RW_COUNT_OF(base_formats); i++) {
        RW_EACH (const char *const, name, names) {
            if (is_listed(gather, base_formats[i]->packed.files_in_folder, *name)) {
                report_packed(gather, base_formats[i], span);
                return;
            }
        }
    }
    RW_ERROR(gather->diagnostics, span, "no-rules", "this folder holds no rules");
    rw_hint(gather->diagnostics, "give a folder of .yaml files, a .SC2Mod or .SC2Map folder, "
                                 "or one that holds mods/core.sc2mod or rules.ini");
}

static bool is_base_rules_name(gathering *gather, const char *name)
{
    for (size_t i = 0; i < RW_COUNT_OF(base_formats); i++) {
        if (is_listed(gather, base_formats[i]->files_in_folder, name))
            return true;
    }
    return false;
}

/* A designer's tests lie beside the rules that they test. */
static bool is_own_rules_name(const char *name)
{
    bool is_test =
        rw_text_ends_with_folded(name, ".test.yaml") || rw_text_ends_with_folded(name, ".test.yml");
    return is_yaml_name(name) && !is_test;
}

static void add_folder(gathering *gather, const char *path, rw_span span)
{
    rw_names names = rw_folder_list(gather->arena, path);
    bool has_rules = false;
    RW_EACH (const char *const, name, names) {
        if (is_base_rules_name(gather, *name)) {
            add_file(gather, rw_path_join(gather->arena, path, *name));
            has_rules = true;
        }
    }
    if (!has_rules)
        has_rules = add_scripts(gather, path);
    RW_EACH (const char *const, name, names) {
        if (is_own_rules_name(*name)) {
            add_file(gather, rw_path_join(gather->arena, path, *name));
            has_rules = true;
        }
    }
    if (!has_rules)
        report_no_rules(gather, names, span);
}

/* Says whether some format knows the path by its name. */
static bool offer_path(gathering *gather, const char *path, rw_span span)
{
    for (size_t i = 0; i < RW_COUNT_OF(base_formats); i++) {
        const rw_base_format *format = base_formats[i];
        if (format->claims_path && format->claims_path(gather->arena, path)) {
            add_base_input(gather, format, (rw_base_input){rw_arena_text(gather->arena, path)});
            return true;
        }
        if (format->packed.suffix && rw_text_ends_with_folded(path, format->packed.suffix) &&
            !rw_path_is_folder(path)) {
            report_packed(gather, format, span);
            return true;
        }
    }
    return false;
}

static void add_path(gathering *gather, const char *path)
{
    rw_source whole = {.path = path};
    rw_span span = {.source = &whole};
    bool is_folder = rw_path_is_folder(path);
    if (path[0] == '@')
        add_pack(gather, path);
    else if (!rw_path_exists(path))
        RW_ERROR(gather->diagnostics, span, "unreadable", "there is no such file or folder");
    else if ((is_folder && !rw_folder_expect_readable(path, gather->diagnostics)) ||
             offer_path(gather, path, span))
        return;
    else if (is_folder)
        add_folder(gather, path, span);
    else if (!add_scripts(gather, path))
        add_file(gather, path);
}

/* They lie under all other YAML, and count as the game's own, so their loose ends are no error. */
static void add_built_in_scenarios(gathering *gather, const char *name)
{
    const rw_embedded_file *file = rw_pack_files;
    while (!rw_text_equal(file->name, name))
        file++;
    rw_source *source = RW_NEW(gather->arena, rw_source);
    if (!source || !RW_PUSH(gather->arena, &gather->inputs->yaml_sources, source))
        return;
    *source = (rw_source){rw_arena_format(gather->arena, "@%s", name), (const char *)file->bytes,
                          file->size, true};
    const rw_source **sources = gather->inputs->yaml_sources.items;
    for (uint32_t i = gather->inputs->yaml_sources.count - 1; i > 0; i--)
        sources[i] = sources[i - 1];
    sources[0] = source;
}

static void add_scenario(gathering *gather, const char *name)
{
    bool is_file = is_yaml_name(name) || (rw_path_exists(name) && !rw_path_is_folder(name));
    rw_source *source = is_file ? rw_file_read(gather->arena, name, gather->diagnostics) : NULL;
    if (source)
        RW_PUSH(gather->arena, &gather->inputs->yaml_sources, source);
    const rw_base_format *base = gather->inputs->base;
    if (base && base->scenarios)
        add_built_in_scenarios(gather, base->scenarios);
}

void rw_inputs_gather(const rw_catalog_def *def, rw_arena *arena, rw_diagnostics *diagnostics,
                      rw_inputs *inputs)
{
    gathering gather = {arena, diagnostics, inputs};
    for (size_t i = 0; i < def->path_count; i++)
        add_path(&gather, def->paths[i]);
    for (size_t i = 0; i < RW_COUNT_OF(base_formats); i++) {
        if (base_formats[i]->claims_def && base_formats[i]->claims_def(def))
            choose_base(&gather, base_formats[i], NULL);
    }
    if (def->scenario)
        add_scenario(&gather, def->scenario);
    for (size_t i = 0; i < def->text_count; i++)
        add_text(&gather, rw_arena_text(arena, def->texts[i].name),
                 rw_arena_text(arena, def->texts[i].text));
}
