/* Taking tokens, saying what was expected instead, and reading types. */
#include "formats/scripttext/parser.h"

#include "base/text.h"

bool rw_text_sees(const rw_text_parser *parser, const char *text)
{
    const rw_token *token = &parser->lexer.token;
    return (token->kind == RW_TOKEN_WORD || token->kind == RW_TOKEN_SYMBOL) &&
           rw_text_equal(token->text, text);
}

bool rw_text_accept(rw_text_parser *parser, const char *text)
{
    bool sees = rw_text_sees(parser, text);
    if (sees)
        rw_lexer_advance(&parser->lexer);
    return sees;
}

bool rw_text_accept_in_line(rw_text_parser *parser, const char *text)
{
    return (parser->brackets > 0 || !parser->lexer.token.starts_line) &&
           rw_text_accept(parser, text);
}

bool rw_text_refuse(rw_text_parser *parser, rw_span span, const char *format, ...)
{
    if (!rw_lexer_fail(&parser->lexer))
        return false;
    va_list arguments;
    va_start(arguments, format);
    const char *message = rw_arena_vformat(&parser->scratch, format, arguments);
    va_end(arguments);
    RW_ERROR(parser->lexer.diagnostics, span, "script-syntax", "%s", message);
    return true;
}

bool rw_text_expected(rw_text_parser *parser, const char *what)
{
    rw_token found = parser->lexer.token;
    if (found.kind == RW_TOKEN_END)
        return rw_text_refuse(parser, parser->lexer.last, "expected %s, but the file ends", what);
    if (found.kind == RW_TOKEN_STRING)
        return rw_text_refuse(parser, found.span, "expected %s, but found a string", what);
    return rw_text_refuse(parser, found.span, "expected %s, but found '%s'", what, found.text);
}

void rw_text_expect(rw_text_parser *parser, const char *text)
{
    bool is_slip = rw_text_sees(parser, "=") && rw_text_equal(text, "{");
    if (!rw_text_accept(parser, text) &&
        rw_text_expected(parser, rw_arena_format(&parser->scratch, "'%s'", text)) && is_slip)
        rw_hint(parser->lexer.diagnostics, "to compare, write '=='");
}

bool rw_text_has_item(rw_text_parser *parser, const char *close, bool is_first)
{
    parser->brackets += is_first;
    if (!is_first && !rw_text_sees(parser, close) && !rw_text_accept(parser, ","))
        rw_text_expected(parser, rw_arena_format(&parser->scratch, "',' or '%s'", close));
    bool has_item = !parser->lexer.failed && !rw_text_accept(parser, close);
    parser->brackets -= !has_item;
    return has_item;
}

bool rw_text_has_line(rw_text_parser *parser, rw_span open)
{
    while (rw_text_accept(parser, ";"))
        continue;
    if (parser->lexer.token.kind == RW_TOKEN_END)
        rw_text_refuse(parser, open, "this '{' is never closed");
    return !parser->lexer.failed && !rw_text_accept(parser, "}");
}

bool rw_text_sees_line_end(const rw_text_parser *parser)
{
    return parser->lexer.token.starts_line || rw_text_sees(parser, ";") ||
           rw_text_sees(parser, "}");
}

void rw_text_end_line(rw_text_parser *parser)
{
    bool is_decimal_comma = rw_text_sees(parser, ",") && rw_is_digit(*parser->lexer.next);
    if (!rw_text_sees_line_end(parser) && rw_text_expected(parser, "the end of the line") &&
        is_decimal_comma)
        rw_hint(parser->lexer.diagnostics, "a fraction follows a point, as in 1.5");
}

const char *rw_text_read_name(rw_text_parser *parser, const char *what)
{
    rw_token token = parser->lexer.token;
    bool is_reserved = token.kind == RW_TOKEN_WORD && rw_script_text_is_reserved(token.text);
    if (token.kind == RW_TOKEN_QUOTED_NAME || (token.kind == RW_TOKEN_WORD && !is_reserved)) {
        rw_lexer_advance(&parser->lexer);
        return token.text;
    }
    if (rw_text_expected(parser, what) && is_reserved)
        rw_hint(parser->lexer.diagnostics, "'%s' is reserved; as a name it is written `%s`",
                token.text, token.text);
    return "";
}

bool rw_text_nest(rw_text_parser *parser)
{
    if (parser->depth < 2 * RW_SCRIPT_NESTING_LIMIT) {
        parser->depth++;
        return true;
    }
    rw_text_refuse(parser, parser->lexer.token.span, "this is nested too deeply");
    return false;
}

/* In "array<int>= []", the lexer has taken two tokens for one. */
static void close_angle(rw_text_parser *parser)
{
    if (rw_text_sees(parser, ">="))
        parser->lexer.token.text = "=";
    else
        rw_text_expect(parser, ">");
}

static const rw_script_type *read_angled(rw_text_parser *parser, rw_script_kind kind)
{
    rw_script_program *program = parser->program;
    const rw_script_type *type;
    if (kind == RW_SCRIPT_ARRAY || kind == RW_SCRIPT_SET) {
        type = rw_script_type_of(program, kind, rw_text_read_type(parser), NULL);
    } else if (kind == RW_SCRIPT_MAP) {
        const rw_script_type *key = rw_text_read_type(parser);
        rw_text_expect(parser, ",");
        type = rw_script_type_of(program, kind, key, rw_text_read_type(parser));
    } else {
        type = rw_script_type_named(program, kind, rw_text_read_name(parser, "a name"));
    }
    close_angle(parser);
    return type;
}

static const rw_script_type *read_type(rw_text_parser *parser)
{
    static const struct {
        const char *word;
        rw_script_kind kind;
    } angled[] = {
        {"array", RW_SCRIPT_ARRAY},   {"set", RW_SCRIPT_SET},       {"map", RW_SCRIPT_MAP},
        {"class", RW_SCRIPT_CLASS},   {"object", RW_SCRIPT_OBJECT}, {"enum", RW_SCRIPT_BYTE},
        {"struct", RW_SCRIPT_STRUCT},
    };
    rw_script_program *program = parser->program;
    const rw_token *token = &parser->lexer.token;
    const rw_script_type *plain =
        token->kind == RW_TOKEN_WORD ? rw_script_type_word(program, token->text) : NULL;
    for (size_t i = 0; i < RW_COUNT_OF(angled); i++) {
        if (!rw_text_accept(parser, angled[i].word))
            continue;
        if (plain && !rw_text_sees(parser, "<"))
            return plain;
        rw_text_expect(parser, "<");
        return read_angled(parser, angled[i].kind);
    }
    if (plain) {
        rw_lexer_advance(&parser->lexer);
        return plain;
    }

    const char *name = rw_text_read_name(parser, "a type");
    const rw_script_type *type = rw_script_type_find(program, RW_SCRIPT_STRUCT, name);
    if (!type)
        type = rw_script_type_find(program, RW_SCRIPT_BYTE, name);
    return type ? type : rw_script_type_named(program, RW_SCRIPT_NAMED, name);
}

const rw_script_type *rw_text_read_type(rw_text_parser *parser)
{
    const rw_script_type *type = NULL;
    if (rw_text_nest(parser)) {
        type = read_type(parser);
        parser->depth--;
    }
    return type ? type : rw_script_plain(parser->program, RW_SCRIPT_UNKNOWN);
}
