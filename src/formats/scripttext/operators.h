/* How operators are spelt and how tightly they bind, for reading and printing alike. */
#ifndef RW_FORMATS_SCRIPTTEXT_OPERATORS_H
#define RW_FORMATS_SCRIPTTEXT_OPERATORS_H

#include "script/syntax.h"

typedef enum rw_binding {
    RW_BINDS_OR,
    RW_BINDS_AND,
    RW_BINDS_NOT,
    RW_BINDS_COMPARISON,
    RW_BINDS_SUM,
    RW_BINDS_PRODUCT,
    RW_BINDS_CAST,
    RW_BINDS_SIGN,
    RW_BINDS_SUFFIX,
} rw_binding;

typedef struct rw_operator_spelling {
    const char *text;
    rw_binding binding;
    const char *function; /* How the name of the engine's function for it starts. */
    const char *other;    /* As C has it, or as it is in an assignment. */
} rw_operator_spelling;

static const rw_operator_spelling rw_operator_spellings[] = {
    [RW_OPERATOR_ADD] = {"+", RW_BINDS_SUM, "Add", "+="},
    [RW_OPERATOR_SUBTRACT] = {"-", RW_BINDS_SUM, "Subtract", "-="},
    [RW_OPERATOR_MULTIPLY] = {"*", RW_BINDS_PRODUCT, "Multiply", "*="},
    [RW_OPERATOR_DIVIDE] = {"/", RW_BINDS_PRODUCT, "Divide", "/="},
    [RW_OPERATOR_REMAINDER] = {"%", RW_BINDS_PRODUCT, "Percent", "%="},
    [RW_OPERATOR_EQUAL] = {"==", RW_BINDS_COMPARISON, "EqualEqual"},
    [RW_OPERATOR_NOT_EQUAL] = {"!=", RW_BINDS_COMPARISON, "NotEqual"},
    [RW_OPERATOR_LESS] = {"<", RW_BINDS_COMPARISON, "Less"},
    [RW_OPERATOR_LESS_EQUAL] = {"<=", RW_BINDS_COMPARISON, "LessEqual"},
    [RW_OPERATOR_GREATER] = {">", RW_BINDS_COMPARISON, "Greater"},
    [RW_OPERATOR_GREATER_EQUAL] = {">=", RW_BINDS_COMPARISON, "GreaterEqual"},
    [RW_OPERATOR_AND] = {"and", RW_BINDS_AND, "BooleanAND", "&&"},
    [RW_OPERATOR_OR] = {"or", RW_BINDS_OR, "BooleanOR", "||"},
    [RW_OPERATOR_NOT] = {"not", RW_BINDS_NOT, "Not_PreBool"},
    [RW_OPERATOR_NEGATE] = {"-", RW_BINDS_SIGN},
};

#endif
