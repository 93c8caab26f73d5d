/* Blocks of property values: tagged with names and sizes, or unversioned and bare. */
#ifndef RW_FORMATS_UNREAL_PACKAGE_VALUES_H
#define RW_FORMATS_UNREAL_PACKAGE_VALUES_H

#include "formats/unreal/index.h"
#include "formats/unreal/package/stream.h"

/* Moves past an object's block. False if it cannot, since unversioned values have no sizes. */
bool rw_ue_skip_values(rw_ue_stream *stream);

/* Turns a class's or a struct's stored defaults into values, once the index is complete. What
 * cannot be read becomes RW_UE_VALUE_UNREADABLE: without a name, if not even that is known. */
void rw_ue_read_defaults(rw_ue_index *index, rw_ue_export *owner);

/* The rest is shared by the three files that read values. */

rw_ue_value rw_ue_read_value(rw_ue_stream *stream, rw_ue_index *index, const rw_ue_type *type);

/* `owner` declares the properties, and may be NULL. A tagged block is skipped if `index` is. */
rw_ue_value rw_ue_read_tagged(rw_ue_stream *stream, rw_ue_index *index, const rw_ue_export *owner);
rw_ue_value rw_ue_read_unversioned(rw_ue_stream *stream, rw_ue_index *index,
                                   const rw_ue_export *owner, const char *owner_name);
bool rw_ue_skip_unversioned(rw_ue_stream *stream);

/* Before 5.4, an array of structs names their type in a tag of its own. */
const rw_ue_type *rw_ue_read_item_tag(rw_ue_stream *stream);

#endif
