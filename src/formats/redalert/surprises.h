/* Values that the game reads as something other than what they say. */
#ifndef RW_FORMATS_REDALERT_SURPRISES_H
#define RW_FORMATS_REDALERT_SURPRISES_H

#include "formats/redalert/keys.h"

typedef struct rw_ra_surprise {
    const char *code; /* NULL if the game reads the text as it was meant. */
    const char *cause, *cure;
} rw_ra_surprise;

/* The first thing wrong with a key's text. `key` may be one part of a key. */
rw_ra_surprise rw_ra_find_surprise(rw_arena *arena, const rw_ra_key *key, const char *text);

#endif
