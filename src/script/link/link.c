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
    rw_hasher_start(&linker->hasher);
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

static void hash_text(rw_hasher *hasher, const char *text)
{
    rw_hasher_add_wide(hasher, rw_hash_bytes(text, strlen(text), 0));
}

static void hash_routine(rw_hasher *hasher, const rw_routine *routine)
{
    RW_EACH (const rw_instruction, instruction, routine->code) {
        rw_hasher_add(hasher, (uint32_t)instruction->opcode << 16 | instruction->layout);
        for (size_t i = 0; i < RW_COUNT_OF(instruction->operands); i++)
            rw_hasher_add(hasher, (uint32_t)instruction->operands[i]);
    }
    RW_EACH (const rw_argument, argument, routine->arguments)
        rw_hasher_add(hasher, (uint32_t)argument->slot << 8 | (uint8_t)argument->role);
    RW_EACH (const rw_word, preset, routine->presets)
        rw_hasher_add_wide(hasher, (uint64_t)*preset);
    RW_EACH (const int32_t, slot, routine->outputs)
        rw_hasher_add(hasher, (uint32_t)*slot);
    RW_EACH (const int32_t, slot, routine->owners)
        rw_hasher_add(hasher, ~(uint32_t)*slot);
    rw_hasher_add(hasher, routine->first_preset);
}

/* Constants were hashed as they were made. */
static uint64_t hash_image(rw_hasher *hasher, const rw_image *image)
{
    RW_EACH (const rw_routine, routine, image->routines)
        hash_routine(hasher, routine);
    RW_EACH (const rw_layout, layout, image->layouts) {
        rw_hasher_add(hasher, layout->kind);
        rw_hasher_add(hasher, layout->item << 16 | layout->value);
        RW_EACH (const uint32_t, field, layout->fields)
            rw_hasher_add(hasher, *field);
    }
    for (uint32_t i = 1; i < image->classes.count; i++)
        hash_text(hasher, image->classes.items[i].source->name);
    for (uint32_t i = 1; i < image->functions.count; i++)
        hash_text(hasher, image->functions.items[i]->name);
    for (uint32_t row = 1; row < image->questions.count; row++) {
        rw_hasher_add(hasher, image->rows[row].first_class);
        for (uint32_t i = 0; i < image->rows[row].count; i++)
            rw_hasher_add(hasher, image->rows[row].answers[i]);
    }
    RW_EACH (const char *const, name, image->standard_names)
        hash_text(hasher, *name);
    return rw_hasher_flush(hasher);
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
    image->hash = hash_image(&linker->hasher, image);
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
