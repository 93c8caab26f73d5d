#include "tools/script/names.h"

const rw_script_class *rw_script_class_meant(rw_script_program *program, const char *name)
{
    const rw_script_class *found = rw_script_find_class(program, name);
    const rw_script_class *compiled =
        rw_script_find_class(program, rw_arena_format(&program->arena, "%s_C", name));
    return compiled && (!found || !found->is_declared) ? compiled : found;
}

const rw_script_class *rw_script_class_called(rw_script_program *program, const char *name,
                                              rw_span span, rw_diagnostics *diagnostics)
{
    const rw_script_class *found = rw_script_class_meant(program, name);
    if (found)
        return found;
    rw_nearest nearest = {.wanted = name};
    RW_EACH (rw_script_class *const, each, program->classes) {
        if ((*each)->is_declared)
            rw_nearest_offer(&nearest, (*each)->name);
    }
    RW_ERROR(diagnostics, span, "unknown-script-name", "there is no class '%s'", name);
    if (!rw_hint_nearest(diagnostics, &nearest))
        rw_hint(diagnostics, "'rulewright script list' shows what there is");
    return NULL;
}

const rw_script_function *rw_script_function_called(const rw_script_class *owner, const char *name,
                                                    rw_span span, rw_diagnostics *diagnostics)
{
    const char *class_name = owner->name;
    rw_nearest nearest = {.wanted = name};
    for (const rw_script_class *each = owner; each; each = each->parent) {
        const rw_script_function *found = rw_script_own_function(each, name);
        if (found && found->has_body)
            return found;
        /* A stub or the host has taken its place, and hides those of the ancestors. */
        if (found && found->host_call)
            break;
        RW_EACH (rw_script_function *const, function, each->functions) {
            if ((*function)->has_body)
                rw_nearest_offer(&nearest, (*function)->name);
        }
    }
    RW_ERROR(diagnostics, span, "unknown-script-name", "%s has no function '%s'", class_name, name);
    if (!rw_hint_nearest(diagnostics, &nearest))
        rw_hint(diagnostics, "'rulewright script list' shows what there is");
    return NULL;
}

bool rw_script_find_target(rw_script_program *program, const char *text, rw_span span,
                           rw_diagnostics *diagnostics, rw_script_target *out)
{
    size_t length = strcspn(text, ".");
    *out = (rw_script_target){rw_script_class_called(
        program, rw_arena_slice(&program->arena, text, length), span, diagnostics)};
    if (out->of_class && text[length])
        out->function =
            rw_script_function_called(out->of_class, text + length + 1, span, diagnostics);
    return out->of_class && (out->function || !text[length]);
}

const char *rw_script_full_name(rw_script_program *program, const rw_script_function *function)
{
    if (!function->owner)
        return function->name;
    return rw_arena_format(&program->arena, "%s.%s", function->owner->name, function->name);
}
