#include "tools/lineup.h"

#include "base/text.h"
#include "battle/schema/schema.h"

enum {
    LISTED_UNITS = 20,
    MOST_PLUSES_IN_AN_ID = 4,
};

bool rw_entry_is_missile(const rw_entry *unit)
{
    const rw_value *tags = rw_value_named(unit->value, "tags");
    for (uint32_t i = 0; i < rw_value_count(tags); i++) {
        if (rw_text_equal(rw_value_text(rw_value_at(tags, i), ""), "missile"))
            return true;
    }
    return false;
}

bool rw_unit_can_be_named(const rw_entry *unit)
{
    return !unit->is_template && !unit->is_nameless && !rw_entry_is_missile(unit);
}

bool rw_unit_is_fielded(const rw_catalog *catalog, const rw_entry *unit)
{
    const rw_base_format *base = catalog->base;
    return rw_unit_can_be_named(unit) &&
           (!base || !base->is_fielded || base->is_fielded(catalog->source, unit->id));
}

static void report_unknown(const rw_lineup_reader *reader, const char *name, rw_span span)
{
    if (!*name) {
        RW_ERROR(reader->diagnostics, span, "unknown-unit", "a unit must follow this count");
        rw_hint(reader->diagnostics, "write a count without commas: \"1000 Marine\"");
        return;
    }
    const rw_base_format *base = reader->catalog->base;
    if (base && base->explain_absence &&
        base->explain_absence(reader->catalog->source, name, span, reader->diagnostics))
        return;
    const rw_entry_list *units = &reader->catalog->model->by_kind[RW_KIND_UNIT];
    rw_nearest nearest = {.wanted = name};
    rw_entries_offer(reader->catalog->model, &rw_unit_kind, &nearest);
    RW_ERROR(reader->diagnostics, span, "unknown-unit", "no unit named '%s'", name);
    if (rw_hint_nearest(reader->diagnostics, &nearest))
        return;

    /* A space suggests two units with something other than a comma between them. */
    bool lists_units = units->count <= LISTED_UNITS && !strchr(name, ' ');
    const char *names = "";
    for (uint32_t i = 0; lists_units && i < units->count; i++) {
        const rw_entry *unit = units->items[i];
        if (rw_unit_can_be_named(unit))
            names = rw_arena_format(reader->arena, "%s%s%s", names, *names ? ", " : "", unit->id);
    }
    if (*names)
        rw_hint(reader->diagnostics, "the units are %s", names);
    else
        rw_hint(reader->diagnostics,
                "write each unit's id, with ',' between: \"10 Marine, 3 Marauder\"");
}

/* Takes "10 ", "10x " or "10 x " off the front of a name. No count means 1. */
static const char *read_count(const char *text, uint64_t *count)
{
    const char *rest = text;
    for (*count = 0; rw_is_digit(*rest); rest++) {
        if (*count <= RW_ARMY_LIMIT)
            *count = *count * 10 + (uint64_t)(*rest - '0');
    }
    if (rest == text) {
        *count = 1;
        return text;
    }
    rest = rw_text_skip_spaces(rest);
    return rw_text_skip_spaces(rw_to_lower(rest[0]) == 'x' && rw_is_space(rest[1]) ? rest + 1
                                                                                   : rest);
}

/* *name is what follows any count. */
static const rw_entry *find_unit(const rw_entries *model, const char *text, const char **name,
                                 uint64_t *count)
{
    /* An id may itself start with a digit. */
    *count = 1;
    *name = rw_entry_find_folded(model, &rw_unit_kind, text) ? text : read_count(text, count);
    return rw_entry_find_folded(model, &rw_unit_kind, *name);
}

static void add_item(const rw_lineup_reader *reader, const char *text, rw_span span,
                     rw_lineup *lineup)
{
    const char *name;
    uint64_t count;
    const rw_entry *unit = find_unit(reader->catalog->model, text, &name, &count);
    if (!unit) {
        span.column += *name ? (uint32_t)(name - text) : 0;
        report_unknown(reader, name, span);
        return;
    }
    if (unit->is_template || rw_entry_is_missile(unit)) {
        RW_ERROR(reader->diagnostics, span, "not-a-fighter",
                 "'%s' is %s, and cannot take the field", unit->id,
                 unit->is_template ? "only a parent for other units" : "a missile");
        return;
    }

    uint64_t total = count;
    rw_lineup_item *same = NULL;
    RW_EACH (rw_lineup_item, item, lineup->squads) {
        total += item->count;
        same = item->unit == unit->id ? item : same;
    }
    if (total > RW_ARMY_LIMIT)
        RW_ERROR(reader->diagnostics, span, "too-large",
                 "this is more than the limit of %d units a side", RW_ARMY_LIMIT);
    else if (same)
        same->count += (uint32_t)count;
    else if (count > 0)
        RW_PUSH(reader->arena, &lineup->squads, ((rw_lineup_item){unit->id, (uint32_t)count}));
}

static void add_advantage(const rw_lineup_reader *reader, const char *text, rw_span span,
                          rw_lineup *lineup)
{
    const rw_entries *model = reader->catalog->model;
    const rw_entry *handicap = rw_entry_find_folded(model, &rw_handicap_kind, text);
    const rw_entry *upgrade = rw_entry_find_folded(model, &rw_upgrade_kind, text);
    if (handicap)
        RW_PUSH(reader->arena, &lineup->handicaps, handicap->id);
    else if (upgrade)
        RW_PUSH(reader->arena, &lineup->upgrades, upgrade->id);
    if (handicap || upgrade)
        return;

    rw_nearest nearest = {.wanted = text};
    rw_entries_offer(model, &rw_handicap_kind, &nearest);
    rw_entries_offer(model, &rw_upgrade_kind, &nearest);
    RW_ERROR(reader->diagnostics, span, "unknown-upgrade",
             "no upgrade, country, difficulty or handicap named '%s'", text);
    if (!rw_hint_nearest(reader->diagnostics, &nearest))
        rw_hint(reader->diagnostics,
                "a plus sign comes before upgrades and handicaps; put commas between units");
}

static bool is_known(const rw_entries *model, const char *text, bool is_unit)
{
    if (is_unit)
        return find_unit(model, text, &(const char *){NULL}, &(uint64_t){0});
    return rw_entry_find_folded(model, &rw_handicap_kind, text) ||
           rw_entry_find_folded(model, &rw_upgrade_kind, text);
}

/* An item ends at a comma or a plus sign, unless that sign is part of an id, as in "Armor+1". */
static size_t item_length(const rw_lineup_reader *reader, const char *text, bool is_unit)
{
    size_t longest = strcspn(text, ",+");
    size_t length = longest;
    for (int pluses = 0; pluses < MOST_PLUSES_IN_AN_ID && text[length] == '+'; pluses++) {
        length += 1 + strcspn(text + length + 1, ",+");
        if (is_known(reader->catalog->model, rw_text_trimmed(reader->arena, text, length), is_unit))
            longest = length;
    }
    return longest;
}

rw_status rw_lineup_read(const rw_lineup_reader *reader, const char *text, rw_span start,
                         rw_lineup *lineup)
{
    size_t earlier_errors = reader->diagnostics->error_count;
    bool is_unit = true;
    for (const char *rest = rw_text_skip_spaces(text); *rest;) {
        size_t length = item_length(reader, rest, is_unit);
        const char *item = rw_text_trimmed(reader->arena, rest, length);
        rw_span span = {start.source, start.line, start.column + (uint32_t)(rest - text)};
        if (*item && is_unit)
            add_item(reader, item, span, lineup);
        else if (*item)
            add_advantage(reader, item, span, lineup);
        is_unit &= rest[length] != '+';
        rest = rw_text_skip_spaces(rest + length + (rest[length] != '\0'));
    }

    if (reader->arena->failed)
        return RW_ERROR_MEMORY;
    if (lineup->squads.count == 0 && reader->diagnostics->error_count == earlier_errors)
        RW_ERROR(reader->diagnostics, start, "empty-army", "this names no units");
    return reader->diagnostics->error_count > earlier_errors ? RW_ERROR_ARGUMENT : RW_OK;
}

rw_status rw_lineups_compile(const rw_lineup_reader *reader, const rw_lineup sides[RW_SIDE_COUNT],
                             rw_rules **out)
{
    rw_words units = {0};
    rw_words handicaps = {0};
    for (int side = 0; side < RW_SIDE_COUNT; side++) {
        RW_EACH (const rw_lineup_item, item, sides[side].squads)
            RW_PUSH(reader->arena, &units, item->unit);
        RW_EACH (const char *const, handicap, sides[side].handicaps)
            RW_PUSH(reader->arena, &handicaps, *handicap);
    }
    if (reader->arena->failed)
        return RW_ERROR_MEMORY;
    rw_rules_def def = {units.items,
                        units.count,
                        handicaps.items,
                        handicaps.count,
                        .without_abilities = reader->without_abilities,
                        .allocator = reader->arena->allocator};
    for (int side = 0; side < RW_SIDE_COUNT; side++)
        def.research[side] = (rw_research){sides[side].upgrades.items, sides[side].upgrades.count};
    return rw_rules_compile(reader->catalog, &def, reader->diagnostics, out);
}

rw_army rw_lineup_army(const rw_lineup *lineup, const rw_rules *rules, rw_arena *arena)
{
    rw_squad *squads = RW_NEW_ARRAY(arena, rw_squad, lineup->squads.count);
    uint32_t *handicaps = RW_NEW_ARRAY(arena, uint32_t, lineup->handicaps.count);
    if (!squads || !handicaps)
        return (rw_army){0};
    for (uint32_t i = 0; i < lineup->squads.count; i++) {
        const rw_lineup_item *item = &lineup->squads.items[i];
        squads[i] = (rw_squad){rw_rules_unit_type(rules, item->unit), item->count};
    }
    for (uint32_t i = 0; i < lineup->handicaps.count; i++)
        handicaps[i] = rw_rules_handicap(rules, lineup->handicaps.items[i]);
    return (rw_army){squads, lineup->squads.count, handicaps, lineup->handicaps.count};
}
