/* Zstandard, through its library. */
#ifndef RW_DOCUMENT_ZSTANDARD_H
#define RW_DOCUMENT_ZSTANDARD_H

#include <stddef.h>

/* Fills exactly `size` bytes and returns NULL, or returns why it cannot. */
const char *rw_zstandard_unpack(const void *packed, size_t packed_size, void *bytes, size_t size);

#endif
