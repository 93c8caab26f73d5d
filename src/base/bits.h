/* Words as sets of bits, which are numbered from 0, the least significant. */
#ifndef RW_BASE_BITS_H
#define RW_BASE_BITS_H

#include <stdint.h>

static inline uint32_t rw_bit_count(uint64_t bits)
{
    /* Compilers turn this into one instruction where there is one; their builtin is a call where
     * there is none. */
    bits -= (bits >> 1) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2) & 0x3333333333333333U);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU;
    return (uint32_t)((bits * 0x0101010101010101U) >> 56);
}

/* `bits` is not 0. */
static inline uint32_t rw_lowest_bit(uint64_t bits)
{
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(bits);
#else
    return rw_bit_count(~bits & (bits - 1));
#endif
}

/* `bits` is not 0. */
static inline uint32_t rw_highest_bit(uint64_t bits)
{
#if defined(__GNUC__)
    return 63 - (uint32_t)__builtin_clzll(bits);
#else
    for (uint32_t shift = 1; shift < 64; shift *= 2)
        bits |= bits >> shift;
    return rw_bit_count(bits) - 1;
#endif
}

#endif
