/* The SHA-1 by which the game knows a file, whatever its comments and spacing. */
#ifndef RW_FORMATS_REDALERT_DIGEST_H
#define RW_FORMATS_REDALERT_DIGEST_H

#include "formats/redalert/ini.h"

typedef struct rw_ra_digest {
    char base64[32];   /* What a map's [Digest] should hold. */
    uint32_t identity; /* What network games compare. */
} rw_ra_digest;

/* Leaves out `skipped`, which may be NULL. False in a build without digests. */
bool rw_ra_digest_compute(const rw_ra_ini *ini, const rw_ra_section *skipped, rw_ra_digest *digest);

bool rw_ra_digest_matches(const rw_ra_digest *digest, const rw_ra_section *written);

#endif
