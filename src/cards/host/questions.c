/* What scripts can ask of one card. The answer goes in the last argument. */
#include "cards/host/functions.h"

#define ZONE(zone) (1U << RW_ZONE_##zone)
#define TYPE(type) (1U << RW_CARD_##type)
#define AIR_TYPES (TYPE(FIGHTER) | TYPE(BOMBER))
#define UNIT_TYPES (TYPE(COUNTERMEASURE) - TYPE(TANK))

static uint32_t asked_id(const rw_script_call *call)
{
    return rw_cards_id_of(call->context, call->self);
}

static const rw_card *asked(const rw_script_call *call)
{
    return &rw_game_of_call(call)->cards[asked_id(call)];
}

static void get_id(rw_script_call *call)
{
    call->arguments[0] = asked_id(call);
}

static void get_functions(rw_script_call *call)
{
    call->arguments[0] = rw_game_of_call(call)->functions;
}

static void get_side(rw_script_call *call)
{
    const rw_card *card = asked(call);
    call->arguments[0] = card->type ? (card->side ^ rw_variant_of(call)) + 1 : 0;
}

static void get_location(rw_script_call *call)
{
    const rw_card *card = asked(call);
    call->arguments[0] = rw_location_of(card->zone, card->side);
}

static void get_position(rw_script_call *call)
{
    call->arguments[0] = rw_cards_position(call->context, asked_id(call));
}

static void get_name(rw_script_call *call)
{
    const char *id = rw_def_of(call->context, asked(call))->id;
    rw_script_output(call, 0, rw_script_new_string(call->machine, id));
}

static void get_type(rw_script_call *call)
{
    call->arguments[0] = asked(call)->type;
}

static void get_faction(rw_script_call *call)
{
    call->arguments[0] = rw_def_of(call->context, asked(call))->faction_number;
}

static void get_range(rw_script_call *call)
{
    call->arguments[0] = rw_form_of(call->context, asked(call))->range;
}

static void get_base(rw_script_call *call)
{
    call->arguments[0] = asked(call)->base[rw_variant_of(call)];
}

static void get_total(rw_script_call *call)
{
    call->arguments[0] = rw_card_stat_now(asked(call), (rw_card_stat)rw_variant_of(call));
}

static void has_keyword(rw_script_call *call)
{
    call->arguments[0] = (asked(call)->keywords & rw_variant_of(call)) != 0;
}

const rw_card_function rw_card_properties[] = {
    {"cardID", "int", get_id},
    {"cardFunction", NULL, get_functions},
    {"side", "CardSide", get_side},
    {"location", "CardLocation", get_location},
    {"locationNumber", "int", get_position},
    {"name", "name", get_name},
    {"type", "CardType", get_type},
    {"faction", "byte", get_faction},
    {"range", "int", get_range},
    {"attack", "int", get_base, RW_CARD_STAT_ATTACK},
    {"defense", "int", get_base, RW_CARD_STAT_DEFENSE},
    {"kredits", "int", get_base, RW_CARD_STAT_COST},
    {"operationCost", "int", get_base, RW_CARD_STAT_OPERATION_COST},
    {"heavyArmor", "int", get_total, RW_CARD_STAT_ARMOR},
    {"has%s", "bool", has_keyword},
    {0},
};

static void is_in_zone(rw_script_call *call)
{
    call->arguments[0] = rw_variant_of(call) >> asked(call)->zone & 1;
}

static void is_of_type(rw_script_call *call)
{
    call->arguments[0] = rw_variant_of(call) >> asked(call)->type & 1;
}

static void has_flag(rw_script_call *call)
{
    call->arguments[0] = (asked(call)->flags & rw_variant_of(call)) != 0;
}

static void is_pinned(rw_script_call *call)
{
    call->arguments[0] = asked(call)->pinned_until != 0;
}

static void is_damaged(rw_script_call *call)
{
    call->arguments[0] = asked(call)->damage > 0;
}

static void is_side_active(rw_script_call *call)
{
    call->arguments[1] = call->arguments[0] == rw_game_of_call(call)->state.active + 1;
}

static void is_unit_of_side(rw_script_call *call)
{
    const rw_card *card = asked(call);
    call->arguments[1] = rw_card_is_unit(card) && call->arguments[0] == card->side + 1;
}

static void is_buffed_by(rw_script_call *call)
{
    rw_ledger_query query = {rw_id_argument(call, 0), RW_LEDGER_ANY, RW_LEDGER_ANY};
    call->arguments[1] = rw_cards_is_booked(call->context, asked_id(call), query);
}

static void has_ability(rw_script_call *call)
{
    rw_ledger_query query = {RW_LEDGER_ANY, rw_ability_account(call, 0), RW_LEDGER_ANY};
    call->arguments[1] = rw_cards_is_booked(call->context, asked_id(call), query);
}

static void should_trigger(rw_script_call *call)
{
    const rw_card_game *game = call->context;
    const rw_card *card = asked(call);
    call->arguments[0] =
        card->flags & RW_IS_ARMED && card->side != game->state.active && !game->intent.is_cancelled;
}

static void get_branch(rw_script_call *call)
{
    call->arguments[0] = rw_game_of_call(call)->intent.branch;
}

#define YES_OR_NO "(out isIt: bool)"
#define NUMBER "(out total: int)"

const rw_card_function rw_card_questions[] = {
    {"IsLocatedOnBoard", YES_OR_NO, is_in_zone, ZONE(SUPPORT) | ZONE(FRONT)},
    {"IsLocatedInFrontline", YES_OR_NO, is_in_zone, ZONE(FRONT)},
    {"IsLocatedInHand", YES_OR_NO, is_in_zone, ZONE(HAND)},
    {"IsLocatedInDeck", YES_OR_NO, is_in_zone, ZONE(DECK)},
    {"IsUnit", YES_OR_NO, is_of_type, UNIT_TYPES},
    {"IsGroundUnit", YES_OR_NO, is_of_type, UNIT_TYPES - AIR_TYPES},
    {"IsAirUnit", YES_OR_NO, is_of_type, AIR_TYPES},
    {"IsInfantry", YES_OR_NO, is_of_type, TYPE(INFANTRY)},
    {"IsTank", YES_OR_NO, is_of_type, TYPE(TANK)},
    {"IsArtillery", YES_OR_NO, is_of_type, TYPE(ARTILLERY)},
    {"IsFighter", YES_OR_NO, is_of_type, TYPE(FIGHTER)},
    {"IsBomber", YES_OR_NO, is_of_type, TYPE(BOMBER)},
    {"IsLocation", YES_OR_NO, is_of_type, TYPE(HQ)},
    {"IsOrder", YES_OR_NO, is_of_type, TYPE(ORDER)},
    {"IsGotcha", YES_OR_NO, is_of_type, TYPE(COUNTERMEASURE)},
    {"IsVeteran", YES_OR_NO, has_flag, RW_IS_VETERAN},
    {"IsPinned", YES_OR_NO, is_pinned},
    {"IsDamaged", YES_OR_NO, is_damaged},
    {"IsSideActive", "(side: CardSide, out isIt: bool)", is_side_active},
    {"IsSameSideUnit", "(side: CardSide, out isIt: bool)", is_unit_of_side},
    {"isBuffedByCard", "(by: int, out isIt: bool)", is_buffed_by},
    {"HasCustomAbility", "(ability: string, out hasIt: bool)", has_ability},
    {"ShouldGotchaTrigger", YES_OR_NO, should_trigger},
    {"WhichChooseOne", "(out branch: int)", get_branch},
    {"GetOppositeSide", "(out oppositeSide: CardSide)", get_side, 1},
    {"getTotalAttack", NUMBER, get_total, RW_CARD_STAT_ATTACK},
    {"getTotalDefense", NUMBER, get_total, RW_CARD_STAT_DEFENSE},
    {"getTotalKreditCost", NUMBER, get_total, RW_CARD_STAT_COST},
    {"getTotalOperationCost", NUMBER, get_total, RW_CARD_STAT_OPERATION_COST},
    {0},
};
