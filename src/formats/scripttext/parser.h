/* The state of reading one file of script text. After an error the tokens end, and every function
 * here still returns something harmless. */
#ifndef RW_FORMATS_SCRIPTTEXT_PARSER_H
#define RW_FORMATS_SCRIPTTEXT_PARSER_H

#include "formats/scripttext/lexer.h"
#include "script/program.h"

/* Labels from here up are the parser's own, for the jumps that `if` and loops turn into. */
#define RW_FIRST_MADE_LABEL 0x80000000U

/* The variable that holds a function's result. */
#define RW_RESULT_NAME "ReturnValue"

/* What a name means in the function being read. */
typedef struct rw_text_name {
    const rw_script_variable *variable; /* The one in scope, if any. */
    uint32_t depth;                     /* Of the block that declared it. */
    bool is_local;                      /* Some variable of the function has this name. */
    bool is_free;                       /* It has been used for something outside the function. */
} rw_text_name;

typedef struct rw_text_shadow {
    rw_text_name *name;
    const rw_script_variable *variable;
    uint32_t depth;
} rw_text_shadow;

typedef struct rw_text_loop {
    uint32_t next, exit; /* Labels; 0 outside any loop. */
} rw_text_loop;

typedef struct rw_text_body {
    rw_script_function *function;
    rw_table names;
    RW_VECTOR(rw_text_shadow) shadows; /* What to restore as blocks end. */
    uint32_t block_depth, made_labels, made_names;
    bool has_labels;
    rw_text_loop loop;
} rw_text_body;

typedef struct rw_text_parser {
    rw_lexer lexer;
    rw_script_program *program;
    rw_arena scratch;
    rw_text_body body;
    uint32_t depth;    /* Of anything that nests. */
    uint32_t brackets; /* Inside any, the end of a line ends nothing. */
} rw_text_parser;

/* Tokens. `text` is a symbol or an unquoted word. */

bool rw_text_sees(const rw_text_parser *parser, const char *text);
bool rw_text_accept(rw_text_parser *parser, const char *text);
void rw_text_expect(rw_text_parser *parser, const char *text);

/* Like rw_text_accept, but not where the token would begin a new statement. */
bool rw_text_accept_in_line(rw_text_parser *parser, const char *text);

/* Says whether a list in brackets has another item, and takes its commas and `close`. */
bool rw_text_has_item(rw_text_parser *parser, const char *close, bool is_first);

/* The same for the lines between braces, the first of which stood at `open`. */
bool rw_text_has_line(rw_text_parser *parser, rw_span open);

bool rw_text_sees_line_end(const rw_text_parser *parser);
void rw_text_end_line(rw_text_parser *parser);

/* `what` is such as "a class's name". */
const char *rw_text_read_name(rw_text_parser *parser, const char *what);

/* Each says whether it reported anything, and so whether a hint may follow. */
bool rw_text_refuse(rw_text_parser *parser, rw_span span, const char *format, ...) RW_PRINTF(3, 4);
bool rw_text_expected(rw_text_parser *parser, const char *what);

/* Guards recursion: if this returns true, decrease `depth` afterwards. */
bool rw_text_nest(rw_text_parser *parser);

/* Parts of the grammar. */

const rw_script_type *rw_text_read_type(rw_text_parser *parser);
rw_expression *rw_text_read_expression(rw_text_parser *parser);

/* An expression inside another, and one without operators or suffixes. */
rw_expression *rw_text_read_operation(rw_text_parser *parser);
rw_expression *rw_text_read_value(rw_text_parser *parser);

/* A member or a call, with or without its owner. `name` is its first word, if that has been read.
 */
rw_expression *rw_text_read_selector(rw_text_parser *parser, const char *name, rw_span span);

/* From after the opening bracket. */
void rw_text_read_arguments(rw_text_parser *parser, rw_expression *call);

bool rw_text_sees_number(const rw_text_parser *parser);
rw_expression *rw_text_read_number(rw_text_parser *parser, bool is_negative);

/* Whether the word, with a bracket after it, is something other than a call. */
bool rw_text_is_form(const rw_script_program *program, const char *word);

/* The word that this kind of expression is written with, or NULL. */
const char *rw_text_form_word(rw_expression_kind kind);

/* `second` may be NULL. */
rw_expression *rw_text_operate(rw_text_parser *parser, rw_operator operation, rw_span span,
                               rw_expression *first, rw_expression *second);

/* Reads `function`'s block. Its parameters must be there already. */
void rw_text_read_body(rw_text_parser *parser, rw_script_function *function);

/* Scopes. */

/* The expression for a bare name. */
rw_expression *rw_text_refer(rw_text_parser *parser, const char *name, rw_span span);

/* Brings a parameter into scope. */
void rw_text_bind(rw_text_parser *parser, const char *name, const rw_script_variable *variable);

/* Adds a local, and returns the name that it has in the program. A NULL name makes a hidden one. */
const char *rw_text_declare(rw_text_parser *parser, const char *name, const rw_script_type *type,
                            rw_span span);

/* Reports a label that the function repeats, or jumps to and lacks. */
void rw_text_check_labels(rw_text_parser *parser);

/* Pass what the first returns to the second. */
uint32_t rw_text_open_scope(rw_text_parser *parser);
void rw_text_close_scope(rw_text_parser *parser, uint32_t mark);

#endif
