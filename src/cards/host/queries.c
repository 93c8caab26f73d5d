/* What scripts can ask about the table. Lists run from the left, and decks from the top. */
#include "cards/host/functions.h"

#include "script/program.h"

void rw_output_array(rw_script_call *call, size_t index, const rw_script_value *items,
                     uint32_t count)
{
    const rw_script_type *type = call->function->parameters.items[index]->type;
    rw_script_output(call, index, rw_script_new(call->machine, type, items, count));
}

enum {
    BOTH_SIDES = 3,
};

typedef struct board_filter {
    uint32_t sides; /* A bit for each, which is also how scripts number one. */
    bool wants_units, wants_covert, wants_support;
} board_filter;

static uint32_t sides_argument(const rw_script_call *call, size_t index)
{
    uint32_t side;
    return rw_side_argument(call, index, &side) ? 1U << side : 0;
}

static bool is_listed(const rw_card *card, bool wants_covert)
{
    return wants_covert || !(card->flags & RW_IS_FACE_DOWN);
}

static void output_board(rw_script_call *call, size_t index, board_filter filter)
{
    const rw_card_game *game = call->context;
    uint16_t board[RW_SLOT_COUNT];
    rw_script_value found[RW_SLOT_COUNT];
    uint32_t board_count = rw_cards_list_board(game, board);
    uint32_t count = 0;
    for (uint32_t i = 0; i < board_count; i++) {
        const rw_card *card = &game->cards[board[i]];
        found[count] = card->object;
        count += filter.sides >> card->side & is_listed(card, filter.wants_covert) &
                 !(filter.wants_units && card->type == RW_CARD_HQ) &
                 !(filter.wants_support && card->zone != RW_ZONE_SUPPORT);
    }
    rw_output_array(call, index, found, count);
}

static void list_side(rw_script_call *call)
{
    const rw_script_value *arguments = call->arguments;
    output_board(
        call, 3,
        (board_filter){sides_argument(call, 0), arguments[1], arguments[2], rw_variant_of(call)});
}

static void list_board(rw_script_call *call)
{
    output_board(call, 1, (board_filter){BOTH_SIDES, rw_variant_of(call), call->arguments[0]});
}

static void list_everything(rw_script_call *call)
{
    const rw_card_game *game = call->context;
    rw_script_value found[RW_CARD_LIMIT];
    for (uint32_t id = 1; id < game->state.card_count; id++)
        found[id - 1] = game->cards[id].object;
    rw_output_array(call, 0, found, game->state.card_count - 1U);
}

static void list_hand(rw_script_call *call)
{
    const rw_card_game *game = call->context;
    uint32_t side;
    uint32_t count = rw_side_argument(call, 0, &side) ? game->state.players[side].hand.count : 0;
    rw_script_value found[RW_HAND_LIMIT];
    for (uint32_t i = 0; i < count; i++)
        found[i] = game->cards[game->state.players[side].hand.ids[i]].object;
    rw_output_array(call, 1, found, count);
}

static void list_deck(rw_script_call *call)
{
    const rw_card_state *state = &rw_game_of_call(call)->state;
    uint32_t side;
    uint32_t count = rw_side_argument(call, 0, &side) ? state->players[side].deck_count : 0;
    rw_script_value found[RW_DECK_LIMIT];
    for (uint32_t i = 0; i < count; i++)
        found[i] = state->decks[side][count - 1 - i];
    rw_output_array(call, 1, found, count);
}

static void list_neighbours(rw_script_call *call)
{
    rw_card_game *game = call->context;
    uint32_t id = rw_card_argument(call, 0);
    const rw_card *card = &game->cards[id];
    rw_script_value found[2];
    uint32_t count = 0;
    if (rw_card_is_on_board(card)) {
        const rw_card_row *line = rw_cards_row(game, card->zone, card->side);
        uint32_t position = rw_cards_position(game, id);
        const uint32_t beside[] = {position > 0 ? line->ids[position - 1] : 0,
                                   line->ids[position + 1]};
        for (size_t i = 0; i < RW_COUNT_OF(beside); i++) {
            if (beside[i] && is_listed(&game->cards[beside[i]], call->arguments[1]))
                found[count++] = game->cards[beside[i]].object;
        }
    }
    rw_output_array(call, 2, found, count);
}

static void get_target(rw_script_call *call)
{
    rw_card_game *game = call->context;
    game->intent.asks_for_target = true;
    call->arguments[1] = game->intent.target != 0;
    call->arguments[2] = game->cards[game->intent.target].object;
}

static void get_card(rw_script_call *call)
{
    call->arguments[1] = rw_game_of_call(call)->cards[rw_id_argument(call, 0)].object;
}

static void get_hq(rw_script_call *call)
{
    uint32_t side;
    uint32_t id = rw_side_argument(call, 2, &side) ? rw_hq_of(side) : 0;
    call->arguments[0] = rw_game_of_call(call)->cards[id].object;
    call->arguments[1] = id;
}

static void pick_card(rw_script_call *call)
{
    size_t count = rw_script_item_count(call->machine, call->arguments[0]);
    uint32_t index = count > 0 ? rw_cards_random(call->context, (int32_t)count) : 0;
    call->arguments[2] = rw_script_item(call->machine, call->arguments[0], index);
}

static void pick_number(rw_script_call *call)
{
    rw_script_value choices = call->arguments[1] - call->arguments[0] + 1;
    call->arguments[2] = call->arguments[0];
    if (choices > 0)
        call->arguments[2] +=
            rw_cards_random(call->context, choices < INT32_MAX ? (int32_t)choices : INT32_MAX);
}

static void get_turn(rw_script_call *call)
{
    call->arguments[0] = rw_game_of_call(call)->state.turn;
}

static void holds_front(rw_script_call *call)
{
    call->arguments[1] = call->arguments[0] && call->arguments[0] == rw_front_holder(call->context);
}

static void is_full(rw_script_call *call)
{
    const rw_card_game *game = call->context;
    call->arguments[1] = false;
    for (uint32_t zone = RW_ZONE_DECK; zone < RW_ZONE_FRONT; zone++) {
        for (uint32_t side = 0; side < 2; side++) {
            if (rw_location_of(zone, side) == call->arguments[0])
                call->arguments[1] = !rw_cards_has_room(game, zone, side);
        }
    }
    if (rw_location_of(RW_ZONE_FRONT, 0) == call->arguments[0])
        call->arguments[1] = game->state.front.count >= rw_front_places(game);
}

static void get_kredits(rw_script_call *call)
{
    uint32_t side;
    bool is_side = rw_side_argument(call, 0, &side);
    call->arguments[1] = is_side ? rw_game_of_call(call)->state.players[side].kredits : 0;
}

#define CARDS "out cards" RW_SOME_CARDS ")"
#define OF_A_SIDE "(side: CardSide, unitsOnly: bool, includeCovert: bool, " CARDS

const rw_card_function rw_card_queries[] = {
    {"GetCardsOnBoardBySide", OF_A_SIDE, list_side, false},
    {"GetCardsInSupportLineBySide", OF_A_SIDE, list_side, true},
    {"GetAllCardsOnBoard", "(includeCovert: bool, " CARDS, list_board, false},
    {"GetAllUnitsOnBoard", "(includeCovert: bool, " CARDS, list_board, true},
    {"GetAllCards", "(" CARDS, list_everything},
    {"GetCardsInHandBySide", "(side: CardSide, " CARDS, list_hand},
    {"GetDeckBySide", "(side: CardSide, out ids: array<int>)", list_deck},
    {"GetAdjacentCards", "(card" RW_A_CARD ", includeCovert: bool, " CARDS, list_neighbours},
    {"GetTargetedCard", "(caller" RW_A_CARD ", out hasTarget: bool, out card" RW_A_CARD ")",
     get_target},
    {"GetCardFromID", "(id: int, out card" RW_A_CARD ")", get_card},
    {"GetLocationCardBySide", "(out hq" RW_A_CARD ", out hqId: int, side: CardSide)", get_hq},
    {"GetRandomCard", "(cards" RW_SOME_CARDS ", skipCustomAlways: bool, out card" RW_A_CARD ")",
     pick_card},
    {"RandomIntFromRangeWithStream", "(min: int, max: int, out number: int)", pick_number},
    {"GetTurnNumber", "(out number: int)", get_turn},
    {"DoesSideControlTheFrontline", "(side: CardSide, out doesIt: bool)", holds_front},
    {"IsLocationFull", "(location: CardLocation, out isFull: bool)", is_full},
    {"GetKreditsBySide", "(side: CardSide, out kredits: int)", get_kredits},
    {0},
};
