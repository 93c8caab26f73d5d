/* The schema of StarCraft II's catalogs, built from the table in shapes.txt. */
#ifndef RW_FORMATS_SC2_SHAPES_H
#define RW_FORMATS_SC2_SHAPES_H

#include "base/diagnostics.h"
#include "base/table.h"
#include "catalog/schema.h"

/* Every type of this schema is one of these. */
typedef struct rw_sc2_type {
    rw_type type;
    const rw_kind *kind; /* NULL for a struct. */
    uint32_t index;
    bool is_inert;
} rw_sc2_type;

static inline const rw_sc2_type *rw_sc2_type_of(const rw_type *type)
{
    return (const rw_sc2_type *)type;
}

typedef struct rw_sc2_shapes {
    rw_schema schema;
    RW_VECTOR(rw_sc2_type *) types; /* Each after its base. */
    RW_VECTOR(const char *) other_catalogs;
    rw_table by_name; /* Types with no scope, and the larger types' own fields scoped by type. */

    /* Nothing is compiled from this schema, so a field's `offset` holds the number of its name,
     * from 1 to `name_count`, which all fields of that name share. */
    rw_table namesakes; /* The first field of each name. */
    uint32_t name_count;
} rw_sc2_shapes;

static inline const rw_sc2_shapes *rw_sc2_shapes_of(const rw_schema *schema)
{
    return (const rw_sc2_shapes *)schema;
}

/* NULL when memory runs out. */
rw_sc2_shapes *rw_sc2_shapes_create(rw_arena *arena);

/* These match letter case, as the game does, and return NULL for an unknown name. */
const rw_sc2_type *rw_sc2_find_type(const rw_sc2_shapes *shapes, const char *name);
const rw_field *rw_sc2_find_field(const rw_sc2_shapes *shapes, const rw_type *type,
                                  const char *name);

/* 0 if no field has that name. */
uint32_t rw_sc2_name_number(const rw_sc2_shapes *shapes, const char *name);

/* Whether `word` is one of the items of `list`. */
bool rw_sc2_list_has(const char *list, char separator, const char *word);

/* Hints at the field of `type`, which may be NULL, whose name is nearest. */
void rw_sc2_hint_nearest_field(const rw_type *type, const char *name, rw_diagnostics *diagnostics);

#endif
