/* Lists the legal actions. A set of slots is a word with a bit for each. */
#include "cards/rules/rules.h"

enum {
    NO_TARGET = 1 << RW_SLOT_COUNT,
    LINE_SLOTS = (1 << RW_LINE_LIMIT) - 1,
    FRONT_SLOTS = LINE_SLOTS << RW_FRONT_SLOT,
    FAR_SLOTS = LINE_SLOTS << RW_ENEMY_SUPPORT_SLOT,
    LEFTMOST_SLOTS = 1 | 1 << RW_FRONT_SLOT | 1 << RW_ENEMY_SUPPORT_SLOT,
};

/* The board as the acting side sees it. */
typedef struct survey {
    uint32_t friends, enemies;
    uint32_t hqs, face_down, guards, smoked, fighters;
} survey;

static uint32_t lowest_slot(uint32_t slots)
{
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctz(slots);
#else
    uint32_t slot = 0;
    while (!(slots >> slot & 1))
        slot++;
    return slot;
#endif
}

static uint32_t survey_line(const rw_card_game *game, survey *board, const rw_card_row *line,
                            uint32_t first_slot)
{
    for (uint32_t i = 0; i < line->count; i++) {
        const rw_card *card = &game->cards[line->ids[i]];
        uint32_t slot = 1U << (first_slot + i);
        if (card->flags & RW_IS_FACE_DOWN) {
            board->face_down |= slot;
            continue;
        }
        board->hqs |= card->type == RW_CARD_HQ ? slot : 0;
        board->fighters |= card->type == RW_CARD_FIGHTER ? slot : 0;
        board->guards |= card->keywords & RW_GUARD ? slot : 0;
        board->smoked |= card->keywords & RW_SMOKESCREEN ? slot : 0;
    }
    return ((1U << line->count) - 1) << first_slot;
}

static survey survey_board(const rw_card_game *game, uint32_t side)
{
    const rw_card_state *state = &game->state;
    survey board = {0};
    uint32_t own = survey_line(game, &board, &state->players[side].support, RW_OWN_SUPPORT_SLOT);
    uint32_t front = survey_line(game, &board, &state->front, RW_FRONT_SLOT);
    uint32_t far = survey_line(game, &board, &state->players[!side].support, RW_ENEMY_SUPPORT_SLOT);
    bool holds_front = rw_front_holder(game) == (int32_t)side + 1;
    board.friends = holds_front ? own | front : own;
    board.enemies = holds_front ? far : far | front;
    return board;
}

static void add(rw_card_game *game, uint32_t first, uint32_t count)
{
    uint16_t *next = game->legal + game->legal_count;
    for (uint32_t i = 0; i < count; i++)
        next[i] = (uint16_t)(first + i);
    game->legal_count += count;
}

static uint32_t guarded_slots(uint32_t guards)
{
    uint32_t to_the_right = guards << 1 & ~(uint32_t)LEFTMOST_SLOTS;
    uint32_t to_the_left = (guards & ~(uint32_t)LEFTMOST_SLOTS) >> 1;
    return (to_the_right | to_the_left) & ~guards;
}

static uint32_t attackable(const rw_card_game *game, const survey *board, const rw_card *attacker)
{
    uint32_t targets = board->enemies & ~board->smoked;
    if (attacker->zone != RW_ZONE_FRONT && rw_form_of(game, attacker)->range < RW_LONG_RANGE)
        targets &= FRONT_SLOTS;
    if (attacker->type == RW_CARD_ARTILLERY)
        return targets;
    if (attacker->type != RW_CARD_BOMBER)
        return targets & ~guarded_slots(board->guards);

    uint32_t fighters = board->fighters & board->enemies;
    uint32_t covered =
        (fighters & FRONT_SLOTS ? FRONT_SLOTS : 0U) | (fighters & FAR_SLOTS ? FAR_SLOTS : 0U);
    return targets & ~(covered & ~fighters);
}

static void list_operations(rw_card_game *game, const survey *board, uint32_t slot)
{
    const rw_card_state *state = &game->state;
    const rw_card *card = &game->cards[rw_cards_in_slot(game, state->active, slot)];
    bool is_ready =
        !card->pinned_until && (!(card->flags & RW_IS_NEW) || card->keywords & RW_BLITZ);
    if (!is_ready ||
        rw_card_stat_now(card, RW_CARD_STAT_OPERATION_COST) > state->players[card->side].kredits)
        return;

    bool does_both = card->type == RW_CARD_TANK;
    bool has_moved = card->flags & RW_HAS_MOVED;
    if (card->zone == RW_ZONE_SUPPORT && !has_moved && (does_both || card->attacks == 0) &&
        rw_cards_has_room(game, RW_ZONE_FRONT, card->side))
        add(game, rw_action_move(slot, 0), state->front.count + 1U);

    if ((has_moved && !does_both) || card->attacks >= (card->keywords & RW_FURY ? 2 : 1))
        return;
    for (uint32_t targets = attackable(game, board, card); targets; targets &= targets - 1)
        add(game, rw_action_attack(slot, lowest_slot(targets)), 1);
}

static uint32_t aimed_slots(const survey *board, uint32_t aim)
{
    uint32_t slots =
        (aim & RW_AIM_FRIENDS ? board->friends : 0) | (aim & RW_AIM_ENEMIES ? board->enemies : 0);
    return slots & ~board->face_down & (aim & RW_AIM_HQS ? UINT32_MAX : ~board->hqs);
}

static bool script_allows(rw_card_game *game, uint32_t id, uint32_t target)
{
    int64_t answer[RW_CARD_ARGUMENT_LIMIT] = {!rw_cards_handles(game, id, RW_ON_CAN_PLAY)};
    game->intent.target = target;
    rw_cards_consult(game, id, RW_ON_CAN_PLAY, answer);
    if (!answer[0] || !target)
        return answer[0];
    int64_t veto[RW_CARD_ARGUMENT_LIMIT] = {target, id, false};
    rw_cards_consult_others(game, id, RW_ON_OTHER_TARGETED, veto);
    return !veto[2];
}

static uint32_t allowed_among(rw_card_game *game, uint32_t id, uint32_t slots)
{
    if (!rw_cards_handles(game, id, RW_ON_CAN_PLAY) &&
        !rw_cards_is_heard(game, RW_ON_OTHER_TARGETED))
        return slots;
    for (uint32_t rest = slots; rest; rest &= rest - 1) {
        uint32_t slot = lowest_slot(rest);
        if (!script_allows(game, id, rw_cards_in_slot(game, game->state.active, slot)))
            slots &= ~(1U << slot);
    }
    return slots;
}

/* A card with no printed aim shows that it takes a target by asking for one. A unit that finds
 * none is deployed without. */
static uint32_t playable_slots(rw_card_game *game, const survey *board, uint32_t id)
{
    const rw_card *card = &game->cards[id];
    uint32_t aim = rw_def_of(game, card)->aim;
    if (aim) {
        uint32_t slots = allowed_among(game, id, aimed_slots(board, aim));
        return slots || !rw_card_is_unit(card) ? slots : NO_TARGET;
    }
    if (!rw_cards_handles(game, id, RW_ON_CAN_PLAY))
        return NO_TARGET;

    game->intent.asks_for_target = false;
    uint32_t untargeted = script_allows(game, id, 0) ? NO_TARGET : 0;
    uint32_t anything = aimed_slots(board, RW_AIM_FRIENDS | RW_AIM_ENEMIES | RW_AIM_HQS);
    uint32_t slots = game->intent.asks_for_target ? allowed_among(game, id, anything) : 0;
    return slots ? slots : untargeted;
}

static void list_plays(rw_card_game *game, const survey *board, uint32_t index)
{
    const rw_card_player *player = &game->state.players[game->state.active];
    uint32_t id = player->hand.ids[index];
    const rw_card *card = &game->cards[id];
    if (rw_min(card->total[RW_CARD_STAT_COST], RW_CARD_STAT_LIMIT) > player->kredits ||
        card->flags & RW_IS_ARMED)
        return;
    uint32_t places = rw_card_is_unit(card) ? player->support.count + 1U : 1;
    if (places > RW_LINE_LIMIT)
        return;

    for (uint32_t branch = 0; branch < rw_def_of(game, card)->branch_count; branch++) {
        game->intent.branch = branch;
        for (uint32_t slots = playable_slots(game, board, id); slots; slots &= slots - 1)
            add(game, rw_action_play(index, branch, lowest_slot(slots), 0), places);
    }
}

static void list_turn(rw_card_game *game)
{
    uint32_t side = game->state.active;
    survey board = survey_board(game, side);
    add(game, RW_ACTION_END_TURN, 1);
    for (uint32_t units = board.friends & ~board.hqs; units; units &= units - 1)
        list_operations(game, &board, lowest_slot(units));

    /* Asking a card whether it can be played must not use up luck. */
    uint32_t random = rw_script_random_state(game->machine);
    game->intent = (rw_card_intent){.is_trial = true};
    for (uint32_t i = 0; i < game->state.players[side].hand.count; i++)
        list_plays(game, &board, i);
    rw_script_set_random_state(game->machine, random);
}

void rw_cards_list_legal(rw_card_game *game)
{
    const rw_card_state *state = &game->state;
    game->legal_count = 0;
    if (state->outcome == RW_OUTCOME_UNDECIDED) {
        if (state->decision_count > 0)
            add(game, RW_ACTION_PICK, state->option_count);
        else if (state->mulligans > 0)
            add(game, RW_ACTION_MULLIGAN,
                1U << rw_min(state->players[state->active].hand.count, RW_FIRST_HAND + 1));
        else
            list_turn(game);
    }
    game->intent = (rw_card_intent){0};
}
