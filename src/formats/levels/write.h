/* Writing levels in our own text format. */
#ifndef RW_FORMATS_LEVELS_WRITE_H
#define RW_FORMATS_LEVELS_WRITE_H

#include "puzzle/level.h"

/* Text that reads back as the same levels, or NULL if memory ran out. */
const char *rw_write_text_levels(const rw_level *const *levels, size_t count, rw_arena *arena);

#endif
