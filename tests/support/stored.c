#include "support/stored.h"

#include "base/random.h"
#include "game/envelope.h"
#include "game/snapshot.h"
#include "platform/files.h"

static rw_arena arena;
static rw_diagnostics *diagnostics;

rw_diagnostics *fresh_diagnostics(void)
{
    rw_diagnostics_destroy(diagnostics);
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &diagnostics), RW_OK);
    return diagnostics;
}

const char *last_code(void)
{
    size_t count;
    const rw_diagnostic *items = rw_diagnostics_items(diagnostics, &count);
    return count > 0 ? items[count - 1].code : "";
}

rw_stored saved_state(const rw_game *game)
{
    return rw_game_save_in(game, &arena);
}

rw_stored saved_replay(const rw_recorder *recorder)
{
    size_t size = rw_recorder_save(recorder, NULL, 0);
    void *bytes = rw_arena_array(&arena, size, 1);
    assert_int_equal(rw_recorder_save(recorder, bytes, size), size);
    return (rw_stored){bytes, size};
}

rw_stored stored_sample(const char *name)
{
    const char *path = rw_path_join(&arena, TESTS_FOLDER "/samples", name);

    /* A list of its own, since the caller may have just taken a fresh one for the same call. */
    rw_diagnostics *reading;
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &reading), RW_OK);
    const rw_source *source = rw_file_read(&arena, path, reading);
    rw_diagnostics_destroy(reading);
    assert_non_null(source);
    return source ? (rw_stored){source->text, source->size, name} : (rw_stored){0};
}

rw_stored stored_altered(rw_stored stored, size_t offset, uint8_t bits, bool is_resealed)
{
    uint8_t *bytes = rw_arena_copy(&arena, stored.bytes, stored.size, 1);
    bytes[offset] ^= bits;
    if (is_resealed)
        rw_envelope_seal(&(rw_byte_writer){bytes, stored.size, stored.size - sizeof(uint64_t)});
    return (rw_stored){bytes, stored.size};
}

void play_randomly(rw_game *game, rw_recorder *recorder, uint32_t steps, uint64_t seed)
{
    rw_game_shape shape = rw_game_describe(game);
    uint32_t *legal = RW_NEW_ARRAY(&arena, uint32_t, shape.action_count);
    uint32_t *actions = RW_NEW_ARRAY(&arena, uint32_t, shape.agent_count);
    for (; steps > 0 && rw_game_outcome(game) == RW_OUTCOME_UNDECIDED; steps--) {
        for (uint32_t agent = 0; agent < shape.agent_count; agent++) {
            uint32_t count = rw_game_list_legal(game, agent, legal);
            actions[agent] = legal[rw_random_below(&seed, count)];
        }
        rw_status status =
            recorder ? rw_recorder_step(recorder, game, actions) : rw_game_step(game, actions);
        assert_int_equal(status, RW_OK);
    }
}

int stored_end(void **state)
{
    (void)state;
    rw_diagnostics_destroy(diagnostics);
    diagnostics = NULL;
    rw_arena_release(&arena);
    return 0;
}
