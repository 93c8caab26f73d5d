/* Rotators, in degrees, and transforms. X is forwards, Y to the right and Z up. */
#include "script/standard/space.h"

#define A RW_AXES_IN(0)
#define B RW_AXES_IN(1)

/* ---- Angles ---- */

static double from_zero(double degrees)
{
    degrees = fmod(degrees, 360);
    return degrees < 0 ? degrees + 360 : degrees;
}

static double around_zero(double degrees)
{
    degrees = from_zero(degrees);
    return degrees > 180 ? degrees - 360 : degrees;
}

static rw_axes normalised(rw_axes rotator)
{
    return RW_AXES(around_zero(rotator.pitch), around_zero(rotator.yaw), around_zero(rotator.roll));
}

static double angle_between(double degrees, double low, double high)
{
    double reach = from_zero(high - low) / 2;
    double middle = from_zero(low + reach);
    double offset = around_zero(degrees - middle);
    return around_zero(offset > reach    ? middle + reach
                       : offset < -reach ? middle - reach
                                         : degrees);
}

static double heading(double y, double x)
{
    return rw_degrees(rw_arctangent(y, x));
}

/* ---- Quaternions ---- */

static rw_axes quaternion_of(rw_axes rotator)
{
    rw_axes sine = RW_AXES(0);
    rw_axes cosine = RW_AXES(0);
    for (int i = 0; i < 3; i++) {
        double half = rw_radians(fmod(rotator.at[i], 360)) / 2;
        sine.at[i] = rw_sine(half);
        cosine.at[i] = rw_cosine(half);
    }
    return (rw_axes){
        .x = cosine.roll * sine.pitch * sine.yaw - sine.roll * cosine.pitch * cosine.yaw,
        .y = -cosine.roll * sine.pitch * cosine.yaw - sine.roll * cosine.pitch * sine.yaw,
        .z = cosine.roll * cosine.pitch * sine.yaw - sine.roll * sine.pitch * cosine.yaw,
        .w = cosine.roll * cosine.pitch * cosine.yaw + sine.roll * sine.pitch * sine.yaw,
    };
}

/* Straight up or down, yaw and roll are the same turn, and engines differ in how they share it. */
static rw_axes rotator_of(rw_axes q)
{
    double rise = 2 * (q.z * q.x - q.w * q.y);
    if (fabs(rise) > 0.999999)
        return RW_AXES(rise > 0 ? 90 : -90, around_zero((rise > 0 ? 2 : -2) * heading(q.x, q.w)),
                       0);
    return RW_AXES(rw_degrees(rw_arcsine(rise)),
                   heading(2 * (q.w * q.z + q.x * q.y), 1 - 2 * (q.y * q.y + q.z * q.z)),
                   heading(-2 * (q.w * q.x + q.y * q.z), 1 - 2 * (q.x * q.x + q.y * q.y)));
}

static rw_axes one_after_another(rw_axes first, rw_axes second)
{
    rw_axes both = rw_axes_plus(rw_axes_scaled(first, second.w), rw_axes_scaled(second, first.w));
    both = rw_axes_plus(both, rw_axes_cross(second, first));
    both.w = first.w * second.w - first.x * second.x - first.y * second.y - first.z * second.z;
    return both;
}

static rw_axes inverse(rw_axes quaternion)
{
    return rw_axes_times(quaternion, RW_AXES(-1, -1, -1, 1));
}

static rw_axes rotate(rw_axes quaternion, rw_axes vector)
{
    rw_axes twice = rw_axes_scaled(rw_axes_cross(quaternion, vector), 2);
    return rw_axes_plus(rw_axes_plus(vector, rw_axes_scaled(twice, quaternion.w)),
                        rw_axes_cross(quaternion, twice));
}

static rw_axes slerp(rw_axes from, rw_axes to, double share)
{
    double cosine = rw_axes_dot(from, to);
    double kept = 1 - share;
    if (fabs(cosine) < 0.9999) {
        double angle = rw_arccosine(fabs(cosine));
        kept = rw_sine(kept * angle);
        share = rw_sine(share * angle);
    }
    return rw_axes_normal(
        rw_axes_plus(rw_axes_scaled(from, kept), rw_axes_scaled(to, cosine < 0 ? -share : share)),
        RW_SMALL);
}

/* ---- Rotators ---- */

static rw_axes unit(rw_axes vector)
{
    return rw_axes_normal(vector, RW_SMALL);
}

static rw_axes facing(rw_axes forward)
{
    return RW_AXES(heading(forward.z, sqrt(forward.x * forward.x + forward.y * forward.y)),
                   heading(forward.y, forward.x));
}

static rw_axes with_axes(rw_axes forward, rw_axes right, rw_axes up)
{
    rw_axes rotator = facing(forward);
    rw_axes level = RW_AXES(-rw_sine(rw_radians(rotator.yaw)), rw_cosine(rw_radians(rotator.yaw)));
    rotator.roll = heading(rw_axes_dot(up, level), rw_axes_dot(right, level));
    return rotator;
}

static rw_axes any_other_axis(rw_axes axis)
{
    return fabs(axis.z) < 1 - RW_KINDA_SMALL ? RW_AXES(0, 0, 1) : RW_AXES(1, 0, 0);
}

static rw_axes from_forward(rw_axes forward)
{
    rw_axes right = unit(rw_axes_cross(any_other_axis(forward), forward));
    return with_axes(forward, right, rw_axes_cross(forward, right));
}

static rw_axes from_up(rw_axes up)
{
    rw_axes forward = unit(rw_axes_cross(any_other_axis(up), up));
    return with_axes(forward, rw_axes_cross(up, forward), up);
}

static rw_axes from_up_and_forward(rw_axes up, rw_axes forward)
{
    bool is_parallel = fabs(fabs(rw_axes_dot(up, forward)) - 1) <= RW_SMALL;
    rw_axes right = unit(rw_axes_cross(up, is_parallel ? any_other_axis(up) : forward));
    return with_axes(rw_axes_cross(right, up), right, up);
}

static rw_axes blended(rw_axes from, rw_axes to, double share, bool is_shortest)
{
    if (is_shortest)
        return rotator_of(slerp(quaternion_of(from), quaternion_of(to), share));
    return rw_axes_plus(from, rw_axes_scaled(rw_axes_minus(to, from), share));
}

static rw_axes eased(rw_axes from, rw_axes to, double seconds, double speed)
{
    rw_axes gap = normalised(rw_axes_minus(to, from));
    if (seconds == 0)
        return from;
    if (speed <= 0 || rw_axes_are_within(gap, RW_KINDA_SMALL))
        return to;
    return normalised(
        rw_axes_plus(from, rw_axes_scaled(gap, rw_clamp_real(seconds * speed, 0, 1))));
}

RW_GIVES_REAL(clamp_axis, from_zero(RW_REAL_IN(0)))
RW_GIVES_REAL(normalise_axis, around_zero(RW_REAL_IN(0)))
RW_GIVES_REAL(clamp_angle, angle_between(RW_REAL_IN(0), RW_REAL_IN(1), RW_REAL_IN(2)))
RW_GIVES_AXES(forward_axis, 1, rotate(quaternion_of(A), RW_AXES(1, 0, 0)))
RW_GIVES_AXES(right_axis, 1, rotate(quaternion_of(A), RW_AXES(0, 1, 0)))
RW_GIVES_AXES(up_axis, 1, rotate(quaternion_of(A), RW_AXES(0, 0, 1)))
RW_GIVES_AXES(rotate_vector, 2, rotate(quaternion_of(B), A))
RW_GIVES_AXES(unrotate_vector, 2, rotate(inverse(quaternion_of(B)), A))
RW_GIVES_AXES(compose, 2, rotator_of(one_after_another(quaternion_of(A), quaternion_of(B))))
RW_GIVES_AXES(delta, 2, normalised(rw_axes_minus(A, B)))
RW_GIVES_AXES(from_vector, 1, facing(A))
RW_GIVES_AXES(from_x, 1, from_forward(unit(A)))
RW_GIVES_AXES(from_z, 1, from_up(unit(A)))
RW_GIVES_AXES(from_z_and_x, 2, from_up_and_forward(unit(A), unit(B)))
RW_GIVES_AXES(look_at, 2, from_forward(unit(rw_axes_minus(B, A))))
RW_GIVES_AXES(lerp, 4, blended(A, B, RW_REAL_IN(2), in[3]))
RW_GIVES_AXES(ease_to, 4, eased(A, B, RW_REAL_IN(2), RW_REAL_IN(3)))

RW_STANDARD(are_near)
{
    return rw_axes_are_within(normalised(rw_axes_minus(A, B)), RW_REAL_IN(2));
}

RW_STANDARD(are_apart)
{
    return !are_near(vm, in, layouts);
}

/* ---- Transforms ---- */

typedef struct transform {
    rw_axes rotation, translation, scale;
} transform;

static transform transform_of(const rw_vm *vm, rw_word record)
{
    return (transform){rw_axes_of(vm, rw_get_field(vm, record, 0)),
                       rw_axes_of(vm, rw_get_field(vm, record, 1)),
                       rw_axes_of(vm, rw_get_field(vm, record, 2))};
}

static rw_word new_transform(rw_vm *vm, uint32_t layout, transform parts)
{
    const uint32_t *layouts = rw_layout_at(vm, layout)->fields.items;
    rw_word fields[3];
    fields[0] = rw_axes_new(vm, layouts[0], parts.rotation);
    fields[1] = rw_axes_new(vm, layouts[1], parts.translation);
    fields[2] = rw_axes_new(vm, layouts[2], parts.scale);
    return rw_value_new(vm, layout, fields, 3);
}

static rw_axes reciprocal(rw_axes scale)
{
    for (int i = 0; i < 3; i++)
        scale.at[i] = fabs(scale.at[i]) <= RW_SMALL ? 0 : 1 / scale.at[i];
    return scale;
}

static rw_axes apply(transform frame, rw_axes point)
{
    return rw_axes_plus(rotate(frame.rotation, rw_axes_times(frame.scale, point)),
                        frame.translation);
}

static rw_axes undo(transform frame, rw_axes point)
{
    return rw_axes_times(rotate(inverse(frame.rotation), rw_axes_minus(point, frame.translation)),
                         reciprocal(frame.scale));
}

RW_GIVES_AXES(transform_point, 2, apply(transform_of(vm, in[0]), B))
RW_GIVES_AXES(untransform_point, 2, undo(transform_of(vm, in[0]), B))
RW_GIVES_AXES(transform_direction, 2, rotate(transform_of(vm, in[0]).rotation, B))
RW_GIVES_AXES(untransform_direction, 2, rotate(inverse(transform_of(vm, in[0]).rotation), B))

RW_STANDARD(make_transform)
{
    return new_transform(vm, layouts[3], (transform){quaternion_of(B), A, RW_AXES_IN(2)});
}

RW_STANDARD(translation)
{
    return new_transform(vm, layouts[1], (transform){RW_AXES(0, 0, 0, 1), A, RW_AXES(1, 1, 1)});
}

RW_STANDARD(break_transform)
{
    transform parts = transform_of(vm, in[0]);
    in[1] = rw_axes_new(vm, layouts[1], parts.translation);
    in[2] = rw_axes_new(vm, layouts[2], rotator_of(parts.rotation));
    in[3] = rw_axes_new(vm, layouts[3], parts.scale);
    return 0;
}

static bool mirrors(transform frame)
{
    return frame.scale.x < 0 || frame.scale.y < 0 || frame.scale.z < 0;
}

RW_STANDARD(compose_transforms)
{
    transform first = transform_of(vm, in[0]);
    transform second = transform_of(vm, in[1]);
    /* Unreal then goes through matrices, and gets another rotation. */
    if (mirrors(first) || mirrors(second))
        rw_machine_tally(vm, RW_SCRIPT_SKIPPED, "ComposeTransforms with a negative scale");
    transform both = {one_after_another(first.rotation, second.rotation),
                      apply(second, first.translation), rw_axes_times(first.scale, second.scale)};
    return new_transform(vm, layouts[2], both);
}

RW_STANDARD(invert_transform)
{
    transform frame = transform_of(vm, in[0]);
    transform inverted = {inverse(frame.rotation), RW_AXES(0), reciprocal(frame.scale)};
    inverted.translation = apply(inverted, rw_axes_scaled(frame.translation, -1));
    return new_transform(vm, layouts[1], inverted);
}

RW_STANDARD(are_near_transforms)
{
    transform first = transform_of(vm, in[0]);
    transform second = transform_of(vm, in[1]);
    return rw_axes_are_within(rw_axes_minus(first.translation, second.translation),
                              RW_REAL_IN(2)) &&
           (rw_axes_are_within(rw_axes_minus(first.rotation, second.rotation), RW_REAL_IN(3)) ||
            rw_axes_are_within(rw_axes_plus(first.rotation, second.rotation), RW_REAL_IN(3))) &&
           rw_axes_are_within(rw_axes_minus(first.scale, second.scale), RW_REAL_IN(4));
}

/* clang-format off */
#define NEARNESS "(A: Rotator, B: Rotator, Tolerance: double = 0.0001): bool"
#define ON_VECTOR "(Frame: Transform, A: Vector): Vector"

const rw_standard rw_standard_rotations[] = {
    {"ClampAxis", "(Degrees: double): double", clamp_axis},
    {"NormalizeAxis", "(Degrees: double): double", normalise_axis},
    {"ClampAngle", "(Degrees: double, Min: double, Max: double): double", clamp_angle},
    {"MakeRotator", "(Roll: double, Pitch: double, Yaw: double): Rotator", .form = RW_FORM_MAKE},
    {"BreakRotator", "(A: Rotator, out Roll: double, out Pitch: double, out Yaw: double)",
     .form = RW_FORM_BREAK},
    {"EqualEqual_RotatorRotator", NEARNESS, are_near},
    {"NotEqual_RotatorRotator", NEARNESS, are_apart},
    {"Conv_RotatorToVector", "(A: Rotator): Vector", forward_axis},
    {"GetForwardVector", "(A: Rotator): Vector", forward_axis},
    {"GetRightVector", "(A: Rotator): Vector", right_axis},
    {"GetUpVector", "(A: Rotator): Vector", up_axis},
    {"GreaterGreater_VectorRotator", "(A: Vector, B: Rotator): Vector", rotate_vector},
    {"LessLess_VectorRotator", "(A: Vector, B: Rotator): Vector", unrotate_vector},
    {"ComposeRotators", "(A: Rotator, B: Rotator): Rotator", compose},
    {"NormalizedDeltaRotator", "(A: Rotator, B: Rotator): Rotator", delta},
    {"Conv_VectorToRotator", "(A: Vector): Rotator", from_vector},
    {"MakeRotFromX", "(X: Vector): Rotator", from_x},
    {"MakeRotFromZ", "(Z: Vector): Rotator", from_z},
    {"MakeRotFromZX", "(Z: Vector, X: Vector): Rotator", from_z_and_x},
    {"FindLookAtRotation", "(Start: Vector, Target: Vector): Rotator", look_at},
    {"RLerp", "(A: Rotator, B: Rotator, Alpha: double, ShortestPath: bool): Rotator", lerp},
    {"RInterpTo", "(Current: Rotator, Target: Rotator, DeltaTime: double, Speed: double): Rotator",
     ease_to},

    {"MakeTransform", "(Location: Vector, Rotation: Rotator, Scale: Vector = Vector(1 1 1)): Transform",
     make_transform},
    {"BreakTransform", "(A: Transform, out Location: Vector, out Rotation: Rotator, out Scale: Vector)",
     break_transform},
    {"Conv_VectorToTransform", "(Location: Vector): Transform", translation},
    {"TransformLocation", ON_VECTOR, transform_point},
    {"InverseTransformLocation", ON_VECTOR, untransform_point},
    {"TransformDirection", ON_VECTOR, transform_direction},
    {"InverseTransformDirection", ON_VECTOR, untransform_direction},
    {"ComposeTransforms", "(A: Transform, B: Transform): Transform", compose_transforms},
    {"InvertTransform", "(A: Transform): Transform", invert_transform},
    {"NearlyEqual_TransformTransform", "(A: Transform, B: Transform, Location: double = 0.0001, "
     "Rotation: double = 0.0001, Scale: double = 0.0001): bool", are_near_transforms},
    {0},
};
/* clang-format on */
