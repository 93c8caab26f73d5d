/* A script program as its readers fill it: types, classes and functions. Everything lives in the
 * program's arena; out of memory, builders return NULL and the arena says so. */
#ifndef RW_SCRIPT_PROGRAM_H
#define RW_SCRIPT_PROGRAM_H

#include "script/folded.h"
#include "script/syntax.h"

/* A parameter, local, member or field. */
struct rw_script_variable {
    const char *name;
    const rw_script_type *type; /* NULL for a local that takes the type first assigned to it. */
    rw_script_passing passing;
    bool is_const;          /* A REF that the function promises only to read. */
    rw_expression *initial; /* A constant: the default of a member, field or parameter; or NULL. */
    rw_span span;

    /* Set by linking. */
    bool is_assumed; /* No source declares it. */
    bool is_lasting; /* An ubergraph's local that has to be kept with the object. */
    const rw_script_function *getter;
    rw_script_value start; /* What a parameter is when a call leaves it off. */
    uint32_t row;
    uint32_t slot;     /* In its function. */
    uint32_t position; /* In its struct or object. */
};

typedef RW_VECTOR(rw_script_variable *) rw_script_variables;

typedef struct rw_script_enum_entry {
    const char *name;
    int64_t value;
} rw_script_enum_entry;

/* There is one for each kind and name, or kind and item types. */
struct rw_script_type {
    rw_script_kind kind;
    const char *name;
    const rw_script_type *item;  /* Of an array or set; the key of a map. */
    const rw_script_type *value; /* Of a map. */

    /* A reader that has the declaration of a struct or enum sets this and fills the list. The
     * engine's common structs (Vector, Rotator, LatentActionInfo...) are there from the start. */
    bool is_declared;
    bool is_built_in;
    rw_script_variables fields;
    RW_VECTOR(rw_script_enum_entry) entries;
    rw_span span;

    rw_script_type *next_map; /* Another with the same key. */
    uint32_t layout; /* Set by linking: types that hold the same values have the same one. */
};

struct rw_script_function {
    const char *name;
    rw_script_class *owner;
    rw_script_variables parameters; /* In call order, without the result. */
    rw_script_variable *result;     /* Or NULL. */
    rw_script_variables locals;     /* Of those that share a name, the first is meant. */
    RW_VECTOR(rw_statement) body;
    bool has_body;     /* Otherwise only a signature, and calling it is tallied. */
    bool is_event;     /* A class that lacks a function of this name just does not handle it. */
    bool is_static;    /* Can be called by its bare name from any class. */
    bool is_ubergraph; /* Its locals last as long as the object. */
    uint32_t code_bytes;
    rw_span span;

    /* Set by linking. */
    void (*host_call)(rw_script_call *call);
    const void *host_data;
    bool is_made_up; /* Nothing declares it, so its parameters come from a call. */
    uint32_t index;
    uint64_t key; /* In saved states. */
};

/* A class's own value for an inherited member. */
typedef struct rw_script_default {
    const char *name;
    rw_expression *value; /* A constant. */
} rw_script_default;

struct rw_script_class {
    const char *name;
    rw_script_program *program;
    rw_script_class *parent;
    RW_VECTOR(rw_script_class *) interfaces;
    rw_script_variables members;
    RW_VECTOR(rw_script_default) defaults;
    RW_VECTOR(rw_script_function *) functions;
    bool is_declared; /* Otherwise only mentioned, like the engine's own classes. */
    bool is_interface;
    /* Compiled by Unreal. Members that nothing declares are then assumed, and what does not fit is
     * reported and tallied; in any other class both are errors. */
    bool is_imported;
    rw_span span;

    uint32_t index; /* Set by linking. */
};

typedef enum rw_script_finding_kind {
    RW_FINDING_EMPTY_BODY,
    RW_FINDING_UNSUPPORTED,
    RW_FINDING_ODD_SHAPE,
    RW_FINDING_UNKNOWN_FUNCTION, /* `detail` is the name that a call would be tallied under. */
    RW_FINDING_ASSUMED_MEMBER,
    RW_FINDING_OUTPUT_READ, /* `detail` is an OUT parameter that may be read before it is set. */
} rw_script_finding_kind;

/* A line of the report that linking makes. */
typedef struct rw_script_finding {
    rw_script_finding_kind kind;
    const rw_script_function *function;
    const char *detail;
} rw_script_finding;

/* Functions of one name, a script's or the host's. */
typedef RW_VECTOR(const rw_script_function *) rw_script_callees;

/* `caller` may call any of `callees`, which all such calls share. There is at least one. */
typedef struct rw_script_edge {
    const rw_script_function *caller;
    const rw_script_callees *callees;
} rw_script_edge;

struct rw_script_program {
    rw_arena arena;
    RW_VECTOR(rw_script_class *) classes; /* In order of first mention. */
    RW_VECTOR(rw_script_type *) types;
    rw_table names;
    rw_script_type *plain_types[RW_SCRIPT_NAMED];
    rw_expression spare;
    /* Each reader adds a hash of what its file says. That is taken from the file's own bytes, never
     * from what is made of them, so that it stays the same in every release. */
    uint64_t source_hash;
    bool has_unread_defaults; /* See rw_ue_has_unread_default. */
    bool is_unoptimised;      /* Tests set this, to have something to hold the optimiser to. */

    /* Set by linking. */
    RW_VECTOR(rw_script_finding) findings;
    RW_VECTOR(rw_script_edge) edges;
    bool is_closed; /* Even if linking failed. */
    struct rw_image *image;
    void *library; /* Compiled code that was loaded on request. */
    void (*unload)(void *library);
};

/* The type of a kind that needs no name or items. Never NULL. */
static inline const rw_script_type *rw_script_plain(const rw_script_program *program,
                                                    rw_script_kind kind)
{
    return program->plain_types[kind];
}

static inline bool rw_script_kind_is_handle(rw_script_kind kind)
{
    return kind >= RW_SCRIPT_STRING;
}

/* Finds or adds a BYTE, OBJECT, CLASS, STRUCT or NAMED type. */
rw_script_type *rw_script_type_named(rw_script_program *program, rw_script_kind kind,
                                     const char *name);

/* The same without adding, or NULL. */
rw_script_type *rw_script_type_find(const rw_script_program *program, rw_script_kind kind,
                                    const char *name);

/* Finds or adds an ARRAY, SET or MAP. `value` is NULL but for a map. */
const rw_script_type *rw_script_type_of(rw_script_program *program, rw_script_kind kind,
                                        const rw_script_type *item, const rw_script_type *value);

/* As a host's signature spells it. */
const char *rw_script_type_text(rw_arena *arena, const rw_script_type *type);

/* The plain type that a word such as "int" means, or NULL. */
const rw_script_type *rw_script_type_word(const rw_script_program *program, const char *word);

/* Finds or adds a class. */
rw_script_class *rw_script_class_named(rw_script_program *program, const char *name);

/* Finds or adds one of the class's own functions. */
rw_script_function *rw_script_function_named(rw_script_class *owner, const char *name);

/* One of the class's own functions, with or without a body; or NULL. */
rw_script_function *rw_script_own_function(const rw_script_class *owner, const char *name);

/* Appends to `list`, unless that is NULL, as for a result. */
rw_script_variable *rw_script_variable_add(rw_script_program *program, rw_script_variables *list,
                                           const char *name, const rw_script_type *type);

/* The first of that name, or NULL. */
rw_script_variable *rw_script_variable_find(rw_script_variables list, const char *name);

void rw_script_statement_add(rw_script_function *function, rw_statement statement);

/* Reads a host's signature into `function`, and says whether it was well formed. */
bool rw_script_signature_read(rw_script_program *program, const char *signature,
                              rw_script_function *function);

/* Likewise, with the words T and V standing for the item and value types of `container`. */
bool rw_script_signature_read_for(rw_script_program *program, const char *signature,
                                  const rw_script_type *container, rw_script_function *function);

/* Likewise for a list such as "X: double, Y: double". */
bool rw_script_variables_read(rw_script_program *program, const char *text,
                              rw_script_variables *list);

/* A table of the program's, in which names ignore letter case. `scope` is as for rw_table. */
void *rw_script_lookup(const rw_script_program *program, const void *scope, const char *name);
void rw_script_remember(rw_script_program *program, const void *scope, const char *name,
                        void *value);

#endif
