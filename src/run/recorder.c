/* Recording a game, straight into the bytes of its replay. */
#include "game/envelope.h"
#include "run/replay.h"

enum {
    /* Its kind, a command's size, the tick and the hash. */
    INPUT_OVERHEAD_BYTES = 3 * RW_NUMBER_BYTES_LIMIT + sizeof(uint64_t),
    SECTION_BYTES_LIMIT = INT32_MAX,
};

typedef struct section {
    RW_VECTOR(uint8_t) bytes;
    uint32_t item_count;
} section;

struct rw_recorder {
    rw_arena arena;
    uint32_t agent_count;
    bool has_seed;
    uint64_t seed;
    rw_stored start;
    section notes, inputs;
};

rw_status rw_recorder_create(rw_game *game, const uint64_t *seed, rw_allocator allocator,
                             rw_recorder **out)
{
    *out = NULL;
    rw_recorder *recorder = rw_arena_owner_create(allocator, sizeof *recorder);
    if (!recorder)
        return RW_ERROR_MEMORY;
    recorder->agent_count = rw_game_describe(game).agent_count;
    recorder->has_seed = seed != NULL;
    recorder->seed = seed ? *seed : 0;

    rw_status status = seed ? rw_game_reset(game, *seed) : RW_OK;
    if (status == RW_OK) {
        recorder->start = rw_game_save_in(game, &recorder->arena);
        status = recorder->arena.failed ? RW_ERROR_MEMORY : RW_OK;
    }
    if (status == RW_OK)
        *out = recorder;
    else
        rw_recorder_destroy(recorder);
    return status;
}

void rw_recorder_destroy(rw_recorder *recorder)
{
    rw_arena_owner_destroy(recorder);
}

/* Makes room for an item before the game moves, so that no move is made and then not recorded. */
static bool begin_item(rw_recorder *recorder, section *part, uint64_t size, rw_byte_writer *writer)
{
    uint64_t wanted = part->bytes.count + size;
    if (size > SECTION_BYTES_LIMIT || wanted > SECTION_BYTES_LIMIT ||
        !RW_RESERVE(&recorder->arena, &part->bytes, (uint32_t)wanted))
        return false;
    *writer = (rw_byte_writer){part->bytes.items, part->bytes.capacity, part->bytes.count};
    return true;
}

static void keep_item(section *part, const rw_byte_writer *writer)
{
    part->bytes.count = (uint32_t)writer->size;
    part->item_count++;
}

rw_status rw_recorder_note(rw_recorder *recorder, const char *key, const char *value)
{
    rw_byte_writer writer;
    if (!begin_item(recorder, &recorder->notes, strlen(key) + strlen(value) + 2, &writer))
        return RW_ERROR_MEMORY;
    rw_bytes_put_text(&writer, key);
    rw_bytes_put_text(&writer, value);
    keep_item(&recorder->notes, &writer);
    return RW_OK;
}

static bool begin_input(rw_recorder *recorder, rw_input_kind kind, uint64_t content_size,
                        rw_byte_writer *writer)
{
    if (!begin_item(recorder, &recorder->inputs, content_size + INPUT_OVERHEAD_BYTES, writer))
        return false;
    rw_bytes_put_number(writer, kind);
    return true;
}

static rw_status keep_input_if(rw_status status, rw_recorder *recorder, const rw_game *game,
                               rw_byte_writer *writer)
{
    if (status == RW_OK) {
        rw_bytes_put_number(writer, rw_game_tick(game));
        rw_bytes_put_word(writer, rw_game_hash(game));
        keep_item(&recorder->inputs, writer);
    }
    return status;
}

rw_status rw_recorder_step(rw_recorder *recorder, rw_game *game, const uint32_t *actions)
{
    if (rw_game_outcome(game) != RW_OUTCOME_UNDECIDED)
        return RW_OK;
    uint32_t agent_count = recorder->agent_count;
    rw_byte_writer writer;
    if (!begin_input(recorder, RW_INPUT_STEP, (uint64_t)agent_count * RW_NUMBER_BYTES_LIMIT,
                     &writer))
        return RW_ERROR_MEMORY;
    for (uint32_t agent = 0; agent < agent_count; agent++)
        rw_bytes_put_number(&writer, rw_game_is_acting(game, agent) ? actions[agent] : 0);
    return keep_input_if(rw_game_step(game, actions), recorder, game, &writer);
}

rw_status rw_recorder_advance(rw_recorder *recorder, rw_game *game, uint32_t ticks)
{
    rw_status status = RW_OK;
    for (uint32_t i = 0; i < ticks && status == RW_OK; i++) {
        if (rw_game_outcome(game) != RW_OUTCOME_UNDECIDED)
            break;
        rw_byte_writer writer;
        if (!begin_input(recorder, RW_INPUT_TICK, 0, &writer))
            return RW_ERROR_MEMORY;
        status = keep_input_if(rw_game_advance(game, 1), recorder, game, &writer);
    }
    return status;
}

rw_status rw_recorder_command(rw_recorder *recorder, rw_game *game, const void *command,
                              size_t size)
{
    rw_byte_writer writer;
    if (!begin_input(recorder, RW_INPUT_COMMAND, size, &writer))
        return RW_ERROR_MEMORY;
    rw_bytes_put_number(&writer, (uint32_t)size);
    rw_bytes_put(&writer, command, size);
    return keep_input_if(rw_game_command(game, command, size), recorder, game, &writer);
}

static void put_section(rw_byte_writer *writer, const section *part)
{
    rw_bytes_put_number(writer, part->item_count);
    rw_bytes_put(writer, part->bytes.items, part->bytes.count);
}

size_t rw_recorder_save(const rw_recorder *recorder, void *bytes, size_t capacity)
{
    rw_byte_writer writer = rw_envelope_begin(RW_FORM_REPLAY, bytes, capacity);
    rw_bytes_put_number(&writer, recorder->agent_count);
    rw_bytes_put_number(&writer, recorder->has_seed);
    rw_bytes_put_word(&writer, recorder->seed);
    put_section(&writer, &recorder->notes);
    rw_bytes_put_word(&writer, recorder->start.size);
    rw_bytes_put(&writer, recorder->start.bytes, recorder->start.size);
    put_section(&writer, &recorder->inputs);
    return rw_envelope_seal(&writer);
}
