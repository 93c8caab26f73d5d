/* What the fuzzer does with one input. Each job says whether the input loaded. */
#ifndef TESTS_FUZZ_FUZZER_H
#define TESTS_FUZZ_FUZZER_H

#include "base/diagnostics.h"

typedef struct fuzz_input {
    const uint8_t *bytes; /* With a zero after them. */
    size_t size;
    const char *path; /* To be loaded: the input's file, or something that reads it. */
    const char *base; /* A layer to go under that, or NULL. */
    rw_arena *arena;
    rw_diagnostics *diagnostics;
} fuzz_input;

bool fuzz_rules(const fuzz_input *input);
bool fuzz_levels(const fuzz_input *input);
bool fuzz_scripts(const fuzz_input *input);
bool fuzz_script_tests(const fuzz_input *input);
bool fuzz_rule_tests(const fuzz_input *input);
bool fuzz_results(const fuzz_input *input);

/* These two give the input a true checksum first. This one restores it for the scripts at `path`.
 */
bool fuzz_script_state(const fuzz_input *input);

/* Tries a replay or a saved state on the game of each replay in the folder `path`. Beside
 * NAME.replay, NAME.yaml holds its rules unless they are built in. */
bool fuzz_stored(const fuzz_input *input);

/* For an rw_output. */
void discard(void *context, const char *text, size_t length);

#endif
