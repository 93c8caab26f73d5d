/* Compiled formulas, which work a number out while a tree runs. */
#ifndef RW_BATTLE_RULES_FORMULAS_H
#define RW_BATTLE_RULES_FORMULAS_H

#include "battle/rules/common.h"

typedef enum rw_formula_tag {
    RW_FORMULA_CONSTANT,
    RW_FORMULA_ARITHMETIC,
    RW_FORMULA_STACKS,
    RW_FORMULA_MEMORY,
    RW_FORMULA_VITAL,
    RW_FORMULA_DISTANCE,
} rw_formula_tag;

typedef enum rw_operation {
    RW_OPERATION_SET,
    RW_OPERATION_ADD,
    RW_OPERATION_SUBTRACT,
    RW_OPERATION_MULTIPLY,
    RW_OPERATION_DIVIDE,
    RW_OPERATION_POWER,
} rw_operation;

typedef struct rw_formula_operand {
    rw_fixed value;
    rw_ids formulas;
} rw_formula_operand;

/* Each type uses the few members that its schema names. */
typedef struct rw_formula {
    rw_header header;
    int32_t application;
    rw_fixed at_least, at_most;

    rw_fixed value;
    int32_t operation;
    RW_LIST(rw_formula_operand) operands;
    uint32_t behavior, key, vital;
    bool is_missing;
    rw_which unit, other;
} rw_formula;

#endif
