/* The course of a game: the deal, mulligans, turns, and the end of each step. */
#include "cards/rules/rules.h"

void rw_cards_clear(rw_card_game *game, uint64_t seed, const uint16_t hqs[2])
{
    game->state = (rw_card_state){
        .card_count = 1,
        .bonus_count = 1,
    };
    game->intent = (rw_card_intent){0};
    rw_cards_reset_scripts(game, seed);
    rw_cards_update_heard(game);
    for (uint32_t side = 0; side < 2; side++)
        rw_cards_place(game, rw_cards_create(game, hqs[side], side), RW_ZONE_SUPPORT, 0);
}

static void deal_one(rw_card_game *game, uint32_t side)
{
    uint32_t count = game->state.players[side].deck_count;
    if (count > 0)
        rw_cards_place(game, game->state.decks[side][count - 1], RW_ZONE_HAND, RW_RIGHTMOST);
}

/* Cards get their ids after the shuffle, so that an id says nothing of what a card is. */
static void build_deck(rw_card_game *game, uint32_t side, rw_card_numbers list)
{
    uint16_t *deck = game->state.decks[side];
    memcpy(deck, list.items, list.count * sizeof *deck);
    rw_cards_shuffle_list(game, deck, list.count);
    for (uint32_t i = 0; i < list.count; i++) {
        deck[i] = (uint16_t)rw_cards_create(game, deck[i], side);
        rw_card *card = &game->cards[deck[i]];
        card->zone = RW_ZONE_DECK;
        if (rw_def_of(game, card)->listens >> RW_ZONE_DECK & 1)
            rw_cards_update_listening(game, deck[i]);
    }
    game->state.players[side].deck_count = (uint16_t)list.count;
}

void rw_cards_deal(rw_card_game *game, const rw_card_numbers decks[2])
{
    rw_card_state *state = &game->state;
    state->active = (uint8_t)rw_cards_random(game, 2);
    state->mulligans = 2;
    for (uint32_t side = 0; side < 2; side++) {
        build_deck(game, side, decks[side]);
        for (uint32_t i = 0; i < RW_FIRST_HAND + (uint32_t)(side != state->active); i++)
            deal_one(game, side);
    }
    for (uint32_t id = 1, count = state->card_count; id < count; id++)
        RW_TELL(game, id, RW_ON_CREATE, 0);
}

/* The card's faction as a bit, if it gives its side a bond. */
static uint32_t bond_of(const rw_card_game *game, const rw_card *card)
{
    bool counts = (card->type != RW_CARD_HQ) & !(card->flags & RW_IS_FACE_DOWN);
    return (uint32_t)counts << rw_def_of(game, card)->faction;
}

void rw_cards_note_bonds(rw_card_game *game, uint32_t side)
{
    uint16_t board[RW_SLOT_COUNT];
    uint32_t count = rw_cards_list_side(game, side, board);
    game->state.players[side].bonded = 0;
    for (uint32_t i = 0; i < count; i++)
        game->state.players[side].bonded |= bond_of(game, &game->cards[board[i]]);
}

static void ready_player(rw_card_game *game, rw_card_player *player)
{
    if (player->slots < RW_SLOT_LIMIT)
        player->slots++;
    player->kredits = player->slots;
    for (uint32_t i = 0; i < player->hand.count; i++) {
        rw_card *card = &game->cards[player->hand.ids[i]];
        if (card->flags & RW_IS_ARMED) {
            card->flags &= (uint16_t)~RW_IS_ARMED;
            rw_cards_update_stance(game, player->hand.ids[i]);
            rw_cards_update_listening(game, player->hand.ids[i]);
        }
    }
}

static void start_turn(rw_card_game *game)
{
    rw_card_state *state = &game->state;
    uint32_t side = state->active;
    state->turn++;
    ready_player(game, &state->players[side]);

    uint16_t board[RW_SLOT_COUNT];
    uint32_t count = rw_cards_list_side(game, side, board);
    uint32_t bonded = 0;
    for (uint32_t i = 0; i < count; i++) {
        rw_card *card = &game->cards[board[i]];
        bonded |= bond_of(game, card);
        card->flags &= (uint16_t) ~(RW_IS_NEW | RW_HAS_MOVED | RW_WAS_ATTACKED);
        card->attacks = 0;
        rw_stance_rest(&game->stances[board[i]], card);
        if (rw_card_has(card, RW_MOBILIZE)) {
            rw_cards_adjust(game, board[i], RW_CARD_STAT_ATTACK, 1);
            rw_cards_adjust(game, board[i], RW_CARD_STAT_DEFENSE, 1);
        }
    }
    state->players[side].bonded = bonded;
    RW_BROADCAST(game, 0, RW_ON_BEFORE_TURN, 0);
    RW_BROADCAST(game, 0, RW_ON_TURN_START, state->turn);
    if (state->turn > 1)
        rw_cards_draw(game, side, true);
}

void rw_cards_end_turn(rw_card_game *game)
{
    rw_card_state *state = &game->state;
    RW_BROADCAST(game, 0, RW_ON_TURN_END, state->turn);
    rw_cards_end_turn_bonuses(game);

    uint16_t board[RW_SLOT_COUNT];
    uint32_t count = rw_cards_list_side(game, state->active, board);
    for (uint32_t i = 0; i < count; i++) {
        if (game->cards[board[i]].pinned_until == state->turn)
            rw_cards_unpin(game, board[i]);
    }
    if (state->fallen)
        return;
    if (state->turn >= RW_TURN_LIMIT) {
        state->outcome = RW_OUTCOME_DRAW;
        return;
    }
    state->active = !state->active;
    start_turn(game);
}

/* The new cards are drawn before the old ones go back, so that none can come straight back. */
static void swap_cards(rw_card_game *game, uint32_t side, uint32_t swapped)
{
    rw_card_player *player = &game->state.players[side];
    const rw_card_row dealt = player->hand;
    for (uint32_t i = 0; i < dealt.count; i++) {
        if (swapped >> i & 1) {
            rw_cards_place(game, dealt.ids[i], RW_ZONE_NONE, 0);
            deal_one(game, side);
        }
    }
    for (uint32_t i = 0; i < dealt.count; i++) {
        if (swapped >> i & 1)
            rw_cards_place(game, dealt.ids[i], RW_ZONE_DECK, 0);
    }
    rw_cards_shuffle_list(game, game->state.decks[side], player->deck_count);
}

void rw_cards_mulligan(rw_card_game *game, uint32_t swapped)
{
    rw_card_state *state = &game->state;
    if (swapped)
        swap_cards(game, state->active, swapped);
    const rw_card_row *hand = &state->players[state->active].hand;
    for (uint32_t i = 0; i < hand->count; i++)
        game->cards[hand->ids[i]].flags |= RW_CAME_EARLY;

    state->active = !state->active;
    if (--state->mulligans > 0)
        return;
    RW_BROADCAST(game, 0, RW_ON_GAME_START, 0);
    start_turn(game);
}

void rw_cards_finish_step(rw_card_game *game)
{
    static const uint8_t outcomes[] = {RW_OUTCOME_UNDECIDED, RW_OUTCOME_SECOND_WINS,
                                       RW_OUTCOME_FIRST_WINS, RW_OUTCOME_DRAW};
    rw_card_state *state = &game->state;
    rw_cards_catch_up(game);

    /* A unit whose own defense had been lowered may have lost the bonus that kept it standing. */
    while (game->may_have_beaten) {
        rw_cards_settle_all(game);
        rw_cards_catch_up(game);
    }
    if (state->fallen)
        state->outcome = outcomes[state->fallen];
    if (state->decision_count > 0)
        rw_cards_prepare_decision(game);
    rw_cards_list_legal(game);
}
