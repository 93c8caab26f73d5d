/* The operations that take words and give one, each as a function named rw_do_NAME. */
#ifndef RW_SCRIPT_KERNEL_OPERATIONS_H
#define RW_SCRIPT_KERNEL_OPERATIONS_H

#include "script/kernel/objects.h"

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

/* A name, and the result from `a` and perhaps `b`. */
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
    X(FIND_PLAIN_KEY, rw_view_find(rw_view_of(vm, a), b)) \
    X(FIND_KEY, vm->services->find_key(vm, a, b)) \
    X(GET_FOUND, a ? vm->heap[a] : b) \
    X(HAS_INDEX, rw_has_index(vm, a, b)) \
    X(GET_FIELD, rw_get_field(vm, a, b)) \
    X(DEFAULT_OBJECT, (int32_t)rw_row_answer(vm, (uint32_t)b, rw_class_number(vm, a))) \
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
