/* The format's row: recognising its files, and the steps of a load. */
#include "base/text.h"
#include "formats/redalert/checks.h"
#include "formats/redalert/publish.h"
#include "formats/redalert/redalert.h"
#include "platform/files.h"

/* By the file's name, or failing that its first line. */
static bool claims_text(const rw_source *source)
{
    const char *path = source->path;
    if (rw_text_ends_with_folded(path, ".ini") || rw_text_ends_with_folded(path, ".mpr"))
        return true;
    const char *marked = rw_text_after(source->text, RW_BYTE_ORDER_MARK);
    const char *start = rw_text_skip_spaces(marked ? marked : source->text);
    return *start == ';' || (*start == '[' && strchr(start, '='));
}

static bool claims_def(const rw_catalog_def *def)
{
    return def->base || def->expansion || def->map_count > 0 || def->multiplayer;
}

static void add_file(const rw_base_load *load, rw_ra_files *files, const char *path,
                     rw_ra_role role)
{
    rw_arena *arena = &load->catalog->arena;
    rw_ra_file file = {path ? rw_file_read(arena, path, load->diagnostics) : NULL, role};
    if (file.source)
        RW_PUSH(arena, files, file);
}

static rw_ra_files list_files(const rw_base_load *load)
{
    const rw_catalog_def *def = load->def;
    rw_ra_files files = {0};
    RW_EACH (const rw_base_input, input, load->inputs)
        RW_PUSH(&load->catalog->arena, &files, ((rw_ra_file){input->source, RW_RA_ROLE_UNKNOWN}));
    add_file(load, &files, def->base, RW_RA_ROLE_BASE);
    add_file(load, &files, def->expansion, RW_RA_ROLE_EXPANSION);
    for (size_t i = 0; i < def->map_count; i++)
        add_file(load, &files, def->maps[i], RW_RA_ROLE_MAP);
    add_file(load, &files, def->multiplayer, RW_RA_ROLE_MULTIPLAYER);
    return files;
}

static rw_status load_chain(const rw_base_load *load)
{
    rw_catalog *catalog = load->catalog;
    rw_diagnostics *diagnostics = load->diagnostics;
    size_t earlier_errors = diagnostics->error_count;
    rw_redalert_def def = {list_files(load), load->def->checks, load->has_yaml};
    if (diagnostics->error_count > earlier_errors)
        return RW_ERROR_INPUT;
    rw_ra_table *table = rw_redalert_read(catalog, &def, diagnostics);
    if (!table)
        return RW_ERROR_INPUT;

    for (size_t i = 0; i < load->def->override_count; i++) {
        const char *assignment = load->def->overrides[i];
        load->is_applied[i] =
            !load->has_yaml || rw_redalert_override_applies(&catalog->arena, assignment);
        if (load->is_applied[i])
            rw_redalert_override(table, assignment, diagnostics);
    }
    if (diagnostics->error_count > earlier_errors || catalog->arena.failed)
        return RW_ERROR_ARGUMENT;

    catalog->source = rw_ra_publish(table);
    rw_redalert_lower(catalog->model, table);
    rw_entries_inherit(catalog->model, diagnostics);
    if (diagnostics->error_count > earlier_errors)
        return RW_ERROR_RULES;

    /* Its errors are findings, which leave the rules usable. */
    if (def.checks)
        rw_ra_check_crashes(table, diagnostics);
    return RW_OK;
}

const rw_base_format rw_redalert_format = {
    .id = RW_FORMAT_RED_ALERT,
    .title = "Red Alert files",
    .claims_text = claims_text,
    .claims_def = claims_def,
    .files_in_folder = "rules.ini,aftrmath.ini", /* The campaign never reads MPLAYER.INI. */
    .packed.suffix = ".mix",
    .packed.files_in_folder = "redalert.mix,main.mix",
    .packed.message = "Red Alert keeps its rules inside MIX archives, which cannot be read here",
    .packed.hint = RW_RA_EXTRACTING_HINT,
    .load = load_chain,
    .is_fielded = rw_redalert_is_fielded,
    .explain_absence = rw_redalert_explain_absence,
    .has_stored_forms = true,
    .checks_itself = true,
};
