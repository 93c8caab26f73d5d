/* Running a program through its emitted C. Only a host's own call leads here, never a rule file. */
#include "script/emit/emit.h"

#include "platform/compiler.h"

rw_status rw_script_attach(rw_script_program *program, const rw_script_native *native)
{
    rw_image *image = program->image;
    if (!image || native->fingerprint != rw_native_fingerprint(image))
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

static void want(const rw_image *image, uint32_t routine, bool *is_wanted)
{
    if (routine >= image->routines.count || is_wanted[routine])
        return;
    is_wanted[routine] = true;
    RW_EACH (const rw_instruction, instruction, image->routines.items[routine].code)
        if (instruction->opcode == RW_OP_CALL)
            want(image, (uint32_t)instruction->a, is_wanted);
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
    for (size_t i = 0; i < 2 * count; i++)
        want(image, functions[i / 2]->index * 2 + (uint32_t)(i % 2), is_wanted);
    return compile(program, is_wanted, diagnostics);
}
