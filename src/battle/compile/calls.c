/* Prepares calls of the host's functions, and finds those that a script answers. */
#include "base/hash.h"
#include "battle/compile/compiler.h"
#include "battle/effects/scripts.h"

/* NULL after reporting what is wrong with the scripts. */
static const rw_script_program *program_of(rw_compiler *compiler)
{
    rw_rules *rules = compiler->rules;
    const rw_catalog *catalog = compiler->catalog;
    if (rules->program || compiler->has_read_scripts)
        return rules->program;
    compiler->has_read_scripts = true;

    rw_script_program *program;
    rw_status status = rw_script_program_create(compiler->def->allocator, &program);
    if (status == RW_OK)
        status = catalog->read_scripts(catalog, program, compiler->diagnostics);
    if (status == RW_OK)
        status = rw_script_link(program, &rw_battle_script_host, compiler->diagnostics);
    compiler->scratch.failed |= status == RW_ERROR_MEMORY;
    if (status != RW_OK) {
        rw_script_program_destroy(program);
        return NULL;
    }
    rules->hash = rw_hash_mix(rules->hash + rw_script_program_hash(program));
    rules->program = program;
    return program;
}

static void check_signature(rw_compiler *compiler, const rw_header *caller, rw_call *call,
                            const char *name)
{
    rw_arena *arena = &compiler->scratch;
    const char *parameters = "caster: Unit, target: Unit";
    for (uint32_t i = 0; i < call->values.count && i <= RW_SCRIPT_VALUE_LIMIT; i++)
        parameters = rw_arena_format(arena, "%s, value%u: double", parameters, (unsigned)i + 1);
    call->has_result =
        rw_script_has_signature(call->script, rw_arena_format(arena, "(%s): bool", parameters));
    if (call->values.count > RW_SCRIPT_VALUE_LIMIT) {
        RW_ERROR(compiler->diagnostics, caller->origin, "too-large",
                 "a script takes at most %d values", RW_SCRIPT_VALUE_LIMIT);
    } else if (!call->has_result &&
               !rw_script_has_signature(call->script, rw_arena_format(arena, "(%s)", parameters))) {
        RW_ERROR(compiler->diagnostics, caller->origin, "bad-call",
                 "%s does not take what '%s' passes it", name, caller->name);
        rw_hint(compiler->diagnostics, "declare it with (%s), and no result or a bool", parameters);
    }
}

static void find_script(rw_compiler *compiler, const rw_header *caller, rw_call *call,
                        const char *name)
{
    const char *dot = strrchr(name, '.');
    const rw_script_program *program =
        dot && rw_catalog_has_scripts(compiler->catalog) ? program_of(compiler) : NULL;
    if (!program)
        return;
    call->script_class = rw_script_find_class(
        program, rw_arena_slice(&compiler->scratch, name, (size_t)(dot - name)));
    call->script = call->script_class ? rw_script_find_function(call->script_class, dot + 1) : NULL;
    if (call->script)
        check_signature(compiler, caller, call, name);
    else if (call->script_class)
        RW_ERROR(compiler->diagnostics, caller->origin, "bad-call",
                 "the scripts have no function %s", name);
}

static void prepare(rw_compiler *compiler, const rw_header *caller, rw_call *call)
{
    const char *name = compiler->rules->call_names.items[call->name];
    find_script(compiler, caller, call, name);
    rw_gap gap = {
        rw_arena_format(&compiler->scratch, "function %s", name),
        caller->origin,
        call->script ? "it was halted, or called a function that nobody has"
                     : "neither a script nor the host has it",
    };
    call->gap = rw_compile_gap(compiler, gap);
}

void rw_compile_calls(rw_compiler *compiler)
{
    RW_EACH (rw_effect, effect, compiler->rules->effects) {
        if (effect->header.tag == RW_EFFECT_HOST)
            prepare(compiler, &effect->header, &effect->call);
    }
    RW_EACH (rw_validator, validator, compiler->rules->validators) {
        if (validator->header.tag == RW_VALIDATOR_HOST)
            prepare(compiler, &validator->header, &validator->call);
    }
}
