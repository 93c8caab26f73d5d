/* The rules that hold between any two actions, checked without relying on the code that plays. */
#include "cards/rules/rules.h"

typedef struct inspection {
    const rw_card_game *game;
    bool is_placed[RW_CARD_LIMIT];
    bool is_booked[RW_BONUS_LIMIT];
} inspection;

static bool is_card(const rw_card_game *game, uint32_t id)
{
    return id > 0 && id < game->state.card_count;
}

static const char *check_course(const rw_card_game *game)
{
    const rw_card_state *state = &game->state;
    if (state->card_count <= rw_hq_of(1) || state->bonus_count == 0 || state->active > 1 ||
        state->mulligans > 2 || state->fallen > 3 || state->outcome > RW_OUTCOME_DRAW ||
        state->turn > RW_TURN_LIMIT)
        return "the turn, the counts and the outcome lie in their ranges";
    for (uint32_t side = 0; side < 2; side++) {
        const rw_card_player *player = &state->players[side];
        if (player->kredits > RW_KREDIT_LIMIT || player->slots > RW_KREDIT_LIMIT)
            return "kredits and slots lie between 0 and 24";
        if (game->cards[rw_hq_of(side)].side != side)
            return "each side has its own HQ";
    }
    return NULL;
}

static const char *check_card(const rw_card_game *game, uint32_t id)
{
    const rw_card *card = &game->cards[id];
    if (card->def >= game->set->defs.count || card->side > 1 || card->zone >= RW_ZONE_COUNT ||
        card->type != rw_def_of(game, card)->type || card->partner >= game->state.card_count ||
        card->object <= (id > 1 ? card[-1].object : game->functions))
        return "each card is one of the set's";
    if ((card->type == RW_CARD_HQ) != (id <= rw_hq_of(1)) ||
        (card->type == RW_CARD_HQ && card->zone != RW_ZONE_SUPPORT))
        return "each side has one HQ, in its support line";
    if (card->flags & RW_IS_ARMED &&
        (card->zone != RW_ZONE_HAND || card->type != RW_CARD_COUNTERMEASURE))
        return "only a countermeasure in a hand is armed";
    if (card->flags & RW_IS_LEAVING || card->zone == RW_ZONE_NONE)
        return "no card is left between two places";
    if (!rw_card_is_on_board(card))
        return NULL;
    if (card->type == RW_CARD_HQ)
        return rw_card_is_beaten(card) && !(game->state.fallen >> card->side & 1)
                   ? "an HQ without defense has fallen"
                   : NULL;
    if (!rw_card_is_unit(card))
        return "only units and HQs stand on the board";
    if (rw_card_is_beaten(card))
        return "a unit without defense is destroyed";
    if (card->attacks > 2)
        return "no unit attacks more than twice in a turn";
    if (card->keywords & RW_SMOKESCREEN &&
        (card->zone == RW_ZONE_FRONT || card->keywords & RW_GUARD))
        return "Smokescreen is not held in the frontline or together with Guard";
    return NULL;
}

typedef struct card_list {
    const uint16_t *ids;
    uint32_t count, limit, capacity;
    rw_zone zone;
    uint32_t side;
} card_list;

static const char *check_list(inspection *seen, card_list list)
{
    if (list.count > list.limit)
        return "a hand holds 9 cards, and a line 5";
    for (uint32_t i = 0; i < list.count; i++) {
        uint32_t id = list.ids[i];
        if (!is_card(seen->game, id) || seen->is_placed[id] ||
            seen->game->cards[id].zone != list.zone)
            return "each card is in one place";
        if (seen->game->cards[id].side != list.side)
            return "a line, hand or deck holds the cards of one side";
        seen->is_placed[id] = true;
    }
    for (uint32_t i = list.count; i < list.capacity; i++) {
        if (list.ids[i])
            return "lines have no gaps";
    }
    return NULL;
}

static const char *check_places(inspection *seen)
{
    const rw_card_game *game = seen->game;
    const rw_card_state *state = &game->state;
    uint32_t holder = is_card(game, state->front.ids[0]) && game->cards[state->front.ids[0]].side;
    const char *rule =
        check_list(seen, (card_list){state->front.ids, state->front.count, RW_LINE_LIMIT,
                                     RW_ROW_CAPACITY, RW_ZONE_FRONT, holder});
    for (uint32_t side = 0; side < 2; side++) {
        const rw_card_player *player = &state->players[side];
        const card_list lists[] = {
            {player->hand.ids, player->hand.count, RW_HAND_LIMIT, RW_ROW_CAPACITY, RW_ZONE_HAND,
             side},
            {player->support.ids, player->support.count, RW_LINE_LIMIT, RW_ROW_CAPACITY,
             RW_ZONE_SUPPORT, side},
            {state->decks[side], player->deck_count, RW_DECK_LIMIT, 0, RW_ZONE_DECK, side},
        };
        for (size_t i = 0; i < RW_COUNT_OF(lists) && !rule; i++)
            rule = check_list(seen, lists[i]);
    }
    for (uint32_t id = 1; id < state->card_count && !rule; id++) {
        if (!seen->is_placed[id] && game->cards[id].zone != RW_ZONE_DISCARD)
            rule = "each card is in one place";
    }
    return rule;
}

static bool claim_bookings(inspection *seen, uint32_t slot)
{
    const rw_card_game *game = seen->game;
    for (; slot; slot = game->bonuses[slot].next) {
        const rw_booking *bonus = &game->bonuses[slot < RW_BONUS_LIMIT ? slot : 0];
        if (slot >= game->state.bonus_count || seen->is_booked[slot] ||
            bonus->source >= game->state.card_count || bonus->term >= RW_TERM_COUNT ||
            bonus->amount != (int16_t)bonus->amount)
            return false;
        seen->is_booked[slot] = true;
    }
    return true;
}

static const char *check_bonuses(inspection *seen)
{
    const rw_card_game *game = seen->game;
    if (!claim_bookings(seen, game->state.free_bonus))
        return "each bonus is on one card";
    for (uint32_t id = 1; id < game->state.card_count; id++) {
        rw_card card = game->cards[id];
        if (!claim_bookings(seen, card.bonuses))
            return "each bonus is on one card";
        rw_cards_add_up(game, &card);
        if (memcmp(card.total, game->cards[id].total, sizeof card.total) != 0 ||
            card.keywords != game->cards[id].keywords)
            return "a card's numbers and keywords are its own and its bonuses";
    }
    return NULL;
}

static const char *check_listeners(inspection *seen)
{
    const rw_card_game *game = seen->game;
    uint32_t left = 0;
    for (uint32_t id = 1; id < game->state.card_count; id++)
        left += (game->cards[id].flags & RW_IS_LISTENING) != 0;
    uint32_t id = game->state.first_listener;
    for (; left > 0 && is_card(game, id) && game->cards[id].flags & RW_IS_LISTENING; left--)
        id = game->cards[id].next_listener;
    return id || left ? "the cards that listen are listed once each" : NULL;
}

static const char *check_decisions(inspection *seen)
{
    const rw_card_game *game = seen->game;
    const rw_card_state *state = &game->state;
    const char *rule = "a choice offers what is there to be had";
    if (state->decision_count > RW_DECISION_LIMIT)
        return rule;
    for (uint32_t i = 0; i < state->decision_count; i++) {
        if (!is_card(game, state->decisions[i].card) ||
            state->decisions[i].kind >= RW_DECISION_KIND_COUNT)
            return rule;
    }
    for (uint32_t i = 0; i < RW_DEVELOP_OPTIONS; i++) {
        if (state->options[i] >= game->set->defs.count)
            return rule;
    }
    if (state->decision_count == 0)
        return state->option_count == 0 ? NULL : rule;
    const rw_card_player *player = &state->players[rw_cards_chooser(game)];
    const int32_t most[] = {player->hand.count, rw_min(player->deck_count, RW_DEVELOP_OPTIONS),
                            RW_DEVELOP_OPTIONS};
    return state->option_count > 0 && state->option_count <= most[state->decisions[0].kind] ? NULL
                                                                                            : rule;
}

const char *rw_cards_broken_rule(const rw_card_game *game)
{
    static const char *(*const checks[])(inspection *) = {check_places, check_bonuses,
                                                          check_listeners, check_decisions};
    const char *rule = check_course(game);
    for (uint32_t id = 1; id < game->state.card_count && !rule; id++)
        rule = check_card(game, id);
    inspection seen = {game};
    for (size_t i = 0; i < RW_COUNT_OF(checks) && !rule; i++)
        rule = checks[i](&seen);
    return rule;
}

const char *rw_cards_referee(const rw_card_game *game)
{
    const char *rule = rw_cards_broken_rule(game);
    for (uint32_t id = 1; id < game->state.card_count && !rule; id++) {
        const rw_card *card = &game->cards[id];
        if (game->handled[id] != rw_events_handled_by(game, card))
            return "a card answers its script's events, unless it is face down or suppressed";
        if (card->zone == RW_ZONE_DECK)
            continue;
        rw_stance stance = rw_stance_of(game, card);
        if (memcmp(&stance, &game->stances[id], sizeof stance) != 0)
            return "the legal actions follow from the cards as they are now";
    }
    return rule;
}
