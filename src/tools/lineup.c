#include "tools/lineup.h"

#include "base/text.h"
#include "battle/schema/schema.h"
#include "rulewright/world.h"

bool rw_entry_is_missile(const rw_entry *unit)
{
    const rw_value *tags = rw_value_named(unit->value, "tags");
    for (uint32_t i = 0; i < rw_value_count(tags); i++) {
        if (rw_text_equal(rw_value_text(rw_value_at(tags, i), ""), "missile"))
            return true;
    }
    return false;
}

/* The unit of that id, or else the only one that differs from it in letter case alone. */
static const rw_entry *find_unit(const rw_entries *model, const char *name)
{
    const rw_entry *found = rw_entries_find(model, &rw_unit_kind, name);
    if (found)
        return found;
    RW_EACH (rw_entry *const, entry, model->by_kind[RW_KIND_UNIT]) {
        if (!rw_text_equal_folded((*entry)->id, name))
            continue;
        if (found)
            return NULL;
        found = *entry;
    }
    return found;
}

static void report_unknown(const rw_lineup_reader *reader, const char *name, rw_span span)
{
    enum {
        LISTED_UNITS = 20
    };
    const rw_entry_list *units = &reader->catalog->model->by_kind[RW_KIND_UNIT];
    rw_nearest nearest = {.wanted = name};
    rw_entries_offer(reader->catalog->model, &rw_unit_kind, &nearest);
    RW_ERROR(reader->diagnostics, span, "unknown-unit", "no unit named '%s'", name);
    if (rw_hint_nearest(reader->diagnostics, &nearest))
        return;

    const char *names = "";
    for (uint32_t i = 0; units->count <= LISTED_UNITS && i < units->count; i++) {
        const rw_entry *unit = units->items[i];
        if (!unit->is_template && !unit->is_nameless && !rw_entry_is_missile(unit))
            names = rw_arena_format(reader->arena, "%s%s%s", names, *names ? ", " : "", unit->id);
    }
    if (*names)
        rw_hint(reader->diagnostics, "the units are %s", names);
    else
        rw_hint(reader->diagnostics,
                "write each unit's id, with commas between: \"10 Marine, 3 Marauder\"");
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

static void add_item(const rw_lineup_reader *reader, const char *text, rw_span span,
                     rw_lineup *lineup)
{
    /* An id may itself start with a digit. */
    uint64_t count = 1;
    const char *name = find_unit(reader->catalog->model, text) ? text : read_count(text, &count);
    const rw_entry *unit = find_unit(reader->catalog->model, name);
    if (!unit) {
        span.column += (uint32_t)(name - text);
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
    RW_EACH (rw_lineup_item, item, *lineup) {
        total += item->count;
        same = item->unit == unit->id ? item : same;
    }
    if (total > RW_ARMY_LIMIT)
        RW_ERROR(reader->diagnostics, span, "too-large",
                 "this is more than the limit of %d units a side", RW_ARMY_LIMIT);
    else if (same)
        same->count += (uint32_t)count;
    else if (count > 0)
        RW_PUSH(reader->arena, lineup, ((rw_lineup_item){unit->id, (uint32_t)count}));
}

rw_status rw_lineup_read(const rw_lineup_reader *reader, const char *label, const char *text,
                         rw_lineup *lineup)
{
    size_t earlier_errors = reader->diagnostics->error_count;
    rw_span span = rw_span_of_argument(reader->arena, label, text);
    for (const char *rest = text; rest;) {
        span.column = (uint32_t)(rw_text_skip_spaces(rest) - text) + 1;
        const char *item = rw_text_split(reader->arena, &rest, ',');
        if (*item)
            add_item(reader, item, span, lineup);
    }
    if (reader->arena->failed)
        return RW_ERROR_MEMORY;
    if (lineup->count == 0 && reader->diagnostics->error_count == earlier_errors)
        RW_ERROR(reader->diagnostics, span, "empty-army", "this names no units");
    return reader->diagnostics->error_count > earlier_errors ? RW_ERROR_ARGUMENT : RW_OK;
}
