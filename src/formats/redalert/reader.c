/* From Red Alert files to the effective table. */
#include "formats/redalert/publish.h"
#include "formats/redalert/roles.h"
#include "platform/files.h"

typedef RW_VECTOR(const rw_ra_layer *) layer_list;

static layer_list list_layers(const rw_ra_chain *chain, rw_arena *arena)
{
    layer_list layers = {0};
    if (chain->base)
        RW_PUSH(arena, &layers, chain->base);
    if (chain->expansion)
        RW_PUSH(arena, &layers, chain->expansion);
    RW_EACH (const rw_ra_layer *const, map, chain->maps)
        RW_PUSH(arena, &layers, *map);
    if (chain->multiplayer)
        RW_PUSH(arena, &layers, chain->multiplayer);
    return layers;
}

/* The maps if there are any, and otherwise the topmost file. */
static bool is_worked_on(const rw_ra_chain *chain, layer_list layers, const rw_ra_layer *layer)
{
    if (chain->maps.count > 0)
        return layer->role == RW_RA_ROLE_MAP;
    return layer == layers.items[layers.count - 1];
}

rw_ra_table *rw_redalert_read(rw_catalog *catalog, const rw_redalert_def *def,
                              rw_diagnostics *diagnostics)
{
    rw_arena *arena = &catalog->arena;
    rw_ra_chain chain = {0};
    if (!rw_ra_chain_assemble(&chain, def->files, arena, diagnostics))
        return NULL;

    layer_list layers = list_layers(&chain, arena);
    RW_EACH (const rw_ra_layer *const, layer, layers) {
        rw_source *source = (*layer)->source;
        source->is_stock = def->is_underneath || !is_worked_on(&chain, layers, *layer);
        RW_PUSH(arena, &catalog->layers, rw_path_name(arena, source->path));
        RW_PUSH(arena, &catalog->files, source);
    }
    if (!chain.base && !def->checks) {
        RW_ERROR(
            diagnostics, (rw_span){def->files.items[0].source}, "no-base-rules",
            "this file only changes Red Alert's rules, so values need the game's RULES.INI too");
        rw_hint(diagnostics, RW_RA_EXTRACTING_HINT "; or, if these are whole rules, use --base");
        return NULL;
    }
    return rw_ra_chain_run(&chain, arena);
}

void rw_redalert_publish(rw_catalog *catalog, const rw_ra_table *table)
{
    catalog->source = rw_ra_publish(table);
}
