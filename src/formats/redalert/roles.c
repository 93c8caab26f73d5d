#include "formats/redalert/roles.h"

#include "base/text.h"
#include "platform/files.h"

enum {
    /* A file with this many sections is a whole set of rules rather than a few changes. */
    WHOLE_RULES_SECTIONS = 100,
};

static bool refuse_utf16(const rw_source *source, rw_diagnostics *diagnostics)
{
    const char *text = source->text;
    bool has_mark = rw_text_after(text, "\xFF\xFE") || rw_text_after(text, "\xFE\xFF");
    bool alternates =
        source->size >= 4 && !text[0] != !text[1] && !text[0] == !text[2] && !text[1] == !text[3];
    if (!has_mark && !alternates)
        return false;
    RW_ERROR(diagnostics, (rw_span){source}, "utf-16",
             "this file is UTF-16, in which the game finds no section");
    rw_hint(diagnostics, "save it as ANSI, or as UTF-8 without a byte-order mark");
    return true;
}

static bool refuse_later_game(const rw_ra_ini *ini, rw_diagnostics *diagnostics)
{
    bool lists_types =
        rw_ra_ini_named(ini, "VehicleTypes") && rw_ra_ini_named(ini, "InfantryTypes");
    const char *what = NULL;
    if (rw_ra_ini_named(ini, "IsoMapPack5"))
        what = "this is a Tiberian Sun or Red Alert 2 map";
    else if (lists_types && rw_ra_ini_named(ini, "YuriCountry"))
        what = "these are rules of Red Alert 2: Yuri's Revenge";
    else if (lists_types && rw_ra_ini_named(ini, "Countries"))
        what = "these are Red Alert 2 rules";
    else if (lists_types && rw_ra_ini_named(ini, "Houses"))
        what = "these are Tiberian Sun rules";
    if (!what)
        return false;
    RW_ERROR(diagnostics, (rw_span){ini->source}, "later-game", "%s", what);
    rw_hint(diagnostics, "only the first Red Alert (1996) is read; later games share its syntax "
                         "but not its keys");
    return true;
}

static rw_ra_role role_by_name(const char *name)
{
    if (rw_text_equal_folded(name, "rules.ini"))
        return RW_RA_ROLE_BASE;
    if (rw_text_equal_folded(name, "aftrmath.ini"))
        return RW_RA_ROLE_EXPANSION;
    if (rw_text_equal_folded(name, "mplayer.ini"))
        return RW_RA_ROLE_MULTIPLAYER;
    return rw_text_ends_with_folded(name, ".mpr") ? RW_RA_ROLE_MAP : RW_RA_ROLE_UNKNOWN;
}

/* A few sections of changes are read as a map's would be. */
static rw_ra_role role_by_content(const rw_ra_ini *ini, const char *name, const bool *is_taken)
{
    if (rw_ra_ini_named(ini, "Basic") || rw_ra_ini_named(ini, "Map"))
        return RW_RA_ROLE_MAP;

    bool is_whole = ini->sections.count >= WHOLE_RULES_SECTIONS ||
                    (rw_ra_ini_named(ini, "General") && rw_ra_ini_named(ini, "Maximums"));
    if (!is_taken[RW_RA_ROLE_BASE] && (is_whole || rw_text_after_folded(name, "rules")))
        return RW_RA_ROLE_BASE;

    bool adds_units = rw_ra_ini_named(ini, "Mechanical") && rw_ra_ini_named(ini, "Democharge");
    bool is_so_named =
        rw_text_after_folded(name, "aftrmath") || rw_text_after_folded(name, "aftermath");
    if (!is_taken[RW_RA_ROLE_EXPANSION] && (adds_units || is_so_named))
        return RW_RA_ROLE_EXPANSION;
    return rw_text_ends_with_folded(name, "mplayer.ini") ? RW_RA_ROLE_MULTIPLAYER : RW_RA_ROLE_MAP;
}

static void take_place(const rw_ra_layer **place, const rw_ra_layer *layer,
                       rw_diagnostics *diagnostics)
{
    if (*place) {
        RW_WARNING(diagnostics, (rw_span){layer->source}, "replaced-file",
                   "the game reads this in place of %s, not on top of it", (*place)->source->path);
        rw_hint(diagnostics, "to lay it over the other file as a map would, give it with --map");
    }
    *place = layer;
}

static void add_layer(rw_ra_chain *chain, rw_ra_layer *layer, rw_arena *arena,
                      rw_diagnostics *diagnostics)
{
    switch (layer->role) {
    case RW_RA_ROLE_BASE:
        take_place(&chain->base, layer, diagnostics);
        break;
    case RW_RA_ROLE_EXPANSION:
        take_place(&chain->expansion, layer, diagnostics);
        break;
    case RW_RA_ROLE_MULTIPLAYER:
        take_place(&chain->multiplayer, layer, diagnostics);
        break;
    default:
        layer->digest = rw_ra_ini_take_digest(layer->ini);
        RW_PUSH(arena, &chain->maps, layer);
    }
}

/* Someone who lists a few files of changes may expect them to add up. */
static void explain_turns(const rw_ra_chain *chain, const rw_ra_layer *map,
                          rw_diagnostics *diagnostics)
{
    if (chain->maps.count == 0)
        return;
    const rw_ra_layer *earlier = chain->maps.items[chain->maps.count - 1];
    if (rw_ra_ini_named(earlier->ini, "Basic") && rw_ra_ini_named(map->ini, "Basic"))
        return;
    RW_NOTE(diagnostics, (rw_span){map->source}, "maps-in-turn",
            "this is read as a map played after %s, of which only what leaks remains",
            earlier->source->path);
    rw_hint(diagnostics, "to have both in force, give the first with --expansion");
}

bool rw_ra_chain_assemble(rw_ra_chain *chain, rw_ra_files files, rw_arena *arena,
                          rw_diagnostics *diagnostics)
{
    rw_ra_layer *layers = RW_NEW_ARRAY(arena, rw_ra_layer, files.count);
    if (!layers)
        return false;

    /* Names settle their roles first, so that content only fills the places left over. */
    bool is_taken[RW_RA_ROLE_MULTIPLAYER + 1] = {0};
    for (uint32_t i = 0; i < files.count; i++) {
        rw_ra_layer *layer = &layers[i];
        *layer = (rw_ra_layer){files.items[i].role, files.items[i].source};
        if (refuse_utf16(layer->source, diagnostics))
            return false;
        layer->ini = rw_ra_ini_parse(arena, layer->source);
        if (!layer->ini || refuse_later_game(layer->ini, diagnostics))
            return false;
        if (layer->role == RW_RA_ROLE_UNKNOWN)
            layer->role = role_by_name(rw_path_name(arena, layer->source->path));
        is_taken[layer->role] = true;
    }

    for (uint32_t i = 0; i < files.count; i++) {
        rw_ra_layer *layer = &layers[i];
        const char *name = rw_path_name(arena, layer->source->path);
        if (layer->role == RW_RA_ROLE_UNKNOWN)
            layer->role = role_by_content(layer->ini, name, is_taken);
        is_taken[layer->role] = true;
        if (files.items[i].role == RW_RA_ROLE_UNKNOWN && layer->role == RW_RA_ROLE_MAP)
            explain_turns(chain, layer, diagnostics);
        add_layer(chain, layer, arena, diagnostics);
    }
    return !arena->failed;
}
