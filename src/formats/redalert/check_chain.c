/* These findings come from playing the chain again, and comparing tables on the way. */
#include "formats/redalert/checks.h"

#include "base/text.h"
#include "formats/redalert/wording.h"

enum {
    MOST_LISTED = 6,
    MOST_LEAKS_APART = 10,
};

/* What one section of a map leaves behind. */
typedef struct leak {
    const char *section, *values;
    uint32_t line;
} leak;

typedef RW_VECTOR(leak) leak_list;

/* One section in two tables. */
typedef struct comparison {
    const rw_ra_checker *checker;
    const rw_ra_layer *layer;
    const rw_ra_table *before, *after;
    rw_ra_place place;
    const rw_ra_section *section;
    leak_list *leaks;
} comparison;

typedef struct listing {
    const char *text;
    uint32_t count;
} listing;

static void list_item(rw_arena *arena, listing *list, const char *item)
{
    if (list->count++ < MOST_LISTED)
        list->text = rw_join_item(arena, list->text ? list->text : "", ", ", item);
}

static const char *listing_text(rw_arena *arena, listing list)
{
    if (list.count <= MOST_LISTED)
        return list.text;
    return rw_arena_format(arena, "%s and %u more", list.text, (unsigned)list.count - MOST_LISTED);
}

static bool differs(const comparison *in, const rw_ra_key *key)
{
    size_t size = rw_ra_part_count(key) * sizeof(int32_t);
    return memcmp(rw_ra_cell(in->before, in->place, key), rw_ra_cell(in->after, in->place, key),
                  size) != 0;
}

static const char *as_written(const rw_ra_table *table, rw_ra_place place, const rw_ra_key *key)
{
    const char *text = "";
    for (uint32_t part = 0; part < rw_ra_part_count(key); part++) {
        const int32_t *cell = rw_ra_cell(table, place, key) + part;
        const char *piece =
            rw_ra_as_written((rw_ra_value){table, place, rw_ra_part_at(key, part), *cell});
        text = rw_join_item(table->arena, text, ",", *piece ? piece : "none");
    }
    return text;
}

static const rw_ra_line *line_of(const comparison *in, const rw_ra_key *key)
{
    return key->is_derived ? NULL : rw_ra_section_find(in->section, rw_ra_hash(key->name));
}

/* An AARate that equalled its Rate is meant to follow it. */
static bool follows_rate(const comparison *in, const rw_ra_key *key)
{
    if (key->getter != RW_RA_GET_AIR_RATE)
        return false;
    const rw_ra_mission *mission = &in->before->missions[in->place.index];
    return mission->aa_rate == mission->rate;
}

/* How a key that the section lacks is changed, or NULL if that is no news. */
static const char *describe_reset(const comparison *in, const rw_ra_key *key)
{
    rw_arena *arena = in->checker->arena;
    bool is_unknown = !in->checker->chain->base;
    if (is_unknown && key->getter == RW_RA_GET_WEAPON_SPEED)
        return key->resets ? "Incoming to 0" : "Speed by about 1";
    if (is_unknown && key->resets && key->getter != RW_RA_GET_IMAGE &&
        key->getter != RW_RA_GET_AIR_RATE &&
        in->place.group->offset != offsetof(rw_ra_table, aftermath))
        return RW_JOIN(arena, key->name, " to ", as_written(in->after, in->place, key));

    bool was_set = rw_ra_last_change(in->before, rw_ra_cell(in->before, in->place, key)) != NULL;
    if (!was_set || !differs(in, key) || follows_rate(in, key))
        return NULL;
    return RW_JOIN(arena, key->name, " from ", as_written(in->before, in->place, key), " to ",
                   as_written(in->after, in->place, key));
}

static void check_resets(const comparison *in)
{
    const rw_ra_checker *checker = in->checker;
    listing resets = {0};
    for (uint32_t i = 0; i < rw_ra_key_count(in->place.group); i++) {
        const rw_ra_key *key = rw_ra_key_at(in->place.group, i);
        const char *reset =
            rw_ra_changes_when_absent(key) && !line_of(in, key) ? describe_reset(in, key) : NULL;
        if (reset)
            list_item(checker->arena, &resets, reset);
    }
    if (resets.count == 0)
        return;
    RW_WARNING(checker->diagnostics, rw_ra_span(in->layer->ini, in->section->line), "silent-reset",
               "naming [%s] changes what it leaves out: %s", in->section->name,
               listing_text(checker->arena, resets));
    rw_hint(checker->diagnostics, "repeat %s here to keep %s",
            resets.count > 1 ? "those keys" : "that key",
            resets.count > 1 ? "their values" : "its value");
}

static void check_name(const comparison *in, const rw_ra_techno *techno)
{
    rw_diagnostics *diagnostics = in->checker->diagnostics;
    const rw_ra_line *line = rw_ra_section_find(in->section, rw_ra_hash("Name"));
    const char *name = rw_ra_table_text(in->after, techno->name);
    if (!line || rw_text_equal(line->value, name))
        return;
    rw_span span = rw_ra_span(in->layer->ini, line->number);
    rw_span earlier = rw_ra_origin(in->after, &techno->name);
    if (*name && earlier.source) {
        RW_WARNING(diagnostics, span, "ignored-name", "%s stays '%s': a type's first Name wins",
                   in->section->name, name);
        rw_hint(diagnostics, "change the one at %s:%u", earlier.source->path,
                (unsigned)earlier.line);
    } else {
        RW_WARNING(diagnostics, span, "ignored-name",
                   "%s is not renamed: the game has room for %d names, in all files together",
                   in->section->name, RW_RA_NAME_SLOTS);
        rw_hint(diagnostics, "remove some other Name");
    }
}

static void check_drain(const comparison *in, const rw_ra_techno *techno)
{
    rw_diagnostics *diagnostics = in->checker->diagnostics;
    rw_span power = rw_ra_origin(in->after, &techno->power);
    rw_span drain = rw_ra_origin(in->after, &techno->drain);
    const rw_ra_change *change = rw_ra_last_change(in->after, &techno->power);
    if (techno->drain > 0 && change && power.source == in->layer->source &&
        drain.source != power.source && rw_ra_get(RW_RA_GET_POWER, change->text, -1) >= 0) {
        RW_WARNING(diagnostics, power, "kept-drain",
                   "%s still drains %d: a Power of 0 or more does not clear the earlier drain",
                   in->section->name, (int)techno->drain);
        rw_hint(diagnostics, "write Power=-1 to leave the least drain, or change the base rules");
    }
}

static void check_overrides(const comparison *in)
{
    for (uint32_t i = 0; i < rw_ra_key_count(in->place.group); i++) {
        const rw_ra_key *key = rw_ra_key_at(in->place.group, i);
        const rw_ra_change *change =
            rw_ra_last_change(in->before, rw_ra_cell(in->before, in->place, key));
        if (!change || !change->text || change->origin.source->is_stock || !differs(in, key))
            continue;
        const rw_ra_line *line = line_of(in, key);
        RW_WARNING(in->checker->diagnostics, change->origin, "overridden-by-mplayer",
                   "[%s] %s becomes %s: %s is read after the map", in->section->name, key->name,
                   as_written(in->after, in->place, key), in->layer->source->path);
        rw_hint(in->checker->diagnostics, "see its line %u",
                (unsigned)(line ? line->number : in->section->line));
    }
}

static void check_section(const comparison *in)
{
    if (in->layer->role != RW_RA_ROLE_BASE)
        check_resets(in);
    if (in->layer->role == RW_RA_ROLE_MULTIPLAYER && in->layer->source->is_stock)
        check_overrides(in);
    if (rw_ra_is_techno(in->place.group)) {
        check_name(in, rw_ra_section_at(in->after, in->place));
        check_drain(in, rw_ra_section_at(in->after, in->place));
    }
}

/* Visits each section that a scenario reads from the layer. */
static void compare_sections(comparison in, void (*visit)(const comparison *))
{
    RW_EACH_GROUP (group) {
        int32_t size = group->only_at_start ? 0 : rw_ra_group_size(group);
        for (in.place = (rw_ra_place){group, 0}; in.place.index < size; in.place.index++) {
            in.section = rw_ra_ini_named(in.layer->ini, rw_ra_place_name(in.place));
            if (in.section)
                visit(&in);
        }
    }
}

static void observe(void *checker, const rw_ra_layer *layer, const rw_ra_table *before,
                    const rw_ra_table *after)
{
    compare_sections((comparison){checker, layer, before, after}, check_section);
}

/* `before` is the next scenario had the map not been played, and `after` the same if it has. */
static void find_leak(const comparison *in)
{
    rw_arena *arena = in->checker->arena;
    listing leaks = {0};
    uint32_t first_line = UINT32_MAX;
    for (uint32_t i = 0; i < rw_ra_key_count(in->place.group); i++) {
        const rw_ra_key *key = rw_ra_key_at(in->place.group, i);
        const rw_ra_line *line = line_of(in, key);
        if (!line || !differs(in, key) || key->getter == RW_RA_GET_VORTEX_SPEED)
            continue;
        list_item(arena, &leaks,
                  RW_JOIN(arena, key->name, "=", as_written(in->after, in->place, key)));
        first_line = line->number < first_line ? line->number : first_line;
    }
    if (leaks.count > 0)
        RW_PUSH(arena, in->leaks,
                ((leak){in->section->name, listing_text(arena, leaks), first_line}));
}

/* A map that remakes the whole game gets one message, rather than one for each section. */
static void report_leaks(const rw_ra_checker *checker, const rw_ra_ini *map, leak_list leaks)
{
    const char *hint = "the next map sets back only the keys that the base rules give";
    const char *sections = "";
    RW_EACH (const leak, each, leaks) {
        sections = rw_join_item(checker->arena, sections, ", ", each->section);
        if (leaks.count > MOST_LEAKS_APART)
            continue;
        RW_WARNING(checker->diagnostics, rw_ra_span(map, each->line), "leak",
                   "[%s] leaks into the maps played after this one: %s", each->section,
                   each->values);
        rw_hint(checker->diagnostics, "%s", hint);
    }
    if (leaks.count <= MOST_LEAKS_APART)
        return;
    RW_WARNING(checker->diagnostics, rw_ra_span(map, leaks.items[0].line), "leak",
               "values of %u sections leak into the maps played after this one: %s",
               (unsigned)leaks.count, sections);
    rw_hint(
        checker->diagnostics,
        "%s; to list them, diff the rules with this map and then another, against the other alone",
        hint);
}

static void check_leaks(const rw_ra_checker *checker, const rw_ra_layer *map)
{
    const rw_ra_chain *chain = checker->chain;
    rw_ra_table *clean = rw_ra_chain_start(chain, checker->arena);
    rw_ra_table *tainted = clean ? rw_ra_table_copy(clean) : NULL;
    if (!tainted)
        return;
    rw_ra_chain_play(chain, clean, NULL);
    rw_ra_chain_play(chain, clean, NULL);
    rw_ra_chain_play(chain, tainted, map);
    rw_ra_chain_play(chain, tainted, NULL);
    leak_list leaks = {0};
    compare_sections((comparison){checker, map, clean, tainted, .leaks = &leaks}, find_leak);
    report_leaks(checker, map->ini, leaks);
}

void rw_ra_check_chain(const rw_ra_checker *checker)
{
    rw_ra_chain observed = *checker->chain;
    observed.observe = observe;
    observed.context = (void *)checker;
    rw_ra_chain_run(&observed, checker->arena);
    if (!observed.base)
        return;
    RW_EACH (const rw_ra_layer *const, map, observed.maps)
        check_leaks(checker, *map);
}
