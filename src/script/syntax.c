#include "script/program.h"

rw_expression *rw_expression_new(rw_script_program *program, rw_expression_kind kind,
                                 const char *name)
{
    rw_expression *expression = RW_NEW(&program->arena, rw_expression);
    if (!expression)
        expression = &program->spare;
    *expression = (rw_expression){.kind = kind, .name = name};
    return expression;
}

rw_expression *rw_expression_integer(rw_script_program *program, const rw_script_type *type,
                                     int64_t integer)
{
    rw_expression *expression = rw_expression_new(program, RW_EXPRESSION_INTEGER, NULL);
    expression->type = type;
    expression->integer = integer;
    return expression;
}

rw_expression *rw_expression_real(rw_script_program *program, const rw_script_type *type,
                                  double real)
{
    rw_expression *expression = rw_expression_new(program, RW_EXPRESSION_REAL, NULL);
    expression->type = type;
    expression->real = real;
    return expression;
}

rw_expression *rw_expression_string(rw_script_program *program, const rw_script_type *type,
                                    const char *text)
{
    rw_expression *expression = rw_expression_new(program, RW_EXPRESSION_STRING, text);
    expression->type = type;
    return expression;
}

rw_expression *rw_expression_of(rw_script_program *program, rw_expression_kind kind,
                                rw_expression *first, rw_expression *second)
{
    rw_expression *expression = rw_expression_new(program, kind, NULL);
    rw_expression_add(program, expression, first);
    if (second)
        rw_expression_add(program, expression, second);
    return expression;
}

void rw_expression_add(rw_script_program *program, rw_expression *parent, rw_expression *item)
{
    if (parent != &program->spare)
        RW_PUSH(&program->arena, &parent->items, item);
}

rw_expression *rw_expression_copy(rw_script_program *program, const rw_expression *original)
{
    rw_expression *copy = rw_expression_new(program, original->kind, NULL);
    *copy = *original;
    copy->items.items = NULL;
    copy->items.count = copy->items.capacity = 0;
    RW_EACH (rw_expression *const, item, original->items)
        rw_expression_add(program, copy, rw_expression_copy(program, *item));
    return copy;
}

bool rw_expression_is_within(const rw_expression *expression, uint32_t levels)
{
    RW_EACH (rw_expression *const, item, expression->items) {
        if (levels == 0 || !rw_expression_is_within(*item, levels - 1))
            return false;
    }
    return true;
}
