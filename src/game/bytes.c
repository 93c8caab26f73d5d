#include "game/bytes.h"

enum {
    MORE_FOLLOWS = 0x80,
    BITS_PER_BYTE_OF_NUMBER = 7,
};

uint8_t *rw_bytes_claim(rw_byte_writer *writer, size_t size)
{
    size_t start = writer->size;
    writer->size += size;
    return writer->bytes && writer->size <= writer->capacity ? writer->bytes + start : NULL;
}

void rw_bytes_put(rw_byte_writer *writer, const void *bytes, size_t size)
{
    uint8_t *room = rw_bytes_claim(writer, size);
    if (room && size > 0)
        memcpy(room, bytes, size);
}

void rw_bytes_put_word(rw_byte_writer *writer, uint64_t word)
{
    uint8_t *room = rw_bytes_claim(writer, sizeof word);
    if (room)
        rw_copy_little_endian(room, &word, sizeof word, sizeof word);
}

void rw_bytes_put_number(rw_byte_writer *writer, uint32_t number)
{
    do {
        uint8_t *room = rw_bytes_claim(writer, 1);
        if (room)
            *room = (uint8_t)(number < MORE_FOLLOWS ? number : number | MORE_FOLLOWS);
        number >>= BITS_PER_BYTE_OF_NUMBER;
    } while (number > 0);
}

void rw_bytes_put_text(rw_byte_writer *writer, const char *text)
{
    rw_bytes_put(writer, text, strlen(text) + 1);
}

const uint8_t *rw_bytes_take(rw_byte_reader *reader, uint64_t size)
{
    if (reader->failed || size > reader->remaining) {
        reader->failed = true;
        return NULL;
    }
    const uint8_t *taken = reader->next;
    reader->next += size;
    reader->remaining -= (size_t)size;
    return taken;
}

uint64_t rw_bytes_take_word(rw_byte_reader *reader)
{
    const uint8_t *bytes = rw_bytes_take(reader, sizeof(uint64_t));
    return bytes ? rw_little_endian_value(bytes, sizeof(uint64_t)) : 0;
}

uint32_t rw_bytes_take_number(rw_byte_reader *reader)
{
    uint64_t number = 0;
    for (int i = 0; i < RW_NUMBER_BYTES_LIMIT; i++) {
        const uint8_t *byte = rw_bytes_take(reader, 1);
        if (!byte)
            break;
        number |= (uint64_t)(*byte % MORE_FOLLOWS) << (BITS_PER_BYTE_OF_NUMBER * i);
        if (*byte < MORE_FOLLOWS && number <= UINT32_MAX)
            return (uint32_t)number;
    }
    reader->failed = true;
    return 0;
}

const char *rw_bytes_take_text(rw_byte_reader *reader)
{
    const uint8_t *end = reader->failed ? NULL : memchr(reader->next, '\0', reader->remaining);
    if (!end) {
        reader->failed = true;
        return "";
    }
    return (const char *)rw_bytes_take(reader, (size_t)(end - reader->next) + 1);
}
