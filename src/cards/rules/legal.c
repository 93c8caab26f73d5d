/* Lists the legal actions. A set of slots is a word with a bit for each.
 *
 * This runs after every action, on a board that no processor can predict. So conditions are joined
 * with & and |, empty places are looked at like the rest, and a run of actions is always written,
 * and then counted or not. */
#include "cards/rules/rules.h"

#include "base/bits.h"

enum {
    NO_TARGET = 1 << RW_SLOT_COUNT,
    LINE_SLOTS = (1 << RW_LINE_LIMIT) - 1,
    FRONT_SLOTS = LINE_SLOTS << RW_FRONT_SLOT,
    LINE_COUNT = RW_SLOT_COUNT / RW_LINE_LIMIT,

    /* A list of prices is a word with a field for each, whose top bit is clear. */
    PRICE_BITS = 6,
    PRICE_TOP_BIT = 1 << (PRICE_BITS - 1),
};

/* The lowest bit of each of ten fields. */
#define EACH_PRICE UINT64_C(0x041041041041041)

_Static_assert((int)RW_PRICELESS < PRICE_TOP_BIT, "a price must leave its field's top bit clear");

/* The board as the acting side sees it. */
typedef struct survey {
    uint32_t friends, enemies;
    uint32_t marks[LINE_COUNT];
} survey;

static uint32_t slots_if(bool condition, uint32_t slots)
{
    return slots & (0U - condition);
}

static uint32_t first_places(uint32_t count)
{
    return (1U << count) - 1;
}

static uint64_t list_prices(const rw_card_game *game, const rw_card_row *row, uint32_t length)
{
    uint64_t prices = 0;
    for (uint32_t place = length; place-- > 0;)
        prices = prices << PRICE_BITS | game->stances[row->ids[place]].price;
    return prices;
}

/* Compares all at once, and leaves the top bit of each field whose price can be paid. */
static uint64_t affordable_among(const rw_card_game *game, uint64_t prices)
{
    uint64_t kredits = game->state.players[game->state.active].kredits;
    return ((kredits | PRICE_TOP_BIT) * EACH_PRICE - prices) & PRICE_TOP_BIT * EACH_PRICE;
}

static uint64_t first_fields(uint32_t count)
{
    return (UINT64_C(1) << count * PRICE_BITS) - 1;
}

static uint32_t survey_line(rw_card_game *game, const rw_card_row *line, uint32_t first_slot)
{
    uint32_t marks = 0;
    for (uint32_t place = RW_LINE_LIMIT; place-- > 0;)
        marks = 2 * marks + game->stances[line->ids[place]].marks;
    memcpy(game->slots + first_slot, line->ids, RW_LINE_LIMIT * sizeof *line->ids);
    return marks;
}

static survey survey_board(rw_card_game *game)
{
    const rw_card_state *state = &game->state;
    const rw_card_row *own = &state->players[state->active].support;
    const rw_card_row *far = &state->players[!state->active].support;
    uint32_t front = first_places(state->front.count) << RW_FRONT_SLOT;
    uint32_t own_front = slots_if(game->cards[state->front.ids[0]].side == state->active, front);
    return (survey){
        .friends = first_places(own->count) | own_front,
        .enemies = first_places(far->count) << RW_ENEMY_SUPPORT_SLOT | (front ^ own_front),
        .marks = {survey_line(game, own, RW_OWN_SUPPORT_SLOT),
                  survey_line(game, &state->front, RW_FRONT_SLOT),
                  survey_line(game, far, RW_ENEMY_SUPPORT_SLOT)},
    };
}

static uint32_t places_marked(uint32_t marks, rw_mark mark)
{
    return marks >> mark * RW_LINE_LIMIT & LINE_SLOTS;
}

/* Each returns the new end of the list. */

static uint16_t *add_run(uint16_t *next, uint32_t first, uint32_t count)
{
    for (uint16_t i = 0; i < (uint16_t)RW_LEGAL_SLACK; i++)
        next[i] = (uint16_t)(first + i);
    return next + count;
}

/* `first` plus each of a set of places in a line. */
static uint16_t *add_places(uint16_t *next, uint32_t first, uint32_t set)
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
    const uint16_t *places = members[set];
    uint16_t actions[RW_LEGAL_SLACK];
    for (size_t i = 0; i < RW_LEGAL_SLACK; i++)
        actions[i] = (uint16_t)(first + places[i]);
    memcpy(next, actions, sizeof actions);
    return next + places[RW_LEGAL_SLACK - 1];
}

/* The places that can be attacked past each kind of obstacle, as a stance's reach counts them. */
typedef struct openings {
    uint32_t past[RW_OBSTACLE_COUNT];
} openings;

static void add_openings(openings *found, uint32_t marks, uint32_t first_place)
{
    uint32_t open = places_marked(marks, RW_MARK_OPEN);
    uint32_t guards = places_marked(marks, RW_MARK_GUARD);
    uint32_t fighters = places_marked(marks, RW_MARK_FIGHTER);
    uint32_t unguarded = guards | ~(guards << 1 | guards >> 1);
    uint32_t uncovered = fighters | slots_if(!fighters, LINE_SLOTS);
    found->past[RW_OBSTACLE_GUARDS] |= (open & unguarded) << first_place;
    found->past[RW_OBSTACLE_FIGHTERS] |= (open & uncovered) << first_place;
    found->past[RW_OBSTACLE_NONE] |= open << first_place;
}

/* A field of prices for each of the first ten slots. */
static uint64_t ready_units(const rw_card_game *game, bool is_front_hostile)
{
    const rw_card_row *own = &game->state.players[game->state.active].support;
    const rw_card_row *front = &game->state.front;
    const uint32_t front_shift = RW_FRONT_SLOT * PRICE_BITS;
    uint64_t prices = list_prices(game, own, RW_LINE_LIMIT) |
                      list_prices(game, front, RW_LINE_LIMIT) << front_shift;
    uint64_t friends = first_fields(own->count) |
                       first_fields(slots_if(!is_front_hostile, front->count)) << front_shift;
    return affordable_among(game, prices) & friends;
}

static uint16_t *list_operations(const rw_card_game *game, const survey *board, uint16_t *next)
{
    bool is_front_hostile = board->enemies & FRONT_SLOTS;
    uint64_t ready = ready_units(game, is_front_hostile);
    uint32_t front_count = game->state.front.count;
    bool is_front_open = !is_front_hostile & (front_count < rw_front_places(game));
    uint32_t front_places = slots_if(is_front_open, front_count + 1);
    openings enemy = {0};
    add_openings(&enemy, slots_if(is_front_hostile, board->marks[1]), 0);
    add_openings(&enemy, board->marks[2], RW_LINE_LIMIT);
    for (; ready; ready &= ready - 1) {
        uint32_t slot = rw_lowest_bit(ready) / PRICE_BITS;
        const rw_stance *stance = &game->stances[game->slots[slot]];
        uint32_t targets = stance->can_attack * (stance->reach & enemy.past[stance->obstacle]);
        next = add_run(next, rw_action_move(slot, 0), stance->can_move * front_places);
        next = add_places(next, rw_action_attack(slot, RW_FRONT_SLOT), targets & LINE_SLOTS);
        next = add_places(next, rw_action_attack(slot, RW_ENEMY_SUPPORT_SLOT),
                          targets >> RW_LINE_LIMIT);
    }
    return next;
}

static uint32_t aimed_slots(const survey *board, uint32_t aim)
{
    rw_mark mark = aim & RW_AIM_HQS ? RW_MARK_FACE_UP : RW_MARK_FACE_UP_UNIT;
    uint32_t marked = 0;
    for (uint32_t line = 0; line < LINE_COUNT; line++)
        marked |= places_marked(board->marks[line], mark) << line * RW_LINE_LIMIT;
    return marked & (slots_if(aim & RW_AIM_FRIENDS, board->friends) |
                     slots_if(aim & RW_AIM_ENEMIES, board->enemies));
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
        uint32_t slot = rw_lowest_bit(rest);
        if (!script_allows(game, id, game->slots[slot]))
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

static uint16_t *list_aimed_plays(rw_card_game *game, const survey *board, uint32_t index,
                                  uint32_t places, uint16_t *next)
{
    uint32_t id = game->state.players[game->state.active].hand.ids[index];

    /* Asking a card whether it can be played must not use up luck. */
    uint32_t random = rw_script_random_state(game->machine);
    for (uint32_t branch = 0; branch < rw_def_of(game, &game->cards[id])->branch_count; branch++) {
        game->intent = (rw_card_intent){.branch = branch, .is_trial = true};
        for (uint32_t slots = playable_slots(game, board, id); slots; slots &= slots - 1)
            next = add_run(next, rw_action_play(index, branch, rw_lowest_bit(slots), 0), places);
    }
    rw_script_set_random_state(game->machine, random);
    return next;
}

static uint16_t *list_plays(rw_card_game *game, const survey *board, uint16_t *next)
{
    const rw_card_player *player = &game->state.players[game->state.active];
    const uint32_t places_by_kind[] = {
        1, slots_if(player->support.count < RW_LINE_LIMIT, player->support.count + 1U)};
    uint64_t affordable = affordable_among(game, list_prices(game, &player->hand, RW_HAND_LIMIT)) &
                          first_fields(player->hand.count);
    for (; affordable; affordable &= affordable - 1) {
        uint32_t index = rw_lowest_bit(affordable) / PRICE_BITS;
        const rw_stance *stance = &game->stances[player->hand.ids[index]];
        uint32_t places = places_by_kind[stance->is_unit];
        if (stance->is_aimed && places > 0)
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
    survey board = survey_board(game);
    *next++ = RW_ACTION_END_TURN;
    return list_plays(game, &board, list_operations(game, &board, next));
}

void rw_cards_list_legal(rw_card_game *game)
{
    game->legal_count = (uint32_t)(list_actions(game, game->legal) - game->legal);
    game->intent = (rw_card_intent){0};
}
