#include "script/code.h"

#define FIRST_ROLES(a, b, c, d, ...) RW_ROLE_##a, RW_ROLE_##b, RW_ROLE_##c, RW_ROLE_##d
#define ROLES(...) FIRST_ROLES(__VA_ARGS__, NONE, NONE, NONE, NONE)

#define UNARY(name, result) {{ROLES(SET, READ)}, true, "$a = rw_do_" #name "$o(vm, $b);"},
#define BINARY(name, result) \
    {{ROLES(SET, READ, READ)}, true, "$a = rw_do_" #name "$o(vm, $b, $c);"},
#define ACTIVE(name, result) \
    {{ROLES(SET, READ, READ)}, false, "$a = rw_do_" #name "$o(vm, $b, $c);"},
#define BRANCH(name, result) \
    {{ROLES(READ, READ, TARGET)}, false, "if (rw_do_" #name "$o(vm, $a, $b)) goto $c;"},
#define LOOP(name, result) \
    {{ROLES(READ, READ, TARGET)}, false, "if (rw_do_" #name "(vm, $a, $b)) RW_LOOP($c);"},
#define OTHER(name, roles, spelling) \
    {{ROLES roles}, RW_OP_##name == RW_OP_MOVE || RW_OP_##name == RW_OP_COPY, (spelling)},

/* clang-format off */
const rw_opcode_traits rw_opcodes[] = {
    RW_UNARY_OPERATIONS(UNARY)
    RW_BINARY_OPERATIONS(BINARY)
    RW_ACTIVE_OPERATIONS(ACTIVE)
    RW_BRANCH_OPERATIONS(BRANCH)
    RW_COMPARING_BRANCHES(LOOP)
    RW_OTHER_OPERATIONS(OTHER)
};
/* clang-format on */

bool rw_opcode_reads_objects(uint32_t opcode)
{
    return opcode == RW_OP_IS_VALID || opcode == RW_OP_DEFAULT_OBJECT || opcode == RW_OP_CAST ||
           opcode == RW_OP_LIVE || opcode == RW_OP_GET_MEMBER || opcode == RW_OP_LOAD;
}

/* clang-format off */
#define FOLD_UNARY(name, ...) case RW_OP_##name: *result = rw_do_##name(constants, first); break;
#define FOLD_BINARY(name, ...) \
    case RW_OP_##name: *result = rw_do_##name(constants, first, second); break;
/* clang-format on */

bool rw_opcode_fold(rw_vm *constants, uint32_t opcode, rw_word first, rw_word second,
                    rw_word *result)
{
    if (rw_opcode_reads_objects(opcode))
        return false;
    switch (opcode) {
        RW_UNARY_OPERATIONS(FOLD_UNARY)
        RW_BINARY_OPERATIONS(FOLD_BINARY)
    default:
        return false;
    }
    return true;
}
