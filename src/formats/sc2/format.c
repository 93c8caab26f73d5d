/* The format's row. It is in every build, so that one without XML can say what it cannot read. */
#include "formats/sc2/stack.h"

#include "base/text.h"
#include "catalog/override.h"

static bool is_layer_name(const char *name)
{
    static const char *const endings[] = {".sc2mod", ".sc2map", ".sc2campaign", ".stormmod",
                                          ".xml"};
    for (size_t i = 0; i < RW_COUNT_OF(endings); i++) {
        if (rw_text_ends_with_folded(name, endings[i]))
            return true;
    }
    return false;
}

const char *rw_sc2_mods_folder(rw_arena *arena, const char *path)
{
    if (rw_path_find_folded(arena, path, RW_SC2_CORE_MOD))
        return path;
    return rw_path_find_folded(arena, path, "mods/" RW_SC2_CORE_MOD)
               ? rw_path_find_folded(arena, path, "mods")
               : NULL;
}

/* A mod or map, one catalog file, or a folder of the game's own mods. */
static bool claims_path(rw_arena *arena, const char *path)
{
    return is_layer_name(rw_path_name(arena, path)) || rw_sc2_mods_folder(arena, path) ||
           rw_path_find_folded(arena, path, "Base.SC2Data");
}

#if RW_WITH_XML

static rw_status load_stack(const rw_base_load *load)
{
    rw_catalog *catalog = load->catalog;
    rw_diagnostics *diagnostics = load->diagnostics;
    size_t earlier_errors = diagnostics->error_count;
    rw_names paths = {0};
    RW_EACH (const rw_base_input, input, load->inputs)
        RW_PUSH(&catalog->arena, &paths, input->path);
    rw_status status = rw_sc2_read(catalog, paths, diagnostics);
    if (status != RW_OK || catalog->arena.failed)
        return status;
    if (diagnostics->error_count > earlier_errors)
        return RW_ERROR_RULES;

    for (size_t i = 0; i < load->def->override_count && !catalog->arena.failed; i++) {
        const char *assignment = load->def->overrides[i];
        load->is_applied[i] = !load->has_yaml || rw_override_applies(catalog->source, assignment);
        if (load->is_applied[i])
            rw_override_apply(catalog->source, assignment, diagnostics);
    }
    if (diagnostics->error_count > earlier_errors)
        return RW_ERROR_ARGUMENT;
    if (load->def->checks && catalog->missing.count == 0) {
        rw_sc2_check_upgrades(catalog, diagnostics);
        rw_sc2_check_keys(catalog, diagnostics);
    }
    rw_sc2_lower(catalog);
    return RW_OK;
}

#else

static rw_status load_stack(const rw_base_load *load)
{
    rw_source whole = {.path = load->inputs.items[0].path};
    RW_ERROR(load->diagnostics, (rw_span){.source = &whole}, "format-not-built",
             "this build cannot read XML");
    return RW_ERROR_INPUT;
}

#endif

const rw_base_format rw_sc2_format = {
    .id = RW_FORMAT_SC2,
    .title = "StarCraft II data",
    .claims_path = claims_path,
    .packed.files_in_folder = "SC2Data,StarCraft II.exe,StarCraft II.app",
    .packed.message = "this is a StarCraft II installation, whose rules lie in CASC storage",
    .packed.hint = "extract its mods folder (the XML files under Base.SC2Data/GameData are enough) "
                   "with a CASC tool such as CascView, and give the folder that holds mods/",
    .load = load_stack,
#if RW_WITH_XML
    .is_fielded = rw_sc2_is_fielded,
#endif
    .scenarios = "smac/scenarios.yaml",
    .has_classes = true,
};
