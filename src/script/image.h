/* A linked program: all that a machine needs, by number. */
#ifndef RW_SCRIPT_IMAGE_H
#define RW_SCRIPT_IMAGE_H

#include "script/code.h"

/* A saved state names classes, members and the like by keys, which are hashes of their names, since
 * their numbers change with the host and with the release. A key has its first bit set, and leaves
 * its last two free. */
#define RW_KEY_BIT ((uint64_t)1 << 63)
#define RW_KEY_FREE_BITS ((uint64_t)3)

typedef struct rw_keyed {
    uint64_t key;
    uint32_t number;
} rw_keyed;

/* In the order of the keys. */
typedef RW_VECTOR(rw_keyed) rw_keys;

/* How values of a type are held. Each kind up to DISPATCHER has the layout of its own number. */
typedef struct rw_layout {
    rw_script_kind kind; /* A dispatcher's is ARRAY. */
    uint32_t item, value;
    RW_VECTOR(uint32_t) fields; /* Of a struct, or of the cell with an object's members. */
    rw_keys field_keys;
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
    uint64_t key; /* Of a delegate. */
} rw_question;

typedef struct rw_class_image {
    const rw_script_class *source;
    uint32_t family_end; /* Its descendants are numbered from its own number up to this. */
    uint32_t layout;
    rw_word defaults; /* The cell that its objects start by sharing. */
    rw_word default_object;
    uint64_t key;
} rw_class_image;

/* An object that code names, and that is therefore there from the start. As a value it is the
 * negative of its number. */
typedef struct rw_asset {
    const char *name;
    const rw_script_class *of_class;
    uint64_t key;
} rw_asset;

typedef RW_VECTOR(rw_script_function *) rw_script_functions;

typedef struct rw_owned_variable {
    const rw_script_class *owner;
    const rw_script_variable *variable;
} rw_owned_variable;

/* All that goes by one name, in the order of the classes' numbers. These are in the program's
 * table of names, with the image as their scope. */
typedef struct rw_namesakes {
    rw_script_functions functions;
    RW_VECTOR(rw_owned_variable) members;
} rw_namesakes;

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
    rw_keys class_keys, asset_keys, delegate_keys, function_keys;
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

/* See rw_routine. */
static inline bool rw_is_lent(const rw_script_variable *parameter)
{
    return !rw_is_by_address(parameter) && parameter->type->kind == RW_SCRIPT_STRING;
}

/* A delegate is a row and an object, in one word. */
static inline rw_word rw_delegate_object(rw_word delegate)
{
    return rw_wrap((uint64_t)delegate);
}

static inline uint32_t rw_delegate_row(rw_word delegate)
{
    return (uint32_t)((uint64_t)delegate >> 32);
}

/* Whether values of the layout are equal only when their words are. */
static inline bool rw_layout_is_exact(uint32_t layout)
{
    return !rw_layout_is_handle(layout) && layout != RW_SCRIPT_FLOAT && layout != RW_SCRIPT_DOUBLE;
}

#endif
