/* From paths to a catalog: other games' layers first, then ours, then single overrides. */
#include "base/text.h"
#include "catalog/override.h"
#include "formats/cards/defaults.h"
#include "formats/yaml/model.h"
#include "formats/yaml/rules.h"
#include "load/inputs.h"

typedef struct loading {
    rw_catalog *catalog;
    const rw_catalog_def *def;
    rw_diagnostics *diagnostics;
    rw_inputs inputs;
    rw_table yaml_sources;
    bool *is_applied; /* For each override. */
    size_t earlier_errors;
} loading;

static rw_status status_after(const loading *load, rw_status on_error)
{
    if (load->catalog->arena.failed || load->diagnostics->arena.failed)
        return RW_ERROR_MEMORY;
    return load->diagnostics->error_count > load->earlier_errors ? on_error : RW_OK;
}

static rw_status load_base(loading *load)
{
    rw_base_load job = {
        .catalog = load->catalog,
        .def = load->def,
        .inputs = load->inputs.base_inputs,
        .diagnostics = load->diagnostics,
        .has_yaml = load->inputs.yaml_sources.count > 0,
        .is_applied = load->is_applied,
    };
    load->catalog->base = load->inputs.base;
    rw_status status = load->inputs.base->load(&job);
    load->earlier_errors = load->diagnostics->error_count;
    return status == RW_OK ? status_after(load, RW_ERROR_RULES) : status;
}

static rw_status read_scripts(const rw_catalog *catalog, rw_script_program *program,
                              rw_diagnostics *diagnostics)
{
    return rw_script_read(program, &catalog->scripts, diagnostics);
}

/* Classes' defaults lie under all YAML. */
static rw_status load_scripts(loading *load)
{
    rw_catalog *catalog = load->catalog;
    catalog->read_scripts = read_scripts;
    catalog->scripts = (rw_script_sources){
        .paths = load->inputs.script_paths.items,
        .path_count = load->inputs.script_paths.count,
        .files = load->inputs.script_files.items,
        .file_count = load->inputs.script_files.count,
        .engine = load->def->engine ? rw_arena_text(&catalog->arena, load->def->engine) : NULL,
    };
    if (!rw_catalog_has_scripts(catalog))
        return status_after(load, RW_ERROR_INPUT);

    rw_script_program *program;
    rw_status status = rw_script_program_create(load->def->allocator, &program);
    if (status == RW_OK)
        status = read_scripts(catalog, program, load->diagnostics);
    if (status == RW_OK)
        rw_card_defaults_publish(catalog->model, program, load->diagnostics);
    rw_script_program_destroy(program);
    return status == RW_OK ? status_after(load, RW_ERROR_RULES) : status;
}

static void name_layer(rw_catalog *catalog, const rw_source *source)
{
    const char *path = source->path;
    const char *name = path[0] == '@' ? rw_text_split(&catalog->arena, &path, '/')
                                      : rw_path_name(&catalog->arena, path);
    uint32_t count = catalog->layers.count;
    if (count == 0 || !rw_text_equal(catalog->layers.items[count - 1], name))
        RW_PUSH(&catalog->arena, &catalog->layers, name);
}

static rw_status load_yaml(loading *load)
{
    rw_catalog *catalog = load->catalog;
    RW_EACH (const rw_source *const, source, load->inputs.yaml_sources) {
        if (!(*source)->is_stock) {
            name_layer(catalog, *source);
            rw_table_put(&load->yaml_sources, &catalog->arena, *source, "", catalog);
        }
        rw_status status = rw_yaml_read_rules(catalog->model, *source, load->diagnostics);
        if (status != RW_OK)
            return status;
    }
    rw_entries_inherit(catalog->model, load->diagnostics);
    return status_after(load, RW_ERROR_RULES);
}

static rw_status load_all(loading *load)
{
    rw_catalog *catalog = load->catalog;
    const rw_catalog_def *def = load->def;
    const rw_schema *schema = rw_model_schema(&catalog->arena);
    catalog->model = schema ? rw_entries_create(&catalog->arena, schema) : NULL;
    load->is_applied = RW_NEW_ARRAY(&catalog->arena, bool, def->override_count);
    rw_inputs_gather(def, &catalog->arena, load->diagnostics, &load->inputs);

    rw_status status = status_after(load, RW_ERROR_INPUT);
    if (status == RW_OK && load->inputs.base)
        status = load_base(load);
    if (status == RW_OK)
        status = load_scripts(load);
    if (status == RW_OK && load->inputs.yaml_sources.count > 0)
        status = load_yaml(load);
    for (size_t i = 0; status == RW_OK && i < def->override_count; i++) {
        if (load->is_applied[i])
            continue;
        rw_override_apply(catalog->model, def->overrides[i], load->diagnostics);
        rw_entries_inherit(catalog->model, load->diagnostics);
        status = status_after(load, RW_ERROR_ARGUMENT);
    }
    if (status == RW_OK && load->yaml_sources.count > 0) {
        rw_yaml_check_references(catalog->model, &load->yaml_sources, load->diagnostics);
        status = status_after(load, RW_ERROR_RULES);
    }
    return catalog->arena.failed ? RW_ERROR_MEMORY : status;
}

rw_status rw_catalog_load(const rw_catalog_def *def, rw_diagnostics *diagnostics, rw_catalog **out)
{
    *out = NULL;
    loading load = {
        .catalog = rw_arena_owner_create(def->allocator, sizeof(rw_catalog)),
        .def = def,
        .diagnostics = diagnostics,
        .earlier_errors = diagnostics->error_count,
    };
    if (!load.catalog)
        return RW_ERROR_MEMORY;

    rw_status status = load_all(&load);
    if (status == RW_OK)
        *out = load.catalog;
    else
        rw_catalog_destroy(load.catalog);
    return status;
}
