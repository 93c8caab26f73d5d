#include "rulewright/script_tools.h"

#include "base/text.h"
#include "script/image.h"
#include "tools/script/names.h"
#include "tools/script/stage.h"

typedef RW_VECTOR(rw_script_named_value) named_values;

static named_values members_of(rw_script_stage *stage, const rw_script_class *owner,
                               rw_script_value self)
{
    named_values members = {0};
    for (const rw_script_class *at = owner; at; at = at->parent) {
        RW_EACH (rw_script_variable *const, each, at->members) {
            const rw_script_variable *member = *each;
            rw_script_value value = rw_script_get(stage->machine, self, member);
            rw_script_named_value named = {member->name, "null"};
            if (member->type)
                named.json = rw_stage_write(stage, member->type, value);
            RW_PUSH(&stage->program->arena, &members, named);
        }
    }
    return members;
}

static named_values outputs_of(rw_script_stage *stage, const rw_script_function *function,
                               const rw_script_value *values)
{
    named_values outputs = {0};
    for (uint32_t i = 0; i < rw_argument_count(function); i++) {
        const rw_script_variable *parameter = rw_parameter_at(function, i);
        if (!parameter || (parameter != function->result && !rw_is_by_address(parameter)))
            continue;
        const char *json = rw_stage_write(stage, parameter->type, values[i]);
        RW_PUSH(&stage->program->arena, &outputs, ((rw_script_named_value){parameter->name, json}));
    }
    return outputs;
}

static const rw_skip *copy_tally(rw_script_stage *stage, rw_script_tally kind, size_t *count)
{
    rw_tally copy = {0};
    const rw_skip *items = rw_script_tallied(stage->machine, kind, count);
    for (size_t i = 0; i < *count; i++)
        rw_tally_add(&copy, &stage->program->arena, items[i].name, items[i].count);
    *count = copy.count;
    return copy.items;
}

static void perform(rw_script_stage *stage, const rw_script_trial_def *def, rw_script_target target,
                    rw_script_trial *out)
{
    const rw_yaml_node *arguments = rw_stage_read_json(stage, "--args", def->arguments);
    const rw_yaml_node *members = rw_stage_read_json(stage, "--members", def->members);
    rw_script_value self = rw_stage_make(stage, "self", target.of_class, members);
    named_values before = members_of(stage, target.of_class, self);
    const rw_script_value *values = rw_stage_call(stage, target.function, self, arguments);
    if (!values)
        return;
    named_values outputs = outputs_of(stage, target.function, values);
    rw_stage_advance(stage, def->seconds);

    named_values after = members_of(stage, target.of_class, self);
    uint32_t changed = 0;
    for (uint32_t i = 0; i < after.count && i < before.count; i++) {
        if (!rw_text_equal(before.items[i].json, after.items[i].json))
            after.items[changed++] = after.items[i];
    }
    rw_tally skipped = rw_stage_skipped(stage);
    *out = (rw_script_trial){
        .outputs = outputs.items,
        .output_count = outputs.count,
        .members = after.items,
        .member_count = rw_script_class_of(stage->machine, self) ? changed : 0,
        .printed = stage->printed.items,
        .printed_count = stage->printed.count,
        .skipped = skipped.items,
        .skip_count = skipped.count,
        .pending_count = rw_script_pending_count(stage->machine),
    };
    out->warnings = copy_tally(stage, RW_SCRIPT_WARNINGS, &out->warning_count);
    out->absent = copy_tally(stage, RW_SCRIPT_ABSENT, &out->absent_count);
}

rw_status rw_script_try(rw_script_program *program, const rw_script_trial_def *def,
                        rw_diagnostics *diagnostics, rw_script_trial *out)
{
    *out = (rw_script_trial){0};
    rw_script_stage stage = {program, diagnostics};
    if (!rw_stubs_read(&stage.stubs, program, def->stubs, diagnostics))
        return RW_ERROR_INPUT;
    rw_script_target target;
    rw_stubs_replace_bodies(stage.stubs, program);
    if (!rw_script_find_target(program, def->call, RW_NOWHERE, diagnostics, &target))
        return RW_ERROR_ARGUMENT;
    if (!target.function) {
        RW_ERROR(diagnostics, RW_NOWHERE, "unknown-script-name",
                 "'%s' is a class; name one of its functions as CLASS.FUNCTION", def->call);
        return RW_ERROR_ARGUMENT;
    }

    rw_status status = rw_stage_link(program, stage.stubs, diagnostics);
    if (status == RW_OK && def->is_native)
        status = rw_stage_compile(program, &target.function->name, 1, diagnostics);
    if (status == RW_OK)
        status = rw_stage_open(&stage, def->seed);
    if (status == RW_OK)
        perform(&stage, def, target, out);
    rw_stage_close(&stage);
    if (program->arena.failed)
        return RW_ERROR_MEMORY;
    return stage.has_failed ? RW_ERROR_ARGUMENT : status;
}
