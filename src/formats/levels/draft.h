/* A level of our text format whose lines have been read, but whose map has not been looked at. */
#ifndef RW_FORMATS_LEVELS_DRAFT_H
#define RW_FORMATS_LEVELS_DRAFT_H

#include "formats/levels/legend.h"

#define RW_LEVELS_HEADING "rulewright levels"
#define RW_LEVELS_VERSION 1

/* The order in which a map's objects are created, which breaks ties in play. */
typedef enum rw_map_order {
    RW_ORDER_OF_RULES,
    RW_ORDER_ROWS,
    RW_ORDER_COLUMNS,
} rw_map_order;

static inline rw_map_order rw_usual_order(rw_puzzle_rules rules)
{
    return rules == RW_PUZZLE_RULES_BABA ? RW_ORDER_COLUMNS : RW_ORDER_ROWS;
}

typedef RW_VECTOR(rw_line) rw_lines;

typedef struct rw_map_layer {
    rw_span span;
    rw_lines rows;
} rw_map_layer;

typedef struct rw_level_draft {
    rw_span span;
    const char *id, *name, *author, *note; /* Each may be NULL. */
    rw_puzzle_rules rules;
    rw_map_order order;
    rw_legend legend;
    rw_lines solutions;
    RW_VECTOR(rw_map_layer) layers;
} rw_level_draft;

/* Adds the level to the builder's list, or reports what is wrong with it. */
void rw_level_draft_build(const rw_level_draft *draft, rw_level_builder *builder,
                          rw_arena *scratch);

#endif
