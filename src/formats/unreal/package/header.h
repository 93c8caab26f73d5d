/* A package's summary, and its tables of names, imports and exports. */
#ifndef RW_FORMATS_UNREAL_PACKAGE_HEADER_H
#define RW_FORMATS_UNREAL_PACKAGE_HEADER_H

#include "formats/unreal/package/stream.h"

#define RW_UE_PACKAGE_TAG 0x9E2A83C1U

/* Where an export's bytes lie, counting through the .uasset and on into the .uexp. */
typedef struct rw_ue_extent {
    uint64_t offset, size;
} rw_ue_extent;

typedef struct rw_ue_header {
    rw_ue_versions versions; /* All zero in an unversioned package. */
    bool is_ue5;
    const rw_ue_extent *extents;
    bool tables_are_adjacent; /* As they are when the layout is right. */
} rw_ue_header;

/* Reads as far as every layout agrees. */
void rw_ue_read_versions(rw_ue_stream *stream, rw_ue_header *header);

/* Goes on from there and fills the stream's package. It gets the layout that the file records,
 * or else that of `assumed`. */
void rw_ue_read_tables(rw_ue_stream *stream, rw_ue_header *header, const rw_ue_versions *assumed);

#endif
