#include "formats/sc2/stack.h"

#include "base/text.h"
#include "document/xml.h"
#include "formats/sc2/contents.h"

/* Dumps of the game do not say what its own mods depend on. */
typedef struct rw_sc2_stock {
    const char *name, *needs;
} rw_sc2_stock;

static const rw_sc2_stock stock_mods[] = {
    {"core.sc2mod", NULL},
    {"liberty.sc2mod", "core.sc2mod"},
    {"libertymulti.sc2mod", "liberty.sc2mod"},
    {"swarm.sc2mod", "liberty.sc2mod"},
    {"swarmmulti.sc2mod", "swarm.sc2mod"},
    {"void.sc2mod", "swarm.sc2mod"},
    {"voidmulti.sc2mod", "void.sc2mod"},
    {"balancemulti.sc2mod", "void.sc2mod"},
};

#define LADDER_MOD "voidmulti.sc2mod"

typedef struct dependency {
    const char *title;
    const char *file; /* NULL if it exists only online. */
    rw_span origin;
} dependency;

typedef RW_VECTOR(dependency) dependency_list;

typedef struct chooser {
    rw_catalog *catalog;
    rw_arena *arena;
    rw_diagnostics *diagnostics;
    rw_sc2_stack offered, stack;
    bool has_mods_folder;
    rw_status status;
} chooser;

static bool was_named(const rw_sc2_layer *layer)
{
    return !layer->found_in;
}

static void offer(chooser *choose, const char *path, const char *found_in)
{
    rw_sc2_layer *layer = RW_NEW(choose->arena, rw_sc2_layer);
    if (!layer || !RW_PUSH(choose->arena, &choose->offered, layer))
        return;
    *layer = (rw_sc2_layer){path, rw_path_name(choose->arena, path), .found_in = found_in};
    for (size_t i = 0; i < RW_COUNT_OF(stock_mods); i++) {
        if (rw_text_equal_folded(layer->name, stock_mods[i].name))
            layer->stock = &stock_mods[i];
    }
}

static void offer_path(chooser *choose, const char *path)
{
    const char *mods = rw_sc2_mods_folder(choose->arena, path);
    if (!mods) {
        offer(choose, path, NULL);
        return;
    }
    choose->has_mods_folder = true;
    rw_names names = rw_folder_list(choose->arena, mods);
    RW_EACH (const char *const, name, names)
        offer(choose, rw_path_join(choose->arena, mods, *name), path);
}

/* One that the user named wins over one found in a folder. */
static rw_sc2_layer *find_offered(const chooser *choose, const char *name)
{
    rw_sc2_layer *found = NULL;
    RW_EACH (rw_sc2_layer *const, layer, choose->offered) {
        if (rw_text_equal_folded((*layer)->name, name) && (!found || was_named(*layer)))
            found = *layer;
    }
    return found;
}

typedef struct dependency_reader {
    rw_arena *arena;
    dependency_list found;
} dependency_reader;

/* Each value is "bnet:TITLE/VERSION/NUMBER", ",file:PATH", or both. */
static void read_dependency_element(void *context, const rw_xml_element *element)
{
    dependency_reader *reader = context;
    if (!rw_text_equal(element->name, "Dependencies"))
        return;
    for (const rw_xml_element *value = element->first_child; value; value = value->next) {
        if (!value->text)
            continue;
        const char *text = rw_text_trimmed(reader->arena, value->text, strlen(value->text));
        const char *file = strstr(text, "file:");
        const char *online = rw_text_after(text, "bnet:");
        dependency item = {.origin = value->span};
        item.file = file ? rw_path_name(reader->arena, file + strlen("file:")) : NULL;
        item.title = online ? rw_text_split(reader->arena, &online, '/') : text;
        if (*text)
            RW_PUSH(reader->arena, &reader->found, item);
    }
}

static rw_status read_dependencies(rw_sc2_contents *contents, const char *root,
                                   dependency_reader *found)
{
    const char *path = rw_sc2_contents_find(contents, root, "DocumentInfo");
    if (!path)
        return RW_OK;
    const rw_source *source = rw_sc2_contents_read(contents, path);
    rw_xml_reader reader = {"DocInfo", true, read_dependency_element, found};
    return source ? rw_xml_read(source, &reader, contents->arena->allocator, contents->diagnostics)
                  : RW_ERROR_INPUT;
}

static dependency_list declared_dependencies(chooser *choose, const rw_sc2_layer *layer)
{
    dependency_reader found = {.arena = choose->arena};
    if (layer->stock)
        return found.found;

    rw_sc2_contents contents;
    rw_status status =
        rw_sc2_contents_open(&contents, choose->arena, layer->path, choose->diagnostics)
            ? read_dependencies(&contents, layer->path, &found)
            : RW_ERROR_INPUT;
    if (status != RW_OK)
        choose->status = status;
    return found.found;
}

static void report_missing(chooser *choose, const rw_sc2_layer *layer, dependency needed)
{
    const char *name = needed.file ? needed.file : needed.title;
    RW_WARNING(choose->diagnostics, needed.origin, "missing-dependency",
               "%s depends on %s, which was not given, so results are incomplete", layer->name,
               name);
    if (needed.file)
        rw_hint(choose->diagnostics, "name its folder, or the folder of mods that holds it, too");
    else
        rw_hint(choose->diagnostics, "it names no file, so it cannot be found offline");
    rw_tally_add(&choose->catalog->missing, choose->arena,
                 rw_arena_format(choose->arena, "dependency %s", name), 1);
}

static void choose_layer(chooser *choose, rw_sc2_layer *layer);

static void choose_dependency(chooser *choose, const rw_sc2_layer *layer, dependency needed)
{
    rw_sc2_layer *found = needed.file ? find_offered(choose, needed.file) : NULL;
    if (found)
        choose_layer(choose, found);
    else
        report_missing(choose, layer, needed);
}

/* What the user gave of the game's own mods: those named, or else the ladder's. */
static void choose_default_base(chooser *choose)
{
    bool has_named = false;
    RW_EACH (rw_sc2_layer *const, layer, choose->offered)
        has_named |= (*layer)->stock && was_named(*layer);

    const char *top = choose->has_mods_folder && !has_named ? LADDER_MOD : NULL;
    for (size_t i = RW_COUNT_OF(stock_mods); top && i > 0; i--) {
        if (!rw_text_equal(stock_mods[i - 1].name, top))
            continue;
        rw_sc2_layer *layer = find_offered(choose, top);
        top = layer ? NULL : stock_mods[i - 1].needs;
        if (layer)
            choose_layer(choose, layer);
    }
    RW_EACH (rw_sc2_layer *const, layer, choose->offered) {
        if ((*layer)->stock && was_named(*layer))
            choose_layer(choose, *layer);
    }
}

static bool has_stock_base(const chooser *choose)
{
    RW_EACH (rw_sc2_layer *const, layer, choose->stack) {
        if ((*layer)->stock)
            return true;
    }
    return false;
}

static void choose_layer(chooser *choose, rw_sc2_layer *layer)
{
    if (layer->is_chosen)
        return;
    layer->is_chosen = true;
    if (layer->found_in &&
        !rw_sc2_expect_within(layer->path, layer->found_in, choose->diagnostics)) {
        choose->status = RW_ERROR_INPUT;
        return;
    }
    if (layer->stock && layer->stock->needs)
        choose_dependency(choose, layer, (dependency){.file = layer->stock->needs});

    dependency_list needed = declared_dependencies(choose, layer);
    RW_EACH (const dependency, item, needed)
        choose_dependency(choose, layer, *item);

    /* It declared nothing that is here, so it lies on whatever base it was given. */
    if (!layer->stock && !has_stock_base(choose))
        choose_default_base(choose);
    RW_PUSH(choose->arena, &choose->stack, layer);
}

static void check_stack(chooser *choose)
{
    const rw_sc2_layer *ladder = find_offered(choose, LADDER_MOD);
    const rw_sc2_layer *test_patch = find_offered(choose, "balancemulti.sc2mod");
    if (ladder && ladder->is_chosen && test_patch && test_patch->is_chosen) {
        RW_WARNING(choose->diagnostics, RW_NOWHERE, "rival-layers",
                   "balancemulti replaces voidmulti; stacking them gives some units two weapons");
    }
    RW_EACH (rw_sc2_layer *const, layer, choose->offered) {
        if (was_named(*layer) && !(*layer)->is_chosen)
            RW_NOTE(choose->diagnostics, RW_NOWHERE, "layer-unused",
                    "%s is left out, because no other layer depends on it", (*layer)->name);
    }
}

rw_status rw_sc2_choose_stack(rw_catalog *catalog, rw_names paths, rw_diagnostics *diagnostics,
                              rw_sc2_stack *stack)
{
    chooser choose = {.catalog = catalog, .arena = &catalog->arena, .diagnostics = diagnostics};
    RW_EACH (const char *const, path, paths)
        offer_path(&choose, *path);

    /* Maps and mods that declare a base go first, so that they, and not the default, choose it. */
    RW_EACH (rw_sc2_layer *const, layer, choose.offered) {
        dependency_list needed =
            was_named(*layer) ? declared_dependencies(&choose, *layer) : (dependency_list){0};
        RW_EACH (const dependency, item, needed) {
            rw_sc2_layer *base = item->file ? find_offered(&choose, item->file) : NULL;
            if (base && base->stock)
                choose_layer(&choose, base);
        }
    }
    if (!has_stock_base(&choose))
        choose_default_base(&choose);
    RW_EACH (rw_sc2_layer *const, layer, choose.offered) {
        if (was_named(*layer) && !(*layer)->stock)
            choose_layer(&choose, *layer);
    }

    if (choose.stack.count > 0 && !has_stock_base(&choose) && catalog->missing.count == 0)
        report_missing(&choose, choose.stack.items[0], (dependency){.file = RW_SC2_CORE_MOD});
    check_stack(&choose);
    *stack = choose.stack;
    return choose.status;
}
