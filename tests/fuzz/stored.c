/* Replays and saved states. */
#include "base/random.h"
#include "fuzzer.h"
#include "game/envelope.h"
#include "platform/files.h"
#include "run/replay.h"
#include "tools/games.h"
#include "tools/recording.h"

#include <stdlib.h>

enum {
    STEPS = 6,
    SMALLEST_BYTES = 32,
    CHECKSUM_BYTES = 8,
};

static rw_arena lasting;
static RW_VECTOR(rw_opened_game) games;

static rw_status open_game(const rw_replay *replay, const char *rules_path, rw_arena *arena,
                           rw_diagnostics *diagnostics, rw_opened_game *out)
{
    const rw_catalog_def given = {.paths = &rules_path, .path_count = rules_path != NULL};
    rw_catalog_def rules;
    if (!rw_recording_rules(replay, &given, arena, &rules))
        return RW_ERROR_ARGUMENT;
    return rw_game_open(&(rw_game_request){replay, &rules, arena, diagnostics}, out);
}

static void open_games(const char *folder, rw_diagnostics *diagnostics)
{
    rw_names names = rw_folder_list(&lasting, folder);
    RW_EACH (const char *const, name, names) {
        const char *ending = strstr(*name, ".replay");
        if (!ending)
            continue;
        const char *rules = rw_path_join(
            &lasting, folder, rw_arena_format(&lasting, "%.*s.yaml", (int)(ending - *name), *name));
        const rw_source *file =
            rw_file_read(&lasting, rw_path_join(&lasting, folder, *name), diagnostics);
        rw_replay *replay;
        rw_opened_game opened = {0};
        if (!file ||
            rw_replay_open((rw_stored){file->text, file->size}, lasting.allocator, diagnostics,
                           &replay) != RW_OK ||
            open_game(replay, rw_path_exists(rules) ? rules : NULL, &lasting, diagnostics,
                      &opened) != RW_OK)
            abort();
        RW_PUSH(&lasting, &games, opened);
        rw_replay_destroy(replay);
    }
}

static void reseal(uint8_t *bytes, size_t size)
{
    rw_envelope_seal(&(rw_byte_writer){bytes, size, size - CHECKSUM_BYTES});
}

/* A replay holds a saved state, which follows its size. */
static void reseal_inner_state(uint8_t *bytes, size_t size)
{
    for (size_t start = SMALLEST_BYTES; start < size; start++) {
        uint64_t inner = rw_little_endian_value(bytes + start - sizeof inner, sizeof inner);
        if (inner >= SMALLEST_BYTES && inner <= size - start &&
            rw_stored_form_of((rw_stored){bytes + start, (size_t)inner}) == RW_FORM_STATE) {
            reseal(bytes + start, (size_t)inner);
            return;
        }
    }
}

static void ignore_figure(void *context, const rw_figure *figure)
{
    (void)context, (void)figure;
}

static void play_on(rw_game *game, rw_arena *arena)
{
    rw_game_shape shape = rw_game_describe(game);
    uint32_t *legal = RW_NEW_ARRAY(arena, uint32_t, shape.action_count);
    uint32_t *actions = RW_NEW_ARRAY(arena, uint32_t, shape.agent_count);
    float *values = RW_NEW_ARRAY(arena, float, shape.observation_size + shape.overview_size);
    rw_random random = 0;
    rw_game_draw(game, RW_SPECTATOR, (rw_canvas){ignore_figure});
    for (int step = 0; step < STEPS; step++) {
        rw_game_observe(game, 0, values);
        rw_game_overview(game, values);
        for (uint32_t agent = 0; agent < shape.agent_count; agent++) {
            uint32_t count = rw_game_list_legal(game, agent, legal);
            actions[agent] = legal[rw_random_below(&random, count)];
        }
        rw_game_step(game, actions);
    }
    rw_game_redeal(game, 0, 1);
}

static bool use_state(rw_stored stored, rw_arena *arena, rw_diagnostics *diagnostics)
{
    bool is_loaded = false;
    RW_EACH (const rw_opened_game, each, games) {
        if (rw_game_load(each->game, stored, diagnostics) != RW_OK)
            continue;
        is_loaded = true;
        play_on(each->game, arena);
        rw_saved_compare(stored, rw_game_save_in(each->game, arena), diagnostics,
                         &(rw_differences){0});
    }
    return is_loaded;
}

static bool use_replay(rw_stored stored, rw_arena *arena, rw_diagnostics *diagnostics)
{
    rw_replay *replay;
    if (rw_replay_open(stored, arena->allocator, diagnostics, &replay) != RW_OK)
        return false;
    RW_EACH (const rw_opened_game, each, games)
        rw_replay_check_rollback(replay, each->game, 1, diagnostics, &(rw_verdict){0});

    rw_opened_game noted = {0};
    if (open_game(replay, NULL, arena, diagnostics, &noted) == RW_OK)
        rw_replay_verify(replay, noted.game, diagnostics, &(rw_verdict){0});
    if (noted.release)
        noted.release(noted.owner);
    rw_replay_destroy(replay);
    return true;
}

bool fuzz_stored(const fuzz_input *input)
{
    if (games.count == 0)
        open_games(input->path, input->diagnostics);
    uint8_t *copy = rw_arena_copy(input->arena, input->bytes, input->size, 1);
    rw_stored stored = {copy, input->size};
    bool is_replay = rw_stored_form_of(stored) == RW_FORM_REPLAY;
    if (is_replay)
        reseal_inner_state(copy, input->size);
    if (input->size >= SMALLEST_BYTES)
        reseal(copy, input->size);
    return (is_replay ? use_replay : use_state)(stored, input->arena, input->diagnostics);
}
