/* Statements. Blocks, branches and loops become a flat list with labels and jumps. */
#include "formats/scripttext/operators.h"
#include "formats/scripttext/parser.h"

#include "base/text.h"

static void read_block(rw_text_parser *parser);

static void add(rw_text_parser *parser, rw_statement statement)
{
    rw_script_statement_add(parser->body.function, statement);
}

static uint32_t make_label(rw_text_parser *parser)
{
    return RW_FIRST_MADE_LABEL + parser->body.made_labels++;
}

static void add_labelled(rw_text_parser *parser, rw_statement_kind kind, uint32_t label,
                         rw_span span)
{
    add(parser, (rw_statement){kind, label, .span = span});
}

static void add_test(rw_text_parser *parser, rw_expression *condition, uint32_t otherwise)
{
    add(parser, (rw_statement){RW_STATEMENT_JUMP_UNLESS, otherwise, .value = condition,
                               .span = condition->span});
}

static rw_expression *local(rw_text_parser *parser, const char *name, rw_span span)
{
    rw_expression *variable = rw_expression_new(parser->program, RW_EXPRESSION_VARIABLE, name);
    variable->span = span;
    return variable;
}

/* Adds a local, which is hidden if `name` is NULL, and sets it. Returns the name to use. */
static const char *add_local(rw_text_parser *parser, const char *name, const rw_script_type *type,
                             rw_expression *value, rw_span span)
{
    const char *unique = rw_text_declare(parser, name, type, span);
    if (value)
        add(parser, (rw_statement){RW_STATEMENT_ASSIGN, 0, local(parser, unique, span), value,
                                   .span = span});
    return unique;
}

/* How to declare a variable whose value does not tell its type; NULL if it does. */
static const char *needed_type(const rw_expression *value)
{
    if (!value)
        return "TYPE";
    if (value->kind != RW_EXPRESSION_CONTAINER || value->type)
        return NULL;
    if (value->has_keys)
        return "map<KEY, VALUE> = [...]";
    return value->items.count == 0 ? "array<ITEM>" : NULL;
}

static void read_var(rw_text_parser *parser, rw_span span)
{
    rw_span name_span = parser->lexer.token.span;
    const char *name = rw_text_read_name(parser, "a variable's name");
    bool has_type = rw_text_accept(parser, ":");
    const rw_script_type *type =
        has_type && !rw_text_accept(parser, "auto") ? rw_text_read_type(parser) : NULL;
    rw_expression *value = rw_text_accept(parser, "=") ? rw_text_read_expression(parser) : NULL;
    const char *needed = has_type ? NULL : needed_type(value);
    if (needed && rw_text_refuse(parser, span, "the type of '%s' is not known", name))
        rw_hint(parser->lexer.diagnostics, "write 'var %s: %s'", name, needed);

    /* A local starts at zero by itself, but control may come this way more than once. */
    if (!value && type && (parser->body.block_depth > 1 || parser->body.has_labels))
        value = rw_expression_new(parser->program, RW_EXPRESSION_ZERO, NULL);
    add_local(parser, name, type, value, name_span);
}

static void read_if(rw_text_parser *parser, rw_span span)
{
    uint32_t end = 0;
    for (bool has_branch = true; has_branch;) {
        uint32_t next = make_label(parser);
        add_test(parser, rw_text_read_expression(parser), next);
        read_block(parser);
        bool has_else = rw_text_accept(parser, "else");
        if (has_else) {
            end = end ? end : make_label(parser);
            add_labelled(parser, RW_STATEMENT_JUMP, end, span);
        }
        add_labelled(parser, RW_STATEMENT_LABEL, next, span);
        has_branch = has_else && rw_text_accept(parser, "if");
        if (has_else && !has_branch)
            read_block(parser);
    }
    if (end)
        add_labelled(parser, RW_STATEMENT_LABEL, end, span);
}

static void read_loop_body(rw_text_parser *parser, rw_text_loop loop)
{
    rw_text_loop outer = parser->body.loop;
    parser->body.loop = loop;
    read_block(parser);
    parser->body.loop = outer;
}

static rw_text_loop make_loop(rw_text_parser *parser)
{
    uint32_t next = make_label(parser);
    return (rw_text_loop){next, make_label(parser)};
}

static void read_while(rw_text_parser *parser, rw_span span)
{
    rw_text_loop loop = make_loop(parser);
    add_labelled(parser, RW_STATEMENT_LABEL, loop.next, span);
    rw_expression *condition = rw_text_read_expression(parser);
    if (condition->kind != RW_EXPRESSION_INTEGER || condition->type->kind != RW_SCRIPT_BOOL ||
        !condition->integer)
        add_test(parser, condition, loop.exit);
    read_loop_body(parser, loop);
    add_labelled(parser, RW_STATEMENT_JUMP, loop.next, span);
    add_labelled(parser, RW_STATEMENT_LABEL, loop.exit, span);
}

static rw_expression *whole(rw_text_parser *parser, int64_t number)
{
    rw_script_program *program = parser->program;
    return rw_expression_integer(program, rw_script_plain(program, RW_SCRIPT_INT), number);
}

/* The hidden locals of a `for`. What it runs over is worked out once, before the first turn. */
typedef struct counting {
    const char *counter, *limit;
    const char *array; /* NULL for a range. */
} counting;

static counting read_sequence(rw_text_parser *parser, rw_span span)
{
    rw_script_program *program = parser->program;
    const rw_script_type *number = rw_script_plain(program, RW_SCRIPT_INT);
    rw_expression *first = rw_text_read_expression(parser);
    counting count = {0};
    rw_expression *limit;
    if (rw_text_accept(parser, "..")) {
        limit = rw_text_read_expression(parser);
    } else {
        count.array = add_local(parser, NULL, NULL, first, first->span);
        rw_expression *length = rw_expression_new(program, RW_EXPRESSION_CALL, "Array_Length");
        limit = rw_expression_of(program, RW_EXPRESSION_CONTEXT,
                                 local(parser, count.array, first->span), length);
        limit->span = length->span = first->span;
        first = whole(parser, 0);
    }
    count.counter = add_local(parser, NULL, number, first, span);
    count.limit = add_local(parser, NULL, number, limit, span);
    return count;
}

static void read_for(rw_text_parser *parser, rw_span span)
{
    const char *index = NULL;
    const char *item = rw_text_read_name(parser, "a variable's name");
    if (rw_text_accept(parser, ",")) {
        index = item;
        item = rw_text_read_name(parser, "a variable's name");
    }
    rw_text_expect(parser, "in");
    counting count = read_sequence(parser, span);
    if (index && !count.array)
        rw_text_refuse(parser, span, "a loop over a range has one variable");

    uint32_t top = make_label(parser);
    rw_text_loop loop = make_loop(parser);
    add_labelled(parser, RW_STATEMENT_LABEL, top, span);
    add_test(parser,
             rw_text_operate(parser, RW_OPERATOR_LESS, span, local(parser, count.counter, span),
                             local(parser, count.limit, span)),
             loop.exit);

    uint32_t scope = rw_text_open_scope(parser);
    rw_expression *value = local(parser, count.counter, span);
    if (count.array)
        value = rw_expression_of(parser->program, RW_EXPRESSION_ELEMENT,
                                 local(parser, count.array, span), value);
    if (index)
        add_local(parser, index, NULL, local(parser, count.counter, span), span);
    add_local(parser, item, NULL, value, span);
    read_loop_body(parser, loop);
    rw_text_close_scope(parser, scope);

    add_labelled(parser, RW_STATEMENT_LABEL, loop.next, span);
    rw_expression *following = rw_text_operate(
        parser, RW_OPERATOR_ADD, span, local(parser, count.counter, span), whole(parser, 1));
    add(parser, (rw_statement){RW_STATEMENT_ASSIGN, 0, local(parser, count.counter, span),
                               following, .span = span});
    add_labelled(parser, RW_STATEMENT_JUMP, top, span);
    add_labelled(parser, RW_STATEMENT_LABEL, loop.exit, span);
}

static void leave_turn(rw_text_parser *parser, uint32_t label, rw_span span)
{
    if (!label)
        rw_text_refuse(parser, span, "this is not inside a loop");
    add_labelled(parser, RW_STATEMENT_JUMP, label, span);
}

static void read_break(rw_text_parser *parser, rw_span span)
{
    leave_turn(parser, parser->body.loop.exit, span);
}

static void read_continue(rw_text_parser *parser, rw_span span)
{
    leave_turn(parser, parser->body.loop.next, span);
}

static void read_return(rw_text_parser *parser, rw_span span)
{
    const rw_script_function *function = parser->body.function;
    rw_expression *value = rw_text_sees_line_end(parser) ? NULL : rw_text_read_expression(parser);
    if (value && !function->result && !function->owner->is_imported &&
        rw_text_refuse(parser, span, "'%s' has no result to return", function->name))
        rw_hint(parser->lexer.diagnostics, "write ': TYPE' after its parameters");
    add(parser, (rw_statement){RW_STATEMENT_RETURN, .value = value, .span = span});
}

static void read_assert(rw_text_parser *parser, rw_span span)
{
    rw_expression *condition = rw_text_read_expression(parser);
    add(parser, (rw_statement){RW_STATEMENT_ASSERT, .value = condition, .span = span});
}

static uint32_t read_label_number(rw_text_parser *parser)
{
    rw_token token = parser->lexer.token;
    if (token.kind != RW_TOKEN_INTEGER || token.integer >= RW_FIRST_MADE_LABEL)
        rw_text_expected(parser, "a label's number");
    rw_lexer_advance(&parser->lexer);
    return (uint32_t)token.integer;
}

static uint32_t read_label(rw_text_parser *parser)
{
    rw_text_expect(parser, "@");
    return read_label_number(parser);
}

static void read_goto(rw_text_parser *parser, rw_span span)
{
    if (rw_text_sees(parser, "@")) {
        add_labelled(parser, RW_STATEMENT_JUMP, read_label(parser), span);
        return;
    }
    rw_statement jump = {RW_STATEMENT_COMPUTED_JUMP, .span = span};
    jump.value = rw_text_read_expression(parser);
    rw_text_expect(parser, "in");
    rw_text_expect(parser, "[");
    for (bool is_first = true; rw_text_has_item(parser, "]", is_first); is_first = false)
        RW_PUSH(&parser->program->arena, &jump.entries, read_label(parser));
    add(parser, jump);
}

static void read_push(rw_text_parser *parser, rw_span span)
{
    add_labelled(parser, RW_STATEMENT_PUSH_FLOW, read_label(parser), span);
}

static void read_pop(rw_text_parser *parser, rw_span span)
{
    add_labelled(parser, RW_STATEMENT_POP_FLOW, 0, span);
}

static void read_binding(rw_text_parser *parser, rw_statement_kind kind, rw_span span)
{
    rw_expression *dispatcher = rw_text_read_expression(parser);
    rw_text_expect(parser, ",");
    add(parser, (rw_statement){kind, 0, dispatcher, rw_text_read_expression(parser), .span = span});
}

static void read_bind(rw_text_parser *parser, rw_span span)
{
    read_binding(parser, RW_STATEMENT_ADD_DELEGATE, span);
}

static void read_unbind(rw_text_parser *parser, rw_span span)
{
    read_binding(parser, RW_STATEMENT_REMOVE_DELEGATE, span);
}

/* "broadcast Hit, 3, true", or with a signature "broadcast Hit with Owner::Signature(3, true)". */
static void read_broadcast(rw_text_parser *parser, rw_span span)
{
    rw_expression *dispatcher = rw_text_read_expression(parser);
    rw_expression *call = rw_expression_new(parser->program, RW_EXPRESSION_CALL, NULL);
    if (rw_text_accept_in_line(parser, "with")) {
        call = rw_text_read_expression(parser);
        if (call->kind != RW_EXPRESSION_CALL && call->kind != RW_EXPRESSION_FINAL_CALL)
            rw_text_refuse(parser, call->span, "expected a signature and its arguments");
    }
    while (!call->name && rw_text_accept(parser, ","))
        rw_expression_add(parser->program, call, rw_text_read_expression(parser));
    add(parser, (rw_statement){RW_STATEMENT_BROADCAST, 0, dispatcher, call, .span = span});
}

static bool is_call(const rw_expression *expression)
{
    if (expression->kind == RW_EXPRESSION_CONTEXT && expression->items.count == 2)
        return is_call(expression->items.items[1]);
    return expression->kind >= RW_EXPRESSION_CALL;
}

/* `x += 1` names its place twice. */
static void refuse_calls_in(rw_text_parser *parser, const rw_expression *place)
{
    if (is_call(place) &&
        rw_text_refuse(parser, place->span, "this call would be made twice by the assignment"))
        rw_hint(parser->lexer.diagnostics, "keep its result in a variable first");
    RW_EACH (rw_expression *const, item, place->items)
        refuse_calls_in(parser, *item);
}

static void refuse_idle(rw_text_parser *parser, const rw_expression *idle, rw_span span)
{
    bool is_declaration = idle->kind == RW_EXPRESSION_VARIABLE && !rw_text_sees_line_end(parser) &&
                          parser->lexer.token.kind == RW_TOKEN_WORD;
    bool compares = idle->kind == RW_EXPRESSION_OPERATOR && idle->operation == RW_OPERATOR_EQUAL;
    if (!rw_text_refuse(parser, span, "this is neither a call nor an assignment"))
        return;
    if (is_declaration)
        rw_hint(parser->lexer.diagnostics, "a variable is declared as 'var NAME: TYPE = VALUE'");
    else if (compares)
        rw_hint(parser->lexer.diagnostics, "to assign, write '='");
}

static void read_action(rw_text_parser *parser, rw_span span)
{
    rw_expression *first = rw_text_read_expression(parser);
    rw_statement assignment = {RW_STATEMENT_ASSIGN, .place = first, .span = span};
    if (rw_text_accept(parser, "="))
        assignment.value = rw_text_read_expression(parser);
    for (rw_operator each = 0; !assignment.value && each <= RW_OPERATOR_REMAINDER; each++) {
        if (!rw_text_accept(parser, rw_operator_spellings[each].other))
            continue;
        refuse_calls_in(parser, first);
        rw_expression *current = rw_expression_copy(parser->program, first);
        assignment.value =
            rw_text_operate(parser, each, span, current, rw_text_read_expression(parser));
    }
    if (assignment.value)
        add(parser, assignment);
    else if (is_call(first) || parser->body.function->owner->is_imported)
        add(parser, (rw_statement){RW_STATEMENT_EVALUATE, .value = first, .span = span});
    else
        refuse_idle(parser, first, span);
}

static const struct {
    const char *word;
    void (*read)(rw_text_parser *parser, rw_span span);
} statements[] = {
    {"var", read_var},       {"if", read_if},
    {"while", read_while},   {"for", read_for},
    {"break", read_break},   {"continue", read_continue},
    {"return", read_return}, {"assert", read_assert},
    {"goto", read_goto},     {"push", read_push},
    {"pop", read_pop},       {"bind", read_bind},
    {"unbind", read_unbind}, {"broadcast", read_broadcast},
};

static void read_statement(rw_text_parser *parser)
{
    rw_span span = parser->lexer.token.span;
    if (rw_text_sees(parser, "@")) {
        add_labelled(parser, RW_STATEMENT_LABEL, read_label(parser), span);
        rw_text_expect(parser, ":");
        parser->body.has_labels = true;
        return;
    }
    if ((rw_text_sees(parser, "function") || rw_text_sees(parser, "event")) &&
        rw_text_expected(parser, "a statement"))
        rw_hint(parser->lexer.diagnostics, "a '}' may be missing in '%s', which starts on line %u",
                parser->body.function->name, (unsigned)parser->body.function->span.line);

    size_t index = 0;
    while (index < RW_COUNT_OF(statements) && !rw_text_accept(parser, statements[index].word))
        index++;
    if (index < RW_COUNT_OF(statements))
        statements[index].read(parser, span);
    else
        read_action(parser, span);
    rw_text_end_line(parser);
}

static void read_lines(rw_text_parser *parser)
{
    rw_span open = parser->lexer.token.span;
    rw_text_expect(parser, "{");
    while (rw_text_has_line(parser, open))
        read_statement(parser);
}

static void read_block(rw_text_parser *parser)
{
    if (!rw_text_nest(parser))
        return;
    uint32_t scope = rw_text_open_scope(parser);
    read_lines(parser);
    rw_text_close_scope(parser, scope);
    parser->depth--;
}

void rw_text_read_body(rw_text_parser *parser, rw_script_function *function)
{
    parser->body = (rw_text_body){function, .block_depth = 1};
    RW_EACH (rw_script_variable *const, parameter, function->parameters)
        rw_text_bind(parser, (*parameter)->name, *parameter);
    if (function->result)
        rw_text_bind(parser, function->result->name, function->result);
    read_lines(parser);
    function->has_body = true;
    rw_text_check_labels(parser);
    parser->body = (rw_text_body){0};
}
