/* Instructions over numbered slots: what the interpreter runs and the emitter spells in C. */
#ifndef RW_SCRIPT_CODE_H
#define RW_SCRIPT_CODE_H

#include "script/kernel.h"
#include "script/program.h"

/* A name, the roles of the operands a to d, and the instruction as C.
 *
 * Roles: D is a slot that is defined, U one that is used, M one that is both, and A one whose
 * address is taken. J is a jump's target, I a number, and L the start of `c` arguments.
 *
 * A variable's slot owns its handle, and only COPY and ADOPT define one. Whatever else reads a
 * handle borrows it, and the SET, ADD and STORE instructions take over what they store. */
/* clang-format off */
#define RW_OTHER_OPERATIONS(X) \
    X(MOVE, "DU", "$a = $b;") \
    X(COPY, "DU", "$a = rw_adopt(vm, $a, rw_retain(vm, $b));") \
    X(ADOPT, "DU", "$a = rw_adopt(vm, $a, $b);") \
    X(RETAIN, "U", "rw_retain(vm, $a);") \
    X(RELEASE, "U", "rw_release(vm, $a);") \
    X(STEAL, "DM", "$a = $b; $b = 0;") \
    X(POP_ITEM, "DM", "$a = rw_pop_item(vm, $b);") \
    X(GET_ITEM, "DUUU", "$a = rw_get_item(vm, $b, $c, $d);") \
    X(SET_ITEM, "MUUI", "if (!rw_replace_item(vm, $a, $b, $c, $d)) " \
                        "$a = vm->services->set_item(vm, $a, $b, $c, $t);") \
    X(SET_FIELD, "MUUI", "if (!rw_replace_item(vm, $a, $b, $c, $d)) " \
                         "$a = vm->services->set_field(vm, $a, $b, $c, $t);") \
    X(ADD_ITEM, "MU", "$a = rw_add_item(vm, $a, $b, $t);") \
    X(PUT_ENTRY, "MUUU", "if (!rw_replace_found(vm, $a, $d, $c)) " \
                         "$a = vm->services->put_entry(vm, $a, $b, $c, $t);") \
    X(APPEND, "MU", "$a = vm->services->append(vm, $a, $b);") \
    X(SET_MEMBER, "UIUI", "rw_replace(vm, rw_own_member(vm, $a, $b), $c, $d);") \
    X(ADDRESS, "DA", "$a = rw_address(&$b);") \
    X(MEMBER_PATH, "DUUI", "$a = rw_make_path(&paths[$d], RW_PATH_MEMBER, $b, $c, $t);") \
    X(ITEM_PATH, "DUUI", "$a = rw_make_path(&paths[$d], RW_PATH_ITEM, $b, $c, $t);") \
    X(FIELD_PATH, "DUUI", "$a = rw_make_path(&paths[$d], RW_PATH_FIELD, $b, $c, $t);") \
    X(LOAD, "DU", "$a = rw_load(vm, $b);") \
    X(TAKE, "DU", "$a = rw_take(rw_own(vm, $b));") \
    X(STORE, "U-UI", "rw_replace(vm, rw_own(vm, $a), $c, $d);") \
    X(CALL_STANDARD, "ILID", \
      "$d = vm->standard[$a].body(vm, passed, vm->standard[$a].layouts);") \
    X(CALL, "ILIU", "if (rw_enter(vm, $a / 2)) { routine_$a(vm, $d, passed); " \
                    "rw_leave(vm, $a / 2); }") \
    X(CALL_HOST, "ILIU", "vm->services->call_host(vm, $a, $d, passed);") \
    X(CALL_ROW, "ILIU", "vm->services->call_row(vm, $a, $d, passed);") \
    X(BROADCAST, "ILIU", "vm->services->broadcast(vm, $a, $d, passed);") \
    X(TALLY, "II", "vm->services->tally(vm, $a, $b);") \
    X(JUMP, "--J", "goto $c;") \
    X(LOOP, "--J", "RW_LOOP($c);") \
    X(HALT, "-I", "vm->services->halt(vm, $b); goto done;") \
    X(RETURN, "", "goto done;") \
    X(LABEL, "--I", "") \
    X(NOTHING, "", "")

#define RW_OPCODE(name, ...) RW_OP_##name,
#define RW_LOOP_OPCODE(name, ...) RW_OP_LOOP_##name,
#define RW_ALL_OPERATIONS(X, LOOP_X) \
    RW_UNARY_OPERATIONS(X) RW_BINARY_OPERATIONS(X) RW_ACTIVE_OPERATIONS(X) \
    RW_BRANCH_OPERATIONS(X) RW_COMPARING_BRANCHES(LOOP_X) RW_OTHER_OPERATIONS(X)

typedef enum rw_opcode { RW_ALL_OPERATIONS(RW_OPCODE, RW_LOOP_OPCODE) } rw_opcode;
/* clang-format on */

typedef struct rw_opcode_traits {
    char roles[5];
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
    char role; /* U, D or M; or O, an M that is meant only to be written. */
} rw_argument;

/* Whether the instruction may run a script or the host, and so may halt. */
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

/* A compiled function. Each has up to two. The first moves outputs in and out of its own slots,
 * which cannot be told from passing addresses so long as they are the caller's distinct locals. The
 * second takes references, and is made only if some call needs it. */
typedef struct rw_routine {
    rw_body *native;
    RW_VECTOR(rw_instruction) code;
    RW_VECTOR(rw_argument) arguments;
    /* Slots hold the parameters, the result and self; then from `first_preset` the variables that
     * start with a value, then from `first_constant` the constants, then the rest. */
    uint32_t first_preset, first_constant, slot_count, path_count;
    RW_VECTOR(rw_word) presets;
    rw_slots outputs, owners; /* To hand back, and to release, on leaving. */
} rw_routine;

#endif
