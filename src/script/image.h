/* A linked program: all that a machine needs, by number. */
#ifndef RW_SCRIPT_IMAGE_H
#define RW_SCRIPT_IMAGE_H

#include "script/code.h"

/* How values of a type are held. Each kind up to DISPATCHER has the layout of its own number. */
typedef struct rw_layout {
    rw_script_kind kind; /* A dispatcher's is ARRAY. */
    uint32_t item, value;
    RW_VECTOR(uint32_t) fields; /* Of a struct, or of the cell with an object's members. */
    bool holds_handles;
    rw_word initial;
    rw_script_type *type; /* Of a struct: the one that has its fields. */
} rw_layout;

typedef enum rw_row_kind {
    RW_ROW_MEMBER,         /* Its place in the object's cell, from 1. */
    RW_ROW_FUNCTION,       /* The function that `name` means, if it is shaped like `model`. */
    RW_ROW_DELEGATE,       /* The same, of any shape. */
    RW_ROW_FAMILY,         /* Whether the class is, derives from or implements `name`. */
    RW_ROW_DEFAULT_OBJECT, /* The class's. */
} rw_row_kind;

typedef struct rw_question {
    rw_row_kind kind;
    const char *name;
    const rw_script_function *model;
    uint32_t layout; /* Of a member. */
    bool passes_references, is_event;
} rw_question;

typedef struct rw_class_image {
    const rw_script_class *source;
    uint32_t family_end; /* Its descendants are numbered from its own number up to this. */
    uint32_t layout;
    rw_word defaults; /* The cell that its objects start by sharing. */
    rw_word default_object;
} rw_class_image;

/* An object that code names, and that is therefore there from the start. */
typedef struct rw_asset {
    const char *name;
    const rw_script_class *of_class;
} rw_asset;

/* Class, function, row and object 0 stand for none. */
typedef struct rw_image {
    RW_VECTOR(rw_layout) layouts;
    RW_VECTOR(rw_class_image) classes;
    RW_VECTOR(const rw_script_function *) functions;
    RW_VECTOR(rw_routine) routines; /* Two for each of the first functions. */
    RW_VECTOR(rw_question) questions;
    rw_row *rows; /* The answers to each. */
    RW_VECTOR(rw_standard_use) standard;
    RW_VECTOR(const char *) standard_names;
    RW_VECTOR(const char *) notes; /* What TALLY and HALT say. */
    RW_VECTOR(rw_asset) assets;
    RW_VECTOR(rw_word) constants;
    uint32_t first_objects;          /* The constant array that the table of objects starts as. */
    const rw_script_class *anywhere; /* Has what the host offers to every class. */
    uint64_t hash, code_hash;
} rw_image;

/* Whether the class is, derives from or implements the other. */
bool rw_class_is_a(const rw_script_class *heir, const rw_script_class *ancestor);

static inline bool rw_layout_is_handle(uint32_t layout)
{
    return layout >= RW_SCRIPT_STRING;
}

static inline bool rw_function_is_runnable(const rw_script_function *function)
{
    return function->has_body || function->host_call;
}

/* Parameters and the result. */
static inline uint32_t rw_argument_count(const rw_script_function *function)
{
    return function->parameters.count + (function->result != NULL);
}

static inline rw_script_variable *rw_parameter_at(const rw_script_function *function, size_t index)
{
    return index < function->parameters.count ? function->parameters.items[index]
                                              : function->result;
}

static inline bool rw_is_by_address(const rw_script_variable *parameter)
{
    return parameter->passing != RW_PASS_VALUE;
}

/* Whether values of the layout are equal only when their words are. */
static inline bool rw_layout_is_exact(uint32_t layout)
{
    return !rw_layout_is_handle(layout) && layout != RW_SCRIPT_FLOAT && layout != RW_SCRIPT_DOUBLE;
}

#endif
