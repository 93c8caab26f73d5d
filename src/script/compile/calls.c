/* Passing arguments.
 *
 * Outputs are passed by address. Where they are all distinct variables of the caller's, nobody can
 * tell that from moving them in and out, which is much faster; otherwise a script is given
 * references. The host and the standard functions always get values. */
#include "script/compile/compiler.h"

typedef struct call {
    rw_call_site site;
    rw_callee callee;
    uint32_t count; /* Of parameters. */
    rw_passed *passed;
    rw_passed *answer; /* The result, or the output that stands in for one; or NULL. */
    bool passes_references;
} call;

static const rw_script_variable *parameter_at(const call *work, uint32_t index)
{
    return rw_parameter_at(work->callee.function, index);
}

/* Whether an input that is only borrowed could be changed or freed before the callee is done. */
static bool may_disturb(const call *work, uint32_t after)
{
    const rw_standard *standard = work->callee.standard;
    if (!standard || standard->keeps_outputs)
        return true;
    for (uint32_t i = 0; i < work->count; i++)
        if (parameter_at(work, i)->passing == RW_PASS_REF)
            return true;
    const rw_expression *expression = work->site.call;
    for (uint32_t i = after; i < expression->items.count; i++)
        if (rw_has_calls(expression->items.items[i]))
            return true;
    return false;
}

static void bind_missing(rw_script_compiler *compiler, call *work, uint32_t index)
{
    const rw_script_function *function = work->callee.function;
    const rw_script_variable *parameter = parameter_at(work, index);
    bool is_lenient =
        !work->callee.standard && (!function->has_body || function->owner->is_imported);
    if (parameter->passing != RW_PASS_OUT && !parameter->initial && !parameter->is_assumed &&
        !is_lenient)
        rw_misfit(compiler, "script-mismatch", "'%s' needs a value for '%s'", function->name,
                  parameter->name);
    rw_word value =
        rw_compile_constant(compiler->linker, function->owner, parameter->initial, parameter);
    work->passed[index].value = rw_constant(compiler, parameter->type, value);
    if (parameter->passing == RW_PASS_OUT && !work->answer)
        work->answer = &work->passed[index];
}

/* What cannot be assigned to is copied, and the changes are dropped. */
static void bind_address(rw_script_compiler *compiler, call *work, uint32_t index,
                         rw_script_place *place, bool is_null)
{
    const rw_script_variable *parameter = parameter_at(work, index);
    bool is_typed = rw_is_known(place->type);
    if (!parameter->is_const)
        rw_place_expect_changeable(compiler, place);
    if (rw_place_is_assignable(place) && is_typed && rw_is_known(parameter->type)) {
        work->passed[index].place = place;
        return;
    }
    bool is_out = parameter->passing == RW_PASS_OUT;
    if (!is_typed && !is_out && work->callee.standard && compiler->is_tolerant)
        rw_misfit(compiler, "script-mismatch", "the type of what '%s' changes is not known",
                  work->callee.function->name);
    else if (is_typed && is_out && !is_null && !compiler->is_tolerant)
        rw_misfit(compiler, "script-mismatch", "the output '%s' needs a variable", parameter->name);
    work->passed[index].value =
        rw_convert(compiler, rw_place_consume(compiler, place), parameter->type);
}

static void bind(rw_script_compiler *compiler, call *work, uint32_t index)
{
    const rw_script_variable *parameter = parameter_at(work, index);
    rw_operand *value = &work->passed[index].value;
    rw_script_place *first = work->site.first;
    uint32_t given = first ? index : index + 1; /* Of the call's own arguments, up to this one. */
    if (given > work->site.call->items.count) {
        bind_missing(compiler, work, index);
    } else if (first && index == 0) {
        if (rw_is_by_address(parameter))
            bind_address(compiler, work, index, first, false);
        else
            *value = rw_convert(compiler, rw_place_consume(compiler, first), parameter->type);
    } else {
        const rw_expression *argument = work->site.call->items.items[given - 1];
        if (rw_is_by_address(parameter))
            bind_address(
                compiler, work, index,
                rw_compile_place(compiler, argument, parameter->type, !parameter->is_const),
                argument->kind == RW_EXPRESSION_ZERO);
        else
            *value = rw_compile_as(compiler, argument, parameter->type);
    }
    if (value->holding == RW_BORROWED && may_disturb(work, given))
        *value = rw_keep(compiler, *value);
}

static bool fits_exactly(rw_script_compiler *compiler, const call *work, uint32_t index)
{
    const rw_script_place *place = work->passed[index].place;
    return place && rw_layout_of(compiler, place->type) ==
                        rw_layout_of(compiler, parameter_at(work, index)->type);
}

/* Whether it is a variable that no other argument is, or lies in. */
static bool is_distinct_variable(const call *work, uint32_t index)
{
    const rw_script_place *place = work->passed[index].place;
    for (uint32_t i = 0; i < work->count; i++) {
        const rw_script_place *other =
            work->passed[i].place ? rw_place_root(work->passed[i].place) : NULL;
        if (i != index && other && other->kind == RW_PLACE_SLOT && other->at.slot == place->at.slot)
            return false;
    }
    return place->kind == RW_PLACE_SLOT;
}

static bool needs_references(rw_script_compiler *compiler, const call *work)
{
    if (!work->callee.function->has_body && !work->callee.is_by_row)
        return false;
    for (uint32_t i = 0; i < work->count; i++)
        if (fits_exactly(compiler, work, i) && rw_place_is_addressable(work->passed[i].place) &&
            !is_distinct_variable(work, i))
            return true;
    return false;
}

/* Gives an output a slot that the callee may change. */
static void prepare_output(rw_script_compiler *compiler, call *work, uint32_t index,
                           bool *has_opened)
{
    const rw_script_variable *parameter = parameter_at(work, index);
    const rw_standard *standard = work->callee.standard;
    rw_passed *passed = &work->passed[index];
    bool is_out = parameter->passing == RW_PASS_OUT || index == work->count ||
                  work->callee.function->is_made_up;
    passed->role = is_out ? RW_ROLE_FILLED : RW_ROLE_CHANGED;
    rw_word initial = 1;
    bool is_zero = !passed->place && rw_is_constant(compiler, passed->value, &initial) && !initial;
    if ((standard && is_out && (!standard->keeps_outputs || index == work->count)) ||
        (is_zero && is_out && (!work->passes_references || index == work->count))) {
        rw_drop(compiler, passed->value);
        passed->role = RW_ROLE_SET;
        passed->value = rw_fresh(compiler, rw_draft_slot(&compiler->draft), parameter->type);
        return;
    }
    if (passed->place && fits_exactly(compiler, work, index)) {
        /* A standard function may change one other place where it lies, since no script runs
         * meanwhile. */
        bool is_distinct = is_distinct_variable(work, index);
        passed->is_open = work->passes_references ? rw_place_is_addressable(passed->place)
                                                  : is_distinct || (standard && !*has_opened);
        *has_opened |= passed->is_open && !is_distinct;
    }
    if (passed->is_open)
        return;
    if (passed->place)
        passed->value = rw_convert_explicitly(compiler, rw_place_read(compiler, passed->place),
                                              parameter->type);
    passed->value = rw_keep_to_change(compiler, passed->value);
}

void rw_emit_call(rw_script_compiler *compiler, rw_instruction instruction, const rw_passed *passed,
                  uint32_t count)
{
    rw_routine_draft *draft = &compiler->draft;
    instruction.b = (int32_t)draft->arguments.count;
    instruction.c = (int32_t)count;
    for (uint32_t i = 0; i < count; i++)
        RW_PUSH(draft->arena, &draft->arguments,
                ((rw_argument){passed[i].value.slot, passed[i].role}));
    rw_emit(compiler, instruction);
}

static bool has_event_named(rw_linker *linker, const char *name)
{
    RW_EACH (rw_script_function *const, function, rw_link_namesakes(linker, name)->functions)
        if ((*function)->is_event)
            return true;
    return false;
}

/* Gives false for an event that nobody handles, which needs no call. */
static bool choose_instruction(rw_script_compiler *compiler, const call *work,
                               rw_instruction *instruction)
{
    const rw_script_function *function = work->callee.function;
    bool is_event = function->is_event || function->owner->is_interface ||
                    (function->is_made_up && has_event_named(compiler->linker, function->name));
    if (work->callee.is_by_row) {
        rw_note_reachable(compiler, work->site.receiver.of_class, function->name,
                          work->passes_references);
        rw_question question = {RW_ROW_FUNCTION,         function->name, function, 0,
                                work->passes_references, is_event};
        *instruction =
            (rw_instruction){RW_OP_CALL_ROW, .a = rw_link_row(compiler->linker, question)};
        return true;
    }
    if (!rw_function_is_runnable(function) && is_event) {
        rw_emit_tally(compiler, RW_SCRIPT_ABSENT, function->name);
        return false;
    }
    rw_note_call(compiler, function, work->passes_references);
    if (!rw_function_is_runnable(function) && compiler->function)
        rw_link_finding(compiler->linker, RW_FINDING_UNKNOWN_FUNCTION, compiler->function,
                        function->name);
    *instruction = (rw_instruction){RW_OP_CALL_HOST, .a = (int32_t)function->index};
    if (function->has_body)
        *instruction =
            (rw_instruction){RW_OP_CALL, .a = instruction->a * 2 + work->passes_references};
    return true;
}

static void call_out(rw_script_compiler *compiler, const call *work)
{
    uint32_t count = rw_argument_count(work->callee.function);
    rw_instruction instruction;
    if (!choose_instruction(compiler, work, &instruction)) {
        for (uint32_t i = 0; i < count; i++)
            if (work->passed[i].role == RW_ROLE_SET)
                rw_emit_move(compiler, work->passed[i].value.slot, rw_number(compiler, 0));
        return;
    }
    rw_passed given[RW_ARGUMENT_LIMIT];
    memcpy(given, work->passed, count * sizeof *given);
    for (uint32_t i = 0; work->passes_references && i < work->count; i++) {
        if (given[i].role == RW_ROLE_READ)
            continue;
        rw_script_place copy = {RW_PLACE_SLOT, .at = given[i].value};
        given[i].value.slot =
            rw_place_reference(compiler, given[i].is_open ? given[i].place : &copy);
        given[i].role = RW_ROLE_READ;
    }
    for (uint32_t i = 0; instruction.opcode == RW_OP_CALL && i < work->count; i++) {
        if (rw_is_lent(parameter_at(work, i))) {
            work->passed[i].value = rw_keep_to_change(compiler, work->passed[i].value);
            given[i] = (rw_passed){.value = work->passed[i].value, .role = RW_ROLE_CHANGED};
        }
    }
    instruction.d = rw_receiver_slot(compiler, &work->site.receiver);
    rw_emit_call(compiler, instruction, given, count);
}

static void finish_argument(rw_script_compiler *compiler, const call *work, rw_passed *passed)
{
    if (passed->place && !passed->is_open)
        rw_place_write(compiler, passed->place, passed->value);
    else if (!passed->place && passed != work->answer)
        rw_drop(compiler, passed->value);
    rw_place_finish(compiler, passed->place);
}

static rw_operand perform(rw_script_compiler *compiler, call *work)
{
    const rw_script_function *function = work->callee.function;
    uint32_t count = rw_argument_count(function);
    if (function->result) {
        work->answer = &work->passed[work->count];
        work->answer->value = rw_default_of(compiler, function->result->type);
    }
    work->passes_references = needs_references(compiler, work);
    bool has_opened = false;
    for (uint32_t i = 0; i < count; i++) {
        work->passed[i].role = RW_ROLE_READ;
        if (i == work->count || rw_is_by_address(parameter_at(work, i)))
            prepare_output(compiler, work, i, &has_opened);
    }
    /* Only now, when every copy has been made. */
    for (uint32_t i = 0; i < count && !work->passes_references; i++)
        if (work->passed[i].is_open)
            work->passed[i].value = rw_place_open(compiler, work->passed[i].place);

    if (work->callee.standard)
        rw_emit_standard(compiler, work->callee, work->passed);
    else
        call_out(compiler, work);

    for (uint32_t i = 0; i < count && !work->passes_references; i++)
        if (work->passed[i].is_open)
            rw_place_close(compiler, work->passed[i].place, work->passed[i].value);
    rw_operand answer =
        work->answer ? rw_keep(compiler, work->answer->value) : rw_default_of(compiler, NULL);
    /* Outputs may still be borrowed from inputs. */
    for (int has_place = 1; has_place >= 0; has_place--)
        for (uint32_t i = 0; i < count; i++)
            if ((work->passed[i].place != NULL) == has_place)
                finish_argument(compiler, work, &work->passed[i]);
    return answer;
}

/* Through a null object the whole call is skipped, arguments and all. */
static rw_operand perform_guarded(rw_script_compiler *compiler, call *work)
{
    const rw_receiver *receiver = &work->site.receiver;
    bool is_guarded = receiver->kind == RW_TO_OBJECT;
    int32_t skipped = rw_new_label(compiler);
    if (is_guarded)
        rw_emit(compiler,
                (rw_instruction){RW_OP_IF_DEAD, .a = receiver->object.slot,
                                 .b = rw_number(compiler, receiver->is_silent), .c = skipped});
    for (uint32_t i = 0; i < work->count; i++)
        bind(compiler, work, i);
    rw_operand answer = perform(compiler, work);
    if (!is_guarded)
        return answer;
    if (work->site.is_statement) {
        rw_drop(compiler, answer);
        answer = rw_default_of(compiler, NULL);
    }
    int32_t end = rw_new_label(compiler);
    int32_t result = rw_emit_unary(compiler, RW_OP_MOVE, answer.slot);
    rw_emit_jump(compiler, end);
    rw_emit_label(compiler, skipped);
    rw_emit_move(compiler, result, rw_default_of(compiler, answer.type).slot);
    rw_emit_label(compiler, end);
    return rw_fresh(compiler, result, answer.type);
}

static call *new_call(rw_script_compiler *compiler, rw_call_site site, rw_callee callee)
{
    call *work = RW_NEW(compiler->draft.arena, call);
    work->site = site;
    work->callee = callee;
    work->count = callee.function->parameters.count;
    work->passed = RW_NEW_ARRAY(compiler->draft.arena, rw_passed, work->count + 1);
    return work;
}

rw_operand rw_compile_invocation(rw_script_compiler *compiler, rw_call_site site)
{
    rw_callee callee = rw_find_callee(compiler, &site);
    const rw_script_function *function = callee.function;
    uint32_t given = site.call->items.count + (site.first != NULL);
    if (function && given > function->parameters.count)
        rw_misfit(compiler, "script-mismatch", "'%s' has %u parameters, but is given %u",
                  function->name, (unsigned)function->parameters.count, (unsigned)given);
    if (!function || given > function->parameters.count) {
        rw_place_finish(compiler, site.first);
        return rw_default_of(compiler, NULL);
    }
    call *work = new_call(compiler, site, callee);
    rw_operand answer = perform_guarded(compiler, work);
    if (!work->answer && !site.is_statement && !function->is_made_up)
        rw_misfit(compiler, "script-mismatch", "'%s' gives no value", function->name);
    return answer;
}

rw_operand rw_call_getter(rw_script_compiler *compiler, const rw_script_function *getter,
                          rw_receiver receiver)
{
    static const rw_expression no_arguments = {RW_EXPRESSION_CALL};
    rw_call_site site = {&no_arguments, receiver};
    return perform_guarded(compiler, new_call(compiler, site, (rw_callee){getter}));
}

rw_operand rw_apply(rw_script_compiler *compiler, rw_callee callee, const rw_operand *inputs)
{
    call *work = new_call(compiler, (rw_call_site){0}, callee);
    for (uint32_t i = 0; i < work->count; i++)
        work->passed[i].value = rw_convert(compiler, inputs[i], parameter_at(work, i)->type);
    return perform(compiler, work);
}
