#include "tools/script/stubs.h"

#include "base/text.h"
#include "script/image.h"
#include "tools/script/documents.h"
#include "tools/script/stage.h"

/* Anything without 'returns' or 'outputs' is the result itself, whose type is not known yet. */
static bool check_answer(const rw_yaml_node *answer, rw_diagnostics *diagnostics)
{
    static const char *const keys[] = {"returns", "outputs", NULL};
    const rw_yaml_node *outputs = rw_yaml_find(answer, "outputs");
    if (outputs && outputs->form != RW_YAML_MAPPING) {
        RW_ERROR(diagnostics, outputs->span, "script-value",
                 "'outputs' takes names, each with its value");
        return false;
    }
    bool is_result = !outputs && !rw_yaml_find(answer, "returns");
    return is_result || rw_script_has_only_keys(answer, "an answer", keys, diagnostics);
}

static bool check_stub(const rw_yaml_node *stub, rw_diagnostics *diagnostics)
{
    static const char *const keys[] = {"in_turn", NULL};
    const rw_yaml_node *turns = rw_yaml_find(stub, "in_turn");
    if (!turns)
        return check_answer(stub, diagnostics);
    if (turns->form != RW_YAML_SEQUENCE || turns->items.count == 0) {
        RW_ERROR(diagnostics, turns->span, "script-value", "'in_turn' takes a list of answers");
        return false;
    }
    RW_EACH (const rw_yaml_item, turn, turns->items) {
        if (!check_answer(turn->value, diagnostics))
            return false;
    }
    return rw_script_has_only_keys(stub, "a stub with 'in_turn'", keys, diagnostics);
}

bool rw_stubs_add(rw_stubs *stubs, rw_script_program *program, const rw_yaml_node *mapping,
                  rw_diagnostics *diagnostics)
{
    if (mapping->form != RW_YAML_MAPPING) {
        RW_ERROR(diagnostics, mapping->span, "script-value",
                 "stubs are the names of functions, each with its answer");
        rw_hint(diagnostics, "write a line such as 'GetScore: 3'");
        return false;
    }
    RW_EACH (const rw_yaml_item, item, mapping->items) {
        if (!check_stub(item->value, diagnostics))
            return false;
        const char *name = item->key->text;
        const char *dot = strchr(name, '.');
        const char *owner =
            dot ? rw_arena_slice(&program->arena, name, (size_t)(dot - name)) : NULL;
        rw_stub stub = {owner, dot ? dot + 1 : name, item->value, item->key->span};
        RW_PUSH(&program->arena, stubs, stub);
    }
    return true;
}

bool rw_stubs_read(rw_stubs *stubs, rw_script_program *program, const char *path,
                   rw_diagnostics *diagnostics)
{
    const rw_yaml_node *mapping = path ? rw_script_read_document(program, path, diagnostics) : NULL;
    return !path || (mapping && rw_stubs_add(stubs, program, mapping, diagnostics));
}

static bool answers(const rw_stub *stub, const rw_script_function *function)
{
    if (!rw_text_equal_folded(stub->name, function->name))
        return false;
    for (const rw_script_class *at = function->owner; at && stub->owner; at = at->parent) {
        const char *rest = rw_text_after_folded(at->name, stub->owner);
        if (rest && (!*rest || rw_text_equal(rest, "_C")))
            return true;
    }
    return !stub->owner;
}

rw_stub *rw_stubs_find(rw_stubs stubs, const rw_script_function *function)
{
    for (uint32_t left = stubs.count; left > 0; left--) {
        if (answers(&stubs.items[left - 1], function))
            return &stubs.items[left - 1];
    }
    return NULL;
}

static void answer_for_body(rw_script_call *call)
{
    rw_stubs_answer(call);
}

/* As a function of the host's, it still overrides its parent's, and is found by its bare name. */
static void replace_body(rw_script_function *function)
{
    if (function->has_body)
        function->host_call = answer_for_body;
    function->has_body = function->is_event = false;
}

void rw_stubs_replace_bodies(rw_stubs stubs, rw_script_program *program)
{
    RW_EACH (rw_script_class *const, owner, program->classes) {
        RW_EACH (rw_script_function *const, function, (*owner)->functions) {
            /* A Blueprint often wraps a native function of its own name, so it must be meant. */
            RW_EACH (const rw_stub, stub, stubs) {
                if (answers(stub, *function) && (stub->owner || !(*function)->has_body))
                    replace_body(*function);
            }
        }
    }
}

static bool is_left_to_stubs(const rw_script_function *function)
{
    return !rw_function_is_runnable(function) || function->host_call == answer_for_body;
}

/* Offers the names of the other functions that a stub could answer. */
static bool is_called(const rw_stub *stub, const rw_script_program *program, rw_nearest *nearest)
{
    RW_EACH (const rw_script_edge, edge, program->edges) {
        const rw_script_function *first = edge->callees->items[0];
        if (is_left_to_stubs(first))
            rw_nearest_offer(nearest, first->name);
        if (!rw_text_equal_folded(first->name, stub->name))
            continue;
        RW_EACH (const rw_script_function *const, callee, *edge->callees) {
            if (is_left_to_stubs(*callee) && answers(stub, *callee))
                return true;
        }
    }
    return false;
}

void rw_stubs_check(rw_stubs stubs, const rw_script_program *program, rw_diagnostics *diagnostics)
{
    RW_EACH (const rw_stub, stub, stubs) {
        rw_nearest nearest = {.wanted = stub->name};
        if (is_called(stub, program, &nearest))
            continue;
        RW_WARNING(diagnostics, stub->span, "stub-unused", "no call comes to this stub of '%s'",
                   stub->name);
        if (!rw_hint_nearest(diagnostics, &nearest))
            rw_hint(diagnostics, "'rulewright script audit' lists the functions that are lacking");
    }
}

static void put(rw_script_stage *stage, rw_script_call *call, uint32_t index,
                const rw_yaml_node *value)
{
    const rw_script_type *type = rw_parameter_at(call->function, index)->type;
    rw_script_output(call, index, rw_stage_read(stage, type, value));
}

/* A function with no result gives its first output instead. */
static void put_result(rw_script_stage *stage, rw_script_call *call, const rw_yaml_node *value)
{
    const rw_script_function *function = call->function;
    uint32_t index = function->result ? function->parameters.count : 0;
    while (index < function->parameters.count &&
           function->parameters.items[index]->passing != RW_PASS_OUT)
        index++;
    if (index < rw_argument_count(function))
        put(stage, call, index, value);
}

static void put_outputs(rw_script_stage *stage, rw_script_call *call, const rw_yaml_node *outputs)
{
    for (uint32_t i = 0; i < outputs->items.count && !stage->has_failed; i++) {
        const rw_yaml_item *item = &outputs->items.items[i];
        uint32_t index = 0;
        if (!rw_stage_parameter(stage, call->function, item->key, &index))
            return;
        if (index < call->function->parameters.count &&
            !rw_is_by_address(rw_parameter_at(call->function, index)))
            rw_stage_refuse(stage, item->key->span, "'%s' is no output of %s", item->key->text,
                            call->function->name);
        else
            put(stage, call, index, item->value);
    }
}

bool rw_stubs_answer(rw_script_call *call)
{
    rw_script_stage *stage = call->context;
    rw_stub *stub = rw_stubs_find(stage->stubs, call->function);
    if (!stub)
        return false;
    const rw_yaml_node *answer = stub->answer;
    const rw_yaml_node *turns = rw_yaml_find(answer, "in_turn");
    if (turns) {
        answer = turns->items.items[stub->calls].value;
        stub->calls += stub->calls + 1 < turns->items.count;
    }
    const rw_yaml_node *result = rw_yaml_find(answer, "returns");
    const rw_yaml_node *outputs = rw_yaml_find(answer, "outputs");
    if (result || !outputs)
        put_result(stage, call, result ? result : answer);
    if (outputs)
        put_outputs(stage, call, outputs);
    if (stage->has_failed)
        rw_script_halt(call->machine, "a stub's answer does not fit");
    return true;
}
