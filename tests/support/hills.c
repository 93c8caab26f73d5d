#include "support/hills.h"

#include "base/fixed.h"
#include "base/random.h"
#include "base/text.h"

enum {
    HAND_SIZE = 4,
    CARDS_PER_HILL = 3,
    USUAL_CARD_STRENGTH = 6,
    SAFE_LEAD = 8,
};

static rw_game_shape describe(const rw_game *game)
{
    (void)game;
    return (rw_game_shape){2, HILL_ACTIONS, .observation_size = HILL_RANKS + 2 * HILL_COUNT};
}

static uint64_t rules_hash(const rw_game *game)
{
    return rw_hash_mix((uint64_t)((const hills *)game)->first_bonus);
}

static void shuffle(hills_state *state)
{
    for (uint32_t left = state->deck_count; left > 1; left--) {
        uint32_t chosen = rw_random_below(&state->random, left);
        uint8_t card = state->deck[chosen];
        state->deck[chosen] = state->deck[left - 1];
        state->deck[left - 1] = card;
    }
}

static void draw_cards(hills_state *state, uint32_t player, uint32_t count)
{
    for (; count > 0 && state->deck_count > 0; count--)
        state->hands[player][state->deck[--state->deck_count]]++;
}

static rw_status reset(rw_game *game, uint64_t seed)
{
    hills_state *state = hills_state_of(game);
    *state =
        (hills_state){seed, .deck_count = HILL_DECK_SIZE, .bonus = ((hills *)game)->first_bonus};
    for (int i = 0; i < HILL_DECK_SIZE; i++)
        state->deck[i] = (uint8_t)(i % HILL_RANKS);
    shuffle(state);
    draw_cards(state, 0, HAND_SIZE);
    draw_cards(state, 1, HAND_SIZE);
    state->turn = (uint8_t)rw_random_below(&state->random, 2);
    return RW_OK;
}

static uint32_t turn(const rw_game *game)
{
    return hills_state_of(game)->turn;
}

static bool is_legal(const rw_game *game, uint32_t agent, uint32_t action)
{
    const hills_state *state = hills_state_of(game);
    return state->hands[agent][action % HILL_RANKS] > 0 &&
           state->hills[action / HILL_RANKS].cards[agent] < CARDS_PER_HILL;
}

static uint32_t list_legal(const rw_game *game, uint32_t agent, uint32_t *actions)
{
    const hills_state *state = hills_state_of(game);
    uint32_t count = 0;
    for (uint32_t rank = 0; rank < HILL_RANKS; rank++) {
        for (uint32_t place = 0; place < HILL_COUNT && state->hands[agent][rank] > 0; place++) {
            if (state->hills[place].cards[agent] < CARDS_PER_HILL)
                actions[count++] = place * HILL_RANKS + rank;
        }
    }
    return count;
}

static rw_status step(rw_game *game, const uint32_t *actions)
{
    hills_state *state = hills_state_of(game);
    uint32_t player = state->turn;
    uint32_t rank = actions[player] % HILL_RANKS;
    hill *chosen = &state->hills[actions[player] / HILL_RANKS];
    int32_t gain = (int32_t)(rank + 1 + rw_random_below(&state->random, 2));
    if (chosen->ranks[player] >> rank & 1)
        gain += state->bonus;
    chosen->strength[player] = (int16_t)(chosen->strength[player] + gain);
    chosen->ranks[player] |= (uint16_t)(1U << rank);
    chosen->cards[player]++;

    state->hands[player][rank]--;
    draw_cards(state, player, 1);
    state->turn = !player;
    state->plays++;
    return RW_OK;
}

static rw_status command(rw_game *game, const void *bytes, size_t size)
{
    const char *text = bytes;
    if (size != strlen("bonus N") || memcmp(text, "bonus ", size - 1) != 0 ||
        !rw_is_digit(text[size - 1]))
        return RW_ERROR_ARGUMENT;
    hills_state_of(game)->bonus = text[size - 1] - '0';
    return RW_OK;
}

static uint32_t tick(const rw_game *game)
{
    return hills_state_of(game)->plays;
}

static rw_outcome outcome(const rw_game *game)
{
    const hills_state *state = hills_state_of(game);
    if (state->plays < HILL_PLAYS)
        return RW_OUTCOME_UNDECIDED;
    int32_t lead = 0;
    for (const hill *each = state->hills; each < state->hills + HILL_COUNT; each++)
        lead += rw_clamp(each->strength[0] - each->strength[1], -1, 1);
    if (lead == 0)
        return RW_OUTCOME_DRAW;
    return lead > 0 ? RW_OUTCOME_FIRST_WINS : RW_OUTCOME_SECOND_WINS;
}

static int32_t evaluate(const rw_game *game, uint32_t side)
{
    const hills_state *state = hills_state_of(game);
    int32_t total = 0;
    for (const hill *each = state->hills; each < state->hills + HILL_COUNT; each++) {
        int32_t still_to_come = USUAL_CARD_STRENGTH * (each->cards[!side] - each->cards[side]);
        int32_t lead = each->strength[side] - each->strength[!side] + still_to_come;
        total += RW_CLEAR_LEAD * lead / (rw_max(lead, -lead) + SAFE_LEAD / 2);
    }
    return total;
}

static void observe(const rw_game *game, uint32_t agent, float *values)
{
    const hills_state *state = hills_state_of(game);
    for (int rank = 0; rank < HILL_RANKS; rank++)
        *values++ = state->hands[agent][rank];
    for (const hill *each = state->hills; each < state->hills + HILL_COUNT; each++) {
        *values++ = each->strength[agent];
        *values++ = each->strength[!agent];
    }
}

static rw_status redeal(rw_game *game, uint32_t viewer, uint64_t seed)
{
    hills_state *state = hills_state_of(game);
    uint8_t *unseen = state->hands[!viewer];
    uint32_t kept = state->deck_count;
    while (state->deck_count > 0)
        unseen[state->deck[--state->deck_count]]++;
    for (int rank = 0; rank < HILL_RANKS; rank++) {
        for (; unseen[rank] > 0; unseen[rank]--)
            state->deck[state->deck_count++] = (uint8_t)rank;
    }
    state->random = seed;
    shuffle(state);
    draw_cards(state, !viewer, state->deck_count - kept);
    return RW_OK;
}

enum {
    PLAYER_BOUND = 1,
    RANK_BOUND
};

static const rw_state_field table_fields[] = {
    RW_STATE_FIELD(hills_state, random),
    RW_STATE_FIELD(hills_state, plays, .role = RW_STATE_COUNTER),
    RW_STATE_FIELD(hills_state, deck_count),
    RW_STATE_FIELD(hills_state, bonus),
    RW_STATE_FIELD(hills_state, turn, .bound = PLAYER_BOUND),
};
static const rw_state_field hand_fields[] = {RW_STATE_VALUE("count", uint8_t)};
static const rw_state_field card_fields[] = {RW_STATE_VALUE("rank", uint8_t, .bound = RANK_BOUND)};
static const rw_state_field hill_fields[] = {
    RW_STATE_ARRAY(hill, strength),
    RW_STATE_ARRAY(hill, ranks),
    RW_STATE_ARRAY(hill, cards),
};

static void visit(rw_game *game, rw_state_visitor *visitor)
{
    static const uint32_t bounds[] = {[PLAYER_BOUND] = 2, [RANK_BOUND] = HILL_RANKS};
    static const rw_state_record table = RW_STATE_RECORD("table", hills_state, table_fields);
    static const rw_state_record hand = {"player", hand_fields, 1, sizeof(uint8_t), "hand"};
    static const rw_state_record card = RW_STATE_RECORD("card", uint8_t, card_fields);
    static const rw_state_record place = RW_STATE_RECORD("hill", hill, hill_fields);

    hills_state *state = hills_state_of(game);
    visitor->bounds = bounds;
    rw_state_visit_one(visitor, &table, state);
    rw_state_visit(visitor, &hand, &(rw_state_rows){state->hands, 2, 2, HILL_RANKS});
    rw_state_visit_list(visitor, &card, state->deck, state->deck_count, HILL_DECK_SIZE);
    rw_state_visit_list(visitor, &place, state->hills, HILL_COUNT, HILL_COUNT);
}

static rw_status copy(rw_game *game, const rw_game *source)
{
    *hills_state_of(game) = *hills_state_of(source);
    return RW_OK;
}

static rw_status clone(const rw_game *game, rw_game **out)
{
    const hills *original = (const hills *)game;
    *out = hills_create(game->type, original->first_bonus, original->allocator);
    return *out ? copy(*out, game) : RW_ERROR_MEMORY;
}

static void destroy(rw_game *game)
{
    rw_free(((hills *)game)->allocator, game);
}

rw_game *hills_create(const rw_game_type *type, int32_t bonus, rw_allocator allocator)
{
    hills *created = rw_allocate(allocator, sizeof *created);
    if (!created)
        return NULL;
    *created = (hills){{type}, allocator, bonus};
    reset(&created->game, 0);
    return &created->game;
}

const rw_game_type hills_type = {
    .name = "hills",
    .describe = describe,
    .rules_hash = rules_hash,
    .reset = reset,
    .step = step,
    .tick = tick,
    .outcome = outcome,
    .observe = observe,
    .clone = clone,
    .copy = copy,
    .destroy = destroy,
    .visit = visit,
    .turn = turn,
    .is_legal = is_legal,
    .list_legal = list_legal,
    .command = command,
    .evaluate = evaluate,
    .redeal = redeal,
};

static rw_status step_and_count(rw_game *game, const uint32_t *actions)
{
    hills_state_of(game)->spare++;
    return step(game, actions);
}

static void visit_one_more(rw_game *game, rw_state_visitor *visitor)
{
    static const rw_state_field fields[] = {RW_STATE_FIELD(hills_state, spare)};
    static const rw_state_record table = RW_STATE_RECORD("table", hills_state, fields);
    rw_state_visit_one(visitor, &table, hills_state_of(game));
    visit(game, visitor);
}

rw_game_type hills_later_type(void)
{
    rw_game_type type = hills_type;
    type.step = step_and_count;
    type.visit = visit_one_more;
    return type;
}
