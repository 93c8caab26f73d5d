/* The model's rows name their sources in text. A plan has that text taken apart, once for each
 * type, and remembers what each row was last lowered to. */
#ifndef RW_FORMATS_SC2_PLAN_H
#define RW_FORMATS_SC2_PLAN_H

#include "catalog/value.h"
#include "formats/sc2/shapes.h"

/* The name of a field, or a key or an index, as the value that it is taken from requires. */
typedef struct rw_sc2_step {
    const char *text;
    uint32_t name_number;
    uint32_t index;
    bool is_index;
} rw_sc2_step;

typedef RW_VECTOR(rw_sc2_step) rw_sc2_path;

/* One alternative of a row's source. "WeaponArray[].Link" has both paths. */
typedef struct rw_sc2_route {
    rw_sc2_path path, in_each_element;
} rw_sc2_route;

typedef RW_VECTOR(const rw_value *) rw_value_list;

/* What a row came to. Entries that inherit the same source share the same result. */
typedef struct rw_sc2_memo {
    bool is_known;
    const rw_value *source;
    rw_value *lowered;   /* NULL if the field is left unwritten. */
    rw_value_list taken; /* The source values that went into it. */
} rw_sc2_memo;

typedef struct rw_sc2_row {
    const rw_field *field;
    RW_VECTOR(rw_sc2_route) routes;
    const struct rw_sc2_row *maximum; /* The row of which this one is the start value, if any. */
    struct rw_sc2_plan *record;       /* Planned when it is first needed. */
    rw_sc2_memo absent, inherited;
} rw_sc2_row;

typedef struct rw_sc2_plan {
    rw_sc2_row *items;
    uint32_t count;
} rw_sc2_plan;

/* Start from {arena, shapes}. */
typedef struct rw_sc2_planner {
    rw_arena *arena;
    const rw_sc2_shapes *shapes;
    rw_table plans; /* Scoped by type. */
    rw_table paths; /* By their text. */
} rw_sc2_planner;

/* These return NULL when memory runs out. `text` must outlive the planner. */
rw_sc2_plan *rw_sc2_plan_for(rw_sc2_planner *planner, const rw_type *type);
const rw_sc2_path *rw_sc2_path_for(rw_sc2_planner *planner, const char *text);

/* The item of `value` that a step leads to, or NULL. */
const rw_value *rw_sc2_step_into(const rw_value *value, const rw_sc2_step *step);

#endif
