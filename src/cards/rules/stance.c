#include "cards/rules/stance.h"

static uint32_t mark_if(bool condition, rw_mark mark)
{
    return (uint32_t)condition << mark * RW_LINE_LIMIT;
}

static uint8_t price_unless(bool is_hindered, int32_t cost)
{
    return (uint8_t)rw_clamp(cost, is_hindered * RW_PRICELESS, RW_PRICELESS);
}

static uint32_t marks_of(const rw_card *card)
{
    uint32_t marks = mark_if(!(card->keywords & RW_SMOKESCREEN), RW_MARK_OPEN) |
                     mark_if(card->keywords & RW_GUARD, RW_MARK_GUARD) |
                     mark_if(card->type == RW_CARD_FIGHTER, RW_MARK_FIGHTER) |
                     mark_if(true, RW_MARK_FACE_UP) |
                     mark_if(card->type != RW_CARD_HQ, RW_MARK_FACE_UP_UNIT);
    return card->flags & RW_IS_FACE_DOWN ? mark_if(true, RW_MARK_OPEN) : marks;
}

static inline void fill_in(rw_stance *stance, const rw_card_game *game, const rw_card *card)
{
    static const uint8_t obstacles[RW_CARD_TYPE_END] = {
        [RW_CARD_BOMBER] = RW_OBSTACLE_FIGHTERS,
        [RW_CARD_ARTILLERY] = RW_OBSTACLE_NONE,
    };
    *stance = (rw_stance){0};
    if (card->zone == RW_ZONE_HAND) {
        stance->price = price_unless(card->flags & RW_IS_ARMED, card->total[RW_CARD_STAT_COST]);
        stance->is_unit = rw_card_is_unit(card);
        stance->is_aimed = rw_def_of(game, card)->is_aimed;
    } else if (rw_card_is_on_board(card)) {
        bool reaches_far = (card->zone == RW_ZONE_FRONT) | (rw_form_of(game, card)->range > 1);
        stance->marks = marks_of(card);
        stance->reach = reaches_far ? (1 << 2 * RW_LINE_LIMIT) - 1 : (1 << RW_LINE_LIMIT) - 1;
        stance->obstacle = obstacles[card->type];
        stance->fresh_price = price_unless(card->pinned_until | (card->type == RW_CARD_HQ),
                                           rw_card_stat_now(card, RW_CARD_STAT_OPERATION_COST));
        rw_stance_update_readiness(stance, card);
    }
}

rw_stance rw_stance_of(const rw_card_game *game, const rw_card *card)
{
    rw_stance stance;
    fill_in(&stance, game, card);
    return stance;
}

void rw_cards_update_stance(rw_card_game *game, uint32_t id)
{
    fill_in(&game->stances[id], game, &game->cards[id]);
}
