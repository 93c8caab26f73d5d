#include "catalog/catalog.h"

#include "catalog/path.h"

void rw_catalog_destroy(rw_catalog *catalog)
{
    rw_arena_owner_destroy(catalog);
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
