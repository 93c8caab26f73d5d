/* Making cards, and keeping the lists of where they are. */
#include "cards/rules/rules.h"

void rw_cards_reprint(rw_card_game *game, uint32_t id)
{
    rw_card *card = &game->cards[id];
    const rw_card_def *form = rw_form_of(game, card);
    memcpy(card->base, form->stats, sizeof card->base);
    card->own_keywords = card->flags & RW_IS_SUPPRESSED ? 0 : form->keywords;
    if (card->flags & RW_IS_SUPPRESSED)
        card->base[RW_CARD_STAT_ARMOR] = 0;
    card->type = rw_def_of(game, card)->type;
    rw_cards_total(game, id);
}

uint32_t rw_cards_create(rw_card_game *game, uint32_t def, uint32_t side)
{
    if (game->state.card_count == RW_CARD_LIMIT) {
        rw_cards_tally(game, "limit of cards in one game");
        return 0;
    }
    uint32_t id = game->state.card_count++;
    const rw_card_def *printed = &game->set->defs.items[def];
    rw_card_print(&game->cards[id], game->set, def);
    game->cards[id].side = (uint8_t)side;
    game->cards[id].object = rw_cards_new_object(game, printed);
    game->handled[id] = printed->events;
    return id;
}

uint32_t rw_cards_position(const rw_card_game *game, uint32_t id)
{
    const rw_card *card = &game->cards[id];
    uint32_t position = 0;
    if (card->zone == RW_ZONE_DECK) {
        uint32_t top = game->state.players[card->side].deck_count - 1U;
        while (game->state.decks[card->side][top - position] != id)
            position++;
        return position;
    }
    const rw_card_row *row = rw_cards_row((rw_card_game *)game, card->zone, card->side);
    while (row && row->ids[position] != id)
        position++;
    return position;
}

bool rw_cards_has_room(const rw_card_game *game, uint32_t zone, uint32_t side)
{
    const rw_card_state *state = &game->state;
    switch (zone) {
    case RW_ZONE_DECK:
        return state->players[side].deck_count < RW_DECK_LIMIT;
    case RW_ZONE_HAND:
        return state->players[side].hand.count < RW_HAND_LIMIT;
    case RW_ZONE_SUPPORT:
        return state->players[side].support.count < RW_LINE_LIMIT;
    case RW_ZONE_FRONT:
        return rw_front_holder(game) != (int32_t)(2 - side) &&
               state->front.count < rw_front_places(game);
    default:
        return true;
    }
}

static void take_from_row(rw_card_row *row, uint32_t id)
{
    uint16_t index = 0;
    for (uint16_t i = 1; i < (uint16_t)RW_HAND_LIMIT; i++)
        index |= (uint16_t)(i * (row->ids[i] == (uint16_t)id));
    memmove(row->ids + index, row->ids + index + 1, RW_ROW_SHIFT * sizeof *row->ids);
    row->ids[--row->count] = 0;
}

static void take_from_deck(uint16_t *ids, uint16_t *count, uint32_t id)
{
    uint32_t index = --*count;
    while (ids[index] != id)
        index--;
    for (; index < *count; index++)
        ids[index] = ids[index + 1];
}

static void insert_into(rw_card_row *row, uint32_t place, uint32_t id)
{
    uint32_t index = place < row->count ? place : row->count;
    memmove(row->ids + index + 1, row->ids + index, RW_ROW_SHIFT * sizeof *row->ids);
    row->ids[index] = (uint16_t)id;
    row->count++;
}

void rw_cards_place(rw_card_game *game, uint32_t id, uint32_t zone, uint32_t place)
{
    rw_card *card = &game->cards[id];
    uint16_t *deck = game->state.decks[card->side];
    uint16_t *deck_count = &game->state.players[card->side].deck_count;
    rw_card_row *from = rw_cards_row(game, card->zone, card->side);
    if (from)
        take_from_row(from, id);
    else if (card->zone == RW_ZONE_DECK)
        take_from_deck(deck, deck_count, id);

    rw_card_row *to = rw_cards_row(game, zone, card->side);
    if (to)
        insert_into(to, place, id);
    else if (zone == RW_ZONE_DECK)
        deck[(*deck_count)++] = (uint16_t)id;

    card->zone = (uint8_t)zone;
    card->flags &= (uint16_t) ~(RW_IS_ARMED | RW_IS_LEAVING);
    rw_cards_update_stance(game, id);
    if (game->handled[id] & RW_BROADCAST_EVENTS)
        rw_cards_update_listening(game, id);
}

uint32_t rw_cards_in_slot(const rw_card_game *game, uint32_t side, uint32_t slot)
{
    const rw_card_state *state = &game->state;
    const rw_card_row *lines[] = {&state->players[side].support, &state->front,
                                  &state->players[!side].support};
    return lines[slot / RW_LINE_LIMIT]->ids[slot % RW_LINE_LIMIT];
}

uint32_t rw_cards_list_board(const rw_card_game *game, uint16_t ids[RW_SLOT_COUNT])
{
    const rw_card_state *state = &game->state;
    const rw_card_row *rows[] = {&state->players[0].support, &state->front,
                                 &state->players[1].support};
    uint32_t count = 0;
    for (size_t i = 0; i < RW_COUNT_OF(rows); i++) {
        memcpy(ids + count, rows[i]->ids, RW_LINE_LIMIT * sizeof *ids);
        count += rows[i]->count;
    }
    return count;
}

uint32_t rw_cards_list_side(const rw_card_game *game, uint32_t side, uint16_t ids[RW_SLOT_COUNT])
{
    const rw_card_row *support = &game->state.players[side].support;
    const rw_card_row *front = &game->state.front;
    memcpy(ids, support->ids, RW_LINE_LIMIT * sizeof *ids);
    memcpy(ids + support->count, front->ids, RW_LINE_LIMIT * sizeof *ids);
    return support->count + (uint32_t)(game->cards[front->ids[0]].side == side) * front->count;
}
