/* Cutting script text into tokens, one at a time. */
#ifndef RW_FORMATS_SCRIPTTEXT_LEXER_H
#define RW_FORMATS_SCRIPTTEXT_LEXER_H

#include "base/diagnostics.h"

typedef enum rw_token_kind {
    RW_TOKEN_END,
    RW_TOKEN_WORD,
    RW_TOKEN_QUOTED_NAME,
    RW_TOKEN_INTEGER,
    RW_TOKEN_REAL,
    RW_TOKEN_STRING,
    RW_TOKEN_SYMBOL,
} rw_token_kind;

typedef struct rw_token {
    rw_token_kind kind;
    const char *text; /* Without quotes or escapes. */
    uint64_t integer;
    double real;
    rw_span span;
    bool starts_line;
} rw_token;

/* After its first error it gives only RW_TOKEN_END, so a parser unwinds by itself. */
typedef struct rw_lexer {
    rw_arena *arena;
    rw_diagnostics *diagnostics;
    const char *next;
    rw_span place; /* Of `next`. */
    rw_span last;  /* Just after the token before `token`. */
    rw_token token;
    uint64_t hash; /* Of the text so far, without comments, indentation or empty lines. */
    bool failed;
} rw_lexer;

rw_lexer rw_lexer_start(const rw_source *source, rw_arena *arena, rw_diagnostics *diagnostics);
void rw_lexer_advance(rw_lexer *lexer);

/* Says whether this is the first error, and so to be reported. */
bool rw_lexer_fail(rw_lexer *lexer);

/* Whether a name can be written without backticks. */
bool rw_script_text_is_plain_name(const char *name);
bool rw_script_text_is_reserved(const char *word);

#endif
