/* Plane geometry in fixed point. A direction is a point at distance one from the origin, which
 * leaves no trigonometry to do while a game runs. */
#ifndef RW_BASE_GEOMETRY_H
#define RW_BASE_GEOMETRY_H

#include "base/fixed.h"

#include <math.h>

/* No coordinate or length exceeds this, so sums of squares stay exact in 64 bits. */
#define RW_LENGTH_LIMIT RW_FIXED(4000)

static inline rw_point rw_point_add(rw_point first, rw_point second)
{
    return (rw_point){first.x + second.x, first.y + second.y};
}

static inline rw_point rw_point_subtract(rw_point first, rw_point second)
{
    return (rw_point){first.x - second.x, first.y - second.y};
}

static inline rw_point rw_point_scale(rw_point point, rw_fixed factor)
{
    return (rw_point){(rw_fixed)((int64_t)point.x * factor / RW_FIXED_ONE),
                      (rw_fixed)((int64_t)point.y * factor / RW_FIXED_ONE)};
}

static inline rw_point rw_point_confine(rw_point point)
{
    return (rw_point){rw_clamp(point.x, -RW_LENGTH_LIMIT, RW_LENGTH_LIMIT),
                      rw_clamp(point.y, -RW_LENGTH_LIMIT, RW_LENGTH_LIMIT)};
}

static inline bool rw_point_is_zero(rw_point point)
{
    return (point.x | point.y) == 0;
}

static inline bool rw_point_equal(rw_point first, rw_point second)
{
    return (first.x == second.x) & (first.y == second.y);
}

/* Products keep all 24 fraction bits. */
static inline int64_t rw_square(rw_fixed length)
{
    return (int64_t)length * length;
}

static inline int64_t rw_dot(rw_point first, rw_point second)
{
    return (int64_t)first.x * second.x + (int64_t)first.y * second.y;
}

/* Positive when `second` lies anticlockwise of `first`. */
static inline int64_t rw_cross(rw_point first, rw_point second)
{
    return (int64_t)first.x * second.y - (int64_t)first.y * second.x;
}

static inline int64_t rw_distance_squared(rw_point first, rw_point second)
{
    rw_point offset = rw_point_subtract(first, second);
    return rw_dot(offset, offset);
}

/* Rounded down. IEEE 754 square roots are correctly rounded, so every platform agrees. */
static inline rw_fixed rw_root(int64_t square)
{
    return (rw_fixed)sqrt((double)square);
}

static inline rw_fixed rw_length(rw_point offset)
{
    return rw_root(rw_dot(offset, offset));
}

/* The longer side plus half the shorter: never less than the true length, and at most 12% more. */
static inline rw_fixed rw_octagonal_length(rw_point offset)
{
    rw_fixed across = rw_max(offset.x, -offset.x);
    rw_fixed along = rw_max(offset.y, -offset.y);
    return rw_max(across, along) + rw_min(across, along) / 2;
}

/* The direction of `offset`, given its length; `fallback` if it has none. */
static inline rw_point rw_direction(rw_point offset, rw_fixed length, rw_point fallback)
{
    if (length == 0)
        return fallback;
    return (rw_point){(rw_fixed)((int64_t)offset.x * RW_FIXED_ONE / length),
                      (rw_fixed)((int64_t)offset.y * RW_FIXED_ONE / length)};
}

/* Turns `point` anticlockwise by the angle that the direction `turn` makes with the x axis. */
static inline rw_point rw_rotate(rw_point point, rw_point turn)
{
    int64_t x = (int64_t)point.x * turn.x - (int64_t)point.y * turn.y;
    int64_t y = (int64_t)point.x * turn.y + (int64_t)point.y * turn.x;
    return (rw_point){(rw_fixed)(x / RW_FIXED_ONE), (rw_fixed)(y / RW_FIXED_ONE)};
}

/* `offset` as seen when facing along `direction`: x is ahead, y to the left. */
static inline rw_point rw_relative(rw_point offset, rw_point direction)
{
    return rw_rotate(offset, (rw_point){direction.x, -direction.y});
}

/* From 0 to 180 degrees, as its cosine (x) and sine (y). */
typedef rw_point rw_angle;

/* `degrees` is clamped to 0..180. */
rw_angle rw_angle_from_degrees(rw_fixed degrees);

/* Whether two directions are no more than `angle` apart. */
static inline bool rw_within_angle(rw_point first, rw_point second, rw_angle angle)
{
    int64_t cosine = rw_dot(first, second);
    if (angle.x <= 0)
        return angle.y == 0 || cosine >= (int64_t)angle.x * RW_FIXED_ONE;

    /* Cosines barely differ near zero, where sines still do. */
    int64_t sine = rw_cross(first, second);
    return cosine > 0 && (sine < 0 ? -sine : sine) <= (int64_t)angle.y * RW_FIXED_ONE;
}

/* Turns `facing` towards `goal` by at most `step`. */
rw_point rw_turn_towards(rw_point facing, rw_point goal, rw_angle step);

#endif
