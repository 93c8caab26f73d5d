/* Finding the statement of a function that has a label. */
#ifndef RW_SCRIPT_LABELS_H
#define RW_SCRIPT_LABELS_H

#include "script/program.h"

typedef struct rw_label {
    uint32_t label, statement;
} rw_label;

typedef RW_VECTOR(rw_label) rw_labels;

#define RW_NO_STATEMENT UINT32_MAX

/* In the order of the labels, and then of the statements. */
rw_labels rw_labels_of(rw_arena *arena, const rw_script_function *function);

/* The statement's index, or RW_NO_STATEMENT. */
uint32_t rw_labels_find(rw_labels labels, uint32_t label);

#endif
