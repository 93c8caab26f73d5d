/* Operators, and what may follow a value: members, calls and indexes. */
#include "formats/scripttext/operators.h"
#include "formats/scripttext/parser.h"

static rw_expression *wrap(rw_text_parser *parser, rw_expression_kind kind, rw_span span,
                           rw_expression *first, rw_expression *second)
{
    rw_expression *wrapped = rw_expression_of(parser->program, kind, first, second);
    wrapped->span = span;
    return wrapped;
}

rw_expression *rw_text_operate(rw_text_parser *parser, rw_operator operation, rw_span span,
                               rw_expression *first, rw_expression *second)
{
    rw_expression *result = wrap(parser, RW_EXPRESSION_OPERATOR, span, first, second);
    result->operation = operation;
    return result;
}

void rw_text_read_arguments(rw_text_parser *parser, rw_expression *call)
{
    for (bool is_first = true; rw_text_has_item(parser, ")", is_first); is_first = false)
        rw_expression_add(parser->program, call, rw_text_read_operation(parser));
}

rw_expression *rw_text_read_selector(rw_text_parser *parser, const char *name, rw_span span)
{
    bool is_default = !name && rw_text_accept(parser, "default");
    rw_expression *selected = rw_expression_new(parser->program, RW_EXPRESSION_MEMBER, name);
    selected->span = span;
    if (!name)
        selected->name = rw_text_read_name(parser, "a member's name");
    if (rw_text_accept(parser, "::")) {
        selected->owner = selected->name;
        selected->name = rw_text_read_name(parser, "a member's name");
    }
    if (is_default) {
        selected->kind = RW_EXPRESSION_DEFAULT;
    } else if (rw_text_accept_in_line(parser, "(")) {
        selected->kind = selected->owner ? RW_EXPRESSION_FINAL_CALL : RW_EXPRESSION_CALL;
        rw_text_read_arguments(parser, selected);
    }
    return selected;
}

static rw_expression *read_access(rw_text_parser *parser, rw_expression *holder, bool is_silent)
{
    rw_span span = parser->lexer.token.span;
    rw_expression *selected = rw_text_sees(parser, "(") ? rw_text_read_value(parser)
                                                        : rw_text_read_selector(parser, NULL, span);
    const char *owner = selected->owner;
    bool may_be_struct = !owner || rw_script_type_find(parser->program, RW_SCRIPT_STRUCT, owner);
    if (selected->kind == RW_EXPRESSION_MEMBER && may_be_struct && !is_silent) {
        selected->kind = RW_EXPRESSION_FIELD;
        rw_expression_add(parser->program, selected, holder);
        return selected;
    }
    rw_expression *context = wrap(parser, RW_EXPRESSION_CONTEXT, span, holder, selected);
    context->is_silent = is_silent;
    return context;
}

static rw_expression *read_suffixes(rw_text_parser *parser, rw_expression *value)
{
    for (;;) {
        rw_span span = parser->lexer.token.span;
        if (rw_text_accept(parser, ".")) {
            value = read_access(parser, value, false);
        } else if (rw_text_accept(parser, "?.")) {
            value = read_access(parser, value, true);
        } else if (rw_text_accept_in_line(parser, "[")) {
            parser->brackets++;
            value =
                wrap(parser, RW_EXPRESSION_ELEMENT, span, value, rw_text_read_operation(parser));
            parser->brackets--;
            rw_text_expect(parser, "]");
        } else {
            return value;
        }
    }
}

static rw_expression *read_bound(rw_text_parser *parser, rw_binding loosest);

static rw_expression *read_prefixed(rw_text_parser *parser)
{
    rw_span span = parser->lexer.token.span;
    if (rw_text_accept(parser, "not"))
        return rw_text_operate(parser, RW_OPERATOR_NOT, span, read_bound(parser, RW_BINDS_NOT),
                               NULL);
    if (rw_text_accept(parser, "!"))
        return rw_text_operate(parser, RW_OPERATOR_NOT, span, read_bound(parser, RW_BINDS_SIGN),
                               NULL);
    if (!rw_text_accept(parser, "-"))
        return read_suffixes(parser, rw_text_read_value(parser));
    if (rw_text_sees_number(parser))
        return rw_text_read_number(parser, true);
    return rw_text_operate(parser, RW_OPERATOR_NEGATE, span, read_bound(parser, RW_BINDS_SIGN),
                           NULL);
}

/* No statement starts with 'and' or 'or', so these may start a line. */
static bool accept_operator(rw_text_parser *parser, rw_binding loosest, rw_operator *found)
{
    for (*found = 0; *found <= RW_OPERATOR_OR; ++*found) {
        const rw_operator_spelling *spelling = &rw_operator_spellings[*found];
        if (spelling->binding < loosest)
            continue;
        if (spelling->binding > RW_BINDS_AND
                ? rw_text_accept_in_line(parser, spelling->text)
                : rw_text_accept(parser, spelling->text) || rw_text_accept(parser, spelling->other))
            return true;
    }
    return false;
}

static rw_expression *read_bound(rw_text_parser *parser, rw_binding loosest)
{
    if (!rw_text_nest(parser))
        return rw_expression_new(parser->program, RW_EXPRESSION_ZERO, NULL);
    rw_expression *left = read_prefixed(parser);
    for (bool has_compared = false;;) {
        rw_span span = parser->lexer.token.span;
        rw_operator operation;
        if (loosest <= RW_BINDS_CAST && rw_text_accept(parser, "as")) {
            left = wrap(parser, RW_EXPRESSION_CAST, span, left, NULL);
            left->name = rw_text_read_name(parser, "a class's name");
            continue;
        }
        if (!accept_operator(parser, loosest, &operation))
            break;
        rw_binding binding = rw_operator_spellings[operation].binding;
        if (has_compared && binding == RW_BINDS_COMPARISON)
            rw_text_refuse(parser, span, "comparisons cannot be chained; join them with 'and'");
        has_compared = binding == RW_BINDS_COMPARISON;
        left = rw_text_operate(parser, operation, span, left, read_bound(parser, binding + 1));
    }
    parser->depth--;
    return left;
}

rw_expression *rw_text_read_operation(rw_text_parser *parser)
{
    return read_bound(parser, RW_BINDS_OR);
}

rw_expression *rw_text_read_expression(rw_text_parser *parser)
{
    rw_span span = parser->lexer.token.span;
    rw_expression *expression = rw_text_read_operation(parser);
    if (rw_expression_is_within(expression, RW_SCRIPT_NESTING_LIMIT))
        return expression;
    rw_text_refuse(parser, span, "this expression has more than %d levels",
                   RW_SCRIPT_NESTING_LIMIT);
    return rw_expression_new(parser->program, RW_EXPRESSION_ZERO, NULL);
}
