/* How units come to the board, move on it and leave it. Each event of a journey is fired here and
 * nowhere else, whether a player or an effect began it. */
#include "cards/rules/rules.h"

enum {
    SALVAGE_COST_LIMIT = 3,
};

static void note_front_holder(rw_card_game *game, int32_t earlier)
{
    int32_t holder = rw_front_holder(game);
    if (holder != earlier)
        RW_BROADCAST(game, 0, RW_ON_FRONTLINE_CHANGE, holder);
}

void rw_cards_arrive(rw_card_game *game, uint32_t id, uint32_t zone, uint32_t place)
{
    rw_card *card = &game->cards[id];
    int32_t holder = rw_front_holder(game);
    card->flags |= RW_IS_NEW;

    /* Nothing could destroy a beaten unit that lay face down. */
    if (card->keywords & RW_COVERT && !rw_card_is_beaten(card)) {
        card->flags |= RW_IS_FACE_DOWN;
        rw_cards_update_listening(game, id);
    }
    rw_cards_place(game, id, zone, place);
    rw_cards_limit_smokescreen(game, id);
    note_front_holder(game, holder);
}

static void climb(rw_card_game *game, uint32_t id)
{
    uint16_t board[RW_SLOT_COUNT];
    uint32_t count = rw_cards_list_side(game, game->cards[id].side, board);
    int32_t others = 0;
    for (uint32_t i = 0; i < count; i++) {
        const rw_card *other = &game->cards[board[i]];
        others += board[i] != id && rw_card_has(other, RW_ALPINE);
    }
    rw_cards_adjust(game, id, RW_CARD_STAT_ATTACK, others);
    rw_cards_adjust(game, id, RW_CARD_STAT_DEFENSE, others);
}

void rw_cards_announce(rw_card_game *game, uint32_t id, int32_t method)
{
    const rw_card *card = &game->cards[id];
    if (!rw_card_is_exposed(card))
        return;
    if (card->keywords & RW_ALPINE)
        climb(game, id);
    RW_TELL(game, id, RW_ON_ENTER, method);
    if (rw_card_is_exposed(card))
        RW_BROADCAST(game, id, RW_ON_OTHER_ENTER, id, method);
    rw_cards_settle(game, id, 0);
}

static void change_line(rw_card_game *game, uint32_t id, uint32_t zone, uint32_t place)
{
    const rw_card *card = &game->cards[id];
    int32_t from = rw_location_of(card->zone, card->side);
    rw_cards_place(game, id, zone, place);
    rw_cards_lose_keyword(game, id, RW_SMOKESCREEN);
    RW_BROADCAST(game, id, RW_ON_OTHER_MOVED, id, from, rw_location_of(zone, card->side));
}

void rw_cards_advance(rw_card_game *game, uint32_t id, uint32_t place, int32_t cost)
{
    const rw_card *card = &game->cards[id];
    bool is_forced = cost < 0;
    if ((is_forced && !rw_card_is_exposed_unit(card)) || card->zone != RW_ZONE_SUPPORT ||
        !rw_cards_has_room(game, RW_ZONE_FRONT, card->side))
        return;
    int32_t holder = rw_front_holder(game);
    change_line(game, id, RW_ZONE_FRONT, place);
    if (card->zone == RW_ZONE_FRONT) {
        RW_TELL(game, id, RW_ON_ADVANCE, is_forced, rw_max(cost, 0));
        RW_BROADCAST(game, id, RW_ON_OTHER_ADVANCE, id, is_forced, rw_max(cost, 0));
    }
    note_front_holder(game, holder);
}

static void begin_leaving(rw_card_game *game, uint32_t id)
{
    game->cards[id].flags |= RW_IS_LEAVING;
    rw_cards_update_listening(game, id);
}

static void reset(rw_card_game *game, uint32_t id)
{
    rw_card *card = &game->cards[id];
    rw_cards_undo(game, id, (rw_ledger_query){RW_LEDGER_ANY, RW_LEDGER_ANY, RW_LEDGER_ANY});
    card->flags &= RW_IS_LISTENING | RW_CAME_EARLY | RW_WAS_PLAYED;
    card->flags |= RW_IS_SEEN;
    card->damage = 0;
    card->attacks = 0;
    rw_cards_reprint(game, id);
    rw_cards_update_listening(game, id);
}

/* The card is still in place when it is told, so that an aura can find what it has touched. */
static void leave(rw_card_game *game, uint32_t id, uint32_t zone, int32_t method)
{
    rw_card *card = &game->cards[id];
    int32_t from = rw_location_of(card->zone, card->side);
    RW_TELL(game, id, RW_ON_LEAVE, rw_location_of(zone, card->side), method);
    RW_BROADCAST(game, id, RW_ON_OTHER_LEAVE, id, rw_location_of(zone, card->side), method);
    rw_cards_break_pincers(game, id);
    rw_cards_undo(game, id, (rw_ledger_query){id, RW_ACCOUNT_NARROW_FRONT, RW_LEDGER_ANY});
    card->pinned_until = 0;

    int32_t holder = rw_front_holder(game);
    if (!rw_cards_has_room(game, zone, card->side))
        zone = RW_ZONE_DISCARD;
    rw_cards_place(game, id, zone, RW_RIGHTMOST);
    if (zone == RW_ZONE_HAND) {
        reset(game, id);
        RW_BROADCAST(game, id, RW_ON_OTHER_RESET, id, id);
    }
    RW_BROADCAST(game, id, RW_ON_OTHER_MOVED, id, from, rw_location_of(zone, card->side));
    RW_BROADCAST(game, id, RW_ON_AFTER_OTHER_LEAVE, id, from);
    note_front_holder(game, holder);
}

void rw_cards_return(rw_card_game *game, uint32_t id, int32_t method)
{
    const rw_card *card = &game->cards[id];
    if (!rw_card_is_exposed_unit(card))
        return;
    bool has_room = rw_cards_has_room(game, RW_ZONE_HAND, card->side);
    begin_leaving(game, id);
    leave(game, id, has_room ? RW_ZONE_HAND : RW_ZONE_DISCARD, method);
}

static bool may_retreat(rw_card_game *game, uint32_t id)
{
    int64_t own[RW_CARD_ARGUMENT_LIMIT] = {false};
    int64_t others[RW_CARD_ARGUMENT_LIMIT] = {id, false};
    rw_cards_consult(game, id, RW_ON_BEFORE_RETREAT, own);
    if (!own[0])
        rw_cards_consult_others(game, id, RW_ON_OTHER_RETREAT, others);
    return !own[0] && !others[1];
}

void rw_cards_retreat(rw_card_game *game, uint32_t id)
{
    const rw_card *card = &game->cards[id];
    if (!rw_card_is_exposed_unit(card) || !may_retreat(game, id) || !rw_card_is_exposed_unit(card))
        return;
    if (card->zone != RW_ZONE_FRONT || !rw_cards_has_room(game, RW_ZONE_SUPPORT, card->side)) {
        rw_cards_return(game, id, RW_LEFT_RETREATED);
        return;
    }
    int32_t holder = rw_front_holder(game);
    change_line(game, id, RW_ZONE_SUPPORT, RW_RIGHTMOST);
    if (card->zone == RW_ZONE_SUPPORT) {
        RW_TELL(game, id, RW_ON_FALL_BACK, 0);
        RW_BROADCAST(game, id, RW_ON_OTHER_FALL_BACK, id);
    }
    note_front_holder(game, holder);
}

static void salvage(rw_card_game *game, const rw_card *victim, uint32_t side)
{
    uint32_t copy = rw_cards_create(game, victim->def, side);
    if (!copy)
        return;
    int32_t cost = rw_min(game->cards[copy].base[RW_CARD_STAT_COST], SALVAGE_COST_LIMIT);
    rw_cards_set_stat(game, copy, RW_CARD_STAT_ATTACK, 1);
    rw_cards_set_stat(game, copy, RW_CARD_STAT_DEFENSE, 1);
    rw_cards_set_stat(game, copy, RW_CARD_STAT_COST, cost);
    rw_cards_give(game, copy, true);
}

void rw_cards_destroy(rw_card_game *game, uint32_t id, uint32_t by, bool in_combat)
{
    const rw_card *card = &game->cards[id];
    if (!rw_card_is_exposed_unit(card))
        return;
    int32_t location = rw_location_of(card->zone, card->side);
    begin_leaving(game, id);
    RW_TELL(game, id, RW_ON_BEFORE_DESTROYED, by);
    RW_BROADCAST(game, id, RW_ON_BEFORE_OTHER_DESTROYED, id, by);
    leave(game, id, RW_ZONE_DISCARD, RW_LEFT_DESTROYED);
    if (rw_cards_handles(game, id, RW_ON_DESTROYED)) {
        RW_TELL(game, id, RW_ON_DESTROYED, by);
        RW_BROADCAST(game, id, RW_ON_DESTRUCTION, id);
    }
    RW_BROADCAST(game, id, RW_ON_OTHER_DESTROYED, id, by, false, location, false, in_combat);

    const rw_card *killer = &game->cards[by];
    if (rw_card_has(killer, RW_SALVAGE) && killer->side != card->side)
        salvage(game, card, killer->side);
}

void rw_cards_settle(rw_card_game *game, uint32_t id, uint32_t by)
{
    const rw_card *card = &game->cards[id];
    if (!rw_card_is_beaten(card))
        return;
    if (card->type == RW_CARD_HQ)
        game->state.fallen |= (uint8_t)(1U << card->side);
    else
        rw_cards_destroy(game, id, by, false);
}

void rw_cards_settle_all(rw_card_game *game)
{
    if (!game->may_have_beaten)
        return;
    game->may_have_beaten = false;
    uint16_t board[RW_SLOT_COUNT];
    uint32_t count = rw_cards_list_board(game, board);
    for (uint32_t i = 0; i < count; i++)
        rw_cards_settle(game, board[i], 0);
}
