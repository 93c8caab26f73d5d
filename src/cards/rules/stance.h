/* Stances: the parts of a card that decide what it may do, and what may be done to it. */
#ifndef RW_CARDS_RULES_STANCE_H
#define RW_CARDS_RULES_STANCE_H

#include "cards/state.h"

/* Each has a lane of bits, one for each place in a line. So the marks of a line's cards, each
 * shifted by its place, add up to one word that says where in the line each mark is. */
typedef enum rw_mark {
    RW_MARK_OPEN, /* It has no Smokescreen. */
    RW_MARK_GUARD,
    RW_MARK_FIGHTER,
    RW_MARK_FACE_UP,
    RW_MARK_FACE_UP_UNIT,
} rw_mark;

/* What keeps a unit from a target within its reach. */
typedef enum rw_obstacle {
    RW_OBSTACLE_GUARDS,
    RW_OBSTACLE_FIGHTERS,
    RW_OBSTACLE_NONE,
    RW_OBSTACLE_COUNT,
} rw_obstacle;

enum {
    /* The price of a card that cannot be used now. No other is higher. */
    RW_PRICELESS = RW_KREDIT_LIMIT + 1,
};

/* Updates what a card on the board can still do in this turn. That is all that acting changes. */
static inline void rw_stance_update_readiness(rw_stance *stance, const rw_card *card)
{
    bool is_tank = card->type == RW_CARD_TANK;
    uint32_t hindrances =
        (card->keywords & RW_BLITZ ? 0 : RW_IS_NEW) | (is_tank ? 0 : RW_HAS_MOVED);
    bool can_attack = card->attacks <= !!(card->keywords & RW_FURY);
    bool can_move = (card->zone == RW_ZONE_SUPPORT) & !(card->flags & RW_HAS_MOVED) &
                    (is_tank | (card->attacks == 0));
    bool is_spent = (card->flags & hindrances) | !(can_attack | can_move);
    stance->can_attack = can_attack;
    stance->can_move = can_move;
    stance->price = is_spent ? RW_PRICELESS : stance->fresh_price;
}

/* The same for a card whose turn has just begun. */
static inline void rw_stance_rest(rw_stance *stance, const rw_card *card)
{
    stance->can_attack = true;
    stance->can_move = card->zone == RW_ZONE_SUPPORT;
    stance->price = stance->fresh_price;
}

/* All zero for a card that is neither in a hand nor on the board. */
rw_stance rw_stance_of(const rw_card_game *game, const rw_card *card);

/* Call this after changing a card's flags or its pin. Moving it, and changing its numbers or
 * keywords, do so themselves. */
void rw_cards_update_stance(rw_card_game *game, uint32_t id);

#endif
