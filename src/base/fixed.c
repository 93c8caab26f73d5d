#include "base/fixed.h"

#include "base/decimal.h"
#include "base/text.h"

#include <string.h>

/* Further digits cannot bring a number back into range, or change how it rounds. */
#define WHOLE_LIMIT INT64_C(100000000000)
#define FRACTION_LIMIT INT64_C(100000000000)

rw_fixed rw_fixed_power(rw_fixed base, int32_t exponent)
{
    rw_fixed result = RW_FIXED_ONE;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 != 0)
            result = rw_fixed_multiply(result, base);
        base = rw_fixed_multiply(base, base);
    }
    return result;
}

const char *rw_fixed_scan(const char *text, int numerator, int denominator, int64_t *value)
{
    bool negative = *text == '-';
    if (*text == '-' || *text == '+')
        text++;
    if (!rw_is_digit(text[0]) && !(text[0] == '.' && rw_is_digit(text[1])))
        return NULL;

    int64_t whole = 0;
    for (; rw_is_digit(*text); text++) {
        if (whole < WHOLE_LIMIT)
            whole = whole * 10 + (*text - '0');
    }

    int64_t fraction = 0;
    int64_t scale = 1;
    if (*text == '.') {
        for (text++; rw_is_digit(*text); text++) {
            if (scale < FRACTION_LIMIT) {
                fraction = fraction * 10 + (*text - '0');
                scale *= 10;
            }
        }
    }

    int64_t factor = (int64_t)RW_FIXED_ONE * numerator;
    int64_t carried = whole * factor % denominator * scale;
    int64_t magnitude = whole * factor / denominator +
                        rw_divide_rounded(carried + fraction * factor, scale * denominator);
    *value = negative ? -magnitude : magnitude;
    return text;
}

rw_fixed_text rw_fixed_format(int64_t value)
{
    int64_t magnitude = value < 0 ? -value : value;
    int64_t fraction = magnitude % RW_FIXED_ONE;

    /* Four places always suffice, since they are finer than 1/4096. */
    int places = 0;
    int64_t scale = 1;
    int64_t digits = 0;
    while (places < 4 && rw_divide_rounded(digits * RW_FIXED_ONE, scale) != fraction) {
        places++;
        scale *= 10;
        digits = rw_divide_rounded(fraction * scale, RW_FIXED_ONE);
    }

    uint64_t size = (uint64_t)(magnitude / RW_FIXED_ONE) * (uint64_t)scale + (uint64_t)digits;
    char buffer[RW_DECIMAL_BYTES];
    char *end = buffer + sizeof buffer;
    const char *start = rw_decimal_write(end, (int64_t)(value < 0 ? 0 - size : size), places);
    rw_fixed_text result = {{0}};
    memcpy(result.text, start, (size_t)(end - start));
    return result;
}
