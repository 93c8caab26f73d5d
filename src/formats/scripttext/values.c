/* The smallest expressions: constants, names, lists, and the forms that look like calls. */
#include "formats/scripttext/parser.h"

#include "base/text.h"

#include <math.h>

static const rw_script_type *plain(const rw_text_parser *parser, rw_script_kind kind)
{
    return rw_script_plain(parser->program, kind);
}

static rw_expression *make(rw_text_parser *parser, rw_expression_kind kind)
{
    return rw_expression_new(parser->program, kind, NULL);
}

bool rw_text_sees_number(const rw_text_parser *parser)
{
    rw_token_kind kind = parser->lexer.token.kind;
    return kind == RW_TOKEN_INTEGER || kind == RW_TOKEN_REAL || rw_text_sees(parser, "infinity") ||
           rw_text_sees(parser, "nan");
}

rw_expression *rw_text_read_number(rw_text_parser *parser, bool is_negative)
{
    rw_token token = parser->lexer.token;
    rw_expression *number;
    if (token.kind == RW_TOKEN_INTEGER) {
        if (token.integer > (uint64_t)INT64_MAX + is_negative)
            rw_text_refuse(parser, token.span, "this number is too large");
        int64_t value = (int64_t)(is_negative ? 0 - token.integer : token.integer);
        bool is_small = value >= INT32_MIN && value <= INT32_MAX;
        const rw_script_type *type = plain(parser, is_small ? RW_SCRIPT_INT : RW_SCRIPT_INT64);
        number = rw_expression_integer(parser->program, type, value);
    } else {
        if (token.kind == RW_TOKEN_WORD)
            token.real = rw_text_sees(parser, "nan") ? (double)NAN : (double)INFINITY;
        number = rw_expression_real(parser->program, plain(parser, RW_SCRIPT_DOUBLE),
                                    is_negative ? -token.real : token.real);
    }
    number->span = token.span;
    rw_lexer_advance(&parser->lexer);
    return number;
}

/* Gives a constant the type, if it can have it and still be the same constant. */
static bool retype(rw_expression *value, const rw_script_type *type)
{
    rw_script_kind kind = type->kind;
    bool fits = false;
    if (value->kind == RW_EXPRESSION_INTEGER && value->type->kind != RW_SCRIPT_BOOL) {
        bool is_byte = value->integer >= 0 && value->integer <= UINT8_MAX;
        fits = kind == RW_SCRIPT_INT64 || (kind == RW_SCRIPT_BYTE && (is_byte || type->name));
    } else if (value->kind == RW_EXPRESSION_REAL) {
        fits = kind == RW_SCRIPT_FLOAT;
        value->real = fits ? (float)value->real : value->real;
    } else if (value->kind == RW_EXPRESSION_STRING) {
        fits = kind == RW_SCRIPT_NAME || kind == RW_SCRIPT_TEXT;
    }
    if (fits)
        value->type = type;
    return fits;
}

/* What follows the opening bracket of "int(x)" or "enum<Suit>(2)". */
static rw_expression *read_conversion(rw_text_parser *parser, const rw_script_type *type)
{
    rw_expression *value = rw_text_read_operation(parser);
    if (retype(value, type))
        return value;
    rw_expression *conversion =
        rw_expression_of(parser->program, RW_EXPRESSION_CONVERT, value, NULL);
    conversion->type = type;
    return conversion;
}

static const char *read_string(rw_text_parser *parser)
{
    rw_token token = parser->lexer.token;
    if (token.kind != RW_TOKEN_STRING)
        rw_text_expected(parser, "a string");
    rw_lexer_advance(&parser->lexer);
    return token.text;
}

static void read_cases(rw_text_parser *parser, rw_expression *select)
{
    rw_expression_add(parser->program, select, rw_text_read_operation(parser));
    for (bool is_last = false; !is_last && !parser->lexer.failed;) {
        if (rw_text_sees(parser, ")"))
            rw_text_refuse(parser, parser->lexer.token.span,
                           "a select must end with 'else: value'");
        rw_text_expect(parser, ",");
        is_last = rw_text_accept(parser, "else");
        if (!is_last)
            rw_expression_add(parser->program, select, rw_text_read_operation(parser));
        rw_text_expect(parser, ":");
        rw_expression_add(parser->program, select, rw_text_read_operation(parser));
    }
}

static const struct {
    const char *word;
    rw_expression_kind kind;
} forms[] = {
    {"select", RW_EXPRESSION_SELECT},
    {"delegate", RW_EXPRESSION_DELEGATE},
    {"asset", RW_EXPRESSION_ASSET},
    {"class", RW_EXPRESSION_CLASS},
    {"defaults", RW_EXPRESSION_DEFAULT_OBJECT},
    {"frame", RW_EXPRESSION_FRAME},
    {"zero", RW_EXPRESSION_ZERO},
    {"unsupported", RW_EXPRESSION_UNSUPPORTED},
};

static size_t find_form(const char *word)
{
    size_t index = 0;
    while (index < RW_COUNT_OF(forms) && !rw_text_equal(word, forms[index].word))
        index++;
    return index;
}

const char *rw_text_form_word(rw_expression_kind kind)
{
    for (size_t i = 0; i < RW_COUNT_OF(forms); i++) {
        if (forms[i].kind == kind)
            return forms[i].word;
    }
    return NULL;
}

bool rw_text_is_form(const rw_script_program *program, const char *word)
{
    return find_form(word) < RW_COUNT_OF(forms) || rw_script_type_word(program, word);
}

/* What follows the opening bracket of a form. */
static rw_expression *read_form(rw_text_parser *parser, const char *word)
{
    size_t index = find_form(word);
    if (index == RW_COUNT_OF(forms))
        return read_conversion(parser, rw_script_type_word(parser->program, word));

    rw_expression *form = make(parser, forms[index].kind);
    switch (form->kind) {
    case RW_EXPRESSION_SELECT:
        read_cases(parser, form);
        break;
    case RW_EXPRESSION_DELEGATE:
        rw_expression_add(parser->program, form, rw_text_read_operation(parser));
        rw_text_expect(parser, ",");
        form->name = rw_text_read_name(parser, "a function's name");
        break;
    case RW_EXPRESSION_ASSET:
    case RW_EXPRESSION_UNSUPPORTED:
        form->name = read_string(parser);
        if (rw_text_accept(parser, ","))
            form->owner = rw_text_read_name(parser, "a class's name");
        break;
    case RW_EXPRESSION_ZERO:
        form->type = rw_text_read_type(parser);
        break;
    default:
        form->name = rw_text_read_name(parser, "a name");
        break;
    }
    return form;
}

static rw_expression *close_bracket(rw_text_parser *parser, rw_expression *inside)
{
    parser->brackets--;
    rw_text_expect(parser, ")");
    return inside;
}

static rw_expression *read_list(rw_text_parser *parser, const char *close)
{
    rw_expression *list = make(parser, RW_EXPRESSION_CONTAINER);
    for (bool is_first = true; rw_text_has_item(parser, close, is_first); is_first = false) {
        rw_expression_add(parser->program, list, rw_text_read_operation(parser));
        list->has_keys |= is_first && rw_text_sees(parser, ":");
        if (list->has_keys) {
            rw_text_expect(parser, ":");
            rw_expression_add(parser->program, list, rw_text_read_operation(parser));
        }
    }
    return list;
}

static rw_expression *read_field(rw_text_parser *parser)
{
    rw_token first = parser->lexer.token;
    rw_lexer ahead = parser->lexer;
    if (first.kind == RW_TOKEN_WORD || first.kind == RW_TOKEN_QUOTED_NAME)
        rw_lexer_advance(&ahead);
    bool has_label = ahead.token.kind == RW_TOKEN_SYMBOL && rw_text_equal(ahead.token.text, ":");
    const char *label = has_label ? rw_text_read_name(parser, "a field's name") : NULL;
    if (has_label)
        rw_text_expect(parser, ":");
    rw_expression *value = rw_text_read_operation(parser);
    value->label = label;
    return value;
}

static rw_expression *read_new(rw_text_parser *parser)
{
    const rw_script_type *type = rw_text_read_type(parser);
    rw_text_expect(parser, "(");
    rw_expression *made = type->item ? read_list(parser, ")") : make(parser, RW_EXPRESSION_STRUCT);
    made->type = type;
    for (bool is_first = true; !type->item && rw_text_has_item(parser, ")", is_first);) {
        rw_expression_add(parser->program, made, read_field(parser));
        is_first = false;
    }
    return made;
}

/* "(Actor::Tags: array<name>)" gives the type of a member that no source declares. */
static rw_expression *read_bracketed(rw_text_parser *parser)
{
    parser->brackets++;
    rw_expression *inside = rw_text_read_operation(parser);
    rw_expression *member = inside;
    if (inside->kind == RW_EXPRESSION_CONTEXT && inside->items.count == 2)
        member = inside->items.items[1];
    bool is_member = member->kind >= RW_EXPRESSION_VARIABLE && member->kind <= RW_EXPRESSION_FIELD;
    if (is_member && rw_text_accept(parser, ":"))
        member->type = rw_text_read_type(parser);
    return close_bracket(parser, inside);
}

static rw_expression *read_super(rw_text_parser *parser, rw_span span)
{
    const rw_script_function *function = parser->body.function;
    const rw_script_class *parent = function ? function->owner->parent : NULL;
    if (!parent)
        rw_text_refuse(parser, span, "'super' needs a class that has a parent");
    rw_expression *call = make(parser, RW_EXPRESSION_FINAL_CALL);
    call->owner = parent ? parent->name : "";
    rw_text_expect(parser, ".");
    call->name = rw_text_read_name(parser, "a function's name");
    rw_text_expect(parser, "(");
    rw_text_read_arguments(parser, call);
    return call;
}

static rw_expression *read_named(rw_text_parser *parser)
{
    rw_token token = parser->lexer.token;
    rw_lexer_advance(&parser->lexer);
    bool is_word = token.kind == RW_TOKEN_WORD;
    if (is_word && rw_text_equal(token.text, "enum") && rw_text_accept(parser, "<")) {
        const char *name = rw_text_read_name(parser, "an enum's name");
        const rw_script_type *type = rw_script_type_named(parser->program, RW_SCRIPT_BYTE, name);
        rw_text_expect(parser, ">");
        rw_text_expect(parser, "(");
        parser->brackets++;
        return close_bracket(parser,
                             read_conversion(parser, type ? type : plain(parser, RW_SCRIPT_BYTE)));
    }
    if (is_word && rw_text_is_form(parser->program, token.text) &&
        rw_text_accept_in_line(parser, "(")) {
        parser->brackets++;
        return close_bracket(parser, read_form(parser, token.text));
    }

    rw_expression *selected = rw_text_read_selector(parser, token.text, token.span);
    bool is_bare = selected->kind == RW_EXPRESSION_MEMBER && !selected->owner;
    return is_bare ? rw_text_refer(parser, token.text, token.span) : selected;
}

static rw_expression *read_value(rw_text_parser *parser)
{
    rw_script_program *program = parser->program;
    rw_token token = parser->lexer.token;
    bool is_name = token.kind == RW_TOKEN_QUOTED_NAME ||
                   (token.kind == RW_TOKEN_WORD && !rw_script_text_is_reserved(token.text));
    if (is_name || rw_text_sees(parser, "class"))
        return read_named(parser);
    if (rw_text_sees_number(parser))
        return rw_text_read_number(parser, false);
    if (token.kind == RW_TOKEN_STRING)
        return rw_expression_string(program, plain(parser, RW_SCRIPT_STRING), read_string(parser));
    if (rw_text_accept(parser, "true") || rw_text_accept(parser, "false"))
        return rw_expression_integer(program, plain(parser, RW_SCRIPT_BOOL), *token.text == 't');
    if (rw_text_sees(parser, "default"))
        return rw_text_read_selector(parser, NULL, token.span);
    if (rw_text_accept(parser, "self"))
        return make(parser, RW_EXPRESSION_SELF);
    if (rw_text_accept(parser, "super"))
        return read_super(parser, token.span);
    if (rw_text_accept(parser, "new"))
        return read_new(parser);
    if (rw_text_accept(parser, "["))
        return read_list(parser, "]");
    if (rw_text_accept(parser, "("))
        return read_bracketed(parser);
    if (!rw_text_accept(parser, "null"))
        rw_text_expected(parser, "a value");
    return make(parser, RW_EXPRESSION_ZERO);
}

rw_expression *rw_text_read_value(rw_text_parser *parser)
{
    rw_span span = parser->lexer.token.span;
    rw_expression *value = read_value(parser);
    if (!value->span.source)
        value->span = span;
    return value;
}
