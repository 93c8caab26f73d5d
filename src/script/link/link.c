/* The order in which a program is linked. */
#include "script/compile/compiler.h"

static void *resize_or_leave(void *context, void *block, size_t size)
{
    rw_linker *linker = context;
    if (!size) {
        rw_free(linker->allocator, block);
        return NULL;
    }
    void *resized = rw_resize(linker->allocator, block, size);
    if (!resized)
        longjmp(linker->way_out, RW_ERROR_MEMORY);
    return resized;
}

static void start(rw_linker *linker)
{
    rw_image *image = RW_NEW(linker->lasting, rw_image);
    linker->image = image;
    linker->anywhere = RW_NEW(linker->lasting, rw_script_class);
    *linker->anywhere = (rw_script_class){"Object", linker->program};
    image->anywhere = linker->anywhere;
    RW_PUSH(linker->lasting, &image->questions, (rw_question){.name = ""});
    RW_PUSH(linker->lasting, &image->assets, (rw_asset){.name = "None"});
    rw_link_plain_layouts(linker);
    linker->constants = rw_machine_for_constants(linker->program, image, linker->allocator);
    if (!linker->constants)
        longjmp(linker->way_out, RW_ERROR_MEMORY);
}

static void compile_all(rw_linker *linker)
{
    uint32_t count = linker->image->routines.count / 2;
    for (uint32_t i = 1; i < count; i++) {
        rw_script_function *function = (rw_script_function *)linker->image->functions.items[i];
        bool needs_survey = function->is_ubergraph || function->owner->is_imported;
        if (function->has_body && (needs_survey || !linker->is_survey))
            rw_compile_routine(linker, function, false);
    }
    for (uint32_t i = 0; i < linker->needing_references.count; i++)
        rw_compile_routine(linker, linker->needing_references.items[i], true);
}

static rw_status finish(rw_linker *linker)
{
    rw_image *image = linker->image;
    const rw_vm *constants = &linker->constants->vm;
    if (constants->is_halted)
        return RW_ERROR_MEMORY;
    image->constants.count = constants->state->used;
    image->constants.items =
        rw_arena_copy(linker->lasting, constants->heap, constants->state->used, sizeof(rw_word));
    rw_link_keys(linker);
    linker->program->image = image;
    return RW_OK;
}

static rw_status link(rw_linker *linker, const rw_script_host *host)
{
    start(linker);
    if (host)
        rw_link_host(linker, host);
    rw_link_mentioned_classes(linker);
    rw_link_types(linker);
    rw_link_number_classes(linker);
    if (linker->has_failed)
        return RW_ERROR_RULES;
    rw_link_number_functions(linker);
    for (uint32_t i = 0; i < linker->program->types.count; i++)
        rw_link_layout(linker, linker->program->types.items[i]);
    rw_link_handlers(linker);
    if (linker->has_failed)
        return RW_ERROR_RULES;

    rw_link_parameters(linker);
    linker->is_survey = true;
    compile_all(linker);
    linker->is_survey = false;
    compile_all(linker);
    rw_link_objects(linker);
    rw_link_finish_types(linker);
    return linker->has_failed ? RW_ERROR_RULES : finish(linker);
}

static rw_status link_or_leave(rw_linker *linker, const rw_script_host *host)
{
    switch (setjmp(linker->way_out)) {
    case RW_OK:
        return link(linker, host);
    case RW_ERROR_RULES:
        return RW_ERROR_RULES;
    default:
        return RW_ERROR_MEMORY;
    }
}

rw_status rw_script_link(rw_script_program *program, const rw_script_host *host,
                         rw_diagnostics *diagnostics)
{
    if (program->arena.failed)
        return RW_ERROR_MEMORY;
    if (program->is_closed)
        return RW_ERROR_ARGUMENT;
    program->is_closed = true;
    rw_linker linker = {
        .program = program,
        .diagnostics = diagnostics,
        .allocator = program->arena.allocator,
        .lasting = &program->arena,
    };
    rw_allocator leaving = {resize_or_leave, &linker};
    program->arena.allocator = linker.arena.allocator = linker.scratch.allocator = leaving;
    rw_status status = link_or_leave(&linker, host);
    program->arena.allocator = linker.allocator;
    rw_script_machine_destroy(linker.constants);
    rw_arena_release(&linker.arena);
    rw_arena_release(&linker.scratch);
    return status;
}
