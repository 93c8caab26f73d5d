/* A machine from the inside: its limits, tallies and calls. */
#ifndef RW_SCRIPT_MACHINE_MACHINE_H
#define RW_SCRIPT_MACHINE_MACHINE_H

#include "base/tally.h"
#include "script/image.h"

#define RW_STATE_WORDS ((uint32_t)(sizeof(rw_state) / sizeof(rw_word)))

typedef struct rw_scratch {
    void *bytes;
    size_t size;
} rw_scratch;

/* Where the interpreter keeps a routine's slots, and how it goes back to the one that called. */
typedef struct rw_call_frame {
    rw_scratch memory;
    const rw_routine *caller;
    const rw_instruction *call;
} rw_call_frame;

struct rw_script_machine {
    rw_vm vm;
    const rw_script_program *program;
    const rw_image *image;
    rw_script_machine_def def;
    uint32_t state_start, heap_capacity; /* In words. */
    uint32_t calls_in_reserve, loops_in_reserve;
    uint64_t work_left;
    bool is_out_of_memory;
    rw_call_frame *frames; /* One for each depth, so that none ever moves. */
    rw_scratch text;
    rw_arena tally_arena;
    rw_tally tallies[RW_SCRIPT_ABSENT + 1];
    const char *last_warning; /* Loops repeat one, so its count is kept at hand. */
    uint64_t *last_warning_count;
};

static inline rw_script_machine *rw_machine_of(const rw_vm *vm)
{
    return RW_OWNER_OF(vm, rw_script_machine, vm);
}

static inline const rw_layout *rw_layout_at(const rw_vm *vm, uint32_t layout)
{
    return &rw_machine_of(vm)->image->layouts.items[layout];
}

/* A machine with no constants but the empty cell, whose heap becomes a program's constants. */
rw_script_machine *rw_machine_for_constants(const rw_script_program *program, const rw_image *image,
                                            rw_allocator allocator);

/* Makes the heap hold `words` in all, or halts and returns false. */
bool rw_machine_reserve(rw_script_machine *machine, uint64_t words);

/* At least `size` bytes, whose contents are kept; or halts and returns NULL. */
void *rw_scratch_reserve(rw_vm *vm, rw_scratch *scratch, size_t size);

void rw_machine_tally(rw_vm *vm, rw_script_tally tally, const char *name);

/* `name` is a literal. */
void rw_warn(rw_vm *vm, const char *name);

/* Halts for lack of work, and returns false; or returns true, if no script is running. */
bool rw_overspend(const rw_vm *vm);

/* Charges the running call for going over `items`, so that a loop around a long search or copy
 * cannot run for hours. False if that halted it. */
static inline bool rw_spend(const rw_vm *vm, uint64_t items)
{
    rw_script_machine *machine = rw_machine_of(vm);
    if (RW_RARELY(items > machine->work_left))
        return rw_overspend(vm);
    machine->work_left -= items;
    return true;
}

/* The parts of rw_script_run. The first gives an outermost call its budget. */
void rw_begin_run(rw_script_machine *machine);
void rw_call_function(rw_vm *vm, const rw_script_function *function, rw_word self,
                      rw_word *arguments);
rw_status rw_run_status(const rw_script_machine *machine);

void rw_interpret(rw_vm *vm, const rw_routine *routine, rw_word self, rw_word *arguments);

/* The services of the same names. */
bool rw_allow_call(rw_vm *vm, uint32_t function);
uint32_t rw_allow_loops(rw_vm *vm);
void rw_call_host(rw_vm *vm, uint32_t function, rw_word self, rw_word *arguments);
void rw_call_row(rw_vm *vm, uint32_t row, rw_word self, rw_word *arguments);
void rw_broadcast(rw_vm *vm, uint32_t signature, rw_word listeners, rw_word *arguments);
void rw_miss_member(rw_vm *vm, rw_word object, uint32_t row);
rw_word *rw_unshare_member(rw_vm *vm, rw_word object, uint32_t row);
rw_word rw_read_path(rw_vm *vm, rw_word reference);
rw_word *rw_own_path(rw_vm *vm, rw_word reference);

/* The function that a delegate names on its object; or NULL, tallied unless the object is gone. */
const rw_script_function *rw_delegate_target(rw_vm *vm, rw_word delegate);

/* A new string: the name of an object or a class, or "None". */
rw_word rw_object_name(rw_vm *vm, rw_word value);

/* Gives the object a cell of its own, and returns that; or 0. */
rw_word rw_object_unshare(rw_vm *vm, rw_word object);

/* Lends it the strings among the arguments. */
static inline void rw_call_routine(rw_vm *vm, uint32_t index, rw_word self, rw_word *arguments)
{
    if (!rw_enter(vm, index / 2))
        return;
    const rw_routine *routine = &rw_machine_of(vm)->image->routines.items[index];
    if (routine->native)
        routine->native(vm, self, arguments);
    else
        rw_interpret(vm, routine, self, arguments);
    rw_leave(vm, index / 2);
}

#endif
