/* Finds each layer's catalog files, and reads them in the game's order. */
#include "formats/sc2/reader.h"

#include "base/text.h"
#include "formats/sc2/contents.h"
#include "formats/sc2/stack.h"

typedef struct layer_reader {
    rw_sc2_reader *reader;
    const rw_sc2_layer *layer;
    rw_sc2_contents contents;
    const char *data_folder;
    rw_table files_read; /* By path, which in an archive is put in lower case. */
    rw_status status;
} layer_reader;

static void read_xml(layer_reader *pass, rw_source *source, const rw_xml_reader *xml)
{
    rw_sc2_reader *reader = pass->reader;
    if (source)
        source->is_stock = pass->layer->stock != NULL;
    rw_status status = source
                           ? rw_xml_read(source, xml, reader->arena->allocator, reader->diagnostics)
                           : RW_ERROR_INPUT;
    if (status != RW_OK)
        pass->status = status;
}

static const char *identity_of(const layer_reader *pass, const char *path)
{
    char *folded = pass->contents.archive
                       ? rw_arena_copy(pass->reader->arena, path, strlen(path) + 1, 1)
                       : NULL;
    for (char *letter = folded; letter && *letter; letter++)
        *letter = rw_to_lower(*letter);
    return folded ? folded : path;
}

static bool was_read(const layer_reader *pass, const char *path)
{
    return rw_table_find(&pass->files_read, NULL, identity_of(pass, path)) != NULL;
}

static void read_catalog(layer_reader *pass, const char *path, const rw_kind *catalog)
{
    if (was_read(pass, path))
        return;
    rw_table_put(&pass->files_read, pass->reader->arena, NULL, identity_of(pass, path), pass);
    pass->reader->catalog = catalog;
    rw_xml_reader xml = {
        .root_name = "Catalog", .visit = rw_sc2_read_record, .context = pass->reader};
    read_xml(pass, rw_sc2_contents_read(&pass->contents, path), &xml);
}

static void read_include(void *context, const rw_xml_element *element)
{
    layer_reader *pass = context;
    rw_sc2_reader *reader = pass->reader;
    const char *relative = rw_xml_attribute_value(element, "path");
    if (!relative || !rw_text_equal(element->name, "Catalog"))
        return;

    const char *path = rw_sc2_contents_find(&pass->contents, pass->data_folder, relative);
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

/* An archive is asked by name. A folder has been listed already, as `names`. */
static const char *find_catalog(layer_reader *pass, const char *folder, rw_names names,
                                const rw_kind *kind)
{
    rw_arena *arena = pass->reader->arena;
    const char *wanted = rw_arena_format(arena, "%sData.xml", kind->name);
    if (pass->contents.archive)
        return rw_sc2_contents_find(&pass->contents, pass->data_folder,
                                    rw_path_join(arena, "GameData", wanted));
    const char *name = rw_names_find_folded(names, wanted);
    return name ? rw_path_join(arena, folder, name) : NULL;
}

/* `folder` may be NULL, or a place in an archive. */
static bool can_enter(layer_reader *pass, const char *folder)
{
    if (!folder || !rw_path_is_folder(folder) ||
        rw_folder_expect_readable(folder, pass->reader->diagnostics))
        return true;
    pass->status = RW_ERROR_INPUT;
    return false;
}

static void read_data_folder(layer_reader *pass)
{
    rw_arena *arena = pass->reader->arena;
    const rw_schema *schema = &pass->reader->shapes->schema;
    const char *folder = rw_path_find_folded(arena, pass->data_folder, "GameData");
    if (!can_enter(pass, pass->data_folder) || !can_enter(pass, folder))
        return;
    rw_names names = folder ? rw_folder_list(arena, folder) : (rw_names){0};
    for (uint32_t i = 0; i < schema->kind_count; i++) {
        const char *path = find_catalog(pass, folder, names, schema->kinds[i]);
        if (path)
            read_catalog(pass, path, schema->kinds[i]);
    }
    const char *includes = rw_sc2_contents_find(&pass->contents, pass->data_folder, "GameData.xml");
    if (includes)
        read_xml(pass, rw_sc2_contents_read(&pass->contents, includes),
                 &(rw_xml_reader){"Includes", false, read_include, pass});

    RW_EACH (const char *const, name, names)
        warn_of_stray_file(pass, *name, rw_path_join(arena, folder, *name));
}

/* An archive has no folders to look for, only files. */
static const char *find_data_folder(const layer_reader *pass)
{
    rw_arena *arena = pass->reader->arena;
    const char *root = pass->layer->path;
    if (pass->contents.archive)
        return rw_path_join(arena, root, "Base.SC2Data");
    const char *folder = rw_path_find_folded(arena, root, "Base.SC2Data");
    return folder ? folder : rw_path_find_folded(arena, root, "Base.StormData");
}

static void read_map_or_mod(layer_reader *pass)
{
    const rw_sc2_layer *layer = pass->layer;
    rw_diagnostics *diagnostics = pass->reader->diagnostics;
    rw_source whole = {.path = layer->path};
    rw_span span = {.source = &whole};
    pass->data_folder = find_data_folder(pass);
    if (pass->data_folder)
        read_data_folder(pass);
    if (!pass->data_folder || (pass->contents.archive && pass->files_read.count == 0))
        RW_WARNING(diagnostics, span, "empty-layer",
                   "it has no catalogs in Base.SC2Data, and so no rules");

    bool has_scripts = rw_text_ends_with_folded(layer->name, ".sc2map") ||
                       rw_sc2_contents_find(&pass->contents, layer->path, "Triggers");
    if (has_scripts && !layer->stock)
        RW_NOTE(diagnostics, span, "scripts-not-run",
                "its scripts and triggers are not run; only its catalog data is used");
}

static rw_status read_layer(rw_sc2_reader *reader, const rw_sc2_layer *layer)
{
    layer_reader pass = {.reader = reader, .layer = layer};
    if (!rw_sc2_contents_open(&pass.contents, reader->arena, layer->path, reader->diagnostics))
        pass.status = RW_ERROR_INPUT;
    else if (rw_text_ends_with_folded(layer->name, ".xml"))
        read_catalog(&pass, layer->path, NULL);
    else if (can_enter(&pass, layer->path))
        read_map_or_mod(&pass);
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
    reader.class_defaults = RW_NEW_ARRAY(reader.arena, rw_sc2_tree, reader.shapes->types.count);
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
