/* What declarations make certain of an expression, so that it can be written more briefly. */
#include "formats/scripttext/operators.h"
#include "formats/scripttext/printer.h"

#include "base/text.h"

/* The member as a class or its ancestors declare it, if `owner` is among those or not given. */
static const rw_script_variable *declared_member(const rw_text_printer *printer,
                                                 const rw_script_class *of_class,
                                                 const rw_expression *member)
{
    for (uint32_t i = 0; of_class && i < printer->program->classes.count; i++) {
        const rw_script_variable *found = rw_script_variable_find(of_class->members, member->name);
        if (found)
            return !member->owner || rw_text_equal_folded(member->owner, of_class->name) ? found
                                                                                         : NULL;
        of_class = of_class->parent;
    }
    return NULL;
}

const rw_script_variable *rw_text_certain_member(rw_text_printer *printer,
                                                 const rw_expression *holder,
                                                 const rw_expression *member)
{
    if (!holder)
        return declared_member(printer, printer->function ? printer->function->owner : NULL,
                               member);
    const rw_script_type *type = rw_text_certain_type(printer, holder);
    if (!type || !type->name)
        return NULL;
    if (type->kind == RW_SCRIPT_STRUCT)
        return rw_script_variable_find(type->fields, member->name);
    return declared_member(printer, rw_script_find_class(printer->program, type->name), member);
}

/* Of a struct: an object may be null. */
static const rw_script_variable *certain_field(rw_text_printer *printer, const rw_expression *field)
{
    const rw_script_type *type = rw_text_certain_type(printer, field->items.items[0]);
    bool is_struct = type && type->kind == RW_SCRIPT_STRUCT;
    return is_struct ? rw_script_variable_find(type->fields, field->name) : NULL;
}

static bool is_length(rw_text_printer *printer, const rw_expression *call)
{
    static const char *const lengths[][2] = {
        {"KismetArrayLibrary", "Array_Length"}, {"KismetArrayLibrary", "Array_LastIndex"},
        {"BlueprintMapLibrary", "Map_Length"},  {"BlueprintSetLibrary", "Set_Length"},
        {"KismetStringLibrary", "Len"},
    };
    for (size_t i = 0; i < RW_COUNT_OF(lengths); i++) {
        if (rw_text_equal(call->owner, lengths[i][0]) && rw_text_equal(call->name, lengths[i][1]))
            return call->items.count == 1 && rw_text_certain_type(printer, call->items.items[0]);
    }
    return false;
}

/* Whether the call is as for rw_text_find_operation; if so, gives the type of its operands. */
static const rw_script_type *operand_type(rw_text_printer *printer, const rw_expression *call,
                                          rw_operator *found)
{
    static const char *const operands[RW_SCRIPT_OBJECT] = {
        [RW_SCRIPT_BOOL] = "",
        [RW_SCRIPT_INT] = "_IntInt",
        [RW_SCRIPT_INT64] = "_Int64Int64",
        [RW_SCRIPT_FLOAT] = "_FloatFloat",
        [RW_SCRIPT_DOUBLE] = "_DoubleDouble",
    };
    if (!rw_text_equal(call->owner, "KismetMathLibrary") || call->items.count == 0)
        return NULL;
    const rw_script_type *type = rw_text_certain_type(printer, call->items.items[0]);
    if (!type || type->kind >= RW_SCRIPT_OBJECT || !operands[type->kind])
        return NULL;

    bool is_pair =
        call->items.count == 2 && rw_text_certain_type(printer, call->items.items[1]) == type;
    for (*found = 0; *found <= RW_OPERATOR_NOT; ++*found) {
        const char *rest = rw_text_after(call->name, rw_operator_spellings[*found].function);
        bool fits = *found == RW_OPERATOR_NOT ? call->items.count == 1 : is_pair;
        if (fits && rest && rw_text_equal(rest, operands[type->kind]))
            return *found == RW_OPERATOR_REMAINDER && type->kind > RW_SCRIPT_INT64 ? NULL : type;
    }
    return NULL;
}

bool rw_text_find_operation(rw_text_printer *printer, const rw_expression *call, rw_operator *found)
{
    *found = call->operation;
    if (call->kind == RW_EXPRESSION_FINAL_CALL && call->owner)
        return operand_type(printer, call, found) != NULL;
    return call->kind == RW_EXPRESSION_OPERATOR;
}

static const rw_script_type *result_type(rw_text_printer *printer, const rw_expression *call)
{
    if (is_length(printer, call))
        return rw_script_plain(printer->program, RW_SCRIPT_INT);
    rw_operator operation = RW_OPERATOR_ADD;
    const rw_script_type *type = operand_type(printer, call, &operation);
    /* Dividing may warn. */
    if (!type || operation == RW_OPERATOR_DIVIDE || operation == RW_OPERATOR_REMAINDER)
        return NULL;
    return operation >= RW_OPERATOR_EQUAL ? rw_script_plain(printer->program, RW_SCRIPT_BOOL)
                                          : type;
}

const rw_script_type *rw_text_certain_type(rw_text_printer *printer, const rw_expression *value)
{
    const rw_script_variable *variable = NULL;
    if (value->kind == RW_EXPRESSION_INTEGER || value->kind == RW_EXPRESSION_REAL)
        return value->type;
    if (value->kind == RW_EXPRESSION_FINAL_CALL && value->owner)
        return result_type(printer, value);
    if (value->kind == RW_EXPRESSION_VARIABLE)
        variable = rw_text_find_variable(printer, value->name);
    else if (value->kind == RW_EXPRESSION_MEMBER)
        variable = rw_text_certain_member(printer, NULL, value);
    else if (value->kind == RW_EXPRESSION_FIELD)
        variable = certain_field(printer, value);
    return variable ? variable->type : NULL;
}
