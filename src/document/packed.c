#include "document/packed.h"

#if RW_WITH_ARCHIVES

#include <bzlib.h>
#include <zlib.h>

const char *rw_zlib_unpack(const void *packed, uint32_t packed_size, void *bytes, uint32_t size)
{
    uLongf filled = size;
    int result = uncompress(bytes, &filled, packed, packed_size);
    return result == Z_OK && filled == size ? NULL : "its zlib data is damaged";
}

const char *rw_bzip2_unpack(const void *packed, uint32_t packed_size, void *bytes, uint32_t size)
{
    unsigned filled = size;
    int result = BZ2_bzBuffToBuffDecompress(bytes, &filled, (char *)packed, packed_size, 0, 0);
    return result == BZ_OK && filled == size ? NULL : "its bzip2 data is damaged";
}

#else

const char *rw_zlib_unpack(const void *packed, uint32_t packed_size, void *bytes, uint32_t size)
{
    (void)packed, (void)packed_size, (void)bytes, (void)size;
    return "this build has neither zlib nor bzip2 for it (RULEWRIGHT_WITH_ARCHIVES)";
}

const char *rw_bzip2_unpack(const void *packed, uint32_t packed_size, void *bytes, uint32_t size)
{
    return rw_zlib_unpack(packed, packed_size, bytes, size);
}

#endif
