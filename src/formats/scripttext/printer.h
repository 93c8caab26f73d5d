/* The state of printing a program as text. */
#ifndef RW_FORMATS_SCRIPTTEXT_PRINTER_H
#define RW_FORMATS_SCRIPTTEXT_PRINTER_H

#include "base/buffer.h"
#include "script/program.h"

typedef struct rw_text_printer {
    const rw_script_program *program;
    rw_arena *arena;
    rw_buffer text;
    uint32_t indent;
    bool has_only_signatures;

    const rw_script_function *function; /* NULL outside any. */
    rw_table variables;                 /* Of each function, by their names. */

    /* Structs that are known only because a field is said to be theirs. */
    RW_VECTOR(const char *) implied;
    rw_table is_implied;
} rw_text_printer;

void rw_text_put(rw_text_printer *printer, const char *text);
void rw_text_put_format(rw_text_printer *printer, const char *format, ...) RW_PRINTF(2, 3);
void rw_text_put_quoted(rw_text_printer *printer, const char *text, char quote);

/* In backticks if need be. */
void rw_text_put_name(rw_text_printer *printer, const char *name);
void rw_text_put_type(rw_text_printer *printer, const rw_script_type *type);

/* Starts a line, indented, with `text`. */
void rw_text_put_line(rw_text_printer *printer, const char *text);
void rw_text_open_block(rw_text_printer *printer);
void rw_text_close_block(rw_text_printer *printer);

/* Makes a variable of the function known, and says whether it is the first of its name. */
bool rw_text_note_variable(rw_text_printer *printer, const rw_script_variable *variable);
const rw_script_variable *rw_text_find_variable(rw_text_printer *printer, const char *name);

void rw_text_put_expression(rw_text_printer *printer, const rw_expression *expression);
void rw_text_put_negated(rw_text_printer *printer, const rw_expression *condition);

/* Each item after a comma. */
void rw_text_put_further(rw_text_printer *printer, const rw_expression *list);

/* What `member` of `holder`, or for NULL of the running object, is by the declarations; or NULL. */
const rw_script_variable *rw_text_certain_member(rw_text_printer *printer,
                                                 const rw_expression *holder,
                                                 const rw_expression *member);

/* Of what can be worked out with no other effect; otherwise NULL. */
const rw_script_type *rw_text_certain_type(rw_text_printer *printer, const rw_expression *value);

/* Whether it is an operator, or a call such as Add_IntInt(a, 1) that means just the same. */
bool rw_text_find_operation(rw_text_printer *printer, const rw_expression *call,
                            rw_operator *found);

/* The locals and the body of the present function as they are to be written, in the printer's
 * arena. Its variables must have been noted. */
rw_script_function rw_text_fold(rw_text_printer *printer);

void rw_text_put_body(rw_text_printer *printer, const rw_script_function *folded);

#endif
