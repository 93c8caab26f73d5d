/* The standard functions: Unreal's libraries, under their own names. Each is an instruction or a
 * C function, and both ways of running use that one definition. */
#ifndef RW_SCRIPT_STANDARD_STANDARD_H
#define RW_SCRIPT_STANDARD_STANDARD_H

#include "script/machine/heap.h"

typedef enum rw_standard_form {
    RW_FORM_BODY,
    RW_FORM_OPERATION, /* `opcode` on the inputs, and `then` on its result. MOVE does nothing. */

    /* The compiler spells these out in instructions. */
    RW_FORM_MAKE,  /* A struct, from the inputs that are named after its fields. */
    RW_FORM_BREAK, /* The reverse. */
    RW_FORM_JOIN,
    RW_FORM_SLICE, /* Without a start, from the first unit. */
    RW_FORM_CLEAR,
    RW_FORM_LAST_INDEX,
    RW_FORM_GET_ITEM,
    RW_FORM_SET_ITEM, /* With a body, for when the array may grow. */
    RW_FORM_ADD_ITEM,
    RW_FORM_FIND_KEY,
    RW_FORM_PUT_ENTRY,
} rw_standard_form;

/* In a signature, T and V are the item and value types of the first argument. An `out` starts as
 * zero and is always set. Versions of a function that differ in parameters are next to each other.
 */
typedef struct rw_standard {
    const char *name, *signature;
    rw_standard_body *body;
    rw_standard_form form;
    rw_opcode opcode, then;
    bool swaps_inputs;
    bool takes_any_type; /* T is instead the type of the last argument. */
    bool keeps_outputs;  /* An `out` starts as it was, and may stay so. */
} rw_standard;

#define RW_OPERATION_THEN(first, second) \
    .form = RW_FORM_OPERATION, .opcode = RW_OP_##first, .then = RW_OP_##second
#define RW_OPERATION(name) RW_OPERATION_THEN(name, MOVE)

/* Starts the definition of a body. */
#define RW_STANDARD(name)                                           \
    static rw_word name(RW_UNUSED rw_vm *vm, RW_UNUSED rw_word *in, \
                        RW_UNUSED const uint32_t *layouts)

#define RW_IDENTICAL "operator =="
#define RW_BIND "statement bind"
#define RW_UNBIND "statement unbind"

/* Each ends with an entry that has no name. */
extern const rw_standard rw_standard_numbers[], rw_standard_containers[], rw_standard_strings[],
    rw_standard_text[], rw_standard_vectors[], rw_standard_rotations[], rw_standard_random[],
    rw_standard_system[];

/* All of those, and then NULL. */
extern const rw_standard *const rw_standard_tables[];

/* Whether the class is one of Unreal's whose functions these are. */
bool rw_is_standard_library(const char *class_name);

#endif
