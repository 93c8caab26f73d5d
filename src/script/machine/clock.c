#include "script/machine/clock.h"

#include <math.h>

rw_pending *rw_pending_find(const rw_vm *vm, rw_word object, rw_word key)
{
    rw_spend(vm, rw_pending_count(vm));
    rw_pending *list = rw_pending_list(vm);
    for (uint32_t i = 0; i < rw_pending_count(vm); i++)
        if (list[i].key == key && (list[i].object == object || key >= RW_TIMER_KEY))
            return &list[i];
    return NULL;
}

void rw_pending_add(rw_vm *vm, rw_pending pending)
{
    rw_word list = vm->state->pending;
    uint32_t index = rw_pending_count(vm);
    if (!rw_array_resize(vm, &list, RW_SCRIPT_DISPATCHER, ((uint64_t)index + 1) * RW_PENDING_WORDS))
        return;
    vm->state->pending = (uint32_t)list;
    rw_pending_list(vm)[index] = pending;
}

void rw_pending_remove(rw_vm *vm, rw_pending *pending)
{
    const rw_pending *end = rw_pending_list(vm) + rw_pending_count(vm);
    memmove(pending, pending + 1, (size_t)(end - pending - 1) * sizeof *pending);
    rw_cell_of(vm, vm->state->pending)->count -= RW_PENDING_WORDS;
}

bool rw_can_resume(const rw_script_function *function)
{
    uint32_t count = function->parameters.count;
    return !function->result &&
           (count == 0 ||
            (count == 1 && function->parameters.items[0]->type->kind == RW_SCRIPT_INT));
}

static void count_down(rw_pending *pending, double seconds)
{
    float remaining = (float)rw_real(pending->remaining) - (float)seconds;
    pending->remaining = rw_bits(remaining);
    pending->is_due = remaining <= 0;
}

static rw_pending *most_overdue(const rw_vm *vm)
{
    rw_pending *list = rw_pending_list(vm);
    rw_pending *first = NULL;
    for (uint32_t i = 0; i < rw_pending_count(vm); i++)
        if (list[i].is_due && (!first || rw_real(list[i].remaining) < rw_real(first->remaining)))
            first = &list[i];
    return first;
}

static void resume(rw_vm *vm, rw_pending *pending)
{
    rw_pending call = *pending;
    bool is_alive = rw_object_entry(vm, call.object) >= 0;
    if (is_alive && rw_real(call.period) > 0)
        count_down(pending, -rw_real(call.period));
    else
        rw_pending_remove(vm, pending);
    if (is_alive && call.function)
        rw_call_function(vm, rw_machine_of(vm)->image->functions.items[call.function], call.object,
                         &call.argument);
}

rw_status rw_script_advance(rw_script_machine *machine, double seconds)
{
    if (!isfinite(seconds) || seconds < 0)
        return RW_ERROR_ARGUMENT;
    rw_vm *vm = &machine->vm;
    vm->state->time += seconds;
    for (uint32_t i = 0; i < rw_pending_count(vm); i++)
        count_down(rw_pending_list(vm) + i, seconds);

    /* All share one budget, as in a frame of Unreal's. A timer can repeat without any call. */
    rw_begin_run(machine);
    uint32_t turns_left = machine->def.limits.calls;
    for (rw_pending *due = most_overdue(vm); due && !vm->is_halted; due = most_overdue(vm)) {
        if (turns_left--)
            resume(vm, due);
        else
            rw_script_halt(machine, "limit on calls");
    }
    return rw_run_status(machine);
}

double rw_script_time(const rw_script_machine *machine)
{
    return machine->vm.state->time;
}

size_t rw_script_pending_count(const rw_script_machine *machine)
{
    return rw_pending_count(&machine->vm);
}
