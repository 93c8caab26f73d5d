/* Changes to a card's numbers and keywords. Removable ones are booked under their source. */
#include "cards/rules/rules.h"

#include "base/bits.h"

enum {
    /* Sums are kept beyond what a card can show, so that undoing a bonus is exact. */
    SUM_LIMIT = 9999,
};

static int16_t limited(int32_t sum)
{
    return (int16_t)rw_clamp(sum, -SUM_LIMIT, SUM_LIMIT);
}

uint32_t rw_keyword_account(rw_keyword keyword)
{
    return RW_ACCOUNT_KEYWORD + rw_lowest_bit(keyword);
}

void rw_cards_add_up(const rw_card_game *game, rw_card *card)
{
    uint32_t keywords = card->own_keywords;
    memcpy(card->total, card->base, sizeof card->total);
    RW_EACH_BOOKING (bonus, game->bonuses, card->bonuses) {
        if (bonus->account < RW_CARD_STAT_COUNT)
            card->total[bonus->account] = limited(card->total[bonus->account] + bonus->amount);
        else if (bonus->account - RW_ACCOUNT_KEYWORD < RW_KEYWORD_COUNT)
            keywords |= 1U << (bonus->account - RW_ACCOUNT_KEYWORD);
    }
    card->keywords = (uint16_t)keywords;
}

/* For a change to one account, or to RW_LEDGER_ANY. Attack and defense are no part of a stance. */
static void total_after(rw_card_game *game, uint32_t id, uint32_t account)
{
    rw_card *card = &game->cards[id];
    rw_cards_add_up(game, card);
    game->may_have_beaten |= rw_card_is_beaten(card) && rw_card_is_on_board(card);
    if (account != RW_CARD_STAT_ATTACK && account != RW_CARD_STAT_DEFENSE)
        rw_cards_update_stance(game, id);
}

void rw_cards_total(rw_card_game *game, uint32_t id)
{
    total_after(game, id, RW_LEDGER_ANY);
}

static uint32_t take_slot(rw_card_game *game)
{
    rw_card_state *state = &game->state;
    uint32_t slot = state->free_bonus;
    if (slot)
        state->free_bonus = game->bonuses[slot].next;
    else if (state->bonus_count < RW_BONUS_LIMIT)
        slot = state->bonus_count++;
    else
        rw_cards_tally(game, "limit of bonuses in one game");
    return slot;
}

static uint32_t find_slot(const rw_card_game *game, uint32_t id, rw_ledger_query query)
{
    uint32_t slot = game->cards[id].bonuses;
    while (slot && !rw_ledger_matches(&game->bonuses[slot], query))
        slot = game->bonuses[slot].next;
    return slot;
}

bool rw_cards_is_booked(const rw_card_game *game, uint32_t id, rw_ledger_query query)
{
    return find_slot(game, id, query) != 0;
}

void rw_cards_book(rw_card_game *game, uint32_t id, rw_booking bonus)
{
    rw_card *card = &game->cards[id];
    bonus.amount = limited(bonus.amount);
    uint32_t slot = find_slot(game, id, (rw_ledger_query){bonus.source, bonus.account, bonus.term});
    if (slot) {
        game->bonuses[slot].amount = limited(game->bonuses[slot].amount + bonus.amount);
    } else {
        slot = take_slot(game);
        if (!slot)
            return;
        rw_ledger_book(game->bonuses, &card->bonuses, slot, bonus);
        if (bonus.account == RW_ACCOUNT_NARROW_FRONT)
            game->state.front_limiters++;
    }
    game->state.has_turn_bonuses |= bonus.term == RW_TERM_TURN;
    total_after(game, id, bonus.account);
    rw_cards_limit_smokescreen(game, id);
}

void rw_cards_undo(rw_card_game *game, uint32_t id, rw_ledger_query query)
{
    rw_card *card = &game->cards[id];
    uint32_t slot = rw_ledger_undo(game->bonuses, &card->bonuses, query);
    if (!slot)
        return;
    while (slot) {
        rw_booking undone = game->bonuses[slot];
        if (undone.account == RW_ACCOUNT_NARROW_FRONT)
            game->state.front_limiters--;
        game->bonuses[slot] = (rw_booking){.next = game->state.free_bonus};
        game->state.free_bonus = slot;
        slot = undone.next;
    }

    /* Damage falls on the bonus first, so a unit does not die of losing one. */
    int32_t defense = card->total[RW_CARD_STAT_DEFENSE];
    total_after(game, id, query.account);
    int32_t lost = rw_max(0, defense - card->total[RW_CARD_STAT_DEFENSE]);
    card->damage = (int16_t)rw_max(0, card->damage - lost);
}

void rw_cards_adjust(rw_card_game *game, uint32_t id, rw_card_stat stat, int32_t amount)
{
    rw_card *card = &game->cards[id];
    int32_t now = rw_card_stat_now(card, stat);
    int32_t change = rw_clamp(amount, -now, RW_CARD_STAT_LIMIT - now);
    if (change == 0)
        return;
    card->base[stat] = limited(card->base[stat] + change);
    total_after(game, id, stat);
}

void rw_cards_set_stat(rw_card_game *game, uint32_t id, rw_card_stat stat, int32_t value)
{
    rw_card *card = &game->cards[id];
    rw_cards_undo(game, id, (rw_ledger_query){RW_LEDGER_ANY, stat, RW_LEDGER_ANY});
    card->base[stat] = (int16_t)rw_clamp(value, 0, RW_CARD_STAT_LIMIT);
    if (stat == RW_CARD_STAT_DEFENSE)
        card->damage = 0;
    total_after(game, id, stat);
}

void rw_cards_drop_keyword(rw_card_game *game, uint32_t id, rw_keyword keyword)
{
    rw_card *card = &game->cards[id];
    card->own_keywords &= (uint16_t)~keyword;
    card->keywords &= (uint16_t)~keyword;
    rw_cards_update_stance(game, id);
    rw_cards_undo(game, id,
                  (rw_ledger_query){RW_LEDGER_ANY, rw_keyword_account(keyword), RW_LEDGER_ANY});
}

/* A Pincer's link and a narrow frontline last while their card stays, so they never expire. */
static const rw_booking *newest_to_expire(const rw_card_game *game, uint32_t id, uint32_t source)
{
    const rw_booking *newest = NULL;
    RW_EACH_BOOKING (bonus, game->bonuses, game->cards[id].bonuses) {
        if (bonus->source == source && bonus->term != RW_TERM_PINCER &&
            bonus->account != RW_ACCOUNT_NARROW_FRONT)
            newest = bonus;
    }
    return newest;
}

static void expire(rw_card_game *game, uint32_t id, uint32_t source)
{
    for (const rw_booking *bonus; (bonus = newest_to_expire(game, id, source));)
        rw_cards_undo(game, id, (rw_ledger_query){source, bonus->account, bonus->term});
}

void rw_cards_end_turn_bonuses(rw_card_game *game)
{
    if (!game->state.has_turn_bonuses)
        return;
    game->state.has_turn_bonuses = false;

    /* Every card is looked at, because one may have left the board with its bonus. */
    const rw_ledger_query expiries = {RW_LEDGER_ANY, RW_ACCOUNT_EXPIRY, RW_TERM_TURN};
    for (uint32_t id = 1; id < game->state.card_count; id++) {
        if (!game->cards[id].bonuses)
            continue;
        for (uint32_t slot; (slot = find_slot(game, id, expiries));)
            expire(game, id, game->bonuses[slot].source);
        rw_cards_undo(game, id, (rw_ledger_query){RW_LEDGER_ANY, RW_LEDGER_ANY, RW_TERM_TURN});
    }
    rw_cards_settle_all(game);
}
