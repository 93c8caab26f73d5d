/* A series is played in rounds. After each, the ranks pool what they have played, the first stores
 * it, and what is left is dealt out afresh, so that fast machines come to take more. */
#include "tools/series/series.h"

#include "base/order.h"
#include "base/random.h"
#include "base/text.h"
#include "game/game.h"
#include "tools/series/journal.h"
#include "tools/series/round.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum {
    PART_LIMIT = 1 << 22,
    PARTS_PER_ITEM_LIMIT = 1 << 14,
};

/* A kill loses one round at most, and each round's end leaves threads idle for a moment. */
#define FIRST_ROUND_SECONDS 0.125
#define LONGEST_ROUND_SECONDS 4.0

typedef struct series {
    rw_series_plan plan;
    rw_arena arena, round_arena;
    rw_diagnostics *diagnostics;
    rw_journal journal;
    rw_sums *totals;
    bool *is_done; /* By part. */
    uint32_t *pending;
    uint32_t part_count, pending_count;
} series;

uint64_t rw_series_key(const char *tool, const rw_game *game, const rw_bot_def *bots, uint64_t seed)
{
    uint64_t key = rw_hash_bytes(RW_VERSION, strlen(RW_VERSION), seed);
    key = rw_hash_bytes(tool, strlen(tool), key);
    key = rw_random_derive(key, rw_game_rules_hash(game));
    key = rw_random_derive(key, rw_game_setup_hash(game));
    for (int side = 0; bots && side < 2; side++)
        key = rw_random_derive(rw_random_derive(key, bots[side].kind), bots[side].simulations);
    return key;
}

static uint64_t divide_upwards(uint64_t value, uint64_t divisor)
{
    return value / divisor + (value % divisor > 0);
}

static rw_status cut_into_parts(series *job)
{
    const rw_series_def *def = job->plan.def;
    if (def->runs == 0 || def->item_count == 0 || def->item_count > PART_LIMIT) {
        RW_ERROR(job->diagnostics, RW_NOWHERE, "too-large",
                 "a job takes at least one run, of from 1 to %d games", PART_LIMIT);
        return RW_ERROR_ARGUMENT;
    }
    uint64_t most_parts = RW_MIN(PART_LIMIT / def->item_count, (uint64_t)PARTS_PER_ITEM_LIMIT);
    uint64_t fewest_runs = divide_upwards(def->runs, most_parts);
    job->plan.runs_per_part = RW_MAX(def->runs_per_part, fewest_runs);
    job->plan.parts_per_item = divide_upwards(def->runs, job->plan.runs_per_part);
    job->pending_count = job->part_count = (uint32_t)(job->plan.parts_per_item * def->item_count);

    job->plan.keys = RW_NEW_ARRAY(&job->arena, uint64_t, def->item_count);
    job->is_done = RW_NEW_ARRAY(&job->arena, bool, job->part_count);
    job->pending = RW_NEW_ARRAY(&job->arena, uint32_t, job->part_count);
    for (uint32_t part = 0; job->pending && part < job->part_count; part++)
        job->pending[part] = part;
    return job->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}

static rw_sums *create_totals(const rw_series_def *def, rw_arena *arena)
{
    rw_sums *totals = RW_NEW_ARRAY(arena, rw_sums, def->item_count);
    for (uint64_t item = 0; !arena->failed && item < def->item_count; item++)
        totals[item] = (rw_sums){RW_NEW_ARRAY(arena, uint64_t, def->figure_count),
                                 def->figure_count, .arena = arena};
    return arena->failed ? NULL : totals;
}

static rw_status gather(const series *job, const char *own, const char **all)
{
    const rw_cluster *cluster = &job->plan.def->sharing.cluster;
    *all = own;
    rw_status status = cluster->size > 1 ? cluster->gather(cluster->context, own, all) : RW_OK;
    if (status != RW_ERROR_CANCELLED)
        return status;
    RW_ERROR(job->diagnostics, RW_NOWHERE, "ranks-differ", "another rank has stopped");
    rw_hint(job->diagnostics, "give every rank the same command, release and files");
    return RW_ERROR_INPUT;
}

/* Ranks that had read different files would add up to a wrong result. */
static rw_status check_ranks_agree(const series *job)
{
    uint64_t digest = 0;
    for (uint32_t part = 0; part < job->part_count; part++)
        digest = rw_random_derive(digest, rw_series_part_key(&job->plan, part));
    rw_key_text own = rw_key_format(digest);
    const char *all;
    rw_status status = gather(job, own.text, &all);
    while (status == RW_OK && *all) {
        all = rw_text_after(all, own.text);
        if (all)
            continue;
        RW_ERROR(job->diagnostics, RW_NOWHERE, "ranks-differ", "the ranks have different jobs");
        rw_hint(job->diagnostics, "give every rank the same command, release and files");
        return RW_ERROR_INPUT;
    }
    return status;
}

static rw_status identify_items(series *job)
{
    const rw_series_def *def = job->plan.def;
    rw_status status = RW_OK;
    for (uint64_t item = 0; item < def->item_count && status == RW_OK; item++)
        status = def->identify(def->context, item, job->diagnostics, &job->plan.keys[item]);
    return status == RW_OK ? check_ranks_agree(job) : status;
}

/* Adds what every rank has played to the totals. `lines` is given the sums alone, for storing. */
static rw_status pool(series *job, const rw_buffer *own, rw_buffer *lines)
{
    const char *rest;
    rw_status status = gather(job, rw_buffer_text(own), &rest);
    while (status == RW_OK && *rest) {
        char *line;
        uint32_t part = (uint32_t)strtoul(rest, &line, 10);
        size_t length = strcspn(++line, "\n");
        if (!rw_sums_add_line(&job->totals[part / job->plan.parts_per_item], line, length)) {
            RW_ERROR(job->diagnostics, job->journal.span, "damaged", "a result is malformed");
            return RW_ERROR_INPUT;
        }
        job->is_done[part] = true;
        rw_buffer_add_slice(lines, &job->round_arena, line, length + 1);
        rest = line + length + 1;
    }

    uint32_t kept = 0;
    for (uint32_t i = 0; i < job->pending_count; i++) {
        if (!job->is_done[job->pending[i]])
            job->pending[kept++] = job->pending[i];
    }
    job->pending_count = kept;
    return job->round_arena.failed ? RW_ERROR_MEMORY : status;
}

static rw_status recall(series *job)
{
    rw_buffer found = {0};
    for (uint32_t part = 0; job->journal.lines.count > 0 && part < job->part_count; part++) {
        const char *line = rw_journal_find(&job->journal, rw_series_part_key(&job->plan, part));
        if (!line)
            continue;
        rw_buffer_add_integer(&found, &job->round_arena, part, ' ');
        rw_buffer_add(&found, &job->round_arena, line);
        rw_buffer_add(&found, &job->round_arena, "\n");
    }
    rw_status status =
        job->round_arena.failed ? RW_ERROR_MEMORY : pool(job, &found, &(rw_buffer){0});
    if (status == RW_OK && job->pending_count < job->part_count)
        RW_NOTE(job->diagnostics, job->journal.span, "resumed",
                "%" PRIu32 " of %" PRIu32 " batches were here already",
                job->part_count - job->pending_count, job->part_count);
    return status;
}

static rw_status play_rounds(series *job)
{
    rw_round round = {&job->plan, job->pending, .first_pending_count = job->pending_count,
                      .seconds = FIRST_ROUND_SECONDS};
    rw_status status = RW_OK;
    while (status == RW_OK && job->pending_count > 0) {
        rw_arena_clear(&job->round_arena);
        rw_buffer played = {0};
        rw_buffer stored = {0};
        round.pending_count = job->pending_count;
        status = rw_round_play(&round, &job->round_arena, job->diagnostics, &played);
        if (status == RW_OK)
            status = pool(job, &played, &stored);
        if (status == RW_OK)
            status = rw_journal_append(&job->journal, rw_buffer_text(&stored), job->diagnostics);
        round.seconds = fmin(2 * round.seconds, LONGEST_ROUND_SECONDS);
    }
    return status;
}

static rw_status run(series *job, rw_arena *arena)
{
    const rw_sharing *sharing = &job->plan.def->sharing;
    rw_status status = cut_into_parts(job);
    if (status != RW_OK)
        return status;
    job->totals = create_totals(job->plan.def, arena);
    if (!job->totals)
        return RW_ERROR_MEMORY;
    if (sharing->results_path || sharing->cluster.size > 1)
        status = identify_items(job);
    if (status == RW_OK && sharing->results_path && sharing->cluster.rank == 0)
        status =
            rw_journal_open(&job->journal, sharing->results_path, &job->arena, job->diagnostics);
    if (status == RW_OK)
        status = recall(job);
    if (status == RW_OK)
        status = play_rounds(job);
    return arena->failed ? RW_ERROR_MEMORY : status;
}

rw_status rw_series_run(const rw_series_def *def, rw_arena *arena, rw_diagnostics *diagnostics,
                        rw_sums **totals)
{
    series job = {
        .plan.def = def,
        .arena.allocator = arena->allocator,
        .round_arena.allocator = arena->allocator,
        .diagnostics = diagnostics,
    };
    rw_status status = run(&job, arena);
    *totals = status == RW_OK ? job.totals : NULL;
    rw_journal_close(&job.journal);
    rw_arena_release(&job.round_arena);
    rw_arena_release(&job.arena);
    return status;
}
