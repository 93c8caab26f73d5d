#include "support/scripts.h"

#include "formats/scripttext/scripttext.h"
#include "script/machine/heap.h"

rw_status scripted_read(scripted *script, const char *text, rw_allocator allocator)
{
    *script = (scripted){0};
    assert_int_equal(rw_diagnostics_create((rw_allocator){0}, &script->diagnostics), RW_OK);
    rw_status status = rw_script_program_create(allocator, &script->program);
    if (status != RW_OK)
        return status;
    rw_arena *arena = &script->diagnostics->arena;
    rw_source source = {"test.rws", rw_arena_text(arena, text), strlen(text)};
    return rw_script_text_read(script->program, rw_arena_copy(arena, &source, 1, sizeof source),
                               script->diagnostics);
}

rw_status scripted_link(scripted *script, const char *text, const rw_script_host *host)
{
    rw_status status = scripted_read(script, text, (rw_allocator){0});
    return status == RW_OK ? rw_script_link(script->program, host, script->diagnostics) : status;
}

static void require_ok(const scripted *script, rw_status status)
{
    RW_EACH (const rw_diagnostic, each, script->diagnostics->list)
        if (status != RW_OK)
            print_error("line %u: %s\n%s\n%s\n", (unsigned)each->line, each->message,
                        each->line_text, each->hint);
    assert_int_equal(status, RW_OK);
}

scripted scripted_start(const char *text, const rw_script_host *host,
                        const rw_script_machine_def *def)
{
    scripted script;
    require_ok(&script, scripted_link(&script, text, host));
    rw_script_machine_def defaults = rw_script_machine_defaults();
    assert_int_equal(
        rw_script_machine_create(script.program, def ? def : &defaults, &script.machine), RW_OK);
    return script;
}

void scripted_go_native(scripted *script)
{
    require_ok(script, rw_script_compile_native(script->program, script->diagnostics));
}

void scripted_end(scripted *script)
{
    rw_script_machine_destroy(script->machine);
    rw_diagnostics_destroy(script->diagnostics);
    rw_script_program_destroy(script->program);
}

const rw_script_function *scripted_function(const scripted *script, const char *class_name,
                                            const char *name)
{
    const rw_script_function *function =
        rw_script_find_function(rw_script_find_class(script->program, class_name), name);
    assert_non_null(function);
    return function;
}

rw_script_value scripted_spawn(const scripted *script, const char *class_name)
{
    const rw_script_class *named = rw_script_find_class(script->program, class_name);
    assert_non_null(named);
    return rw_script_spawn(script->machine, named);
}

rw_script_value scripted_ask(rw_script_machine *machine, rw_script_value object, const char *name)
{
    const rw_script_function *function =
        rw_script_find_function(rw_script_class_of(machine, object), name);
    assert_non_null(function);
    rw_script_value result = 0;
    assert_int_equal(rw_script_run(machine, function, object, &result), RW_OK);
    return result;
}

bool scripted_leaks(rw_script_machine *machine)
{
    rw_vm *vm = &machine->vm;
    for (uint32_t i = 0; i < rw_count_of(vm, vm->state->objects); i++)
        rw_release(vm, (uint32_t)rw_items_of(vm, vm->state->objects)[i]);
    rw_release(vm, vm->state->objects);
    rw_release(vm, vm->state->pending);
    /* A cell that was freed twice makes a list endless. */
    int64_t words = vm->state->used - machine->state_start - RW_STATE_WORDS;
    for (uint32_t size = 0; size < RW_SIZE_CLASSES; size++)
        for (uint32_t cell = vm->state->free_cells[size]; cell && words >= 0;
             cell = rw_cell_of(vm, cell)->extra)
            words -= 4U << size;
    return words != 0;
}

uint64_t tally_of(const rw_script_machine *machine, rw_script_tally tally, const char *name)
{
    size_t count;
    const rw_skip *items = rw_script_tallied(machine, tally, &count);
    for (size_t i = 0; i < count; i++)
        if (strcmp(items[i].name, name) == 0)
            return items[i].count;
    return 0;
}
