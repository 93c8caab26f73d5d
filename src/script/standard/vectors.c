/* Vectors, colours and the other small structs. */
#include "script/standard/space.h"

#define A RW_AXES_IN(0)
#define B RW_AXES_IN(1)

static rw_axes all(double value)
{
    return RW_AXES(value, value, value);
}

static rw_axes flat(rw_axes vector)
{
    return RW_AXES(vector.x, vector.y);
}

static double square(rw_axes vector)
{
    return rw_axes_dot(vector, vector);
}

static rw_axes divided(rw_vm *vm, rw_axes dividend, rw_axes divisor, uint32_t layout)
{
    uint32_t count = rw_layout_at(vm, layout)->fields.count < 3 ? 2 : 3;
    for (uint32_t i = 0; i < count; i++) {
        if (divisor.at[i] == 0) {
            rw_warn(vm, "Divide by zero");
            return RW_AXES(0);
        }
        dividend.at[i] /= divisor.at[i];
    }
    return dividend;
}

static rw_axes between(rw_axes vector, rw_axes low, rw_axes high)
{
    for (int i = 0; i < 4; i++)
        vector.at[i] = rw_clamp_real(vector.at[i], low.at[i], high.at[i]);
    return vector;
}

static rw_axes along(rw_axes vector, rw_axes normal)
{
    return rw_axes_scaled(normal, rw_axes_dot(vector, normal));
}

static rw_axes toward(rw_axes from, rw_axes to, double share)
{
    return rw_axes_plus(from, rw_axes_scaled(rw_axes_minus(to, from), share));
}

static rw_axes eased(rw_axes from, rw_axes to, double seconds, double speed)
{
    if (speed <= 0 || square(rw_axes_minus(to, from)) < RW_KINDA_SMALL)
        return to;
    return toward(from, to, rw_clamp_real(seconds * speed, 0, 1));
}

static rw_axes stepped(rw_axes from, rw_axes to, double step)
{
    double distance = sqrt(square(rw_axes_minus(to, from)));
    return distance <= step ? to : step > 0 ? toward(from, to, step / distance) : from;
}

static rw_axes turned(rw_axes vector, double degrees, rw_axes axis)
{
    double cosine = rw_cosine(rw_radians(degrees));
    rw_axes across = rw_axes_scaled(rw_axes_cross(axis, vector), rw_sine(rw_radians(degrees)));
    return rw_axes_plus(rw_axes_plus(rw_axes_scaled(vector, cosine), across),
                        rw_axes_scaled(along(vector, axis), 1 - cosine));
}

static rw_axes plane_through(rw_axes point, rw_axes normal)
{
    return RW_AXES(normal.x, normal.y, normal.z, rw_axes_dot(point, normal));
}

RW_GIVES_AXES(sum, 2, rw_axes_plus(A, B))
RW_GIVES_AXES(difference, 2, rw_axes_minus(A, B))
RW_GIVES_AXES(product, 2, rw_axes_times(A, B))
RW_GIVES_AXES(quotient, 2, divided(vm, A, B, layouts[0]))
RW_GIVES_AXES(plus_real, 2, rw_axes_plus(A, all(RW_REAL_IN(1))))
RW_GIVES_AXES(minus_real, 2, rw_axes_minus(A, all(RW_REAL_IN(1))))
RW_GIVES_AXES(times_real, 2, rw_axes_scaled(A, RW_REAL_IN(1)))
RW_GIVES_AXES(over_real, 2, divided(vm, A, all(RW_REAL_IN(1)), layouts[0]))
RW_GIVES_AXES(negated, 1, rw_axes_scaled(A, -1))
RW_GIVES_AXES(cross, 2, rw_axes_cross(A, B))
RW_GIVES_AXES(normal, 2, rw_axes_normal(A, RW_REAL_IN(1)))
RW_GIVES_AXES(flat_normal, 2, rw_axes_normal(flat(A), RW_REAL_IN(1)))
RW_GIVES_AXES(direction, 2, rw_axes_normal(rw_axes_minus(B, A), RW_SMALL))
RW_GIVES_AXES(least, 2, between(A, all(-INFINITY), B))
RW_GIVES_AXES(greatest, 2, between(A, B, all(INFINITY)))
RW_GIVES_AXES(clamped, 3, between(A, all(RW_REAL_IN(1)), all(RW_REAL_IN(2))))
RW_GIVES_AXES(onto_normal, 2, along(A, B))
RW_GIVES_AXES(onto_plane, 2, rw_axes_minus(A, along(A, B)))
RW_GIVES_AXES(point_onto_plane, 3, rw_axes_minus(A, along(rw_axes_minus(A, B), RW_AXES_IN(2))))
RW_GIVES_AXES(reflected, 2,
              rw_axes_minus(A, rw_axes_scaled(along(A, rw_axes_normal(B, RW_SMALL)), 2)))
RW_GIVES_AXES(rotated, 3, turned(A, RW_REAL_IN(1), rw_axes_normal(RW_AXES_IN(2), RW_SMALL)))
RW_GIVES_AXES(lerp, 3, toward(A, B, RW_REAL_IN(2)))
RW_GIVES_AXES(ease_to, 4, eased(A, B, RW_REAL_IN(2), RW_REAL_IN(3)))
RW_GIVES_AXES(step_to, 4, stepped(A, B, RW_REAL_IN(2) * RW_REAL_IN(3)))
RW_GIVES_AXES(make_plane, 2, plane_through(A, rw_axes_normal(B, RW_SMALL)))
RW_GIVES_AXES(from_real, 1, all(RW_REAL_IN(0)))
RW_GIVES_AXES(same_axes, 1, A)
RW_GIVES_AXES(with_height, 2, rw_axes_plus(A, RW_AXES(0, 0, RW_REAL_IN(1))))
RW_GIVES_AXES(opaque, 1, rw_axes_plus(A, RW_AXES(0, 0, 0, 1)))

RW_GIVES_REAL(dot, rw_axes_dot(A, B))
RW_GIVES_REAL(length, sqrt(square(A)))
RW_GIVES_REAL(length_squared, square(A))
RW_GIVES_REAL(flat_length, sqrt(square(flat(A))))
RW_GIVES_REAL(distance, sqrt(square(rw_axes_minus(A, B))))
RW_GIVES_REAL(distance_squared, square(rw_axes_minus(A, B)))
RW_GIVES_REAL(flat_distance, sqrt(square(flat(rw_axes_minus(A, B)))))
RW_GIVES_REAL(flat_distance_squared, square(flat(rw_axes_minus(A, B))))

RW_STANDARD(are_near)
{
    return rw_axes_are_within(rw_axes_minus(A, B), RW_REAL_IN(2));
}

RW_STANDARD(are_apart)
{
    return !are_near(vm, in, layouts);
}

RW_STANDARD(make_box)
{
    rw_word fields[] = {rw_retain(vm, in[0]), rw_retain(vm, in[1]), true};
    return rw_value_new(vm, layouts[2], fields, 3);
}

/* A Color is blue, green, red and alpha, in bytes of sRGB. */
RW_STANDARD(to_linear)
{
    rw_axes linear = {.w = (double)rw_get_field(vm, in[0], 3) / 255};
    for (int i = 0; i < 3; i++) {
        double level = (double)rw_get_field(vm, in[0], 2 - i) / 255;
        linear.at[i] = level > 0.04045 ? rw_power((level + 0.055) / 1.055, 2.4) : level / 12.92;
    }
    return rw_axes_new(vm, layouts[1], linear);
}

RW_STANDARD(time_between)
{
    rw_word ticks = rw_do_SUBTRACT_WIDE(vm, rw_get_field(vm, in[0], 0), rw_get_field(vm, in[1], 0));
    return rw_value_new(vm, layouts[2], &ticks, 1);
}

RW_GIVES_REAL(total_seconds, (double)rw_get_field(vm, in[0], 0) / 1e7)

/* clang-format off */
#define PAIR(type, result) "(A: " type ", B: " type "): " result
#define NEARNESS(type) "(A: " type ", B: " type ", Tolerance: double = 0.0001): bool"

#define OPERATORS(type) \
    {"Add_" type type, PAIR(type, type), sum}, \
    {"Subtract_" type type, PAIR(type, type), difference}, \
    {"Multiply_" type type, PAIR(type, type), product}, \
    {"Divide_" type type, PAIR(type, type), quotient}, \
    {"Add_" type "Float", "(A: " type ", B: double): " type, plus_real}, \
    {"Subtract_" type "Float", "(A: " type ", B: double): " type, minus_real}, \
    {"Multiply_" type "Float", "(A: " type ", B: double): " type, times_real}, \
    {"Divide_" type "Float", "(A: " type ", B: double): " type, over_real}, \
    {"EqualEqual_" type type, NEARNESS(type), are_near}, \
    {"NotEqual_" type type, NEARNESS(type), are_apart}

#define INTERPOLATION "(Current: Vector, Target: Vector, DeltaTime: double, Speed: double): Vector"
#define NORMAL(type) "(A: " type ", Tolerance: double = 0.00000001): " type

const rw_standard rw_standard_vectors[] = {
    OPERATORS("Vector"),
    {"MakeVector", "(X: double, Y: double, Z: double): Vector", .form = RW_FORM_MAKE},
    {"BreakVector", "(A: Vector, out X: double, out Y: double, out Z: double)", .form = RW_FORM_BREAK},
    {"Conv_FloatToVector", "(A: double): Vector", from_real},
    {"Conv_DoubleToVector", "(A: double): Vector", from_real},
    {"Conv_VectorToVector2D", "(A: Vector): Vector2D", same_axes},
    {"NegateVector", "(A: Vector): Vector", negated},
    {"Dot_VectorVector", PAIR("Vector", "double"), dot},
    {"Cross_VectorVector", PAIR("Vector", "Vector"), cross},
    {"VSize", "(A: Vector): double", length},
    {"VSizeSquared", "(A: Vector): double", length_squared},
    {"VSizeXY", "(A: Vector): double", flat_length},
    {"Vector_Distance", PAIR("Vector", "double"), distance},
    {"Vector_DistanceSquared", PAIR("Vector", "double"), distance_squared},
    {"Vector_Distance2D", PAIR("Vector", "double"), flat_distance},
    {"Vector_Distance2DSquared", PAIR("Vector", "double"), flat_distance_squared},
    {"Normal", NORMAL("Vector"), normal},
    {"Vector_Normal2D", NORMAL("Vector"), flat_normal},
    {"GetDirectionUnitVector", "(From: Vector, To: Vector): Vector", direction},
    {"Vector_ComponentMin", PAIR("Vector", "Vector"), least},
    {"Vector_ComponentMax", PAIR("Vector", "Vector"), greatest},
    {"Vector_ProjectOnToNormal", "(A: Vector, Normal: Vector): Vector", onto_normal},
    {"ProjectVectorOnToPlane", "(A: Vector, Normal: Vector): Vector", onto_plane},
    {"ProjectPointOnToPlane", "(Point: Vector, Base: Vector, Normal: Vector): Vector", point_onto_plane},
    {"GetReflectionVector", "(Direction: Vector, Normal: Vector): Vector", reflected},
    {"RotateAngleAxis", "(A: Vector, Degrees: double, Axis: Vector): Vector", rotated},
    {"VLerp", "(A: Vector, B: Vector, Alpha: double): Vector", lerp},
    {"VInterpTo", INTERPOLATION, ease_to},
    {"VInterpTo_Constant", INTERPOLATION, step_to},

    OPERATORS("Vector2D"),
    {"MakeVector2D", "(X: double, Y: double): Vector2D", .form = RW_FORM_MAKE},
    {"BreakVector2D", "(A: Vector2D, out X: double, out Y: double)", .form = RW_FORM_BREAK},
    {"Conv_DoubleToVector2D", "(A: double): Vector2D", from_real},
    {"Conv_Vector2DToVector", "(A: Vector2D, Z: double = 0): Vector", with_height},
    {"DotProduct2D", PAIR("Vector2D", "double"), dot},
    {"VSize2D", "(A: Vector2D): double", length},
    {"Distance2D", PAIR("Vector2D", "double"), distance},
    {"ClampAxes2D", "(A: Vector2D, Min: double, Max: double): Vector2D", clamped},

    {"MakeVector4", "(X: double, Y: double, Z: double, W: double): Vector4", .form = RW_FORM_MAKE},
    {"MakePlaneFromPointAndNormal", "(Point: Vector, Normal: Vector): Plane", make_plane},
    {"MakeBox", "(Min: Vector, Max: Vector): Box", make_box},
    {"MakeColor", "(R: float, G: float, B: float, A: float = 1): LinearColor", .form = RW_FORM_MAKE},
    {"BreakColor", "(Color: LinearColor, out R: float, out G: float, out B: float, out A: float)",
     .form = RW_FORM_BREAK},
    {"Conv_ColorToLinearColor", "(A: Color): LinearColor", to_linear},
    {"Conv_VectorToLinearColor", "(A: Vector): LinearColor", opaque},
    {"Conv_LinearColorToVector", "(A: LinearColor): Vector", same_axes},
    {"Subtract_DateTimeDateTime", PAIR("DateTime", "Timespan"), time_between},
    {"GetTotalSeconds", "(A: Timespan): double", total_seconds},
    {0},
};
/* clang-format on */
