/* Damage, by effects and by attacks. */
#include "cards/rules/rules.h"

typedef struct hit {
    uint32_t dealer, receiver;
    bool in_combat;
    int32_t amount;
} hit;

static int32_t limited(int64_t damage)
{
    return damage < 0 ? 0 : (int32_t)(damage > RW_CARD_STAT_LIMIT ? RW_CARD_STAT_LIMIT : damage);
}

static int32_t modified_by_others(rw_card_game *game, hit blow, rw_card_event event)
{
    if (!rw_cards_is_heard(game, event))
        return blow.amount;
    int64_t arguments[RW_CARD_ARGUMENT_LIMIT] = {blow.dealer, blow.receiver, blow.in_combat,
                                                 blow.amount};
    rw_cards_run_listeners(game, blow.dealer, event, arguments);
    return limited(arguments[3]);
}

static hit aim(rw_card_game *game, uint32_t dealer, uint32_t receiver, bool in_combat,
               int32_t amount)
{
    hit blow = {dealer, receiver, in_combat, limited(amount)};
    if (dealer && rw_cards_handles(game, dealer, RW_ON_MODIFY_DAMAGE)) {
        int64_t arguments[RW_CARD_ARGUMENT_LIMIT] = {receiver, in_combat, blow.amount};
        rw_cards_run_handler(game, dealer, RW_ON_MODIFY_DAMAGE, arguments);
        blow.amount = limited(arguments[2]);
    }
    blow.amount = modified_by_others(game, blow, RW_ON_OTHER_MODIFY_DAMAGE);

    const rw_card *target = &game->cards[receiver];
    if (in_combat)
        blow.amount = limited(blow.amount - rw_card_stat_now(target, RW_CARD_STAT_ARMOR));
    blow.amount = modified_by_others(game, blow, RW_ON_OTHER_MODIFY_FINAL_DAMAGE);
    if (rw_card_has(target, RW_IMMUNE))
        blow.amount = 0;
    return blow;
}

static void land(rw_card_game *game, hit *blow)
{
    rw_card *target = &game->cards[blow->receiver];
    if (blow->amount == 0 || !rw_card_is_exposed(target)) {
        blow->amount = 0;
        return;
    }
    int32_t defense = target->total[RW_CARD_STAT_DEFENSE];
    target->damage = (int16_t)rw_min(target->damage + blow->amount, rw_max(defense, 0));
    rw_cards_lose_keyword(game, blow->receiver, RW_MOBILIZE);
    if (target->type == RW_CARD_HQ)
        rw_cards_settle(game, blow->receiver, 0);
}

static void report(rw_card_game *game, hit blow)
{
    if (blow.amount == 0)
        return;
    RW_TELL(game, blow.receiver, RW_ON_RECEIVE_DAMAGE, blow.dealer, blow.in_combat, blow.amount);
    RW_BROADCAST(game, blow.receiver, RW_ON_OTHER_RECEIVE_DAMAGE, blow.dealer, blow.receiver,
                 blow.in_combat, blow.amount);
    if (!blow.dealer)
        return;
    RW_TELL(game, blow.dealer, RW_ON_DEAL_DAMAGE, blow.receiver, blow.in_combat, blow.amount);
    RW_BROADCAST(game, blow.dealer, RW_ON_OTHER_DEAL_DAMAGE, blow.dealer, blow.receiver,
                 blow.in_combat, blow.amount);
}

static void resolve(rw_card_game *game, hit *blows, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        land(game, &blows[i]);
    for (uint32_t i = 0; i < count; i++)
        report(game, blows[i]);
    for (uint32_t i = 0; i < count; i++) {
        if (rw_card_is_beaten(&game->cards[blows[i].receiver]))
            rw_cards_destroy(game, blows[i].receiver, blows[i].dealer, blows[i].in_combat);
    }
}

void rw_cards_damage(rw_card_game *game, const uint16_t *ids, uint32_t count, int32_t amount,
                     uint32_t by)
{
    hit blows[RW_SLOT_COUNT];
    uint32_t aimed = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (rw_card_is_exposed(&game->cards[ids[i]]))
            blows[aimed++] = aim(game, by, ids[i], false, amount);
    }
    resolve(game, blows, aimed);
}

static bool is_answered(const rw_card *attacker, const rw_card *defender)
{
    if (attacker->type == RW_CARD_ARTILLERY || rw_card_has(attacker, RW_SHOCK))
        return false;
    if (attacker->type == RW_CARD_BOMBER)
        return defender->type == RW_CARD_FIGHTER;
    return defender->type != RW_CARD_BOMBER && defender->type != RW_CARD_HQ;
}

static hit strike(rw_card_game *game, uint32_t dealer, uint32_t receiver)
{
    int32_t attack = rw_card_stat_now(&game->cards[dealer], RW_CARD_STAT_ATTACK);
    return aim(game, dealer, receiver, true, attack);
}

static void note_survivor(rw_card_game *game, uint32_t id, uint32_t opponent)
{
    if (!rw_card_is_exposed_unit(&game->cards[id]))
        return;
    RW_TELL(game, id, RW_ON_SURVIVED, opponent);
    RW_BROADCAST(game, id, RW_ON_OTHER_SURVIVED, id, opponent);
}

static void fight(rw_card_game *game, uint32_t attacker_id, uint32_t defender_id)
{
    const rw_card *attacker = &game->cards[attacker_id];
    rw_card *defender = &game->cards[defender_id];
    bool ambushes = rw_card_has(defender, RW_AMBUSH) && !(defender->flags & RW_WAS_ATTACKED);
    defender->flags |= RW_WAS_ATTACKED;

    hit blows[2] = {{attacker_id, defender_id, true}, {defender_id, attacker_id, true}};
    if (is_answered(attacker, defender))
        blows[1] = strike(game, defender_id, attacker_id);
    if (!ambushes || blows[1].amount < rw_card_stat_now(attacker, RW_CARD_STAT_DEFENSE))
        blows[0] = strike(game, attacker_id, defender_id);
    rw_cards_lose_keyword(game, attacker_id, RW_SHOCK);
    resolve(game, blows, RW_COUNT_OF(blows));

    if (defender->type != RW_CARD_HQ) {
        note_survivor(game, attacker_id, defender_id);
        note_survivor(game, defender_id, attacker_id);
    }
}

static uint32_t redirected(rw_card_game *game, uint32_t attacker, uint32_t defender)
{
    if (!rw_cards_is_heard(game, RW_ON_SWITCH_TARGET))
        return defender;
    int64_t arguments[RW_CARD_ARGUMENT_LIMIT] = {attacker, defender};
    rw_cards_run_listeners(game, attacker, RW_ON_SWITCH_TARGET, arguments);
    uint32_t chosen = (uint32_t)arguments[1];
    return chosen != attacker && rw_card_is_on_board(&game->cards[chosen]) ? chosen : defender;
}

static bool goes_ahead(const rw_card_game *game, uint32_t attacker, uint32_t defender)
{
    return !game->intent.is_cancelled && rw_card_is_exposed(&game->cards[attacker]) &&
           rw_card_is_exposed(&game->cards[defender]);
}

void rw_cards_attack(rw_card_game *game, uint32_t attacker, uint32_t defender)
{
    rw_card *card = &game->cards[attacker];
    int32_t cost = rw_card_stat_now(card, RW_CARD_STAT_OPERATION_COST);
    game->state.players[card->side].kredits -= (uint16_t)cost;
    card->attacks++;
    rw_stance_update_readiness(&game->stances[attacker], card);
    rw_cards_lose_keyword(game, attacker, RW_SMOKESCREEN);
    rw_cards_reveal(game, attacker);
    defender = redirected(game, attacker, defender);
    rw_cards_reveal(game, defender);

    RW_TELL(game, attacker, RW_ON_BEFORE_ATTACK, defender);
    RW_BROADCAST(game, attacker, RW_ON_BEFORE_OTHER_ATTACK, attacker, defender);
    if (goes_ahead(game, attacker, defender))
        RW_BROADCAST(game, attacker, RW_ON_OTHER_ATTACK, attacker, defender);
    if (!goes_ahead(game, attacker, defender))
        return;

    bool has_shock = rw_card_has(card, RW_SHOCK);
    fight(game, attacker, defender);
    RW_TELL(game, attacker, RW_ON_AFTER_ATTACK, defender, has_shock, cost);
    RW_BROADCAST(game, attacker, RW_ON_AFTER_OTHER_ATTACK, attacker, defender);
}
