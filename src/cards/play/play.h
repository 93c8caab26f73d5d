/* The parts of the card game's rw_game_type that have files of their own. */
#ifndef RW_CARDS_PLAY_PLAY_H
#define RW_CARDS_PLAY_PLAY_H

#include "cards/state.h"

/* A card game of this setup, not yet reset. On failure, *out is NULL. */
rw_status rw_cards_open(const rw_card_set *set, rw_card_setup setup, rw_allocator allocator,
                        rw_card_game **out);

static inline bool rw_card_is_hidden_from(const rw_card *card, uint32_t viewer)
{
    if (viewer == RW_SPECTATOR || card->zone == RW_ZONE_DECK)
        return viewer != RW_SPECTATOR;
    bool is_concealed = card->zone == RW_ZONE_HAND || card->flags & RW_IS_FACE_DOWN;
    return is_concealed && card->side != viewer && !(card->flags & RW_IS_SEEN);
}

/* Its deck's id, or in a position "first" or "second". */
static inline const char *rw_cards_side_name(const rw_card_game *game, uint32_t side)
{
    if (game->setup.position)
        return side == 0 ? "first" : "second";
    return game->setup.decks[side]->id;
}

uint32_t rw_cards_observation_size(void);
void rw_cards_observe(const rw_game *game, uint32_t agent, float *values);
int32_t rw_cards_evaluate(const rw_game *game, uint32_t side);
rw_status rw_cards_redeal(rw_game *game, uint32_t viewer, uint64_t seed);

void rw_cards_visit(rw_game *game, rw_state_visitor *visitor);
void rw_cards_name_entity(const rw_game *game, const char *entity, uint32_t index,
                          rw_game_label *label);

/* All but what scripts hold. */
void rw_cards_visit_table(rw_card_game *game, rw_state_visitor *visitor);

void rw_cards_draw_scene(const rw_game *game, uint32_t viewer, rw_canvas canvas);
void rw_cards_name_action(const rw_game *game, uint32_t agent, uint32_t action,
                          rw_game_label *label);

/* What `viewer` would call a card. It lives as long as the set. */
const char *rw_cards_title(const rw_card_game *game, uint32_t id, uint32_t viewer);

#endif
