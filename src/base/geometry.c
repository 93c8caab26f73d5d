#include "base/geometry.h"

#define SERIES_ONE (INT64_C(1) << 28)
#define SERIES_PI INT64_C(843314857)

rw_angle rw_angle_from_degrees(rw_fixed degrees)
{
    int64_t radians = rw_clamp(degrees, 0, RW_FIXED(180)) * SERIES_PI / (int64_t)RW_FIXED(180);

    /* The series of e^(ix), in integers because platforms' sines differ in the last bit. */
    int64_t sums[2] = {0, 0};
    int64_t term = SERIES_ONE;
    for (int power = 0; term != 0; power++) {
        sums[power % 2] += power % 4 < 2 ? term : -term;
        term = term * radians / SERIES_ONE / (power + 1);
    }
    return (rw_angle){(rw_fixed)rw_divide_rounded(sums[0], SERIES_ONE / RW_FIXED_ONE),
                      (rw_fixed)rw_divide_rounded(sums[1], SERIES_ONE / RW_FIXED_ONE)};
}

rw_point rw_turn_towards(rw_point facing, rw_point goal, rw_angle step)
{
    if (rw_within_angle(facing, goal, step))
        return goal;
    if (rw_cross(facing, goal) < 0)
        step.y = -step.y;
    rw_point turned = rw_rotate(facing, step);
    return rw_direction(turned, rw_length(turned), goal);
}
