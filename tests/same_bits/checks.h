/* Every game plays to the same bits on every platform. See docs/installing.md.
 *
 * It runs where cmocka is not to be had, and so has checks of its own. */
#ifndef TESTS_SAME_BITS_CHECKS_H
#define TESTS_SAME_BITS_CHECKS_H

#include "base/diagnostics.h"
#include "rulewright/saved.h"
#include "rulewright/script.h"

#define FIXTURES TESTS_FOLDER "/same_bits/fixtures"

/* Both last until checks_end. */
extern rw_arena *scratch;
extern rw_diagnostics *diagnostics;

/* With `stores`, the hashes are pinned anew, and samples that are missing are written. */
void checks_start(bool stores);

/* The program's exit code. */
int checks_end(void);

/* Ends the program, with the place and the library's messages, unless the condition holds. */
#define REQUIRE(condition) ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, #condition))
#define REQUIRE_OK(status) REQUIRE((status) == RW_OK)
_Noreturn void fail_at(const char *file, int line, const char *condition);

/* Compares with the line "SUBJECT ASPECT HASH" of hashes.txt. */
void check_hash(const char *subject, const char *aspect, uint64_t hash);

/* A file in tests/samples. `fresh` is what to store if there is none; it may be empty. */
rw_stored sample(const char *name, rw_stored fresh);

/* Pins how a game plays, what it shows and how it is stored. */
void check_game(const char *name, rw_game *game, uint32_t runs);

/* NAME-1.state opens, and NAME-1.replay holds. If they are stored anew, it is after `steps`. */
void check_samples(const char *name, rw_game *game, int steps);

/* The linked program of fixtures/reals.rws. */
rw_script_program *load_reals(void);

#endif
