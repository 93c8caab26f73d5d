/* Bools, whole numbers and reals. What Unreal 4 does in floats under the same name as Unreal 5 does
 * in doubles is done in doubles, and rounded when it is stored. */
#include "script/standard/elementary.h"
#include "script/standard/standard.h"

#include <math.h>

/* A function of the reals a, b and c, as far as it has them. */
#define REAL_1(name, result)       \
    RW_STANDARD(name)              \
    {                              \
        double a = rw_real(in[0]); \
        return rw_bits(result);    \
    }
#define REAL_2(name, result)       \
    RW_STANDARD(name)              \
    {                              \
        double a = rw_real(in[0]); \
        double b = rw_real(in[1]); \
        return rw_bits(result);    \
    }
#define REAL_3(name, result)       \
    RW_STANDARD(name)              \
    {                              \
        double a = rw_real(in[0]); \
        double b = rw_real(in[1]); \
        double c = rw_real(in[2]); \
        return rw_bits(result);    \
    }

static double warned(rw_vm *vm, const char *name)
{
    rw_warn(vm, name);
    return 0;
}

REAL_1(absolute, fabs(a))
REAL_1(sign_of_real, (a > 0) - (a < 0))
REAL_1(square, (a * a))
REAL_1(square_root, a < 0 ? warned(vm, "Sqrt") : sqrt(a))
REAL_1(times_pi, (a * RW_PI))
REAL_1(fraction, a - trunc(a))
REAL_1(exponential, rw_exponential(a))
REAL_1(logarithm, rw_logarithm(a))
REAL_1(sine, rw_sine(a))
REAL_1(cosine, rw_cosine(a))
REAL_1(tangent, rw_sine(a) / rw_cosine(a))
REAL_1(arcsine, rw_arcsine(a))
REAL_1(arccosine, rw_arccosine(a))
REAL_1(arctangent, rw_arctangent(a, 1))
REAL_2(direction, rw_arctangent(a, b))
REAL_1(radians, rw_radians(a))
REAL_1(degrees, rw_degrees(a))
REAL_1(degree_sine, rw_sine(rw_radians(a)))
REAL_1(degree_cosine, rw_cosine(rw_radians(a)))
REAL_1(degree_tangent, rw_sine(rw_radians(a)) / rw_cosine(rw_radians(a)))
REAL_1(degree_arcsine, rw_degrees(rw_arcsine(a)))
REAL_1(degree_arccosine, rw_degrees(rw_arccosine(a)))
REAL_1(degree_arctangent, rw_degrees(rw_arctangent(a, 1)))
REAL_2(degree_direction, rw_degrees(rw_arctangent(a, b)))
REAL_2(power, rw_power(a, b))
REAL_2(real_remainder, b == 0 ? warned(vm, "Divide by zero") : fmod(a, b))
REAL_2(safe_divide, b == 0 ? 0 : a / b)
REAL_2(least, a <= b ? a : b)
REAL_2(greatest, a >= b ? a : b)
REAL_2(snap, b == 0 ? a : floor((a + b / 2) / b) * b)
REAL_3(clamp_real, rw_clamp_real(a, b, c))
REAL_3(lerp, a + c * (b - a))

RW_STANDARD(floor_whole)
{
    return rw_whole(floor(rw_real(in[0])), layouts[1] == RW_SCRIPT_INT ? INT32_MAX : INT64_MAX);
}

RW_STANDARD(ceiling_whole)
{
    return rw_whole(ceil(rw_real(in[0])), layouts[1] == RW_SCRIPT_INT ? INT32_MAX : INT64_MAX);
}

RW_STANDARD(round_whole)
{
    return rw_whole(floor(rw_real(in[0]) + 0.5),
                    layouts[1] == RW_SCRIPT_INT ? INT32_MAX : INT64_MAX);
}

RW_STANDARD(divide_with_remainder)
{
    double divisor = rw_real(in[1]);
    if (divisor == 0)
        return rw_warned(vm, "Divide by zero", 0);
    in[2] = rw_bits(fmod(rw_real(in[0]), divisor));
    return rw_whole(rw_real(in[0]) / divisor, INT32_MAX);
}

RW_STANDARD(is_nearly_equal)
{
    return fabs(rw_real(in[0]) - rw_real(in[1])) <= rw_real(in[2]);
}

RW_STANDARD(is_real_in_range)
{
    double value = rw_real(in[0]);
    return (in[3] ? value >= rw_real(in[1]) : value > rw_real(in[1])) &&
           (in[4] ? value <= rw_real(in[2]) : value < rw_real(in[2]));
}

RW_STANDARD(is_in_range)
{
    return (in[3] ? in[0] >= in[1] : in[0] > in[1]) && (in[4] ? in[0] <= in[2] : in[0] < in[2]);
}

static double position_in_range(const rw_word *in)
{
    double value = rw_real(in[0]);
    double width = rw_real(in[2]) - rw_real(in[1]);
    return fabs(width) <= RW_SMALL ? value >= rw_real(in[2]) : (value - rw_real(in[1])) / width;
}

RW_STANDARD(map_range)
{
    return rw_bits(rw_real(in[3]) + position_in_range(in) * (rw_real(in[4]) - rw_real(in[3])));
}

RW_STANDARD(map_range_clamped)
{
    double position = rw_clamp_real(position_in_range(in), 0, 1);
    return rw_bits(rw_real(in[3]) + position * (rw_real(in[4]) - rw_real(in[3])));
}

RW_STANDARD(ease_to)
{
    double gap = rw_real(in[1]) - rw_real(in[0]);
    if (rw_real(in[3]) <= 0 || gap * gap < RW_SMALL)
        return in[1];
    return rw_bits(rw_real(in[0]) + gap * rw_clamp_real(rw_real(in[2]) * rw_real(in[3]), 0, 1));
}

RW_STANDARD(step_to)
{
    double gap = rw_real(in[1]) - rw_real(in[0]);
    double step = rw_real(in[2]) * rw_real(in[3]);
    return gap * gap < RW_SMALL ? in[1] : rw_bits(rw_real(in[0]) + rw_clamp_real(gap, -step, step));
}

RW_STANDARD(clamp)
{
    return in[0] < in[1] ? in[1] : in[0] < in[2] ? in[0] : in[2];
}

RW_STANDARD(sign)
{
    return (in[0] > 0) - (in[0] < 0);
}

RW_STANDARD(complement)
{
    return ~in[0];
}

RW_STANDARD(pick)
{
    return rw_retain_as(vm, layouts[0], in[2] ? in[0] : in[1]);
}

static void find_extreme(rw_vm *vm, rw_word *in, bool is_real, bool wants_greatest)
{
    const rw_word *items = rw_items_of(vm, in[0]);
    in[1] = -1;
    rw_spend(vm, rw_count_of(vm, in[0]));
    for (uint32_t i = 0; i < rw_count_of(vm, in[0]); i++) {
        rw_word lower = wants_greatest ? in[2] : items[i];
        rw_word higher = wants_greatest ? items[i] : in[2];
        if (i == 0 || (is_real ? rw_real(lower) < rw_real(higher) : lower < higher)) {
            in[1] = i;
            in[2] = items[i];
        }
    }
}

RW_STANDARD(least_item)
{
    find_extreme(vm, in, !rw_layout_is_exact(layouts[2]), false);
    return 0;
}

RW_STANDARD(greatest_item)
{
    find_extreme(vm, in, !rw_layout_is_exact(layouts[2]), true);
    return 0;
}

/* clang-format off */
#define PAIR(type, result) "(A: " type ", B: " type "): " result

#define COMPARISONS(name, type, equal, not_equal, less, less_equal) \
    {"EqualEqual_" name name, PAIR(type, "bool"), RW_OPERATION(equal)}, \
    {"NotEqual_" name name, PAIR(type, "bool"), RW_OPERATION(not_equal)}, \
    {"Less_" name name, PAIR(type, "bool"), RW_OPERATION(less)}, \
    {"LessEqual_" name name, PAIR(type, "bool"), RW_OPERATION(less_equal)}, \
    {"Greater_" name name, PAIR(type, "bool"), RW_OPERATION(less), .swaps_inputs = true}, \
    {"GreaterEqual_" name name, PAIR(type, "bool"), RW_OPERATION(less_equal), .swaps_inputs = true}

#define WHOLE_OPERATORS(name, type, width, narrowing) \
    {"Add_" name name, PAIR(type, type), RW_OPERATION_THEN(ADD##width, narrowing)}, \
    {"Subtract_" name name, PAIR(type, type), RW_OPERATION_THEN(SUBTRACT##width, narrowing)}, \
    {"Multiply_" name name, PAIR(type, type), RW_OPERATION_THEN(MULTIPLY##width, narrowing)}, \
    {"Divide_" name name, PAIR(type, type), RW_OPERATION(DIVIDE##width)}, \
    {"Percent_" name name, PAIR(type, type), RW_OPERATION(REMAINDER)}, \
    COMPARISONS(name, type, EQUAL, NOT_EQUAL, LESS, LESS_EQUAL)

#define BIT_OPERATORS(name, type) \
    {"And_" name name, PAIR(type, type), RW_OPERATION(AND)}, \
    {"Or_" name name, PAIR(type, type), RW_OPERATION(OR)}, \
    {"Xor_" name name, PAIR(type, type), RW_OPERATION(XOR)}, \
    {"Not_" name, "(A: " type "): " type, complement}, \
    {"InRange_" name name, "(Value: " type ", Min: " type ", Max: " type ", " ENDS, is_in_range}

#define REAL_OPERATORS(name, type, narrowing) \
    {"Add_" name name, PAIR(type, type), RW_OPERATION_THEN(ADD_REAL, narrowing)}, \
    {"Subtract_" name name, PAIR(type, type), RW_OPERATION_THEN(SUBTRACT_REAL, narrowing)}, \
    {"Multiply_" name name, PAIR(type, type), RW_OPERATION_THEN(MULTIPLY_REAL, narrowing)}, \
    {"Divide_" name name, PAIR(type, type), RW_OPERATION_THEN(DIVIDE_REAL, narrowing)}, \
    {"Percent_" name name, PAIR("double", "double"), real_remainder}, \
    {"Conv_IntTo" name, "(A: int): " type, RW_OPERATION_THEN(TO_REAL, narrowing)}, \
    {"Conv_ByteTo" name, "(A: byte): " type, RW_OPERATION(TO_REAL)}, \
    {"Conv_BoolTo" name, "(A: bool): " type, RW_OPERATION(TO_REAL)}, \
    COMPARISONS(name, type, EQUAL_REAL, NOT_EQUAL_REAL, LESS_REAL, LESS_EQUAL_REAL)

#define SELECT(name, type) {"Select" name, "(A: " type ", B: " type ", PickA: bool): " type, pick}
#define EXTREMES(name, type) \
    {"MinOf" name "Array", "(Items: array<" type ">, out Index: int, out Value: " type ")", least_item}, \
    {"MaxOf" name "Array", "(Items: array<" type ">, out Index: int, out Value: " type ")", greatest_item}

#define ENDS "InclusiveMin: bool = true, InclusiveMax: bool = true): bool"
#define OF_REAL "(A: double): double"
#define OF_REALS PAIR("double", "double")
#define RANGES "(Value: double, InA: double, InB: double, OutA: double, OutB: double): double"
#define INTERPOLATION "(Current: double, Target: double, DeltaTime: double, Speed: double): double"

const rw_standard rw_standard_numbers[] = {
    {"Not_PreBool", "(A: bool): bool", RW_OPERATION(NOT)},
    {"BooleanAND", PAIR("bool", "bool"), RW_OPERATION(BOTH)},
    {"BooleanOR", PAIR("bool", "bool"), RW_OPERATION(EITHER)},
    {"BooleanNAND", PAIR("bool", "bool"), RW_OPERATION_THEN(BOTH, NOT)},
    {"BooleanNOR", PAIR("bool", "bool"), RW_OPERATION_THEN(EITHER, NOT)},
    {"BooleanXOR", PAIR("bool", "bool"), RW_OPERATION(NOT_EQUAL)},
    {"EqualEqual_BoolBool", PAIR("bool", "bool"), RW_OPERATION(EQUAL)},
    {"NotEqual_BoolBool", PAIR("bool", "bool"), RW_OPERATION(NOT_EQUAL)},

    WHOLE_OPERATORS("Byte", "byte", , TO_BYTE),
    WHOLE_OPERATORS("Int", "int", , MOVE),
    WHOLE_OPERATORS("Int64", "int64", _WIDE, MOVE),
    BIT_OPERATORS("Int", "int"),
    BIT_OPERATORS("Int64", "int64"),
    {"BMin", PAIR("byte", "byte"), RW_OPERATION(MINIMUM)},
    {"BMax", PAIR("byte", "byte"), RW_OPERATION(MAXIMUM)},
    {"Min", PAIR("int", "int"), RW_OPERATION(MINIMUM)},
    {"Max", PAIR("int", "int"), RW_OPERATION(MAXIMUM)},
    {"MinInt64", PAIR("int64", "int64"), RW_OPERATION(MINIMUM)},
    {"MaxInt64", PAIR("int64", "int64"), RW_OPERATION(MAXIMUM)},
    {"Clamp", "(Value: int, Min: int, Max: int): int", clamp},
    {"ClampInt64", "(Value: int64, Min: int64, Max: int64): int64", clamp},
    {"Abs_Int", "(A: int): int", RW_OPERATION_THEN(ABSOLUTE, TO_INT)},
    {"Abs_Int64", "(A: int64): int64", RW_OPERATION(ABSOLUTE)},
    {"SignOfInteger", "(A: int): int", sign},
    {"SignOfInteger64", "(A: int64): int64", sign},
    {"Conv_BoolToInt", "(A: bool): int", RW_OPERATION(MOVE)},
    {"Conv_BoolToByte", "(A: bool): byte", RW_OPERATION(MOVE)},
    {"Conv_ByteToInt", "(A: byte): int", RW_OPERATION(MOVE)},
    {"Conv_ByteToInt64", "(A: byte): int64", RW_OPERATION(MOVE)},
    {"Conv_IntToInt64", "(A: int): int64", RW_OPERATION(MOVE)},
    {"Conv_IntToBool", "(A: int): bool", RW_OPERATION(TO_BOOL)},
    {"Conv_IntToByte", "(A: int): byte", RW_OPERATION(TO_BYTE)},
    {"Conv_Int64ToByte", "(A: int64): byte", RW_OPERATION(TO_BYTE)},
    {"Conv_Int64ToInt", "(A: int64): int", RW_OPERATION(TO_INT)},

    REAL_OPERATORS("Float", "float", TO_FLOAT),
    REAL_OPERATORS("Double", "double", MOVE),
    {"Multiply_IntFloat", OF_REALS, RW_OPERATION(MULTIPLY_REAL)},
    {"Conv_Int64ToDouble", "(A: int64): double", RW_OPERATION(TO_REAL)},
    {"Conv_DoubleToInt64", "(A: double): int64", RW_OPERATION(TRUNCATE_WIDE)},
    {"Conv_DoubleToFloat", "(A: double): float", RW_OPERATION(TO_FLOAT)},
    {"Conv_FloatToDouble", "(A: float): double", RW_OPERATION(MOVE)},
    {"FTrunc", "(A: double): int", RW_OPERATION(TRUNCATE)},
    {"FTrunc64", "(A: double): int64", RW_OPERATION(TRUNCATE_WIDE)},
    {"FFloor", "(A: double): int", floor_whole},
    {"FFloor64", "(A: double): int64", floor_whole},
    {"FCeil", "(A: double): int", ceiling_whole},
    {"FCeil64", "(A: double): int64", ceiling_whole},
    {"Round", "(A: double): int", round_whole},
    {"Round64", "(A: double): int64", round_whole},
    {"Fraction", OF_REAL, fraction},
    {"Abs", OF_REAL, absolute},
    {"SignOfFloat", OF_REAL, sign_of_real},
    {"Square", OF_REAL, square},
    {"Sqrt", OF_REAL, square_root},
    {"MultiplyByPi", OF_REAL, times_pi},
    {"Exp", OF_REAL, exponential},
    {"Loge", OF_REAL, logarithm},
    {"MultiplyMultiply_FloatFloat", OF_REALS, power},
    {"Sin", OF_REAL, sine},
    {"Cos", OF_REAL, cosine},
    {"Tan", OF_REAL, tangent},
    {"Asin", OF_REAL, arcsine},
    {"Acos", OF_REAL, arccosine},
    {"Atan", OF_REAL, arctangent},
    {"Atan2", "(Y: double, X: double): double", direction},
    {"DegSin", OF_REAL, degree_sine},
    {"DegCos", OF_REAL, degree_cosine},
    {"DegTan", OF_REAL, degree_tangent},
    {"DegAsin", OF_REAL, degree_arcsine},
    {"DegAcos", OF_REAL, degree_arccosine},
    {"DegAtan", OF_REAL, degree_arctangent},
    {"DegAtan2", "(Y: double, X: double): double", degree_direction},
    {"DegreesToRadians", OF_REAL, radians},
    {"RadiansToDegrees", OF_REAL, degrees},
    {"SafeDivide", OF_REALS, safe_divide},
    {"FMod", "(Dividend: double, Divisor: double, out Remainder: double): int", divide_with_remainder},
    {"FMin", OF_REALS, least},
    {"FMax", OF_REALS, greatest},
    {"FClamp", "(Value: double, Min: double, Max: double): double", clamp_real},
    {"GridSnap_Float", "(Location: double, GridSize: double): double", snap},
    {"Lerp", "(A: double, B: double, Alpha: double): double", lerp},
    {"MapRangeClamped", RANGES, map_range_clamped},
    {"MapRangeUnclamped", RANGES, map_range},
    {"FInterpTo", INTERPOLATION, ease_to},
    {"FInterpTo_Constant", INTERPOLATION, step_to},
    {"NearlyEqual_FloatFloat", "(A: double, B: double, Tolerance: double = 0.000001): bool", is_nearly_equal},
    {"InRange_FloatFloat", "(Value: double, Min: double, Max: double, " ENDS, is_real_in_range},

    EXTREMES("Byte", "byte"),
    EXTREMES("Int", "int"),
    EXTREMES("Float", "double"),
    SELECT("Int", "int"),
    SELECT("Float", "double"),
    SELECT("String", "string"),
    SELECT("Name", "name"),
    SELECT("Text", "text"),
    SELECT("Object", "object"),
    SELECT("Class", "class"),
    SELECT("Vector", "Vector"),
    SELECT("Rotator", "Rotator"),
    SELECT("Color", "LinearColor"),
    SELECT("Transform", "Transform"),
    {0},
};
/* clang-format on */
