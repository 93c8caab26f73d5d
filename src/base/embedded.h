/* Files that the build copies into the library. */
#ifndef RW_BASE_EMBEDDED_H
#define RW_BASE_EMBEDDED_H

#include <stddef.h>

typedef struct rw_embedded_file {
    const char *name;
    const unsigned char *bytes; /* Followed by a zero that `size` does not count. */
    size_t size;
} rw_embedded_file;

#endif
