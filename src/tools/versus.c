#include "rulewright/versus.h"

#include "base/text.h"
#include "battle/schema/schema.h"
#include "tools/duel.h"
#include "tools/lineup.h"
#include "tools/results.h"

typedef struct versus {
    rw_arena arena;
    rw_versus_result result;
} versus;

static bool has_any(const rw_entry *unit, const char *field_name)
{
    return rw_value_count(rw_value_named(unit->value, field_name)) > 0;
}

/* Another game's catalog is mostly scenery and props, which cost nothing. */
static bool is_meant_for_play(const rw_catalog *catalog, const rw_entry *unit)
{
    if (unit->is_template || unit->is_nameless || rw_entry_is_missile(unit))
        return false;
    return !catalog->source || (has_any(unit, "cost") && (has_any(unit, "planes") ||
                                                          !rw_value_named(unit->value, "planes")));
}

static rw_status choose_units(const rw_lineup_reader *reader, const char *text, bool are_attackers,
                              rw_lineup *lineup)
{
    if (text)
        return rw_lineup_read(reader, are_attackers ? "--attacker" : "--target", text, lineup);
    RW_EACH (rw_entry *const, unit, reader->catalog->model->by_kind[RW_KIND_UNIT]) {
        if (is_meant_for_play(reader->catalog, *unit) &&
            (!are_attackers || has_any(*unit, "weapons")))
            RW_PUSH(reader->arena, lineup, ((rw_lineup_item){(*unit)->id, 1}));
    }
    return RW_OK;
}

static rw_status run(versus *job, const rw_catalog *catalog, const rw_versus_def *def,
                     rw_diagnostics *diagnostics)
{
    rw_arena *arena = &job->arena;
    rw_lineup_reader reader = {catalog, arena, diagnostics};
    rw_lineup attackers = {0};
    rw_lineup targets = {0};
    rw_status status = choose_units(&reader, def->attackers, true, &attackers);
    if (status == RW_OK)
        status = choose_units(&reader, def->targets, false, &targets);

    size_t count = (size_t)attackers.count * targets.count;
    rw_versus_row *rows = RW_NEW_ARRAY(arena, rw_versus_row, count);
    rw_duel duel = {catalog, diagnostics, arena, def->seed};
    rw_tally skipped = {0};
    rw_results_add_missing(catalog, &skipped, arena);
    for (size_t i = 0; i < count && status == RW_OK && !arena->failed; i++) {
        rw_versus_row *row = &rows[i];
        row->attacker = rw_arena_text(arena, attackers.items[i / targets.count].unit);
        row->target = rw_arena_text(arena, targets.items[i % targets.count].unit);
        status = rw_duel_measure(&duel, row);
        for (size_t skip = 0; skip < row->skip_count; skip++)
            rw_tally_add(&skipped, arena, row->skipped[skip].name, row->skipped[skip].count);
        if (def->progress.report && !def->progress.report(def->progress.context, i + 1, count))
            status = RW_ERROR_CANCELLED;
    }

    job->result = (rw_versus_result){
        .rows = rows, .row_count = count, .skipped = skipped.items, .skip_count = skipped.count};
    job->result.layers = rw_results_layers(catalog, arena, &job->result.layer_count);
    return arena->failed ? RW_ERROR_MEMORY : status;
}

rw_status rw_versus(const rw_catalog *catalog, const rw_versus_def *def,
                    rw_diagnostics *diagnostics, rw_versus_result **out)
{
    *out = NULL;
    versus *job = rw_arena_owner_create(def->allocator, sizeof *job);
    if (!job)
        return RW_ERROR_MEMORY;
    rw_status status = run(job, catalog, def, diagnostics);
    if (status == RW_OK)
        *out = &job->result;
    else
        rw_arena_owner_destroy(job);
    return status;
}

void rw_versus_result_destroy(rw_versus_result *result)
{
    if (result)
        rw_arena_owner_destroy(RW_OWNER_OF(result, versus, result));
}
