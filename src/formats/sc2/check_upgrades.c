/* Finds the changes of upgrades that lead to nothing. Their targets are text, not links. */
#include "formats/sc2/sc2.h"

#include "base/text.h"
#include "formats/sc2/shapes.h"

typedef struct upgrade_check {
    const rw_entries *source;
    rw_arena *arena;
    rw_diagnostics *diagnostics;
} upgrade_check;

static const rw_entry *expect_entry(const upgrade_check *check, const rw_kind *kind, const char *id,
                                    rw_span origin)
{
    const rw_entry *entry = rw_entries_find(check->source, kind, id);
    if (entry)
        return entry;
    RW_WARNING(check->diagnostics, origin, "dangling-link", "no %s named '%s' for this change",
               kind->name, id);
    rw_entries_hint_nearest(check->source, kind, id, check->diagnostics);
    return NULL;
}

/* NULL also for a catalog of the game that is not read. */
static const rw_kind *expect_catalog(const upgrade_check *check, const char *name, rw_span origin)
{
    const rw_schema *schema = check->source->schema;
    RW_EACH (const char *const, other, rw_sc2_shapes_of(schema)->other_catalogs) {
        if (rw_text_equal(*other, name))
            return NULL;
    }
    rw_nearest nearest = {.wanted = name};
    for (uint32_t i = 0; i < schema->kind_count; i++) {
        if (rw_text_equal(schema->kinds[i]->name, name))
            return schema->kinds[i];
        rw_nearest_offer(&nearest, schema->kinds[i]->name);
    }
    RW_WARNING(check->diagnostics, origin, "bad-upgrade", "there is no catalog '%s' to change",
               name);
    rw_hint_nearest(check->diagnostics, &nearest);
    return NULL;
}

static const rw_field *expect_field(const upgrade_check *check, const rw_type *type,
                                    const char *path, rw_span origin)
{
    const rw_sc2_shapes *shapes = rw_sc2_shapes_of(check->source->schema);
    const rw_field *field = NULL;
    while (path) {
        const char *step = rw_text_split(check->arena, &path, '.');
        const char *name = rw_text_split(check->arena, &step, '[');
        field = rw_sc2_find_field(shapes, type, name);
        if (!field) {
            RW_WARNING(check->diagnostics, origin, "unknown-field",
                       "%s has no field '%s' to change", type ? type->name : "this value", name);
            rw_sc2_hint_nearest_field(type, name, check->diagnostics);
            return NULL;
        }
        type = field->record;
    }
    return field;
}

static void check_change(const upgrade_check *check, const rw_value *change, const char *reference,
                         rw_span origin)
{
    const char *catalog = rw_text_split(check->arena, &reference, ',');
    const char *id = reference ? rw_text_split(check->arena, &reference, ',') : NULL;
    if (!reference) {
        RW_WARNING(check->diagnostics, origin, "bad-upgrade", "this change names no field");
        rw_hint(check->diagnostics, "write Reference=\"CATALOG,ID,FIELD\"");
        return;
    }
    const rw_kind *kind = expect_catalog(check, catalog, origin);
    const rw_entry *entry = kind ? expect_entry(check, kind, id, origin) : NULL;
    const rw_field *field = entry ? expect_field(check, entry->type, reference, origin) : NULL;
    const char *value = rw_value_text(rw_value_named(change, "Value"), "");
    if (field && field->kind && *value)
        expect_entry(check, field->kind, value, origin);
}

void rw_sc2_check_upgrades(rw_catalog *catalog, rw_diagnostics *diagnostics)
{
    const rw_entries *source = catalog->source;
    upgrade_check check = {source, &catalog->arena, diagnostics};

    /* The editor copies the game's own loose ends into every upgrade that a mod duplicates. */
    rw_table stock_references = {0};
    const rw_kind *upgrades = rw_schema_find_kind(source->schema, "Upgrade");
    RW_EACH (rw_entry *const, upgrade, source->by_kind[upgrades->index]) {
        const rw_value *changes = rw_value_named((*upgrade)->value, "EffectArray");
        for (uint32_t i = 0; !(*upgrade)->is_template && i < rw_value_count(changes); i++) {
            const rw_value *change = rw_value_at(changes, i);
            const rw_value *reference = rw_value_named(change, "Reference");
            const char *text = rw_value_text(reference, "");
            if (!*text)
                continue;
            rw_span origin = reference->written->origin;
            if (origin.source->is_stock)
                rw_table_put(&stock_references, check.arena, NULL, text, catalog);
            else if (!rw_table_find(&stock_references, NULL, text))
                check_change(&check, change, text, origin);
        }
    }
}
