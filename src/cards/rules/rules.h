/* The rules of the game. Any of these may fire events, and so change anything: whoever calls one
 * must look again at whatever it relies on. Cards are given by id, and `by` may be 0. */
#ifndef RW_CARDS_RULES_RULES_H
#define RW_CARDS_RULES_RULES_H

#include "cards/rules/firing.h"
#include "cards/rules/stance.h"

/* Zones, with no events but those that the names promise. */

enum {
    RW_RIGHTMOST = RW_HAND_LIMIT, /* As a place in a row. */
};

/* A new card in no zone, or 0 if the game has too many. */
uint32_t rw_cards_create(rw_card_game *game, uint32_t def, uint32_t side);

/* Gives a card the numbers and keywords of its form, under whatever bonuses it has. */
void rw_cards_reprint(rw_card_game *game, uint32_t id);

/* NULL for a zone that is no row. */
static inline rw_card_row *rw_cards_row(rw_card_game *game, uint32_t zone, uint32_t side)
{
    static const uint16_t offsets[RW_ZONE_COUNT][2] = {
        [RW_ZONE_HAND] = {offsetof(rw_card_state, players[0].hand),
                          offsetof(rw_card_state, players[1].hand)},
        [RW_ZONE_SUPPORT] = {offsetof(rw_card_state, players[0].support),
                             offsetof(rw_card_state, players[1].support)},
        [RW_ZONE_FRONT] = {offsetof(rw_card_state, front), offsetof(rw_card_state, front)},
    };
    size_t offset = offsets[zone][side];
    return offset ? (rw_card_row *)(void *)((char *)&game->state + offset) : NULL;
}

/* From the left of its row, or from the top of its deck. */
uint32_t rw_cards_position(const rw_card_game *game, uint32_t id);

bool rw_cards_has_room(const rw_card_game *game, uint32_t zone, uint32_t side);

/* Takes a card from wherever it is and puts it in a zone that has room: on top, in a deck. */
void rw_cards_place(rw_card_game *game, uint32_t id, uint32_t zone, uint32_t place);

/* The card in a slot as `side` counts them, or 0. */
uint32_t rw_cards_in_slot(const rw_card_game *game, uint32_t side, uint32_t slot);

/* Copies the ids on the board, left support line first, and returns their number. */
uint32_t rw_cards_list_board(const rw_card_game *game, uint16_t ids[RW_SLOT_COUNT]);

/* The same for one side, its support line first. */
uint32_t rw_cards_list_side(const rw_card_game *game, uint32_t side, uint16_t ids[RW_SLOT_COUNT]);

/* Hands and decks. */

/* From 0 to `bound` - 1. */
static inline uint32_t rw_cards_random(rw_card_game *game, int32_t bound)
{
    return (uint32_t)rw_script_random_below(game->machine, bound);
}

void rw_cards_shuffle_list(rw_card_game *game, uint16_t *items, uint32_t count);
void rw_cards_shuffle(rw_card_game *game, uint32_t side);
void rw_cards_tire(rw_card_game *game, uint32_t side);

/* These return the card if it reached the hand, and otherwise 0. */
uint32_t rw_cards_draw(rw_card_game *game, uint32_t side, bool starts_turn);
uint32_t rw_cards_take_from_deck(rw_card_game *game, uint32_t id, bool starts_turn);
uint32_t rw_cards_give(rw_card_game *game, uint32_t id, bool is_seen); /* A new card. */

void rw_cards_discard(rw_card_game *game, uint32_t id, uint32_t by);
void rw_cards_spy(rw_card_game *game, uint32_t by, int32_t count);

/* Queues a choice for the owner of `by`. */
void rw_cards_ask(rw_card_game *game, rw_decision_kind kind, uint32_t by);

/* Drops decisions that have nothing to offer, and draws the options of the first. */
void rw_cards_prepare_decision(rw_card_game *game);
void rw_cards_decide(rw_card_game *game, uint32_t option);

/* Bonuses. */

typedef enum rw_bonus_term {
    RW_TERM_LASTING, /* Until its source takes it back. */
    RW_TERM_TURN,
    RW_TERM_PINCER,
    RW_TERM_COUNT,
} rw_bonus_term;

/* The accounts below these are the statistics. Saved states hold all these numbers. */
enum {
    RW_ACCOUNT_EXPIRY = RW_CARD_STAT_COUNT, /* All of its source's bonuses end with the turn. */
    RW_ACCOUNT_NARROW_FRONT,                /* Booked on the card that is the cause. */
    RW_ACCOUNT_KEYWORD,                     /* Plus the number of the keyword's bit. */
    RW_ACCOUNT_ABILITY = 64, /* And up, for made-up ones. The gap is for later keywords. */
};

uint32_t rw_keyword_account(rw_keyword keyword);

/* These do not destroy a card that they leave without defense: rw_cards_settle does. */
void rw_cards_book(rw_card_game *game, uint32_t id, rw_booking bonus);
void rw_cards_undo(rw_card_game *game, uint32_t id, rw_ledger_query query);
void rw_cards_adjust(rw_card_game *game, uint32_t id, rw_card_stat stat, int32_t amount);
void rw_cards_set_stat(rw_card_game *game, uint32_t id, rw_card_stat stat, int32_t value);
void rw_cards_drop_keyword(rw_card_game *game, uint32_t id, rw_keyword keyword);

/* Mostly the card does not have it. */
static inline void rw_cards_lose_keyword(rw_card_game *game, uint32_t id, rw_keyword keyword)
{
    if (game->cards[id].keywords & keyword)
        rw_cards_drop_keyword(game, id, keyword);
}

/* Smokescreen is not held in the frontline, or together with Guard. */
static inline void rw_cards_limit_smokescreen(rw_card_game *game, uint32_t id)
{
    const rw_card *card = &game->cards[id];
    if (card->zone == RW_ZONE_FRONT || card->keywords & RW_GUARD)
        rw_cards_lose_keyword(game, id, RW_SMOKESCREEN);
}

bool rw_cards_is_booked(const rw_card_game *game, uint32_t id, rw_ledger_query query);
void rw_cards_end_turn_bonuses(rw_card_game *game);

/* Adds a card's bonuses to its own numbers and keywords. Only the second is for a card in play. */
void rw_cards_add_up(const rw_card_game *game, rw_card *card);
void rw_cards_total(rw_card_game *game, uint32_t id);

/* Units on the board. Each does nothing to a card that it cannot apply to. */

/* Puts a card in a line that has room, without the events of entering play. */
void rw_cards_arrive(rw_card_game *game, uint32_t id, uint32_t zone, uint32_t place);
void rw_cards_announce(rw_card_game *game, uint32_t id, int32_t method);

/* A negative cost marks a move that an effect forces. */
void rw_cards_advance(rw_card_game *game, uint32_t id, uint32_t place, int32_t cost);
void rw_cards_retreat(rw_card_game *game, uint32_t id);
void rw_cards_return(rw_card_game *game, uint32_t id, int32_t method);
void rw_cards_destroy(rw_card_game *game, uint32_t id, uint32_t by, bool in_combat);

/* Destroys a unit, or fells an HQ, that has no defense left. */
void rw_cards_settle(rw_card_game *game, uint32_t id, uint32_t by);
void rw_cards_settle_all(rw_card_game *game);

void rw_cards_reveal(rw_card_game *game, uint32_t id);
void rw_cards_pin(rw_card_game *game, uint32_t id);
void rw_cards_unpin(rw_card_game *game, uint32_t id);
void rw_cards_suppress(rw_card_game *game, uint32_t id);
void rw_cards_promote(rw_card_game *game, uint32_t id);
void rw_cards_link_pincer(rw_card_game *game, uint32_t id, uint32_t partner);
void rw_cards_break_pincers(rw_card_game *game, uint32_t id);

/* Damage. */

/* Hits all at once, before any is destroyed. */
void rw_cards_damage(rw_card_game *game, const uint16_t *ids, uint32_t count, int32_t amount,
                     uint32_t by);

/* Whole actions, which must be legal. */

void rw_cards_attack(rw_card_game *game, uint32_t attacker, uint32_t defender);
void rw_cards_move(rw_card_game *game, uint32_t id, uint32_t place);
void rw_cards_play(rw_card_game *game, uint32_t id, uint32_t place);
void rw_cards_mulligan(rw_card_game *game, uint32_t swapped);
void rw_cards_end_turn(rw_card_game *game);

/* Empties the table, but for the two HQs. */
void rw_cards_clear(rw_card_game *game, uint64_t seed, const uint16_t hqs[2]);
void rw_cards_deal(rw_card_game *game, const rw_card_numbers decks[2]);
void rw_cards_stage(rw_card_game *game, const rw_card_position *position);
void rw_cards_note_bonds(rw_card_game *game, uint32_t side);

rw_card_action rw_cards_decode(const rw_card_game *game, uint32_t action);
void rw_cards_step(rw_card_game *game, uint32_t action);

/* Works out the outcome, the next decision and the legal actions. */
void rw_cards_finish_step(rw_card_game *game);
void rw_cards_list_legal(rw_card_game *game);

/* A rule that the state breaks, or NULL. It trusts nothing but that the counts of cards and of
 * bookings fit their arrays, so it also guards against a state from a file. */
const char *rw_cards_broken_rule(const rw_card_game *game);

/* The same, and whether what is kept beside the state agrees with it. */
const char *rw_cards_referee(const rw_card_game *game);

#endif
