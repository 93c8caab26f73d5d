/* Every constant here is the format's own, and has no further meaning. */
#include "formats/sc2/archive_cipher.h"

#include "base/text.h"
#include "game/bytes.h"

#define FIRST_CARRY 0xEEEEEEEEU

static uint32_t draw_half_word(uint32_t *seed)
{
    *seed = (*seed * 125 + 3) % 0x2AAAAB;
    return *seed & UINT16_MAX;
}

void rw_cipher_prepare(rw_cipher *cipher)
{
    uint32_t seed = 0x100001;
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
        for (int use = 0; use < RW_CIPHER_USE_COUNT; use++) {
            uint32_t high = draw_half_word(&seed);
            cipher->numbers[use][byte] = high << 16 | draw_half_word(&seed);
        }
    }
}

static uint32_t carry_on(uint32_t carry, uint32_t value)
{
    return carry * 33 + value + 3;
}

uint32_t rw_cipher_hash(const rw_cipher *cipher, rw_cipher_use use, const char *name)
{
    uint32_t hash = 0x7FED7FED;
    uint32_t carry = FIRST_CARRY;
    for (; *name; name++) {
        uint8_t byte = *name == '/' ? '\\' : (uint8_t)rw_to_upper(*name);
        hash = cipher->numbers[use][byte] ^ (hash + carry);
        carry = carry_on(carry, hash + byte);
    }
    return hash;
}

void rw_cipher_decrypt(const rw_cipher *cipher, uint32_t key, uint8_t *bytes, size_t size)
{
    uint32_t carry = FIRST_CARRY;
    uint32_t word;
    for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        carry += cipher->numbers[RW_CIPHER_STREAM][(uint8_t)key];
        word = (uint32_t)rw_little_endian_value(bytes, sizeof word) ^ (key + carry);
        rw_copy_little_endian(bytes, &word, sizeof word, sizeof word);
        key = ((~key << 21) + 0x11111111) | key >> 11;
        carry = carry_on(carry, word);
    }
}
