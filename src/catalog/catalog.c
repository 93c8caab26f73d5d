#include "catalog/catalog.h"

#include "catalog/path.h"

#include <stdio.h>

enum {
    LONGEST_RAW_KEY = 63,
};

void rw_catalog_destroy(rw_catalog *catalog)
{
    rw_arena_owner_destroy(catalog);
}

rw_format rw_catalog_format(const rw_catalog *catalog)
{
    return catalog->base ? catalog->base->id : RW_FORMAT_YAML;
}

typedef struct raw_visit {
    void (*visit)(void *context, const rw_raw_row *row);
    void *context;
    rw_raw_row row;
} raw_visit;

/* `outer` names the record, unless it is the entry's own. */
static void visit_members(raw_visit *raw, const rw_value *record, const char *outer)
{
    RW_EACH (rw_value *const, item, record->items) {
        const rw_value *member = *item;
        if (member->field->content == RW_CONTENT_RECORD) {
            visit_members(raw, member, member->field->name);
        } else if (!member->field->is_summary) {
            char key[LONGEST_RAW_KEY + 1];
            snprintf(key, sizeof key, "%s%s%s", outer, *outer ? "." : "", member->field->name);
            rw_raw_row row = {raw->row.kind, raw->row.section, key, member->written->gloss->stored};
            raw->visit(raw->context, &row);
        }
    }
}

void rw_catalog_visit_raw(const rw_catalog *catalog,
                          void (*visit)(void *context, const rw_raw_row *row), void *context)
{
    if (!catalog->base || !catalog->base->has_stored_forms)
        return;
    for (uint32_t kind = 0; kind < catalog->source->schema->kind_count; kind++) {
        RW_EACH (rw_entry *const, entry, catalog->source->by_kind[kind]) {
            raw_visit raw = {visit, context, {(*entry)->kind->name, (*entry)->id}};
            visit_members(&raw, (*entry)->value, "");
        }
    }
}

const char *const *rw_catalog_layers(const rw_catalog *catalog, size_t *count)
{
    *count = catalog->layers.count;
    return catalog->layers.items;
}

const rw_skip *rw_catalog_missing(const rw_catalog *catalog, size_t *count)
{
    *count = catalog->missing.count;
    return catalog->missing.items;
}

static const rw_entry *find_entry(const rw_catalog *catalog, const char *kind_name, const char *id)
{
    const rw_entries *entries = rw_catalog_written(catalog);
    const rw_kind *kind = rw_schema_find_kind(entries->schema, kind_name);
    return kind ? rw_entries_find(entries, kind, id) : NULL;
}

const char *rw_catalog_type(const rw_catalog *catalog, const char *kind, const char *id)
{
    const rw_entry *entry = find_entry(catalog, kind, id);
    return entry ? entry->type->name : NULL;
}

bool rw_catalog_get(const rw_catalog *catalog, const rw_lookup *lookup, rw_written *out)
{
    const rw_entry *entry = find_entry(catalog, lookup->kind, lookup->id);
    const rw_value *value = entry ? rw_value_find(entry->value, lookup->path) : NULL;
    const rw_revision *revision = value ? value->written : NULL;
    for (uint32_t i = 0; revision && i < lookup->replaced; i++)
        revision = revision->replaced;
    if (!revision)
        return false;

    const rw_span *origin = &revision->origin;
    *out = (rw_written){revision->text, origin->source ? origin->source->path : "", origin->line};
    return true;
}
