/* A function's code on its way from the compiler to a routine. Allocation here cannot fail; see
 * link/linker.h. */
#ifndef RW_SCRIPT_OPTIMISE_DRAFT_H
#define RW_SCRIPT_OPTIMISE_DRAFT_H

#include "script/code.h"

typedef struct rw_slot {
    rw_word value; /* Of a constant, or what a variable starts as. */
    bool is_constant, is_owner, is_output;
    bool is_lent; /* An input that is a string. */
    bool is_written, is_addressed;
} rw_slot;

/* Jumps name labels, and the first slots are the arguments and then self. */
typedef struct rw_routine_draft {
    rw_arena *arena;
    rw_vm *constants;
    RW_VECTOR(rw_slot) slots;
    rw_slots constant_buckets; /* A hash table. Slot 0 is never a constant, and stands for none. */
    RW_VECTOR(rw_instruction) code;
    RW_VECTOR(rw_argument) arguments;
    uint32_t argument_count, label_count, path_count;
} rw_routine_draft;

int32_t rw_draft_slot(rw_routine_draft *draft);
int32_t rw_draft_constant(rw_routine_draft *draft, rw_word value);

typedef struct rw_mention {
    int32_t *slot;
    rw_operand_role role;
} rw_mention;

typedef struct rw_mentions {
    uint32_t count;
    rw_mention items[RW_ARGUMENT_LIMIT + 4];
} rw_mentions;

/* The slots that an instruction names, among its operands and its arguments. */
void rw_list_mentions(const rw_routine_draft *draft, rw_instruction *instruction,
                      rw_mentions *mentions);

/* For each slot, whether what it holds may be read after other scripts have run: at the start, or
 * after a call. */
const bool *rw_draft_exposed_slots(rw_routine_draft *draft);

/* For each slot, whether it may be read before it is written. */
const bool *rw_draft_early_reads(rw_routine_draft *draft);

/* Uses the draft up. */
void rw_draft_finish(rw_routine_draft *draft, bool optimises, rw_arena *arena, rw_routine *routine);

#endif
