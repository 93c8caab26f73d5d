/* Checking a replay: against its hashes, against another run, and under rollback. */
#include "run/replay.h"

/* Turns the game's refusal of an input into a finding. */
static rw_status play(const rw_replay *replay, size_t input, rw_game *game, rw_verdict *verdict)
{
    rw_status status = rw_replay_play(replay, input, game);
    if (status != RW_ERROR_ARGUMENT)
        return status;
    verdict->finding = RW_FINDING_REFUSAL;
    return RW_OK;
}

static bool goes_on(rw_status status, const rw_verdict *verdict)
{
    return status == RW_OK && verdict->finding == RW_FINDING_NONE;
}

/* The fields that the game has gained since the replay was recorded, and which its hashes therefore
 * do not cover. */
static rw_status find_newer_fields(const rw_replay *replay, rw_stored now, rw_arena *arena,
                                   rw_diagnostics *diagnostics, rw_snapshot_columns *newer)
{
    rw_snapshot fields;
    rw_status status = rw_snapshot_read(now, arena, diagnostics, &fields);
    for (uint32_t i = 0; status == RW_OK && i < fields.columns.count; i++) {
        const rw_snapshot_column *column = &fields.columns.items[i];
        if (!rw_snapshot_find(&replay->start_fields, column->name, i) &&
            !RW_PUSH(arena, newer, *column))
            status = RW_ERROR_MEMORY;
    }
    return status;
}

static rw_status verify(const rw_replay *replay, rw_game *game, rw_arena *arena,
                        rw_diagnostics *diagnostics, rw_verdict *out)
{
    rw_stored start = rw_game_save_in(game, arena);
    rw_snapshot_columns newer = {0};
    rw_status status = RW_ERROR_MEMORY;
    if (!arena->failed)
        status = find_newer_fields(replay, start, arena, diagnostics, &newer);
    out->tick = replay->facts.start.tick;
    if (status == RW_OK && rw_game_hash_without(game, newer) != replay->facts.start.state_hash) {
        out->finding = RW_FINDING_STATE;
        status = rw_saved_compare(replay->start, start, diagnostics, &out->differences);
    }

    while (goes_on(status, out) && out->input_count < replay->facts.input_count) {
        const rw_replay_input *input = &replay->inputs[out->input_count];
        status = play(replay, out->input_count, game, out);
        if (!goes_on(status, out))
            break;
        out->input_count++;
        out->tick = input->tick;
        if (rw_game_hash_without(game, newer) != input->hash)
            out->finding = RW_FINDING_STATE;
    }
    return status;
}

rw_status rw_replay_verify(const rw_replay *replay, rw_game *game, rw_diagnostics *diagnostics,
                           rw_verdict *out)
{
    *out = (rw_verdict){0};
    rw_arena arena = {.allocator = replay->arena.allocator};
    rw_status status = rw_replay_start(replay, game, diagnostics);
    if (status == RW_OK)
        status = verify(replay, game, &arena, diagnostics, out);
    rw_arena_release(&arena);
    return status;
}

static rw_status judge(const rw_game *first, const rw_game *second, rw_diagnostics *diagnostics,
                       rw_verdict *verdict)
{
    verdict->tick = rw_game_tick(first);
    if (rw_game_hash(first) == rw_game_hash(second))
        return RW_OK;
    verdict->finding = RW_FINDING_STATE;
    return rw_game_compare(first, second, diagnostics, &verdict->differences);
}

typedef struct runner {
    rw_run run;
    size_t played;
} runner;

static bool has_more(const runner *self)
{
    return self->played < self->run.replay->facts.input_count;
}

static bool has_command_next(const runner *self)
{
    return has_more(self) && self->run.replay->inputs[self->played].kind == RW_INPUT_COMMAND;
}

/* A command that only one run has is played alone, so that the two stay at the same tick. */
static rw_status play_both(runner runners[2], rw_verdict *verdict)
{
    bool has_command = has_command_next(&runners[0]) || has_command_next(&runners[1]);
    if (!has_command && !(has_more(&runners[0]) && has_more(&runners[1])))
        verdict->finding = RW_FINDING_LENGTH;
    rw_status status = RW_OK;
    for (runner *each = runners; each < runners + 2 && goes_on(status, verdict); each++) {
        if (!has_command || has_command_next(each))
            status = play(each->run.replay, each->played++, each->run.game, verdict);
    }
    if (goes_on(status, verdict))
        verdict->input_count = runners[0].played;
    return status;
}

rw_status rw_runs_compare(rw_run first, rw_run second, rw_diagnostics *diagnostics, rw_verdict *out)
{
    *out = (rw_verdict){0};
    rw_status status = rw_replay_start(first.replay, first.game, diagnostics);
    if (status == RW_OK)
        status = rw_replay_start(second.replay, second.game, diagnostics);

    runner runners[2] = {{first}, {second}};
    while (goes_on(status, out)) {
        status = judge(first.game, second.game, diagnostics, out);
        if (!goes_on(status, out) || !(has_more(&runners[0]) || has_more(&runners[1])))
            break;
        status = play_both(runners, out);
    }
    return status;
}

typedef struct rollback {
    const rw_replay *replay;
    rw_game *steady;    /* Never rolled back. */
    rw_game *confirmed; /* Trails behind, as the last state that every peer has agreed on. */
    rw_game *rolled;
    size_t confirmed_count;
} rollback;

static rw_status roll_back_once(rollback *check, uint32_t depth, rw_verdict *verdict)
{
    rw_status status = play(check->replay, verdict->input_count, check->steady, verdict);
    if (!goes_on(status, verdict))
        return status;
    verdict->input_count++;
    if (verdict->input_count - check->confirmed_count > depth)
        status = play(check->replay, check->confirmed_count++, check->confirmed, verdict);
    if (goes_on(status, verdict))
        status = rw_game_copy(check->rolled, check->confirmed);
    for (size_t i = check->confirmed_count; i < verdict->input_count && goes_on(status, verdict);
         i++)
        status = play(check->replay, i, check->rolled, verdict);
    return status;
}

rw_status rw_replay_check_rollback(const rw_replay *replay, rw_game *game, uint32_t depth,
                                   rw_diagnostics *diagnostics, rw_verdict *out)
{
    *out = (rw_verdict){.tick = replay->facts.start.tick};
    rollback check = {replay, game};
    rw_status status = rw_replay_start(replay, game, diagnostics);
    if (status == RW_OK)
        status = rw_game_clone(game, &check.confirmed);
    if (status == RW_OK)
        status = rw_game_clone(game, &check.rolled);
    while (goes_on(status, out) && out->input_count < replay->facts.input_count) {
        status = roll_back_once(&check, depth, out);
        if (goes_on(status, out))
            status = judge(game, check.rolled, diagnostics, out);
    }
    rw_game_destroy(check.confirmed);
    rw_game_destroy(check.rolled);
    return status;
}
