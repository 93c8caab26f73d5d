/* From Red Alert files to the effective table. */
#include "formats/redalert/checks.h"
#include "formats/redalert/digest.h"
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

static bool is_shipped_expansion(const rw_ra_layer *layer)
{
    const uint32_t shipped_identity = 0x63A028BA;
    rw_ra_digest digest;
    return layer->role == RW_RA_ROLE_EXPANSION && rw_ra_digest_compute(layer->ini, NULL, &digest) &&
           digest.identity == shipped_identity;
}

/* The layers being worked on are the maps if there are any, and otherwise the topmost file, not
 * counting an AFTRMATH.INI that is as the game shipped it. */
static void mark_stock(const rw_ra_chain *chain, layer_list layers, bool is_underneath)
{
    const rw_ra_layer *top = layers.items[layers.count - 1];
    if (chain->base && is_shipped_expansion(top))
        top = chain->base;
    RW_EACH (const rw_ra_layer *const, layer, layers) {
        bool is_worked_on =
            chain->maps.count > 0 ? (*layer)->role == RW_RA_ROLE_MAP : *layer == top;
        (*layer)->source->is_stock = is_underneath || !is_worked_on;
    }
}

/* Reports each file that the game would give up on, and says whether there were none. */
static bool have_sections(layer_list layers, rw_diagnostics *diagnostics)
{
    bool all_have = true;
    RW_EACH (const rw_ra_layer *const, layer, layers) {
        if ((*layer)->ini->has_header)
            continue;
        bool is_map = (*layer)->role == RW_RA_ROLE_MAP;
        bool is_needed = is_map || (*layer)->role == RW_RA_ROLE_BASE;
        rw_report(diagnostics, is_needed ? RW_SEVERITY_ERROR : RW_SEVERITY_WARNING,
                  (rw_span){(*layer)->source}, "no-sections",
                  "the game finds no [section] in this file, and %s",
                  is_map ? "refuses it" : "skips it");
        all_have &= !is_needed;
    }
    return all_have;
}

/* The files being worked on come first, so that the limit on messages cannot hide theirs. */
static void check_files(const rw_ra_checker *checker, layer_list layers, bool are_stock)
{
    RW_EACH (const rw_ra_layer *const, layer, layers) {
        if ((*layer)->source->is_stock != are_stock)
            continue;
        rw_ra_check_losses(checker, *layer);
        rw_ra_check_sections(checker, *layer);
    }
}

static void check_all(const rw_ra_checker *checker, layer_list layers)
{
    check_files(checker, layers, false);
    if (checker->is_thorough)
        rw_ra_check_chain(checker);
    check_files(checker, layers, true);
}

rw_ra_table *rw_redalert_read(rw_catalog *catalog, const rw_redalert_def *def,
                              rw_diagnostics *diagnostics)
{
    rw_arena *arena = &catalog->arena;
    rw_ra_chain chain = {0};
    if (!rw_ra_chain_assemble(&chain, def->files, arena, diagnostics))
        return NULL;
    layer_list layers = list_layers(&chain, arena);
    rw_ra_table *table = rw_ra_chain_run(&chain, arena);
    if (arena->failed || layers.count == 0)
        return NULL;

    mark_stock(&chain, layers, def->is_underneath);
    RW_EACH (const rw_ra_layer *const, layer, layers) {
        RW_PUSH(arena, &catalog->layers, rw_path_name(arena, (*layer)->source->path));
        RW_PUSH(arena, &catalog->files, (*layer)->source);
    }
    rw_ra_checker checker = {&chain, table, arena, diagnostics, def->checks};
    checker.is_thorough &= !chain.base || chain.base->ini->has_header;
    check_all(&checker, layers);
    if (!have_sections(layers, diagnostics))
        return NULL;
    if (chain.base || def->checks)
        return table;

    RW_ERROR(diagnostics, (rw_span){layers.items[0]->source}, "no-base-rules",
             "this file only changes Red Alert's rules, so values need the game's RULES.INI too");
    rw_hint(diagnostics, RW_RA_EXTRACTING_HINT "; or, if these are whole rules, use --base");
    return NULL;
}
