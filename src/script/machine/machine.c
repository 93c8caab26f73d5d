/* A machine's life: making, copying and resetting it, its memory and its tallies. */
#include "script/machine/machine.h"

#include "base/text.h"
#include "script/machine/maps.h"
#include "script/machine/strings.h"

enum {
    FIRST_HEAP_WORDS = 512,
    DEEPEST = 4096, /* Calls nest on the C stack. */
};

void rw_machine_tally(rw_vm *vm, rw_script_tally tally, const char *name)
{
    rw_script_machine *machine = rw_machine_of(vm);
    machine->last_warning = NULL;
    rw_tally_add(&machine->tallies[tally], &machine->tally_arena, name, 1);
    machine->is_out_of_memory |= machine->tally_arena.failed;
}

RW_OUT_OF_LINE static void warn_afresh(rw_script_machine *machine, const char *name)
{
    rw_machine_tally(&machine->vm, RW_SCRIPT_WARNINGS, name);
    RW_EACH (rw_skip, warning, machine->tallies[RW_SCRIPT_WARNINGS]) {
        if (rw_text_equal(warning->name, name)) {
            machine->last_warning = name;
            machine->last_warning_count = &warning->count;
        }
    }
}

void rw_warn(rw_vm *vm, const char *name)
{
    rw_script_machine *machine = rw_machine_of(vm);
    if (name == machine->last_warning)
        ++*machine->last_warning_count;
    else
        warn_afresh(machine, name);
}

void rw_script_halt(rw_script_machine *machine, const char *reason)
{
    if (!machine->vm.is_halted)
        rw_machine_tally(&machine->vm, RW_SCRIPT_SKIPPED, reason);
    machine->vm.is_halted = true;
    machine->vm.calls_left = machine->calls_in_reserve = 0;
}

static void tally_note(rw_vm *vm, uint32_t tally, uint32_t note)
{
    rw_machine_tally(vm, (rw_script_tally)tally, rw_machine_of(vm)->image->notes.items[note]);
}

static void halt_with_note(rw_vm *vm, uint32_t note)
{
    rw_script_machine *machine = rw_machine_of(vm);
    rw_script_halt(machine, machine->image->notes.items[note]);
}

static const rw_services services = {
    .free_cell = rw_cell_free,
    .warn = rw_warn,
    .tally = tally_note,
    .halt = halt_with_note,
    .allow_call = rw_allow_call,
    .allow_loops = rw_allow_loops,
    .set_item = rw_array_set,
    .add_item = rw_array_add,
    .set_field = rw_struct_set,
    .find_key = rw_map_find,
    .put_entry = rw_map_put,
    .slice = rw_string_slice,
    .append = rw_string_append,
    .append_slice = rw_string_append_slice,
    .miss_member = rw_miss_member,
    .own_member = rw_unshare_member,
    .read_path = rw_read_path,
    .own_path = rw_own_path,
    .call_host = rw_call_host,
    .call_row = rw_call_row,
    .broadcast = rw_broadcast,
};

static void *resize(rw_script_machine *machine, void *block, size_t size)
{
    void *resized = rw_resize(machine->def.allocator, block, size);
    if (!resized) {
        machine->is_out_of_memory = true;
        rw_script_halt(machine, "out of memory");
    }
    return resized;
}

void *rw_scratch_reserve(rw_vm *vm, rw_scratch *scratch, size_t size)
{
    if (size > scratch->size) {
        void *bytes = resize(rw_machine_of(vm), scratch->bytes, size);
        if (!bytes)
            return NULL;
        *scratch = (rw_scratch){bytes, size};
    }
    return scratch->bytes;
}

bool rw_machine_reserve(rw_script_machine *machine, uint64_t words)
{
    if (words <= machine->heap_capacity)
        return true;
    uint64_t limit = machine->state_start + machine->def.limits.heap_bytes / sizeof(rw_word);
    uint64_t addressable = (uint64_t)2 << (RW_SIZE_CLASSES - 1);
    if (limit > addressable)
        limit = addressable;
    if (words > limit) {
        rw_script_halt(machine, "limit on memory");
        return false;
    }
    uint64_t capacity = words + (words - machine->state_start) / 2 + FIRST_HEAP_WORDS;
    if (capacity > limit)
        capacity = limit;
    rw_word *heap = resize(machine, machine->vm.heap, (size_t)capacity * sizeof *heap);
    if (!heap)
        return false;
    machine->vm.heap = heap;
    machine->vm.state = (rw_state *)(void *)(heap + machine->state_start);
    machine->heap_capacity = (uint32_t)capacity;
    return true;
}

rw_script_machine_def rw_script_machine_defaults(void)
{
    rw_script_limits limits = {
        .depth = 120,
        .calls = 1000000,
        .loops = 1000000,
        .nesting = UINT32_MAX,
        .heap_bytes = (size_t)256 << 20,
    };
    return (rw_script_machine_def){.limits = limits, .seed = 1};
}

static rw_script_machine *create(const rw_script_program *program, const rw_image *image,
                                 const rw_script_machine_def *def, const rw_word *constants,
                                 uint32_t constant_count)
{
    rw_script_machine *machine = rw_allocate(def->allocator, sizeof *machine);
    if (!machine)
        return NULL;
    *machine = (rw_script_machine){
        .vm = {.rows = image->rows,
               .services = &services,
               .standard = image->standard.items,
               .asset_count = (rw_word)image->assets.count - 1,
               .nesting_limit = def->limits.nesting,
               .depth_left = def->limits.depth},
        .program = program,
        .image = image,
        .def = *def,
        .state_start = constant_count,
        .tally_arena = {.allocator = def->allocator},
    };
    size_t nesting_bytes = (image->routines.count / 2 + 1) * sizeof *machine->vm.nesting;
    machine->vm.nesting = rw_allocate(def->allocator, nesting_bytes);
    machine->frames = rw_allocate(def->allocator, def->limits.depth * sizeof *machine->frames);
    if (!machine->vm.nesting || !machine->frames ||
        !rw_machine_reserve(machine, constant_count + RW_STATE_WORDS) || !machine->vm.heap) {
        rw_script_machine_destroy(machine);
        return NULL;
    }
    memcpy(machine->vm.heap, constants, constant_count * sizeof *constants);
    rw_script_reset(machine, def->seed);
    return machine;
}

rw_script_machine *rw_machine_for_constants(const rw_script_program *program, const rw_image *image,
                                            rw_allocator allocator)
{
    static const rw_word empty_cell[RW_CELL_WORDS + 2];
    rw_script_machine_def def = rw_script_machine_defaults();
    def.allocator = allocator;
    return create(program, image, &def, empty_cell, RW_COUNT_OF(empty_cell));
}

rw_status rw_script_machine_create(const rw_script_program *program,
                                   const rw_script_machine_def *def, rw_script_machine **out)
{
    *out = NULL;
    const rw_image *image = program->image;
    const rw_script_limits *limits = &def->limits;
    if (!image || !limits->depth || limits->depth > DEEPEST ||
        limits->heap_bytes < sizeof(rw_state))
        return RW_ERROR_ARGUMENT;
    *out = create(program, image, def, image->constants.items, image->constants.count);
    return *out ? RW_OK : RW_ERROR_MEMORY;
}

void rw_script_machine_destroy(rw_script_machine *machine)
{
    if (!machine)
        return;
    rw_allocator allocator = machine->def.allocator;
    for (uint32_t depth = 0; machine->frames && depth < machine->def.limits.depth; depth++)
        rw_free(allocator, machine->frames[depth].memory.bytes);
    rw_free(allocator, machine->frames);
    rw_free(allocator, machine->text.bytes);
    rw_free(allocator, machine->vm.nesting);
    rw_free(allocator, machine->vm.heap);
    rw_arena_release(&machine->tally_arena);
    rw_free(allocator, machine);
}

void rw_script_reset(rw_script_machine *machine, uint64_t seed)
{
    *machine->vm.state = (rw_state){
        .used = machine->state_start + RW_STATE_WORDS,
        .objects = machine->image->first_objects,
        .random = (uint32_t)(seed ^ seed >> 32),
    };
    machine->is_out_of_memory = false;
}

rw_status rw_script_copy(rw_script_machine *machine, const rw_script_machine *source)
{
    if (machine->image != source->image)
        return RW_ERROR_ARGUMENT;
    uint32_t used = source->vm.state->used;
    if (!rw_machine_reserve(machine, used))
        return RW_ERROR_MEMORY;
    memmove(machine->vm.state, source->vm.state, (used - source->state_start) * sizeof(rw_word));
    machine->is_out_of_memory = source->is_out_of_memory;
    return RW_OK;
}

rw_status rw_script_clone(const rw_script_machine *source, void *context, rw_script_machine **out)
{
    rw_script_machine_def def = source->def;
    def.context = context;
    rw_status status = rw_script_machine_create(source->program, &def, out);
    if (status == RW_OK)
        status = rw_script_copy(*out, source);
    if (status != RW_OK) {
        rw_script_machine_destroy(*out);
        *out = NULL;
    }
    return status;
}

const rw_skip *rw_script_tallied(const rw_script_machine *machine, rw_script_tally tally,
                                 size_t *count)
{
    *count = machine->tallies[tally].count;
    return machine->tallies[tally].items;
}

void rw_script_clear_tallies(rw_script_machine *machine)
{
    rw_arena_clear(&machine->tally_arena);
    memset(machine->tallies, 0, sizeof machine->tallies);
    machine->last_warning = NULL;
}
