/* Default values as UAssetAPI writes them: each is an object that names its own type. */
#ifndef RW_FORMATS_UNREAL_DUMP_UASSETAPI_VALUES_H
#define RW_FORMATS_UNREAL_DUMP_UASSETAPI_VALUES_H

#include "formats/unreal/dump/reader.h"

/* A list of properties, as a record. */
rw_ue_value rw_ue_uassetapi_values(rw_ue_dump *dump, rw_json *properties);

/* A soft reference as one path, or "". */
const char *rw_ue_uassetapi_path(rw_ue_dump *dump, rw_json *path);

#endif
