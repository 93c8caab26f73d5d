/* What an action's number means, and playing or moving a card. */
#include "cards/rules/rules.h"

void rw_cards_move(rw_card_game *game, uint32_t id, uint32_t place)
{
    rw_card *card = &game->cards[id];
    int32_t cost = rw_card_stat_now(card, RW_CARD_STAT_OPERATION_COST);
    game->state.players[card->side].kredits -= (uint16_t)cost;
    card->flags |= RW_HAS_MOVED;
    rw_cards_advance(game, id, place, cost);
}

static void gather_intel(rw_card_game *game, uint32_t id)
{
    uint32_t intel = rw_def_of(game, &game->cards[id])->intel;
    if (intel > 0)
        rw_cards_spy(game, id, (int32_t)intel);
}

static void arm(rw_card_game *game, uint32_t id)
{
    rw_card *card = &game->cards[id];

    /* Its Bond may have set off an effect that took it from the hand. */
    if (card->zone != RW_ZONE_HAND)
        return;
    card->flags |= RW_IS_ARMED;
    rw_cards_update_stance(game, id);
    rw_cards_update_listening(game, id);
    gather_intel(game, id);
}

static void take_effect(rw_card_game *game, uint32_t id)
{
    const rw_card *card = &game->cards[id];
    gather_intel(game, id);
    if (!rw_cards_handles(game, id, RW_ON_PLAYED))
        return;
    RW_TELL(game, id, RW_ON_PLAYED, game->intent.target);
    if (rw_card_is_unit(card))
        RW_BROADCAST(game, id, RW_ON_DEPLOYMENT, id);
}

/* Deploying is not moving: it fires the events of entering play, and none of a move's. */
static void deploy(rw_card_game *game, uint32_t id, uint32_t place)
{
    const rw_card *card = &game->cards[id];
    const rw_card_def *def = rw_def_of(game, card);
    rw_cards_arrive(game, id, RW_ZONE_SUPPORT, place);
    if (card->flags & RW_IS_FACE_DOWN)
        return;
    if (def->pincer_attack || def->pincer_defense)
        rw_cards_link_pincer(game, id, game->intent.target);
    rw_cards_announce(game, id, RW_ENTERED_PLAYED);
    if (!game->intent.is_cancelled)
        take_effect(game, id);
}

void rw_cards_play(rw_card_game *game, uint32_t id, uint32_t place)
{
    rw_card *card = &game->cards[id];
    rw_card_player *player = &game->state.players[card->side];
    player->kredits -= (uint16_t)rw_card_stat_now(card, RW_CARD_STAT_COST);
    card->flags |= RW_WAS_PLAYED;
    if (card->keywords & RW_BOND && !(player->bonded >> rw_def_of(game, card)->faction & 1))
        rw_cards_tire(game, card->side);
    if (card->type == RW_CARD_COUNTERMEASURE) {
        arm(game, id);
        return;
    }

    RW_BROADCAST(game, id, RW_ON_BEFORE_OTHER_PLAYED, id);
    if (card->zone != RW_ZONE_HAND)
        return;
    bool is_unit = rw_card_is_unit(card);
    bool is_stopped = game->intent.is_cancelled ||
                      (is_unit && !rw_cards_has_room(game, RW_ZONE_SUPPORT, card->side));
    if (is_stopped || !is_unit)
        rw_cards_place(game, id, RW_ZONE_DISCARD, 0);
    if (is_stopped)
        return;

    if (is_unit)
        deploy(game, id, place);
    else
        take_effect(game, id);
    RW_BROADCAST(game, id, RW_ON_OTHER_PLAYED, id);
}

rw_card_action rw_cards_decode(const rw_card_game *game, uint32_t action)
{
    uint32_t side = game->state.active;
    if (action >= RW_ACTION_PLAY) {
        uint32_t aimed = (action - RW_ACTION_PLAY) / RW_LINE_LIMIT;
        uint32_t branched = aimed / (RW_SLOT_COUNT + 1);
        return (rw_card_action){
            .kind = RW_CARD_PLAY,
            .card = game->state.players[side].hand.ids[branched / RW_BRANCH_LIMIT],
            .target = game->slots[aimed % (RW_SLOT_COUNT + 1)],
            .place = (action - RW_ACTION_PLAY) % RW_LINE_LIMIT,
            .option = branched % RW_BRANCH_LIMIT,
        };
    }
    if (action >= RW_ACTION_ATTACK) {
        uint32_t pair = action - RW_ACTION_ATTACK;
        return (rw_card_action){
            .kind = RW_CARD_ATTACK,
            .card = game->slots[pair / (2 * RW_LINE_LIMIT)],
            .target = game->slots[RW_FRONT_SLOT + pair % (2 * RW_LINE_LIMIT)],
        };
    }
    if (action >= RW_ACTION_MOVE) {
        return (rw_card_action){
            .kind = RW_CARD_MOVE,
            .card = game->slots[(action - RW_ACTION_MOVE) / RW_LINE_LIMIT],
            .place = (action - RW_ACTION_MOVE) % RW_LINE_LIMIT,
        };
    }
    if (action >= RW_ACTION_PICK)
        return (rw_card_action){RW_CARD_PICK, .option = action - RW_ACTION_PICK};
    if (action >= RW_ACTION_MULLIGAN)
        return (rw_card_action){RW_CARD_MULLIGAN, .option = action - RW_ACTION_MULLIGAN};
    return (rw_card_action){RW_CARD_END_TURN};
}

void rw_cards_step(rw_card_game *game, uint32_t action)
{
    rw_card_action chosen = rw_cards_decode(game, action);
    game->state.steps++;
    switch (chosen.kind) {
    case RW_CARD_END_TURN:
        rw_cards_end_turn(game);
        break;
    case RW_CARD_MULLIGAN:
        rw_cards_mulligan(game, chosen.option);
        break;
    case RW_CARD_PICK:
        rw_cards_decide(game, chosen.option);
        break;
    case RW_CARD_MOVE:
        rw_cards_move(game, chosen.card, chosen.place);
        break;
    case RW_CARD_ATTACK:
        rw_cards_attack(game, chosen.card, chosen.target);
        break;
    case RW_CARD_PLAY:
        game->intent = (rw_card_intent){.target = chosen.target, .branch = chosen.option};
        rw_cards_play(game, chosen.card, chosen.place);
        break;
    }
    rw_cards_finish_step(game);
}
