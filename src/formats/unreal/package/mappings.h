/* .usmap files, which list the members of a game's native classes and structs, and its enums. */
#ifndef RW_FORMATS_UNREAL_PACKAGE_MAPPINGS_H
#define RW_FORMATS_UNREAL_PACKAGE_MAPPINGS_H

#include "formats/unreal/index.h"

bool rw_ue_is_mappings(const rw_source *file);

/* Adds its types to the index, or reports what is wrong and returns false. */
bool rw_ue_read_mappings(const rw_source *file, rw_ue_index *index, rw_diagnostics *diagnostics);

#endif
