/* The functions by which scripts change a card's numbers and keywords. */
#include "cards/host/functions.h"

typedef enum change_type {
    CHANGE_BONUS,
    CHANGE_PERMANENT,
    CHANGE_SET,
    CHANGE_SUPPRESS,
    CHANGE_REMOVE,
    CHANGE_VETERAN_SET,
    CHANGE_CUSTOM_ADD,
    CHANGE_CUSTOM_REMOVE,
    CHANGE_COMBAT,
} change_type;

/* Nothing touches a card that lies face down. */
static bool is_reachable(const rw_card_game *game, uint32_t id)
{
    return id && !(game->cards[id].flags & RW_IS_FACE_DOWN);
}

static void give(rw_card_game *game, uint32_t id, uint32_t by, uint32_t account, int32_t amount)
{
    if (is_reachable(game, id))
        rw_cards_book(game, id, (rw_booking){0, by, account, RW_TERM_LASTING, amount});
}

/* A Pincer's bonus is the link's, and not its card's to take back. */
static void take_back(rw_card_game *game, uint32_t id, uint32_t by, uint32_t account)
{
    rw_cards_undo(game, id, (rw_ledger_query){by, account, RW_TERM_LASTING});
    rw_cards_undo(game, id, (rw_ledger_query){by, account, RW_TERM_TURN});
}

static void change_for_good(rw_script_call *call, uint32_t id, rw_card_stat stat, int32_t amount)
{
    rw_card_game *game = call->context;
    switch (call->arguments[3]) {
    case CHANGE_PERMANENT:
    case CHANGE_COMBAT:
        rw_cards_adjust(game, id, stat, amount);
        break;
    case CHANGE_SET:
    case CHANGE_VETERAN_SET:
        rw_cards_set_stat(game, id, stat, amount);
        break;
    case CHANGE_SUPPRESS:
        rw_cards_set_stat(game, id, stat, rw_form_of(game, &game->cards[id])->stats[stat]);
        break;
    default:
        rw_refuse_card_call(call, "unknown change type");
    }
}

static void change(rw_script_call *call)
{
    rw_card_game *game = call->context;
    rw_card_stat stat = (rw_card_stat)rw_variant_of(call);
    uint32_t id = rw_card_argument(call, 0);
    uint32_t by = rw_id_argument(call, 1);
    int32_t amount = (int32_t)call->arguments[2];
    rw_script_value type = call->arguments[3];
    if (!is_reachable(game, id))
        return;

    /* One that is beaten already is left to the blow that beat it. */
    bool was_standing = !rw_card_is_beaten(&game->cards[id]);
    if (type == CHANGE_BONUS || type == CHANGE_CUSTOM_ADD)
        give(game, id, by, stat, amount);
    else if (type == CHANGE_REMOVE || type == CHANGE_CUSTOM_REMOVE)
        take_back(game, id, by, stat);
    else if (!game->intent.is_staging)
        change_for_good(call, id, stat, amount);
    if (was_standing)
        rw_cards_settle(game, id, by);
}

/* In a position, what lasted only for some earlier turn must not take hold. */
static void book_for_the_turn(rw_card_game *game, uint32_t id, uint32_t by, uint32_t account,
                              int32_t amount)
{
    if (is_reachable(game, id) && (!game->intent.is_staging || account == RW_ACCOUNT_EXPIRY))
        rw_cards_book(game, id, (rw_booking){0, by, account, RW_TERM_TURN, amount});
}

static void add_attack_for_the_turn(rw_script_call *call)
{
    book_for_the_turn(call->context, rw_card_argument(call, 0), rw_id_argument(call, 1),
                      RW_CARD_STAT_ATTACK, (int32_t)call->arguments[2]);
}

static void register_expiry(rw_script_call *call)
{
    book_for_the_turn(call->context, rw_id_argument(call, 1), rw_id_argument(call, 0),
                      RW_ACCOUNT_EXPIRY, 0);
}

static void give_keyword(rw_script_call *call)
{
    give(call->context, rw_id_argument(call, 0), rw_id_argument(call, 1),
         rw_keyword_account((rw_keyword)rw_variant_of(call)), 0);
}

static void remove_keyword(rw_script_call *call)
{
    take_back(call->context, rw_id_argument(call, 0), rw_id_argument(call, 1),
              rw_keyword_account((rw_keyword)rw_variant_of(call)));
}

static void add_ability(rw_script_call *call)
{
    give(call->context, rw_id_argument(call, 1), rw_id_argument(call, 2),
         rw_ability_account(call, 0), 0);
}

static void remove_ability(rw_script_call *call)
{
    take_back(call->context, rw_id_argument(call, 1), rw_id_argument(call, 2),
              rw_ability_account(call, 0));
}

static void narrow_front(rw_script_call *call)
{
    rw_card_game *game = call->context;
    uint32_t id = rw_id_argument(call, 0);
    if (rw_card_is_exposed(&game->cards[id]))
        give(game, id, id, RW_ACCOUNT_NARROW_FRONT, 0);
}

#define CHANGE(rest) "(card" RW_A_CARD ", by: int, amount: int, changeType: Change" rest ")"
#define ABILITY                                                                                   \
    "(ability: string, id: int, by: int, shown: bool, logged: bool, animated: bool, out unused: " \
    "bool)"

const rw_card_function rw_card_bonus_functions[] = {
    {"ChangeAttack", CHANGE(", silent: bool, out unused: bool"), change, RW_CARD_STAT_ATTACK},
    {"ChangeDefense", CHANGE(", silent: bool, out unused: bool"), change, RW_CARD_STAT_DEFENSE},
    {"ChangeHeavyArmor", CHANGE(", silent: bool, out unused: bool"), change, RW_CARD_STAT_ARMOR},
    {"ChangeKreditCost", CHANGE(", skipCovertCheck: bool, out unused: bool"), change,
     RW_CARD_STAT_COST},
    {"ChangeOperationCost", CHANGE(", isBuff: bool, silent: bool, skipLog: bool"), change,
     RW_CARD_STAT_OPERATION_COST},
    {"AddAttackUntilEndOfTurn", "(card" RW_A_CARD ", by: int, amount: int)",
     add_attack_for_the_turn},
    {"AddBuffsToRemoveEndOfTurn", "(by: int, id: int)", register_expiry},
    {"Give%s", "(id: int, by: int)", give_keyword},
    {"Remove%s", "(id: int, by: int)", remove_keyword},
    {"CustomAbilityAdd", ABILITY, add_ability},
    {"CustomAbilityRemove", ABILITY, remove_ability},
    {"NarrowFrontline", "(by: int)", narrow_front},
    {0},
};
