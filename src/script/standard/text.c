/* Numbers as text for players, and Format. The culture is always English. */
#include "script/standard/printing.h"
#include "script/standard/standard.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum {
    MOST_DIGITS = 324,
    MOST_DECIMALS = 18,
};

typedef enum rounding {
    HALF_TO_EVEN,
    HALF_FROM_ZERO,
    HALF_TO_ZERO,
    FROM_ZERO,
    TO_ZERO,
    DOWNWARDS,
    UPWARDS,
} rounding;

typedef struct style {
    bool shows_plus, has_groups;
    int64_t fewest_digits, most_digits, fewest_decimals, most_decimals;
    int64_t rounding;
} style;

static const style plain_style = {false, true, 1, MOST_DIGITS, 0, 3, HALF_TO_EVEN};

static int64_t limited(int64_t value, int64_t most)
{
    return value < 0 ? 0 : value < most ? value : most;
}

/* `digits` has no leading zeros. Too many lose the first ones. */
static rw_word lay_out(rw_vm *vm, bool is_negative, const char *digits, const char *decimals,
                       style how)
{
    char text[2 * MOST_DIGITS + MOST_DECIMALS];
    size_t length = 0;
    if (is_negative || how.shows_plus)
        text[length++] = is_negative ? '-' : '+';
    int64_t count = (int64_t)strlen(digits);
    int64_t shown = limited(count > how.fewest_digits ? count : how.fewest_digits,
                            limited(how.most_digits, MOST_DIGITS));
    for (int64_t left = shown; left > 0; left--) {
        text[length++] = (char)(left > count ? '0' : digits[count - left]);
        if (how.has_groups && left > 1 && left % 3 == 1)
            text[length++] = ',';
    }
    if (*decimals)
        text[length++] = '.';
    while (*decimals)
        text[length++] = *decimals++;
    return rw_string_from_ascii(vm, text, length);
}

static rw_word text_of_whole(rw_vm *vm, int64_t whole, style how)
{
    char digits[24] = "";
    if (whole)
        snprintf(digits, sizeof digits, "%" PRIu64,
                 whole < 0 ? 0 - (uint64_t)whole : (uint64_t)whole);
    return lay_out(vm, whole < 0, digits, "", how);
}

static bool rounds_away(int64_t mode, double rest, bool is_odd, bool is_negative)
{
    if (mode <= HALF_TO_ZERO)
        return rest > 0.5 ||
               (rest == 0.5 && (mode == HALF_FROM_ZERO || (mode == HALF_TO_EVEN && is_odd)));
    return rest > 0 && (mode == FROM_ZERO || mode == (is_negative ? DOWNWARDS : UPWARDS));
}

static rw_word text_of_real(rw_vm *vm, double real, style how)
{
    if (!isfinite(real))
        return rw_string_of_real(vm, real);
    int count = (int)limited(how.most_decimals, MOST_DECIMALS);
    uint64_t scale = 1;
    for (int i = 0; i < count; i++)
        scale *= 10;
    double whole = floor(fabs(real));
    double scaled = (fabs(real) - whole) * (double)scale;
    uint64_t fraction = (uint64_t)scaled;
    bool is_odd = count ? fraction % 2 : fmod(whole, 2) != 0;
    fraction += rounds_away(how.rounding, scaled - floor(scaled), is_odd, real < 0);
    whole += fraction >= scale;

    char digits[RW_REAL_TEXT_BYTES] = "";
    if (whole > 0)
        rw_print_fixed(digits, whole, 0);
    char decimals[24];
    snprintf(decimals, sizeof decimals, "%0*" PRIu64, count, fraction % scale);
    while (count > limited(how.fewest_decimals, count) && decimals[count - 1] == '0')
        count--;
    decimals[count] = '\0';
    return lay_out(vm, real < 0, digits, decimals, how);
}

RW_STANDARD(from_whole)
{
    return text_of_whole(vm, in[0], (style){in[1], in[2], in[3], in[4]});
}

RW_STANDARD(from_whole_without_sign)
{
    return text_of_whole(vm, in[0], (style){false, in[1], in[2], in[3]});
}

RW_STANDARD(from_real)
{
    return text_of_real(vm, rw_real(in[0]),
                        (style){in[2], in[3], in[4], in[5], in[6], in[7], in[1]});
}

RW_STANDARD(from_real_without_sign)
{
    return text_of_real(vm, rw_real(in[0]),
                        (style){false, in[2], in[3], in[4], in[5], in[6], in[1]});
}

/* ---- Format ---- */

/* The fields of a FormatArgumentData. */
enum {
    NAME,
    TYPE,
    TEXT,
    WHOLE,
    FLOAT,
    DOUBLE
};

static rw_word text_of_argument(rw_vm *vm, rw_word argument)
{
    enum {
        IS_INT,
        IS_UNSIGNED,
        IS_FLOAT,
        IS_DOUBLE,
        IS_TEXT
    };
    rw_word type = rw_get_field(vm, argument, TYPE);
    if (type == IS_INT || type == IS_UNSIGNED)
        return text_of_whole(vm, rw_get_field(vm, argument, WHOLE), plain_style);
    if (type == IS_FLOAT || type == IS_DOUBLE)
        return text_of_real(vm,
                            rw_real(rw_get_field(vm, argument, type == IS_FLOAT ? FLOAT : DOUBLE)),
                            plain_style);
    return type == IS_TEXT ? rw_retain(vm, rw_get_field(vm, argument, TEXT)) : 0;
}

/* The argument that "{Name}" at `start` means, and where that ends; or 0. */
static rw_word argument_at(rw_vm *vm, const rw_word *in, uint32_t start, uint32_t *end)
{
    const uint16_t *units = rw_units_of(vm, in[0]);
    for (uint32_t i = 0; units[start] == '{' && i < rw_count_of(vm, in[1]); i++) {
        rw_word argument = rw_items_of(vm, in[1])[i];
        rw_word name = rw_get_field(vm, argument, NAME);
        uint32_t length = rw_count_of(vm, name);
        *end = start + length + 2;
        if (*end <= rw_count_of(vm, in[0]) && units[*end - 1] == '}' &&
            memcmp(units + start + 1, rw_units_of(vm, name), length * sizeof *units) == 0)
            return argument;
    }
    return 0;
}

RW_STANDARD(format)
{
    rw_word result = 0;
    for (uint32_t at = 0, end = 0; at < rw_count_of(vm, in[0]) && !vm->is_halted; at = end) {
        rw_word argument = argument_at(vm, in, at, &end);
        if (!argument) {
            rw_word next = rw_do_GET_UNIT(vm, in[0], (rw_word)at + 1);
            at += rw_units_of(vm, in[0])[at] == '`' &&
                  (next == '{' || next == '}' || next == '`' || next == '|');
            result = rw_string_append_slice(vm, result, in[0], at, 1);
            end = at + 1;
            continue;
        }
        if (rw_do_GET_UNIT(vm, in[0], end) == '|')
            rw_machine_tally(vm, RW_SCRIPT_SKIPPED, "Format with a plural or a gender");
        rw_word text = text_of_argument(vm, argument);
        result = rw_string_append(vm, result, text);
        rw_release(vm, text);
    }
    return result;
}

/* clang-format off */
#define SIGN "AlwaysSign: bool = false, "
#define DIGITS "Grouping: bool = true, MinDigits: int = 1, MaxDigits: int = 324"
#define DECIMALS ", MinDecimals: int = 0, MaxDecimals: int = 3): text"

/* Older engines lack AlwaysSign. */
const rw_standard rw_standard_text[] = {
    {"Conv_ByteToText", "(Value: byte, " SIGN DIGITS "): text", from_whole},
    {"Conv_IntToText", "(Value: int, " SIGN DIGITS "): text", from_whole},
    {"Conv_IntToText", "(Value: int, " DIGITS "): text", from_whole_without_sign},
    {"Conv_Int64ToText", "(Value: int64, " SIGN DIGITS "): text", from_whole},
    {"Conv_FloatToText", "(Value: double, Rounding: byte = 0, " SIGN DIGITS DECIMALS, from_real},
    {"Conv_FloatToText", "(Value: double, Rounding: byte = 0, " DIGITS DECIMALS, from_real_without_sign},
    {"Conv_DoubleToText", "(Value: double, Rounding: byte = 0, " SIGN DIGITS DECIMALS, from_real},
    {"Format", "(Pattern: text, Arguments: array<FormatArgumentData>): text", format},
    {0},
};
/* clang-format on */
