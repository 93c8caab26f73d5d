#include "tools/balance/fielded.h"

#include "base/fixed.h"
#include "base/text.h"
#include "tools/lineup.h"

static const char *text_of(const rw_entry *entry, const char *field)
{
    return rw_value_text(rw_value_named(entry->value, field), "");
}

static int64_t number_of(const rw_entry *entry, const char *field)
{
    int64_t number = 0;
    return rw_fixed_scan(text_of(entry, field), 1, 1, &number) ? number : 0;
}

static bool is_structure(const rw_entry *unit)
{
    const rw_value *flag = rw_value_keyed(rw_value_named(unit->value, "Attributes"), "Structure");
    return rw_text_equal(rw_value_text(flag, "0"), "1");
}

static bool is_in_help_menu(const rw_entry *unit)
{
    return !unit->is_template && *text_of(unit, "GlossaryCategory") && number_of(unit, "Food") != 0;
}

/* A unit's forms are selected together, and the help menu starts with the one that is built. */
static bool is_first_form(const rw_entries *source, const rw_entry *unit)
{
    RW_EACH (rw_entry *const, other, source->by_kind[unit->kind->index]) {
        if ((*other)->value && is_in_help_menu(*other) &&
            rw_text_equal(text_of(*other, "SelectAlias"), text_of(unit, "SelectAlias")) &&
            number_of(*other, "GlossaryPriority") < number_of(unit, "GlossaryPriority"))
            return false;
    }
    return true;
}

static bool is_fielded_in_sc2(const rw_entries *source, const rw_entry *unit)
{
    const rw_entry *written =
        rw_entries_find(source, rw_schema_find_kind(source->schema, "Unit"), unit->id);
    if (!written)
        return true;
    if (is_structure(written))
        return false;
    if (!written->origin.source || written->origin.source->is_stock)
        return is_in_help_menu(written) && is_first_form(source, written);

    /* A mod's own units are seldom entered in the help menu. */
    return rw_value_count(rw_value_named(written->value, "CostResource")) > 0;
}

static bool is_fielded_in_red_alert(const rw_entries *source, const rw_entry *unit)
{
    for (uint32_t i = 0; i < source->schema->kind_count; i++) {
        const rw_entry *written = rw_entries_find(source, source->schema->kinds[i], unit->id);
        if (written && rw_value_named(written->value, "Strength"))
            return number_of(written, "TechLevel") >= 0 &&
                   !rw_text_equal(written->kind->name, "building");
    }
    return true;
}

bool rw_unit_is_fielded(const rw_catalog *catalog, const rw_entry *unit)
{
    if (!rw_unit_can_be_named(unit))
        return false;
    if (rw_catalog_format(catalog) == RW_FORMAT_SC2)
        return is_fielded_in_sc2(catalog->source, unit);
    return rw_catalog_format(catalog) != RW_FORMAT_RED_ALERT ||
           is_fielded_in_red_alert(catalog->source, unit);
}
