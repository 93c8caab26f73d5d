/* What a linked program's types and functions are, for hosts that convert values as they run, such
 * as another language's binding. Everything here lives as long as the program. */
#ifndef RULEWRIGHT_SCRIPT_TYPES_H
#define RULEWRIGHT_SCRIPT_TYPES_H

#include "rulewright/script.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rw_script_type_info {
    rw_script_kind kind;
    const char *name;            /* Or NULL. */
    const rw_script_type *item;  /* Of an array or set; the key of a map. */
    const rw_script_type *value; /* Of a map. */
} rw_script_type_info;

rw_script_type_info rw_script_type_describe(const rw_script_type *type);

typedef struct rw_script_variable_info {
    const char *name; /* NULL if there is no such variable, and empty for a result without one. */
    const rw_script_type *type;
    bool is_input, is_output;
    bool has_default;
} rw_script_variable_info;

/* A struct's fields, in the order of its items. */
rw_script_variable_info rw_script_field_at(const rw_script_type *type, size_t index);

/* A function's parameters and then its result, in the order of its arguments. */
rw_script_variable_info rw_script_argument_at(const rw_script_function *function, size_t index);

/* The name of an enum's entry, or NULL past the last. */
const char *rw_script_entry_at(const rw_script_type *type, size_t index, rw_script_value *value);

const char *rw_script_function_name(const rw_script_function *function);
bool rw_script_function_is_static(const rw_script_function *function);
const char *rw_script_class_name(const rw_script_class *of_class);

#ifdef __cplusplus
}
#endif

#endif
