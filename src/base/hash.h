/* Hashes that are the same on every platform. */
#ifndef RW_BASE_HASH_H
#define RW_BASE_HASH_H

#include "rulewright/base.h"

uint64_t rw_hash_bytes(const void *bytes, size_t size, uint64_t seed);

/* Scrambles 64 bits, one to one: the finaliser of SplitMix64. */
static inline uint64_t rw_hash_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

/* Hashes a stream of words as little-endian bytes. */
typedef struct rw_hasher {
    uint64_t digest;
    size_t used;
    uint8_t pending[1024];
} rw_hasher;

static inline void rw_hasher_start(rw_hasher *hasher)
{
    hasher->digest = 0;
    hasher->used = 0;
}

/* The hash of everything added so far. */
uint64_t rw_hasher_flush(rw_hasher *hasher);

static inline void rw_hasher_add(rw_hasher *hasher, uint32_t word)
{
    if (hasher->used == sizeof hasher->pending)
        rw_hasher_flush(hasher);
    uint8_t *bytes = hasher->pending + hasher->used;
    hasher->used += 4;
    bytes[0] = (uint8_t)word;
    bytes[1] = (uint8_t)(word >> 8);
    bytes[2] = (uint8_t)(word >> 16);
    bytes[3] = (uint8_t)(word >> 24);
}

static inline void rw_hasher_add_wide(rw_hasher *hasher, uint64_t value)
{
    rw_hasher_add(hasher, (uint32_t)value);
    rw_hasher_add(hasher, (uint32_t)(value >> 32));
}

#endif
