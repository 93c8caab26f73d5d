/* A function's body, from the form that it has on disk. */
#ifndef RW_FORMATS_UNREAL_PACKAGE_BYTECODE_H
#define RW_FORMATS_UNREAL_PACKAGE_BYTECODE_H

#include "formats/unreal/package/stream.h"

/* Reads statements to the stream's end. They must come to the function's `code_bytes`. */
void rw_ue_read_code(rw_ue_stream *stream, rw_ue_export *function);

#endif
