/* Opening a replay, and playing its inputs. */
#include "run/replay.h"

#include "game/envelope.h"

#include <inttypes.h>

/* An array of items that each take at least a byte, so a false count cannot ask for much. */
static void *allocate_items(rw_replay *replay, rw_byte_reader *reader, size_t count, size_t size)
{
    void *items = NULL;
    if (!reader->failed && count <= reader->remaining)
        items = rw_arena_array(&replay->arena, count, size);
    reader->failed = !items;
    return items;
}

static void take_notes(rw_replay *replay, rw_byte_reader *reader)
{
    uint32_t count = rw_bytes_take_number(reader);
    rw_setup_note *notes = allocate_items(replay, reader, count, sizeof *notes);
    for (uint32_t i = 0; i < count && !reader->failed; i++) {
        notes[i].key = rw_bytes_take_text(reader);
        notes[i].value = rw_bytes_take_text(reader);
    }
    replay->facts.notes = notes;
    replay->facts.note_count = count;
}

static const uint32_t *take_actions(rw_replay *replay, rw_byte_reader *reader)
{
    uint32_t *actions = allocate_items(replay, reader, replay->agent_count, sizeof *actions);
    for (uint32_t agent = 0; agent < replay->agent_count && !reader->failed; agent++)
        actions[agent] = rw_bytes_take_number(reader);
    return actions;
}

static rw_replay_input take_input(rw_replay *replay, rw_byte_reader *reader)
{
    rw_replay_input input = {.kind = RW_INPUT_TICK};
    uint32_t kind = rw_bytes_take_number(reader);
    if (kind == RW_INPUT_STEP) {
        input.kind = RW_INPUT_STEP;
        input.content = take_actions(replay, reader);
    } else if (kind == RW_INPUT_COMMAND) {
        input.kind = RW_INPUT_COMMAND;
        input.command_size = rw_bytes_take_number(reader);
        input.content = rw_bytes_take(reader, input.command_size);
    } else if (kind != RW_INPUT_TICK) {
        reader->failed = true;
    }
    input.tick = rw_bytes_take_number(reader);
    input.hash = rw_bytes_take_word(reader);
    return input;
}

static void take_body(rw_replay *replay, rw_byte_reader *reader)
{
    replay->agent_count = rw_bytes_take_number(reader);
    replay->facts.has_seed = rw_bytes_take_number(reader) != 0;
    replay->facts.seed = rw_bytes_take_word(reader);
    take_notes(replay, reader);

    uint64_t start_size = rw_bytes_take_word(reader);
    replay->start.bytes = rw_bytes_take(reader, start_size);
    replay->start.size = (size_t)start_size;

    uint32_t count = rw_bytes_take_number(reader);
    replay->inputs = allocate_items(replay, reader, count, sizeof *replay->inputs);
    for (uint32_t i = 0; i < count && !reader->failed; i++)
        replay->inputs[i] = take_input(replay, reader);
    replay->facts.input_count = count;
}

static rw_status take_apart(rw_replay *replay, rw_stored stored, rw_diagnostics *diagnostics)
{
    rw_arena *arena = &replay->arena;
    rw_byte_reader reader;
    if (!rw_envelope_open(stored, RW_FORM_REPLAY, diagnostics, &reader))
        return RW_ERROR_INPUT;
    reader.next = rw_arena_copy(arena, reader.next, reader.remaining, 1);
    replay->start.name = rw_arena_text(arena, stored.name ? stored.name : "");
    if (!arena->failed)
        take_body(replay, &reader);
    if (arena->failed)
        return RW_ERROR_MEMORY;
    if (reader.failed || reader.remaining > 0)
        return rw_stored_refuse_body(stored, diagnostics);

    rw_status status = rw_snapshot_read(replay->start, arena, diagnostics, &replay->start_fields);
    rw_replay_facts *facts = &replay->facts;
    facts->start = replay->start_fields.facts;
    facts->last_tick =
        facts->input_count > 0 ? replay->inputs[facts->input_count - 1].tick : facts->start.tick;
    return status;
}

rw_status rw_replay_open(rw_stored stored, rw_allocator allocator, rw_diagnostics *diagnostics,
                         rw_replay **out)
{
    *out = NULL;
    rw_replay *replay = rw_arena_owner_create(allocator, sizeof *replay);
    if (!replay)
        return RW_ERROR_MEMORY;
    rw_status status = take_apart(replay, stored, diagnostics);
    if (status == RW_OK)
        *out = replay;
    else
        rw_replay_destroy(replay);
    return status;
}

void rw_replay_destroy(rw_replay *replay)
{
    rw_arena_owner_destroy(replay);
}

const rw_replay_facts *rw_replay_describe(const rw_replay *replay)
{
    return &replay->facts;
}

const char *rw_replay_note(const rw_replay *replay, const char *key)
{
    for (size_t i = 0; i < replay->facts.note_count; i++) {
        if (rw_text_equal(replay->facts.notes[i].key, key))
            return replay->facts.notes[i].value;
    }
    return NULL;
}

rw_status rw_replay_start(const rw_replay *replay, rw_game *game, rw_diagnostics *diagnostics)
{
    rw_span span = RW_SPAN_OF_STORED(replay->start);
    if (!rw_text_equal(replay->facts.start.game, rw_game_name(game))) {
        RW_ERROR(diagnostics, span, "other-game", "it was recorded from the game '%s', not '%s'",
                 replay->facts.start.game, rw_game_name(game));
        return RW_ERROR_INPUT;
    }
    uint32_t agent_count = rw_game_describe(game).agent_count;
    if (agent_count != replay->agent_count) {
        RW_ERROR(diagnostics, span, "other-setup",
                 "it was recorded with %" PRIu32 " agents, and this game has %" PRIu32,
                 replay->agent_count, agent_count);
        return RW_ERROR_INPUT;
    }
    if (replay->facts.has_seed)
        return rw_game_reset(game, replay->facts.seed);
    return rw_game_load(game, replay->start, diagnostics);
}

rw_status rw_replay_play(const rw_replay *replay, size_t input, rw_game *game)
{
    if (input >= replay->facts.input_count)
        return RW_ERROR_ARGUMENT;
    const rw_replay_input *recorded = &replay->inputs[input];
    if (recorded->kind == RW_INPUT_COMMAND)
        return rw_game_command(game, recorded->content, recorded->command_size);
    if (rw_game_outcome(game) != RW_OUTCOME_UNDECIDED)
        return RW_ERROR_ARGUMENT;
    if (recorded->kind == RW_INPUT_TICK)
        return rw_game_advance(game, 1);
    return rw_game_step(game, recorded->content);
}
