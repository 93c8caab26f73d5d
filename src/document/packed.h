/* zlib and bzip2 streams whose unpacked size is known, through their libraries. */
#ifndef RW_DOCUMENT_PACKED_H
#define RW_DOCUMENT_PACKED_H

#include <stdint.h>

/* Each fills exactly `size` bytes and returns NULL, or returns why it cannot. */
const char *rw_zlib_unpack(const void *packed, uint32_t packed_size, void *bytes, uint32_t size);
const char *rw_bzip2_unpack(const void *packed, uint32_t packed_size, void *bytes, uint32_t size);

#endif
