/* Saved states and replays in tests. All that these return lasts until stored_end. */
#ifndef TESTS_SUPPORT_STORED_H
#define TESTS_SUPPORT_STORED_H

#include "rulewright/replay.h"
#include "support/testing.h"

/* A fresh list each time, so that last_code speaks of the next call alone. */
rw_diagnostics *fresh_diagnostics(void);
const char *last_code(void);

rw_stored saved_state(const rw_game *game);
rw_stored saved_replay(const rw_recorder *recorder);

/* A file in tests/samples. */
rw_stored stored_sample(const char *name);

/* A copy with some bits of one byte flipped, and perhaps a checksum to match. */
rw_stored stored_altered(rw_stored stored, size_t offset, uint8_t bits, bool is_resealed);

/* Takes up to `steps` random steps. `recorder` is optional. */
void play_randomly(rw_game *game, rw_recorder *recorder, uint32_t steps, uint64_t seed);

/* A teardown. */
int stored_end(void **state);

#endif
