/* Everything that changes in a card game. It holds integers alone, and cards know each other by
 * id. Nothing here ever moves, so a pointer to a card outlasts any effect. */
#ifndef RW_CARDS_STATE_H
#define RW_CARDS_STATE_H

#include "base/fixed.h"
#include "base/ledger.h"
#include "cards/actions.h"
#include "cards/set.h"
#include "game/game.h"
#include "rulewright/script.h"

#include <string.h>

enum {
    RW_CARD_LIMIT = 1024, /* Ids, of which 0 stands for none. */
    RW_BONUS_LIMIT = 2048,
    RW_DECISION_LIMIT = 8,
    RW_DEVELOP_OPTIONS = 3,
    RW_NARROW_FRONT = 2,
    RW_ROW_SHIFT = RW_HAND_LIMIT - 1,
    RW_ROW_CAPACITY = RW_HAND_LIMIT + RW_ROW_SHIFT,
    RW_LEGAL_SLACK = 8, /* Legal actions are written and read this many at a time. */
};

typedef enum rw_card_flag {
    RW_IS_NEW = 1 << 0, /* These three, and `attacks`, last until its side's next turn. */
    RW_HAS_MOVED = 1 << 1,
    RW_WAS_ATTACKED = 1 << 2,
    RW_IS_FACE_DOWN = 1 << 3,
    RW_IS_SUPPRESSED = 1 << 4,
    RW_IS_VETERAN = 1 << 5,
    RW_IS_ARMED = 1 << 6,
    RW_IS_SEEN = 1 << 7,   /* The enemy knows it, though it is in a hand. */
    RW_IS_SECRET = 1 << 8, /* It came from outside the deck, and the enemy did not see what. */
    RW_IS_LISTENING = 1 << 9,
    RW_IS_LEAVING = 1 << 10, /* Still in place, while the events of its leaving fire. */
    RW_CAME_EARLY = 1 << 11, /* It was kept from the deal, or drawn in the early turns. */
    RW_WAS_PLAYED = 1 << 12,
} rw_card_flag;

typedef struct rw_card {
    uint32_t object;  /* What scripts know it as. These rise with the ids. */
    uint32_t bonuses; /* Its first booking. */
    uint16_t def;
    uint16_t flags;
    uint16_t own_keywords, keywords; /* Without and with those that others gave it. */
    uint16_t next_listener;
    uint16_t partner;      /* The unit that its Pincer links it to. */
    uint16_t pinned_until; /* The turn at whose end it comes free, or 0. */
    int16_t damage;
    int16_t base[RW_CARD_STAT_COUNT], total[RW_CARD_STAT_COUNT]; /* Without and with bonuses. */
    uint8_t side, zone, type;
    uint8_t attacks;
} rw_card;

/* A hand or a line, from left to right. Unused places hold 0. There are enough of those for any
 * eight neighbours to be shifted at once. */
typedef struct rw_card_row {
    uint16_t count;
    uint16_t ids[RW_ROW_CAPACITY];
} rw_card_row;

typedef struct rw_card_player {
    uint32_t bonded; /* The factions that it had on the board when its turn began. */
    uint16_t kredits, slots;
    uint16_t fatigue; /* What the last draw from its empty deck cost. */
    uint16_t deck_count;
    rw_card_row hand, support;
} rw_card_player;

typedef enum rw_decision_kind {
    RW_DECIDE_FROM_HAND,
    RW_DECIDE_FROM_DECK,
    RW_DECIDE_FROM_POOL,
    RW_DECISION_KIND_COUNT,
} rw_decision_kind;

/* A choice that came up in mid-effect, and waits for the owner of the card that asked. */
typedef struct rw_decision {
    uint16_t kind, card;
} rw_decision;

typedef struct rw_card_state {
    uint32_t steps;
    uint32_t free_bonus;              /* The first booking that can be used again. */
    uint16_t card_count, bonus_count; /* Each includes the unused 0. */
    uint16_t turn;                    /* From 1; 0 during the mulligans. */
    uint16_t first_listener;
    uint16_t front_limiters;
    uint16_t options[RW_DEVELOP_OPTIONS]; /* Definitions that the first decision offers. */
    uint8_t option_count, decision_count;
    uint8_t active;    /* Whose turn it is. */
    uint8_t mulligans; /* Those still to come. */
    uint8_t fallen;    /* A bit for each side whose HQ has fallen. */
    uint8_t outcome;
    uint8_t has_turn_bonuses;
    rw_card_row front;
    rw_card_player players[2];
    rw_decision decisions[RW_DECISION_LIMIT];
    uint16_t decks[2][RW_DECK_LIMIT]; /* The top card is the last. */
} rw_card_state;

/* What listing the legal actions needs to know of a card in a hand or on the board, worked out
 * when the card changes rather than after every action. */
typedef struct rw_stance {
    uint32_t marks;      /* For each rw_mark that it has, the first bit of that mark's lane. */
    uint32_t price;      /* Of playing or operating it now. */
    uint16_t reach;      /* The places that it can attack: the frontline's, then those behind. */
    uint8_t fresh_price; /* At the start of its turn. */
    uint8_t obstacle;    /* An rw_obstacle. */
    bool can_move, can_attack;
    bool is_unit, is_aimed; /* Only these and the price are given for a card in a hand. */
} rw_stance;

/* The card being played, or tried out, for scripts to ask about. */
typedef struct rw_card_intent {
    uint32_t target, branch;
    bool is_trial;        /* Only legality is being tested, so nothing may change. */
    bool is_staging;      /* Cards are being laid out, so only auras may take hold. */
    bool asks_for_target; /* A script has asked. */
    bool is_cancelled;    /* By a countermeasure. */
} rw_card_intent;

/* Hears of each broadcast, before the cards do. */
typedef struct rw_card_watcher {
    void (*hear)(void *context, rw_card_event event, const int64_t *arguments);
    void *context;
} rw_card_watcher;

/* What a game starts from. */
typedef struct rw_card_setup {
    const rw_deck *decks[2];
    const rw_card_position *position; /* Instead of decks. */
} rw_card_setup;

typedef struct rw_card_game {
    rw_game game;
    const rw_card_set *set;
    rw_card_setup setup;
    rw_allocator allocator;
    rw_script_machine *machine; /* Also holds the one stream that all chance comes from. */
    uint32_t functions;         /* The object that scripts know as `cardFunction`. */
    bool is_out_of_memory;

    /* These add up over all games, and are not copied. */
    rw_arena tally_arena;
    rw_tally skipped;

    bool has_referee;
    const char *foul; /* The first rule that the referee has seen broken in this game. */

    rw_card_watcher watcher;
    rw_card_narrator narrator;
    rw_card_intent intent;

    bool may_have_beaten; /* Some card on the board may have lost its defense in this step. */

    rw_card_state state;
    rw_card cards[RW_CARD_LIMIT];
    rw_booking bonuses[RW_BONUS_LIMIT];

    /* The rest follows from the state, and is neither hashed nor saved. */
    rw_card_events heard;              /* The broadcasts that somebody listens for. */
    uint16_t slots[RW_SLOT_COUNT + 1]; /* The board as actions number it, and then no card. */
    uint32_t legal_count;
    uint16_t legal[RW_CARD_ACTION_COUNT + RW_LEGAL_SLACK];
    rw_card_events handled[RW_CARD_LIMIT]; /* By id: the events that it would answer now. */
    rw_stance stances[RW_CARD_LIMIT];      /* By id. */
} rw_card_game;

static inline uint32_t rw_hq_of(uint32_t side)
{
    return side + 1;
}

static inline uint32_t rw_cards_first_turn(const rw_card_game *game)
{
    return game->setup.position ? game->setup.position->turn : 1;
}

static inline const rw_card_def *rw_def_of(const rw_card_game *game, const rw_card *card)
{
    return &game->set->defs.items[card->def];
}

/* The definition whose numbers and keywords it bears now. */
static inline const rw_card_def *rw_form_of(const rw_card_game *game, const rw_card *card)
{
    const rw_card_def *def = rw_def_of(game, card);
    return card->flags & RW_IS_VETERAN ? &game->set->defs.items[def->veteran] : def;
}

/* Makes a card a fresh copy of a definition, in no zone. */
static inline void rw_card_print(rw_card *card, const rw_card_set *set, uint32_t def)
{
    const rw_card_def *printed = &set->defs.items[def];
    memset(card, 0, sizeof *card);
    card->def = (uint16_t)def;
    card->own_keywords = card->keywords = printed->keywords;
    card->type = printed->type;
    memcpy(card->base, printed->stats, sizeof card->base);
    memcpy(card->total, printed->stats, sizeof card->total);
}

static inline bool rw_card_is_unit(const rw_card *card)
{
    return rw_card_type_is_unit(card->type);
}

static inline bool rw_card_is_on_board(const rw_card *card)
{
    return card->zone == RW_ZONE_SUPPORT || card->zone == RW_ZONE_FRONT;
}

/* On the board, face up and staying: something that an effect can reach. */
static inline bool rw_card_is_exposed(const rw_card *card)
{
    return rw_card_is_on_board(card) && !(card->flags & (RW_IS_FACE_DOWN | RW_IS_LEAVING));
}

static inline bool rw_card_is_exposed_unit(const rw_card *card)
{
    return rw_card_is_exposed(card) && rw_card_is_unit(card);
}

/* A card that lies face down is inert. */
static inline bool rw_card_has(const rw_card *card, rw_keyword keyword)
{
    return card->keywords & keyword && !(card->flags & RW_IS_FACE_DOWN);
}

static inline int32_t rw_card_stat_now(const rw_card *card, rw_card_stat stat)
{
    if (stat == RW_CARD_STAT_OPERATION_COST && card->flags & RW_IS_FACE_DOWN)
        return 1;
    int32_t lost = stat == RW_CARD_STAT_DEFENSE ? card->damage : 0;
    int32_t limit = stat == RW_CARD_STAT_ARMOR ? RW_ARMOR_LIMIT : RW_CARD_STAT_LIMIT;
    return rw_clamp(card->total[stat] - lost, 0, limit);
}

static inline bool rw_card_is_beaten(const rw_card *card)
{
    return card->total[RW_CARD_STAT_DEFENSE] <= card->damage;
}

/* The number by which scripts know a zone. */
static inline int32_t rw_location_of(uint32_t zone, uint32_t side)
{
    static const uint8_t locations[RW_ZONE_COUNT][2] = {{0, 0}, {1, 2}, {3, 4},
                                                        {5, 6}, {7, 7}, {8, 8}};
    return locations[zone][side];
}

/* The side that holds the frontline, counted from 1 as scripts do; 0 while it is free. */
static inline int32_t rw_front_holder(const rw_card_game *game)
{
    const rw_card_row *front = &game->state.front;
    return front->count > 0 ? game->cards[front->ids[0]].side + 1 : 0;
}

static inline uint32_t rw_front_places(const rw_card_game *game)
{
    return game->state.front_limiters ? RW_NARROW_FRONT : RW_LINE_LIMIT;
}

/* Who must choose next. */
static inline uint32_t rw_cards_chooser(const rw_card_game *game)
{
    const rw_card_state *state = &game->state;
    return state->decision_count > 0 ? game->cards[state->decisions[0].card].side : state->active;
}

#endif
