/* What running code sees of its machine. The interpreter includes the files of this folder, and
 * emitted C starts with a copy of them, so they need only the C library. */
#ifndef RW_SCRIPT_KERNEL_VM_H
#define RW_SCRIPT_KERNEL_VM_H

#include <float.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if FLT_EVAL_METHOD == 2 || defined(__FAST_MATH__)
#error "Scripts need exact floats: leave out -ffast-math, and on 32-bit x86 add -msse2 -mfpmath=sse"
#endif

#if defined(__GNUC__)
#define RW_INLINE static inline __attribute__((unused, always_inline))
#define RW_UNUSED __attribute__((unused))
#define RW_RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define RW_INLINE static inline
#define RW_UNUSED
#define RW_RARELY(condition) (condition)
#endif

/* Any value. Integers are sign-extended, a float is held as a double, an object is its number, and
 * a handle is the index in the heap of a cell. */
typedef int64_t rw_word;

/* The head of a string, container or struct. Cells are shared until written to. */
typedef struct rw_cell {
    uint32_t references; /* 0 for a constant, which is never counted or freed. */
    uint32_t count;
    uint32_t extra; /* A string's hash once known; the entries that a map has used. */
    uint16_t layout;
    uint16_t size_class; /* The cell takes 4 << size_class words. */
} rw_cell;

#define RW_CELL_WORDS 2
#define RW_SIZE_CLASSES 28

/* The objects that code names count down from -1, so that those of the host count up from 1
 * whatever the code is. A class as a value is its number with this bit. */
#define RW_CLASS_BIT 0x40000000

/* The start of the block that holds everything lasting. */
typedef struct rw_state {
    double time;
    uint32_t used;    /* Words of the heap, constants included. */
    uint32_t objects; /* An array: each object's class and cell, negative once it is destroyed. */
    uint32_t pending; /* An array of latent calls and timers. */
    uint32_t random;
    uint32_t timers_made, spare;
    uint32_t free_cells[RW_SIZE_CLASSES];
} rw_state;

/* One answer for each class: where a member lies, which function a name means, and so on. Classes
 * are numbered so that a family is one run, and only the run that has answers is kept. */
typedef struct rw_row {
    uint32_t first_class, count;
    const uint32_t *answers;
} rw_row;

typedef enum rw_path_kind {
    RW_PATH_MEMBER,
    RW_PATH_ITEM,
    RW_PATH_FIELD,
} rw_path_kind;

/* The address of something in the heap, where cells move and are shared: it is followed afresh at
 * each use. A reference is the address of a variable, or that of a path plus one. */
typedef struct rw_path {
    rw_word parent; /* A reference, or for a member the object. */
    rw_word index;
    rw_path_kind kind;
    uint32_t layout;
} rw_path;

typedef struct rw_vm rw_vm;
typedef void rw_body(rw_vm *vm, rw_word self, rw_word *arguments);

/* Inputs are borrowed and the result is handed over. `layouts` has one for each parameter, and
 * then that of the result. */
typedef rw_word rw_standard_body(rw_vm *vm, rw_word *arguments, const uint32_t *layouts);

/* A standard function, for one type of container. */
typedef struct rw_standard_use {
    rw_standard_body *body;
    const uint32_t *layouts;
} rw_standard_use;

/* What is rare or large, reached by pointer so that loaded code needs no symbol of ours. Those that
 * change a container or struct take over the new item, and return the container's new handle. */
typedef struct rw_services {
    void (*free_cell)(rw_vm *vm, rw_word handle);
    void (*warn)(rw_vm *vm, const char *name);
    void (*tally)(rw_vm *vm, uint32_t tally, uint32_t note);
    void (*halt)(rw_vm *vm, uint32_t note);
    /* Budgets are handed out in portions. These give another, or tally why not. */
    bool (*allow_call)(rw_vm *vm, uint32_t function);
    uint32_t (*allow_loops)(rw_vm *vm);
    rw_word (*set_item)(rw_vm *vm, rw_word array, rw_word index, rw_word item, uint32_t layout);
    rw_word (*add_item)(rw_vm *vm, rw_word array, rw_word item, uint32_t layout);
    rw_word (*set_field)(rw_vm *vm, rw_word record, rw_word field, rw_word item, uint32_t layout);
    rw_word (*find_key)(const rw_vm *vm, rw_word map, rw_word key);
    rw_word (*put_entry)(rw_vm *vm, rw_word map, rw_word key, rw_word value, uint32_t layout);
    rw_word (*slice)(rw_vm *vm, rw_word string, rw_word start, rw_word length);
    rw_word (*append)(rw_vm *vm, rw_word first, rw_word second);
    rw_word (*append_slice)(rw_vm *vm, rw_word first, rw_word second, rw_word start,
                            rw_word length);
    void (*miss_member)(rw_vm *vm, rw_word object, uint32_t row);
    rw_word *(*own_member)(rw_vm *vm, rw_word object, uint32_t row);
    rw_word (*read_path)(rw_vm *vm, rw_word reference);
    rw_word *(*own_path)(rw_vm *vm, rw_word reference);
    void (*call_host)(rw_vm *vm, uint32_t function, rw_word self, rw_word *arguments);
    void (*call_row)(rw_vm *vm, uint32_t row, rw_word self, rw_word *arguments);
    void (*broadcast)(rw_vm *vm, uint32_t signature, rw_word listeners, rw_word *arguments);
} rw_services;

struct rw_vm {
    rw_word *heap; /* The program's constants, then the state. It moves when it grows. */
    rw_state *state;
    const rw_row *rows;
    const rw_services *services;
    const rw_standard_use *standard;
    rw_word asset_count; /* Where null is in the table of objects. */
    uint32_t *nesting;   /* For each function, how many calls of it are under way. */
    /* Side by side, the two that each call counts down would be loaded as one, which stalls after a
     * store to either. */
    uint32_t depth_left, nesting_limit, calls_left, loops_left;
    bool is_halted;
};

typedef struct rw_native_routine {
    const char *class_name, *function_name;
    uint32_t routine;
    rw_body *body;
} rw_native_routine;

struct rw_script_native {
    uint64_t fingerprint;
    uint32_t routine_count;
    const rw_native_routine *routines;
};

RW_INLINE rw_word rw_warned(rw_vm *vm, const char *name, rw_word result)
{
    vm->services->warn(vm, name);
    return result;
}

RW_INLINE bool rw_is_at_limit(const rw_vm *vm, uint32_t function)
{
    return !vm->calls_left || !vm->depth_left || vm->nesting[function] >= vm->nesting_limit;
}

RW_INLINE bool rw_enter(rw_vm *vm, uint32_t function)
{
    if (RW_RARELY(rw_is_at_limit(vm, function)) && !vm->services->allow_call(vm, function))
        return false;
    vm->calls_left--;
    vm->depth_left--;
    vm->nesting[function]++;
    return true;
}

RW_INLINE void rw_leave(rw_vm *vm, uint32_t function)
{
    vm->depth_left++;
    vm->nesting[function]--;
}

#endif
