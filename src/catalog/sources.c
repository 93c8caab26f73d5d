/* Finding the files that a catalog's values came from. */
#include "base/order.h"
#include "catalog/catalog.h"
#include "catalog/walk.h"

#include <string.h>

typedef struct source_search {
    rw_arena *arena;
    rw_table seen; /* Scoped by source. */
    const rw_source *latest;
    rw_source_list found;
} source_search;

static void note_source(source_search *search, const rw_source *source)
{
    if (!source || source == search->latest)
        return;
    search->latest = source;
    if (!rw_table_find(&search->seen, source, "") && RW_PUSH(search->arena, &search->found, source))
        rw_table_put(&search->seen, search->arena, source, "", search);
}

static bool note_revisions(void *context, const rw_trail *trail)
{
    for (const rw_revision *revision = trail->value->written; revision;
         revision = revision->replaced)
        note_source(context, revision->origin.source);
    return true;
}

static int compare_sources(const void *first, const void *second)
{
    const rw_source *left = *(const rw_source *const *)first;
    const rw_source *right = *(const rw_source *const *)second;
    int order = strcmp(left->path, right->path);
    return order != 0 ? order : strcmp(left->text, right->text);
}

rw_source_list rw_catalog_sources(const rw_catalog *catalog, rw_arena *arena)
{
    source_search search = {.arena = arena};
    RW_EACH (const rw_source *const, file, catalog->files)
        note_source(&search, *file);
    const rw_entries *const sets[] = {catalog->source, catalog->model};
    for (size_t i = 0; i < RW_COUNT_OF(sets); i++) {
        rw_entry_list all = sets[i] ? rw_entries_list(sets[i], arena) : (rw_entry_list){0};
        RW_EACH (rw_entry *const, entry, all) {
            note_source(&search, (*entry)->origin.source);
            rw_walk((*entry)->value, note_revisions, &search);
        }
    }
    RW_SORT(search.found, compare_sources);
    return search.found;
}
