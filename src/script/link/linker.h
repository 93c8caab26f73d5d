/* The state of linking, and its steps. While it lasts, an allocation in the program's arena or in
 * the linker's own cannot return NULL: running out of memory leaves linking altogether. */
#ifndef RW_SCRIPT_LINK_LINKER_H
#define RW_SCRIPT_LINK_LINKER_H

#include "base/hash.h"
#include "script/machine/machine.h"

#include <setjmp.h>

typedef struct rw_linker {
    rw_script_program *program;
    rw_image *image;
    rw_diagnostics *diagnostics;
    rw_allocator allocator; /* The program's own. */
    jmp_buf way_out;

    rw_arena *lasting; /* The program's arena. */
    rw_arena arena;    /* Until linking ends. */
    rw_arena scratch;  /* Until the next function. */
    rw_table numbers, made;
    rw_script_machine *constants;
    rw_script_class *anywhere;
    RW_VECTOR(rw_script_function *) needing_references;

    /* A first look at code, to find the types of what nothing declares and which locals of an
     * ubergraph must last. It reports nothing. */
    bool is_survey;
    bool has_failed;
} rw_linker;

/* ---- records.c ---- */

#define RW_LINK_ERROR(linker, ...) \
    ((linker)->has_failed = true, RW_ERROR((linker)->diagnostics, __VA_ARGS__))

/* A number kept under a key, which starts as 0. */
uint32_t *rw_link_number(rw_linker *linker, const void *scope, const char *key);

rw_namesakes *rw_link_namesakes(rw_linker *linker, const char *name);

/* The number of a text for TALLY or HALT. */
int32_t rw_link_note(rw_linker *linker, const char *text);

void rw_link_finding(rw_linker *linker, rw_script_finding_kind kind,
                     const rw_script_function *function, const char *detail);
void rw_link_edge(rw_linker *linker, const rw_script_function *caller,
                  const rw_script_callees *callees);

/* Gives the function the next number. */
void rw_link_add_function(rw_linker *linker, rw_script_function *function);

/* Constant cells. */
rw_word rw_link_string(rw_linker *linker, const char *text);
rw_word rw_link_cell(rw_linker *linker, uint32_t layout, const rw_word *items, size_t count);

/* Objects that are there from the start. `of_class` may be NULL. */
rw_word rw_link_asset(rw_linker *linker, const char *name, const rw_script_class *of_class);
rw_word rw_link_default_object(rw_linker *linker, const rw_script_class *of_class);

/* ---- host.c ---- */

void rw_link_host(rw_linker *linker, const rw_script_host *host);

/* Gives each handler the parameters of its event that it left off. */
void rw_link_handlers(rw_linker *linker);

/* ---- types.c ---- */

/* Says what each NAMED type is, and refuses structs that hold themselves or are too large. */
void rw_link_types(rw_linker *linker);
void rw_link_plain_layouts(rw_linker *linker);
uint32_t rw_link_layout(rw_linker *linker, const rw_script_type *type);
uint32_t rw_link_add_layout(rw_linker *linker, rw_layout layout);
void rw_link_finish_types(rw_linker *linker);

/* What a variable of the type starts as. */
rw_word rw_link_initial(rw_linker *linker, const rw_script_type *type);

/* The declaration of a struct type. */
rw_script_type *rw_link_struct(rw_linker *linker, const rw_script_type *type);

/* Records the type of a field that nothing declares. False if the struct would hold itself. */
bool rw_link_type_field(rw_linker *linker, const rw_script_type *record, rw_script_variable *field,
                        const rw_script_type *type);

/* Whether one function can be called as if it were the other. */
bool rw_link_same_shape(rw_linker *linker, const rw_script_function *first,
                        const rw_script_function *second);

/* ---- classes.c ---- */

void rw_link_mentioned_classes(rw_linker *linker);
void rw_link_number_classes(rw_linker *linker);
void rw_link_number_functions(rw_linker *linker);

/* Works out the defaults of parameters. */
void rw_link_parameters(rw_linker *linker);

/* Places the members, and builds the defaults and the first objects. */
void rw_link_objects(rw_linker *linker);

bool rw_link_derives(const rw_linker *linker, const rw_script_class *heir,
                     const rw_script_class *ancestor);

/* ---- keys.c ---- */

/* For a member, once its layout is among the record's fields. */
void rw_link_field_key(rw_linker *linker, rw_layout *record, const char *name, uint32_t position);

/* Makes all the other keys, once nothing more is added. */
void rw_link_keys(rw_linker *linker);

/* ---- rows.c ---- */

/* The number of the row that will answer the question. */
int32_t rw_link_row(rw_linker *linker, rw_question question);
void rw_link_answer_rows(rw_linker *linker);

#endif
