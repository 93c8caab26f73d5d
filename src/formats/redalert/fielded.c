/* Which types a player can field. All are built in, and only those with a Strength become units. */
#include "base/text.h"
#include "formats/redalert/redalert.h"

/* NULL if there is no such type of unit or building. */
static const rw_entry *find_techno(const rw_entries *source, const char *name)
{
    for (uint32_t i = 0; i < source->schema->kind_count; i++) {
        const rw_entry *type = rw_entry_find_folded(source, source->schema->kinds[i], name);
        if (type && rw_value_named(type->value, "Strength"))
            return type;
    }
    return NULL;
}

bool rw_redalert_is_fielded(const rw_entries *source, const char *id)
{
    const rw_entry *type = find_techno(source, id);
    return !type || (rw_entry_number(type, "TechLevel") >= 0 &&
                     !rw_text_equal(type->kind->name, "building"));
}

bool rw_redalert_explain_absence(const rw_entries *source, const char *name, rw_span span,
                                 rw_diagnostics *diagnostics)
{
    if (!find_techno(source, name))
        return false;
    RW_ERROR(diagnostics, span, "not-a-fighter",
             "'%s' has a Strength of 0 in these rules, and cannot take the field", name);
    rw_hint(diagnostics, "give it one, or add aftrmath.ini if it comes with Aftermath");
    return true;
}
