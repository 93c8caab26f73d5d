/* From statements to the rules in force: special nouns and MIMIC are expanded, and what does not
 * depend on conditions is worked out once. */
#ifndef RW_PUZZLE_BABA_COMPILE_H
#define RW_PUZZLE_BABA_COMPILE_H

#include "puzzle/baba/grammar.h"

typedef struct rw_baba_compiler {
    rw_board *board;
    RW_VECTOR(rw_rule) rules;
    RW_VECTOR(rw_rule) memberships;
    rw_conditions conditions;
    uint16_t rule_counts[RW_MOST_FAMILIES]; /* By subject. */
    bool is_too_complex;
} rw_baba_compiler;

/* False if there are too many rules or too little memory; the old rules then stay. */
bool rw_baba_compile(rw_board *board, const rw_statements *statements);

/* Copies what each family is sure to have to its kinds. */
void rw_baba_publish_properties(rw_board *board);

#endif
