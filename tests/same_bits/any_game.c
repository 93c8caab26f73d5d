/* What is checked of every game, through the interface that they share. */
#include "base/hash.h"
#include "rulewright/batch.h"
#include "rulewright/vector.h"
#include "same_bits/checks.h"

enum {
    OPENING_STEPS = 12,
    SEED = 7,
    THREADS = 3,
    VECTOR_GAMES = 6,
    VECTOR_STEPS = 60,
    STEP_LIMIT = 300,
    SIMULATIONS = 8,
};

/* A game without agents plays itself out. */
static bool has_agents(const rw_game *game)
{
    return rw_game_describe(game).agent_count > 0;
}

static uint64_t play_batch(const rw_game *game, uint32_t runs)
{
    static const rw_bot_def bots[] = {{RW_BOT_RANDOM}, {RW_BOT_SEARCH, SIMULATIONS}};
    rw_batch_def def = {
        .game = game,
        .runs = runs,
        .seed = SEED,
        .threads = THREADS,
        .bots = has_agents(game) ? bots : NULL,
        .step_limit = STEP_LIMIT,
    };
    rw_batch_result result;
    REQUIRE_OK(rw_batch_run(&def, &result));
    return result.hash;
}

static void add_reals(rw_hasher *hasher, const float *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        rw_hasher_add(hasher, bits);
    }
}

/* All that a learner is shown while it acts at random. */
static uint64_t watch_vector(const rw_game *game)
{
    rw_vector_def def = {.game = game, .count = VECTOR_GAMES, .threads = THREADS};
    rw_game_vector *vector;
    REQUIRE_OK(rw_vector_create(&def, &vector));
    rw_game_shape shape = rw_game_describe(game);
    size_t seats = (size_t)VECTOR_GAMES * rw_vector_seat_count(vector);
    rw_vector_frame frame = {
        .observations = RW_NEW_ARRAY(scratch, float, (seats * shape.observation_size)),
        .masks = RW_NEW_ARRAY(scratch, uint8_t, (seats * shape.action_count)),
        .rewards = RW_NEW_ARRAY(scratch, float, VECTOR_GAMES),
    };
    size_t overview_count = (size_t)VECTOR_GAMES * shape.overview_size;
    float *overviews = RW_NEW_ARRAY(scratch, float, overview_count);
    int64_t *actions = RW_NEW_ARRAY(scratch, int64_t, seats);

    rw_hasher hasher;
    rw_hasher_start(&hasher);
    for (int step = 0; step < VECTOR_STEPS; step++) {
        rw_vector_refusal refusal;
        rw_vector_sample(vector, actions);
        REQUIRE_OK(rw_vector_step(vector, actions, &frame, &refusal));
        rw_vector_overview(vector, overviews);
        add_reals(&hasher, frame.observations, seats * shape.observation_size);
        add_reals(&hasher, frame.rewards, VECTOR_GAMES);
        add_reals(&hasher, overviews, overview_count);
        rw_hasher_add_wide(&hasher, rw_hash_bytes(frame.masks, seats * shape.action_count, 0));
    }
    rw_vector_destroy(vector);
    return rw_hasher_flush(&hasher);
}

static void record_step(rw_recorder *recorder, rw_game *game, rw_bot *bot)
{
    uint32_t agent_count = rw_game_describe(game).agent_count;
    uint32_t *actions = RW_NEW_ARRAY(scratch, uint32_t, agent_count);
    for (uint32_t agent = 0; agent < agent_count; agent++) {
        if (rw_game_is_acting(game, agent))
            REQUIRE_OK(rw_bot_choose(bot, game, agent, &actions[agent]));
    }
    REQUIRE_OK(rw_recorder_step(recorder, game, actions));
}

/* Leaves the game in mid-play. */
static rw_stored record_opening(rw_game *game, int steps)
{
    rw_recorder *recorder;
    rw_bot *bot;
    REQUIRE_OK(rw_recorder_create(game, &(uint64_t){SEED}, (rw_allocator){0}, &recorder));
    REQUIRE_OK(rw_bot_create(game, (rw_bot_def){RW_BOT_RANDOM}, (rw_allocator){0}, &bot));
    for (int i = 0; i < steps && rw_game_outcome(game) == RW_OUTCOME_UNDECIDED; i++)
        record_step(recorder, game, bot);

    size_t size = rw_recorder_save(recorder, NULL, 0);
    void *bytes = RW_NEW_ARRAY(scratch, char, size);
    REQUIRE(rw_recorder_save(recorder, bytes, size) == size);
    rw_bot_destroy(bot);
    rw_recorder_destroy(recorder);
    return (rw_stored){bytes, size};
}

static rw_stored save_state(const rw_game *game)
{
    size_t size = rw_game_save(game, NULL, 0);
    void *bytes = RW_NEW_ARRAY(scratch, char, size);
    REQUIRE(size > 0 && rw_game_save(game, bytes, size) == size);
    return (rw_stored){bytes, size};
}

static void require_state_opens(rw_game *game, rw_stored state)
{
    rw_saved_facts facts;
    REQUIRE_OK(rw_saved_describe(state, diagnostics, &facts));
    REQUIRE_OK(rw_game_reset(game, SEED + 1));
    REQUIRE_OK(rw_game_load(game, state, diagnostics));
    REQUIRE(rw_game_hash(game) == facts.state_hash);
}

static void require_replay_holds(rw_game *game, rw_stored stored)
{
    rw_replay *replay;
    rw_verdict verdict;
    REQUIRE_OK(rw_replay_open(stored, (rw_allocator){0}, diagnostics, &replay));
    REQUIRE_OK(rw_replay_verify(replay, game, diagnostics, &verdict));
    REQUIRE(verdict.finding == RW_FINDING_NONE && verdict.input_count > 0);
    rw_replay_destroy(replay);
}

void check_game(const char *name, rw_game *game, uint32_t runs)
{
    check_hash(name, "plays", play_batch(game, runs));
    if (has_agents(game))
        check_hash(name, "shows", watch_vector(game));

    rw_stored replay = record_opening(game, OPENING_STEPS);
    rw_stored state = save_state(game);
    uint64_t hash = rw_hash_bytes(replay.bytes, replay.size, 0);
    check_hash(name, "stores", rw_hash_bytes(state.bytes, state.size, hash));
    require_state_opens(game, state);
    require_replay_holds(game, replay);
}

void check_samples(const char *name, rw_game *game, int steps)
{
    rw_stored replay = record_opening(game, steps);
    rw_stored state = save_state(game);
    require_state_opens(game, sample(rw_arena_format(scratch, "%s-1.state", name), state));
    require_replay_holds(game, sample(rw_arena_format(scratch, "%s-1.replay", name), replay));
}
