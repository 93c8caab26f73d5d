/* Running a program through its emitted C. Only a host's own call leads here, never a rule file. */
#include "script/emit/emit.h"

#include "base/hash.h"
#include "platform/compiler.h"

static void hash_slots(rw_hasher *hasher, rw_slots slots)
{
    rw_hasher_add(hasher, slots.count);
    RW_EACH (const int32_t, slot, slots)
        rw_hasher_add(hasher, (uint32_t)*slot);
}

static void hash_routine(rw_hasher *hasher, const rw_routine *routine)
{
    rw_hasher_add(hasher, routine->code.count);
    RW_EACH (const rw_instruction, instruction, routine->code) {
        rw_hasher_add(hasher, (uint32_t)instruction->opcode << 16 | instruction->layout);
        for (size_t i = 0; i < RW_COUNT_OF(instruction->operands); i++)
            rw_hasher_add(hasher, (uint32_t)instruction->operands[i]);
    }
    RW_EACH (const rw_argument, argument, routine->arguments)
        rw_hasher_add(hasher, (uint32_t)argument->slot << 8 | argument->role);
    RW_EACH (const rw_word, preset, routine->presets)
        rw_hasher_add_wide(hasher, (uint64_t)*preset);
    hash_slots(hasher, routine->outputs);
    hash_slots(hasher, routine->owners);
    rw_hasher_add(hasher, routine->first_preset);
    rw_hasher_add(hasher, routine->first_constant);
}

uint64_t rw_native_fingerprint(const rw_script_program *program)
{
    rw_hasher hasher;
    rw_hasher_start(&hasher);
    rw_hasher_add_wide(&hasher, program->source_hash);
    for (const rw_embedded_file *file = rw_script_kernel_files; file->bytes; file++)
        rw_hasher_add_wide(&hasher, rw_hash_bytes(file->bytes, file->size, 0));
    RW_EACH (const rw_routine, routine, program->image->routines)
        hash_routine(&hasher, routine);
    return rw_hasher_flush(&hasher);
}

rw_status rw_script_attach(rw_script_program *program, const rw_script_native *native)
{
    rw_image *image = program->image;
    if (!image || native->fingerprint != rw_native_fingerprint(program))
        return RW_ERROR_ARGUMENT;
    for (uint32_t i = 0; i < native->routine_count; i++)
        image->routines.items[native->routines[i].routine].native = native->routines[i].body;
    return RW_OK;
}

static rw_status compile(rw_script_program *program, const bool *is_wanted,
                         rw_diagnostics *diagnostics)
{
    if (program->library)
        return RW_ERROR_ARGUMENT;
    const char *symbol = "rw_compiled_scripts";
    const char *text;
    size_t size;
    rw_status status = rw_emit_routines(program, is_wanted, symbol, &text, &size);
    if (status != RW_OK)
        return status;
    program->library = rw_library_compile(text, size, diagnostics);
    if (!program->library)
        return RW_ERROR_INPUT;
    program->unload = rw_library_unload;
    const rw_script_native *native = rw_library_symbol(program->library, symbol);
    return native ? rw_script_attach(program, native) : RW_ERROR_ARGUMENT;
}

rw_status rw_script_compile_native(rw_script_program *program, rw_diagnostics *diagnostics)
{
    return compile(program, NULL, diagnostics);
}

/* Marks the routine, and all that it reaches by direct calls. */
static void want(rw_script_program *program, uint32_t first, bool *is_wanted, rw_slots *waiting)
{
    const rw_image *image = program->image;
    if (first >= image->routines.count || is_wanted[first])
        return;
    is_wanted[first] = true;
    RW_PUSH(&program->arena, waiting, (int32_t)first);
    while (waiting->count > 0) {
        const rw_routine *routine = &image->routines.items[waiting->items[--waiting->count]];
        RW_EACH (const rw_instruction, call, routine->code) {
            if (call->opcode == RW_OP_CALL && !is_wanted[call->a]) {
                is_wanted[call->a] = true;
                RW_PUSH(&program->arena, waiting, call->a);
            }
        }
    }
}

rw_status rw_script_compile_functions(rw_script_program *program,
                                      const rw_script_function *const *functions, size_t count,
                                      rw_diagnostics *diagnostics)
{
    const rw_image *image = program->image;
    if (!image)
        return RW_ERROR_ARGUMENT;
    bool *is_wanted = RW_NEW_ARRAY(&program->arena, bool, image->routines.count);
    if (!is_wanted)
        return RW_ERROR_MEMORY;
    rw_slots waiting = {0};
    for (size_t i = 0; i < count; i++) {
        want(program, functions[i]->index * 2, is_wanted, &waiting);
        want(program, functions[i]->index * 2 + 1, is_wanted, &waiting);
    }
    return program->arena.failed ? RW_ERROR_MEMORY : compile(program, is_wanted, diagnostics);
}
