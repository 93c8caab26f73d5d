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

rw_status rw_script_compile_native(rw_script_program *program, rw_diagnostics *diagnostics)
{
    if (program->library)
        return RW_OK;
    const char *symbol = "rw_compiled_scripts";
    const char *text;
    size_t size;
    rw_status status = rw_script_emit(program, symbol, &text, &size);
    if (status != RW_OK)
        return status;
    program->library = rw_library_compile(text, size, diagnostics);
    if (!program->library)
        return RW_ERROR_INPUT;
    program->unload = rw_library_unload;
    const rw_script_native *native = rw_library_symbol(program->library, symbol);
    return native ? rw_script_attach(program, native) : RW_ERROR_ARGUMENT;
}
