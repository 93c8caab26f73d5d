/* Decks and hands: shuffling, drawing, discarding, Intel, and choices in mid-effect. */
#include "cards/rules/rules.h"

void rw_cards_shuffle_list(rw_card_game *game, uint16_t *items, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = i + rw_cards_random(game, (int32_t)(count - i));
        uint16_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}

void rw_cards_shuffle(rw_card_game *game, uint32_t side)
{
    rw_cards_shuffle_list(game, game->state.decks[side], game->state.players[side].deck_count);
    RW_BROADCAST(game, 0, RW_ON_SHUFFLE, side + 1);
}

void rw_cards_tire(rw_card_game *game, uint32_t side)
{
    rw_card_player *player = &game->state.players[side];
    if (player->fatigue < RW_CARD_STAT_LIMIT)
        player->fatigue++;
    int32_t damage = player->fatigue;
    uint16_t hq = (uint16_t)rw_hq_of(side);
    rw_cards_damage(game, &hq, 1, damage, 0);
    RW_BROADCAST(game, 0, RW_ON_FATIGUE, side + 1, damage);
}

void rw_cards_discard(rw_card_game *game, uint32_t id, uint32_t by)
{
    rw_cards_place(game, id, RW_ZONE_DISCARD, 0);
    RW_BROADCAST(game, id, RW_ON_OTHER_DISCARDED, id, by);
}

static bool put_in_hand(rw_card_game *game, uint32_t id)
{
    bool has_room = rw_cards_has_room(game, RW_ZONE_HAND, game->cards[id].side);
    if (has_room)
        rw_cards_place(game, id, RW_ZONE_HAND, RW_RIGHTMOST);
    else
        rw_cards_discard(game, id, 0);
    return has_room;
}

uint32_t rw_cards_take_from_deck(rw_card_game *game, uint32_t id, bool starts_turn)
{
    if (!put_in_hand(game, id))
        return 0;
    rw_card *card = &game->cards[id];
    if (game->state.turn < rw_cards_first_turn(game) + RW_EARLY_TURNS)
        card->flags |= RW_CAME_EARLY;
    RW_TELL(game, id, RW_ON_DRAWN, starts_turn, card->side + 1);
    RW_BROADCAST(game, id, RW_ON_OTHER_DRAWN, id, starts_turn, card->side + 1);
    return id;
}

uint32_t rw_cards_draw(rw_card_game *game, uint32_t side, bool starts_turn)
{
    uint32_t count = game->state.players[side].deck_count;
    if (count > 0)
        return rw_cards_take_from_deck(game, game->state.decks[side][count - 1], starts_turn);
    rw_cards_tire(game, side);
    return 0;
}

uint32_t rw_cards_give(rw_card_game *game, uint32_t id, bool is_seen)
{
    if (!id)
        return 0;
    rw_card *card = &game->cards[id];
    card->flags |= is_seen ? RW_IS_SEEN : RW_IS_SECRET;
    RW_TELL(game, id, RW_ON_CREATE, 0);
    if (!put_in_hand(game, id))
        return 0;
    RW_TELL(game, id, RW_ON_SPAWNED, card->side + 1);
    RW_BROADCAST(game, id, RW_ON_OTHER_SPAWNED, id, card->side + 1);
    return id;
}

void rw_cards_spy(rw_card_game *game, uint32_t by, int32_t count)
{
    const rw_card_row *hand = &game->state.players[!game->cards[by].side].hand;
    uint16_t unseen[RW_HAND_LIMIT];
    int32_t unseen_count = 0;
    for (uint32_t i = 0; i < hand->count; i++) {
        if (!(game->cards[hand->ids[i]].flags & RW_IS_SEEN))
            unseen[unseen_count++] = hand->ids[i];
    }
    for (int32_t left = rw_min(count, unseen_count); left > 0; left--) {
        uint32_t index = rw_cards_random(game, unseen_count);
        game->cards[unseen[index]].flags |= RW_IS_SEEN;
        unseen[index] = unseen[--unseen_count];
    }
    RW_BROADCAST(game, by, RW_ON_INTEL, by, count);
}

void rw_cards_ask(rw_card_game *game, rw_decision_kind kind, uint32_t by)
{
    rw_card_state *state = &game->state;
    if (state->decision_count == RW_DECISION_LIMIT)
        rw_cards_tally(game, "limit of waiting choices");
    else
        state->decisions[state->decision_count++] = (rw_decision){(uint16_t)kind, (uint16_t)by};
}

static void drop_decision(rw_card_state *state)
{
    state->decision_count--;
    memmove(state->decisions, state->decisions + 1, state->decision_count * sizeof(rw_decision));
    state->decisions[state->decision_count] = (rw_decision){0};
    state->option_count = 0;
    memset(state->options, 0, sizeof state->options);
}

/* Each draw is among the cards not yet offered, and a pool names no card twice. */
static void offer_from_pool(rw_card_game *game, rw_card_numbers pool)
{
    rw_card_state *state = &game->state;
    uint32_t taken[RW_DEVELOP_OPTIONS]; /* In rising order. */
    while (state->option_count < RW_DEVELOP_OPTIONS && state->option_count < pool.count) {
        uint32_t index = rw_cards_random(game, (int32_t)(pool.count - state->option_count));
        uint32_t rank = 0;
        for (; rank < state->option_count && taken[rank] <= index; rank++)
            index++;
        memmove(taken + rank + 1, taken + rank, (state->option_count - rank) * sizeof *taken);
        taken[rank] = index;
        state->options[state->option_count++] = pool.items[index];
    }
}

static void offer(rw_card_game *game, rw_decision decision)
{
    rw_card_state *state = &game->state;
    const rw_card *asker = &game->cards[decision.card];
    const rw_card_player *player = &state->players[asker->side];
    if (decision.kind == RW_DECIDE_FROM_HAND) {
        state->option_count = (uint8_t)player->hand.count;
    } else if (decision.kind == RW_DECIDE_FROM_POOL) {
        offer_from_pool(game, rw_def_of(game, asker)->develops);
    } else {
        state->option_count = (uint8_t)rw_min(player->deck_count, RW_DEVELOP_OPTIONS);
        for (uint32_t i = 0; i < state->option_count; i++) {
            uint32_t id = state->decks[asker->side][player->deck_count - 1 - i];
            state->options[i] = game->cards[id].def;
        }
    }
}

void rw_cards_prepare_decision(rw_card_game *game)
{
    rw_card_state *state = &game->state;
    while (state->decision_count > 0 && state->option_count == 0) {
        offer(game, state->decisions[0]);
        if (state->option_count == 0)
            drop_decision(state);
    }
}

void rw_cards_decide(rw_card_game *game, uint32_t option)
{
    rw_card_state *state = &game->state;
    rw_decision decision = state->decisions[0];
    uint32_t side = game->cards[decision.card].side;
    uint32_t def = decision.kind == RW_DECIDE_FROM_POOL ? state->options[option] : 0;
    drop_decision(state);

    const rw_card_player *player = &state->players[side];
    uint32_t chosen;
    if (decision.kind == RW_DECIDE_FROM_HAND) {
        chosen = player->hand.ids[option];
    } else if (decision.kind == RW_DECIDE_FROM_POOL) {
        chosen = rw_cards_give(game, rw_cards_create(game, def, side), false);
    } else {
        uint32_t id = state->decks[side][player->deck_count - 1 - option];
        chosen = rw_cards_take_from_deck(game, id, false);
    }
    if (chosen)
        RW_TELL(game, decision.card, RW_ON_SELECTED, chosen, decision.card);
}
