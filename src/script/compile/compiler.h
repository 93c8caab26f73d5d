/* Checks a function's statements, and turns them into a draft of instructions. */
#ifndef RW_SCRIPT_COMPILE_COMPILER_H
#define RW_SCRIPT_COMPILE_COMPILER_H

#include "script/labels.h"
#include "script/link/linker.h"
#include "script/optimise/draft.h"
#include "script/standard/standard.h"

typedef struct rw_script_compiler {
    rw_linker *linker;
    rw_script_program *program;
    const rw_script_class *owner;        /* May be NULL for a constant. */
    rw_script_function *function;        /* NULL for a constant. */
    const rw_script_variable *defaulted; /* What the constant is for. */
    bool is_tolerant;                    /* What does not fit is tallied, and is no error. */
    bool takes_references;
    bool is_probing; /* The code will be thrown away. */
    rw_span span;
    rw_routine_draft draft;
} rw_script_compiler;

typedef enum rw_holding {
    RW_STEADY,   /* A plain value or a constant. */
    RW_BORROWED, /* A handle, good until something changes where it came from. */
    RW_FRESH,    /* A handle that has to be stored or dropped, once. */
} rw_holding;

/* A value in a slot. Where there is none, it is a zero of the unknown type. */
typedef struct rw_operand {
    int32_t slot;
    const rw_script_type *type;
    rw_holding holding;
} rw_operand;

typedef enum rw_place_kind {
    RW_PLACE_VALUE,     /* `at` itself, which cannot be assigned to. */
    RW_PLACE_SLOT,      /* The variable `at`. */
    RW_PLACE_REFERENCE, /* What `at` refers to. */
    RW_PLACE_MEMBER,    /* `variable` of the object `at`, which may be null. */
    RW_PLACE_FIELD,     /* `variable` of `parent`. */
    RW_PLACE_ITEM,      /* Number `at` of `parent`. */
    RW_PLACE_ENTRY,     /* That of the key `at` in `parent`. */
} rw_place_kind;

/* Objects and indexes are worked out when a place is made, and its contents when it is used. */
typedef struct rw_script_place {
    rw_place_kind kind;
    const rw_script_type *type;
    rw_operand at;
    struct rw_script_place *parent;
    rw_script_variable *variable;
    const char *name; /* A member's, in its row. */
} rw_script_place;

/* Whose member or function is meant. */
typedef struct rw_receiver {
    enum {
        RW_TO_SELF,
        RW_TO_OBJECT,
        RW_TO_DEFAULTS
    } kind;
    rw_operand object;               /* For RW_TO_OBJECT. */
    const rw_script_class *of_class; /* NULL if it is not known. */
    bool is_silent;
} rw_receiver;

typedef struct rw_call_site {
    const rw_expression *call;
    rw_receiver receiver;
    rw_script_place *first; /* An argument before the call's own, as in "cards.Add(x)"; or NULL. */
    const rw_script_type *wanted;
    bool is_statement;
} rw_call_site;

typedef struct rw_callee {
    const rw_script_function *function;
    const rw_standard *standard;
    bool is_by_row; /* `function` only gives the parameters. */
} rw_callee;

/* An argument or result, while its call is compiled. */
typedef struct rw_passed {
    rw_script_place *place; /* For one passed by address; or NULL. */
    rw_operand value;
    rw_operand_role role;
    bool is_open; /* `value` was taken out of `place`, or is the variable itself. */
} rw_passed;

/* ---- routine.c ---- */

void rw_compile_routine(rw_linker *linker, rw_script_function *function, bool takes_references);

/* A default for the variable; its type's own if there is no expression. */
rw_word rw_compile_constant(rw_linker *linker, const rw_script_class *owner,
                            const rw_expression *expression, const rw_script_variable *variable);

/* Reports an error, and returns true so that a hint can follow; or, in imported code, makes a
 * finding and has it tallied when it is reached. */
bool rw_misfit(rw_script_compiler *compiler, const char *code, const char *format, ...)
    RW_PRINTF(3, 4);

/* ---- operands.c ---- */

void rw_emit(rw_script_compiler *compiler, rw_instruction instruction);
int32_t rw_new_label(rw_script_compiler *compiler);
void rw_emit_label(rw_script_compiler *compiler, int32_t label);
void rw_emit_jump(rw_script_compiler *compiler, int32_t label);
void rw_emit_jump_if(rw_script_compiler *compiler, rw_operand condition, bool when, int32_t label);
void rw_emit_move(rw_script_compiler *compiler, int32_t to, int32_t from);
void rw_emit_tally(rw_script_compiler *compiler, rw_script_tally tally, const char *name);
void rw_emit_halt(rw_script_compiler *compiler, const char *reason);

/* These give the slot with the result, and work out constants at once. */
int32_t rw_emit_unary(rw_script_compiler *compiler, rw_opcode opcode, int32_t operand);
int32_t rw_emit_binary(rw_script_compiler *compiler, rw_opcode opcode, int32_t first,
                       int32_t second);

int32_t rw_number(rw_script_compiler *compiler, rw_word value);
rw_operand rw_constant(rw_script_compiler *compiler, const rw_script_type *type, rw_word value);

/* `type` may be NULL, for no value. */
rw_operand rw_default_of(rw_script_compiler *compiler, const rw_script_type *type);
rw_operand rw_self(rw_script_compiler *compiler);
bool rw_is_constant(const rw_script_compiler *compiler, rw_operand operand, rw_word *value);

/* What a slot holds, as borrowed or as fresh if it is a handle. */
rw_operand rw_borrowed(rw_script_compiler *compiler, int32_t slot, const rw_script_type *type);
rw_operand rw_fresh(rw_script_compiler *compiler, int32_t slot, const rw_script_type *type);

/* The same value, no longer borrowed; and the same in a slot that may be changed. */
rw_operand rw_keep(rw_script_compiler *compiler, rw_operand operand);
rw_operand rw_keep_to_change(rw_script_compiler *compiler, rw_operand operand);
void rw_drop(rw_script_compiler *compiler, rw_operand operand);

static inline const rw_script_type *rw_plain(const rw_script_compiler *compiler,
                                             rw_script_kind kind)
{
    return rw_script_plain(compiler->program, kind);
}

static inline uint16_t rw_layout_of(rw_script_compiler *compiler, const rw_script_type *type)
{
    return (uint16_t)rw_link_layout(compiler->linker, type);
}

static inline const char *rw_type_name(rw_script_compiler *compiler, const rw_script_type *type)
{
    return rw_script_type_text(compiler->draft.arena, type);
}

static inline bool rw_is_known(const rw_script_type *type)
{
    return type && type->kind != RW_SCRIPT_UNKNOWN;
}

static inline bool rw_kind_is_number(rw_script_kind kind)
{
    return kind >= RW_SCRIPT_BYTE && kind <= RW_SCRIPT_DOUBLE;
}

static inline bool rw_kind_is_string(rw_script_kind kind)
{
    return kind >= RW_SCRIPT_STRING && kind <= RW_SCRIPT_TEXT;
}

/* ---- conversions.c ---- */

/* These use up their operand. */
rw_operand rw_convert(rw_script_compiler *compiler, rw_operand value, const rw_script_type *type);
rw_operand rw_convert_explicitly(rw_script_compiler *compiler, rw_operand value,
                                 const rw_script_type *type);

/* ---- expressions.c ---- */

/* `wanted` may be NULL, and is only a hint. */
rw_operand rw_compile_value(rw_script_compiler *compiler, const rw_expression *expression,
                            const rw_script_type *wanted);
rw_operand rw_compile_as(rw_script_compiler *compiler, const rw_expression *expression,
                         const rw_script_type *type);
void rw_compile_effect(rw_script_compiler *compiler, const rw_expression *expression);

/* Whether working it out may change a variable. */
bool rw_has_calls(const rw_expression *expression);

/* The type where that is plain without compiling; or NULL. */
const rw_script_type *rw_peek_type(rw_script_compiler *compiler, const rw_expression *expression);

/* The type, if need be by compiling the expression and taking the code back. */
const rw_script_type *rw_probe_type(rw_script_compiler *compiler, const rw_expression *argument);

/* A class that code names; or NULL, which has been reported. */
const rw_script_class *rw_class_called(rw_script_compiler *compiler, const char *name);

/* ---- literals.c ---- */

rw_operand rw_compile_struct(rw_script_compiler *compiler, const rw_expression *expression,
                             const rw_script_type *wanted);
rw_operand rw_compile_container(rw_script_compiler *compiler, const rw_expression *expression,
                                const rw_script_type *wanted);

/* ---- operators.c ---- */

rw_operand rw_compile_operator(rw_script_compiler *compiler, const rw_expression *expression);
/* The rest of an arithmetic or comparing operator, whose left side has been worked out. */
rw_operand rw_compile_right_side(rw_script_compiler *compiler, const rw_expression *expression,
                                 rw_operand left);

void rw_compile_jump(rw_script_compiler *compiler, const rw_expression *condition, bool when,
                     int32_t label);

/* With `gives_reference`, the result is a reference to the chosen place. */
rw_operand rw_compile_select(rw_script_compiler *compiler, const rw_expression *select,
                             const rw_script_type *wanted, bool gives_reference);

/* ---- names.c ---- */

/* Any expression can be made a place. `wanted` may be NULL, and types what has no type yet. */
rw_script_place *rw_compile_place(rw_script_compiler *compiler, const rw_expression *expression,
                                  const rw_script_type *wanted, bool may_be_written);

/* A member or a call, of what the CONTEXT's first item is. */
rw_script_place *rw_compile_context(rw_script_compiler *compiler, const rw_expression *context,
                                    const rw_script_type *wanted, bool is_statement);

int32_t rw_receiver_slot(rw_script_compiler *compiler, const rw_receiver *receiver);
rw_script_variable *rw_find_local(const rw_script_function *function, const char *name);
rw_script_variable *rw_find_field(rw_script_compiler *compiler, const rw_script_type *record,
                                  const char *name);
void rw_offer_members(rw_nearest *nearest, const rw_script_class *owner);
const char *rw_lasting_name(rw_linker *linker, const rw_script_function *ubergraph,
                            const rw_script_variable *local);

/* ---- places.c ---- */

rw_script_place *rw_place_new(rw_script_compiler *compiler, rw_script_place place);
rw_script_place *rw_place_of(rw_script_compiler *compiler, rw_operand value);

/* Gives a variable that has no type yet this one, if it is known. */
void rw_place_settle(rw_script_compiler *compiler, rw_script_place *place,
                     const rw_script_type *type);

bool rw_place_is_assignable(const rw_script_place *place);
bool rw_place_is_addressable(const rw_script_place *place);
const rw_script_place *rw_place_root(const rw_script_place *place);
void rw_place_expect_changeable(rw_script_compiler *compiler, const rw_script_place *place);

/* Borrows. */
rw_operand rw_place_read(rw_script_compiler *compiler, const rw_script_place *place);

/* Converts the value, and uses it up. */
void rw_place_write(rw_script_compiler *compiler, rw_script_place *place, rw_operand value);

/* Gives a slot in which the contents can be changed without being copied, and puts them back. No
 * script may run in between. */
rw_operand rw_place_open(rw_script_compiler *compiler, const rw_script_place *place);
void rw_place_close(rw_script_compiler *compiler, const rw_script_place *place,
                    rw_operand contents);

int32_t rw_place_reference(rw_script_compiler *compiler, const rw_script_place *place);

/* Jumps where Unreal would leave an assignment's destination alone. */
void rw_place_jump_if_missing(rw_script_compiler *compiler, const rw_script_place *place,
                              int32_t label);

/* Every place is finished once, by either of these. */
void rw_place_finish(rw_script_compiler *compiler, const rw_script_place *place);
rw_operand rw_place_consume(rw_script_compiler *compiler, const rw_script_place *place);

/* These borrow the key, and the value of an entry. */
int32_t rw_emit_find(rw_script_compiler *compiler, rw_operand map, rw_operand key);
void rw_emit_put(rw_script_compiler *compiler, rw_operand map, rw_operand key, rw_operand value);

/* For ADD_ITEM, SET_ITEM or SET_FIELD. Uses up `item`. */
void rw_emit_store(rw_script_compiler *compiler, rw_opcode opcode, rw_operand container,
                   int32_t index, rw_operand item);

/* ---- callees.c ---- */

/* May set the site's `first`. No function means that a misfit was reported. */
rw_callee rw_find_callee(rw_script_compiler *compiler, rw_call_site *site);

/* A signature that fits the call's arguments. */
const rw_script_function *rw_made_up_function(rw_script_compiler *compiler,
                                              const rw_call_site *site);

/* Records whom a call by this name may reach, and says whether any class declares it. */
bool rw_note_reachable(rw_script_compiler *compiler, const rw_script_class *of_class,
                       const char *name, bool with_references);
void rw_note_call(rw_script_compiler *compiler, const rw_script_function *callee,
                  bool with_references);

/* ---- library.c ---- */

/* The first version, or NULL. */
const rw_standard *rw_find_standard(rw_script_compiler *compiler, const char *name);

/* `container` is what T and V refer to, or NULL. */
rw_callee rw_standard_callee(rw_script_compiler *compiler, const char *name,
                             const rw_script_type *container);

/* As rw_find_callee: the version that fits best, and the function that "value.Name()" means. */
rw_callee rw_choose_standard(rw_script_compiler *compiler, rw_call_site *site,
                             const rw_standard *standard);
rw_callee rw_find_method(rw_script_compiler *compiler, rw_call_site *site);

/* Offers the names that start with `prefix`, without it. */
void rw_offer_standard(rw_nearest *nearest, const char *prefix);

/* ---- calls.c ---- */

rw_operand rw_compile_invocation(rw_script_compiler *compiler, rw_call_site site);
rw_operand rw_call_getter(rw_script_compiler *compiler, const rw_script_function *getter,
                          rw_receiver receiver);

/* Calls a standard function that has only inputs, and uses them up. */
rw_operand rw_apply(rw_script_compiler *compiler, rw_callee callee, const rw_operand *inputs);

void rw_emit_call(rw_script_compiler *compiler, rw_instruction instruction, const rw_passed *passed,
                  uint32_t count);

/* ---- inlining.c ---- */

/* Sets the values of the outputs and the result. */
void rw_emit_standard(rw_script_compiler *compiler, rw_callee callee, rw_passed *passed);

/* ---- statements.c, flow.c ---- */

void rw_compile_body(rw_script_compiler *compiler);

/* What is known of a body's jumps. A statement's index serves as its label in the draft. */
typedef struct rw_flow {
    rw_labels labels;
    /* For each pop the statement that it goes to; NULL if the stack must be kept at run time. */
    const uint32_t *pop_targets;
} rw_flow;

/* Labels after those of the statements. */
enum {
    RW_FLOW_END,
    RW_FLOW_EMPTY,
    RW_FLOW_NO_LABEL
};

rw_flow rw_flow_of(rw_arena *arena, const rw_script_function *function);

/* The statement with that label; or past the end, RW_FLOW_NO_LABEL. */
uint32_t rw_flow_target(const rw_flow *flow, const rw_script_function *function, uint32_t label);

#endif
