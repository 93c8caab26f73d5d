/* Numbers as decimal text. snprintf is several times slower, and takes its point from the locale.
 */
#ifndef RW_BASE_DECIMAL_H
#define RW_BASE_DECIMAL_H

#include <stdint.h>

#define RW_DECIMAL_BYTES (sizeof "-9.223372036854775808" - 1)

/* Writes `number` with its last `places` digits, at most 18, after a point, less trailing zeros.
 * The text ends just before `end`, and its start is returned. */
static inline char *rw_decimal_write(char *end, int64_t number, int places)
{
    for (; places > 0 && number % 10 == 0; places--)
        number /= 10;

    char *start = end;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    for (int digits = 0; rest > 0 || digits <= places; digits++, rest /= 10) {
        if (digits == places && places > 0)
            *--start = '.';
        *--start = (char)('0' + rest % 10);
    }
    if (number < 0)
        *--start = '-';
    return start;
}

#endif
