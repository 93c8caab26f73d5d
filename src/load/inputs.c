#include "load/inputs.h"

#include "base/embedded.h"
#include "base/text.h"
#include "formats/sc2/sc2.h"
#include "formats/scripttext/scripttext.h"
#include "load/scripts.h"

/* Named "PACK/FILE", in order, and ending with a row of zeros. */
extern const rw_embedded_file rw_pack_files[];

#define BUILT_IN_SCENARIOS "smac/scenarios.yaml"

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

static void add_redalert_source(gathering *gather, rw_source *source, rw_ra_role role)
{
    if (source)
        RW_PUSH(gather->arena, &gather->inputs->redalert_files, ((rw_ra_file){source, role}));
}

static void add_redalert_role(gathering *gather, const char *path, rw_ra_role role)
{
    if (path)
        add_redalert_source(gather, rw_file_read(gather->arena, path, gather->diagnostics), role);
}

static void check_under_yaml(gathering *gather, rw_span span, const char *what)
{
    if (gather->inputs->yaml_sources.count == 0)
        return;
    RW_ERROR(gather->diagnostics, span, "layer-order", "%s cannot lie over YAML", what);
    rw_hint(gather->diagnostics, "give it before the YAML files");
}

static void add_file(gathering *gather, const char *path)
{
    rw_source *source = rw_file_read(gather->arena, path, gather->diagnostics);
    if (!source)
        return;
    if (is_yaml_name(path) || !rw_redalert_recognizes(source)) {
        RW_PUSH(gather->arena, &gather->inputs->yaml_sources, source);
        return;
    }
    check_under_yaml(gather, (rw_span){source}, "a Red Alert file");
    add_redalert_source(gather, source, RW_RA_ROLE_UNKNOWN);
}

static bool holds_any(gathering *gather, const char *folder, const char *names)
{
    while (names) {
        if (rw_path_find_folded(gather->arena, folder, rw_text_split(gather->arena, &names, ',')))
            return true;
    }
    return false;
}

static void report_packed_redalert(gathering *gather, rw_span span)
{
    RW_ERROR(gather->diagnostics, span, "packed-game",
             "Red Alert keeps its rules inside MIX archives, which cannot be read here");
    rw_hint(gather->diagnostics, RW_RA_EXTRACTING_HINT);
}

static void report_no_rules(gathering *gather, const char *folder, rw_span span)
{
    if (holds_any(gather, folder, "redalert.mix,main.mix")) {
        report_packed_redalert(gather, span);
    } else if (holds_any(gather, folder, "SC2Data,StarCraft II.exe,StarCraft II.app,.build.info")) {
        RW_ERROR(gather->diagnostics, span, "packed-game",
                 "this is a StarCraft II installation, whose rules lie in CASC storage");
        rw_hint(gather->diagnostics,
                "extract its mods folder (the XML files under Base.SC2Data/GameData are enough) "
                "with a CASC tool such as CascView, and give the folder that holds mods/");
    } else {
        RW_ERROR(gather->diagnostics, span, "no-rules", "this folder holds no rules");
        rw_hint(gather->diagnostics, "give a folder of .yaml files, a .SC2Mod or .SC2Map folder, "
                                     "or one that holds mods/core.sc2mod or rules.ini");
    }
}

/* Adds the files of a folder that have such a name, and says whether there were any. */
static bool add_files_named(gathering *gather, const char *folder, bool (*fits)(const char *name))
{
    bool found = false;
    rw_names names = rw_folder_list(gather->arena, folder);
    RW_EACH (const char *const, name, names) {
        if (fits(*name)) {
            add_file(gather, rw_path_join(gather->arena, folder, *name));
            found = true;
        }
    }
    return found;
}

/* MPLAYER.INI is left out, because the campaign never reads it. */
static bool is_redalert_rules_name(const char *name)
{
    return rw_text_equal_folded(name, "rules.ini") || rw_text_equal_folded(name, "aftrmath.ini");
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
    bool has_redalert = add_files_named(gather, path, is_redalert_rules_name);
    bool has_scripts = !has_redalert && add_scripts(gather, path);
    if (!add_files_named(gather, path, is_own_rules_name) && !has_redalert && !has_scripts)
        report_no_rules(gather, path, span);
}

static void add_sc2_path(gathering *gather, const char *path, rw_span span)
{
#if !RW_WITH_XML
    RW_ERROR(gather->diagnostics, span, "format-not-built", "this build cannot read XML");
#endif
    check_under_yaml(gather, span, "StarCraft II data");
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
    else if (rw_text_ends_with_folded(path, ".mix"))
        report_packed_redalert(gather, span);
    else if (!add_scripts(gather, path))
        add_file(gather, path);
}

/* They lie under all other YAML, and count as the game's own, so their loose ends are no error. */
static void add_built_in_scenarios(gathering *gather)
{
    const rw_embedded_file *file = rw_pack_files;
    while (!rw_text_equal(file->name, BUILT_IN_SCENARIOS))
        file++;
    rw_source *source = RW_NEW(gather->arena, rw_source);
    if (!source || !RW_PUSH(gather->arena, &gather->inputs->yaml_sources, source))
        return;
    *source = (rw_source){"@" BUILT_IN_SCENARIOS, (const char *)file->bytes, file->size, true};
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
    if (gather->inputs->sc2_paths.count > 0)
        add_built_in_scenarios(gather);
}

bool rw_inputs_gather(const rw_catalog_def *def, rw_arena *arena, rw_diagnostics *diagnostics,
                      rw_inputs *inputs)
{
    gathering gather = {arena, diagnostics, inputs};
    size_t earlier_errors = diagnostics->error_count;
    for (size_t i = 0; i < def->path_count; i++)
        add_path(&gather, def->paths[i]);
    add_redalert_role(&gather, def->base, RW_RA_ROLE_BASE);
    add_redalert_role(&gather, def->expansion, RW_RA_ROLE_EXPANSION);
    for (size_t i = 0; i < def->map_count; i++)
        add_redalert_role(&gather, def->maps[i], RW_RA_ROLE_MAP);
    add_redalert_role(&gather, def->multiplayer, RW_RA_ROLE_MULTIPLAYER);
    if (inputs->redalert_files.count > 0 && inputs->sc2_paths.count > 0)
        RW_ERROR(diagnostics, (rw_span){inputs->redalert_files.items[0].source}, "mixed-games",
                 "Red Alert files and StarCraft II data cannot be layered together");
    if (def->scenario)
        add_scenario(&gather, def->scenario);
    for (size_t i = 0; i < def->text_count; i++)
        add_text(&gather, rw_arena_text(arena, def->texts[i].name),
                 rw_arena_text(arena, def->texts[i].text));
    return diagnostics->error_count == earlier_errors;
}
