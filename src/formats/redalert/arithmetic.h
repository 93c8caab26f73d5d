/* The game's arithmetic: unsigned 8.8 fixed point, and integers that wrap at 32 bits. */
#ifndef RW_FORMATS_REDALERT_ARITHMETIC_H
#define RW_FORMATS_REDALERT_ARITHMETIC_H

#include <stdint.h>

/* From 0 to 65535. */
typedef int32_t rw_ra_fixed;

enum {
    RW_RA_ONE = 256,
    RW_RA_FIXED_MASK = 0xFFFF,
    RW_RA_LEPTONS_PER_CELL = 256,
    RW_RA_TICKS_PER_SECOND = 15,
    RW_RA_TICKS_PER_MINUTE = 900,
    RW_RA_TOP_SPEED = 255,
};

/* Rounds halves up. The product is unsigned, so a negative `value` gives a large result. */
static inline int32_t rw_ra_scale(int32_t value, rw_ra_fixed factor)
{
    return (int32_t)(((uint32_t)value * (uint32_t)factor + RW_RA_ONE / 2) / RW_RA_ONE);
}

/* Dividing by 0 changes nothing. */
static inline int32_t rw_ra_unscale(int32_t value, rw_ra_fixed divisor)
{
    if (divisor == 0 || divisor == RW_RA_ONE)
        return value;
    return (int32_t)(((uint32_t)value * RW_RA_ONE + RW_RA_ONE / 2) / (uint32_t)divisor);
}

/* Truncates. */
static inline rw_ra_fixed rw_ra_multiply(rw_ra_fixed first, rw_ra_fixed second)
{
    return (rw_ra_fixed)((uint32_t)first * (uint32_t)second / RW_RA_ONE & RW_RA_FIXED_MASK);
}

static inline rw_ra_fixed rw_ra_ratio(int32_t numerator, int32_t denominator)
{
    if (denominator == 0)
        return 0;
    uint32_t quotient = (uint32_t)numerator * RW_RA_ONE / (uint32_t)denominator;
    return (rw_ra_fixed)(quotient & RW_RA_FIXED_MASK);
}

/* Dividing by 0 changes nothing. */
static inline rw_ra_fixed rw_ra_divide(rw_ra_fixed value, rw_ra_fixed divisor)
{
    return divisor == 0 ? value : rw_ra_ratio(value, divisor);
}

static inline rw_ra_fixed rw_ra_inverse(rw_ra_fixed value)
{
    return rw_ra_divide(RW_RA_ONE, value);
}

static inline int32_t rw_ra_round(rw_ra_fixed value)
{
    return rw_ra_scale(1, value);
}

static inline int32_t rw_ra_minutes_to_ticks(rw_ra_fixed minutes)
{
    return rw_ra_scale(RW_RA_TICKS_PER_MINUTE, minutes);
}

/* The leptons of each step by which a blast weakens. The first two steps take nothing off. */
static inline int64_t rw_ra_falloff_step(int32_t spread)
{
    const int64_t leptons_per_spread = 5;
    const int64_t leptons_without_spread = 2;
    return spread != 0 ? leptons_per_spread * spread : leptons_without_spread;
}

static inline int32_t rw_ra_negate(int32_t value)
{
    return (int32_t)(0U - (uint32_t)value);
}

#endif
