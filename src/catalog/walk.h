/* Visiting every value of an entry, knowing the way to each. */
#ifndef RW_CATALOG_WALK_H
#define RW_CATALOG_WALK_H

#include "catalog/entries.h"

/* The way down to a value. It lives on the stack, and is spelt out only when asked for. */
typedef struct rw_trail {
    const rw_value *value;
    const struct rw_trail *above; /* NULL at the root. */
    uint32_t index;               /* Among the items above. */
} rw_trail;

/* Says whether to go on to the value's items. */
typedef bool rw_trail_visitor(void *context, const rw_trail *trail);

/* Visits everything below `root`, which may be NULL, each value before its items. */
void rw_walk(const rw_value *root, rw_trail_visitor *visit, void *context);

/* Such as "AreaArray[0].Radius" or "bonus[light]". */
const char *rw_trail_path(rw_arena *arena, const rw_trail *trail);

/* Whether the value, or something that holds it, makes no difference to play. */
bool rw_trail_is_inert(const rw_trail *trail);

/* Whether the value has text of its own, rather than only holding others. */
static inline bool rw_value_is_scalar(const rw_value *value)
{
    return value->written && !value->is_collection && value->field->content != RW_CONTENT_RECORD;
}

#endif
