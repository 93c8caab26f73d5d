/* From seconds to ticks. */
#include "battle/schema/schema.h"
#include "catalog/literal.h"

/* Rounds to a rate per tick, but never from something to nothing. */
static rw_fixed per_tick(rw_fixed rate, int64_t ticks)
{
    rw_fixed rounded = (rw_fixed)rw_divide_rounded(rate, ticks);
    return rounded != 0 ? rounded : (rate > 0) - (rate < 0);
}

/* A time that is a whole number of ticks but for its rounding to 1/4096 s is taken to be one. */
static rw_fixed time_in_ticks(rw_fixed seconds, int64_t ticks_per_second)
{
    rw_fixed time = rw_fixed_saturate(seconds * ticks_per_second);
    int64_t error = (int64_t)time - rw_fixed_round(time);
    return 2 * (error < 0 ? -error : error) <= ticks_per_second ? rw_fixed_round(time) : time;
}

rw_fixed rw_measure_in_ticks(rw_measure measure, rw_fixed number, int64_t ticks_per_second)
{
    switch (number == RW_ENDLESS ? RW_MEASURE_PLAIN : measure) {
    case RW_MEASURE_SECONDS:
        return time_in_ticks(number, ticks_per_second);
    case RW_MEASURE_PER_SECOND:
    case RW_MEASURE_SPEED:
    case RW_MEASURE_TURN_RATE:
        return per_tick(number, ticks_per_second);
    case RW_MEASURE_ACCELERATION:
        return per_tick(number, ticks_per_second * ticks_per_second);
    default:
        return number;
    }
}
