/* Classes, functions, structs, enums and properties, from their bytes. */
#ifndef RW_FORMATS_UNREAL_PACKAGE_EXPORTS_H
#define RW_FORMATS_UNREAL_PACKAGE_EXPORTS_H

#include "formats/unreal/package/stream.h"

/* The stream covers the export, which has its role. */
void rw_ue_read_definition(rw_ue_stream *stream, rw_ue_export *entry);

/* Whether it is what zeros alone read as: a struct or an enum with nothing in it, or a class
 * without a default object. */
bool rw_ue_is_hollow(const rw_ue_export *entry);

#endif
