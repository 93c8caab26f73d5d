/* The card game behind the game interface. */
#include "support/cards.h"

#include "cards/rules/rules.h"
#include "game/snapshot.h"
#include "rulewright/card_tools.h"
#include "support/conformance.h"
#include "support/scarcity.h"
#include "support/stored.h"

static const char positions[] =
    "positions:\n"
    "  Trap: {turn: 9, first: {support: [FieldGun, LineTank], hand: [ShellBurst, Foreman]},\n"
    "         second: {support: [Levy], hand: [{card: Deadfall, armed: true}, Poachers],\n"
    "                  deck: [EmptyCamp, Claymores, Avalanche]}}\n"
    "  OtherTrap: {parent: Trap, second: {hand: [{card: EmptyCamp, armed: true}, Avalanche],\n"
    "                                     deck: [Poachers, Deadfall, Claymores]}}\n";

static card_fixture compiled, interpreted;

static int open_sets(void **state)
{
    (void)state;
    rw_catalog_def rules = {(const char *[]){"@frontier"}, 1,
                            .texts = &(rw_text_layer){"positions", positions}, .text_count = 1};
    compiled = card_fixture_open(&rules, RW_CARDS_FASTEST);
    interpreted = card_fixture_open(&rules, RW_CARDS_INTERPRETED);
    return 0;
}

static int close_sets(void **state)
{
    (void)state;
    card_fixture_close(&compiled);
    card_fixture_close(&interpreted);
    return 0;
}

static rw_card_game_def pairing(size_t index)
{
    return (rw_card_game_def){
        {rw_card_set_deck(compiled.set, index), rw_card_set_deck(compiled.set, (index + 1) % 3)}};
}

static rw_selfplay_result *play(const card_fixture *fixture, rw_selfplay_def def)
{
    rw_selfplay_result *result;
    assert_int_equal(rw_selfplay(fixture->set, &def, fixture->diagnostics, &result), RW_OK);
    assert_int_equal(result->illegal + result->stuck + result->skip_count, 0);
    return result;
}

static void the_game_conforms(void **state)
{
    (void)state;
    for (size_t i = 0; i < 4; i++) {
        rw_card_game_def def = i < 3 ? pairing(i) : (rw_card_game_def){.position = "Trap"};
        rw_game *game = card_fixture_game(i % 2 ? &interpreted : &compiled, def);
        assert_conforms(game, .games = 2, .seed = i);
        rw_game_destroy(game);
    }
}

static void interpreted_and_compiled_cards_play_alike(void **state)
{
    (void)state;
    assert_true(rw_card_set_is_compiled(compiled.set));
    assert_false(rw_card_set_is_compiled(interpreted.set));
    for (size_t i = 0; i < 3; i++) {
        rw_selfplay_def def = rw_selfplay_default_def();
        def.game = pairing(i);
        def.games = 600;
        rw_selfplay_result *first = play(&interpreted, def);
        def.sharing.threads = 1;
        def.game.has_referee = true;
        rw_selfplay_result *second = play(&compiled, def);
        assert_int_equal(first->hash, second->hash);
        assert_int_equal(first->actions, second->actions);
        rw_selfplay_result_destroy(first);
        rw_selfplay_result_destroy(second);
    }
}

static void a_batch_of_random_games_plays_as_its_bots_would(void **state)
{
    (void)state;
    rw_game *game = card_fixture_game(&compiled, pairing(1));
    rw_selfplay_def def = rw_selfplay_default_def();
    def.game = pairing(1);
    def.games = 1;
    rw_selfplay_result *result = play(&compiled, def);

    /* A game that is recorded goes step by step. */
    rw_recorder *recorder;
    rw_replay *replay;
    rw_verdict verdict;
    rw_batch_def batch = {game, 1, def.seed, .bots = def.agents};
    assert_int_equal(rw_batch_record(&batch, 0, &recorder), RW_OK);
    assert_int_equal(
        rw_replay_open(saved_replay(recorder), (rw_allocator){0}, fresh_diagnostics(), &replay),
        RW_OK);
    assert_int_equal(rw_replay_verify(replay, game, fresh_diagnostics(), &verdict), RW_OK);
    assert_int_equal(result->actions, rw_game_tick(game));
    assert_int_equal(result->hash, rw_random_derive(rw_game_hash(game), 0));
    rw_replay_destroy(replay);
    rw_recorder_destroy(recorder);
    rw_selfplay_result_destroy(result);
    rw_game_destroy(game);
}

static void the_starter_decks_are_even(void **state)
{
    (void)state;
    static const rw_bot_kind kinds[] = {RW_BOT_RANDOM, RW_BOT_GREEDY};
    for (size_t i = 0; i < 3 * RW_COUNT_OF(kinds); i++) {
        rw_selfplay_def def = {pairing(i % 3), {{kinds[i / 3]}, {kinds[i / 3]}}, .games = 1000};
        rw_selfplay_result *result = play(&compiled, def);
        assert_in_range(result->sides[0].wins, 400, 600);
        rw_selfplay_result_destroy(result);
    }
}

static void a_small_search_beats_random_play(void **state)
{
    (void)state;
    rw_selfplay_def def = {pairing(0), {{RW_BOT_SEARCH, 50}, {RW_BOT_RANDOM}}, .games = 20};
    rw_selfplay_result *result = play(&compiled, def);
    assert_in_range(result->sides[0].wins, 18, 20);
    rw_selfplay_result_destroy(result);
}

static void a_fresh_deal_owes_nothing_to_the_hidden_cards(void **state)
{
    (void)state;
    rw_game *games[] = {card_fixture_game(&compiled, (rw_card_game_def){.position = "Trap"}),
                        card_fixture_game(&compiled, (rw_card_game_def){.position = "OtherTrap"})};
    assert_int_not_equal(rw_game_hash(games[0]), rw_game_hash(games[1]));
    uint64_t earlier = 0;
    uint32_t changes = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        for (size_t i = 0; i < 2; i++)
            assert_int_equal(rw_game_redeal(games[i], 0, seed), RW_OK);
        assert_int_equal(rw_game_hash(games[0]), rw_game_hash(games[1]));

        const rw_card_game *game = (const rw_card_game *)games[0];
        const rw_card *armed = &game->cards[game->state.players[1].hand.ids[0]];
        assert_int_equal(armed->type, RW_CARD_COUNTERMEASURE);
        changes += armed->def != earlier;
        earlier = armed->def;
    }
    assert_true(changes > 3);
    rw_game_destroy(games[0]);
    rw_game_destroy(games[1]);
}

static void a_view_hides_the_enemys_hand(void **state)
{
    (void)state;
    rw_game *game = card_fixture_game(&compiled, (rw_card_game_def){.position = "Trap"});
    rw_card_table table;
    rw_card_game_view(game, 0, &table);
    assert_string_equal(table.own.hand.cards[0].title, "Shell Burst");
    assert_true(table.enemy.hand.cards[0].is_hidden);
    assert_null(table.enemy.hand.cards[0].name);
    rw_game_destroy(game);
}

static void each_player_may_swap_cards_once(void **state)
{
    (void)state;
    rw_game *game = card_fixture_game(&compiled, pairing(0));
    const rw_card_state *table = &((const rw_card_game *)game)->state;
    uint32_t first = table->active;
    rw_card_row dealt = table->players[first].hand;
    assert_int_equal(dealt.count, 4);
    assert_int_equal(table->players[!first].hand.count, 5);

    uint32_t outer_cards = RW_ACTION_MULLIGAN + 1 + 8;
    assert_int_equal(rw_game_step(game, (uint32_t[]){outer_cards, outer_cards}), RW_OK);
    assert_int_equal(rw_game_step(game, (uint32_t[]){RW_ACTION_MULLIGAN, RW_ACTION_MULLIGAN}),
                     RW_OK);
    for (size_t i = 0; i < dealt.count; i++)
        assert_int_equal(((const rw_card_game *)game)->cards[dealt.ids[i]].zone,
                         i == 0 || i == 3 ? RW_ZONE_DECK : RW_ZONE_HAND);
    assert_false(rw_game_is_legal(game, first, RW_ACTION_MULLIGAN));

    /* The first player skips the first draw. */
    assert_true(rw_game_is_acting(game, first));
    assert_int_equal(table->players[first].hand.count, 4);
    assert_int_equal(table->players[first].kredits, 1);
    rw_game_destroy(game);
}

static void all_chance_comes_from_the_scripts_stream(void **state)
{
    (void)state;
    rw_game *game = card_fixture_game(&compiled, pairing(0));
    const rw_card_game *self = (const rw_card_game *)game;
    rw_script_machine *twin;
    assert_int_equal(rw_script_clone(self->machine, NULL, &twin), RW_OK);

    /* A swap shuffles the deck, with one draw for each card. */
    uint32_t deck_count = self->state.players[self->state.active].deck_count;
    assert_int_equal(
        rw_game_step(game, (uint32_t[]){RW_ACTION_MULLIGAN + 1, RW_ACTION_MULLIGAN + 1}), RW_OK);
    for (uint32_t i = 0; i < deck_count; i++)
        rw_script_random_below(twin, 2);
    assert_int_equal(rw_script_random_state(twin), rw_script_random_state(self->machine));
    rw_script_machine_destroy(twin);
    rw_game_destroy(game);
}

static void spoil(rw_card_game *game, int way)
{
    rw_card_player *player = &game->state.players[0];
    rw_card *unit = &game->cards[player->support.ids[1]];
    switch (way) {
    case 0:
        player->kredits = UINT16_MAX;
        break;
    case 1:
        unit->damage = RW_CARD_STAT_LIMIT;
        break;
    case 2:
        player->hand.ids[player->hand.count++] = player->support.ids[1];
        break;
    case 3:
        unit->total[RW_CARD_STAT_ATTACK]++;
        break;
    case 4:
        unit->bonuses = RW_BONUS_LIMIT + 1;
        break;
    case 5:
        game->state.first_listener = UINT16_MAX;
        break;
    default:
        unit->def = UINT16_MAX;
    }
}

static void the_referee_and_the_loader_refuse_impossible_states(void **state)
{
    (void)state;
    rw_game *game = card_fixture_game(&compiled, (rw_card_game_def){.position = "Trap"});
    for (int way = 0; way < 7; way++) {
        rw_game *spoilt;
        rw_arena arena = {0};
        assert_null(rw_card_game_broken_rule(game));
        assert_int_equal(rw_game_clone(game, &spoilt), RW_OK);
        spoil((rw_card_game *)spoilt, way);
        assert_non_null(rw_card_game_broken_rule(spoilt));
        assert_int_equal(rw_game_load(game, rw_game_save_in(spoilt, &arena), compiled.diagnostics),
                         RW_ERROR_INPUT);
        rw_arena_release(&arena);
        rw_game_destroy(spoilt);
    }
    rw_game_destroy(game);
}

static rw_status play_and_audit(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    static const rw_text_layer layers[] = {
        {"a.yaml", "cards: {Shot: {type: order, faction: red}, Wall: {type: tank}}\n"
                   "positions: {P: {first: {hand: [Shot]}, second: {support: [Wall]}}}"},
        {"a.rws", "class Shot : BaseCardObject {\n event OnPlayedFromHand() {\n"
                  "cardFunction.JSON_SetInt(self, \"shots\", 1)\n } }"},
    };
    rw_catalog *catalog;
    rw_card_set *set = NULL;
    rw_selfplay_result *played = NULL;
    rw_card_audit_result *audited = NULL;
    rw_selfplay_def def = {{.position = "P", .allocator = allocator},
                           {{RW_BOT_GREEDY}, {RW_BOT_RANDOM}},
                           .games = 1,
                           .sharing.threads = 1};
    rw_status status =
        rw_catalog_load(&(rw_catalog_def){.texts = layers, .text_count = 2, .allocator = allocator},
                        diagnostics, &catalog);
    if (status == RW_OK)
        status = rw_card_set_create(catalog, &(rw_card_set_def){.allocator = allocator},
                                    diagnostics, &set);
    if (status == RW_OK)
        status = rw_selfplay(set, &def, diagnostics, &played);
    if (status == RW_OK)
        status =
            rw_card_audit(set, &(rw_card_audit_def){.allocator = allocator}, diagnostics, &audited);
    rw_card_audit_result_destroy(audited);
    rw_selfplay_result_destroy(played);
    rw_card_set_destroy(set);
    rw_catalog_destroy(catalog);
    return status;
}

static void running_out_of_memory_is_a_status(void **state)
{
    (void)state;
    assert_survives_failed_allocations(play_and_audit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_conforms),
        cmocka_unit_test(interpreted_and_compiled_cards_play_alike),
        cmocka_unit_test_teardown(a_batch_of_random_games_plays_as_its_bots_would, stored_end),
        cmocka_unit_test(the_starter_decks_are_even),
        cmocka_unit_test(a_small_search_beats_random_play),
        cmocka_unit_test(a_fresh_deal_owes_nothing_to_the_hidden_cards),
        cmocka_unit_test(a_view_hides_the_enemys_hand),
        cmocka_unit_test(each_player_may_swap_cards_once),
        cmocka_unit_test(all_chance_comes_from_the_scripts_stream),
        cmocka_unit_test(the_referee_and_the_loader_refuse_impossible_states),
        cmocka_unit_test(running_out_of_memory_is_a_status),
    };
    return cmocka_run_group_tests(tests, open_sets, close_sets);
}
