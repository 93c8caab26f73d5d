/* Vectors of games: seats, restarts, refusals and threads. */
#include "rulewright/vector.h"
#include "support/hills.h"
#include "support/testing.h"

#include <stdlib.h>

enum {
    COUNT = 37,
};

typedef struct arrays {
    uint8_t masks[COUNT][HILL_ACTIONS];
    uint32_t agents[COUNT];
    float rewards[COUNT], side_rewards[COUNT][2];
    bool terminated[COUNT];
    uint8_t outcomes[COUNT];
    int64_t actions[COUNT];
} arrays;

static rw_vector_frame frame_of(arrays *all)
{
    return (rw_vector_frame){
        .masks = all->masks[0],
        .agents = all->agents,
        .rewards = all->rewards,
        .side_rewards = all->side_rewards[0],
        .terminated = all->terminated,
        .outcomes = all->outcomes,
    };
}

static rw_game_vector *create(void **state, rw_vector_def def)
{
    def.game = *state;
    def.count = COUNT;
    rw_game_vector *vector;
    assert_int_equal(rw_vector_create(&def, &vector), RW_OK);
    return vector;
}

static void play(rw_game_vector *vector, arrays *all, int steps)
{
    rw_vector_frame frame = frame_of(all);
    rw_vector_refusal refusal;
    for (int step = 0; step < steps; step++) {
        rw_vector_sample(vector, all->actions);
        assert_int_equal(rw_vector_step(vector, all->actions, &frame, &refusal), RW_OK);
    }
}

static uint64_t hash_of(const rw_game_vector *vector)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; i < COUNT; i++)
        hash = hash * 31 + rw_game_hash(rw_vector_game(vector, i));
    return hash;
}

static void threads_change_nothing(void **state)
{
    const rw_bot_def opponent = {RW_BOT_GREEDY};
    uint64_t hashes[3];
    arrays all[3] = {0};
    for (uint32_t i = 0; i < 3; i++) {
        rw_game_vector *vector =
            create(state, (rw_vector_def){.threads = 1 + i, .opponent = &opponent});
        play(vector, &all[i], 50);
        hashes[i] = hash_of(vector);
        rw_vector_destroy(vector);
        assert_int_equal(hashes[i], hashes[0]);
        assert_memory_equal(&all[i], &all[0], sizeof *all);
    }
}

static void the_seat_shows_whoever_acts_and_is_paid_for_whoever_acted(void **state)
{
    rw_game_vector *vector = create(state, (rw_vector_def){.threads = 1});
    arrays all = {0};
    play(vector, &all, HILL_PLAYS - 1);
    arrays before = all;
    for (uint32_t i = 0; i < COUNT; i++) {
        uint8_t legal[HILL_ACTIONS];
        assert_true(rw_game_is_acting(rw_vector_game(vector, i), all.agents[i]));
        rw_game_legal_actions(rw_vector_game(vector, i), all.agents[i], legal);
        assert_memory_equal(legal, all.masks[i], sizeof legal);
    }
    play(vector, &all, 1);
    for (uint32_t i = 0; i < COUNT; i++) {
        const rw_game *game = rw_vector_game(vector, i);
        assert_true(all.terminated[i]);
        assert_true(all.rewards[i] == rw_game_reward(game, before.agents[i]));
        assert_true(all.side_rewards[i][1] == rw_game_reward(game, 1));
    }
    rw_vector_destroy(vector);
}

static void a_game_starts_again_when_it_was_asked_to(void **state)
{
    arrays all = {0};
    rw_game_vector *later = create(state, (rw_vector_def){.restart = RW_RESTART_NEXT_STEP});
    play(later, &all, HILL_PLAYS + 1);
    assert_false(all.terminated[0]);

    rw_game_vector *at_once = create(state, (rw_vector_def){.restart = RW_RESTART_SAME_STEP});
    play(at_once, &all, HILL_PLAYS);
    assert_true(all.terminated[0]);
    assert_int_equal(rw_game_tick(rw_vector_game(at_once, 0)), 0);
    assert_int_equal(hash_of(at_once), hash_of(later));

    rw_game_vector *never = create(state, (rw_vector_def){.restart = RW_RESTART_NEVER});
    play(never, &all, HILL_PLAYS);
    rw_vector_refusal refusal;
    assert_int_equal(rw_vector_step(never, all.actions, &(rw_vector_frame){0}, &refusal),
                     RW_ERROR_ARGUMENT);
    assert_true(refusal.is_over);
    rw_vector_destroy(later);
    rw_vector_destroy(at_once);
    rw_vector_destroy(never);
}

static void one_illegal_action_leaves_every_game_as_it_was(void **state)
{
    rw_game_vector *vector = create(state, (rw_vector_def){.threads = 2});
    arrays all = {0};
    play(vector, &all, 3);
    uint64_t hash = hash_of(vector);
    int64_t illegal = 0;
    while (all.masks[COUNT - 2][illegal])
        illegal++;

    const int64_t faults[] = {illegal, -1, HILL_ACTIONS, INT64_C(1) << 32};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        rw_vector_sample(vector, all.actions);
        all.actions[COUNT - 2] = all.actions[COUNT - 1] = faults[i];
        rw_vector_refusal refusal;
        assert_int_equal(rw_vector_step(vector, all.actions, &(rw_vector_frame){0}, &refusal),
                         RW_ERROR_ARGUMENT);
        assert_int_equal(refusal.game, COUNT - 2);
        assert_int_equal(hash_of(vector), hash);
    }
    rw_vector_destroy(vector);
}

static void samples_cover_the_legal_actions_evenly(void **state)
{
    enum {
        DRAWS = 4000
    };
    rw_game_vector *vector = create(state, (rw_vector_def){.threads = 1});
    arrays all = {0};
    play(vector, &all, 2);
    static int counts[COUNT][HILL_ACTIONS];
    for (int draw = 0; draw < DRAWS; draw++) {
        rw_vector_sample(vector, all.actions);
        for (uint32_t i = 0; i < COUNT; i++)
            counts[i][all.actions[i]]++;
    }
    for (uint32_t i = 0; i < COUNT; i++) {
        uint32_t legal[HILL_ACTIONS];
        uint32_t share =
            DRAWS / rw_game_list_legal(rw_vector_game(vector, i), all.agents[i], legal);
        for (int action = 0; action < HILL_ACTIONS; action++) {
            uint32_t expected = all.masks[i][action] * share;
            assert_in_range(counts[i][action], expected * 2 / 3, expected * 4 / 3);
        }
    }
    rw_vector_destroy(vector);
}

static void *resize_until_spent(void *context, void *block, size_t size)
{
    int *left = context;
    if (size > 0)
        return (*left)-- > 0 ? realloc(block, size) : NULL;
    free(block);
    return NULL;
}

static void running_out_of_memory_is_a_status(void **state)
{
    const rw_bot_def opponent = {RW_BOT_GREEDY};
    rw_game_vector *vector = NULL;
    int allowed = 0;
    int left;
    for (; !vector; allowed++) {
        left = allowed;
        rw_vector_def def = {*state, COUNT, 2, .opponent = &opponent,
                             .allocator = {resize_until_spent, &left}};
        rw_status status = rw_vector_create(&def, &vector);
        assert_int_equal(status, vector ? RW_OK : RW_ERROR_MEMORY);
    }
    assert_true(allowed > 3);
    rw_vector_destroy(vector);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(the_seat_shows_whoever_acts_and_is_paid_for_whoever_acted),
        cmocka_unit_test(a_game_starts_again_when_it_was_asked_to),
        cmocka_unit_test(one_illegal_action_leaves_every_game_as_it_was),
        cmocka_unit_test(samples_cover_the_legal_actions_evenly),
        cmocka_unit_test(running_out_of_memory_is_a_status),
    };
    return cmocka_run_group_tests(tests, hills_begin, hills_end);
}
