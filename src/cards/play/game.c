/* The card game behind the game interface. */
#include "cards/play/play.h"

#include "base/hash.h"
#include "cards/host/scripts.h"
#include "cards/rules/rules.h"

static const rw_card_game *cards_of(const rw_game *game)
{
    return (const rw_card_game *)game;
}

static rw_game_shape describe(const rw_game *game)
{
    (void)game;
    return (rw_game_shape){2, RW_CARD_ACTION_COUNT, rw_cards_observation_size()};
}

static uint64_t rules_hash(const rw_game *game)
{
    return cards_of(game)->set->hash;
}

static void hash_position(rw_hasher *hasher, const rw_card_position *position)
{
    rw_hasher_add(hasher,
                  (uint32_t)(position->turn << 2 | position->active << 1 | position->shuffles));
    for (uint32_t side = 0; side < 2; side++) {
        const rw_position_side *given = &position->sides[side];
        const uint32_t words[] = {given->hq,      given->hq_defense, given->hq_place,
                                  given->kredits, given->slots,      given->fatigue};
        for (size_t i = 0; i < RW_COUNT_OF(words); i++)
            rw_hasher_add(hasher, words[i]);
    }
    RW_EACH (const rw_placed_card, card, position->cards) {
        const uint32_t words[] = {card->def,     card->side,       card->zone,       card->damage,
                                  card->is_new,  card->is_pinned,  card->is_veteran, card->is_armed,
                                  card->is_seen, card->is_revealed};
        for (size_t i = 0; i < RW_COUNT_OF(words); i++)
            rw_hasher_add(hasher, words[i]);
    }
}

static uint64_t setup_hash(const rw_game *game)
{
    const rw_card_setup *setup = &cards_of(game)->setup;
    rw_hasher hasher;
    rw_hasher_start(&hasher);
    if (setup->position)
        hash_position(&hasher, setup->position);
    for (uint32_t side = 0; side < 2 && !setup->position; side++) {
        rw_hasher_add(&hasher, setup->decks[side]->hq);
        rw_hasher_add(&hasher, setup->decks[side]->cards.count);
        RW_EACH (const uint16_t, def, setup->decks[side]->cards)
            rw_hasher_add(&hasher, *def);
    }
    return rw_hasher_flush(&hasher);
}

static rw_status reset(rw_game *game, uint64_t seed)
{
    rw_card_game *self = (rw_card_game *)game;
    const rw_card_position *position = self->setup.position;
    const rw_deck *const *decks = self->setup.decks;
    if (position) {
        rw_cards_clear(self, seed, (uint16_t[]){position->sides[0].hq, position->sides[1].hq});
        rw_cards_stage(self, position);
    } else {
        rw_cards_clear(self, seed, (uint16_t[]){decks[0]->hq, decks[1]->hq});
        rw_cards_deal(self, (rw_card_numbers[]){decks[0]->cards, decks[1]->cards});
    }
    rw_cards_finish_step(self);
    self->foul = NULL;
    return rw_cards_status(self);
}

static uint32_t turn(const rw_game *game)
{
    return rw_cards_chooser(cards_of(game));
}

static rw_status take_action(rw_card_game *game, uint32_t action)
{
    rw_cards_step(game, action);
    if (game->has_referee && !game->foul)
        game->foul = rw_cards_referee(game);
    return rw_cards_status(game);
}

static rw_status step(rw_game *game, const uint32_t *actions)
{
    return take_action((rw_card_game *)game, actions[turn(game)]);
}

static rw_status play_at_random(rw_game *game, rw_random *const streams[2], uint32_t step_limit)
{
    rw_card_game *self = (rw_card_game *)game;
    rw_status status = RW_OK;
    for (; step_limit > 0 && self->legal_count > 0 && status == RW_OK; step_limit--) {
        uint32_t choice = rw_random_below(streams[turn(game)], self->legal_count);
        status = take_action(self, self->legal[choice]);
    }
    return status;
}

static uint32_t tick(const rw_game *game)
{
    return cards_of(game)->state.steps;
}

static rw_outcome outcome(const rw_game *game)
{
    return (rw_outcome)cards_of(game)->state.outcome;
}

static bool is_truncated(const rw_game *game)
{
    return !cards_of(game)->state.fallen;
}

static bool is_legal(const rw_game *game, uint32_t agent, uint32_t action)
{
    const rw_card_game *self = cards_of(game);
    (void)agent;
    for (uint32_t i = 0; i < self->legal_count; i++) {
        if (self->legal[i] == action)
            return true;
    }
    return false;
}

static uint32_t list_legal(const rw_game *game, uint32_t agent, uint32_t *actions)
{
    const rw_card_game *self = cards_of(game);
    uint32_t count = self->legal_count;
    (void)agent;

    /* Far fewer actions are ever legal than there is room for. */
    for (uint32_t first = 0; first < count; first += 2 * RW_LEGAL_SLACK) {
        for (size_t i = 0; i < 2 * RW_LEGAL_SLACK; i++)
            actions[first + i] = self->legal[first + i];
    }
    return count;
}

static void mark_legal(const rw_game *game, uint32_t agent, uint8_t *legal)
{
    const rw_card_game *self = cards_of(game);
    (void)agent;
    for (uint32_t i = 0; i < self->legal_count; i++)
        legal[self->legal[i]] = 1;
}

static rw_status copy(rw_game *game, const rw_game *source)
{
    rw_card_game *self = (rw_card_game *)game;
    const rw_card_game *other = cards_of(source);
    rw_status status = rw_script_copy(self->machine, other->machine);
    if (status != RW_OK || self == other)
        return status;
    self->setup = other->setup;
    self->functions = other->functions;
    self->is_out_of_memory = other->is_out_of_memory;
    self->state = other->state;
    memcpy(self->cards, other->cards, other->state.card_count * sizeof *self->cards);
    memcpy(self->bonuses, other->bonuses, other->state.bonus_count * sizeof *self->bonuses);

    self->legal_count = other->legal_count;
    memcpy(self->legal, other->legal, other->legal_count * sizeof *self->legal);
    memcpy(self->slots, other->slots, sizeof self->slots);
    memcpy(self->handled, other->handled, other->state.card_count * sizeof *self->handled);
    memcpy(self->stances, other->stances, other->state.card_count * sizeof *self->stances);
    rw_cards_update_heard(self);
    return RW_OK;
}

static rw_status clone(const rw_game *game, rw_game **out)
{
    const rw_card_game *self = cards_of(game);
    rw_card_game *created;
    *out = NULL;
    rw_status status = rw_cards_open(self->set, self->setup, self->allocator, &created);
    if (status != RW_OK)
        return status;
    created->has_referee = self->has_referee;
    status = copy(&created->game, game);
    if (status == RW_OK)
        *out = &created->game;
    else
        rw_game_destroy(&created->game);
    return status;
}

static void destroy(rw_game *game)
{
    rw_card_game *self = (rw_card_game *)game;
    rw_script_machine_destroy(self->machine);
    rw_arena_release(&self->tally_arena);
    rw_free(self->allocator, self);
}

static const rw_game_type card_game_type = {
    .name = "cards",
    .describe = describe,
    .rules_hash = rules_hash,
    .reset = reset,
    .step = step,
    .tick = tick,
    .outcome = outcome,
    .observe = rw_cards_observe,
    .clone = clone,
    .copy = copy,
    .destroy = destroy,
    .visit = rw_cards_visit,
    .setup_hash = setup_hash,
    .turn = turn,
    .is_legal = is_legal,
    .list_legal = list_legal,
    .mark_legal = mark_legal,
    .play_at_random = play_at_random,
    .is_truncated = is_truncated,
    .evaluate = rw_cards_evaluate,
    .redeal = rw_cards_redeal,
    .draw = rw_cards_draw_scene,
    .name_action = rw_cards_name_action,
    .name_entity = rw_cards_name_entity,
};

rw_status rw_cards_open(const rw_card_set *set, rw_card_setup setup, rw_allocator allocator,
                        rw_card_game **out)
{
    rw_card_game *game = *out = rw_allocate(allocator, sizeof *game);
    if (!game)
        return RW_ERROR_MEMORY;
    game->game.type = &card_game_type;
    game->set = set;
    game->setup = setup;
    game->allocator = game->tally_arena.allocator = allocator;
    rw_status status = rw_cards_start_machine(game);
    if (status != RW_OK) {
        destroy(&game->game);
        *out = NULL;
    }
    return status;
}

rw_card_action rw_card_game_decode(const rw_game *game, uint32_t action)
{
    return rw_cards_decode(cards_of(game), action);
}

const char *rw_card_game_broken_rule(const rw_game *game)
{
    const rw_card_game *self = cards_of(game);
    return self->has_referee ? self->foul : rw_cards_broken_rule(self);
}
