/* 20.12 arithmetic. It saturates, and rounds alike on both sides of zero so that a mirrored
 * battle plays out as its mirror image. */
#ifndef RW_BASE_FIXED_H
#define RW_BASE_FIXED_H

#include "rulewright/base.h"

#define RW_FIXED_MAX INT32_MAX
#define RW_FIXED_MIN (-INT32_MAX)
#define RW_FIXED(whole) ((whole)*RW_FIXED_ONE)

static inline int32_t rw_min(int32_t first, int32_t second)
{
    return first < second ? first : second;
}

static inline int32_t rw_max(int32_t first, int32_t second)
{
    return first > second ? first : second;
}

static inline int32_t rw_clamp(int32_t value, int32_t low, int32_t high)
{
    return rw_max(low, rw_min(value, high));
}

static inline rw_fixed rw_fixed_saturate(int64_t value)
{
    if (value > RW_FIXED_MAX)
        return RW_FIXED_MAX;
    return value < RW_FIXED_MIN ? RW_FIXED_MIN : (rw_fixed)value;
}

/* The nearest whole quotient, halves away from zero. `divisor` is positive. */
static inline int64_t rw_divide_rounded(int64_t value, int64_t divisor)
{
    return (value + (value < 0 ? -divisor : divisor) / 2) / divisor;
}

static inline rw_fixed rw_fixed_add(rw_fixed first, rw_fixed second)
{
    return rw_fixed_saturate((int64_t)first + second);
}

static inline rw_fixed rw_fixed_multiply(rw_fixed first, rw_fixed second)
{
    return rw_fixed_saturate(rw_divide_rounded((int64_t)first * second, RW_FIXED_ONE));
}

/* `divisor` is positive. */
static inline rw_fixed rw_fixed_divide(rw_fixed value, rw_fixed divisor)
{
    return rw_fixed_saturate(rw_divide_rounded((int64_t)value * RW_FIXED_ONE, divisor));
}

/* The nearest whole number, halves away from zero. */
static inline rw_fixed rw_fixed_round(int64_t value)
{
    return rw_fixed_saturate(rw_divide_rounded(value, RW_FIXED_ONE) * RW_FIXED_ONE);
}

/* A negative exponent counts as 0. */
rw_fixed rw_fixed_power(rw_fixed base, int32_t exponent);

/* Reads the decimal number that `text` starts with, times `numerator` / `denominator` (each from
 * 1 to 1000), rounded to the nearest 1/4096. Returns the text after it, or NULL if there is no
 * number. *value may lie beyond rw_fixed: the caller knows what range it needs. */
const char *rw_fixed_scan(const char *text, int numerator, int denominator, int64_t *value);

typedef struct rw_fixed_text {
    char text[32];
} rw_fixed_text;

/* The shortest decimal that reads back as `value`, whose size is below 2^61. */
rw_fixed_text rw_fixed_format(int64_t value);

#endif
