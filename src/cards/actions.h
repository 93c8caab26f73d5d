/* The numbering of actions. Places on the board are counted as the acting side sees them. */
#ifndef RW_CARDS_ACTIONS_H
#define RW_CARDS_ACTIONS_H

#include "rulewright/cards.h"

enum {
    RW_OWN_SUPPORT_SLOT = 0,
    RW_FRONT_SLOT = RW_LINE_LIMIT,
    RW_ENEMY_SUPPORT_SLOT = 2 * RW_LINE_LIMIT,
    RW_SLOT_COUNT = 3 * RW_LINE_LIMIT,

    RW_FIRST_HAND = 4, /* The second player has one more. */

    RW_ACTION_END_TURN = 0,
    RW_ACTION_MULLIGAN,
    RW_ACTION_PICK = RW_ACTION_MULLIGAN + (1 << (RW_FIRST_HAND + 1)),
    RW_ACTION_MOVE = RW_ACTION_PICK + RW_HAND_LIMIT,
    RW_ACTION_ATTACK = RW_ACTION_MOVE + RW_LINE_LIMIT * RW_LINE_LIMIT,
    RW_ACTION_PLAY = RW_ACTION_ATTACK + 2 * RW_LINE_LIMIT * 2 * RW_LINE_LIMIT,
    RW_CARD_ACTION_COUNT = RW_ACTION_PLAY + RW_HAND_LIMIT * 2 * (RW_SLOT_COUNT + 1) * RW_LINE_LIMIT,
};

static inline uint32_t rw_action_move(uint32_t slot, uint32_t place)
{
    return RW_ACTION_MOVE + slot * RW_LINE_LIMIT + place;
}

static inline uint32_t rw_action_attack(uint32_t slot, uint32_t target_slot)
{
    return RW_ACTION_ATTACK + slot * 2 * RW_LINE_LIMIT + target_slot - RW_FRONT_SLOT;
}

/* `target_slot` is RW_SLOT_COUNT for none. The places of one play have consecutive numbers. */
static inline uint32_t rw_action_play(uint32_t index, uint32_t branch, uint32_t target_slot,
                                      uint32_t place)
{
    uint32_t aimed = (index * 2 + branch) * (RW_SLOT_COUNT + 1) + target_slot;
    return RW_ACTION_PLAY + aimed * RW_LINE_LIMIT + place;
}

#endif
