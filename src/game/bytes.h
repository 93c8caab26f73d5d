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
        /* Not memcpy, which GCC turns into a string instruction that is slow on a few bytes. */
        memmove(to, from, size);
        return;
    }
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[i ^ (width - 1)];
}

/* Counts every byte, and stores those that fit. So one pass both measures and writes. */
typedef struct rw_byte_writer {
    uint8_t *bytes;
    size_t capacity, size;
} rw_byte_writer;

/* Room for `size` more bytes, or NULL if they do not fit. */
uint8_t *rw_bytes_claim(rw_byte_writer *writer, size_t size);

void rw_bytes_put(rw_byte_writer *writer, const void *bytes, size_t size);
void rw_bytes_put_word(rw_byte_writer *writer, uint64_t word); /* 8 bytes. */

/* Seven bits to a byte, lowest first: LEB128. */
void rw_bytes_put_number(rw_byte_writer *writer, uint32_t number);

#define RW_NUMBER_BYTES_LIMIT 5

/* With its closing zero. */
void rw_bytes_put_text(rw_byte_writer *writer, const char *text);

/* Reading past the end sets `failed`, and gives zeros and empty text from then on. */
typedef struct rw_byte_reader {
    const uint8_t *next;
    size_t remaining;
    bool failed;
} rw_byte_reader;

/* NULL on failure. */
const uint8_t *rw_bytes_take(rw_byte_reader *reader, uint64_t size);

uint64_t rw_bytes_take_word(rw_byte_reader *reader);
uint32_t rw_bytes_take_number(rw_byte_reader *reader);
const char *rw_bytes_take_text(rw_byte_reader *reader);

static inline uint64_t rw_little_endian_value(const uint8_t *bytes, size_t width)
{
    uint64_t value = 0;
    for (size_t i = 0; i < width; i++)
        value |= (uint64_t)bytes[i] << (8 * i);
    return value;
}

#endif
