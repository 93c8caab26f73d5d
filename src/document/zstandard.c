#include "document/zstandard.h"

#if RW_WITH_ZSTD

#include <zstd.h>

const char *rw_zstandard_unpack(const void *packed, size_t packed_size, void *bytes, size_t size)
{
    size_t result = ZSTD_decompress(bytes, size, packed, packed_size);
    if (ZSTD_isError(result))
        return ZSTD_getErrorName(result);
    return result == size ? NULL : "it is shorter than recorded";
}

#else

const char *rw_zstandard_unpack(const void *packed, size_t packed_size, void *bytes, size_t size)
{
    (void)packed, (void)packed_size, (void)bytes, (void)size;
    return "this build has no Zstandard (RULEWRIGHT_WITH_ZSTD)";
}

#endif
