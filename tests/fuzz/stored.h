/* The fuzzer's job for replays and saved states. */
#ifndef TESTS_FUZZ_STORED_H
#define TESTS_FUZZ_STORED_H

#include "rulewright/diagnostics.h"

/* Gives the input a true size and checksum, and tries it on the game of each replay in `folder`.
 * Beside NAME.replay, NAME.yaml holds its rules unless they are built in. */
void fuzz_stored(const char *folder, const uint8_t *bytes, size_t size,
                 rw_diagnostics *diagnostics);

#endif
