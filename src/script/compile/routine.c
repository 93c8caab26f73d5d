/* Compiling a whole function, or a constant. */
#include "script/compile/compiler.h"

bool rw_misfit(rw_script_compiler *compiler, const char *code, const char *format, ...)
{
    rw_linker *linker = compiler->linker;
    if (linker->is_survey || compiler->is_probing)
        return false;
    va_list arguments;
    va_start(arguments, format);
    const char *message = rw_arena_vformat(compiler->draft.arena, format, arguments);
    va_end(arguments);
    if (!compiler->is_tolerant) {
        RW_LINK_ERROR(linker, compiler->span, code, "%s", message);
        return true;
    }
    if (!compiler->function) {
        RW_WARNING(linker->diagnostics, compiler->span, code,
                   "the default of '%s' does not fit, and is left out: %s",
                   compiler->defaulted->name, message);
        return false;
    }
    rw_link_finding(linker, RW_FINDING_ODD_SHAPE, compiler->function, message);
    rw_emit_tally(compiler, RW_SCRIPT_SKIPPED, message);
    return false;
}

static rw_script_compiler start(rw_linker *linker, const rw_script_class *owner,
                                uint32_t argument_count)
{
    rw_script_compiler compiler = {
        .linker = linker,
        .program = linker->program,
        .owner = owner,
        .is_tolerant = owner && owner->is_imported,
        .span = owner ? owner->span : RW_NOWHERE,
        .draft = {&linker->scratch, &linker->constants->vm, .argument_count = argument_count},
    };
    for (uint32_t i = 0; i <= argument_count; i++)
        rw_draft_slot(&compiler.draft);
    return compiler;
}

rw_word rw_compile_constant(rw_linker *linker, const rw_script_class *owner,
                            const rw_expression *expression, const rw_script_variable *variable)
{
    const rw_script_type *type = variable->type;
    if (!expression)
        return rw_link_initial(linker, type);
    rw_script_compiler compiler = start(linker, owner, 0);
    compiler.defaulted = variable;
    compiler.is_tolerant |= !expression->span.source;
    rw_word value;
    if (rw_is_constant(&compiler, rw_compile_as(&compiler, expression, type), &value))
        return value;
    compiler.span = expression->span.source ? expression->span : compiler.span;
    rw_misfit(&compiler, "script-mismatch", "expected a constant");
    return rw_link_initial(linker, type);
}

static void declare(rw_script_compiler *compiler, rw_script_variable *variable, int32_t slot)
{
    variable->slot = (uint32_t)slot;
    if (!variable->is_assumed && !rw_find_local(compiler->function, variable->name))
        rw_script_remember(compiler->program, &compiler->function->locals, variable->name,
                           variable);
}

/* An input is borrowed, unless the function changes it. Whether it does is known only afterwards,
 * so each has an instruction set aside at the start. */
static void describe_argument(rw_script_compiler *compiler, uint32_t index)
{
    const rw_script_variable *parameter = rw_parameter_at(compiler->function, index);
    rw_slot *slot = &compiler->draft.slots.items[index];
    bool is_result = parameter == compiler->function->result;
    if (rw_is_by_address(parameter) && compiler->takes_references && !is_result)
        return;
    slot->is_output = is_result || rw_is_by_address(parameter);
    slot->is_lent = !is_result && rw_is_lent(parameter);
    bool is_callers = slot->is_output || slot->is_lent;
    slot->is_owner =
        rw_script_kind_is_handle(parameter->type->kind) && (is_callers || slot->is_written);
    if (slot->is_owner && !is_callers)
        compiler->draft.code.items[index] = (rw_instruction){RW_OP_RETAIN, .a = (int32_t)index};
}

static void describe_local(rw_script_compiler *compiler, const rw_script_variable *local)
{
    if (!local->type)
        return;
    rw_word initial = rw_compile_constant(compiler->linker, compiler->owner, local->initial, local);
    rw_slot *slot = &compiler->draft.slots.items[local->slot];
    slot->value = initial;
    slot->is_owner = rw_script_kind_is_handle(local->type->kind);
}

static void make_findings(rw_script_compiler *compiler)
{
    const rw_script_function *function = compiler->function;
    bool is_empty = true;
    RW_EACH (const rw_statement, statement, function->body)
        is_empty &= !statement->value && !statement->place;
    if (is_empty)
        rw_link_finding(compiler->linker, RW_FINDING_EMPTY_BODY, function, "");
    const bool *is_read = NULL;
    RW_EACH (rw_script_variable *const, parameter, function->parameters) {
        if ((*parameter)->passing != RW_PASS_OUT)
            continue;
        is_read = is_read ? is_read : rw_draft_early_reads(&compiler->draft);
        if (is_read[(*parameter)->slot])
            rw_link_finding(compiler->linker, RW_FINDING_OUTPUT_READ, function, (*parameter)->name);
    }
}

/* Most of an ubergraph's locals only carry a value to the next statement. No event can tell if
 * those are not kept with the object, which makes both the code and the state much smaller. */
static void find_lasting(rw_script_compiler *compiler)
{
    const bool *is_exposed = rw_draft_exposed_slots(&compiler->draft);
    RW_EACH (rw_script_variable *const, local, compiler->function->locals)
        (*local)->is_lasting |= is_exposed[(*local)->slot];
}

void rw_compile_routine(rw_linker *linker, rw_script_function *function, bool takes_references)
{
    rw_arena_clear(&linker->scratch);
    uint32_t count = rw_argument_count(function);
    rw_script_compiler compiler = start(linker, function->owner, count);
    compiler.function = function;
    compiler.takes_references = takes_references;
    for (uint32_t i = 0; i < count; i++) {
        declare(&compiler, rw_parameter_at(function, i), (int32_t)i);
        rw_emit(&compiler, (rw_instruction){RW_OP_NOTHING});
    }
    RW_EACH (rw_script_variable *const, local, function->locals)
        declare(&compiler, *local, rw_draft_slot(&compiler.draft));

    rw_compile_body(&compiler);

    for (uint32_t i = 0; i < count; i++)
        describe_argument(&compiler, i);
    RW_EACH (rw_script_variable *const, local, function->locals)
        describe_local(&compiler, *local);
    if (linker->is_survey && function->is_ubergraph)
        find_lasting(&compiler);
    if (linker->is_survey || linker->has_failed)
        return;
    if (!takes_references)
        make_findings(&compiler);
    rw_routine *routine = &linker->image->routines.items[function->index * 2 + takes_references];
    rw_draft_finish(&compiler.draft, !linker->program->is_unoptimised, linker->lasting, routine);
}
