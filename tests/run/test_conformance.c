/* The conformance test passes a sound game, and catches each game that is broken for the purpose.
 */
#include "support/conformance.h"
#include "support/hills.h"

#include <string.h>

static void assert_caught(rw_game_type type, const char *expected)
{
    rw_game *game = HILLS_OF(&type);
    const char *problem = conformance_problem(game, (conformance_def){0});
    rw_game_destroy(game);
    if (!strstr(problem, expected))
        fail_msg("expected \"%s\" in \"%s\"", expected, problem);
}

#define assert_catches(member, broken, expected) \
    do {                                         \
        rw_game_type type = hills_type;          \
        type.member = broken;                    \
        assert_caught(type, expected);           \
    } while (0)

static void a_sound_game_passes(void **state)
{
    (void)state;
    rw_game *game = USUAL_HILLS();
    assert_conforms(game, .games = 20);
    rw_game_destroy(game);
}

static rw_status step_by_an_undescribed_field(rw_game *game, const uint32_t *actions)
{
    hills_state *state = hills_state_of(game);
    state->bonus += (int32_t)(state->spare++ % 2);
    return hills_type.step(game, actions);
}

static void it_catches_a_field_that_is_not_described(void **state)
{
    (void)state;
    assert_catches(step, step_by_an_undescribed_field, "the reloaded game differs: table bonus");
}

static rw_status copy_all_but_the_luck(rw_game *game, const rw_game *source)
{
    uint64_t kept = hills_state_of(game)->random;
    hills_type.copy(game, source);
    if (rw_game_tick(source) == 5)
        hills_state_of(game)->random = kept;
    return RW_OK;
}

static rw_status clone_afresh(const rw_game *game, rw_game **out)
{
    *out = HILLS_OF(game->type);
    return RW_OK;
}

static void it_catches_an_incomplete_copy_or_clone(void **state)
{
    (void)state;
    assert_catches(copy, copy_all_but_the_luck, "step 5: the restored game differs: table random");
    assert_catches(clone, clone_afresh, "the cloned game differs");
}

static rw_status reset_from_the_last_game(rw_game *game, uint64_t seed)
{
    int32_t bonus = hills_state_of(game)->bonus + (int32_t)hills_state_of(game)->plays;
    hills_type.reset(game, seed);
    hills_state_of(game)->bonus = bonus;
    return RW_OK;
}

static void it_catches_a_reset_that_leaves_something(void **state)
{
    (void)state;
    assert_catches(reset, reset_from_the_last_game, "the replay fails at tick 0");
}

static rw_status step_by_a_global(rw_game *game, const uint32_t *actions)
{
    static uint64_t steps;
    hills_state_of(game)->random += steps++;
    return hills_type.step(game, actions);
}

static int32_t evaluate_and_disturb(const rw_game *game, uint32_t side)
{
    hills_state_of(game)->random++;
    return hills_type.evaluate(game, side);
}

static void it_catches_outside_influence(void **state)
{
    (void)state;
    assert_catches(step, step_by_a_global, "the unwatched game differs: table random");
    assert_catches(evaluate, evaluate_and_disturb, "the unwatched game differs: table random");
}

static uint32_t list_all_but_one(const rw_game *game, uint32_t agent, uint32_t *actions)
{
    uint32_t count = hills_type.list_legal(game, agent, actions);
    return count - (count > 1);
}

static uint32_t list_none(const rw_game *game, uint32_t agent, uint32_t *actions)
{
    return rw_game_tick(game) == 7 ? 0 : hills_type.list_legal(game, agent, actions);
}

static void it_catches_wrong_lists_of_actions(void **state)
{
    (void)state;
    assert_catches(list_legal, list_all_but_one, "the list, the mask and is_legal disagree");
    assert_catches(list_legal, list_none, "step 7: agent");
}

static rw_status redeal_by_the_true_hand(rw_game *game, uint32_t viewer, uint64_t seed)
{
    return hills_type.redeal(game, viewer, seed + hills_state_of(game)->hands[!viewer][0]);
}

static void observe_the_other_hand(const rw_game *game, uint32_t agent, float *values)
{
    hills_type.observe(game, agent, values);
    values[0] = hills_state_of(game)->hands[!agent][0];
}

static void it_catches_peeking(void **state)
{
    (void)state;
    assert_catches(redeal, redeal_by_the_true_hand, "the twice dealt game differs");
    assert_catches(observe, observe_the_other_hand, "the dealt game gives another observation");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_game_passes),
        cmocka_unit_test(it_catches_a_field_that_is_not_described),
        cmocka_unit_test(it_catches_an_incomplete_copy_or_clone),
        cmocka_unit_test(it_catches_a_reset_that_leaves_something),
        cmocka_unit_test(it_catches_outside_influence),
        cmocka_unit_test(it_catches_wrong_lists_of_actions),
        cmocka_unit_test(it_catches_peeking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
