/* Compiling C with the user's compiler, and loading the result. */
#ifndef RW_PLATFORM_COMPILER_H
#define RW_PLATFORM_COMPILER_H

#include "base/diagnostics.h"

/* Runs $CC, or else cc (gcc on Windows), in a private folder that is removed again. Reports why not
 * and returns NULL. */
void *rw_library_compile(const char *source, size_t size, rw_diagnostics *diagnostics);

/* NULL if it has none of that name. */
const void *rw_library_symbol(void *library, const char *name);

void rw_library_unload(void *library);

#endif
