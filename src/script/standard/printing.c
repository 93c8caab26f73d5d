#include "script/standard/printing.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

size_t rw_print_fixed(char *text, double real, int decimals)
{
    if (!isfinite(real))
        return (size_t)snprintf(text, RW_REAL_TEXT_BYTES, "%s",
                                isnan(real) ? "nan"
                                : real < 0  ? "-inf"
                                            : "inf");
    size_t length = (size_t)snprintf(text, RW_REAL_TEXT_BYTES, "%.*f", decimals, real);
    if (!decimals)
        return length;
    size_t point = strspn(text, "-0123456789");
    text[point] = '.';
    memmove(text + point + 1, text + length - decimals, (size_t)decimals + 1);
    return point + 1 + (size_t)decimals;
}

char *rw_print_whole(char *end, int64_t whole)
{
    char *first = end;
    uint64_t rest = whole < 0 ? 0 - (uint64_t)whole : (uint64_t)whole;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (whole < 0)
        *--first = '-';
    return first;
}

rw_word rw_string_of_whole(rw_vm *vm, int64_t whole)
{
    char text[RW_WHOLE_TEXT_BYTES];
    const char *first = rw_print_whole(text + sizeof text, whole);
    return rw_string_from_ascii(vm, first, (size_t)(text + sizeof text - first));
}

rw_word rw_string_of_real(rw_vm *vm, double real)
{
    char text[RW_REAL_TEXT_BYTES];
    size_t length = rw_print_fixed(text, real == 0 ? 0 : real, 6);
    while (text[length - 1] == '0' && text[length - 2] != '.')
        length--;
    return rw_string_from_ascii(vm, text, length);
}

rw_word rw_string_of_fields(rw_vm *vm, rw_word record, const char *labels, int decimals)
{
    char text[4 * (RW_REAL_TEXT_BYTES + 3)];
    size_t length = 0;
    for (int i = 0; labels[i]; i++) {
        if (i)
            text[length++] = ' ';
        text[length++] = labels[i];
        text[length++] = '=';
        length += rw_print_fixed(text + length, rw_real(rw_get_field(vm, record, i)), decimals);
    }
    return rw_string_from_ascii(vm, text, length);
}

typedef struct scanner {
    const uint16_t *next, *end;
} scanner;

static bool accept(scanner *text, char wanted)
{
    bool is_there = text->next < text->end && rw_unit_lower(*text->next) == wanted;
    text->next += is_there;
    return is_there;
}

static bool sees_digit(const scanner *text)
{
    return text->next < text->end && rw_unit_is_digit(*text->next);
}

static bool read_is_negative(scanner *text)
{
    return !accept(text, '+') && accept(text, '-');
}

static scanner scan(const rw_vm *vm, rw_word string)
{
    scanner text = {rw_units_of(vm, string), rw_units_of(vm, string) + rw_count_of(vm, string)};
    while (text.next < text.end && rw_unit_is_space(*text.next))
        text.next++;
    return text;
}

/* Stops at the ends of the range. */
static int64_t read_whole(scanner *text)
{
    bool is_negative = read_is_negative(text);
    uint64_t limit = (uint64_t)INT64_MAX + is_negative;
    uint64_t size = 0;
    while (sees_digit(text)) {
        uint64_t digit = (uint64_t)(*text->next++ - '0');
        size = size > (limit - digit) / 10 ? limit : size * 10 + digit;
    }
    return (int64_t)(is_negative ? 0 - size : size);
}

int64_t rw_whole_of_string(const rw_vm *vm, rw_word string)
{
    scanner text = scan(vm, string);
    return read_whole(&text);
}

/* Spelt again without a point, since that is what depends on the locale. */
double rw_real_of_string(const rw_vm *vm, rw_word string)
{
    enum {
        MOST_DIGITS = 60,
        WIDEST_EXPONENT = 100000
    };
    scanner text = scan(vm, string);
    bool is_negative = read_is_negative(&text);
    char digits[MOST_DIGITS + 32] = "0";
    size_t length = 1;
    int64_t exponent = 0;
    for (bool is_fraction = false;;) {
        if (!is_fraction && accept(&text, '.'))
            is_fraction = true;
        if (!sees_digit(&text))
            break;
        char digit = (char)*text.next++;
        bool is_kept = length < MOST_DIGITS;
        if (is_kept && (length > 1 || digit != '0'))
            digits[length++] = digit;
        exponent += !is_kept - is_fraction;
    }
    int64_t written = accept(&text, 'e') ? read_whole(&text) : 0;
    exponent += written > WIDEST_EXPONENT    ? WIDEST_EXPONENT
                : written < -WIDEST_EXPONENT ? -WIDEST_EXPONENT
                                             : written;
    snprintf(digits + length, sizeof digits - length, "e%lld", (long long)exponent);
    double size = strtod(digits, NULL);
    return is_negative ? -size : size;
}
