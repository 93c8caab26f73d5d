/* Our text language for scripts, as docs/script-language.md describes it. */
#ifndef RW_FORMATS_SCRIPTTEXT_SCRIPTTEXT_H
#define RW_FORMATS_SCRIPTTEXT_SCRIPTTEXT_H

#include "script/program.h"

#define RW_SCRIPT_TEXT_SUFFIX ".rws"

/* Adds a file to a program that is not yet linked, and that `source` must outlive. Its text ends
 * with a zero byte. RW_ERROR_INPUT after reporting the first mistake. */
rw_status rw_script_text_read(rw_script_program *program, const rw_source *source,
                              rw_diagnostics *diagnostics);

/* What to print. All zero is the whole program, which reads back to the same behaviour. */
typedef struct rw_script_excerpt {
    const rw_script_class *of_class;
    const rw_script_function *function;
} rw_script_excerpt;

/* Takes a program that is not yet linked. The text lives in `arena`, whose flag tells of failure.
 */
const char *rw_script_text_print(const rw_script_program *program, rw_script_excerpt excerpt,
                                 rw_arena *arena);

/* A function's parameters and result, such as "(a: int, out b: bool): int". */
const char *rw_script_text_signature(const rw_script_program *program,
                                     const rw_script_function *function, rw_arena *arena);

/* A `native` block for each of these classes, with the signatures of its functions. Every type says
 * what kind it is, so that they read back whatever else is loaded. */
const char *rw_script_text_of_signatures(const rw_script_program *program,
                                         const rw_script_class *classes, size_t count,
                                         rw_arena *arena);

/* Whatever the locale: digits with an optional sign, point and exponent, and the shortest that read
 * back as the same number. */
double rw_script_text_to_real(rw_arena *arena, const char *text);
const char *rw_script_text_of_real(rw_arena *arena, double real, bool is_single);

#endif
