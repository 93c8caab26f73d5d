/* What an agent sees, as numbers, and the game's guess at who is ahead. */
#include "cards/play/play.h"
#include "cards/rules/rules.h"

#include "base/bits.h"

static const uint16_t shown_flags[] = {
    RW_IS_NEW,        RW_HAS_MOVED,  RW_WAS_ATTACKED, RW_IS_FACE_DOWN,
    RW_IS_SUPPRESSED, RW_IS_VETERAN, RW_IS_ARMED,     RW_IS_SEEN,
};

/* The numbers for one card. */
enum {
    CARD_PRESENT,
    CARD_OWN,
    CARD_PINNED,
    CARD_ATTACKS,
    CARD_FLAGS,
    CARD_NUMBER = CARD_FLAGS + RW_COUNT_OF(shown_flags),
    CARD_TYPE,
    CARD_STATS,
    CARD_KEYWORDS = CARD_STATS + RW_CARD_STAT_COUNT,
    CARD_SIZE = CARD_KEYWORDS + RW_KEYWORD_COUNT,
};

enum {
    PLAYER_SIZE = 5,
    TABLE_SIZE = 4 + RW_DEVELOP_OPTIONS,
    CARD_PLACES = RW_SLOT_COUNT + 2 * RW_HAND_LIMIT,
    OBSERVATION_SIZE = TABLE_SIZE + 2 * PLAYER_SIZE + CARD_PLACES * CARD_SIZE,
};

uint32_t rw_cards_observation_size(void)
{
    return OBSERVATION_SIZE;
}

static void observe_card(const rw_card *card, uint32_t agent, float *values)
{
    values[CARD_PRESENT] = 1;
    values[CARD_OWN] = (float)(card->side == agent);
    values[CARD_PINNED] = (float)(card->pinned_until != 0);
    values[CARD_ATTACKS] = card->attacks;
    for (size_t i = 0; i < RW_COUNT_OF(shown_flags); i++)
        values[CARD_FLAGS + i] = (float)((card->flags & shown_flags[i]) != 0);
    if (rw_card_is_hidden_from(card, agent))
        return;

    values[CARD_NUMBER] = (float)(card->def + 1);
    values[CARD_TYPE] = card->type;
    for (int stat = 0; stat < RW_CARD_STAT_COUNT; stat++)
        values[CARD_STATS + stat] = (float)rw_card_stat_now(card, (rw_card_stat)stat);
    for (int bit = 0; bit < RW_KEYWORD_COUNT; bit++)
        values[CARD_KEYWORDS + bit] = (float)(card->keywords >> bit & 1);
}

void rw_cards_observe(const rw_game *game, uint32_t agent, float *values)
{
    const rw_card_game *self = (const rw_card_game *)game;
    const rw_card_state *state = &self->state;
    bool is_choosing = state->decision_count > 0 && rw_cards_chooser(self) == agent;
    memset(values, 0, OBSERVATION_SIZE * sizeof *values);
    *values++ = state->turn;
    *values++ = (float)(state->active == agent);
    *values++ = (float)rw_front_places(self);
    *values++ = (float)(is_choosing ? state->decisions[0].kind + 1 : 0);
    bool has_options = is_choosing && state->decisions[0].kind != RW_DECIDE_FROM_HAND;
    for (uint32_t i = 0; i < RW_DEVELOP_OPTIONS; i++)
        *values++ = (float)(has_options && i < state->option_count ? state->options[i] + 1 : 0);

    const rw_card_player *players[] = {&state->players[agent], &state->players[!agent]};
    for (size_t i = 0; i < RW_COUNT_OF(players); i++) {
        *values++ = players[i]->kredits;
        *values++ = players[i]->slots;
        *values++ = players[i]->fatigue;
        *values++ = players[i]->deck_count;
        *values++ = players[i]->hand.count;
    }
    for (uint32_t place = 0; place < CARD_PLACES; place++, values += CARD_SIZE) {
        uint32_t held = place - RW_SLOT_COUNT;
        uint32_t id = place < RW_SLOT_COUNT
                          ? rw_cards_in_slot(self, agent, place)
                          : players[held / RW_HAND_LIMIT]->hand.ids[held % RW_HAND_LIMIT];
        if (id)
            observe_card(&self->cards[id], agent, values);
    }
}

/* In thousandths of a clear lead. */
enum {
    UNIT_WORTH = 80,
    STAT_WORTH = 45,
    KEYWORD_WORTH = 25,
    FRONT_WORTH = 50,
    HIDDEN_UNIT_WORTH = 320,
    HAND_CARD_WORTH = 110,
    ARMED_WORTH = 40,
    SLOT_WORTH = 100,
    HQ_POINT_WORTH = 40,
    HQ_DANGER_BELOW = 10, /* Each point counts double from here down. */
};

static int32_t unit_worth(const rw_card *card, uint32_t viewer)
{
    int32_t worth = card->zone == RW_ZONE_FRONT ? FRONT_WORTH : 0;
    if (rw_card_is_hidden_from(card, viewer))
        return worth + HIDDEN_UNIT_WORTH;

    int32_t attack = rw_card_stat_now(card, RW_CARD_STAT_ATTACK);
    int32_t stats =
        rw_card_stat_now(card, RW_CARD_STAT_DEFENSE) + rw_card_stat_now(card, RW_CARD_STAT_ARMOR);
    stats += card->pinned_until ? attack / 2 : attack;
    worth += (int32_t)rw_bit_count(card->keywords) * KEYWORD_WORTH;
    return worth + UNIT_WORTH + stats * STAT_WORTH;
}

static int32_t player_worth(const rw_card_game *game, uint32_t side)
{
    const rw_card_player *player = &game->state.players[side];
    int32_t defense = rw_card_stat_now(&game->cards[rw_hq_of(side)], RW_CARD_STAT_DEFENSE);
    int32_t worth = (defense + rw_min(defense, HQ_DANGER_BELOW)) * HQ_POINT_WORTH;
    for (uint32_t i = 0; i < player->hand.count; i++) {
        bool is_armed = game->cards[player->hand.ids[i]].flags & RW_IS_ARMED;
        worth += is_armed ? HAND_CARD_WORTH + ARMED_WORTH : HAND_CARD_WORTH;
    }

    /* The side that waits is about to gain a slot and a card. With half of that counted, ending a
     * turn leaves the lead as it was. */
    int32_t coming =
        (player->slots < RW_SLOT_LIMIT ? SLOT_WORTH : 0) +
        (player->hand.count < RW_HAND_LIMIT && player->deck_count > 0 ? HAND_CARD_WORTH : 0);
    return worth + player->slots * SLOT_WORTH + (side == game->state.active ? 0 : coming / 2);
}

int32_t rw_cards_evaluate(const rw_game *game, uint32_t side)
{
    const rw_card_game *self = (const rw_card_game *)game;
    int32_t lead = player_worth(self, side) - player_worth(self, !side);
    uint16_t board[RW_SLOT_COUNT];
    uint32_t count = rw_cards_list_board(self, board);
    for (uint32_t i = 0; i < count; i++) {
        const rw_card *card = &self->cards[board[i]];
        if (card->type != RW_CARD_HQ)
            lead += card->side == side ? unit_worth(card, side) : -unit_worth(card, side);
    }
    return lead;
}
