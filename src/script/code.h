/* Instructions over numbered slots: what the interpreter runs and the emitter spells in C. */
#ifndef RW_SCRIPT_CODE_H
#define RW_SCRIPT_CODE_H

#include "script/kernel/operations.h"
#include "script/program.h"

/* What an instruction does with an operand, or a call with an argument. */
typedef enum rw_operand_role {
    RW_ROLE_NONE = 0,
    RW_ROLE_READ = 1 << 0,
    RW_ROLE_SET = 1 << 1,     /* Without being read. */
    RW_ROLE_CHANGED = 1 << 2, /* Read and then set. */
    RW_ROLE_FILLED = 1 << 3,  /* As CHANGED, but the callee is only meant to set it. */
    RW_ROLE_ADDRESSED = 1 << 4,
    RW_ROLE_TARGET = 1 << 5, /* Of a jump. */
    RW_ROLE_NUMBER = 1 << 6,

    RW_ROLES_IN_PLACE = RW_ROLE_CHANGED | RW_ROLE_FILLED,
    RW_ROLES_WRITING = RW_ROLE_SET | RW_ROLES_IN_PLACE | RW_ROLE_ADDRESSED,
    RW_ROLES_OF_SLOTS = RW_ROLE_READ | RW_ROLES_WRITING,
} rw_operand_role;

/* A name, the roles of the operands a to d, and the instruction as C (see emit/emit.c). A call has
 * `c` arguments, from number `b` on.
 *
 * A variable's slot owns its handle, and only COPY and ADOPT define one. Whatever else reads a
 * handle borrows it, and the SET, ADD and STORE instructions take over what they store. */
/* clang-format off */
#define RW_OTHER_OPERATIONS(X) \
    X(MOVE, (SET, READ), "$a = $b;") \
    X(COPY, (SET, READ), "rw_retain(vm, $b); rw_release$o(vm, $a); $a = $b;") \
    X(ADOPT, (SET, READ), "rw_release$o(vm, $a); $a = $b;") \
    X(RETAIN, (READ), "rw_retain(vm, $a);") \
    X(RELEASE, (READ), "rw_release$o(vm, $a);") \
    X(STEAL, (SET, CHANGED), "$a = $b; $b = 0;") \
    X(POP_ITEM, (SET, CHANGED), "$a = rw_pop_item(vm, $b);") \
    X(GET_ITEM, (SET, READ, READ, READ), "$a = rw_get_item(vm, $b, $c, $d);") \
    X(SET_ITEM, (CHANGED, READ, READ, NUMBER), \
      "if (!rw_replace_item$o(vm, $a, $b, $c, $d)) " \
      "$a = vm->services->set_item(vm, $a, $b, $c, $t);") \
    X(SET_FIELD, (CHANGED, READ, READ, NUMBER), \
      "if (!rw_replace_item$o(vm, $a, $b, $c, $d)) " \
      "$a = vm->services->set_field(vm, $a, $b, $c, $t);") \
    X(ADD_ITEM, (CHANGED, READ), "$a = rw_add_item(vm, $a, $b, $t);") \
    X(PUT_ENTRY, (CHANGED, READ, READ, READ), \
      "if (!rw_view_replace_found(rw_view_of(vm, $a), $d, $c)) " \
      "$a = vm->services->put_entry(vm, $a, $b, $c, $t);") \
    X(SLICE, (SET, READ, READ, READ), "$a = vm->services->slice(vm, $b, $c, $d);") \
    X(APPEND, (CHANGED, READ), "$a = vm->services->append(vm, $a, $b);") \
    X(APPEND_SLICE, (CHANGED, READ, READ, READ), \
      "$a = vm->services->append_slice(vm, $a, $b, $c, $d);") \
    X(SET_MEMBER, (READ, NUMBER, READ, NUMBER), "rw_set_member$o(vm, $a, $b, $c, $d);") \
    X(ADDRESS, (SET, ADDRESSED), "$a = rw_address(&$b);") \
    X(MEMBER_PATH, (SET, READ, READ, NUMBER), \
      "$a = rw_make_path(&paths[$d], RW_PATH_MEMBER, $b, $c, $t);") \
    X(ITEM_PATH, (SET, READ, READ, NUMBER), \
      "$a = rw_make_path(&paths[$d], RW_PATH_ITEM, $b, $c, $t);") \
    X(FIELD_PATH, (SET, READ, READ, NUMBER), \
      "$a = rw_make_path(&paths[$d], RW_PATH_FIELD, $b, $c, $t);") \
    X(LOAD, (SET, READ), "$a = rw_load(vm, $b);") \
    X(TAKE, (SET, READ), "$a = rw_take(rw_own(vm, $b));") \
    X(STORE, (READ, NONE, READ, NUMBER), "rw_replace(vm, rw_own(vm, $a), $c, $d);") \
    X(CALL_STANDARD, (NUMBER, NUMBER, NUMBER, SET), \
      "$d = vm->standard[$a].body(vm, passed, vm->standard[$a].layouts);") \
    X(CALL, (NUMBER, NUMBER, NUMBER, READ), \
      "if (rw_enter(vm, $a / 2)) { routine_$a(vm, $d, passed); rw_leave(vm, $a / 2); }") \
    X(CALL_HOST, (NUMBER, NUMBER, NUMBER, READ), "vm->services->call_host(vm, $a, $d, passed);") \
    X(CALL_ROW, (NUMBER, NUMBER, NUMBER, READ), "vm->services->call_row(vm, $a, $d, passed);") \
    X(BROADCAST, (NUMBER, NUMBER, NUMBER, READ), "vm->services->broadcast(vm, $a, $d, passed);") \
    X(TALLY, (NUMBER, NUMBER), "vm->services->tally(vm, $a, $b);") \
    X(JUMP, (NONE, NONE, TARGET), "goto $c;") \
    X(LOOP, (NONE, NONE, TARGET), "RW_LOOP($c);") \
    X(HALT, (NONE, NUMBER), "vm->services->halt(vm, $b); goto done;") \
    X(RETURN, (NONE), "goto done;") \
    X(LABEL, (NONE, NONE, NUMBER), "") \
    X(NOTHING, (NONE), "")

#define RW_OPCODE(name, ...) RW_OP_##name,
#define RW_LOOP_OPCODE(name, ...) RW_OP_LOOP_##name,
#define RW_ALL_OPERATIONS(X, LOOP_X) \
    RW_UNARY_OPERATIONS(X) RW_BINARY_OPERATIONS(X) RW_ACTIVE_OPERATIONS(X) \
    RW_BRANCH_OPERATIONS(X) RW_COMPARING_BRANCHES(LOOP_X) RW_OTHER_OPERATIONS(X)

typedef enum rw_opcode { RW_ALL_OPERATIONS(RW_OPCODE, RW_LOOP_OPCODE) } rw_opcode;
/* clang-format on */

typedef struct rw_opcode_traits {
    uint8_t roles[4];
    bool is_pure;
    const char *spelling;
} rw_opcode_traits;

extern const rw_opcode_traits rw_opcodes[];

typedef struct rw_instruction {
    uint16_t opcode, layout;
    union {
        struct {
            int32_t a, b, c, d;
        };
        int32_t operands[4];
    };
} rw_instruction;

/* The most parameters that a function may have, with its result. */
#define RW_ARGUMENT_LIMIT 64

typedef struct rw_argument {
    int32_t slot;
    rw_operand_role role;
} rw_argument;

static inline bool rw_opcode_jumps(uint32_t opcode)
{
    return rw_opcodes[opcode].roles[2] == RW_ROLE_TARGET;
}

/* Whether the instruction may run a script or the host. */
static inline bool rw_opcode_calls_out(uint32_t opcode)
{
    return opcode >= RW_OP_CALL && opcode <= RW_OP_BROADCAST;
}

static inline bool rw_opcode_has_arguments(uint32_t opcode)
{
    return opcode >= RW_OP_CALL_STANDARD && opcode <= RW_OP_BROADCAST;
}

static inline bool rw_opcode_loops(uint32_t opcode)
{
    return opcode == RW_OP_LOOP ||
           (opcode >= RW_OP_LOOP_IF_EQUAL && opcode <= RW_OP_LOOP_IF_LESS_EQUAL);
}

/* Whether the same operands give the same result, so that at most a warning would be repeated. */
static inline bool rw_opcode_repeats(uint32_t opcode)
{
    return opcode < RW_OP_TAKE_MEMBER || opcode == RW_OP_GET_ITEM || opcode == RW_OP_LOAD;
}

/* Whether its answer can change though its operands do not. */
bool rw_opcode_reads_objects(uint32_t opcode);

/* Works out a pure operation on constants, if it can be done before the program runs. */
bool rw_opcode_fold(rw_vm *constants, uint32_t opcode, rw_word first, rw_word second,
                    rw_word *result);

typedef RW_VECTOR(int32_t) rw_slots;

#define RW_PRESET_STEP 4

/* A compiled function. Each has up to two. The first moves outputs in and out of its own slots,
 * which cannot be told from passing addresses so long as they are the caller's distinct locals. The
 * second takes references, and is made only if some call needs it.
 *
 * Inputs are borrowed, except that strings are lent: the routine may change one where it lies, and
 * hands back whatever is then to be released. So text that is passed on need not be copied. */
typedef struct rw_routine {
    rw_body *native;
    RW_VECTOR(rw_instruction) code;
    RW_VECTOR(rw_argument) arguments;
    /* Slots hold the parameters, the result and self; then from `first_preset` the variables that
     * start with a value, then from `first_constant` the constants, then the rest. */
    uint32_t first_preset, first_constant, slot_count, path_count;
    RW_VECTOR(rw_word) presets; /* With room to be read in whole steps of RW_PRESET_STEP. */
    rw_slots outputs, owners;   /* To hand back, and to release, on leaving. */
    rw_slots changed_strings;   /* Those outputs that were only lent. */
} rw_routine;

#endif
