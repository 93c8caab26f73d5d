/* The functions by which scripts make things happen. Each only asks the rules to do it, so that
 * every event is fired once, in the one place where the rules fire it. */
#include "cards/host/functions.h"

#include <stdio.h>

static const rw_card *card_at(const rw_script_call *call, uint32_t id)
{
    return &rw_game_of_call(call)->cards[id];
}

/* The cards of an array that are on the board, each once. It holds objects, or else ids. */
static uint32_t gather_board(const rw_script_call *call, bool holds_objects,
                             uint16_t ids[RW_SLOT_COUNT])
{
    const rw_card_game *game = call->context;
    size_t item_count = rw_script_item_count(call->machine, call->arguments[0]);
    uint32_t count = 0;
    for (size_t i = 0; i < item_count; i++) {
        rw_script_value item = rw_script_item(call->machine, call->arguments[0], i);
        uint32_t id = holds_objects ? rw_cards_id_of(game, item) : rw_checked_id(game, item);
        uint32_t earlier = 0;
        while (earlier < count && ids[earlier] != id)
            earlier++;
        if (earlier == count && rw_card_is_exposed(&game->cards[id]))
            ids[count++] = (uint16_t)id;
    }
    return count;
}

static bool has_fallen(const rw_card *card)
{
    return card->zone == RW_ZONE_DISCARD && rw_card_is_beaten(card);
}

static void damage(rw_script_call *call)
{
    uint16_t id = (uint16_t)rw_card_argument(call, 0);
    bool was_there = rw_card_is_exposed(card_at(call, id));
    rw_cards_damage(call->context, &id, 1, (int32_t)call->arguments[1], rw_id_argument(call, 2));
    call->arguments[6] = was_there && has_fallen(card_at(call, id));
}

static void damage_several(rw_script_call *call)
{
    uint16_t ids[RW_SLOT_COUNT];
    uint32_t count = gather_board(call, false, ids);
    rw_cards_damage(call->context, ids, count, (int32_t)call->arguments[1],
                    rw_id_argument(call, 2));
    rw_script_value destroyed[RW_SLOT_COUNT];
    uint32_t destroyed_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (has_fallen(card_at(call, ids[i])))
            destroyed[destroyed_count++] = ids[i];
    }
    rw_output_array(call, 3, destroyed, destroyed_count);
}

static void destroy(rw_script_call *call)
{
    rw_cards_destroy(call->context, rw_card_argument(call, 0), rw_card_argument(call, 1), false);
}

static void heal(rw_script_call *call)
{
    rw_card *card = &rw_game_of_call(call)->cards[rw_card_argument(call, 0)];
    call->arguments[2] = rw_card_is_exposed(card) ? card->damage : 0;
    card->damage = (int16_t)(card->damage - call->arguments[2]);
}

static void retreat(rw_script_call *call)
{
    uint16_t ids[RW_SLOT_COUNT];
    uint32_t count = gather_board(call, true, ids);
    for (uint32_t i = 0; i < count; i++)
        rw_cards_retreat(call->context, ids[i]);
}

static void send_to_hand(rw_script_call *call)
{
    rw_cards_return(call->context, rw_card_argument(call, 0), RW_LEFT_RETURNED);
}

static void send_to_front(rw_script_call *call)
{
    rw_cards_advance(call->context, rw_card_argument(call, 0), RW_RIGHTMOST, -1);
}

static void pin(rw_script_call *call)
{
    rw_cards_pin(call->context, rw_id_argument(call, 0));
}

static void unpin(rw_script_call *call)
{
    rw_cards_unpin(call->context, rw_id_argument(call, 0));
}

static void suppress(rw_script_call *call)
{
    rw_cards_suppress(call->context, rw_id_argument(call, 0));
}

static void reveal(rw_script_call *call)
{
    rw_cards_reveal(call->context, rw_id_argument(call, 0));
}

static void promote(rw_script_call *call)
{
    rw_cards_promote(call->context, rw_card_argument(call, 0));
}

static void draw(rw_script_call *call)
{
    rw_card_game *game = call->context;
    uint32_t side;
    int32_t wanted = rw_side_argument(call, 1, &side) ? (int32_t)call->arguments[2] : 0;
    rw_script_value drawn[RW_DECK_LIMIT];
    uint32_t count = 0;
    for (int32_t i = 0; i < rw_min(wanted, RW_DECK_LIMIT); i++) {
        uint32_t id = rw_cards_draw(game, side, false);
        if (id && call->arguments[3])
            game->cards[id].flags |= RW_IS_SEEN;
        if (id)
            drawn[count++] = id;
    }
    rw_output_array(call, 5, drawn, count);
}

static void discard(rw_script_call *call)
{
    uint32_t id = rw_id_argument(call, 0);
    call->arguments[4] = card_at(call, id)->zone == RW_ZONE_HAND;
    if (call->arguments[4])
        rw_cards_discard(call->context, id, rw_id_argument(call, 1));
}

static void shuffle(rw_script_call *call)
{
    uint32_t side;
    if (rw_side_argument(call, 0, &side))
        rw_cards_shuffle(call->context, side);
}

static void spy(rw_script_call *call)
{
    if (rw_id_argument(call, 0))
        rw_cards_spy(call->context, rw_id_argument(call, 0), (int32_t)call->arguments[1]);
}

/* NULL, and tallied, unless the set has such a card and it can be where it is to go. */
static const rw_card_def *named_card(const rw_script_call *call, size_t index, bool needs_unit)
{
    const char *name = rw_script_string(call->machine, call->arguments[index]);
    const rw_card_def *def = rw_card_set_find(rw_game_of_call(call)->set, name);
    if (def && (needs_unit ? rw_card_type_is_unit(def->type) : def->type != RW_CARD_HQ))
        return def;
    char reason[120];
    snprintf(reason, sizeof reason, "no %s named '%s'", needs_unit ? "unit" : "card", name);
    rw_refuse_card_call(call, reason);
    return NULL;
}

enum {
    SPAWN_SIDE,
    SPAWN_IN_FRONT,
    SPAWN_NAME,
    SPAWN_BLITZ = 5,
    SPAWN_POSITION,
    SPAWN_VETERAN = 8,
    SPAWN_ID = 10,
};

static void spawn_on_board(rw_script_call *call)
{
    rw_card_game *game = call->context;
    rw_script_value *arguments = call->arguments;
    const rw_card_def *def = named_card(call, SPAWN_NAME, true);
    uint32_t zone = arguments[SPAWN_IN_FRONT] ? RW_ZONE_FRONT : RW_ZONE_SUPPORT;
    uint32_t side;
    bool fits =
        def && rw_side_argument(call, SPAWN_SIDE, &side) && rw_cards_has_room(game, zone, side);
    uint32_t id = fits ? rw_cards_create(game, rw_card_def_index(game->set, def), side) : 0;
    arguments[SPAWN_ID] = id;
    if (!id)
        return;

    rw_card *card = &game->cards[id];
    card->flags |= RW_IS_SECRET | (arguments[SPAWN_VETERAN] ? RW_IS_VETERAN : 0);
    rw_cards_reprint(game, id);
    card->own_keywords |= arguments[SPAWN_BLITZ] ? RW_BLITZ : 0;
    rw_cards_total(game, id);
    RW_TELL(game, id, RW_ON_CREATE, 0);
    if (!rw_cards_has_room(game, zone, side)) {
        rw_cards_place(game, id, RW_ZONE_DISCARD, 0);
        return;
    }
    rw_cards_arrive(game, id, zone, (uint32_t)arguments[SPAWN_POSITION]);
    rw_cards_announce(game, id, RW_ENTERED_SPAWNED);
}

static void spawn_in_hand(rw_script_call *call)
{
    rw_card_game *game = call->context;
    const rw_card_def *def = named_card(call, 1, false);
    uint32_t side;
    uint32_t id = def && rw_side_argument(call, 0, &side)
                      ? rw_cards_create(game, rw_card_def_index(game->set, def), side)
                      : 0;
    call->arguments[9] = rw_cards_give(game, id, call->arguments[3]);
}

static void give_kredits(rw_script_call *call)
{
    uint32_t side;
    if (!rw_side_argument(call, 0, &side))
        return;
    rw_card_player *player = &rw_game_of_call(call)->state.players[side];
    int32_t amount = rw_clamp((int32_t)call->arguments[1], -RW_KREDIT_LIMIT, RW_KREDIT_LIMIT);
    player->kredits = (uint16_t)rw_clamp(player->kredits + amount, 0, RW_KREDIT_LIMIT);
}

static void gain_slot(rw_script_call *call)
{
    uint32_t side;
    if (!rw_side_argument(call, 1, &side))
        return;
    rw_card_player *player = &rw_game_of_call(call)->state.players[side];
    if (player->slots < RW_KREDIT_LIMIT)
        player->slots++;
}

static void spring_trap(rw_script_call *call)
{
    rw_card_game *game = call->context;
    uint32_t id = rw_card_argument(call, 0);
    rw_card *card = &game->cards[id];
    if (!(card->flags & RW_IS_ARMED))
        return;
    card->flags = (uint16_t)((card->flags | RW_IS_SEEN) & ~RW_IS_ARMED);
    rw_cards_update_stance(game, id);
    rw_cards_update_listening(game, id);
    if (!call->arguments[3])
        rw_cards_place(game, id, RW_ZONE_DISCARD, 0);
    game->intent.is_cancelled |= call->arguments[2] != 0;
    RW_BROADCAST(game, id, RW_ON_COUNTERMEASURE, id);
}

static void ask_from_hand(rw_script_call *call)
{
    if (rw_id_argument(call, 0))
        rw_cards_ask(call->context, RW_DECIDE_FROM_HAND, rw_id_argument(call, 0));
}

static void ask_to_draw(rw_script_call *call)
{
    rw_card_game *game = call->context;
    uint32_t id = rw_id_argument(call, 0);
    call->arguments[3] = 0;
    if (!id)
        return;
    if (call->arguments[1])
        rw_cards_ask(game, RW_DECIDE_FROM_DECK, id);
    else if (rw_def_of(game, &game->cards[id])->develops.count > 0)
        rw_cards_ask(game, RW_DECIDE_FROM_POOL, id);
    else
        rw_refuse_card_call(call, "the card has nothing under 'develops'");
}

#define CARD_BY "(card" RW_A_CARD ", by: int"
#define UNUSED ", out unused: bool)"

const rw_card_function rw_card_effects[] = {
    {"DamageCard",
     "(card" RW_A_CARD ", amount: int, by: int, redirected: bool, fromFight: bool, "
     "isDefenderDamage: bool, out destroyed: bool)",
     damage},
    {"DamageMultipleCards", "(ids: array<int>, amount: int, by: int, out destroyedIds: array<int>)",
     damage_several},
    {"DestroyCard", "(card" RW_A_CARD ", destroyerCard" RW_A_CARD ")", destroy},
    {"FullyHealCard", CARD_BY ", out amount: int)", heal},
    {"MakeCardRetreat", "(cards" RW_SOME_CARDS ", by: int)", retreat},
    {"MoveUnitFromBoardToOwnersHand", CARD_BY ")", send_to_hand},
    {"MoveUnitFromSupportToFrontLine", CARD_BY ")", send_to_front},
    {"PinUnit", "(id: int, by: int)", pin},
    {"UnpinUnit", "(id: int, by: int)", unpin},
    {"SuppressUnit", "(id: int, by: int" UNUSED, suppress},
    {"RevealUnit", "(id: int, by: int)", reveal},
    {"MakeVeteran", "(card" RW_A_CARD UNUSED, promote},
    {"DrawCardsFromDeckBySide",
     "(by: int, side: CardSide, count: int, seen: bool, opponentDraw: bool, out ids: array<int>, "
     "delay: double)",
     draw},
    {"DiscardCardFromHand", "(id: int, by: int, silent: bool, force: bool, out done: bool)",
     discard},
    {"ShuffleDeckBySide", "(side: CardSide, silent: bool, by: int" UNUSED, shuffle},
    {"GainIntel", "(by: int, count: int)", spy},
    {"SpawnCardOnBattlefield",
     "(side: CardSide, frontline: bool, cardName: name, by: int, message: text, blitz: bool, "
     "position: int = -1, faction: byte, veteran: bool, gold: bool, out id: int)",
     spawn_on_board},
    {"SpawnCardInHandBySide",
     "(side: CardSide, cardName: name, by: int, seen: bool, skipAnimation: bool, "
     "fromOpponent: bool, cardText: text, message: text, faction: byte, out id: int)",
     spawn_in_hand},
    {"GiveKreditsBySide", "(side: CardSide, amount: int, by: int" UNUSED, give_kredits},
    {"GainKreditSlot", "(card" RW_A_CARD ", side: CardSide)", gain_slot},
    {"GotchaTriggered", CARD_BY ", stopFurtherActions: bool, skipDiscard: bool" UNUSED,
     spring_trap},
    {"selectTargetFromHand", "(id: int" UNUSED, ask_from_hand},
    {"selectCardToDraw", "(id: int, fromTopOfDeck: bool, isEffect: bool, out drawnId: int)",
     ask_to_draw},
    {0},
};
