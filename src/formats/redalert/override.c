/* Changing one value from outside the files. Unlike a layer, it resets nothing. */
#include "catalog/override.h"
#include "base/text.h"
#include "catalog/path.h"
#include "formats/redalert/layer.h"
#include "formats/redalert/redalert.h"
#include "formats/redalert/surprises.h"

typedef struct override {
    rw_arena *arena;
    rw_ra_table *table;
    rw_diagnostics *diagnostics;
    rw_span origin;
    const char *id, *path, *text;
} override;

/* Section names are unique, so a kind before one adds nothing. */
static bool parse(override *change, const char *assignment)
{
    const char *rest = assignment;
    const char *target = rw_text_split(change->arena, &rest, '=');
    if (!rest)
        return false;
    change->text = rw_text_trimmed(change->arena, rest, strlen(rest));
    const char *slash = strchr(target, '/');
    change->path = slash ? slash + 1 : target;
    change->id = rw_text_split(change->arena, &change->path, '.');
    return change->path && change->path[strspn(change->path, ".[]")];
}

bool rw_redalert_override_applies(rw_arena *arena, const char *assignment)
{
    override change = {.arena = arena};
    if (!parse(&change, assignment))
        return false;
    rw_ra_place place = rw_ra_find_place(change.id);
    const rw_ra_key *key =
        place.group ? rw_ra_find_key(place.group, rw_path_step(arena, &change.path)) : NULL;
    return key != NULL;
}

static bool is_readable(const override *change, const rw_ra_key *key)
{
    rw_ra_surprise surprise = rw_ra_find_surprise(change->arena, key, change->text);
    if (!surprise.code)
        return true;
    RW_ERROR(change->diagnostics, change->origin, surprise.code, "the game would misread '%s': %s",
             change->text, surprise.cause);
    rw_hint(change->diagnostics, "%s", surprise.cure);
    return false;
}

static void write_part(const override *change, rw_ra_place place, const rw_ra_key *key,
                       const char *name)
{
    rw_nearest nearest = {.wanted = name};
    for (uint32_t i = 0; i < key->part_count; i++) {
        const rw_ra_key *part = &key->parts[i];
        rw_nearest_offer(&nearest, part->name);
        if (!rw_text_equal_folded(part->name, name))
            continue;
        int32_t *cell = rw_ra_cell(change->table, place, key) + i;
        rw_ra_change written = {rw_ra_get(part->getter, change->text, *cell), RW_REVISION_WRITTEN,
                                change->text, change->origin};
        if (is_readable(change, part))
            rw_ra_table_set(change->table, cell, written);
        return;
    }
    RW_ERROR(change->diagnostics, change->origin, "unknown-field", "%s has no part '%s'", key->name,
             name);
    rw_hint_nearest(change->diagnostics, &nearest);
}

static void write_key(const override *change, rw_ra_place place, const rw_ra_key *key)
{
    rw_ra_table *table = change->table;
    if (!is_readable(change, key))
        return;
    if (key->getter == RW_RA_GET_NAME) {
        rw_ra_change written = {rw_ra_table_intern(table, change->text), RW_REVISION_WRITTEN,
                                change->text, change->origin};
        rw_ra_table_set(table, rw_ra_cell(table, place, key), written);
        return;
    }
    if (key->getter == RW_RA_GET_POWER) {
        rw_ra_techno *building = rw_ra_section_at(table, place);
        int32_t power = rw_ra_get(key->getter, change->text, 0);
        if (power >= 0 && power != rw_ra_net_power(building))
            rw_ra_derive(table, &building->drain, 0, change->origin);
    }
    rw_ra_read_key(table, place, key, change->text, change->origin);
}

/* Whether anything differs that a type's zone, leadership or infiltration follows from. */
static bool has_new_inputs(const rw_ra_table *before, const rw_ra_table *after, int32_t index)
{
    const rw_ra_techno *old = &before->technos[index];
    const rw_ra_techno *now = &after->technos[index];
    if (old->primary != now->primary || old->water_bound != now->water_bound ||
        old->is_canine != now->is_canine || old->c4 != now->c4)
        return true;
    if (now->primary == RW_RA_NONE)
        return false;
    const rw_ra_weapon *old_weapon = &before->weapons[now->primary];
    const rw_ra_weapon *weapon = &after->weapons[now->primary];
    if (old_weapon->damage != weapon->damage || old_weapon->warhead != weapon->warhead)
        return true;
    return weapon->warhead != RW_RA_NONE &&
           before->warheads[weapon->warhead].wall != after->warheads[weapon->warhead].wall;
}

static void derive_again(const override *change, const rw_ra_table *before)
{
    rw_ra_table *table = change->table;
    for (int32_t i = 0; i < RW_RA_TECHNO_COUNT; i++) {
        if (!has_new_inputs(before, table, i))
            continue;
        rw_ra_derive(table, &table->technos[i].zone, RW_RA_ZONE_NORMAL, change->origin);
        rw_ra_derive_techno(table, i, table->technos[i].water_bound, change->origin);
    }
    for (int32_t i = 0; i < RW_RA_WARHEAD_COUNT; i++)
        rw_ra_derive_warhead(table, i, change->origin);
    for (int32_t i = 0; i < RW_RA_MISSION_COUNT; i++) {
        rw_ra_mission *mission = &table->missions[i];
        const rw_ra_change *last = rw_ra_last_change(table, &mission->aa_rate);
        if (mission->rate != before->missions[i].rate && !(last && last->text))
            rw_ra_derive(table, &mission->aa_rate, mission->rate, change->origin);
    }
    rw_ra_derive_totals(table);
}

static void apply(const override *change, rw_ra_place place, const char *path);

static void follow_link(const override *change, rw_ra_place place, const rw_ra_key *key,
                        const char *path)
{
    rw_ra_index index = *rw_ra_cell(change->table, place, key);
    if (index == RW_RA_NONE) {
        RW_ERROR(change->diagnostics, change->origin, "dangling-link", "%s.%s leads to nothing",
                 rw_ra_place_name(place), key->name);
        return;
    }
    rw_ra_place linked = rw_ra_place_of(rw_ra_linked_kind(key), index);
    RW_NOTE(change->diagnostics, change->origin, "link-followed",
            "this changes [%s], for everything that uses it", rw_ra_place_name(linked));
    apply(change, linked, path);
}

static void apply(const override *change, rw_ra_place place, const char *path)
{
    const char *name = rw_path_step(change->arena, &path);
    const rw_ra_key *key = rw_ra_find_key(place.group, name);
    if (!key) {
        rw_nearest nearest = {.wanted = name};
        rw_ra_offer_keys(place.group, &nearest);
        RW_ERROR(change->diagnostics, change->origin, "unknown-field", "[%s] has no key '%s'",
                 rw_ra_place_name(place), name);
        if (*name == '@')
            rw_hint(change->diagnostics, "a value with @ follows from others: set those");
        else
            rw_hint_nearest(change->diagnostics, &nearest);
        return;
    }

    const char *rest = path;
    const char *step = rw_path_step(change->arena, &path);
    if (!step)
        write_key(change, place, key);
    else if (rw_ra_linked_kind(key) != RW_RA_GLOBAL && key->getter != RW_RA_GET_BUILDINGS)
        follow_link(change, place, key, rest);
    else
        write_part(change, place, key, step);
}

void rw_redalert_override(rw_ra_table *table, const char *assignment, rw_diagnostics *diagnostics)
{
    override change = {
        .arena = table->arena,
        .table = table,
        .diagnostics = diagnostics,
        .origin = rw_override_origin(table->arena, assignment),
    };
    if (!parse(&change, assignment)) {
        RW_ERROR(diagnostics, change.origin, "bad-assignment", "expected SECTION.KEY=VALUE");
        return;
    }
    rw_ra_place place = rw_ra_find_place(change.id);
    if (!place.group) {
        rw_nearest nearest = {.wanted = change.id};
        rw_ra_offer_places(&nearest);
        RW_ERROR(diagnostics, change.origin, "unknown-id", "the game has no section [%s]",
                 change.id);
        rw_hint_nearest(diagnostics, &nearest);
        return;
    }

    const rw_ra_table *before = rw_ra_table_copy(table);
    if (!before)
        return;
    apply(&change, place, change.path);
    derive_again(&change, before);
}
