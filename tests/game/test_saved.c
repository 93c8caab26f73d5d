/* Saved states: they load exactly, outlive a release, and are refused with the cause. */
#include "support/battle.h"
#include "support/hills.h"
#include "support/stored.h"

#include <string.h>

enum {
    VERSION_OFFSET = 8,
};

/* The code with which loading fails, having checked that the game is as it was. */
static const char *refusal(rw_game *game, rw_stored state)
{
    uint64_t before = rw_game_hash(game);
    assert_int_equal(rw_game_load(game, state, fresh_diagnostics()), RW_ERROR_INPUT);
    assert_int_equal(rw_game_hash(game), before);
    return last_code();
}

static rw_stored state_after(rw_game *game, uint32_t steps)
{
    assert_int_equal(rw_game_reset(game, 1), RW_OK);
    play_randomly(game, NULL, steps, 1);
    rw_stored state = saved_state(game);
    assert_int_equal(rw_game_reset(game, 2), RW_OK);
    return state;
}

static void the_sample_of_version_1_opens(void **state)
{
    rw_stored sample = stored_sample("hills-1.state");
    rw_saved_facts facts;
    assert_int_equal(rw_saved_describe(sample, fresh_diagnostics(), &facts), RW_OK);
    assert_string_equal(facts.game, "hills");
    assert_int_equal(facts.tick, 12);
    assert_int_equal(rw_game_load(*state, sample, fresh_diagnostics()), RW_OK);
    assert_int_equal(rw_game_hash(*state), facts.state_hash);
    assert_int_equal(rw_game_tick(*state), 12);

    /* The same bytes on every platform. */
    rw_stored again = state_after(*state, 12);
    assert_int_equal(again.size, sample.size);
    assert_memory_equal(again.bytes, sample.bytes, sample.size);
}

static void saving_never_writes_past_the_capacity(void **state)
{
    uint8_t bytes[1024];
    size_t size = rw_game_save(*state, NULL, 0);
    assert_true(size < sizeof bytes);
    for (size_t capacity = 0; capacity <= size; capacity++) {
        memset(bytes, 0xAB, sizeof bytes);
        assert_int_equal(rw_game_save(*state, bytes, capacity), size);
        for (size_t i = capacity; i < sizeof bytes; i++)
            assert_int_equal(bytes[i], 0xAB);
    }
}

static void every_cut_and_every_flipped_byte_is_refused(void **state)
{
    rw_stored whole = state_after(*state, 9);
    for (size_t size = 0; size < whole.size; size++) {
        const char *code = refusal(*state, (rw_stored){whole.bytes, size});
        assert_string_equal(code, size < 4 ? "wrong-form" : "cut-short");
    }
    for (size_t offset = 0; offset < whole.size; offset++)
        assert_string_not_equal(refusal(*state, stored_altered(whole, offset, 0x10, false)), "");
    assert_string_equal(refusal(*state, stored_altered(whole, 100, 1, false)), "damaged");
    assert_string_equal(refusal(*state, stored_altered(whole, VERSION_OFFSET, 3, true)),
                        "later-release");
    assert_string_equal(refusal(*state, stored_sample("hills-1.replay")), "wrong-form");
}

static void an_edited_state_is_refused_or_within_bounds(void **state)
{
    rw_stored whole = state_after(*state, 9);
    size_t impossible = 0;
    for (size_t i = 0; i < 2 * whole.size; i++) {
        rw_stored edited = stored_altered(whole, i / 2, i % 2 ? 0x01 : 0xE0, true);
        rw_differences differences;
        rw_saved_compare(whole, edited, fresh_diagnostics(), &differences);
        if (rw_game_load(*state, edited, fresh_diagnostics()) == RW_OK)
            assert_true(hills_state_of(*state)->turn < 2 &&
                        hills_state_of(*state)->deck[0] < HILL_RANKS);
        else
            assert_string_not_equal(last_code(), "");
        impossible += strcmp(last_code(), "impossible-state") == 0;
    }
    assert_true(impossible > 0);
}

static void a_foreign_state_is_refused(void **state)
{
    rw_game *other_rules = hills_create(&hills_type, 3, (rw_allocator){0});
    assert_string_equal(refusal(other_rules, saved_state(*state)), "other-rules");
    rw_game_destroy(other_rules);

    rw_stored battle = saved_state(rw_world_game(START(.west = "2 Caster")));
    assert_string_equal(refusal(*state, battle), "other-game");
    assert_string_equal(refusal(rw_world_game(START(.west = "3 Caster")), battle), "other-setup");
    assert_string_equal(
        refusal(rw_world_game(START(.west = "2 Caster", .dummy = "life: 9")), battle),
        "other-rules");
    battle_end(NULL);
}

static void a_later_release_opens_it_but_not_the_reverse(void **state)
{
    rw_game_type type = hills_later_type();
    rw_game *later = HILLS_OF(&type);
    play_randomly(later, NULL, 3, 1);
    assert_string_equal(refusal(*state, saved_state(later)), "later-release");

    assert_int_equal(rw_game_load(later, stored_sample("hills-1.state"), fresh_diagnostics()),
                     RW_OK);
    assert_int_equal(hills_state_of(later)->spare, 0);
    assert_int_equal(rw_game_tick(later), 12);

    /* While the new field is 0, nothing is lost without it. */
    assert_int_equal(rw_game_load(*state, saved_state(later), fresh_diagnostics()), RW_OK);
    rw_game_destroy(later);
}

static void comparing_names_the_entity_and_field(void **state)
{
    rw_stored before = saved_state(*state);
    rw_differences found;
    assert_int_equal(rw_saved_compare(before, before, fresh_diagnostics(), &found), RW_OK);
    assert_int_equal(found.count, 0);

    hills_state_of(*state)->hills[2].strength[1] = -7;
    assert_int_equal(rw_saved_compare(saved_state(*state), before, fresh_diagnostics(), &found),
                     RW_OK);
    assert_int_equal(found.count, 1);
    assert_string_equal(found.listed[0].entity.text, "hill[2]");
    assert_string_equal(found.listed[0].field.text, "strength[1]");
    assert_string_equal(found.listed[0].values[0], "-7");
}

static void comparing_games_says_who_an_entity_is(void **state)
{
    (void)state;
    rw_game *game = rw_world_game(START(.dummy = "speed: 1"));
    rw_game *clone;
    assert_int_equal(rw_game_clone(game, &clone), RW_OK);
    order_stop(EAST, 1);
    rw_differences found;
    assert_int_equal(rw_game_compare(game, clone, fresh_diagnostics(), &found), RW_OK);
    assert_string_equal(found.listed[0].name.text, "Dummy 1 of the second army");
    assert_string_equal(found.listed[0].field.text, "goal[0]");
    rw_game_destroy(clone);
    battle_end(NULL);
}

static void the_search_key_leaves_out_counters(void **state)
{
    uint64_t key = rw_game_search_key(*state);
    uint64_t hash = rw_game_hash(*state);
    hills_state_of(*state)->plays++;
    assert_int_equal(rw_game_search_key(*state), key);
    assert_int_not_equal(rw_game_hash(*state), hash);
    hills_state_of(*state)->bonus++;
    assert_int_not_equal(rw_game_search_key(*state), key);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, hills_begin, hills_end)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_sample_of_version_1_opens),
        TEST(saving_never_writes_past_the_capacity),
        TEST(every_cut_and_every_flipped_byte_is_refused),
        TEST(an_edited_state_is_refused_or_within_bounds),
        TEST(a_foreign_state_is_refused),
        TEST(a_later_release_opens_it_but_not_the_reverse),
        TEST(comparing_names_the_entity_and_field),
        TEST(comparing_games_says_who_an_entity_is),
        TEST(the_search_key_leaves_out_counters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
