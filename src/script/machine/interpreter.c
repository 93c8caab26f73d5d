#include "script/machine/machine.h"

/* GCC and Clang jump straight from each instruction to the next, which predicts far better. */
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wpedantic"
#define TARGET(name, ...) &&run_##name,
#define LOOP_TARGET(name, ...) &&run_LOOP_##name,
#define START                                                                      \
    static const void *const targets[] = {RW_ALL_OPERATIONS(TARGET, LOOP_TARGET)}; \
    DISPATCH;
#define CASE(name) run_##name:
#define DISPATCH goto *targets[at->opcode]
#else
#define START \
    dispatch: \
    switch (at->opcode)
#define CASE(name) case RW_OP_##name:
#define DISPATCH goto dispatch
#endif

#define NEXT \
    at++;    \
    DISPATCH
#define A slots[at->a]
#define B slots[at->b]
#define C slots[at->c]
#define D slots[at->d]

/* clang-format off */
#define UNARY(name, result) CASE(name) A = rw_do_##name(vm, B); NEXT;
#define BINARY(name, result) CASE(name) A = rw_do_##name(vm, B, C); NEXT;
#define BRANCH(name, result) CASE(name) if (rw_do_##name(vm, A, B)) { at += at->c; DISPATCH; } NEXT;
#define TURN \
    if (RW_RARELY(!vm->loops_left) && !rw_allow_loops(vm)) \
        goto leave; \
    vm->loops_left--; \
    at += at->c; \
    DISPATCH
#define LOOP_BRANCH(name, result) CASE(LOOP_##name) if (rw_do_##name(vm, A, B)) { TURN; } NEXT;
#define PATH(name, kind) CASE(name) A = rw_make_path(paths_of(routine, slots) + at->d, kind, B, C, at->layout); NEXT;
/* clang-format on */

static inline void pass(const rw_routine *routine, const rw_instruction *at, const rw_word *slots,
                        rw_word *passed)
{
    const rw_argument *arguments = routine->arguments.items;
    for (int32_t i = 0; i < at->c; i++)
        passed[i] = arguments[at->b + i].role == RW_ROLE_SET ? 0 : slots[arguments[at->b + i].slot];
}

static inline void receive(const rw_routine *routine, const rw_instruction *at, rw_word *slots,
                           const rw_word *passed)
{
    const rw_argument *arguments = routine->arguments.items;
    for (int32_t i = 0; i < at->c; i++)
        if (arguments[at->b + i].role != RW_ROLE_READ)
            slots[arguments[at->b + i].slot] = passed[i];
}

static inline rw_path *paths_of(const rw_routine *routine, rw_word *slots)
{
    return (rw_path *)(void *)(slots + routine->slot_count);
}

static inline size_t frame_bytes(const rw_routine *routine)
{
    return (routine->slot_count + RW_PRESET_STEP) * sizeof(rw_word) +
           routine->path_count * sizeof(rw_path);
}

/* Sets the slots that follow the arguments. */
static inline void preset(const rw_routine *routine, rw_word self, rw_word *slots)
{
    rw_word *first = slots + routine->first_preset;
    first[-1] = self;
    for (uint32_t i = 0; i < routine->presets.count; i += RW_PRESET_STEP)
        memcpy(first + i, routine->presets.items + i, RW_PRESET_STEP * sizeof *slots);
}

static void call_out(rw_vm *vm, const rw_instruction *at, rw_word self, rw_word *passed)
{
    if (at->opcode == RW_OP_CALL)
        rw_call_routine(vm, (uint32_t)at->a, self, passed);
    else if (at->opcode == RW_OP_CALL_HOST)
        rw_call_host(vm, (uint32_t)at->a, self, passed);
    else if (at->opcode == RW_OP_CALL_ROW)
        rw_call_row(vm, (uint32_t)at->a, self, passed);
    else
        rw_broadcast(vm, (uint32_t)at->a, self, passed);
}

/* NOLINTNEXTLINE(readability-function-size): one case for each opcode. */
static void execute(rw_vm *vm, const rw_routine *routine, rw_word *slots)
{
    const rw_routine *routines = rw_machine_of(vm)->image->routines.items;
    rw_call_frame *const first_frame = &rw_machine_of(vm)->frames[vm->depth_left];
    rw_call_frame *frame = first_frame;
    const rw_instruction *at = routine->code.items;
    rw_word passed[RW_ARGUMENT_LIMIT];

    /* clang-format off */
    START {
    RW_UNARY_OPERATIONS(UNARY)
    RW_BINARY_OPERATIONS(BINARY)
    RW_ACTIVE_OPERATIONS(BINARY)
    RW_BRANCH_OPERATIONS(BRANCH)
    RW_COMPARING_BRANCHES(LOOP_BRANCH)
    PATH(MEMBER_PATH, RW_PATH_MEMBER)
    PATH(ITEM_PATH, RW_PATH_ITEM)
    PATH(FIELD_PATH, RW_PATH_FIELD)

    CASE(MOVE)
        A = B;
        NEXT;
    CASE(COPY)
        A = rw_adopt(vm, A, rw_retain(vm, B));
        NEXT;
    CASE(ADOPT)
        A = rw_adopt(vm, A, B);
        NEXT;
    CASE(RETAIN)
        rw_retain(vm, A);
        NEXT;
    CASE(RELEASE)
        rw_release(vm, A);
        NEXT;
    CASE(STEAL)
        A = B;
        B = 0;
        NEXT;
    CASE(POP_ITEM)
        A = rw_pop_item(vm, B);
        NEXT;
    CASE(GET_ITEM)
        A = rw_get_item(vm, B, C, D);
        NEXT;
    CASE(SET_ITEM)
        if (!rw_replace_item(vm, A, B, C, at->d))
            A = vm->services->set_item(vm, A, B, C, at->layout);
        NEXT;
    CASE(SET_FIELD)
        if (!rw_replace_item(vm, A, B, C, at->d))
            A = vm->services->set_field(vm, A, B, C, at->layout);
        NEXT;
    CASE(ADD_ITEM)
        A = rw_add_item(vm, A, B, at->layout);
        NEXT;
    CASE(PUT_ENTRY)
        if (!rw_view_replace_found(rw_view_of(vm, A), D, C))
            A = vm->services->put_entry(vm, A, B, C, at->layout);
        NEXT;
    CASE(SLICE)
        A = vm->services->slice(vm, B, C, D);
        NEXT;
    CASE(APPEND)
        A = vm->services->append(vm, A, B);
        NEXT;
    CASE(APPEND_SLICE)
        A = vm->services->append_slice(vm, A, B, C, D);
        NEXT;
    CASE(SET_MEMBER)
        rw_set_member(vm, A, (uint32_t)at->b, C, at->d);
        NEXT;
    CASE(ADDRESS)
        A = rw_address(&B);
        NEXT;
    CASE(LOAD)
        A = rw_load(vm, B);
        NEXT;
    CASE(TAKE)
        A = rw_take(rw_own(vm, B));
        NEXT;
    CASE(STORE)
        rw_replace(vm, rw_own(vm, A), C, at->d);
        NEXT;
    CASE(CALL_STANDARD)
        pass(routine, at, slots, passed);
        D = vm->standard[at->a].body(vm, passed, vm->standard[at->a].layouts);
        receive(routine, at, slots, passed);
        if (RW_RARELY(vm->is_halted))
            goto leave;
        NEXT;
    CASE(CALL) {
        /* Most calls go on in this loop, with their arguments put straight into the next frame. */
        const rw_routine *callee = &routines[at->a];
        if (!callee->native && !rw_is_at_limit(vm, (uint32_t)at->a / 2) &&
            frame[-1].memory.size >= frame_bytes(callee)) {
            rw_enter(vm, (uint32_t)at->a / 2);
            frame--;
            frame->caller = routine;
            frame->call = at;
            pass(routine, at, slots, frame->memory.bytes);
            preset(callee, D, frame->memory.bytes);
            routine = callee;
            slots = frame->memory.bytes;
            at = callee->code.items;
            DISPATCH;
        }
    }
    /* fall through */
    CASE(CALL_HOST)
    CASE(CALL_ROW)
    CASE(BROADCAST)
        pass(routine, at, slots, passed);
        call_out(vm, at, D, passed);
        receive(routine, at, slots, passed);
        if (RW_RARELY(vm->is_halted))
            goto leave;
        NEXT;
    CASE(TALLY)
        vm->services->tally(vm, (uint32_t)at->a, (uint32_t)at->b);
        NEXT;
    CASE(JUMP)
        at += at->c;
        DISPATCH;
    CASE(LOOP)
        TURN;
    CASE(HALT)
        vm->services->halt(vm, (uint32_t)at->b);
        goto leave;
    CASE(RETURN)
    CASE(LABEL)
    CASE(NOTHING)
    leave:
        for (uint32_t i = 0; i < routine->owners.count; i++)
            rw_release(vm, slots[routine->owners.items[i]]);
        if (frame == first_frame)
            return;
        routine = frame->caller;
        at = frame->call;
        frame++;
        receive(routine, at, frame->memory.bytes, slots);
        slots = frame->memory.bytes;
        rw_leave(vm, (uint32_t)at->a / 2);
        if (RW_RARELY(vm->is_halted))
            goto leave;
        NEXT;
    }
    /* clang-format on */
}

void rw_interpret(rw_vm *vm, const rw_routine *routine, rw_word self, rw_word *arguments)
{
    rw_scratch *memory = &rw_machine_of(vm)->frames[vm->depth_left].memory;
    size_t size = frame_bytes(routine);
    rw_word *slots = size <= memory->size ? memory->bytes : rw_scratch_reserve(vm, memory, size);
    if (!slots)
        return;
    for (uint32_t i = 0; i + 1 < routine->first_preset; i++)
        slots[i] = arguments[i];
    preset(routine, self, slots);
    execute(vm, routine, slots);
    for (uint32_t i = 0; i < routine->outputs.count; i++)
        arguments[routine->outputs.items[i]] = slots[routine->outputs.items[i]];
}
