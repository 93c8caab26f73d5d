#include "rulewright/versus.h"

#include "base/text.h"
#include "battle/schema/schema.h"
#include "run/share.h"
#include "tools/duel.h"
#include "tools/lineup.h"
#include "tools/results.h"

typedef struct worker {
    rw_arena arena; /* For what its rows point to. */
    rw_diagnostics *diagnostics;
} worker;

typedef struct versus {
    rw_arena arena;
    rw_versus_result result;

    const rw_catalog *catalog;
    uint64_t seed;
    rw_lineup attackers, targets;
    rw_versus_row *rows;
    bool *has_messages; /* By row. */
    worker *workers;
    uint32_t worker_count;
} versus;

static bool has_any(const rw_entry *unit, const char *field_name)
{
    return rw_value_count(rw_value_named(unit->value, field_name)) > 0;
}

/* Another game's catalog is mostly scenery and props, which cost nothing and have no weapons. */
static bool is_meant_for_play(const rw_catalog *catalog, const rw_entry *unit)
{
    if (!rw_unit_can_be_named(unit))
        return false;
    bool is_on_a_plane = has_any(unit, "planes") || !rw_value_named(unit->value, "planes");
    return !catalog->source ||
           (is_on_a_plane && (has_any(unit, "cost") || has_any(unit, "weapons")));
}

static rw_status choose_units(const rw_lineup_reader *reader, const char *text, bool are_attackers,
                              rw_lineup *lineup)
{
    const char *option = are_attackers ? "--attacker" : "--target";
    if (text)
        return rw_lineup_read(reader, text, rw_span_of_argument(reader->arena, option, text),
                              lineup);
    RW_EACH (rw_entry *const, unit, reader->catalog->model->by_kind[RW_KIND_UNIT]) {
        if (is_meant_for_play(reader->catalog, *unit) &&
            (!are_attackers || has_any(*unit, "weapons")))
            RW_PUSH(reader->arena, &lineup->squads, ((rw_lineup_item){(*unit)->id, 1}));
    }
    return RW_OK;
}

static rw_duel duel_for(versus *job, rw_arena *arena, rw_diagnostics *diagnostics)
{
    return (rw_duel){job->catalog, diagnostics, arena, job->seed, &job->attackers, &job->targets};
}

/* A mistake in the rules does not stop the workers: it is met again when the rows are reviewed. */
static rw_status measure_row(void *context, uint32_t index, uint64_t row)
{
    versus *job = context;
    worker *self = &job->workers[index];
    rw_duel duel = duel_for(job, &self->arena, self->diagnostics);
    size_t earlier_messages = self->diagnostics->list.count;
    rw_status status = rw_duel_measure(&duel, &job->rows[row]);
    job->has_messages[row] = status != RW_OK || self->diagnostics->list.count > earlier_messages;
    return status == RW_ERROR_MEMORY || self->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}

static rw_status measure_rows(versus *job, const rw_versus_def *def)
{
    size_t count = job->result.row_count;
    uint32_t worker_count = rw_share_worker_count(def->threads, count);
    job->workers = RW_NEW_ARRAY(&job->arena, worker, worker_count);
    job->has_messages = RW_NEW_ARRAY(&job->arena, bool, count);
    if (job->arena.failed)
        return RW_ERROR_MEMORY;
    while (job->worker_count < worker_count) {
        worker *added = &job->workers[job->worker_count++];
        added->arena.allocator = def->allocator;
        if (rw_diagnostics_create(def->allocator, &added->diagnostics) != RW_OK)
            return RW_ERROR_MEMORY;
    }
    return rw_share_jobs(&(rw_share_def){count, worker_count, measure_row, job, def->progress});
}

/* Measuring the few rows with messages again, in order, gives the same ones on any threads. */
static rw_status review_rows(versus *job, rw_diagnostics *diagnostics)
{
    rw_duel duel = duel_for(job, &job->arena, diagnostics);
    rw_tally skipped = {0};
    rw_results_add_missing(job->catalog, &skipped, &job->arena);
    for (size_t i = 0; i < job->result.row_count; i++) {
        rw_versus_row *row = &job->rows[i];
        rw_status status = job->has_messages[i] ? rw_duel_measure(&duel, row) : RW_OK;
        if (status != RW_OK)
            return status;
        for (size_t skip = 0; skip < row->skip_count; skip++)
            rw_tally_add(&skipped, &job->arena, row->skipped[skip].name, row->skipped[skip].count);
    }
    job->result.skipped = skipped.items;
    job->result.skip_count = skipped.count;
    return RW_OK;
}

static rw_status name_rows(versus *job, rw_diagnostics *diagnostics)
{
    rw_arena *arena = &job->arena;
    uint64_t count = (uint64_t)job->attackers.squads.count * job->targets.squads.count;
    if (count > RW_VERSUS_ROW_LIMIT) {
        RW_ERROR(diagnostics, RW_NOWHERE, "too-large", "there are more pairs than the limit of %d",
                 RW_VERSUS_ROW_LIMIT);
        rw_hint(diagnostics, "choose some with --attacker and --target");
        return RW_ERROR_ARGUMENT;
    }
    job->result.rows = job->rows = RW_NEW_ARRAY(arena, rw_versus_row, (size_t)count);
    if (!job->rows)
        return RW_ERROR_MEMORY;
    RW_EACH (rw_lineup_item, target, job->targets.squads)
        target->unit = rw_arena_text(arena, target->unit);
    RW_EACH (const rw_lineup_item, attacker, job->attackers.squads) {
        const char *name = rw_arena_text(arena, attacker->unit);
        RW_EACH (const rw_lineup_item, target, job->targets.squads)
            job->rows[job->result.row_count++] = (rw_versus_row){name, target->unit};
    }
    return RW_OK;
}

static rw_status run(versus *job, const rw_catalog *catalog, const rw_versus_def *def,
                     rw_diagnostics *diagnostics)
{
    job->catalog = catalog;
    job->seed = def->seed;
    job->result.layers = rw_results_layers(catalog, &job->arena, &job->result.layer_count);

    rw_lineup_reader reader = {catalog, &job->arena, diagnostics};
    rw_status status = choose_units(&reader, def->attackers, true, &job->attackers);
    if (status == RW_OK)
        status = choose_units(&reader, def->targets, false, &job->targets);
    if (status == RW_OK)
        status = name_rows(job, diagnostics);
    if (status == RW_OK)
        status = measure_rows(job, def);
    if (status == RW_OK)
        status = review_rows(job, diagnostics);
    return job->arena.failed ? RW_ERROR_MEMORY : status;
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
        rw_versus_result_destroy(&job->result);
    return status;
}

void rw_versus_result_destroy(rw_versus_result *result)
{
    if (!result)
        return;
    versus *job = RW_OWNER_OF(result, versus, result);
    for (uint32_t i = 0; i < job->worker_count; i++) {
        rw_arena_release(&job->workers[i].arena);
        rw_diagnostics_destroy(job->workers[i].diagnostics);
    }
    rw_arena_owner_destroy(job);
}
