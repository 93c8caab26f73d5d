/* The test that every game must pass. It plays at random, and at every step holds the game to:
 *
 * - a twin that is only ever stepped, and so shows that looking changes nothing;
 * - twins that are cloned, restored, and saved and loaded, each into a game that held something
 * else;
 * - lists, masks and single questions that agree, and an illegal action that changes nothing;
 * - a fresh deal that looks the same to its viewer, and does not depend on what it replaces.
 *
 * Each game is recorded meanwhile, and then simulated again, straight and with rollbacks. */
#ifndef TESTS_SUPPORT_CONFORMANCE_H
#define TESTS_SUPPORT_CONFORMANCE_H

#include "rulewright/game.h"
#include "support/testing.h"

typedef struct conformance_def {
    uint32_t games;      /* By default 10. */
    uint32_t step_limit; /* For each; by default 200. */
    uint64_t seed;
} conformance_def;

/* The first thing that is wrong, with its game, step, entity and field; or "". It is valid until
 * the next call. `game` is only cloned. */
const char *conformance_problem(const rw_game *game, conformance_def def);

#define assert_conforms(game, ...) \
    assert_string_equal(conformance_problem(game, (conformance_def){__VA_ARGS__}), "")

#endif
