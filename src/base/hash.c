#include "base/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t rw_hash_bytes(const void *bytes, size_t size, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes, size, seed);
}

uint64_t rw_hasher_flush(rw_hasher *hasher)
{
    hasher->digest = rw_hash_mix(hasher->digest) ^ XXH3_64bits(hasher->pending, hasher->used);
    hasher->used = 0;
    return hasher->digest;
}
