#include "formats/scripttext/lexer.h"

#include "base/text.h"
#include "formats/scripttext/scripttext.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

static const char *const reserved_words[] = {
    "and",     "as",       "assert", "bind",  "break", "broadcast", "class", "continue",
    "default", "else",     "event",  "false", "for",   "function",  "goto",  "if",
    "in",      "infinity", "nan",    "new",   "not",   "null",      "or",    "pop",
    "push",    "return",   "self",   "super", "true",  "unbind",    "var",   "while",
};

/* Each comes before any that it starts with. */
static const char *const symbols[] = {
    "::", "..", "?.", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=",
    "&&", "||", "(",  ")",  "[",  "]",  "{",  "}",  "<",  ">",  ",",  ".",
    ":",  ";",  "=",  "+",  "-",  "*",  "/",  "%",  "!",  "@",
};

static bool is_letter(char character)
{
    char lower = rw_to_lower(character);
    return (lower >= 'a' && lower <= 'z') || character == '_';
}

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static bool is_line_end(char character)
{
    return character == '\n' || character == '\r';
}

bool rw_script_text_is_reserved(const char *word)
{
    for (size_t i = 0; i < RW_COUNT_OF(reserved_words); i++) {
        if (rw_text_equal(word, reserved_words[i]))
            return true;
    }
    return false;
}

bool rw_script_text_is_plain_name(const char *name)
{
    const char *rest = name;
    while (rw_is_word_character(*rest))
        rest++;
    return is_letter(*name) && !*rest && !rw_script_text_is_reserved(name);
}

double rw_script_text_to_real(rw_arena *arena, const char *text)
{
    /* Only the point depends on the locale, so it is traded for a lower exponent. */
    int whole = (int)strcspn(text, ".eE");
    const char *fraction = text + whole + (text[whole] == '.');
    int decimals = (int)strcspn(fraction, "eE");
    double exponent = fraction[decimals] ? strtod(fraction + decimals + 1, NULL) : 0;
    return strtod(rw_arena_format(arena, "%.*s%.*se%.0f", whole, text, decimals, fraction,
                                  fmax(-1e9, fmin(exponent, 1e9)) - decimals),
                  NULL);
}

bool rw_lexer_fail(rw_lexer *lexer)
{
    bool is_first = !lexer->failed;
    lexer->failed = true;
    lexer->token = (rw_token){RW_TOKEN_END, "", .span = lexer->place, .starts_line = true};
    return is_first;
}

static void refuse(rw_lexer *lexer, rw_span span, const char *message, const char *hint)
{
    if (!rw_lexer_fail(lexer))
        return;
    RW_ERROR(lexer->diagnostics, span, "script-syntax", "%s", message);
    rw_hint(lexer->diagnostics, "%s", hint);
}

static void skip(rw_lexer *lexer, size_t bytes)
{
    for (; bytes > 0; bytes--) {
        char passed = *lexer->next++;
        if (passed == '\n' || (passed == '\r' && *lexer->next != '\n')) {
            lexer->place.line++;
            lexer->place.column = 1;
        } else if (!is_continuation(passed)) {
            lexer->place.column++;
        }
    }
}

static void skip_blanks(rw_lexer *lexer)
{
    while (!lexer->failed) {
        const char *next = lexer->next;
        if (rw_is_space(*next)) {
            skip(lexer, 1);
        } else if (rw_text_after(next, RW_NO_BREAK_SPACE)) {
            skip(lexer, strlen(RW_NO_BREAK_SPACE));
        } else if (rw_text_after(next, "//")) {
            skip(lexer, strcspn(next, "\r\n"));
        } else if (rw_text_after(next, "/*")) {
            const char *close = strstr(next + 2, "*/");
            if (close)
                skip(lexer, (size_t)(close + 2 - next));
            else
                refuse(lexer, lexer->place, "this comment is never closed", "end it with */");
        } else {
            return;
        }
    }
}

static void take(rw_lexer *lexer, rw_token_kind kind, const char *end)
{
    size_t length = (size_t)(end - lexer->next);
    lexer->token.kind = kind;
    lexer->token.text = rw_arena_slice(lexer->arena, lexer->next, length);
    skip(lexer, length);
}

static const char *after_digits(const char *text)
{
    while (rw_is_digit(*text))
        text++;
    return text;
}

static const char *after_word(const char *text)
{
    while (rw_is_word_character(*text))
        text++;
    return text;
}

static void read_number(rw_lexer *lexer)
{
    rw_token *token = &lexer->token;
    const char *whole = after_digits(lexer->next);
    const char *end = *whole == '.' && rw_is_digit(whole[1]) ? after_digits(whole + 1) : whole;
    if (rw_to_lower(*end) == 'e') {
        const char *exponent = end + 1 + (end[1] == '+' || end[1] == '-');
        end = rw_is_digit(*exponent) ? after_digits(exponent) : end;
    }

    bool is_real = end != whole;
    bool is_clean = after_word(end) == end;
    take(lexer, is_real ? RW_TOKEN_REAL : RW_TOKEN_INTEGER, after_word(end));
    errno = 0;
    if (is_real) {
        token->real = rw_script_text_to_real(lexer->arena, token->text);
    } else {
        char *rest;
        token->integer = strtoull(token->text, &rest, rw_text_after(token->text, "0x") ? 16 : 10);
        is_clean = !*rest;
    }
    if (!is_clean)
        refuse(lexer, token->span, "this is not a number",
               "write one such as 12, 0x1F or 1.5e3; a name that starts with a digit needs `...`");
    else if (is_real ? isinf(token->real) : errno == ERANGE)
        refuse(lexer, token->span, "this number is too large", "");
}

static int hex_digit(char character)
{
    static const char digits[] = "0123456789abcdef";
    const char *found = character ? strchr(digits, rw_to_lower(character)) : NULL;
    return found ? (int)(found - digits) : -1;
}

/* The byte that the escape at `next` stands for, or 0 if it is none. */
static char read_escape(rw_lexer *lexer)
{
    static const char escapes[] = "nrt\\\"`";
    static const char meanings[] = "\n\r\t\\\"`";
    const char *letters = lexer->next + 1;
    const char *found = *letters ? strchr(escapes, *letters) : NULL;
    if (found) {
        skip(lexer, 2);
        return meanings[found - escapes];
    }
    int high = *letters == 'x' ? hex_digit(letters[1]) : -1;
    int low = high >= 0 ? hex_digit(letters[2]) : -1;
    if (low < 0 || high + low == 0) {
        refuse(lexer, lexer->place, "a backslash cannot stand here",
               "write \\\\ for one; the others are \\n, \\r, \\t, \\\", \\` and \\x01 to \\xFF");
        return 0;
    }
    skip(lexer, 4);
    return (char)(high * 16 + low);
}

static void read_quoted(rw_lexer *lexer)
{
    char quote = *lexer->next;
    const char *close = lexer->next + 1;
    while (*close && *close != quote && !is_line_end(*close))
        close += *close == '\\' && close[1] ? 2 : 1;
    if (*close != quote) {
        refuse(lexer, lexer->place, "this quotation is not closed on its line",
               "write \\n for a line break");
        return;
    }

    char *text = RW_NEW_ARRAY(lexer->arena, char, (size_t)(close - lexer->next));
    lexer->token.kind = quote == '"' ? RW_TOKEN_STRING : RW_TOKEN_QUOTED_NAME;
    lexer->token.text = text ? text : "";
    skip(lexer, 1);
    while (text && !lexer->failed && lexer->next < close) {
        if (*lexer->next == '\\') {
            *text++ = read_escape(lexer);
        } else {
            *text++ = *lexer->next;
            skip(lexer, 1);
        }
    }
    skip(lexer, 1);
}

static void refuse_character(rw_lexer *lexer)
{
    const char *next = lexer->next;
    int length = 1;
    while (is_continuation(next[length]))
        length++;
    const char *hint = "a name with other characters than A to Z, digits and _ goes in `...`";
    if (*next == '#')
        hint = "a comment starts with //";
    else if (*next == '\'' || rw_text_after(next, "\xE2\x80\x9C") ||
             rw_text_after(next, "\xE2\x80\x9D"))
        hint = "a string goes in straight double quotes";
    else if (*next == '?')
        hint = "write select(condition, true: this, else: that)";
    refuse(lexer, lexer->place,
           rw_arena_format(lexer->arena, "'%.*s' cannot stand here", length, next), hint);
}

static void read_symbol(rw_lexer *lexer)
{
    for (size_t i = 0; i < RW_COUNT_OF(symbols); i++) {
        if (symbols[i][0] == *lexer->next && rw_text_after(lexer->next, symbols[i])) {
            lexer->token.kind = RW_TOKEN_SYMBOL;
            lexer->token.text = symbols[i];
            skip(lexer, strlen(symbols[i]));
            return;
        }
    }
    refuse_character(lexer);
}

static void hash_byte(rw_lexer *lexer, char byte)
{
    lexer->hash = (lexer->hash ^ (uint8_t)byte) * 0x100000001B3U;
}

/* Saved states carry this hash, FNV-1a, so it must not depend on where tokens are cut. A gap counts
 * only if it ends a line or keeps two words apart. */
static void hash_token(rw_lexer *lexer, const char *gap, const char *start)
{
    if (start == lexer->next)
        return;
    if (lexer->token.starts_line || !lexer->hash)
        hash_byte(lexer, '\n');
    else if (gap < start && rw_is_word_character(gap[-1]) && rw_is_word_character(*start))
        hash_byte(lexer, ' ');
    for (const char *byte = start; byte < lexer->next; byte++)
        hash_byte(lexer, *byte);
}

void rw_lexer_advance(rw_lexer *lexer)
{
    const char *gap = lexer->next;
    lexer->last = lexer->place;
    skip_blanks(lexer);
    if (lexer->failed || lexer->arena->failed) {
        rw_lexer_fail(lexer);
        return;
    }
    const char *start = lexer->next;
    char first = *start;
    lexer->token = (rw_token){RW_TOKEN_END, "", .span = lexer->place};
    lexer->token.starts_line = lexer->place.line != lexer->last.line || !first;
    if (is_letter(first))
        take(lexer, RW_TOKEN_WORD, after_word(lexer->next));
    else if (rw_is_digit(first))
        read_number(lexer);
    else if (first == '"' || first == '`')
        read_quoted(lexer);
    else if (first)
        read_symbol(lexer);
    hash_token(lexer, gap, start);
}

rw_lexer rw_lexer_start(const rw_source *source, rw_arena *arena, rw_diagnostics *diagnostics)
{
    const char *after_mark = rw_text_after(source->text, RW_BYTE_ORDER_MARK);
    rw_lexer lexer = {arena, diagnostics, after_mark ? after_mark : source->text, {source, 1, 1}};
    if (memchr(source->text, 0, source->size))
        refuse(&lexer, (rw_span){source}, "this file is not UTF-8 text: it holds zero bytes",
               "if it is UTF-16, save it as UTF-8");
    rw_lexer_advance(&lexer);
    return lexer;
}
