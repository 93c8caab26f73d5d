#include "rulewright/script_tools.h"

#include "base/order.h"
#include "base/text.h"
#include "formats/scripttext/scripttext.h"
#include "tools/script/names.h"
#include "tools/script/reach.h"
#include "tools/script/stubs.h"

/* One call of a function that nobody has. */
typedef struct gap {
    const char *name, *caller;
    const rw_script_function *function;
} gap;

typedef RW_VECTOR(gap) gaps;

static void reach_class(rw_reach *reach, const rw_script_class *owner)
{
    RW_EACH (rw_script_function *const, function, owner->functions) {
        if ((*function)->has_body)
            rw_reach_from(reach, *function);
    }
}

static bool reach_entries(rw_reach *reach, const rw_script_audit_def *def,
                          rw_diagnostics *diagnostics)
{
    for (uint32_t i = 0; def->entry_count == 0 && i < reach->program->classes.count; i++)
        reach_class(reach, reach->program->classes.items[i]);
    for (size_t i = 0; i < def->entry_count; i++) {
        rw_script_target target;
        if (!rw_script_find_target(reach->program, def->entries[i], RW_NOWHERE, diagnostics,
                                   &target))
            return false;
        if (target.function)
            rw_reach_from(reach, target.function);
        for (const rw_script_class *at = target.of_class; at && !target.function; at = at->parent)
            reach_class(reach, at);
    }
    return true;
}

static int compare_gaps(const void *first, const void *second)
{
    const gap *one = first, *other = second;
    int order = strcmp(one->name, other->name);
    order = order ? order : strcmp(one->caller, other->caller);
    return order ? order : (int)one->function->index - (int)other->function->index;
}

static gaps find_gaps(const rw_reach *reach, rw_stubs stubs, bool are_events)
{
    rw_script_program *program = reach->program;
    gaps found = {0};
    RW_EACH (const rw_reach_call, call, reach->calls) {
        const rw_script_function *callee = call->callee;
        if (callee->host_call || callee->is_event != are_events || rw_stubs_find(stubs, callee))
            continue;
        gap each = {rw_script_full_name(program, callee),
                    rw_script_full_name(program, call->caller), callee};
        RW_PUSH(&program->arena, &found, each);
    }
    RW_SORT(found, compare_gaps);
    return found;
}

static const rw_script_need *group(rw_script_program *program, gaps found, size_t *count)
{
    rw_arena *arena = &program->arena;
    rw_script_need *needs = RW_NEW_ARRAY(arena, rw_script_need, found.count + 1);
    const char **callers = RW_NEW_ARRAY(arena, const char *, found.count + 1);
    *count = 0;
    for (uint32_t i = 0; needs && callers && i < found.count; i++) {
        const gap *each = &found.items[i];
        const rw_source *source = each->function->span.source;
        bool is_new = i == 0 || !rw_text_equal(each->name, each[-1].name);
        if (is_new)
            needs[(*count)++] = (rw_script_need){
                .name = each->name,
                .signature = rw_script_text_signature(program, each->function, arena),
                .settled_by = source ? source->path : NULL,
                .callers = callers,
            };
        if (is_new || !rw_text_equal(each->caller, each[-1].caller)) {
            *callers++ = each->caller;
            needs[*count - 1].caller_count++;
        }
    }
    return needs;
}

static const rw_script_remark *remarks(const rw_reach *reach, rw_script_finding_kind kind,
                                       size_t *count)
{
    rw_script_program *program = reach->program;
    RW_VECTOR(rw_script_remark) found = {0};
    RW_EACH (const rw_script_finding, finding, program->findings) {
        if (finding->kind != kind || !rw_reach_includes(reach, finding->function))
            continue;
        rw_script_remark remark = {rw_script_full_name(program, finding->function),
                                   finding->detail};
        RW_PUSH(&program->arena, &found, remark);
    }
    *count = found.count;
    return found.items;
}

rw_status rw_script_audit(rw_script_program *program, const rw_script_audit_def *def,
                          rw_diagnostics *diagnostics, rw_script_audit_result *out)
{
    *out = (rw_script_audit_result){0};
    rw_stubs stubs = {0};
    if (!rw_stubs_read(&stubs, program, def->stubs, diagnostics))
        return RW_ERROR_INPUT;
    rw_stubs_replace_bodies(stubs, program);
    rw_status status = rw_script_link(program, def->host, diagnostics);
    if (status != RW_OK)
        return status;
    rw_stubs_check(stubs, program, diagnostics);

    rw_reach reach = {program};
    status = reach_entries(&reach, def, diagnostics) ? RW_OK : RW_ERROR_ARGUMENT;
    out->reached_count = reach.functions.count;
    out->lacking = group(program, find_gaps(&reach, stubs, false), &out->lacking_count);
    out->events = group(program, find_gaps(&reach, stubs, true), &out->event_count);
    out->read_first = remarks(&reach, RW_FINDING_OUTPUT_READ, &out->read_first_count);
    out->unsupported = remarks(&reach, RW_FINDING_UNSUPPORTED, &out->unsupported_count);
    rw_reach_release(&reach);
    return program->arena.failed ? RW_ERROR_MEMORY : status;
}
