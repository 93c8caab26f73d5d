/* SplitMix64: one word of state, and any seed is a good one. */
#ifndef RW_BASE_RANDOM_H
#define RW_BASE_RANDOM_H

#include "base/hash.h"

typedef uint64_t rw_random;

static inline uint64_t rw_random_next(rw_random *random)
{
    *random += 0x9E3779B97F4A7C15U;
    return rw_hash_mix(*random);
}

/* From 0 to `bound` - 1. */
static inline uint32_t rw_random_below(rw_random *random, uint32_t bound)
{
    return (uint32_t)(((rw_random_next(random) >> 32) * bound) >> 32);
}

/* From `low` to `high`, both included. Draws nothing unless `high` is above `low`. */
static inline int32_t rw_random_between(rw_random *random, int32_t low, int32_t high)
{
    if (high <= low)
        return low;
    uint64_t choices = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)(((rw_random_next(random) >> 32) * choices) >> 32));
}

/* Draws nothing for a certainty. */
static inline bool rw_random_chance(rw_random *random, rw_fixed chance)
{
    if (chance >= RW_FIXED_ONE)
        return true;
    return chance > 0 && rw_random_below(random, RW_FIXED_ONE) < (uint32_t)chance;
}

/* The seed of the `index`th independent stream under `seed`. */
static inline uint64_t rw_random_derive(uint64_t seed, uint64_t index)
{
    return rw_hash_mix(rw_hash_mix(seed) + index);
}

#endif
