/* The statements and expressions that every reader produces. They refer to things by name, and
 * linking works out what is meant and of which type. */
#ifndef RW_SCRIPT_SYNTAX_H
#define RW_SCRIPT_SYNTAX_H

#include "base/diagnostics.h"
#include "rulewright/script.h"

/* Readers refuse expressions and types that nest deeper. */
#define RW_SCRIPT_NESTING_LIMIT 200

/* Each comment names the members of rw_expression that count, with `items` in brackets. */
typedef enum rw_expression_kind {
    RW_EXPRESSION_ZERO,           /* The default of `type`, or without one of what is wanted. */
    RW_EXPRESSION_INTEGER,        /* `integer`, of `type` bool, byte, an enum, int or int64. */
    RW_EXPRESSION_REAL,           /* `real`, of `type` float or double. */
    RW_EXPRESSION_STRING,         /* `name` in UTF-8, of `type` string, name or text. */
    RW_EXPRESSION_SELF,           /* The running object. */
    RW_EXPRESSION_ASSET,          /* The object called `name`, of class `owner` if known. */
    RW_EXPRESSION_CLASS,          /* The class `name`. */
    RW_EXPRESSION_DEFAULT_OBJECT, /* That of the class `name`. */
    RW_EXPRESSION_STRUCT,         /* Of `type`: [fields] in order, or each by its `label`. */
    RW_EXPRESSION_CONTAINER,      /* [items], or [key, value, ...]; `type` may be left out. */
    RW_EXPRESSION_DELEGATE,       /* The function `name` of [object]. */

    /* Places. `owner` and `type` are optional: they help where no declaration was loaded. */
    RW_EXPRESSION_VARIABLE, /* `name`: a local or parameter, else a member, else a class. */
    RW_EXPRESSION_MEMBER,   /* `name` of the context object, declared by the class `owner`. */
    RW_EXPRESSION_DEFAULT,  /* As MEMBER, but of the context's class default object. */
    RW_EXPRESSION_FRAME,    /* The local `name` of this object's ubergraph. */
    RW_EXPRESSION_FIELD,    /* `name` of [a struct `owner`], or of [an object], or of [an enum]. */
    RW_EXPRESSION_ELEMENT,  /* [array, index]; or [map, key], whose miss reads as the default. */
    RW_EXPRESSION_CONTEXT,  /* [object or class, member or call]; may be `is_silent` on null. */
    RW_EXPRESSION_SELECT,   /* [selector, case, result, ..., default]; lazy. */

    RW_EXPRESSION_CAST,     /* [object or class] if it is or implements `name`, else null. */
    RW_EXPRESSION_CONVERT,  /* [value] as `type`: between numbers, to bool, or to a string. */
    RW_EXPRESSION_OPERATOR, /* `operation` on [one or two operands]. */

    /* [arguments]. Those left off the end take their defaults, and a function without a result
     * then gives the first output that was left off. */
    RW_EXPRESSION_CALL,       /* `name`, on the context's class, else the host's or standard. */
    RW_EXPRESSION_FINAL_CALL, /* Exactly the `name` of class `owner`, or of its ancestors. */

    RW_EXPRESSION_UNSUPPORTED, /* Reported, and tallied as `name` when reached. */
} rw_expression_kind;

/* Numbers widen to the larger operand. ADD also joins a string with anything printable. EQUAL is
 * exact, but ignores the case of names. AND and OR are lazy, unlike BooleanAND and BooleanOR. */
typedef enum rw_operator {
    RW_OPERATOR_ADD,
    RW_OPERATOR_SUBTRACT,
    RW_OPERATOR_MULTIPLY,
    RW_OPERATOR_DIVIDE,
    RW_OPERATOR_REMAINDER,
    RW_OPERATOR_EQUAL,
    RW_OPERATOR_NOT_EQUAL,
    RW_OPERATOR_LESS,
    RW_OPERATOR_LESS_EQUAL,
    RW_OPERATOR_GREATER,
    RW_OPERATOR_GREATER_EQUAL,
    RW_OPERATOR_AND,
    RW_OPERATOR_OR,
    RW_OPERATOR_NOT,
    RW_OPERATOR_NEGATE,
} rw_operator;

typedef struct rw_expression rw_expression;

struct rw_expression {
    rw_expression_kind kind;
    rw_operator operation;
    bool is_silent;
    bool has_keys; /* A CONTAINER that is written as a map, whatever its type turns out to be. */
    const rw_script_type *type;
    const char *name, *owner;
    const char *label; /* The field that this fills, inside a STRUCT. */
    int64_t integer;
    double real;
    RW_VECTOR(rw_expression *) items;
    rw_span span; /* May be left out, for that of the statement. */
};

/* A body is a flat list. Labels are numbers, unique in their function: Kismet's code offsets. */
typedef enum rw_statement_kind {
    RW_STATEMENT_LABEL,           /* `label`. */
    RW_STATEMENT_EVALUATE,        /* `value`. */
    RW_STATEMENT_ASSIGN,          /* `place` = `value`. */
    RW_STATEMENT_JUMP,            /* To `label`. */
    RW_STATEMENT_JUMP_UNLESS,     /* To `label`, if `value` is false or null. */
    RW_STATEMENT_COMPUTED_JUMP,   /* To the label `value`, which must be one of `entries`. */
    RW_STATEMENT_PUSH_FLOW,       /* `label`. */
    RW_STATEMENT_POP_FLOW,        /* Halts if the flow stack is empty. */
    RW_STATEMENT_POP_FLOW_UNLESS, /* `value`. */
    RW_STATEMENT_RETURN,          /* Sets the result to `value` first, if there is one. */
    RW_STATEMENT_ASSERT,          /* Warns if `value` is false. */
    RW_STATEMENT_ADD_DELEGATE,    /* Adds `value` to the dispatcher at `place`. */
    RW_STATEMENT_REMOVE_DELEGATE, /* Removes it. To clear, assign ZERO. */
    RW_STATEMENT_BROADCAST,       /* Calls `place` with the arguments of the call `value`, whose
                                   * `name` and `owner` give the signature if it is known. */
} rw_statement_kind;

typedef struct rw_statement {
    rw_statement_kind kind;
    uint32_t label;
    rw_expression *place, *value;
    RW_VECTOR(uint32_t) entries;
    rw_span span;
} rw_statement;

/* Builders. They keep the strings that they are given, which should be in the program's arena.
 * Out of memory they return a spare node rather than NULL, and the arena says so. */
rw_expression *rw_expression_new(rw_script_program *program, rw_expression_kind kind,
                                 const char *name);
rw_expression *rw_expression_integer(rw_script_program *program, const rw_script_type *type,
                                     int64_t integer);
rw_expression *rw_expression_real(rw_script_program *program, const rw_script_type *type,
                                  double real);
rw_expression *rw_expression_string(rw_script_program *program, const rw_script_type *type,
                                    const char *text);

/* `second` may be NULL. */
rw_expression *rw_expression_of(rw_script_program *program, rw_expression_kind kind,
                                rw_expression *first, rw_expression *second);

void rw_expression_add(rw_script_program *program, rw_expression *parent, rw_expression *item);

/* With copies of all its items. */
rw_expression *rw_expression_copy(rw_script_program *program, const rw_expression *original);

/* Whether no item lies more than `levels` below it. */
bool rw_expression_is_within(const rw_expression *expression, uint32_t levels);

#endif
