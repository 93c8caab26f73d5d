/* Calls: from the host, to the host, by name and through delegates. */
#include "script/machine/heap.h"

#include <stdio.h>

/* Of a budget, between two reports of progress. */
#define PORTION 65536

/* The items that standard functions may go over, for each turn of a loop that is allowed. */
#define WORK_PER_LOOP 2000

static uint32_t take_portion(uint32_t *reserve)
{
    uint32_t portion = *reserve < PORTION ? *reserve : PORTION;
    *reserve -= portion;
    return portion;
}

/* Gives 0 after halting. */
static uint32_t take_another(rw_script_machine *machine, uint32_t *reserve, const char *limit)
{
    const rw_progress *progress = &machine->def.progress;
    if (!*reserve)
        rw_script_halt(machine, limit);
    else if (progress->report && !progress->report(progress->context, 0, 0))
        rw_script_halt(machine, "cancelled");
    return machine->vm.is_halted ? 0 : take_portion(reserve);
}

uint32_t rw_allow_loops(rw_vm *vm)
{
    rw_script_machine *machine = rw_machine_of(vm);
    vm->loops_left = take_another(machine, &machine->loops_in_reserve, "limit on loops");
    return vm->loops_left;
}

bool rw_overspend(const rw_vm *vm)
{
    rw_script_machine *machine = rw_machine_of(vm);
    if (vm->depth_left == machine->def.limits.depth)
        return true;
    machine->work_left = 0;
    rw_script_halt(machine, "limit on work");
    return false;
}

static bool has_budget(rw_script_machine *machine)
{
    rw_vm *vm = &machine->vm;
    if (!vm->calls_left)
        vm->calls_left = take_another(machine, &machine->calls_in_reserve, "limit on calls");
    if (!vm->depth_left)
        rw_script_halt(machine, "limit on depth");
    return !vm->is_halted;
}

bool rw_allow_call(rw_vm *vm, uint32_t function)
{
    rw_script_machine *machine = rw_machine_of(vm);
    if (!has_budget(machine))
        return false;
    if (vm->nesting[function] < vm->nesting_limit)
        return true;
    char name[200];
    snprintf(name, sizeof name, "limit on nesting: %s",
             machine->image->functions.items[function]->name);
    rw_machine_tally(vm, RW_SCRIPT_SKIPPED, name);
    return false;
}

/* `answer` is NULL for a function that nobody has. */
static inline void ask_host(rw_vm *vm, const rw_script_function *callee,
                            void (*answer)(rw_script_call *call), rw_word self, rw_word *arguments)
{
    rw_script_machine *machine = rw_machine_of(vm);
    if (RW_RARELY(!vm->calls_left || !vm->depth_left) && !has_budget(machine))
        return;
    rw_script_call call = {machine,  machine->def.context, callee, callee->host_data, self,
                           arguments};
    vm->calls_left--;
    vm->depth_left--;
    if (answer)
        answer(&call);
    else if (!machine->def.answer_unknown || !machine->def.answer_unknown(&call))
        rw_machine_tally(vm, RW_SCRIPT_SKIPPED, callee->name);
    vm->depth_left++;
}

void rw_call_host(rw_vm *vm, uint32_t function, rw_word self, rw_word *arguments)
{
    const rw_script_function *callee = rw_machine_of(vm)->image->functions.items[function];
    ask_host(vm, callee, callee->host_call, self, arguments);
}

/* The caller keeps its strings, so the routine is lent references of its own. */
RW_OUT_OF_LINE static void call_with_own_strings(rw_vm *vm, uint32_t index, rw_word self,
                                                 rw_word *arguments)
{
    rw_slots strings = rw_machine_of(vm)->image->routines.items[index].changed_strings;
    rw_word kept[RW_ARGUMENT_LIMIT];
    for (uint32_t i = 0; i < strings.count; i++)
        kept[i] = rw_retain(vm, arguments[strings.items[i]]);
    rw_call_routine(vm, index, self, arguments);
    for (uint32_t i = 0; i < strings.count; i++)
        rw_replace(vm, &arguments[strings.items[i]], kept[i], true);
}

/* Every input is only borrowed. */
static inline void call_script(rw_vm *vm, uint32_t index, rw_word self, rw_word *arguments)
{
    if (rw_machine_of(vm)->image->routines.items[index].changed_strings.count)
        call_with_own_strings(vm, index, self, arguments);
    else
        rw_call_routine(vm, index, self, arguments);
}

void rw_call_function(rw_vm *vm, const rw_script_function *function, rw_word self,
                      rw_word *arguments)
{
    if (function->has_body)
        call_script(vm, function->index * 2, self, arguments);
    else
        ask_host(vm, function, function->host_call, self, arguments);
}

/* The host takes values where a script would have taken references. */
static void ask_host_with_copies(rw_vm *vm, const rw_script_function *callee,
                                 void (*answer)(rw_script_call *call), rw_word self,
                                 rw_word *arguments)
{
    rw_script_variable *const *parameters = callee->parameters.items;
    uint32_t count = callee->parameters.count;
    rw_word copies[RW_ARGUMENT_LIMIT];
    memcpy(copies, arguments, rw_argument_count(callee) * sizeof *copies);
    for (uint32_t i = 0; i < count; i++)
        if (rw_is_by_address(parameters[i]))
            copies[i] = rw_retain_as(vm, parameters[i]->type->layout, rw_load(vm, arguments[i]));
    ask_host(vm, callee, answer, self, copies);
    for (uint32_t i = 0; i < count; i++)
        if (rw_is_by_address(parameters[i]))
            rw_replace(vm, rw_own(vm, arguments[i]), copies[i],
                       rw_layout_is_handle(parameters[i]->type->layout));
    if (callee->result)
        arguments[count] = copies[count];
}

void rw_call_row(rw_vm *vm, uint32_t row, rw_word self, rw_word *arguments)
{
    const rw_image *image = rw_machine_of(vm)->image;
    const rw_question *question = &image->questions.items[row];
    uint32_t function = rw_row_answer(vm, row, rw_entry_class(rw_object_entry(vm, self)));
    const rw_script_function *callee =
        function ? image->functions.items[function] : question->model;
    void (*answer)(rw_script_call * call) = function ? callee->host_call : NULL;
    if (function && callee->has_body)
        call_script(vm, function * 2 + question->passes_references, self, arguments);
    else if (!function && question->is_event)
        rw_machine_tally(vm, RW_SCRIPT_ABSENT, question->name);
    else if (question->passes_references)
        ask_host_with_copies(vm, callee, answer, self, arguments);
    else
        ask_host(vm, callee, answer, self, arguments);
}

const rw_script_function *rw_delegate_target(rw_vm *vm, rw_word delegate)
{
    const rw_image *image = rw_machine_of(vm)->image;
    uint32_t row = rw_delegate_row(delegate);
    rw_word entry = rw_object_entry(vm, rw_delegate_object(delegate));
    if (entry < 0 || row >= image->questions.count ||
        image->questions.items[row].kind != RW_ROW_DELEGATE)
        return NULL;
    uint32_t function = rw_row_answer(vm, row, rw_entry_class(entry));
    if (!function)
        rw_machine_tally(vm, RW_SCRIPT_SKIPPED, image->questions.items[row].name);
    return image->functions.items[function];
}

/* A listener gets its own copy of as many arguments as it takes. */
static void call_listener(rw_vm *vm, const rw_script_function *listener,
                          const rw_script_function *signature, rw_word self, const rw_word *given)
{
    uint32_t count = listener->parameters.count;
    bool fits = count <= signature->parameters.count;
    for (uint32_t i = 0; fits && i < count; i++)
        fits = listener->parameters.items[i]->type->layout ==
               signature->parameters.items[i]->type->layout;
    if (!fits) {
        rw_machine_tally(vm, RW_SCRIPT_SKIPPED, listener->name);
        return;
    }
    rw_word arguments[RW_ARGUMENT_LIMIT];
    for (uint32_t i = 0; i < count; i++)
        arguments[i] = rw_retain_as(vm, listener->parameters.items[i]->type->layout, given[i]);
    arguments[count] = 0;
    rw_call_function(vm, listener, self, arguments);
    for (uint32_t i = 0; i < rw_argument_count(listener); i++)
        rw_release_as(vm, rw_parameter_at(listener, i)->type->layout, arguments[i]);
}

void rw_broadcast(rw_vm *vm, uint32_t signature, rw_word listeners, rw_word *arguments)
{
    const rw_script_function *model = rw_machine_of(vm)->image->functions.items[signature];
    if (!rw_spend(vm, rw_count_of(vm, listeners)))
        return;
    rw_retain(vm, listeners);
    for (uint32_t i = 0; i < rw_count_of(vm, listeners) && !vm->is_halted; i++) {
        rw_word delegate = rw_items_of(vm, listeners)[i];
        const rw_script_function *listener = rw_delegate_target(vm, delegate);
        if (listener)
            call_listener(vm, listener, model, rw_delegate_object(delegate), arguments);
    }
    rw_release(vm, listeners);
}

void rw_begin_run(rw_script_machine *machine)
{
    rw_vm *vm = &machine->vm;
    if (vm->depth_left != machine->def.limits.depth)
        return;
    machine->calls_in_reserve = machine->def.limits.calls;
    machine->loops_in_reserve = machine->def.limits.loops;
    vm->calls_left = take_portion(&machine->calls_in_reserve);
    vm->loops_left = take_portion(&machine->loops_in_reserve);
    machine->work_left = (uint64_t)machine->def.limits.loops * WORK_PER_LOOP;
    vm->is_halted = false;
}

rw_status rw_run_status(const rw_script_machine *machine)
{
    if (machine->is_out_of_memory)
        return RW_ERROR_MEMORY;
    return machine->vm.is_halted ? RW_ERROR_CANCELLED : RW_OK;
}

rw_status rw_script_run(rw_script_machine *machine, const rw_script_function *function,
                        rw_script_value self, rw_script_value *arguments)
{
    rw_begin_run(machine);
    rw_call_function(&machine->vm, function, self, arguments);
    return rw_run_status(machine);
}
