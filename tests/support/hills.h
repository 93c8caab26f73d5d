/* Hills: a small card game with hidden hands, for testing what is written for any game.
 *
 * The deck has four cards of each rank from 1 to 9, and a hand holds four. Players take turns to
 * play a card on one of five hills, three on each at most, and then draw. A card adds its rank, 0
 * or 1 by luck, and a bonus if its player has that rank there already. Whoever is stronger on more
 * hills wins. The command "bonus N", with one digit, changes the bonus in mid-game.
 *
 * The stored samples are of this game, so it must keep its rules and fields. */
#ifndef TESTS_SUPPORT_HILLS_H
#define TESTS_SUPPORT_HILLS_H

#include "game/game.h"

enum {
    HILL_COUNT = 5,
    HILL_RANKS = 9,
    HILL_DECK_SIZE = 4 * HILL_RANKS,
    HILL_PLAYS = 2 * 3 * HILL_COUNT,
    HILL_ACTIONS = HILL_COUNT * HILL_RANKS, /* The hill times 9, plus the rank less 1. */
    HILL_USUAL_BONUS = 6,
};

typedef struct hill {
    int16_t strength[2];
    uint16_t ranks[2]; /* A bit for each that a player has here. */
    uint8_t cards[2];
} hill;

typedef struct hills_state {
    uint64_t random;
    uint32_t plays, deck_count;
    int32_t bonus;
    uint8_t turn;
    uint8_t hands[2][HILL_RANKS]; /* How many of each rank. */
    uint8_t deck[HILL_DECK_SIZE];
    hill hills[HILL_COUNT];
    uint32_t spare; /* The game ignores it. Tests of altered games make use of it. */
} hills_state;

typedef struct hills {
    rw_game game;
    rw_allocator allocator;
    int32_t first_bonus; /* Its one rule. */
    hills_state state;
} hills;

extern const rw_game_type hills_type;

/* The game as a later release might have it: with one more field, `spare`, that counts steps. */
rw_game_type hills_later_type(void);

/* `type` is hills_type or an altered copy. The game starts as if reset with seed 0. */
rw_game *hills_create(const rw_game_type *type, int32_t bonus, rw_allocator allocator);

#define HILLS_OF(type) hills_create(type, HILL_USUAL_BONUS, (rw_allocator){0})
#define USUAL_HILLS() HILLS_OF(&hills_type)

/* A setup and a teardown that keep the usual game in cmocka's state. */
int hills_begin(void **state);
int hills_end(void **state);

static inline hills_state *hills_state_of(const rw_game *game)
{
    return &((hills *)game)->state;
}

#endif
