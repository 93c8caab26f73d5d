/* Integers as little-endian bytes. */
#ifndef RW_GAME_BYTES_H
#define RW_GAME_BYTES_H

#include "rulewright/base.h"

#include <string.h>

static inline bool rw_is_little_endian(void)
{
    const uint16_t one = 1;
    return *(const uint8_t *)&one == 1;
}

/* Copies integers of `width` bytes between the machine's order and little-endian, either way. */
static inline void rw_copy_little_endian(void *to, const void *from, size_t size, size_t width)
{
    if (rw_is_little_endian()) {
        memcpy(to, from, size);
        return;
    }
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[i ^ (width - 1)];
}

#endif
