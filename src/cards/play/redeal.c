/* Deals afresh what one player cannot see. Ids stay where they are, with their bonuses, and it is
 * what they stand for that changes. Both players are taken to know both deck lists. */
#include "cards/host/scripts.h"
#include "cards/play/play.h"
#include "cards/rules/rules.h"

#include "base/hash.h"

enum {
    HIDDEN_LIMIT = RW_DECK_LIMIT + RW_HAND_LIMIT + RW_SLOT_COUNT,
};

/* One side's hidden cards, those that can be the fewest things first. */
typedef struct dealing {
    uint16_t ids[HIDDEN_LIMIT];
    uint16_t defs[HIDDEN_LIMIT]; /* Of those that came from its deck. */
    uint32_t id_count, def_count;
} dealing;

/* The definitions are kept sorted, so that nothing of their true order is left. */
static void take_up(rw_card_game *game, dealing *deal, uint32_t id)
{
    rw_card *card = &game->cards[id];
    deal->ids[deal->id_count++] = (uint16_t)id;
    if (!(card->flags & RW_IS_SECRET)) {
        uint32_t index = deal->def_count++;
        for (; index > 0 && deal->defs[index - 1] > card->def; index--)
            deal->defs[index] = deal->defs[index - 1];
        deal->defs[index] = card->def;
    }

    /* What a card has done to itself would give it away. */
    if (card->bonuses)
        rw_cards_undo(game, id, (rw_ledger_query){id, RW_LEDGER_ANY, RW_LEDGER_ANY});
    if (card->flags & RW_IS_LISTENING) {
        card->def = RW_PLAIN_HQ;
        rw_cards_update_listening(game, id);
    }
}

static void gather(rw_card_game *game, dealing *deal, uint32_t side, uint32_t viewer)
{
    const rw_card_state *state = &game->state;
    const rw_card_player *player = &state->players[side];
    uint16_t board[RW_SLOT_COUNT];
    uint32_t board_count = rw_cards_list_board(game, board);
    for (uint32_t i = 0; i < board_count; i++) {
        const rw_card *card = &game->cards[board[i]];
        if (card->side == side && rw_card_is_hidden_from(card, viewer))
            take_up(game, deal, board[i]);
    }
    for (int wants_armed = 1; wants_armed >= 0; wants_armed--) {
        for (uint32_t i = 0; i < player->hand.count; i++) {
            const rw_card *card = &game->cards[player->hand.ids[i]];
            bool is_armed = card->flags & RW_IS_ARMED;
            if (rw_card_is_hidden_from(card, viewer) && is_armed == wants_armed)
                take_up(game, deal, player->hand.ids[i]);
        }
    }

    bool sees_top = side == viewer && state->decision_count > 0 &&
                    rw_cards_chooser(game) == viewer &&
                    state->decisions[0].kind == RW_DECIDE_FROM_DECK;
    uint32_t unseen = player->deck_count - (sees_top ? state->option_count : 0U);
    for (uint32_t i = 0; i < unseen; i++)
        take_up(game, deal, state->decks[side][i]);
}

/* 0 if the card cannot be this, 2 if it well can, and 1 if only an effect could explain it. */
static int fit(const rw_card *card, const rw_card_def *def)
{
    if (card->flags & RW_IS_FACE_DOWN)
        return rw_card_type_is_unit(def->type) ? 1 + !!(def->keywords & RW_COVERT) : 0;
    if (card->flags & RW_IS_ARMED)
        return def->type == RW_CARD_COUNTERMEASURE ? 2 : 0;
    return def->type == RW_CARD_HQ ? 0 : 2;
}

/* Among `defs`, or the whole set if that is NULL: the first that fits best, from `start` round. */
static uint32_t best_fit(const rw_card_game *game, const rw_card *card, const uint16_t *defs,
                         uint32_t count, uint32_t start)
{
    uint32_t best = start;
    int best_fitness = 0;
    for (uint32_t i = 0, index = start; i < count && best_fitness < 2; i++, index++) {
        index = index == count ? 0 : index;
        int fitness = fit(card, &game->set->defs.items[defs ? defs[index] : index]);
        if (fitness > best_fitness) {
            best = index;
            best_fitness = fitness;
        }
    }
    return best;
}

static void put_down(rw_card_game *game, dealing *deal)
{
    rw_cards_shuffle_list(game, deal->defs, deal->def_count);
    uint16_t *rest = deal->defs;
    for (uint32_t i = 0; i < deal->id_count; i++) {
        rw_card *card = &game->cards[deal->ids[i]];
        if (card->flags & RW_IS_SECRET) {
            uint32_t count = game->set->defs.count;
            uint32_t start = rw_cards_random(game, (int32_t)count);
            card->def = (uint16_t)best_fit(game, card, NULL, count, start);
        } else {
            uint32_t index = best_fit(game, card, rest, deal->def_count--, 0);
            card->def = rest[index];
            rest[index] = *rest;
            rest++;
        }
        rw_cards_renew_object(game, card);
        rw_cards_reprint(game, deal->ids[i]);
        rw_cards_update_listening(game, deal->ids[i]);
    }
}

rw_status rw_cards_redeal(rw_game *game, uint32_t viewer, uint64_t seed)
{
    rw_card_game *self = (rw_card_game *)game;
    dealing deals[2];
    rw_script_set_random_state(self->machine, (uint32_t)rw_hash_mix(seed));
    for (uint32_t side = 0; side < 2; side++) {
        deals[side].id_count = deals[side].def_count = 0;
        gather(self, &deals[side], side, viewer);
    }
    for (uint32_t side = 0; side < 2; side++)
        put_down(self, &deals[side]);

    self->intent.is_staging = true;
    for (uint32_t side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < deals[side].id_count; i++)
            RW_TELL(self, deals[side].ids[i], RW_ON_CREATE, 0);
    }
    self->intent = (rw_card_intent){0};
    if (rw_cards_chooser(self) != viewer) {
        self->state.option_count = 0;
        memset(self->state.options, 0, sizeof self->state.options);
        rw_cards_finish_step(self);
    }
    return rw_cards_status(self);
}
