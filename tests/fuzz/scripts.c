/* Scripts: whatever loads is shown, emitted as C, and run. */
#include "base/hash.h"
#include "fuzzer.h"
#include "game/bytes.h"
#include "rulewright/script_tools.h"
#include "script/program.h"

enum {
    SCRIPT_WORK = 2000,
    SCRIPT_HEAP_BYTES = 1 << 22,
    ARGUMENT_LIMIT = 64,
};

static rw_script_machine_def frugal_machine(void)
{
    rw_script_machine_def def = rw_script_machine_defaults();
    def.limits.calls = def.limits.loops = SCRIPT_WORK;
    def.limits.heap_bytes = SCRIPT_HEAP_BYTES;
    return def;
}

static void run_functions(const rw_script_class *owner)
{
    rw_script_machine_def def = frugal_machine();
    RW_EACH (rw_script_function *const, function, owner->functions) {
        rw_script_machine *machine;
        if ((*function)->parameters.count >= ARGUMENT_LIMIT ||
            rw_script_machine_create(owner->program, &def, &machine) != RW_OK)
            continue;
        rw_script_value arguments[ARGUMENT_LIMIT] = {0};
        rw_script_run(machine, *function, rw_script_spawn(machine, owner), arguments);
        rw_script_advance(machine, 1);
        rw_script_machine_destroy(machine);
    }
}

/* NULL unless the scripts can be read. */
static rw_script_program *read_program(const fuzz_input *input)
{
    rw_script_program *program;
    if (rw_script_program_create((rw_allocator){0}, &program) != RW_OK)
        return NULL;
    if (rw_script_read(program, &(rw_script_sources){&input->path, 1}, input->diagnostics) == RW_OK)
        return program;
    rw_script_program_destroy(program);
    return NULL;
}

bool fuzz_scripts(const fuzz_input *input)
{
    rw_script_program *program = read_program(input);
    const char *text;
    bool is_linked = program && rw_script_show(program, NULL, input->diagnostics, &text) == RW_OK &&
                     rw_script_link(program, NULL, input->diagnostics) == RW_OK;
    if (is_linked) {
        rw_script_emit(program, "fuzzed", &text, &(size_t){0});
        RW_EACH (rw_script_class *const, owner, program->classes)
            run_functions(*owner);
    }
    rw_script_program_destroy(program);
    return is_linked;
}

bool fuzz_script_state(const fuzz_input *input)
{
    size_t size = input->size + sizeof(uint64_t);
    rw_byte_writer sealed = {RW_NEW_ARRAY(input->arena, uint8_t, size), size};
    rw_bytes_put(&sealed, input->bytes, input->size);
    rw_bytes_put_word(&sealed, rw_hash_bytes(input->bytes, input->size, 0));

    rw_script_program *program = read_program(input);
    rw_script_machine *machine = NULL;
    rw_script_machine_def def = frugal_machine();
    bool is_restored = program && rw_script_link(program, NULL, input->diagnostics) == RW_OK &&
                       rw_script_machine_create(program, &def, &machine) == RW_OK &&
                       rw_script_restore(machine, sealed.bytes, size) == RW_OK;
    if (is_restored) {
        rw_script_advance(machine, 1);
        rw_script_hash(machine);
    }
    rw_script_machine_destroy(machine);
    rw_script_program_destroy(program);
    return is_restored;
}

bool fuzz_script_tests(const fuzz_input *input)
{
    rw_script_test_result *result;
    const rw_script_test_def def = {&input->path, 1};
    if (rw_script_test(&def, input->diagnostics, &result) != RW_OK)
        return false;
    rw_script_test_result_destroy(result);
    return true;
}
