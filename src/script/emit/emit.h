/* What the emitter shares with the loading of its output. */
#ifndef RW_SCRIPT_EMIT_EMIT_H
#define RW_SCRIPT_EMIT_EMIT_H

#include "script/image.h"

/* Covers the program, and all that emitted C assumes of this release. */
uint64_t rw_native_fingerprint(const rw_image *image);

#endif
