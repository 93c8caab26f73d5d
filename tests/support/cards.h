/* Tests of the card game, each a position and a list of steps with ';' between them.
 *
 * Actions:    play X [on Y] [at PLACE] [branch N], move X [at PLACE], attack Y with X, pick N,
 *             keep, end; or "cannot" before any of those.
 * Of a card:  X is ATTACK/DEFENSE, X in ZONE, X at PLACE, X has WORDS, X lacks WORDS, X costs N,
 *             X operates N, X logged TEXT (its member `log`), X numbers N (copies in the game).
 * Of a side:  hq1 N, kredits1 N, slots1 N, hand1 N, deck1 N, seen1 N, wounds1 N; likewise with 2.
 * Otherwise:  options N, winner N, skipped NAME.
 *
 * X is a card's id, X#2 its second copy, and HQ1 an HQ. Places count from 0. It is the first side's
 * turn, each has 10 kredits and 4 Fillers in its deck, and the dummies in cards.c are at hand. */
#ifndef TESTS_SUPPORT_CARDS_H
#define TESTS_SUPPORT_CARDS_H

#include "rulewright/cards.h"
#include "support/testing.h"

typedef struct card_case {
    const char *name;
    const char *first, *second; /* The fields of each side in YAML; or "@" and a deck's id. */
    const char *steps;
} card_case;

typedef struct card_suite {
    const card_case *cases;
    size_t count;
    const char *const *paths; /* Up to a NULL. */
} card_suite;

/* Runs each case as a test: interpreted, and compiled too if the build has compiled its scripts. A
 * case fails if a rule is broken or anything is skipped unexpectedly. */
int run_card_suite(card_suite suite);

typedef struct card_fixture {
    rw_diagnostics *diagnostics;
    rw_catalog *catalog;
    rw_card_set *set;
} card_fixture;

/* These end the program on failure, after printing why. */
card_fixture card_fixture_open(const rw_catalog_def *rules, rw_card_engine engine);
rw_game *card_fixture_game(const card_fixture *fixture, rw_card_game_def def);

void card_fixture_close(card_fixture *fixture);

#endif
