/* A game's script machine, and the objects in it that stand for cards. */
#ifndef RW_CARDS_HOST_SCRIPTS_H
#define RW_CARDS_HOST_SCRIPTS_H

#include "cards/rules/firing.h"

enum {
    RW_CARD_NESTING_LIMIT = 8,
    RW_CARD_CALL_LIMIT = 200000, /* For one effect, with all that it sets off. */
};

rw_status rw_cards_start_machine(rw_card_game *game);

/* Makes a card's object a fresh one of the class that the card now has. */
void rw_cards_renew_object(rw_card_game *game, const rw_card *card);

/* These give the card that an object stands for, or 0. */
uint32_t rw_cards_find_object(const rw_card_game *game, rw_script_value object);

static inline uint32_t rw_cards_id_of(const rw_card_game *game, rw_script_value object)
{
    /* The guess is right unless scripts have made objects of their own. */
    uint64_t guess = (uint64_t)object - game->functions;
    if (guess < game->state.card_count && game->cards[guess].object == object)
        return (uint32_t)guess;
    return rw_cards_find_object(game, object);
}

static inline rw_status rw_cards_status(const rw_card_game *game)
{
    return game->is_out_of_memory ? RW_ERROR_MEMORY : RW_OK;
}

#endif
