/* Finding what the user names in a program. Those with diagnostics report a miss with the nearest
 * name. */
#ifndef RW_TOOLS_SCRIPT_NAMES_H
#define RW_TOOLS_SCRIPT_NAMES_H

#include "script/program.h"

/* A Blueprint's may be named without its "_C". */
const rw_script_class *rw_script_class_meant(rw_script_program *program, const char *name);

const rw_script_class *rw_script_class_called(rw_script_program *program, const char *name,
                                              rw_span span, rw_diagnostics *diagnostics);

/* One with a body, of the class or its ancestors. */
const rw_script_function *rw_script_function_called(const rw_script_class *owner, const char *name,
                                                    rw_span span, rw_diagnostics *diagnostics);

typedef struct rw_script_target {
    const rw_script_class *of_class;
    const rw_script_function *function; /* NULL if only a class was named. */
} rw_script_target;

/* Takes CLASS or CLASS.FUNCTION. */
bool rw_script_find_target(rw_script_program *program, const char *text, rw_span span,
                           rw_diagnostics *diagnostics, rw_script_target *out);

/* "Class.Function", in the program's arena. */
const char *rw_script_full_name(rw_script_program *program, const rw_script_function *function);

#endif
