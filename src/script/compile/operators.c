/* Operators, conditions and Select. Arithmetic is that of the standard functions. */
#include "script/compile/compiler.h"

#include "base/text.h"

static rw_operand as_bool(rw_script_compiler *compiler, int32_t slot)
{
    return (rw_operand){slot, rw_plain(compiler, RW_SCRIPT_BOOL)};
}

static rw_operand compile_condition(rw_script_compiler *compiler, const rw_expression *condition)
{
    const rw_script_type *boolean = rw_plain(compiler, RW_SCRIPT_BOOL);
    rw_operand value = rw_compile_value(compiler, condition, boolean);
    if (value.type->kind == RW_SCRIPT_OBJECT || value.type->kind == RW_SCRIPT_CLASS)
        return rw_convert_explicitly(compiler, value, boolean);
    return rw_convert(compiler, value, boolean);
}

void rw_compile_jump(rw_script_compiler *compiler, const rw_expression *condition, bool when,
                     int32_t label)
{
    rw_operator operation =
        condition->kind == RW_EXPRESSION_OPERATOR ? condition->operation : RW_OPERATOR_ADD;
    rw_expression *const *items = condition->items.items;
    if (operation == RW_OPERATOR_NOT) {
        rw_compile_jump(compiler, items[0], !when, label);
    } else if (operation == RW_OPERATOR_AND || operation == RW_OPERATOR_OR) {
        bool deciding = operation == RW_OPERATOR_OR;
        int32_t past = rw_new_label(compiler);
        rw_compile_jump(compiler, items[0], deciding, deciding == when ? label : past);
        rw_compile_jump(compiler, items[1], when, label);
        rw_emit_label(compiler, past);
    } else {
        rw_emit_jump_if(compiler, compile_condition(compiler, condition), when, label);
    }
}

static rw_operand compile_lazy(rw_script_compiler *compiler, const rw_expression *expression)
{
    int32_t result = rw_emit_unary(compiler, RW_OP_MOVE, rw_number(compiler, false));
    int32_t end = rw_new_label(compiler);
    rw_compile_jump(compiler, expression, false, end);
    rw_emit_move(compiler, result, rw_number(compiler, true));
    rw_emit_label(compiler, end);
    return as_bool(compiler, result);
}

static const rw_script_type *common_type(rw_script_compiler *compiler, rw_operand left,
                                         rw_operand right)
{
    rw_script_kind first = left.type->kind;
    rw_script_kind second = right.type->kind;
    if (rw_kind_is_number(first) && rw_kind_is_number(second) && first != second)
        return rw_plain(compiler, first > second ? first : second);
    return !first || (rw_kind_is_string(first) && second == RW_SCRIPT_NAME) ? right.type
                                                                            : left.type;
}

static rw_operand call(rw_script_compiler *compiler, const char *name,
                       const rw_script_type *container, rw_operand left, rw_operand right)
{
    rw_operand inputs[] = {left, right};
    return rw_apply(compiler, rw_standard_callee(compiler, name, container), inputs);
}

/* Uses up both. */
static rw_operand compare(rw_script_compiler *compiler, rw_operand left, rw_operand right,
                          bool ignores_case)
{
    const rw_script_type *type = common_type(compiler, left, right);
    left = rw_convert(compiler, left, type);
    right = rw_convert(compiler, right, type);
    rw_opcode opcode = RW_OP_EQUAL;
    if (type->kind == RW_SCRIPT_FLOAT || type->kind == RW_SCRIPT_DOUBLE)
        opcode = RW_OP_EQUAL_REAL;
    else if (rw_kind_is_string(type->kind))
        opcode =
            ignores_case || type->kind == RW_SCRIPT_NAME ? RW_OP_EQUAL_NAME : RW_OP_EQUAL_STRING;
    else if (rw_script_kind_is_handle(type->kind))
        return call(compiler, RW_IDENTICAL,
                    rw_script_type_of(compiler->program, RW_SCRIPT_ARRAY, type, NULL), left, right);
    int32_t slot = rw_emit_binary(compiler, opcode, left.slot, right.slot);
    rw_drop(compiler, left);
    rw_drop(compiler, right);
    return as_bool(compiler, slot);
}

/* A destroyed object equals null. */
static rw_operand compile_equal(rw_script_compiler *compiler, rw_operand left, rw_operand right)
{
    rw_word constant;
    bool is_null = rw_is_constant(compiler, right, &constant) && !constant;
    if (!is_null || left.type->kind != RW_SCRIPT_OBJECT || right.type->kind != RW_SCRIPT_OBJECT)
        return compare(compiler, left, right, false);
    return as_bool(compiler, rw_emit_unary(compiler, RW_OP_NOT,
                                           rw_emit_unary(compiler, RW_OP_IS_VALID, left.slot)));
}

/* What a type is called in the name of a standard function. Bytes are worked on as ints. */
static const char *type_word(const rw_script_type *type)
{
    static const char *const words[RW_SCRIPT_NAMED] = {
        [RW_SCRIPT_BYTE] = "Int",    [RW_SCRIPT_INT] = "Int",       [RW_SCRIPT_INT64] = "Int64",
        [RW_SCRIPT_FLOAT] = "Float", [RW_SCRIPT_DOUBLE] = "Double",
    };
    const char *word = type->kind == RW_SCRIPT_STRUCT ? type->name : words[type->kind];
    return word ? word : "";
}

static rw_operand compile_arithmetic(rw_script_compiler *compiler, rw_operator operation,
                                     rw_operand left, rw_operand right)
{
    static const struct {
        const char *name, *sign;
    } operations[] = {
        {"Add", "+"},        {"Subtract", "-"}, {"Multiply", "*"},
        {"Divide", "/"},     {"Percent", "%"},  [RW_OPERATOR_LESS] = {"Less", "<"},
        {"LessEqual", "<="}, {"Greater", ">"},  {"GreaterEqual", ">="},
    };
    const rw_script_type *type = common_type(compiler, left, right);
    bool scales = type->kind == RW_SCRIPT_STRUCT && rw_kind_is_number(right.type->kind);
    const char *name = rw_arena_format(compiler->draft.arena, "%s_%s%s", operations[operation].name,
                                       type_word(type), scales ? "Float" : type_word(type));
    if (rw_standard_callee(compiler, name, NULL).function)
        return call(compiler, name, NULL, left, right);
    if (rw_is_known(type))
        rw_misfit(compiler, "script-mismatch", "'%s' does not work on %s and %s",
                  operations[operation].sign, rw_type_name(compiler, left.type),
                  rw_type_name(compiler, right.type));
    return rw_default_of(compiler, NULL);
}

static rw_operand compile_negation(rw_script_compiler *compiler, rw_operand value)
{
    rw_script_kind kind = value.type->kind;
    if (kind == RW_SCRIPT_FLOAT || kind == RW_SCRIPT_DOUBLE)
        return (rw_operand){rw_emit_unary(compiler, RW_OP_NEGATE_REAL, value.slot), value.type};
    return compile_arithmetic(compiler, RW_OPERATOR_SUBTRACT, rw_constant(compiler, value.type, 0),
                              value);
}

rw_operand rw_compile_operator(rw_script_compiler *compiler, const rw_expression *expression)
{
    rw_operator operation = expression->operation;
    const rw_expression *first = expression->items.items[0];
    if (operation == RW_OPERATOR_AND || operation == RW_OPERATOR_OR)
        return compile_lazy(compiler, expression);
    if (operation == RW_OPERATOR_NOT)
        return as_bool(compiler,
                       rw_emit_unary(compiler, RW_OP_NOT, compile_condition(compiler, first).slot));
    rw_operand left = rw_compile_value(compiler, first, NULL);
    if (operation == RW_OPERATOR_NEGATE)
        return compile_negation(compiler, left);
    return rw_compile_right_side(compiler, expression, left);
}

rw_operand rw_compile_right_side(rw_script_compiler *compiler, const rw_expression *expression,
                                 rw_operand left)
{
    rw_operator operation = expression->operation;
    const rw_expression *first = expression->items.items[0];
    const rw_expression *second = expression->items.items[1];
    if (rw_has_calls(second))
        left = rw_keep(compiler, left);
    rw_operand right = rw_compile_value(compiler, second, left.type);
    if (operation == RW_OPERATOR_EQUAL || operation == RW_OPERATOR_NOT_EQUAL) {
        rw_operand equal =
            first->kind == RW_EXPRESSION_ZERO
                ? compile_equal(compiler, right, rw_convert(compiler, left, right.type))
                : compile_equal(compiler, left, right);
        return operation == RW_OPERATOR_EQUAL
                   ? equal
                   : as_bool(compiler, rw_emit_unary(compiler, RW_OP_NOT, equal.slot));
    }
    if (operation != RW_OPERATOR_ADD ||
        !(rw_kind_is_string(left.type->kind) || rw_kind_is_string(right.type->kind)))
        return compile_arithmetic(compiler, operation, left, right);
    const rw_script_type *string = rw_plain(compiler, RW_SCRIPT_STRING);
    left = rw_convert_explicitly(compiler, left, string);
    return call(compiler, "Concat_StrStr", NULL, left,
                rw_convert_explicitly(compiler, right, string));
}

/* A result that is no place gets a variable of its own. */
static rw_operand refer_to(rw_script_compiler *compiler, const rw_expression *result,
                           const rw_script_type *type)
{
    rw_script_place *place = rw_compile_place(compiler, result, type, true);
    type = rw_is_known(type) ? type : place->type;
    if (!rw_place_is_addressable(place) ||
        rw_layout_of(compiler, place->type) != rw_layout_of(compiler, type)) {
        rw_operand value = rw_place_consume(compiler, place);
        int32_t slot = rw_draft_slot(&compiler->draft);
        compiler->draft.slots.items[slot].is_owner = rw_script_kind_is_handle(type->kind);
        place = rw_place_new(compiler, (rw_script_place){RW_PLACE_SLOT, type, .at.slot = slot});
        rw_place_write(compiler, place, value);
    }
    return (rw_operand){rw_place_reference(compiler, place), type};
}

static const rw_script_type *result_type(rw_script_compiler *compiler, const rw_expression *select,
                                         const rw_script_type *wanted)
{
    if (wanted && wanted->item)
        return wanted;
    const rw_script_type *widest = NULL;
    for (uint32_t i = 2; i <= select->items.count; i += 2) {
        const rw_script_type *type =
            rw_probe_type(compiler, select->items.items[i < select->items.count ? i : i - 1]);
        if (!rw_is_known(widest) || (rw_kind_is_number(type->kind) && type->kind > widest->kind))
            widest = type;
    }
    return rw_is_known(widest) ? widest : compiler->is_probing ? NULL : wanted;
}

rw_operand rw_compile_select(rw_script_compiler *compiler, const rw_expression *select,
                             const rw_script_type *wanted, bool gives_reference)
{
    rw_expression *const *items = select->items.items;
    uint32_t last = select->items.count - 1;
    rw_operand selector = rw_keep(compiler, rw_compile_value(compiler, items[0], NULL));
    const rw_script_type *type = result_type(compiler, select, wanted);
    int32_t result = rw_draft_slot(&compiler->draft);
    int32_t end = rw_new_label(compiler);
    for (uint32_t i = 1; i <= last; i += 2) {
        int32_t next = rw_new_label(compiler);
        if (i < last) {
            rw_operand value = rw_compile_value(compiler, items[i], selector.type);
            rw_operand view = rw_borrowed(compiler, selector.slot, selector.type);
            rw_emit_jump_if(compiler, compare(compiler, view, value, true), false, next);
        } else if (compiler->is_tolerant) {
            rw_emit_tally(compiler, RW_SCRIPT_WARNINGS, "Select");
        }
        rw_drop(compiler, selector);
        const rw_expression *chosen = items[i < last ? i + 1 : i];
        rw_operand value = gives_reference     ? refer_to(compiler, chosen, type)
                           : rw_is_known(type) ? rw_compile_as(compiler, chosen, type)
                                               : rw_compile_value(compiler, chosen, NULL);
        type = value.type;
        rw_emit_move(compiler, result, rw_keep(compiler, value).slot);
        rw_emit_jump(compiler, end);
        rw_emit_label(compiler, next);
    }
    rw_emit_label(compiler, end);
    if (!type)
        return rw_default_of(compiler, NULL);
    return gives_reference ? (rw_operand){result, type} : rw_fresh(compiler, result, type);
}
