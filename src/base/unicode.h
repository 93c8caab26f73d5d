/* Writing characters as UTF-8. */
#ifndef RW_BASE_UNICODE_H
#define RW_BASE_UNICODE_H

#include <stdint.h>

enum {
    RW_UTF8_LONGEST = 4,
    RW_HIGH_SURROGATE = 0xD800,
    RW_LOW_SURROGATE = 0xDC00,
    RW_SURROGATE_MASK = 0xFC00,
    RW_FIRST_PAIRED = 0x10000,
    RW_LAST_CHARACTER = 0x10FFFF,
    RW_REPLACEMENT_CHARACTER = 0xFFFD,
};

/* Gives the end of what it wrote. */
static inline char *rw_utf8_put(char *end, uint32_t character)
{
    int following = character >= RW_FIRST_PAIRED ? 3 : character >= 0x800 ? 2 : character >= 0x80;
    uint32_t marker = following ? 0xFF80U >> following : 0;
    *end++ = (char)(marker | character >> (6 * following));
    while (following--)
        *end++ = (char)(0x80 | ((character >> (6 * following)) & 0x3F));
    return end;
}

/* The character that begins with a unit of UTF-16. It took `next` too if it is RW_FIRST_PAIRED or
 * above. Half a pair gives the replacement character. */
static inline uint32_t rw_utf16_character(uint32_t unit, uint32_t next)
{
    uint32_t half = unit & RW_SURROGATE_MASK;
    if (half == RW_HIGH_SURROGATE && (next & RW_SURROGATE_MASK) == RW_LOW_SURROGATE)
        return RW_FIRST_PAIRED + ((unit & 0x3FF) << 10 | (next & 0x3FF));
    return half == RW_HIGH_SURROGATE || half == RW_LOW_SURROGATE ? RW_REPLACEMENT_CHARACTER : unit;
}

#endif
