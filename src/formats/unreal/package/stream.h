/* Reading a package's bytes, none of which can be trusted. The first fault stops a stream: its
 * place and cause are kept, and every later read gives zero or an empty name. */
#ifndef RW_FORMATS_UNREAL_PACKAGE_STREAM_H
#define RW_FORMATS_UNREAL_PACKAGE_STREAM_H

#include "formats/unreal/asset.h"
#include "formats/unreal/package/versions.h"

/* The tables that the bytes of every export refer to. */
typedef struct rw_ue_package {
    rw_ue_asset *asset;
    RW_VECTOR(const char *) names, soft_paths;
    RW_VECTOR(rw_ue_object) imports;
    bool is_cooked, has_unversioned_values;
    uint32_t layout;
    uint32_t consulted; /* The features that reading has depended on. */
    uint32_t doubtful;  /* Those on which the engines that fit an unversioned package disagree. */
} rw_ue_package;

typedef struct rw_ue_stream {
    rw_ue_bytes bytes; /* `start` is where the next read begins. */
    rw_ue_package *package;
    rw_arena *arena;
    const char *subject; /* What is being read, for messages: "the name table". */
    uint32_t depth;
    const char *fault;
    size_t fault_offset;
} rw_ue_stream;

void rw_ue_fail(rw_ue_stream *stream, const char *format, ...) RW_PRINTF(2, 3);

/* Blames the value of `size` bytes that was just read. */
void rw_ue_reject(rw_ue_stream *stream, size_t size, const char *format, ...) RW_PRINTF(3, 4);

static inline bool rw_ue_is_good(const rw_ue_stream *stream)
{
    return !stream->fault && !stream->arena->failed;
}

static inline size_t rw_ue_remaining(const rw_ue_stream *stream)
{
    return stream->bytes.end - stream->bytes.start;
}

bool rw_ue_has(rw_ue_stream *stream, rw_ue_feature feature);

/* Goes one level deeper, unless that is too deep. Leave only if it says true. */
bool rw_ue_enter(rw_ue_stream *stream);
void rw_ue_leave(rw_ue_stream *stream);

/* Moves past `size` bytes and returns them, or NULL. */
const uint8_t *rw_ue_take(rw_ue_stream *stream, size_t size);

/* From 1 to 8 bytes. */
uint64_t rw_ue_read_unsigned(rw_ue_stream *stream, size_t size);
int64_t rw_ue_read_signed(rw_ue_stream *stream, size_t size);

/* 4 or 8 bytes. */
double rw_ue_read_real(rw_ue_stream *stream, size_t size);

static inline uint8_t rw_ue_read_u8(rw_ue_stream *stream)
{
    return (uint8_t)rw_ue_read_unsigned(stream, 1);
}

static inline uint32_t rw_ue_read_u32(rw_ue_stream *stream)
{
    return (uint32_t)rw_ue_read_unsigned(stream, 4);
}

static inline int32_t rw_ue_read_i32(rw_ue_stream *stream)
{
    return (int32_t)rw_ue_read_signed(stream, 4);
}

/* Four bytes that hold 0 or 1. */
bool rw_ue_read_bool(rw_ue_stream *stream);

/* A count of items that take at least `item_size` bytes each, and so must fit in what is left. */
uint32_t rw_ue_read_count(rw_ue_stream *stream, size_t item_size);

/* Text is returned as UTF-8. These take Latin-1 or UTF-16 units, and stop at a zero. */
const char *rw_ue_read_units(rw_ue_stream *stream, size_t count, size_t unit_size);
const char *rw_ue_read_terminated(rw_ue_stream *stream, size_t unit_size);
const char *rw_ue_read_string(rw_ue_stream *stream);

const char *rw_ue_read_name(rw_ue_stream *stream);

/* NULL for the null reference. */
const rw_ue_object *rw_ue_read_object(rw_ue_stream *stream);

/* NULL unless the reference is to an export. */
rw_ue_export *rw_ue_read_export(rw_ue_stream *stream);

/* A property as code names it. NULL for none. */
const rw_ue_object *rw_ue_read_property_path(rw_ue_stream *stream);

/* Such as "/Game/Cards/Ace.Ace", or "" for none. */
const char *rw_ue_read_soft_path(rw_ue_stream *stream);

/* False if the package has no such import or export. */
bool rw_ue_package_object(const rw_ue_package *package, int64_t index, const rw_ue_object **out);

/* Gives each import the name of its package, once all have their outers. False on a cycle. */
bool rw_ue_package_link_imports(rw_ue_package *package);

#endif
