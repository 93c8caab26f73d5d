/* How an MPQ archive hashes names, and scrambles its tables and some of its files. */
#ifndef RW_FORMATS_SC2_ARCHIVE_CIPHER_H
#define RW_FORMATS_SC2_ARCHIVE_CIPHER_H

#include <stddef.h>
#include <stdint.h>

/* Each has its own row of the cipher's numbers. */
typedef enum rw_cipher_use {
    RW_CIPHER_SLOT,
    RW_CIPHER_FIRST_CHECK,
    RW_CIPHER_SECOND_CHECK,
    RW_CIPHER_KEY,
    RW_CIPHER_STREAM,
    RW_CIPHER_USE_COUNT,
} rw_cipher_use;

typedef struct rw_cipher {
    uint32_t numbers[RW_CIPHER_USE_COUNT][UINT8_MAX + 1];
} rw_cipher;

void rw_cipher_prepare(rw_cipher *cipher);

/* Ignores letter case, and takes either kind of slash. */
uint32_t rw_cipher_hash(const rw_cipher *cipher, rw_cipher_use use, const char *name);

/* In place. Bytes after the last whole word are never scrambled. */
void rw_cipher_decrypt(const rw_cipher *cipher, uint32_t key, uint8_t *bytes, size_t size);

#endif
