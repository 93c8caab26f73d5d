/* Strings and names. */
#include "script/standard/printing.h"
#include "script/standard/standard.h"

static rw_word literal(rw_vm *vm, const char *text)
{
    return rw_string_from_ascii(vm, text, strlen(text));
}

/* ---- Conversions ---- */

RW_STANDARD(from_whole)
{
    return rw_string_of_whole(vm, in[0]);
}

RW_STANDARD(from_real)
{
    return rw_string_of_real(vm, rw_real(in[0]));
}

RW_STANDARD(from_bool)
{
    return literal(vm, in[0] ? "true" : "false");
}

RW_STANDARD(from_name)
{
    return rw_count_of(vm, in[0]) ? rw_retain(vm, in[0]) : literal(vm, "None");
}

RW_STANDARD(from_object)
{
    return rw_object_name(vm, in[0]);
}

RW_STANDARD(from_vector)
{
    return rw_string_of_fields(vm, in[0], "XYZ", 3);
}

RW_STANDARD(from_flat_vector)
{
    return rw_string_of_fields(vm, in[0], "XY", 3);
}

RW_STANDARD(from_rotator)
{
    return rw_string_of_fields(vm, in[0], "PYR", 6);
}

RW_STANDARD(from_color)
{
    static const char *const labels[] = {"(R=", ",G=", ",B=", ",A="};
    char text[4 * (RW_REAL_TEXT_BYTES + 3)];
    size_t length = 0;
    for (int i = 0; i < 4; i++) {
        memcpy(text + length, labels[i], 3);
        length += 3 + rw_print_fixed(text + length + 3, rw_real(rw_get_field(vm, in[0], i)), 6);
    }
    text[length++] = ')';
    return rw_string_from_ascii(vm, text, length);
}

RW_STANDARD(to_name)
{
    return rw_string_to_name(vm, rw_retain(vm, in[0]));
}

RW_STANDARD(to_int)
{
    return rw_wrap((uint64_t)rw_whole_of_string(vm, in[0]));
}

RW_STANDARD(to_int64)
{
    return rw_whole_of_string(vm, in[0]);
}

RW_STANDARD(to_double)
{
    return rw_bits(rw_real_of_string(vm, in[0]));
}

RW_STANDARD(to_float)
{
    return rw_bits((float)rw_real_of_string(vm, in[0]));
}

/* The value, as `print` gives it, between a prefix and a suffix and after a string. */
static rw_word build(rw_vm *vm, rw_word *in, rw_standard_body *print)
{
    rw_word value = print(vm, &in[2], NULL);
    rw_word built = rw_string_append(vm, rw_retain(vm, in[0]), in[1]);
    built = rw_string_append(vm, rw_string_append(vm, built, value), in[3]);
    rw_release(vm, value);
    return built;
}

RW_STANDARD(build_whole)
{
    return build(vm, in, from_whole);
}

RW_STANDARD(build_real)
{
    return build(vm, in, from_real);
}

RW_STANDARD(build_bool)
{
    return build(vm, in, from_bool);
}

RW_STANDARD(build_name)
{
    return build(vm, in, from_name);
}

RW_STANDARD(build_object)
{
    return build(vm, in, from_object);
}

RW_STANDARD(build_vector)
{
    return build(vm, in, from_vector);
}

RW_STANDARD(build_rotator)
{
    return build(vm, in, from_rotator);
}

/* ---- Parts ---- */

static int64_t fitted(const rw_vm *vm, rw_word string, int64_t count)
{
    int64_t length = rw_count_of(vm, string);
    return count < 0 ? 0 : count < length ? count : length;
}

RW_STANDARD(right)
{
    return rw_string_slice(vm, in[0], rw_count_of(vm, in[0]) - fitted(vm, in[0], in[1]), INT32_MAX);
}

RW_STANDARD(left_chop)
{
    return rw_string_slice(vm, in[0], 0, rw_count_of(vm, in[0]) - fitted(vm, in[0], in[1]));
}

RW_STANDARD(right_chop)
{
    return rw_string_slice(vm, in[0], fitted(vm, in[0], in[1]), INT32_MAX);
}

static rw_word trimmed(rw_vm *vm, rw_word string, bool trims_start, bool trims_end)
{
    const uint16_t *units = rw_units_of(vm, string);
    int64_t start = 0;
    int64_t end = rw_count_of(vm, string);
    while (trims_start && start < end && rw_unit_is_space(units[start]))
        start++;
    while (trims_end && start < end && rw_unit_is_space(units[end - 1]))
        end--;
    return rw_string_slice(vm, string, start, end - start);
}

RW_STANDARD(trim_start)
{
    return trimmed(vm, in[0], true, false);
}

RW_STANDARD(trim_end)
{
    return trimmed(vm, in[0], false, true);
}

RW_STANDARD(trim_both)
{
    return trimmed(vm, in[0], true, true);
}

static rw_word recased(rw_vm *vm, rw_word string, uint16_t from_a, uint16_t to_a)
{
    rw_word copy = rw_string_new(vm, rw_count_of(vm, string));
    for (uint32_t i = 0; i < rw_count_of(vm, copy); i++) {
        uint16_t unit = rw_units_of(vm, string)[i];
        bool changes = unit >= from_a && unit <= from_a + ('z' - 'a');
        rw_units_of(vm, copy)[i] = changes ? (uint16_t)(unit - from_a + to_a) : unit;
    }
    return copy;
}

RW_STANDARD(to_upper)
{
    return recased(vm, in[0], 'a', 'A');
}

RW_STANDARD(to_lower)
{
    return recased(vm, in[0], 'A', 'a');
}

RW_STANDARD(reversed)
{
    rw_word copy = rw_string_new(vm, rw_count_of(vm, in[0]));
    uint32_t count = rw_count_of(vm, copy);
    for (uint32_t i = 0; i < count; i++)
        rw_units_of(vm, copy)[i] = rw_units_of(vm, in[0])[count - 1 - i];
    return copy;
}

static rw_word padded(rw_vm *vm, rw_word string, int64_t width, bool pads_left)
{
    int64_t count = rw_count_of(vm, string);
    if (width <= count)
        return rw_retain(vm, string);
    rw_word copy = rw_string_new(vm, (uint64_t)width);
    int64_t start = pads_left ? width - count : 0;
    for (int64_t i = 0; copy && i < width; i++)
        rw_units_of(vm, copy)[i] =
            i >= start && i < start + count ? rw_units_of(vm, string)[i - start] : ' ';
    return copy;
}

RW_STANDARD(left_pad)
{
    return padded(vm, in[0], in[1], true);
}

RW_STANDARD(right_pad)
{
    return padded(vm, in[0], in[1], false);
}

RW_STANDARD(characters)
{
    uint32_t count = rw_count_of(vm, in[0]);
    rw_word array = 0;
    if (!count || !rw_array_own(vm, &array, layouts[1], count))
        return 0;
    for (uint32_t i = 0; i < count; i++)
        array = rw_add_item(vm, array, rw_string_slice(vm, in[0], i, 1), layouts[1]);
    return array;
}

/* ---- Searching. The empty string is never found. ---- */

static bool matches_at(const rw_vm *vm, rw_word string, int64_t start, rw_word part,
                       bool ignores_case)
{
    uint32_t count = rw_count_of(vm, part);
    if (!count || start < 0 || start + count > rw_count_of(vm, string))
        return false;
    const uint16_t *units = rw_units_of(vm, string) + start;
    const uint16_t *wanted = rw_units_of(vm, part);
    for (uint32_t i = 0; i < count; i++)
        if (units[i] != wanted[i] &&
            (!ignores_case || rw_unit_lower(units[i]) != rw_unit_lower(wanted[i])))
            return false;
    return true;
}

/* Tries each start in turn, from `start` on in steps of 1 or -1. */
static inline int64_t search(const rw_vm *vm, rw_word string, int64_t start, int64_t step,
                             rw_word part, bool ignores_case)
{
    uint32_t length = rw_count_of(vm, part);
    if (!length || length > rw_count_of(vm, string))
        return -1;
    const uint16_t *units = rw_units_of(vm, string);
    uint64_t last = rw_count_of(vm, string) - length;
    /* The bit that tells a letter's case is left out of the first, rough test. */
    unsigned case_bit = ignores_case ? 'a' - 'A' : 0;
    unsigned first = *rw_units_of(vm, part) | case_bit;
    int64_t at = start;
    for (; (uint64_t)at <= last; at += step)
        if ((units[at] | case_bit) == first &&
            (!rw_spend(vm, length) || matches_at(vm, string, at, part, ignores_case)))
            break;
    return rw_spend(vm, (uint64_t)((at - start) * step) + 1) && (uint64_t)at <= last ? at : -1;
}

static int64_t find_from(const rw_vm *vm, rw_word string, int64_t start, rw_word part,
                         bool ignores_case)
{
    return search(vm, string, start, 1, part, ignores_case);
}

/* Backwards, a match has to end by `position`. -1 stands for the whole string. */
static int64_t find(const rw_vm *vm, rw_word string, rw_word part, bool ignores_case,
                    bool is_backwards, int64_t position)
{
    if (!is_backwards)
        return find_from(vm, string, position < 0 ? 0 : position, part, ignores_case);
    int64_t end = position == -1 ? rw_count_of(vm, string) : fitted(vm, string, position);
    return search(vm, string, end - rw_count_of(vm, part), -1, part, ignores_case);
}

RW_STANDARD(find_part)
{
    return find(vm, in[0], in[1], !in[2], in[3], in[4]);
}

RW_STANDARD(contains)
{
    return find_from(vm, in[0], 0, in[1], !in[2]) >= 0;
}

RW_STANDARD(starts_with)
{
    return matches_at(vm, in[0], 0, in[1], in[2]);
}

RW_STANDARD(ends_with)
{
    return matches_at(vm, in[0], (int64_t)rw_count_of(vm, in[0]) - rw_count_of(vm, in[1]), in[1],
                      in[2]);
}

RW_STANDARD(split)
{
    int64_t start = find(vm, in[0], in[1], in[4], in[5], -1);
    if (start < 0)
        return false;
    in[2] = rw_adopt(vm, in[2], rw_string_slice(vm, in[0], 0, start));
    in[3] =
        rw_adopt(vm, in[3], rw_string_slice(vm, in[0], start + rw_count_of(vm, in[1]), INT32_MAX));
    return true;
}

RW_STANDARD(pieces)
{
    int64_t count = rw_count_of(vm, in[0]);
    rw_word array = 0;
    for (int64_t start = 0; count && rw_count_of(vm, in[1]) && start <= count;) {
        int64_t end = find_from(vm, in[0], start, in[1], false);
        end = end < 0 ? count : end;
        if (end > start || !in[2])
            array =
                rw_add_item(vm, array, rw_string_slice(vm, in[0], start, end - start), layouts[3]);
        start = end + rw_count_of(vm, in[1]);
    }
    return array;
}

RW_STANDARD(join)
{
    rw_word joined = 0;
    for (uint32_t i = 0; i < rw_count_of(vm, in[0]) && !vm->is_halted; i++) {
        if (i)
            joined = rw_string_append(vm, joined, in[1]);
        joined = rw_string_append(vm, joined, rw_items_of(vm, in[0])[i]);
    }
    return joined;
}

RW_STANDARD(replace)
{
    rw_word result = 0;
    for (uint32_t start = 0; !vm->is_halted;) {
        int64_t found = find_from(vm, in[0], start, in[1], in[3]);
        uint32_t end = found < 0 ? rw_count_of(vm, in[0]) : (uint32_t)found;
        result = rw_string_append_slice(vm, result, in[0], start, end - start);
        if (found < 0)
            break;
        result = rw_string_append(vm, result, in[2]);
        start = end + rw_count_of(vm, in[1]);
    }
    return result;
}

RW_STANDARD(is_numeric)
{
    const uint16_t *units = rw_units_of(vm, in[0]);
    uint32_t count = rw_count_of(vm, in[0]);
    uint32_t points = 0;
    for (uint32_t i = 0; i < count; i++) {
        bool is_sign = i == 0 && (units[i] == '-' || units[i] == '+');
        if (!is_sign && !rw_unit_is_digit(units[i]) && (units[i] != '.' || points++))
            return false;
    }
    return count > 0;
}

/* clang-format off */
#define EQUALITIES(name, type, opcode) \
    {"EqualEqual_" name, "(A: " type ", B: " type "): bool", RW_OPERATION(opcode)}, \
    {"NotEqual_" name, "(A: " type ", B: " type "): bool", RW_OPERATION_THEN(opcode, NOT)}

#define BUILD(name, type, body) \
    {"BuildString_" name, "(AppendTo: string, Prefix: string, Value: " type ", Suffix: string): string", body}

#define COUNTED "(Source: string, Count: int): string"

const rw_standard rw_standard_strings[] = {
    EQUALITIES("StrStr", "string", EQUAL_STRING),
    EQUALITIES("StriStri", "string", EQUAL_NAME),
    EQUALITIES("NameName", "name", EQUAL_NAME),
    EQUALITIES("TextText", "text", EQUAL_STRING),
    EQUALITIES("IgnoreCase_TextText", "text", EQUAL_NAME),
    {"Concat_StrStr", "(A: string, B: string): string", .form = RW_FORM_JOIN},
    {"Len", "(Source: string): int", RW_OPERATION(LENGTH)},
    {"IsEmpty", "(Source: string): bool", RW_OPERATION_THEN(LENGTH, NOT)},
    {"GetCharacterAsNumber", "(Source: string, Index: int = 0): int", RW_OPERATION(GET_UNIT)},
    {"GetCharacterArrayFromString", "(Source: string): array<string>", characters},
    {"GetSubstring", "(Source: string, Start: int = 0, Length: int = 1): string", .form = RW_FORM_SLICE},
    {"Mid", "(Source: string, Start: int, Count: int): string", .form = RW_FORM_SLICE},
    {"Left", COUNTED, .form = RW_FORM_SLICE},
    {"Right", COUNTED, right},
    {"LeftChop", COUNTED, left_chop},
    {"RightChop", COUNTED, right_chop},
    {"LeftPad", COUNTED, left_pad},
    {"RightPad", COUNTED, right_pad},
    {"Trim", "(Source: string): string", trim_start},
    {"TrimTrailing", "(Source: string): string", trim_end},
    {"ToUpper", "(Source: string): string", to_upper},
    {"ToLower", "(Source: string): string", to_lower},
    {"Reverse", "(Source: string): string", reversed},
    {"IsNumeric", "(Source: string): bool", is_numeric},
    {"Contains", "(Source: string, Part: string, UseCase: bool = false, FromEnd: bool = false): bool", contains},
    {"FindSubstring", "(Source: string, Part: string, UseCase: bool = false, FromEnd: bool = false, "
                      "Start: int = -1): int", find_part},
    {"StartsWith", "(Source: string, Prefix: string, IgnoreCase: byte = 1): bool", starts_with},
    {"EndsWith", "(Source: string, Suffix: string, IgnoreCase: byte = 1): bool", ends_with},
    {"Split", "(Source: string, Separator: string, out Left: string, out Right: string, "
              "IgnoreCase: byte = 1, FromEnd: byte = 0): bool", split, .keeps_outputs = true},
    {"ParseIntoArray", "(Source: string, Separator: string, DropEmpty: bool = true): array<string>", pieces},
    {"JoinStringArray", "(Source: array<string>, Separator: string): string", join},
    {"Replace", "(Source: string, From: string, To: string, IgnoreCase: byte = 1): string", replace},

    {"Conv_BoolToString", "(A: bool): string", from_bool},
    {"Conv_ByteToString", "(A: byte): string", from_whole},
    {"Conv_IntToString", "(A: int): string", from_whole},
    {"Conv_Int64ToString", "(A: int64): string", from_whole},
    {"Conv_FloatToString", "(A: double): string", from_real},
    {"Conv_DoubleToString", "(A: double): string", from_real},
    {"Conv_NameToString", "(A: name): string", from_name},
    {"Conv_ObjectToString", "(A: object): string", from_object},
    {"Conv_VectorToString", "(A: Vector): string", from_vector},
    {"Conv_Vector2dToString", "(A: Vector2D): string", from_flat_vector},
    {"Conv_RotatorToString", "(A: Rotator): string", from_rotator},
    {"Conv_ColorToString", "(A: LinearColor): string", from_color},
    {"Conv_StringToName", "(A: string): name", to_name},
    {"Conv_StringToInt", "(A: string): int", to_int},
    {"Conv_StringToInt64", "(A: string): int64", to_int64},
    {"Conv_StringToFloat", "(A: string): float", to_float},
    {"Conv_StringToDouble", "(A: string): double", to_double},
    BUILD("Bool", "bool", build_bool),
    BUILD("Int", "int", build_whole),
    BUILD("Float", "double", build_real),
    BUILD("Double", "double", build_real),
    BUILD("Name", "name", build_name),
    BUILD("Object", "object", build_object),
    BUILD("Vector", "Vector", build_vector),
    BUILD("Rotator", "Rotator", build_rotator),

    /* Without translations, a text is its source string. */
    {"Conv_StringToText", "(A: string): text", RW_OPERATION(MOVE)},
    {"Conv_TextToString", "(A: text): string", RW_OPERATION(MOVE)},
    {"Conv_NameToText", "(A: name): text", from_name},
    {"Conv_BoolToText", "(A: bool): text", from_bool},
    {"Conv_ObjectToText", "(A: object): text", from_object},
    {"TextIsEmpty", "(A: text): bool", RW_OPERATION_THEN(LENGTH, NOT)},
    {"TextTrimPreceding", "(A: text): text", trim_start},
    {"TextTrimTrailing", "(A: text): text", trim_end},
    {"TextTrimPrecedingAndTrailing", "(A: text): text", trim_both},
    {0},
};
/* clang-format on */
