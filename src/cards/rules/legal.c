/* Lists the legal actions. A set of slots is a word with a bit for each.
 *
 * This runs after every action, on a board that no processor can predict. So conditions are joined
 * with & and |, and a run of actions is always written, and then counted or not. */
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
    uint16_t ids[RW_SLOT_COUNT];
    uint32_t friends, enemies;
} survey;

/* The enemies that an attack must mind. */
typedef struct defenses {
    uint32_t open;    /* Those without Smokescreen. */
    uint32_t guarded; /* Only artillery and bombers reach these. */
    uint32_t covered; /* Bombers do not reach these. */
} defenses;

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

static uint32_t slots_if(bool condition, uint32_t slots)
{
    return slots & (0U - condition);
}

static void survey_board(const rw_card_game *game, survey *board)
{
    const rw_card_state *state = &game->state;
    const rw_card_row *own = &state->players[state->active].support;
    const rw_card_row *far = &state->players[!state->active].support;
    size_t line_size = RW_LINE_LIMIT * sizeof *board->ids;
    memcpy(board->ids + RW_OWN_SUPPORT_SLOT, own->ids, line_size);
    memcpy(board->ids + RW_FRONT_SLOT, state->front.ids, line_size);
    memcpy(board->ids + RW_ENEMY_SUPPORT_SLOT, far->ids, line_size);

    uint32_t front = ((1U << state->front.count) - 1) << RW_FRONT_SLOT;
    uint32_t own_front = slots_if(game->cards[state->front.ids[0]].side == state->active, front);
    board->friends = ((1U << own->count) - 1) | own_front;
    board->enemies = ((1U << far->count) - 1) << RW_ENEMY_SUPPORT_SLOT | (front ^ own_front);
}

/* Each returns the new end of the list. */

static uint16_t *add_run(uint16_t *next, uint32_t first, uint32_t count)
{
    for (uint16_t i = 0; i < (uint16_t)RW_LEGAL_SLACK; i++)
        next[i] = (uint16_t)(first + i);
    return next + count;
}

/* `first` plus each place of a line that is among `slots`. */
static uint16_t *add_places(uint16_t *next, uint32_t first, uint32_t slots)
{
    /* For each set of places, its members and, last, their number. */
    static const uint16_t members[1 << RW_LINE_LIMIT][RW_LEGAL_SLACK] = {
        {[7] = 0},          {0, [7] = 1},          {1, [7] = 1},          {0, 1, [7] = 2},
        {2, [7] = 1},       {0, 2, [7] = 2},       {1, 2, [7] = 2},       {0, 1, 2, [7] = 3},
        {3, [7] = 1},       {0, 3, [7] = 2},       {1, 3, [7] = 2},       {0, 1, 3, [7] = 3},
        {2, 3, [7] = 2},    {0, 2, 3, [7] = 3},    {1, 2, 3, [7] = 3},    {0, 1, 2, 3, [7] = 4},
        {4, [7] = 1},       {0, 4, [7] = 2},       {1, 4, [7] = 2},       {0, 1, 4, [7] = 3},
        {2, 4, [7] = 2},    {0, 2, 4, [7] = 3},    {1, 2, 4, [7] = 3},    {0, 1, 2, 4, [7] = 4},
        {3, 4, [7] = 2},    {0, 3, 4, [7] = 3},    {1, 3, 4, [7] = 3},    {0, 1, 3, 4, [7] = 4},
        {2, 3, 4, [7] = 3}, {0, 2, 3, 4, [7] = 4}, {1, 2, 3, 4, [7] = 4}, {0, 1, 2, 3, 4, [7] = 5},
    };
    const uint16_t *places = members[slots & LINE_SLOTS];
    uint16_t actions[RW_LEGAL_SLACK];
    for (size_t i = 0; i < RW_LEGAL_SLACK; i++)
        actions[i] = (uint16_t)(first + places[i]);
    memcpy(next, actions, sizeof actions);
    return next + places[RW_LEGAL_SLACK - 1];
}

static uint32_t guarded_slots(uint32_t guards)
{
    uint32_t to_the_right = guards << 1 & ~(uint32_t)LEFTMOST_SLOTS;
    uint32_t to_the_left = (guards & ~(uint32_t)LEFTMOST_SLOTS) >> 1;
    return (to_the_right | to_the_left) & ~guards;
}

/* Those that bombers cannot attack. */
static uint32_t covered_slots(uint32_t fighters)
{
    return (slots_if(fighters & FRONT_SLOTS, FRONT_SLOTS) |
            slots_if(fighters & FAR_SLOTS, FAR_SLOTS)) &
           ~fighters;
}

static defenses survey_defenses(const rw_card_game *game, const survey *board)
{
    /* Each of the first three is gathered times its flag, which is divided out once. */
    uint32_t face_down = 0;
    uint32_t guards = 0;
    uint32_t smoked = 0;
    uint32_t fighters = 0;
    for (uint32_t rest = board->enemies; rest; rest &= rest - 1) {
        uint32_t slot = lowest_slot(rest);
        const rw_card *card = &game->cards[board->ids[slot]];
        face_down |= (uint32_t)(card->flags & RW_IS_FACE_DOWN) << slot;
        guards |= (uint32_t)(card->keywords & RW_GUARD) << slot;
        smoked |= (uint32_t)(card->keywords & RW_SMOKESCREEN) << slot;
        fighters |= (uint32_t)(card->type == RW_CARD_FIGHTER) << slot;
    }
    uint32_t shown = ~(face_down / RW_IS_FACE_DOWN);
    return (defenses){board->enemies & ~(smoked / RW_SMOKESCREEN & shown),
                      guarded_slots(guards / RW_GUARD & shown), covered_slots(fighters & shown)};
}

/* The units that can pay to act, and have not used up their turn or lost it. */
static uint32_t ready_units(const rw_card_game *game, const survey *board)
{
    int32_t kredits = game->state.players[game->state.active].kredits;
    uint32_t ready = 0;
    for (uint32_t rest = board->friends; rest; rest &= rest - 1) {
        uint32_t slot = lowest_slot(rest);
        const rw_card *card = &game->cards[board->ids[slot]];
        int32_t cost = card->flags & RW_IS_FACE_DOWN ? 1 : card->total[RW_CARD_STAT_OPERATION_COST];
        uint32_t hindrances = slots_if(!(card->keywords & RW_BLITZ), RW_IS_NEW) |
                              slots_if(card->type != RW_CARD_TANK, RW_HAS_MOVED);
        bool is_free = ((card->flags & hindrances) | card->pinned_until) == 0;
        ready |= (uint32_t)(is_free & (cost <= kredits) & (card->type != RW_CARD_HQ)) << slot;
    }
    return ready;
}

static uint16_t *list_operations(const rw_card_game *game, const survey *board, uint16_t *next)
{
    uint32_t ready = ready_units(game, board);
    if (!ready)
        return next;
    const rw_card_row *front = &game->state.front;
    bool is_front_open =
        ((board->enemies & FRONT_SLOTS) == 0) & (front->count < rw_front_places(game));
    uint32_t front_places = slots_if(is_front_open, front->count + 1U);
    defenses enemy = survey_defenses(game, board);
    for (; ready; ready &= ready - 1) {
        uint32_t slot = lowest_slot(ready);
        const rw_card *card = &game->cards[board->ids[slot]];
        bool is_behind = slot < RW_FRONT_SLOT;
        bool can_move = is_behind & !(card->flags & RW_HAS_MOVED) &
                        ((card->type == RW_CARD_TANK) | (card->attacks == 0));
        next = add_run(next, rw_action_move(slot, 0), slots_if(can_move, front_places));

        bool can_attack = card->attacks <= !!(card->keywords & RW_FURY);
        bool falls_short = is_behind & (rw_form_of(game, card)->range < RW_LONG_RANGE);
        uint32_t barred = card->type == RW_CARD_BOMBER ? enemy.covered : enemy.guarded;
        barred =
            slots_if(card->type != RW_CARD_ARTILLERY, barred) | slots_if(falls_short, FAR_SLOTS);
        uint32_t targets = slots_if(can_attack, enemy.open & ~barred);
        next = add_places(next, rw_action_attack(slot, RW_FRONT_SLOT), targets >> RW_FRONT_SLOT);
        next = add_places(next, rw_action_attack(slot, RW_ENEMY_SUPPORT_SLOT),
                          targets >> RW_ENEMY_SUPPORT_SLOT);
    }
    return next;
}

static uint32_t aimed_slots(const rw_card_game *game, const survey *board, uint32_t aim)
{
    uint32_t slots = slots_if(aim & RW_AIM_FRIENDS, board->friends) |
                     slots_if(aim & RW_AIM_ENEMIES, board->enemies);
    uint32_t barred_type = aim & RW_AIM_HQS ? 0 : RW_CARD_HQ;
    for (uint32_t rest = slots; rest; rest &= rest - 1) {
        uint32_t slot = lowest_slot(rest);
        const rw_card *card = &game->cards[board->ids[slot]];
        slots ^= (uint32_t)(((card->flags & RW_IS_FACE_DOWN) != 0) | (card->type == barred_type))
                 << slot;
    }
    return slots;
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
        uint32_t slots = allowed_among(game, id, aimed_slots(game, board, aim));
        return slots || !rw_card_is_unit(card) ? slots : NO_TARGET;
    }
    if (!rw_cards_handles(game, id, RW_ON_CAN_PLAY))
        return NO_TARGET;

    game->intent.asks_for_target = false;
    uint32_t untargeted = script_allows(game, id, 0) ? NO_TARGET : 0;
    uint32_t anything = aimed_slots(game, board, RW_AIM_FRIENDS | RW_AIM_ENEMIES | RW_AIM_HQS);
    uint32_t slots = game->intent.asks_for_target ? allowed_among(game, id, anything) : 0;
    return slots ? slots : untargeted;
}

static uint16_t *list_aimed_plays(rw_card_game *game, const survey *board, uint32_t index,
                                  uint32_t places, uint16_t *next)
{
    uint32_t id = game->state.players[game->state.active].hand.ids[index];

    /* Asking a card whether it can be played must not use up luck. */
    uint32_t random = rw_script_random_state(game->machine);
    for (uint32_t branch = 0; branch < rw_def_of(game, &game->cards[id])->branch_count; branch++) {
        game->intent = (rw_card_intent){.branch = branch, .is_trial = true};
        for (uint32_t slots = playable_slots(game, board, id); slots; slots &= slots - 1)
            next = add_run(next, rw_action_play(index, branch, lowest_slot(slots), 0), places);
    }
    rw_script_set_random_state(game->machine, random);
    return next;
}

static uint16_t *list_plays(rw_card_game *game, const survey *board, uint16_t *next)
{
    const rw_card_player *player = &game->state.players[game->state.active];
    uint32_t unit_places =
        slots_if(player->support.count < RW_LINE_LIMIT, player->support.count + 1U);
    uint32_t affordable = 0;
    for (uint32_t index = player->hand.count; index-- > 0;) {
        const rw_card *card = &game->cards[player->hand.ids[index]];
        affordable = 2 * affordable + (card->total[RW_CARD_STAT_COST] <= player->kredits);
    }
    for (; affordable; affordable &= affordable - 1) {
        uint32_t index = lowest_slot(affordable);
        const rw_card *card = &game->cards[player->hand.ids[index]];
        bool is_unit = rw_card_is_unit(card);
        uint32_t places =
            slots_if(is_unit, unit_places) | (!is_unit & !(card->flags & RW_IS_ARMED));
        if (rw_def_of(game, card)->is_aimed && places > 0)
            next = list_aimed_plays(game, board, index, places, next);
        else
            next = add_run(next, rw_action_play(index, 0, RW_SLOT_COUNT, 0), places);
    }
    return next;
}

static uint16_t *list_choices(uint16_t *next, uint32_t first, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        *next++ = (uint16_t)(first + i);
    return next;
}

static uint16_t *list_actions(rw_card_game *game, uint16_t *next)
{
    const rw_card_state *state = &game->state;
    if (state->outcome != RW_OUTCOME_UNDECIDED)
        return next;
    if (state->decision_count > 0)
        return list_choices(next, RW_ACTION_PICK, state->option_count);
    if (state->mulligans > 0)
        return list_choices(
            next, RW_ACTION_MULLIGAN,
            1U << rw_min(state->players[state->active].hand.count, RW_FIRST_HAND + 1));
    survey board;
    survey_board(game, &board);
    *next++ = RW_ACTION_END_TURN;
    return list_plays(game, &board, list_operations(game, &board, next));
}

void rw_cards_list_legal(rw_card_game *game)
{
    game->legal_count = (uint32_t)(list_actions(game, game->legal) - game->legal);
    game->intent = (rw_card_intent){0};
}
