/* A body's statements. */
#include "script/compile/compiler.h"

#include "base/order.h"
#include "base/text.h"

typedef struct choice {
    uint32_t value;
    int32_t label;
} choice;

typedef struct body {
    rw_script_compiler *compiler;
    rw_script_function *function;
    rw_flow flow;
    /* Where the flow stack has to exist: the array, and the code that pops it. */
    rw_operand stack;
    int32_t pop;
    RW_VECTOR(choice) pushed;
} body;

static int32_t past_end(const body *work, uint32_t offset)
{
    return (int32_t)(work->function->body.count + offset);
}

static int32_t target(const body *work, uint32_t label)
{
    int32_t statement = (int32_t)rw_flow_target(&work->flow, work->function, label);
    if (statement == past_end(work, RW_FLOW_NO_LABEL))
        rw_link_finding(work->compiler->linker, RW_FINDING_ODD_SHAPE, work->function,
                        "a jump leads to no statement");
    return statement;
}

static int compare_choices(const void *first, const void *second)
{
    return RW_COMPARE(((const choice *)first)->value, ((const choice *)second)->value);
}

static void search(rw_script_compiler *compiler, int32_t value, const choice *choices,
                   uint32_t count, int32_t otherwise)
{
    while (count > 3) {
        int32_t upper = rw_new_label(compiler);
        uint32_t half = count / 2;
        rw_emit(compiler,
                (rw_instruction){RW_OP_IF_LESS_EQUAL, .a = rw_number(compiler, choices[half].value),
                                 .b = value, .c = upper});
        search(compiler, value, choices, half, otherwise);
        rw_emit_label(compiler, upper);
        choices += half;
        count -= half;
    }
    for (uint32_t i = 0; i < count; i++)
        rw_emit(compiler, (rw_instruction){RW_OP_IF_EQUAL, .a = value,
                                           .b = rw_number(compiler, choices[i].value),
                                           .c = choices[i].label});
    rw_emit_jump(compiler, otherwise);
}

static void jump_by_value(rw_script_compiler *compiler, int32_t value, choice *choices,
                          uint32_t count, int32_t otherwise)
{
    if (count)
        rw_sort_array(choices, count, sizeof *choices, compare_choices);
    search(compiler, value, choices, count, otherwise);
}

static void compile_computed_jump(const body *work, const rw_statement *jump)
{
    rw_script_compiler *compiler = work->compiler;
    rw_operand value = rw_compile_as(compiler, jump->value, rw_plain(compiler, RW_SCRIPT_INT));
    choice *choices = RW_NEW_ARRAY(compiler->draft.arena, choice, jump->entries.count + 1);
    for (uint32_t i = 0; i < jump->entries.count; i++)
        choices[i] = (choice){jump->entries.items[i], target(work, jump->entries.items[i])};
    jump_by_value(compiler, value.slot, choices, jump->entries.count,
                  past_end(work, RW_FLOW_NO_LABEL));
}

static void compile_push(body *work, uint32_t label)
{
    int32_t statement = target(work, label);
    if (work->flow.pop_targets)
        return;
    rw_script_compiler *compiler = work->compiler;
    RW_PUSH(compiler->draft.arena, &work->pushed, ((choice){(uint32_t)statement, statement}));
    rw_emit_store(compiler, RW_OP_ADD_ITEM, work->stack, 0,
                  rw_constant(compiler, rw_plain(compiler, RW_SCRIPT_INT), statement));
}

static void assign(rw_script_compiler *compiler, rw_script_place *place,
                   const rw_expression *expression)
{
    const rw_script_type *type = rw_is_known(place->type) ? place->type : NULL;
    bool may_miss =
        expression->kind == RW_EXPRESSION_ELEMENT || expression->kind == RW_EXPRESSION_FIELD;
    if (may_miss && compiler->is_tolerant) {
        int32_t missing = rw_new_label(compiler);
        rw_script_place *source = rw_compile_place(compiler, expression, type, false);
        rw_place_jump_if_missing(compiler, source, missing);
        rw_place_write(compiler, place, rw_place_read(compiler, source));
        rw_emit_label(compiler, missing);
        rw_place_finish(compiler, source);
    } else {
        rw_place_write(compiler, place,
                       type ? rw_compile_as(compiler, expression, type)
                            : rw_compile_value(compiler, expression, NULL));
    }
    rw_place_finish(compiler, place);
}

static bool is_same_name(const char *first, const char *second)
{
    return first && second ? rw_text_equal(first, second) : first == second;
}

static bool is_same(const rw_expression *first, const rw_expression *second)
{
    bool is_alike =
        first->kind == second->kind && first->operation == second->operation &&
        first->is_silent == second->is_silent && first->type == second->type &&
        first->integer == second->integer && rw_bits(first->real) == rw_bits(second->real) &&
        is_same_name(first->name, second->name) && is_same_name(first->owner, second->owner) &&
        is_same_name(first->label, second->label) && first->items.count == second->items.count;
    for (uint32_t i = 0; is_alike && i < first->items.count; i++)
        is_alike = is_same(first->items.items[i], second->items.items[i]);
    return is_alike;
}

/* "counts[key] += 1" works out its key once. */
static void compile_assignment(rw_script_compiler *compiler, const rw_statement *statement)
{
    const rw_expression *value = statement->value;
    rw_script_place *place = rw_compile_place(compiler, statement->place, NULL, true);
    rw_place_expect_changeable(compiler, place);
    if (place->kind != RW_PLACE_ENTRY || value->kind != RW_EXPRESSION_OPERATOR ||
        value->operation > RW_OPERATOR_REMAINDER || rw_has_calls(statement->place) ||
        !is_same(statement->place, value->items.items[0])) {
        assign(compiler, place, value);
        return;
    }
    rw_place_write(compiler, place,
                   rw_compile_right_side(compiler, value, rw_place_read(compiler, place)));
    rw_place_finish(compiler, place);
}

static void compile_return(const body *work, const rw_expression *value)
{
    rw_script_compiler *compiler = work->compiler;
    rw_script_variable *result = work->function->result;
    if (value && result)
        assign(compiler,
               rw_place_new(compiler,
                            (rw_script_place){RW_PLACE_SLOT, .at.slot = (int32_t)result->slot,
                                              .variable = result}),
               value);
    else if (value)
        rw_compile_effect(compiler, value);
    rw_emit_jump(compiler, past_end(work, RW_FLOW_END));
}

static void compile_assert(rw_script_compiler *compiler, const rw_expression *condition)
{
    int32_t holds = rw_new_label(compiler);
    rw_compile_jump(compiler, condition, true, holds);
    const char *note = "Assert";
    if (!compiler->is_tolerant)
        note = rw_arena_format(compiler->draft.arena, "Assert in %s.%s, line %u",
                               compiler->owner->name, compiler->function->name,
                               (unsigned)compiler->span.line);
    rw_emit_tally(compiler, RW_SCRIPT_WARNINGS, note);
    rw_emit_label(compiler, holds);
}

static void compile_binding(rw_script_compiler *compiler, const rw_statement *statement)
{
    rw_expression *arguments[] = {statement->place, statement->value};
    bool adds = statement->kind == RW_STATEMENT_ADD_DELEGATE;
    rw_expression call = {RW_EXPRESSION_FINAL_CALL, .name = adds ? RW_BIND : RW_UNBIND,
                          .owner = "KismetSystemLibrary", .items = {arguments, 2}};
    rw_compile_effect(compiler, &call);
}

/* Listeners get their own copies of the arguments. */
static void compile_broadcast(rw_script_compiler *compiler, const rw_statement *statement)
{
    const rw_expression *call = statement->value;
    const rw_script_class *owner =
        call->owner ? rw_script_find_class(compiler->program, call->owner) : compiler->owner;
    const rw_script_function *signature =
        owner && call->name ? rw_script_own_function(owner, call->name) : NULL;
    if (!signature || signature->parameters.count != call->items.count)
        signature = rw_made_up_function(compiler, &(rw_call_site){call});
    rw_operand listeners =
        rw_keep(compiler, rw_compile_as(compiler, statement->place,
                                        rw_plain(compiler, RW_SCRIPT_DISPATCHER)));
    uint32_t count = signature->parameters.count;
    rw_passed passed[RW_ARGUMENT_LIMIT];
    for (uint32_t i = 0; i < count; i++) {
        rw_operand value =
            rw_compile_as(compiler, call->items.items[i], signature->parameters.items[i]->type);
        passed[i] = (rw_passed){.value = rw_keep(compiler, value), .role = RW_ROLE_READ};
    }
    rw_emit_call(
        compiler,
        (rw_instruction){RW_OP_BROADCAST, .a = (int32_t)signature->index, .d = listeners.slot},
        passed, count);
    for (uint32_t i = 0; i < count; i++)
        rw_drop(compiler, passed[i].value);
    rw_drop(compiler, listeners);
}

static void compile_statement(body *work, uint32_t index)
{
    rw_script_compiler *compiler = work->compiler;
    const rw_statement *statement = &work->function->body.items[index];
    int32_t popped = work->flow.pop_targets ? (int32_t)work->flow.pop_targets[index] : work->pop;
    compiler->span = statement->span.source ? statement->span : work->function->span;
    switch (statement->kind) {
    case RW_STATEMENT_LABEL:
        rw_emit_label(compiler, (int32_t)index);
        break;
    case RW_STATEMENT_EVALUATE:
        rw_compile_effect(compiler, statement->value);
        break;
    case RW_STATEMENT_ASSIGN:
        compile_assignment(compiler, statement);
        break;
    case RW_STATEMENT_JUMP:
        rw_emit_jump(compiler, target(work, statement->label));
        break;
    case RW_STATEMENT_JUMP_UNLESS:
        rw_compile_jump(compiler, statement->value, false, target(work, statement->label));
        break;
    case RW_STATEMENT_COMPUTED_JUMP:
        compile_computed_jump(work, statement);
        break;
    case RW_STATEMENT_PUSH_FLOW:
        compile_push(work, statement->label);
        break;
    case RW_STATEMENT_POP_FLOW:
        rw_emit_jump(compiler, popped);
        break;
    case RW_STATEMENT_POP_FLOW_UNLESS:
        rw_compile_jump(compiler, statement->value, false, popped);
        break;
    case RW_STATEMENT_RETURN:
        compile_return(work, statement->value);
        break;
    case RW_STATEMENT_ASSERT:
        compile_assert(compiler, statement->value);
        break;
    case RW_STATEMENT_ADD_DELEGATE:
    case RW_STATEMENT_REMOVE_DELEGATE:
        compile_binding(compiler, statement);
        break;
    case RW_STATEMENT_BROADCAST:
        compile_broadcast(compiler, statement);
        break;
    }
}

void rw_compile_body(rw_script_compiler *compiler)
{
    rw_routine_draft *draft = &compiler->draft;
    body work = {compiler, compiler->function, rw_flow_of(draft->arena, compiler->function)};
    draft->label_count = work.function->body.count + RW_FLOW_NO_LABEL + 1;
    work.pop = rw_new_label(compiler);
    work.stack = (rw_operand){rw_draft_slot(draft), rw_plain(compiler, RW_SCRIPT_DISPATCHER)};
    draft->slots.items[work.stack.slot].is_owner = true;
    for (uint32_t i = 0; i < work.function->body.count; i++)
        compile_statement(&work, i);

    rw_emit_label(compiler, past_end(&work, RW_FLOW_END));
    rw_emit(compiler, (rw_instruction){RW_OP_RETURN});
    rw_emit_label(compiler, work.pop);
    int32_t popped = rw_emit_unary(compiler, RW_OP_POP_ITEM, work.stack.slot);
    jump_by_value(compiler, popped, work.pushed.items, work.pushed.count,
                  past_end(&work, RW_FLOW_EMPTY));
    rw_emit_label(compiler, past_end(&work, RW_FLOW_EMPTY));
    rw_emit_halt(compiler, "pop of an empty flow stack");
    rw_emit_label(compiler, past_end(&work, RW_FLOW_NO_LABEL));
    rw_emit_halt(compiler, "jump to no statement");
}
