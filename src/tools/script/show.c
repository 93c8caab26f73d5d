#include "rulewright/script_tools.h"

#include "formats/scripttext/scripttext.h"
#include "tools/script/names.h"

rw_status rw_script_list(rw_script_program *program, rw_script_listing *out)
{
    RW_VECTOR(rw_script_entry) entries = {0};
    RW_EACH (rw_script_class *const, owner, program->classes) {
        RW_EACH (rw_script_function *const, each, (*owner)->functions) {
            const rw_script_function *function = *each;
            if (!function->has_body)
                continue;
            rw_script_entry entry = {
                .class_name = (*owner)->name,
                .name = function->name,
                .file = function->span.source ? function->span.source->path : "",
                .signature = rw_script_text_signature(program, function, &program->arena),
                .code_bytes = function->code_bytes,
            };
            RW_PUSH(&program->arena, &entries, entry);
        }
    }
    *out = (rw_script_listing){entries.items, entries.count};
    return program->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}

rw_status rw_script_show(rw_script_program *program, const char *only, rw_diagnostics *diagnostics,
                         const char **text)
{
    rw_script_target target = {0};
    if (only && !rw_script_find_target(program, only, RW_NOWHERE, diagnostics, &target))
        return RW_ERROR_ARGUMENT;
    rw_script_excerpt excerpt = {target.of_class, target.function};
    *text = rw_script_text_print(program, excerpt, &program->arena);
    return program->arena.failed ? RW_ERROR_MEMORY : RW_OK;
}
