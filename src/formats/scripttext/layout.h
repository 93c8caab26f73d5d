/* A function's statements in the order in which a person would write them. */
#ifndef RW_FORMATS_SCRIPTTEXT_LAYOUT_H
#define RW_FORMATS_SCRIPTTEXT_LAYOUT_H

#include "script/program.h"

/* A LABEL is left only where a computed jump may enter. No jump leads to a JUMP, unless it is one
 * that goes round for ever. */
typedef struct rw_text_step {
    rw_statement_kind kind; /* A pop whose target is certain has become a jump. */
    const rw_statement *statement;
    uint32_t target; /* The step that a jump or a push names. */
} rw_text_step;

typedef RW_VECTOR(rw_text_step) rw_text_steps;

/* Leaves out what cannot be reached. False if a label is missing, or memory runs out. */
bool rw_text_lay_out(const rw_script_function *function, rw_arena *arena, rw_text_steps *steps);

#endif
