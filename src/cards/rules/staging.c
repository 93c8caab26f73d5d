/* Setting up a position. */
#include "cards/rules/rules.h"

static void put_out(rw_card_game *game, const rw_placed_card *placed)
{
    uint32_t id = rw_cards_create(game, placed->def, placed->side);
    rw_card *card = &game->cards[id];
    card->flags = placed->is_veteran ? RW_IS_VETERAN : 0;
    rw_cards_reprint(game, id);
    card->damage = placed->damage;
    if (placed->is_revealed)
        rw_cards_lose_keyword(game, id, RW_COVERT);

    if (placed->zone == RW_ZONE_SUPPORT || placed->zone == RW_ZONE_FRONT)
        rw_cards_arrive(game, id, placed->zone, RW_RIGHTMOST);
    else
        rw_cards_place(game, id, placed->zone, RW_RIGHTMOST);
    if (!placed->is_new)
        card->flags &= (uint16_t)~RW_IS_NEW;
    card->flags |= (placed->is_armed ? RW_IS_ARMED : 0) | (placed->is_seen ? RW_IS_SEEN : 0);
    if (placed->is_pinned)
        card->pinned_until = (uint16_t)(game->state.turn + (card->side != game->state.active));
    rw_cards_update_stance(game, id);
    rw_cards_update_listening(game, id);
}

static void put_out_side(rw_card_game *game, const rw_card_position *position, uint32_t side)
{
    uint16_t deck[RW_DECK_LIMIT];
    uint32_t deck_count = 0;
    RW_EACH (const rw_placed_card, placed, position->cards) {
        if (placed->side == side && placed->zone == RW_ZONE_DECK)
            deck[deck_count++] = placed->def;
        else if (placed->side == side)
            put_out(game, placed);
    }
    if (position->shuffles)
        rw_cards_shuffle_list(game, deck, deck_count);
    for (uint32_t i = 0; i < deck_count; i++)
        rw_cards_place(game, rw_cards_create(game, deck[i], side), RW_ZONE_DECK, 0);

    const rw_position_side *given = &position->sides[side];
    rw_card_player *player = &game->state.players[side];
    player->kredits = given->kredits;
    player->slots = given->slots;
    player->fatigue = given->fatigue;
    rw_cards_place(game, rw_hq_of(side), RW_ZONE_SUPPORT, given->hq_place);
    rw_card *hq = &game->cards[rw_hq_of(side)];
    if (given->hq_defense > hq->total[RW_CARD_STAT_DEFENSE])
        rw_cards_set_stat(game, rw_hq_of(side), RW_CARD_STAT_DEFENSE, given->hq_defense);
    hq->damage = (int16_t)(hq->total[RW_CARD_STAT_DEFENSE] - given->hq_defense);
}

void rw_cards_stage(rw_card_game *game, const rw_card_position *position)
{
    game->state.turn = position->turn;
    game->state.active = position->active;

    /* Nobody hears of the units arriving, but each is told that it has, for the sake of auras. */
    game->intent.is_staging = true;
    for (uint32_t side = 0; side < 2; side++)
        put_out_side(game, position, side);
    for (uint32_t id = 1; id < game->state.card_count; id++) {
        RW_TELL(game, id, RW_ON_CREATE, 0);
        if (rw_card_is_exposed_unit(&game->cards[id]))
            RW_TELL(game, id, RW_ON_ENTER, RW_ENTERED_SPAWNED);
    }
    game->intent.is_staging = false;
    rw_cards_note_bonds(game, position->active);
}
