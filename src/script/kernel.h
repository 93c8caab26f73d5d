/* What running code does inline. The interpreter includes this file and emitted C starts with a
 * copy of it, so it needs only the C library. */
#ifndef RW_SCRIPT_KERNEL_H
#define RW_SCRIPT_KERNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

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

/* A class as a value is its number with this bit. */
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
    rw_word (*append)(rw_vm *vm, rw_word first, rw_word second);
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
    uint32_t *nesting; /* For each function, how many calls of it are under way. */
    uint32_t nesting_limit, depth_left, calls_left, loops_left;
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

/* ---- Numbers ---- */

RW_INLINE double rw_real(rw_word word)
{
    double real;
    memcpy(&real, &word, sizeof real);
    return real;
}

RW_INLINE rw_word rw_bits(double real)
{
    rw_word word;
    memcpy(&word, &real, sizeof word);
    return word;
}

RW_INLINE rw_word rw_wrap(uint64_t value)
{
    return (int32_t)(uint32_t)value;
}

/* Toward zero. Beyond the range it gives the nearest end, and for NaN zero. */
RW_INLINE rw_word rw_whole(double real, rw_word largest)
{
    if (real >= (double)largest)
        return largest;
    if (real > (double)(-largest - 1))
        return (rw_word)real;
    return real < 0 ? -largest - 1 : 0;
}

RW_INLINE rw_word rw_warned(rw_vm *vm, const char *name, rw_word result)
{
    vm->services->warn(vm, name);
    return result;
}

/* The smallest integer over -1 wraps round to itself. */
RW_INLINE rw_word rw_quotient(rw_vm *vm, rw_word dividend, rw_word divisor)
{
    if (RW_RARELY(divisor == 0))
        return rw_warned(vm, "Divide by zero", 0);
    return divisor == -1 ? (rw_word)(0 - (uint64_t)dividend) : dividend / divisor;
}

RW_INLINE rw_word rw_modulo(rw_vm *vm, rw_word dividend, rw_word divisor)
{
    if (RW_RARELY(divisor == 0))
        return rw_warned(vm, "Divide by zero", 0);
    return divisor == -1 ? 0 : dividend % divisor;
}

RW_INLINE double rw_ratio(rw_vm *vm, double dividend, double divisor)
{
    return RW_RARELY(divisor == 0) ? rw_real(rw_warned(vm, "Divide by zero", 0))
                                   : dividend / divisor;
}

/* ---- Cells ---- */

RW_INLINE rw_cell *rw_cell_of(const rw_vm *vm, rw_word handle)
{
    return (rw_cell *)(void *)(vm->heap + handle);
}

RW_INLINE rw_word *rw_items_of(const rw_vm *vm, rw_word handle)
{
    return vm->heap + handle + RW_CELL_WORDS;
}

RW_INLINE uint32_t rw_cell_capacity(const rw_cell *cell)
{
    return (4U << cell->size_class) - RW_CELL_WORDS;
}

RW_INLINE rw_word rw_retain(rw_vm *vm, rw_word handle)
{
    rw_cell *cell = rw_cell_of(vm, handle);
    cell->references += cell->references != 0;
    return handle;
}

RW_INLINE void rw_release(rw_vm *vm, rw_word handle)
{
    rw_cell *cell = rw_cell_of(vm, handle);
    if (cell->references == 1)
        vm->services->free_cell(vm, handle);
    else if (cell->references)
        cell->references--;
}

/* Gives the variable's new value. */
RW_INLINE rw_word rw_adopt(rw_vm *vm, rw_word old, rw_word handle)
{
    rw_release(vm, old);
    return handle;
}

RW_INLINE bool rw_has_index(const rw_vm *vm, rw_word array, rw_word index)
{
    return (uint64_t)index < rw_cell_of(vm, array)->count;
}

RW_INLINE bool rw_lacks_index(rw_vm *vm, rw_word array, rw_word index)
{
    return RW_RARELY(!rw_has_index(vm, array, index)) && rw_warned(vm, "Array index", true);
}

/* Where an array is, until a cell is next made, shared or resized. */
typedef struct rw_view {
    rw_word *items;
    uint32_t count;
    uint32_t writable; /* The count again, or 0 if the array is shared. */
} rw_view;

RW_INLINE rw_view rw_view_of(const rw_vm *vm, rw_word array)
{
    const rw_cell *cell = rw_cell_of(vm, array);
    return (rw_view){rw_items_of(vm, array), cell->count, cell->references == 1 ? cell->count : 0};
}

RW_INLINE rw_word rw_view_item(rw_vm *vm, rw_view view, uint64_t index, rw_word fallback)
{
    return RW_RARELY(index >= view.count) ? rw_warned(vm, "Array_Get", fallback)
                                          : view.items[index];
}

RW_INLINE bool rw_view_replace(rw_view view, uint64_t index, rw_word item)
{
    if (RW_RARELY(index >= view.writable))
        return false;
    view.items[index] = item;
    return true;
}

RW_INLINE rw_word rw_get_item(rw_vm *vm, rw_word array, rw_word index, rw_word fallback)
{
    return rw_view_item(vm, rw_view_of(vm, array), (uint64_t)index, fallback);
}

RW_INLINE rw_word rw_get_field(const rw_vm *vm, rw_word record, rw_word field)
{
    return rw_has_index(vm, record, field) ? rw_items_of(vm, record)[field] : 0;
}

RW_INLINE void rw_replace(rw_vm *vm, rw_word *place, rw_word value, bool is_handle)
{
    rw_word old = value;
    if (place) {
        old = *place;
        *place = value;
    }
    if (is_handle)
        rw_release(vm, old);
}

RW_INLINE bool rw_replace_item(rw_vm *vm, rw_word owner, rw_word index, rw_word item,
                               bool is_handle)
{
    if (RW_RARELY(!rw_has_index(vm, owner, index) || rw_cell_of(vm, owner)->references != 1))
        return false;
    rw_word old = rw_items_of(vm, owner)[index];
    rw_items_of(vm, owner)[index] = item;
    if (is_handle)
        rw_release(vm, old);
    return true;
}

RW_INLINE rw_word rw_add_item(rw_vm *vm, rw_word array, rw_word item, uint32_t layout)
{
    rw_cell *cell = rw_cell_of(vm, array);
    if (RW_RARELY(cell->references != 1 || cell->count == rw_cell_capacity(cell)))
        return vm->services->add_item(vm, array, item, layout);
    rw_items_of(vm, array)[cell->count++] = item;
    return array;
}

/* From an unshared array of plain values; -1 if it is empty. */
RW_INLINE rw_word rw_pop_item(rw_vm *vm, rw_word array)
{
    rw_cell *cell = rw_cell_of(vm, array);
    return cell->count ? rw_items_of(vm, array)[--cell->count] : -1;
}

/* ---- Strings, in UTF-16 so that lengths and indexes are Unreal's ---- */

RW_INLINE uint16_t *rw_units_of(const rw_vm *vm, rw_word string)
{
    return (uint16_t *)(void *)rw_items_of(vm, string);
}

/* Only ASCII letters have case, as in Unreal. */
RW_INLINE uint16_t rw_unit_lower(uint16_t unit)
{
    return unit >= 'A' && unit <= 'Z' ? (uint16_t)(unit - 'A' + 'a') : unit;
}

RW_INLINE bool rw_strings_equal(const rw_vm *vm, rw_word first, rw_word second, bool ignores_case)
{
    uint32_t count = rw_cell_of(vm, first)->count;
    if (first == second || count != rw_cell_of(vm, second)->count)
        return first == second;
    const uint16_t *left = rw_units_of(vm, first);
    const uint16_t *right = rw_units_of(vm, second);
    for (uint32_t i = 0; i < count; i++)
        if (left[i] != right[i] &&
            (!ignores_case || rw_unit_lower(left[i]) != rw_unit_lower(right[i])))
            return false;
    return true;
}

/* ---- Maps and sets: after the cell's head come the newest hole, entries and buckets ---- */

typedef struct rw_map_entry {
    rw_word key, value;
    uint32_t hash; /* Odd, but 0 in a hole. */
    uint32_t next; /* From 1: in the same bucket, or the hole made before this one. */
} rw_map_entry;

RW_INLINE rw_map_entry *rw_map_entries(const rw_vm *vm, rw_word map)
{
    return (rw_map_entry *)(void *)(rw_items_of(vm, map) + 1);
}

/* Three quarters of a cell are entries, and the rest twice as many buckets. */
RW_INLINE uint32_t rw_map_capacity(const rw_cell *cell)
{
    return (1U << cell->size_class) - 1;
}

RW_INLINE uint32_t rw_map_hash(rw_word bits)
{
    return (uint32_t)(((uint64_t)bits * 0x9E3779B97F4A7C15U) >> 32) | 1;
}

RW_INLINE uint32_t *rw_map_bucket(const rw_vm *vm, rw_word map, uint32_t hash)
{
    const rw_cell *cell = rw_cell_of(vm, map);
    uint32_t *buckets = (uint32_t *)(void *)(rw_map_entries(vm, map) + rw_map_capacity(cell));
    return buckets + (hash >> (31 - cell->size_class));
}

/* Where in the heap the value lies, or 0. For keys that are equal only when their words are. */
RW_INLINE rw_word rw_find_plain_key(const rw_vm *vm, rw_word map, rw_word key)
{
    if (!map)
        return 0;
    const rw_map_entry *entries = rw_map_entries(vm, map);
    uint32_t number = *rw_map_bucket(vm, map, rw_map_hash(key));
    for (; number; number = entries[number - 1].next)
        if (entries[number - 1].key == key)
            return map + RW_CELL_WORDS - 1 + (rw_word)number * 3;
    return 0;
}

/* Overwrites a plain value where its key was found, if it was and the map is unshared. */
RW_INLINE bool rw_replace_found(rw_vm *vm, rw_word map, rw_word found, rw_word value)
{
    if (!found || RW_RARELY(rw_cell_of(vm, map)->references != 1))
        return false;
    vm->heap[found] = value;
    return true;
}

/* ---- Objects ---- */

/* Null is object 0, which counts as destroyed. */
RW_INLINE rw_word rw_object_entry(const rw_vm *vm, rw_word object)
{
    rw_word objects = vm->state->objects;
    return rw_has_index(vm, objects, object) ? rw_items_of(vm, objects)[object] : INT64_MIN;
}

RW_INLINE uint32_t rw_entry_class(rw_word entry)
{
    return (uint32_t)((uint64_t)entry >> 32) & (RW_CLASS_BIT - 1);
}

/* The class that a value is, or is of; 0 for none. */
RW_INLINE uint32_t rw_class_number(const rw_vm *vm, rw_word value)
{
    if (value & RW_CLASS_BIT)
        return (uint32_t)(value & (RW_CLASS_BIT - 1));
    rw_word entry = rw_object_entry(vm, value);
    return entry < 0 ? 0 : rw_entry_class(entry);
}

RW_INLINE bool rw_is_dead(rw_vm *vm, rw_word object, bool is_silent)
{
    if (!RW_RARELY(rw_object_entry(vm, object) < 0))
        return false;
    return is_silent || rw_warned(vm, "Accessed None", true);
}

RW_INLINE uint32_t rw_row_answer(const rw_vm *vm, uint32_t row, uint32_t class_number)
{
    uint32_t index = class_number - vm->rows[row].first_class;
    return index < vm->rows[row].count ? vm->rows[row].answers[index] : 0;
}

RW_INLINE rw_word rw_get_member(rw_vm *vm, rw_word object, uint32_t row)
{
    rw_word entry = rw_object_entry(vm, object);
    uint32_t place = rw_row_answer(vm, row, rw_entry_class(entry));
    if (RW_RARELY(!place)) {
        vm->services->miss_member(vm, object, row);
        return 0;
    }
    return rw_items_of(vm, (uint32_t)entry)[place - 1];
}

/* For writing, until the heap next grows; or NULL. */
RW_INLINE rw_word *rw_own_member(rw_vm *vm, rw_word object, uint32_t row)
{
    rw_word entry = rw_object_entry(vm, object);
    uint32_t place = rw_row_answer(vm, row, rw_entry_class(entry));
    if (RW_RARELY(!place || !rw_cell_of(vm, (uint32_t)entry)->references))
        return vm->services->own_member(vm, object, row);
    return rw_items_of(vm, (uint32_t)entry) + place - 1;
}

/* ---- References ---- */

RW_INLINE rw_word rw_address(rw_word *variable)
{
    return (rw_word)(intptr_t)variable;
}

RW_INLINE void *rw_referent(rw_word reference)
{
    return (void *)(intptr_t)(reference & ~(rw_word)1); /* NOLINT(performance-no-int-to-ptr) */
}

RW_INLINE rw_word rw_make_path(rw_path *path, rw_path_kind kind, rw_word parent, rw_word index,
                               uint32_t layout)
{
    *path = (rw_path){parent, index, kind, layout};
    return (rw_word)(intptr_t)path + 1;
}

RW_INLINE rw_word rw_load(rw_vm *vm, rw_word reference)
{
    return reference & 1 ? vm->services->read_path(vm, reference)
                         : *(rw_word *)rw_referent(reference);
}

RW_INLINE rw_word *rw_own(rw_vm *vm, rw_word reference)
{
    return reference & 1 ? vm->services->own_path(vm, reference) : rw_referent(reference);
}

/* Moves a handle out, so that it can be changed without being shared. */
RW_INLINE rw_word rw_take(rw_word *place)
{
    rw_word taken = place ? *place : 0;
    if (place)
        *place = 0;
    return taken;
}

/* ---- Limits ---- */

RW_INLINE bool rw_enter(rw_vm *vm, uint32_t function)
{
    if (RW_RARELY(!vm->calls_left || !vm->depth_left ||
                  vm->nesting[function] >= vm->nesting_limit) &&
        !vm->services->allow_call(vm, function))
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

/* ---- Operations on words: a name, and its result from `a` and perhaps `b` ---- */

/* clang-format off */
#define RW_UNARY_OPERATIONS(X) \
    X(NOT, a == 0) \
    X(TO_BOOL, a != 0) \
    X(TO_BYTE, a & 255) \
    X(TO_INT, rw_wrap((uint64_t)a)) \
    X(TO_FLOAT, rw_bits((float)rw_real(a))) \
    X(TO_REAL, rw_bits((double)a)) \
    X(TRUNCATE, rw_whole(rw_real(a), INT32_MAX)) \
    X(TRUNCATE_WIDE, rw_whole(rw_real(a), INT64_MAX)) \
    X(NEGATE_REAL, a ^ INT64_MIN) \
    X(ABSOLUTE, a < 0 ? (rw_word)(0 - (uint64_t)a) : a) \
    X(LENGTH, rw_cell_of(vm, a)->count) \
    X(IS_VALID, rw_class_number(vm, a) != 0)

#define RW_BINARY_OPERATIONS(X) \
    X(ADD, rw_wrap((uint64_t)a + (uint64_t)b)) \
    X(SUBTRACT, rw_wrap((uint64_t)a - (uint64_t)b)) \
    X(MULTIPLY, rw_wrap((uint64_t)a * (uint64_t)b)) \
    X(ADD_WIDE, (rw_word)((uint64_t)a + (uint64_t)b)) \
    X(SUBTRACT_WIDE, (rw_word)((uint64_t)a - (uint64_t)b)) \
    X(MULTIPLY_WIDE, (rw_word)((uint64_t)a * (uint64_t)b)) \
    X(ADD_REAL, rw_bits(rw_real(a) + rw_real(b))) \
    X(SUBTRACT_REAL, rw_bits(rw_real(a) - rw_real(b))) \
    X(MULTIPLY_REAL, rw_bits(rw_real(a) * rw_real(b))) \
    X(MINIMUM, a < b ? a : b) \
    X(MAXIMUM, a > b ? a : b) \
    X(AND, a & b) \
    X(OR, a | b) \
    X(XOR, a ^ b) \
    X(BOTH, (a != 0) & (b != 0)) \
    X(EITHER, (a | b) != 0) \
    X(EQUAL, a == b) \
    X(NOT_EQUAL, a != b) \
    X(LESS, a < b) \
    X(LESS_EQUAL, a <= b) \
    X(EQUAL_REAL, rw_real(a) == rw_real(b)) \
    X(NOT_EQUAL_REAL, rw_real(a) != rw_real(b)) \
    X(LESS_REAL, rw_real(a) < rw_real(b)) \
    X(LESS_EQUAL_REAL, rw_real(a) <= rw_real(b)) \
    X(EQUAL_STRING, rw_strings_equal(vm, a, b, false)) \
    X(EQUAL_NAME, rw_strings_equal(vm, a, b, true)) \
    X(GET_UNIT, rw_has_index(vm, a, b) ? rw_units_of(vm, a)[b] : 0) \
    X(FIND_PLAIN_KEY, rw_find_plain_key(vm, a, b)) \
    X(FIND_KEY, vm->services->find_key(vm, a, b)) \
    X(GET_FOUND, a ? vm->heap[a] : b) \
    X(HAS_INDEX, rw_has_index(vm, a, b)) \
    X(GET_FIELD, rw_get_field(vm, a, b)) \
    X(ROW_ANSWER, rw_row_answer(vm, (uint32_t)b, rw_class_number(vm, a))) \
    X(CAST, rw_row_answer(vm, (uint32_t)b, rw_class_number(vm, a)) ? a : 0) \
    X(BIND, (a & UINT32_MAX) | b)

/* These may warn or allocate, so they run even if nothing wants their result. */
#define RW_ACTIVE_OPERATIONS(X) \
    X(DIVIDE, rw_wrap((uint64_t)rw_quotient(vm, a, b))) \
    X(DIVIDE_WIDE, rw_quotient(vm, a, b)) \
    X(REMAINDER, rw_modulo(vm, a, b)) \
    X(DIVIDE_REAL, rw_bits(rw_ratio(vm, rw_real(a), rw_real(b)))) \
    X(LIVE, rw_is_dead(vm, a, b) ? 0 : a) \
    X(GET_MEMBER, rw_get_member(vm, a, (uint32_t)b)) \
    X(TAKE_MEMBER, rw_take(rw_own_member(vm, a, (uint32_t)b)))

/* Each says whether to jump. Those that compare can also close a loop. */
#define RW_COMPARING_BRANCHES(X) \
    X(IF_EQUAL, a == b) \
    X(IF_NOT_EQUAL, a != b) \
    X(IF_LESS, a < b) \
    X(IF_LESS_EQUAL, a <= b)

#define RW_BRANCH_OPERATIONS(X) \
    RW_COMPARING_BRANCHES(X) \
    X(IF_DEAD, rw_is_dead(vm, a, b)) \
    X(IF_LACKS_INDEX, rw_lacks_index(vm, a, b))

#define RW_DEFINE_UNARY(name, result) \
    RW_INLINE rw_word rw_do_##name(rw_vm *vm, rw_word a) { (void)vm; return result; }
#define RW_DEFINE_BINARY(name, result) \
    RW_INLINE rw_word rw_do_##name(rw_vm *vm, rw_word a, rw_word b) { (void)vm; return result; }
/* clang-format on */

RW_UNARY_OPERATIONS(RW_DEFINE_UNARY)
RW_BINARY_OPERATIONS(RW_DEFINE_BINARY)
RW_ACTIVE_OPERATIONS(RW_DEFINE_BINARY)
RW_BRANCH_OPERATIONS(RW_DEFINE_BINARY)

#endif
