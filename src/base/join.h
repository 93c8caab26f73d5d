/* Building text from pieces, several times as fast as rw_arena_format. */
#ifndef RW_BASE_JOIN_H
#define RW_BASE_JOIN_H

#include "base/memory.h"

/* Like the arena's other texts, these are "" when memory runs out. */

/* The texts one after another. The list ends with NULL. */
const char *rw_join(rw_arena *arena, const char *const *texts);

#define RW_JOIN(arena, ...) rw_join(arena, (const char *const[]){__VA_ARGS__, NULL})

/* `list`, which may be empty, with one more item. */
const char *rw_join_item(rw_arena *arena, const char *list, const char *separator,
                         const char *item);

/* `number` with its last `places` digits after a point, less trailing zeros. */
const char *rw_decimal_text(rw_arena *arena, int64_t number, int places);

#endif
