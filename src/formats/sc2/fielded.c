/* Which units a player can field. The rest are scenery, buildings, and other forms of the same. */
#include "base/text.h"
#include "formats/sc2/sc2.h"

static bool is_structure(const rw_entry *unit)
{
    const rw_value *flag = rw_value_keyed(rw_value_named(unit->value, "Attributes"), "Structure");
    return rw_text_equal(rw_value_text(flag, "0"), "1");
}

static bool is_in_help_menu(const rw_entry *unit)
{
    return !unit->is_template && *rw_entry_text(unit, "GlossaryCategory") &&
           rw_entry_number(unit, "Food") != 0;
}

/* A unit's forms are selected together, and the help menu starts with the one that is built. */
static bool is_first_form(const rw_entries *source, const rw_entry *unit)
{
    RW_EACH (rw_entry *const, other, source->by_kind[unit->kind->index]) {
        if ((*other)->value && is_in_help_menu(*other) &&
            rw_text_equal(rw_entry_text(*other, "SelectAlias"),
                          rw_entry_text(unit, "SelectAlias")) &&
            rw_entry_number(*other, "GlossaryPriority") < rw_entry_number(unit, "GlossaryPriority"))
            return false;
    }
    return true;
}

bool rw_sc2_is_fielded(const rw_entries *source, const char *id)
{
    const rw_entry *written =
        rw_entries_find(source, rw_schema_find_kind(source->schema, "Unit"), id);
    if (!written)
        return true;
    if (is_structure(written))
        return false;
    if (!written->origin.source || written->origin.source->is_stock)
        return is_in_help_menu(written) && is_first_form(source, written);

    /* A mod's own units are seldom entered in the help menu. */
    return rw_value_count(rw_value_named(written->value, "CostResource")) > 0;
}
