/* The job behind `replay`: checking a recorded game, or comparing two runs or saved states. */
#include "game/envelope.h"
#include "platform/files.h"
#include "run/replay.h"
#include "tools/games.h"
#include "tools/recording.h"

#include <inttypes.h>

typedef struct review {
    rw_arena arena;
    rw_review_result result;
    rw_verdict hashes, comparison, rollback;

    const rw_review_def *def;
    rw_diagnostics *diagnostics;
    rw_stored files[2]; /* The second is empty unless `against` names a replay or a saved state. */
    rw_replay *replays[2];
    rw_opened_game games[2];
} review;

static rw_status read_file(review *job, const char *path, rw_stored *out)
{
    const rw_source *source = rw_file_read(&job->arena, path, job->diagnostics);
    if (!source)
        return job->arena.failed ? RW_ERROR_MEMORY : RW_ERROR_INPUT;
    *out = (rw_stored){source->text, source->size, path};
    return RW_OK;
}

/* `against` names rules, unless it is one file that holds a replay or a saved state. */
static rw_status read_files(review *job)
{
    const rw_review_def *def = job->def;
    rw_status status = read_file(job, def->path, &job->files[0]);
    if (status != RW_OK)
        return status;
    rw_stored_form form = rw_stored_form_of(job->files[0]);
    if (form == RW_FORM_NONE) {
        RW_ERROR(job->diagnostics, RW_SPAN_OF_STORED(job->files[0]), "wrong-form",
                 "this is %sneither a replay nor a saved state",
                 job->files[0].size == 0 ? "empty, and " : "");
        rw_hint(job->diagnostics,
                "name the replay first and any rules after it; --record makes one");
        return RW_ERROR_INPUT;
    }

    const char *other = def->against_count == 1 ? def->against[0] : NULL;
    if (!other || other[0] == '@' || rw_path_is_folder(other))
        return RW_OK;
    rw_stored second;
    status = read_file(job, other, &second);
    if (status == RW_OK && (form == RW_FORM_STATE || rw_stored_form_of(second) != RW_FORM_NONE))
        job->files[1] = second;
    return status;
}

static rw_status review_state(review *job)
{
    const rw_review_def *def = job->def;
    rw_status status = rw_saved_describe(job->files[0], job->diagnostics, &job->result.start);
    if (status != RW_OK)
        return status;
    bool has_rules = def->rules.path_count > 0 || def->rules.override_count > 0 ||
                     (def->against_count > 0 && !job->files[1].bytes);
    if (has_rules || def->rollback_depth > 0 || def->save_path || def->films) {
        RW_ERROR(job->diagnostics, RW_SPAN_OF_STORED(job->files[0]), "wrong-form",
                 "this is a saved state, and only a replay can be played");
        rw_hint(job->diagnostics, "give it alone to check it, or --against another saved state");
        return RW_ERROR_ARGUMENT;
    }
    if (!job->files[1].bytes)
        return RW_OK;

    rw_verdict *verdict = &job->comparison;
    status =
        rw_saved_compare(job->files[0], job->files[1], job->diagnostics, &verdict->differences);
    verdict->finding = verdict->differences.count > 0 ? RW_FINDING_STATE : RW_FINDING_NONE;
    verdict->tick = job->result.start.tick;
    job->result.comparison = verdict;
    return status;
}

static rw_status open_game(review *job, const rw_replay *replay, const rw_catalog_def *given,
                           rw_opened_game *out)
{
    rw_span span = RW_SPAN_OF_STORED(replay->start);
    rw_catalog_def rules;
    bool has_rules = rw_recording_rules(replay, given, &job->arena, &rules);
    if (job->arena.failed)
        return RW_ERROR_MEMORY;
    if (!has_rules) {
        RW_ERROR(job->diagnostics, span, "rules-needed", "name its rules after it");
        rw_hint(job->diagnostics, "it was recorded with %s",
                rw_recording_layers(replay, &job->arena));
        return RW_ERROR_ARGUMENT;
    }
    rules.allocator = job->def->allocator;
    rw_game_request request = {replay, &rules, &job->arena, job->diagnostics, span};
    rw_status status = rw_game_open(&request, out);
    const char *recorded =
        status == RW_ERROR_ARGUMENT ? rw_recording_layers(replay, &job->arena) : "";
    if (*recorded)
        RW_NOTE(job->diagnostics, span, "rules-needed", "it was recorded with %s", recorded);
    return status;
}

static rw_status compare_runs(review *job, const rw_replay *other, const rw_catalog_def *rules)
{
    rw_status status = open_game(job, other, rules, &job->games[1]);
    if (status != RW_OK)
        return status;
    job->result.comparison = &job->comparison;
    return rw_runs_compare((rw_run){job->replays[0], job->games[0].game},
                           (rw_run){other, job->games[1].game}, job->diagnostics, &job->comparison);
}

/* A hash says only when a run went wrong. If the rules were changed and the recorded ones are at
 * hand, a second run under those also says where. */
static rw_status compare_with_recorded_rules(review *job)
{
    rw_catalog_def recorded = job->def->rules;
    recorded.override_count = 0;
    rw_catalog_def unused;
    if (rw_recording_rules(job->replays[0], &(rw_catalog_def){0}, &job->arena, &unused))
        recorded = (rw_catalog_def){0};
    else if (job->def->rules.override_count == 0)
        return RW_OK;

    rw_status status = compare_runs(job, job->replays[0], &recorded);
    const rw_game *game = job->games[1].game;
    if (status == RW_OK && rw_game_rules_hash(game) != job->result.start.rules_hash)
        job->result.comparison = NULL;
    job->result.is_compared_with_recorded_rules = job->result.comparison != NULL;
    return status;
}

static rw_status compare(review *job)
{
    const rw_review_def *def = job->def;
    if (job->files[1].bytes) {
        rw_status status =
            rw_replay_open(job->files[1], def->allocator, job->diagnostics, &job->replays[1]);
        return status == RW_OK ? compare_runs(job, job->replays[1], &def->rules) : status;
    }
    if (def->against_count > 0) {
        rw_catalog_def other = {.paths = def->against, .path_count = def->against_count};
        return compare_runs(job, job->replays[0], &other);
    }
    if (job->hashes.finding != RW_FINDING_NONE && job->result.has_other_rules)
        return compare_with_recorded_rules(job);
    return RW_OK;
}

static bool is_saved_state(const rw_source *file)
{
    return rw_stored_form_of((rw_stored){file->text, file->size}) == RW_FORM_STATE;
}

static bool may_save(const review *job)
{
    static const rw_file_kind state = {"a saved state", ".state", is_saved_state};
    const rw_review_def *def = job->def;
    rw_catalog_def against = {.paths = def->against, .path_count = def->against_count};
    return rw_output_spares(def->save_path, def->path, job->diagnostics) &&
           rw_output_spares_rules(def->save_path, &def->rules, job->diagnostics) &&
           rw_output_spares_rules(def->save_path, &against, job->diagnostics) &&
           rw_file_may_replace(def->save_path, &state, job->diagnostics);
}

static rw_status save_state(review *job)
{
    const rw_review_def *def = job->def;
    const rw_replay *replay = job->replays[0];
    rw_game *game = job->games[0].game;
    rw_status status = rw_replay_start(replay, game, job->diagnostics);
    for (size_t input = 0; status == RW_OK && rw_game_tick(game) < def->save_tick; input++)
        status = rw_replay_play(replay, input, game);
    if (status == RW_ERROR_ARGUMENT && def->save_tick != RW_LAST_TICK) {
        RW_ERROR(job->diagnostics, RW_SPAN_OF_STORED(job->files[0]), "past-the-end",
                 "it stops at tick %" PRIu32 ", before tick %" PRIu32, rw_game_tick(game),
                 def->save_tick);
        return status;
    }
    if (status != RW_OK && status != RW_ERROR_ARGUMENT)
        return status;

    rw_stored state = rw_game_save_in(game, &job->arena);
    if (job->arena.failed)
        return RW_ERROR_MEMORY;
    job->result.is_saved = true;
    job->result.saved_tick = rw_game_tick(game);
    return rw_output_write(def->save_path, state.bytes, state.size, job->diagnostics);
}

static rw_status review_replay(review *job)
{
    const rw_review_def *def = job->def;
    if (def->save_path && !may_save(job))
        return RW_ERROR_ARGUMENT;
    rw_status status =
        rw_replay_open(job->files[0], def->allocator, job->diagnostics, &job->replays[0]);
    if (status == RW_OK)
        status = open_game(job, job->replays[0], &def->rules, &job->games[0]);
    if (status != RW_OK)
        return status;

    const rw_replay *replay = job->replays[0];
    rw_game *game = job->games[0].game;
    rw_review_result *result = &job->result;
    result->replay = &replay->facts;
    result->start = replay->facts.start;
    result->has_other_rules = rw_game_rules_hash(game) != result->start.rules_hash;
    result->hashes = &job->hashes;
    status = rw_replay_verify(replay, game, job->diagnostics, &job->hashes);
    if (status == RW_OK && job->hashes.finding == RW_FINDING_NONE)
        result->outcome = rw_game_outcome(game);

    if (status == RW_OK)
        status = compare(job);
    if (status == RW_OK && def->rollback_depth > 0) {
        result->rollback = &job->rollback;
        status = rw_replay_check_rollback(replay, game, def->rollback_depth, job->diagnostics,
                                          &job->rollback);
    }
    if (status == RW_OK && def->films)
        status = rw_film_replay(replay, game, job->diagnostics, &result->film);
    return status == RW_OK && def->save_path ? save_state(job) : status;
}

rw_status rw_review(const rw_review_def *def, rw_diagnostics *diagnostics, rw_review_result **out)
{
    *out = NULL;
    review *job = rw_arena_owner_create(def->allocator, sizeof *job);
    if (!job)
        return RW_ERROR_MEMORY;
    job->def = def;
    job->diagnostics = diagnostics;

    rw_status status = read_files(job);
    if (status == RW_OK) {
        bool is_state = rw_stored_form_of(job->files[0]) == RW_FORM_STATE;
        status = is_state ? review_state(job) : review_replay(job);
    }
    if (job->arena.failed || diagnostics->arena.failed)
        status = RW_ERROR_MEMORY;
    if (status == RW_OK)
        *out = &job->result;
    else
        rw_review_result_destroy(&job->result);
    return status;
}

void rw_review_result_destroy(rw_review_result *result)
{
    if (!result)
        return;
    review *job = RW_OWNER_OF(result, review, result);
    rw_film_destroy(result->film);
    for (int i = 0; i < 2; i++) {
        if (job->games[i].release)
            job->games[i].release(job->games[i].owner);
        rw_replay_destroy(job->replays[i]);
    }
    rw_arena_owner_destroy(job);
}

bool rw_review_is_clean(const rw_review_result *result)
{
    const rw_verdict *const verdicts[] = {result->hashes, result->comparison, result->rollback};
    for (size_t i = 0; i < RW_COUNT_OF(verdicts); i++) {
        if (verdicts[i] && verdicts[i]->finding != RW_FINDING_NONE)
            return false;
    }
    return true;
}
