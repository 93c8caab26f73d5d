/* JSON dumps of packages, as UAssetAPI and FModel write them. */
#ifndef RW_FORMATS_UNREAL_DUMP_DUMP_H
#define RW_FORMATS_UNREAL_DUMP_DUMP_H

#include "formats/unreal/asset.h"

typedef enum rw_ue_dump_outcome {
    RW_UE_DUMP_READ,
    RW_UE_DUMP_REFUSED, /* The diagnostics say why. */
    RW_UE_DUMP_FOREIGN, /* It is JSON, but no dump. */
} rw_ue_dump_outcome;

/* The asset keeps nothing of `file`. *out is NULL for a dump with no Blueprint in it. */
rw_ue_dump_outcome rw_ue_read_dump(const rw_source *file, rw_arena *arena,
                                   rw_diagnostics *diagnostics, rw_ue_asset **out);

#endif
