/* Small puzzles written in one line, for testing one rule at a time.
 *
 * A board is rows between slashes, and cells between spaces. A cell is '.', '#', or objects joined
 * by '+': a thing in small letters, a word in capitals, a letter after an apostrophe. An object
 * faces right unless '^', '<' or '_' (down) follows its name. */
#ifndef TESTS_SUPPORT_SCENES_H
#define TESTS_SUPPORT_SCENES_H

#include "base/memory.h"
#include "support/puzzles.h"

typedef struct scene {
    const char *about;
    const char *sentences; /* Between commas. They lie above the board, out of reach. */
    const char *start, *moves;

    /* With each stack in alphabetical order, words first. Facings are compared only if it has one,
     * for which '>' will do. NULL if the board does not matter. */
    const char *end;
    rw_puzzle_outcome outcome;
} scene;

/* The scene at its start. */
played play_scene(const char *rule_set, const scene *setup);

/* Plays all the scenes, and then fails if any ended otherwise than it says. */
void check_scenes(const char *rule_set, const scene *scenes, size_t count);

#define assert_scenes(rule_set, scenes) check_scenes(rule_set, scenes, RW_COUNT_OF(scenes))

#endif
