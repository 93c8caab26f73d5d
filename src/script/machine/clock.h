/* Latent calls and timers, which wait for the host to advance the clock. */
#ifndef RW_SCRIPT_MACHINE_CLOCK_H
#define RW_SCRIPT_MACHINE_CLOCK_H

#include "script/machine/heap.h"

/* Kept as consecutive words of a plain array, in the order of starting. */
typedef struct rw_pending {
    rw_word object;
    rw_word key;               /* A latent call's UUID, or RW_TIMER_KEY plus a timer's number. */
    rw_word function;          /* Its number, or 0 if nothing follows. */
    rw_word argument;          /* Given to a function that takes an int. */
    rw_word remaining, period; /* Floats, as in Unreal. A period of 0 means once. */
    rw_word is_due;
} rw_pending;

#define RW_PENDING_WORDS ((uint32_t)(sizeof(rw_pending) / sizeof(rw_word)))
#define RW_TIMER_KEY ((rw_word)1 << 32)

static inline uint32_t rw_pending_count(const rw_vm *vm)
{
    return rw_count_of(vm, vm->state->pending) / RW_PENDING_WORDS;
}

/* These pointers last until the heap next grows. */
static inline rw_pending *rw_pending_list(const rw_vm *vm)
{
    return (rw_pending *)(void *)rw_items_of(vm, vm->state->pending);
}

/* A timer is found by its key alone. */
rw_pending *rw_pending_find(const rw_vm *vm, rw_word object, rw_word key);
void rw_pending_add(rw_vm *vm, rw_pending pending);
void rw_pending_remove(rw_vm *vm, rw_pending *pending);

/* Whether the clock can call it: it takes nothing or one int, and gives nothing. */
bool rw_can_resume(const rw_script_function *function);

#endif
