/* For emitted C alone: a second version of what is long, which the compiler need not inline. Code
 * outside loops calls these, and so is half the size and compiles in a third of the time. */
#ifndef RW_SCRIPT_KERNEL_OUTLINED_H
#define RW_SCRIPT_KERNEL_OUTLINED_H

#include "script/kernel/operations.h"

#define RW_OUTLINED static RW_UNUSED

RW_OUTLINED void rw_release_any(rw_vm *vm, rw_word handle)
{
    rw_release(vm, handle);
}

/* A variable is often plainly empty, and then nothing is left of this. */
RW_INLINE void rw_release_outlined(rw_vm *vm, rw_word handle)
{
    if (handle)
        rw_release_any(vm, handle);
}

RW_OUTLINED void rw_set_member_outlined(rw_vm *vm, rw_word object, uint32_t row, rw_word value,
                                        bool is_handle)
{
    rw_set_member(vm, object, row, value, is_handle);
}

RW_OUTLINED bool rw_replace_item_outlined(rw_vm *vm, rw_word owner, rw_word index, rw_word item,
                                          bool is_handle)
{
    return rw_replace_item(vm, owner, index, item, is_handle);
}

/* clang-format off */
#define RW_OUTLINE_UNARY(name, result) \
    RW_OUTLINED rw_word rw_do_##name##_outlined(rw_vm *vm, rw_word a) \
    { return rw_do_##name(vm, a); }
#define RW_OUTLINE_BINARY(name, result) \
    RW_OUTLINED rw_word rw_do_##name##_outlined(rw_vm *vm, rw_word a, rw_word b) \
    { return rw_do_##name(vm, a, b); }
/* clang-format on */

RW_UNARY_OPERATIONS(RW_OUTLINE_UNARY)
RW_BINARY_OPERATIONS(RW_OUTLINE_BINARY)
RW_ACTIVE_OPERATIONS(RW_OUTLINE_BINARY)
RW_BRANCH_OPERATIONS(RW_OUTLINE_BINARY)

#endif
