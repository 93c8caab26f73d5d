/* The states of a unit: face down, pinned, suppressed, veteran, and linked by Pincer. */
#include "cards/rules/rules.h"

void rw_cards_reveal(rw_card_game *game, uint32_t id)
{
    rw_card *card = &game->cards[id];
    if (!(card->flags & RW_IS_FACE_DOWN))
        return;
    card->flags &= (uint16_t)~RW_IS_FACE_DOWN;
    rw_cards_lose_keyword(game, id, RW_COVERT);
    rw_cards_update_stance(game, id);
    rw_cards_update_listening(game, id);
    rw_cards_announce(game, id,
                      card->flags & RW_WAS_PLAYED ? RW_ENTERED_PLAYED : RW_ENTERED_SPAWNED);
    RW_TELL(game, id, RW_ON_REVEALED, 0);
}

/* Before the first turn, the active side is the one that will take it. */
static uint16_t next_turn_of(const rw_card_state *state, uint32_t side)
{
    bool is_next = state->turn == 0 ? side == state->active : side != state->active;
    return (uint16_t)(state->turn + (is_next ? 1 : 2));
}

void rw_cards_pin(rw_card_game *game, uint32_t id)
{
    rw_card *card = &game->cards[id];
    if (!rw_card_is_exposed_unit(card))
        return;
    card->pinned_until = next_turn_of(&game->state, card->side);
    rw_cards_update_stance(game, id);
    RW_BROADCAST(game, id, RW_ON_OTHER_PINNED, id);
}

void rw_cards_unpin(rw_card_game *game, uint32_t id)
{
    rw_card *card = &game->cards[id];
    if (!card->pinned_until)
        return;
    card->pinned_until = 0;
    rw_cards_update_stance(game, id);
    RW_BROADCAST(game, id, RW_ON_OTHER_UNPINNED, id);
}

void rw_cards_suppress(rw_card_game *game, uint32_t id)
{
    rw_card *card = &game->cards[id];
    if (!rw_card_is_exposed_unit(card))
        return;

    /* It is silenced before it is told, so that no handler can suppress it a second time. */
    bool handles = rw_cards_handles(game, id, RW_ON_SUPPRESSED);
    card->flags |= RW_IS_SUPPRESSED;
    rw_cards_update_listening(game, id);
    if (handles)
        rw_cards_run_handler(game, id, RW_ON_SUPPRESSED, RW_ARGUMENTS(0));

    /* It will not hear of its own leaving, so its auras have to end now. */
    rw_cards_break_pincers(game, id);
    for (uint32_t other = 1; other < game->state.card_count; other++)
        rw_cards_undo(game, other, (rw_ledger_query){id, RW_LEDGER_ANY, RW_LEDGER_ANY});

    int32_t defense = rw_card_stat_now(card, RW_CARD_STAT_DEFENSE);
    rw_cards_undo(game, id, (rw_ledger_query){RW_LEDGER_ANY, RW_LEDGER_ANY, RW_LEDGER_ANY});
    rw_cards_reprint(game, id);
    card->damage = (int16_t)rw_max(0, card->total[RW_CARD_STAT_DEFENSE] - defense);
}

void rw_cards_promote(rw_card_game *game, uint32_t id)
{
    rw_card *card = &game->cards[id];
    if (!rw_card_is_exposed_unit(card) || card->flags & RW_IS_VETERAN)
        return;
    card->flags |= RW_IS_VETERAN;
    card->damage = 0;
    rw_cards_reprint(game, id);
    rw_cards_lose_keyword(game, id, RW_COVERT);
    rw_cards_limit_smokescreen(game, id);
    RW_TELL(game, id, RW_ON_VETERAN, 0);
}

void rw_cards_link_pincer(rw_card_game *game, uint32_t id, uint32_t partner)
{
    rw_card *card = &game->cards[id];
    if (!rw_card_is_exposed_unit(card) || !rw_card_is_exposed_unit(&game->cards[partner]))
        return;
    card->partner = (uint16_t)partner;
    const rw_card_def *def = rw_def_of(game, card);
    const uint32_t pair[] = {id, partner};
    for (size_t i = 0; i < RW_COUNT_OF(pair); i++) {
        rw_booking attack = {0, id, RW_CARD_STAT_ATTACK, RW_TERM_PINCER, def->pincer_attack};
        rw_booking defense = {0, id, RW_CARD_STAT_DEFENSE, RW_TERM_PINCER, def->pincer_defense};
        rw_cards_book(game, pair[i], attack);
        rw_cards_book(game, pair[i], defense);
    }
}

static void unlink_pincer(rw_card_game *game, uint32_t id)
{
    rw_card *card = &game->cards[id];
    rw_ledger_query link = {id, RW_LEDGER_ANY, RW_TERM_PINCER};
    rw_cards_undo(game, id, link);
    rw_cards_undo(game, card->partner, link);
    card->partner = 0;
}

void rw_cards_break_pincers(rw_card_game *game, uint32_t id)
{
    const rw_card *card = &game->cards[id];
    if (card->partner)
        unlink_pincer(game, id);
    for (uint32_t slot = card->bonuses; slot;) {
        const rw_booking *bonus = &game->bonuses[slot];
        if (bonus->term == RW_TERM_PINCER && game->cards[bonus->source].partner == id) {
            unlink_pincer(game, bonus->source);
            slot = card->bonuses;
        } else {
            slot = bonus->next;
        }
    }
}
