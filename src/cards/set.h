/* A set of cards with its decks, as constant numbers that threads share. */
#ifndef RW_CARDS_SET_H
#define RW_CARDS_SET_H

#include "base/diagnostics.h"
#include "base/tally.h"
#include "cards/events.h"
#include "rulewright/cards.h"
#include "rulewright/script.h"

enum {
    RW_CARD_STAT_LIMIT = 99,
    RW_ARMOR_LIMIT = 3,
    RW_DECK_LIMIT = 120,
    RW_FACTION_LIMIT = 32,
    RW_CARD_DEF_LIMIT = 60000,
    RW_BRANCH_LIMIT = 2,
    RW_LONG_RANGE = 2,
    RW_HQ_DEFENSE = 20,
    RW_SLOT_LIMIT = 12, /* Of those that come with turns. */
    RW_KREDIT_LIMIT = 24,
    RW_TURN_LIMIT = 400,        /* Then the game is a draw. */
    RW_CARD_STEP_LIMIT = 20000, /* Then a match of bots gives the game up as stuck. */
};

/* Numbered as scripts know them. */
typedef enum rw_card_type {
    RW_CARD_HQ = 1,
    RW_CARD_ORDER,
    RW_CARD_TANK,
    RW_CARD_FIGHTER,
    RW_CARD_BOMBER,
    RW_CARD_INFANTRY,
    RW_CARD_ARTILLERY,
    RW_CARD_ANTI_AIR,
    RW_CARD_ANTI_TANK,
    RW_CARD_TANK_DESTROYER,
    RW_CARD_COUNTERMEASURE,
    RW_CARD_TYPE_END,
} rw_card_type;

static inline bool rw_card_type_is_unit(uint32_t type)
{
    return type >= RW_CARD_TANK && type <= RW_CARD_TANK_DESTROYER;
}

typedef enum rw_card_stat {
    RW_CARD_STAT_ATTACK,
    RW_CARD_STAT_DEFENSE,
    RW_CARD_STAT_COST,
    RW_CARD_STAT_OPERATION_COST,
    RW_CARD_STAT_ARMOR,
    RW_CARD_STAT_COUNT,
} rw_card_stat;

typedef enum rw_keyword {
    RW_BLITZ = 1 << 0,
    RW_GUARD = 1 << 1,
    RW_SMOKESCREEN = 1 << 2,
    RW_AMBUSH = 1 << 3,
    RW_FURY = 1 << 4,
    RW_SHOCK = 1 << 5,
    RW_MOBILIZE = 1 << 6,
    RW_ALPINE = 1 << 7,
    RW_COVERT = 1 << 8,
    RW_SALVAGE = 1 << 9,
    RW_BOND = 1 << 10,
    RW_IMMUNE = 1 << 11,
} rw_keyword;

enum {
    RW_KEYWORD_COUNT = 12,
};

/* In the order of their bits: "Blitz", "Guard" and so on. */
extern const char *const rw_keyword_names[RW_KEYWORD_COUNT];

/* By rw_card_type. */
extern const char *const rw_card_type_names[RW_CARD_TYPE_END];

typedef enum rw_zone {
    RW_ZONE_NONE,
    RW_ZONE_DECK,
    RW_ZONE_HAND,
    RW_ZONE_SUPPORT,
    RW_ZONE_FRONT,
    RW_ZONE_DISCARD,
    RW_ZONE_COUNT,
} rw_zone;

/* What a card may be played on: sides, and whether an HQ will do. */
enum {
    RW_AIM_FRIENDS = 1,
    RW_AIM_ENEMIES = 2,
    RW_AIM_HQS = 4,
};

typedef struct rw_card_numbers {
    const uint16_t *items;
    uint32_t count;
} rw_card_numbers;

/* A class of cards, as the rules call it. */
typedef struct rw_card_script {
    const rw_script_class *of_class;
    const rw_script_function *handlers[RW_CARD_EVENT_COUNT];
    rw_card_events events;
    RW_VECTOR(const rw_script_function *) strays; /* Handlers that no event can be passed to. */
    RW_VECTOR(const char *) gaps; /* Tallied for each copy, since no call would show them. */
} rw_card_script;

/* What is printed on a card. Other cards are named by their index in the set. */
typedef struct rw_card_def {
    rw_card_events events; /* Those that its script handles, and that reach it. */
    int16_t stats[RW_CARD_STAT_COUNT];
    uint16_t keywords;
    uint16_t veteran; /* The form that it takes on, which may be its own. */
    uint8_t type, faction, range;
    uint8_t faction_number; /* As scripts know it. */
    uint8_t aim, branch_count;
    bool is_aimed;   /* Playing it may take a target, a branch or its script's consent. */
    uint8_t listens; /* A bit for each zone in which broadcasts reach it. */
    uint8_t intel, pincer_attack, pincer_defense;
    uint8_t copy_limit; /* 0 for a card that no deck may hold. */
    rw_card_numbers develops;

    const rw_card_script *script;
    const char *id, *title, *text;
    const char *branches[RW_BRANCH_LIMIT];
    rw_span origin;
} rw_card_def;

typedef struct rw_deck {
    const char *id;
    rw_span origin;
    uint16_t hq;
    rw_card_numbers cards; /* Each copy, in rising order. */
} rw_deck;

typedef struct rw_placed_card {
    uint16_t def;
    uint8_t side, zone;
    uint8_t damage;
    bool is_new, is_pinned, is_veteran, is_armed, is_seen, is_revealed;
} rw_placed_card;

typedef struct rw_position_side {
    uint16_t hq;
    uint8_t hq_defense, hq_place;
    uint8_t kredits, slots, fatigue;
} rw_position_side;

/* A game in mid-turn. */
typedef struct rw_card_position {
    const char *id;
    rw_span origin;
    uint16_t turn;
    uint8_t active;
    bool shuffles;
    rw_position_side sides[2];
    RW_VECTOR(rw_placed_card) cards; /* Rows from the left, and decks from the bottom. */
} rw_card_position;

/* An event's parameters, as running a handler needs them. */
typedef struct rw_card_event_shape {
    uint8_t cards;   /* A bit for each that is a card. */
    uint8_t chained; /* The one that is an RW_FLOW_CHAIN, or 0. */
    uint8_t first_output;
} rw_card_event_shape;

/* The scripts, linked with the host. */
typedef struct rw_card_library {
    rw_script_program *program;
    const rw_script_class *base, *functions;
    const rw_script_variable *stores[2]; /* A card's numbers by key, and its strings. */
    rw_card_event_shape shapes[RW_CARD_EVENT_COUNT];
    bool is_compiled;
} rw_card_library;

struct rw_card_set {
    rw_arena arena;
    RW_VECTOR(rw_card_def) defs; /* Sorted by id, after the plain HQ. */
    RW_VECTOR(rw_deck) decks;
    RW_VECTOR(rw_card_position) positions;
    RW_VECTOR(const char *) factions; /* The first, "", is that of neutral cards. */
    uint64_t hash;
    rw_card_library library;
};

enum {
    RW_PLAIN_HQ = 0,
};

/* Orders ids as `defs` are. */
int rw_card_ids_compare(const char *first, const char *second);

/* Covers all that a game can tell apart. */
uint64_t rw_card_set_hash(const rw_card_set *set);

/* Ignores letter case, as scripts do. NULL if there is no such card. */
const rw_card_def *rw_card_set_find(const rw_card_set *set, const char *id);

static inline uint16_t rw_card_def_index(const rw_card_set *set, const rw_card_def *def)
{
    return (uint16_t)(def - set->defs.items);
}

#endif
