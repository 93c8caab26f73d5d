#include "tools/results.h"

#include "battle/schema/schema.h"

void rw_results_add_gaps(const rw_world *world, rw_tally *tally, rw_arena *arena,
                         rw_diagnostics *diagnostics)
{
    for (uint32_t i = 0; i < world->rules->gaps.count; i++) {
        const rw_gap *gap = &world->rules->gaps.items[i];
        if (world->gap_counts[i] == 0)
            continue;
        rw_tally_add(tally, arena, gap->name, world->gap_counts[i]);
        RW_WARNING(diagnostics, gap->origin, "skipped", "%s: %s", gap->name, gap->explanation);
    }
}

void rw_results_add_missing(const rw_catalog *catalog, rw_tally *tally, rw_arena *arena)
{
    RW_EACH (const rw_skip, missing, catalog->missing)
        rw_tally_add(tally, arena, missing->name, missing->count);

    const rw_entry *settings = rw_entries_find(catalog->model, &rw_settings_kind, RW_SETTINGS_ID);
    const rw_value *listed = settings ? rw_value_named(settings->value, "missing") : NULL;
    for (uint32_t i = 0; i < rw_value_count(listed); i++)
        rw_tally_add(tally, arena, rw_value_text(rw_value_at(listed, i), ""), 1);
}

const char *const *rw_results_layers(const rw_catalog *catalog, rw_arena *arena, size_t *count)
{
    const char **layers = RW_NEW_ARRAY(arena, const char *, catalog->layers.count);
    *count = layers ? catalog->layers.count : 0;
    for (size_t i = 0; i < *count; i++)
        layers[i] = rw_arena_text(arena, catalog->layers.items[i]);
    return layers;
}
