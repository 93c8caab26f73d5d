/* Finds each layer's catalog files, and reads them in the game's order. */
#include "formats/sc2/reader.h"

#include "base/text.h"
#include "formats/sc2/stack.h"

typedef struct layer_reader {
    rw_sc2_reader *reader;
    const rw_sc2_layer *layer;
    const char *data_folder;
    rw_names files_read;
    rw_status status;
} layer_reader;

static void read_xml(layer_reader *pass, const char *path, const rw_xml_reader *xml)
{
    rw_sc2_reader *reader = pass->reader;
    rw_source *source = rw_file_read(reader->arena, path, reader->diagnostics);
    if (source)
        source->is_stock = pass->layer->stock != NULL;
    rw_status status = source
                           ? rw_xml_read(source, xml, reader->arena->allocator, reader->diagnostics)
                           : RW_ERROR_INPUT;
    if (status != RW_OK)
        pass->status = status;
}

static bool was_read(const layer_reader *pass, const char *path)
{
    RW_EACH (const char *const, file, pass->files_read) {
        if (rw_text_equal(*file, path))
            return true;
    }
    return false;
}

static void read_catalog(layer_reader *pass, const char *path, const rw_kind *catalog)
{
    if (was_read(pass, path))
        return;
    RW_PUSH(pass->reader->arena, &pass->files_read, path);
    pass->reader->catalog = catalog;
    rw_xml_reader xml = {
        .root_name = "Catalog", .visit = rw_sc2_read_record, .context = pass->reader};
    read_xml(pass, path, &xml);
}

static void read_include(void *context, const rw_xml_element *element)
{
    layer_reader *pass = context;
    rw_sc2_reader *reader = pass->reader;
    const char *relative = rw_xml_attribute_value(element, "path");
    if (!relative || !rw_text_equal(element->name, "Catalog"))
        return;

    const char *path = rw_path_find_folded(reader->arena, pass->data_folder, relative);
    if (path) {
        read_catalog(pass, path, NULL);
        return;
    }
    RW_WARNING(reader->diagnostics, element->span, "missing-include",
               "'%s' is not inside %s, so results are incomplete", relative, pass->data_folder);
    rw_tally_add(reader->missing, reader->arena,
                 rw_arena_format(reader->arena, "include %s", relative), 1);
}

static bool is_catalog_file(const char *file, const char *catalog)
{
    const char *rest = rw_text_after_folded(file, catalog);
    return rest && rw_text_equal_folded(rest, "Data.xml");
}

static void warn_of_stray_file(const layer_reader *pass, const char *name, const char *path)
{
    if (pass->layer->stock || !rw_text_ends_with_folded(name, ".xml") || was_read(pass, path))
        return;
    RW_EACH (const char *const, catalog, pass->reader->shapes->other_catalogs) {
        if (is_catalog_file(name, *catalog))
            return;
    }
    rw_source source = {.path = path};
    RW_WARNING(pass->reader->diagnostics, (rw_span){.source = &source}, "file-unread",
               "the game does not read this file");
    rw_hint(pass->reader->diagnostics,
            "name it after a catalog (UnitData.xml), or list it in GameData.xml");
}

static void read_folder(layer_reader *pass)
{
    rw_arena *arena = pass->reader->arena;
    const rw_schema *schema = &pass->reader->shapes->schema;
    const char *folder = rw_path_find_folded(arena, pass->data_folder, "GameData");
    rw_names names = folder ? rw_folder_list(arena, folder) : (rw_names){0};
    for (uint32_t i = 0; i < schema->kind_count; i++) {
        RW_EACH (const char *const, name, names) {
            if (is_catalog_file(*name, schema->kinds[i]->name))
                read_catalog(pass, rw_path_join(arena, folder, *name), schema->kinds[i]);
        }
    }

    const char *includes = rw_path_find_folded(arena, pass->data_folder, "GameData.xml");
    if (includes)
        read_xml(pass, includes, &(rw_xml_reader){"Includes", false, read_include, pass});
    RW_EACH (const char *const, name, names)
        warn_of_stray_file(pass, *name, rw_path_join(arena, folder, *name));
}

static rw_status read_layer(rw_sc2_reader *reader, const rw_sc2_layer *layer)
{
    layer_reader pass = {.reader = reader, .layer = layer};
    rw_source whole = {.path = layer->path};
    rw_span span = {.source = &whole};
    if (rw_text_ends_with_folded(layer->name, ".xml")) {
        read_catalog(&pass, layer->path, NULL);
        return pass.status;
    }
    if (!rw_path_is_folder(layer->path)) {
        RW_ERROR(reader->diagnostics, span, "packed-layer", "packed maps and mods cannot be read");
        rw_hint(reader->diagnostics, "in the editor, save it as a component folder");
        return RW_ERROR_INPUT;
    }

    pass.data_folder = rw_path_find_folded(reader->arena, layer->path, "Base.SC2Data");
    if (!pass.data_folder)
        pass.data_folder = rw_path_find_folded(reader->arena, layer->path, "Base.StormData");
    if (pass.data_folder)
        read_folder(&pass);
    else
        RW_WARNING(reader->diagnostics, span, "empty-layer",
                   "it has no Base.SC2Data folder, and so no rules");

    bool has_scripts = rw_text_ends_with_folded(layer->name, ".sc2map") ||
                       rw_path_find_folded(reader->arena, layer->path, "Triggers");
    if (has_scripts && !layer->stock)
        RW_NOTE(reader->diagnostics, span, "scripts-not-run",
                "its scripts and triggers are not run; only its catalog data is used");
    return pass.status;
}

rw_status rw_sc2_read(rw_catalog *catalog, rw_names paths, rw_diagnostics *diagnostics)
{
    rw_sc2_stack stack = {0};
    rw_status status = rw_sc2_choose_stack(catalog, paths, diagnostics, &stack);
    rw_sc2_reader reader = {
        .arena = &catalog->arena,
        .diagnostics = diagnostics,
        .shapes = rw_sc2_shapes_create(&catalog->arena),
        .missing = &catalog->missing,
    };
    if (!reader.shapes)
        return RW_ERROR_MEMORY;
    reader.entries = catalog->source = rw_entries_create(reader.arena, &reader.shapes->schema);
    reader.class_defaults =
        RW_NEW_ARRAY(reader.arena, const rw_value *, reader.shapes->types.count);
    if (reader.arena->failed)
        return RW_ERROR_MEMORY;

    for (uint32_t i = 0; i < stack.count && status == RW_OK; i++) {
        RW_PUSH(reader.arena, &catalog->layers, stack.items[i]->name);
        status = read_layer(&reader, stack.items[i]);
    }
    if (status == RW_OK && !reader.arena->failed)
        rw_sc2_report_orphans(&reader);
    return status;
}
