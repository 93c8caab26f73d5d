/* Vectors, for the standard functions on them and on rotations. */
#ifndef RW_SCRIPT_STANDARD_SPACE_H
#define RW_SCRIPT_STANDARD_SPACE_H

#include "script/standard/elementary.h"
#include "script/standard/standard.h"

#include <math.h>

/* Any struct of up to four reals. Those that it lacks are zero. */
typedef union rw_axes {
    struct {
        double x, y, z, w;
    };
    struct {
        double pitch, yaw, roll;
    };
    double at[4];
} rw_axes;

#define RW_AXES(...) ((rw_axes){.at = {__VA_ARGS__}})

static inline rw_axes rw_axes_of(const rw_vm *vm, rw_word record)
{
    rw_axes axes;
    for (int i = 0; i < 4; i++)
        axes.at[i] = rw_real(rw_get_field(vm, record, i));
    return axes;
}

/* A new struct, which takes as many of them as it has fields. */
static inline rw_word rw_axes_new(rw_vm *vm, uint32_t layout, rw_axes axes)
{
    rw_word fields[4];
    const rw_layout *shape = rw_layout_at(vm, layout);
    uint32_t count = 0;
    for (; count < 4 && count < shape->fields.count; count++) {
        uint32_t field = shape->fields.items[count];
        if (field != RW_SCRIPT_FLOAT && field != RW_SCRIPT_DOUBLE)
            break;
        fields[count] = rw_bits(field == RW_SCRIPT_FLOAT ? (float)axes.at[count] : axes.at[count]);
    }
    return rw_value_new(vm, layout, fields, count);
}

static inline rw_axes rw_axes_plus(rw_axes a, rw_axes b)
{
    return RW_AXES(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w);
}

static inline rw_axes rw_axes_minus(rw_axes a, rw_axes b)
{
    return RW_AXES(a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w);
}

static inline rw_axes rw_axes_times(rw_axes a, rw_axes b)
{
    return RW_AXES(a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w);
}

/* Without w, which is neither read nor set. */
static inline rw_axes rw_axes_cross(rw_axes a, rw_axes b)
{
    return RW_AXES(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline rw_axes rw_axes_scaled(rw_axes a, double scale)
{
    return rw_axes_times(a, RW_AXES(scale, scale, scale, isfinite(scale) ? scale : 0));
}

static inline double rw_axes_dot(rw_axes a, rw_axes b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

/* Zero if the square of its length is below `tolerance`. */
static inline rw_axes rw_axes_normal(rw_axes a, double tolerance)
{
    double square = rw_axes_dot(a, a);
    return square < tolerance || square == 0 ? RW_AXES(0) : rw_axes_scaled(a, 1 / sqrt(square));
}

static inline bool rw_axes_are_within(rw_axes a, double tolerance)
{
    return fabs(a.x) <= tolerance && fabs(a.y) <= tolerance && fabs(a.z) <= tolerance &&
           fabs(a.w) <= tolerance;
}

/* Within a body: an argument as axes or as a real. */
#define RW_AXES_IN(index) rw_axes_of(vm, in[index])
#define RW_REAL_IN(index) rw_real(in[index])

/* A body with `count` parameters that gives axes, or a real. */
#define RW_GIVES_AXES(name, count, result)              \
    RW_STANDARD(name)                                   \
    {                                                   \
        return rw_axes_new(vm, layouts[count], result); \
    }
#define RW_GIVES_REAL(name, result) \
    RW_STANDARD(name)               \
    {                               \
        return rw_bits(result);     \
    }

#endif
