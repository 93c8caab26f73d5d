/* The card game: sets of scripted cards, and games of them behind the game interface. */
#ifndef RULEWRIGHT_CARDS_H
#define RULEWRIGHT_CARDS_H

#include "rulewright/catalog.h"
#include "rulewright/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Constant once created, so threads may share it. */
typedef struct rw_card_set rw_card_set;

typedef enum rw_card_engine {
    RW_CARDS_FASTEST, /* The C that the build made if the scripts are a pack's, unchanged. */
    RW_CARDS_INTERPRETED,
    RW_CARDS_COMPILED, /* Other scripts are then compiled now, which needs a C compiler. */
} rw_card_engine;

typedef struct rw_card_set_def {
    rw_card_engine engine;
    rw_allocator allocator;
} rw_card_set_def;

/* Takes the catalog's cards, decks, positions and scripts, and reports any deck or position that
 * breaks a rule. `catalog` must outlive the set. On failure, *out is NULL. */
rw_status rw_card_set_create(const rw_catalog *catalog, const rw_card_set_def *def,
                             rw_diagnostics *diagnostics, rw_card_set **out);
void rw_card_set_destroy(rw_card_set *set);

bool rw_card_set_is_compiled(const rw_card_set *set);

/* The id of each deck in turn, and then NULL. It lives as long as the set. */
const char *rw_card_set_deck(const rw_card_set *set, size_t index);

typedef struct rw_card_game_def {
    /* Each is an id, or the path of a layer that holds just one. Where a deck is NULL, agent 0 has
     * the set's first and agent 1 its second. Who moves first is left to the seed. */
    const char *decks[2];
    const char *position; /* If given, games start from it and the decks are not used. */
    bool has_referee;     /* Checks the state against the rules after every step, which is slow. */
    rw_allocator allocator;
} rw_card_game_def;

/* The game has been reset with seed 1. `set` must outlive it. On failure, *out is NULL. */
rw_status rw_card_game_create(const rw_card_set *set, const rw_card_game_def *def,
                              rw_diagnostics *diagnostics, rw_game **out);

/* Everything below takes a card game. Cards are known by ids from 1, and 0 stands for none. */

typedef enum rw_card_action_kind {
    RW_CARD_END_TURN,
    RW_CARD_MULLIGAN, /* `option` has a bit for each card of the hand to swap. */
    RW_CARD_PICK,     /* `option` is one of the table's options. */
    RW_CARD_MOVE,
    RW_CARD_ATTACK,
    RW_CARD_PLAY, /* Arms a countermeasure. `option` is the branch of a "choose one". */
} rw_card_action_kind;

typedef struct rw_card_action {
    rw_card_action_kind kind;
    uint32_t card, target;
    uint32_t place; /* From the left of the line that the card goes to. */
    uint32_t option;
} rw_card_action;

/* What a legal action would do now. */
rw_card_action rw_card_game_decode(const rw_game *game, uint32_t action);

enum {
    RW_HAND_LIMIT = 9,
    RW_LINE_LIMIT = 5,
    RW_EARLY_TURNS = 10, /* Counting both players'. */
};

/* Its pointers live as long as the set. Of a hidden card, only `id` and `states` are given. */
typedef struct rw_card_view {
    uint32_t id;
    bool is_hidden, is_own, is_unit, is_hq;
    const char *name, *title, *type, *faction, *text;
    const char *branches[2]; /* NULL unless it is a "choose one". */
    int32_t cost, operation_cost, attack, defense, full_defense;
    char keywords[160]; /* Such as "Guard, Heavy Armor 1". */
    char states[64];    /* Such as "pinned, veteran". */
} rw_card_view;

typedef struct rw_card_row_view {
    rw_card_view cards[RW_HAND_LIMIT];
    uint32_t count;
} rw_card_row_view;

typedef struct rw_card_side_view {
    const char *name; /* Of its deck. */
    uint32_t kredits, slots, deck_size, fatigue;
    rw_card_row_view hand, support;
} rw_card_side_view;

typedef struct rw_card_table {
    uint32_t turn; /* 0 during the mulligans. */
    bool is_own_turn;
    rw_card_side_view own, enemy;
    rw_card_row_view frontline;
    uint32_t frontline_places;
    rw_card_row_view options; /* Of a choice that the viewer has to make. */
    const char *asker;        /* The title of the card that asks for it. */
} rw_card_table;

/* What the agent `viewer` can see. */
void rw_card_game_view(const rw_game *game, uint32_t viewer, rw_card_table *out);

/* Is told in a sentence of each thing that happens, as far as `viewer` may know it. */
typedef struct rw_card_narrator {
    void (*say)(void *context, const char *sentence);
    void *context;
    uint32_t viewer;
} rw_card_narrator;

/* Clones have no narrator. All zero removes it. */
void rw_card_game_narrate(rw_game *game, rw_card_narrator narrator);

/* A rule that the state breaks or, with a referee, has broken since the reset; NULL unless the host
 * is at fault. It is valid for ever. */
const char *rw_card_game_broken_rule(const rw_game *game);

/* What scripts have asked for and not got, in any game since this one was created. While there is
 * anything, results are incomplete. A name lasts only for its visit. */
void rw_card_game_visit_skipped(const rw_game *game, void (*visit)(void *context, rw_skip skip),
                                void *context);

#ifdef __cplusplus
}
#endif

#endif
