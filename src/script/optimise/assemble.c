/* Runs the passes, then numbers the slots that are left and strings the blocks together. */
#include "script/optimise/graph.h"

enum {
    REPEATED_TEST_LIMIT = 4,
    ROUNDS = 3,
};

typedef struct assembler {
    rw_flow_graph *graph;
    rw_routine_draft *draft;
    rw_routine *routine;
    rw_arena *arena;
    const uint64_t *read_first;
    int32_t *numbers;               /* Each slot's, in the routine. */
    RW_VECTOR(rw_instruction) code; /* Jumps name the positions of blocks. */
} assembler;

static void mark_used(const rw_routine_draft *draft, rw_instruction *instruction, bool *is_used)
{
    rw_mentions mentions;
    rw_list_mentions(draft, instruction, &mentions);
    for (uint32_t i = 0; i < mentions.count; i++)
        is_used[*mentions.items[i].slot] = true;
}

typedef enum slot_group {
    ARGUMENTS,
    PRESETS,
    CONSTANTS,
    TEMPORARIES
} slot_group;

static slot_group group_of(const assembler *work, uint32_t index)
{
    const rw_slot *slot = &work->draft->slots.items[index];
    if (index <= work->draft->argument_count)
        return ARGUMENTS;
    if (slot->is_constant)
        return CONSTANTS;
    bool is_read = rw_is_live(work->graph, work->read_first, (int32_t)index);
    return is_read || slot->is_owner || slot->is_addressed ? PRESETS : TEMPORARIES;
}

static void number_group(assembler *work, slot_group group, const bool *is_used)
{
    rw_routine *routine = work->routine;
    for (uint32_t i = 0; i < work->draft->slots.count; i++) {
        if (group_of(work, i) != group || !(is_used[i] || group == ARGUMENTS))
            continue;
        const rw_slot *slot = &work->draft->slots.items[i];
        int32_t number = (int32_t)routine->slot_count++;
        work->numbers[i] = number;
        if (group == PRESETS || group == CONSTANTS)
            RW_PUSH(work->arena, &routine->presets, slot->value);
        bool is_callers = slot->is_output || slot->is_lent;
        if (is_callers && slot->is_written)
            RW_PUSH(work->arena, &routine->outputs, number);
        if (slot->is_lent && slot->is_written)
            RW_PUSH(work->arena, &routine->changed_strings, number);
        if (slot->is_owner && !is_callers)
            RW_PUSH(work->arena, &routine->owners, number);
    }
}

static void number_slots(assembler *work)
{
    rw_routine_draft *draft = work->draft;
    bool *is_used = RW_NEW_ARRAY(draft->arena, bool, draft->slots.count);
    RW_EACH (rw_instruction, instruction, work->code)
        mark_used(draft, instruction, is_used);
    work->numbers = RW_NEW_ARRAY(draft->arena, int32_t, draft->slots.count);
    number_group(work, ARGUMENTS, is_used);
    work->routine->first_preset = work->routine->slot_count;
    number_group(work, PRESETS, is_used);
    work->routine->first_constant = work->routine->slot_count;
    number_group(work, CONSTANTS, is_used);
    number_group(work, TEMPORARIES, is_used);
    (void)RW_RESERVE(work->arena, &work->routine->presets,
                     work->routine->presets.count + RW_PRESET_STEP);
}

static void add(assembler *work, rw_instruction instruction)
{
    RW_PUSH(work->draft->arena, &work->code, instruction);
}

/* A jump backwards counts as a turn of a loop. */
static void add_jump(assembler *work, rw_instruction jump, const rw_block *from, const rw_block *to)
{
    jump.c = (int32_t)to->position;
    if (to->position <= from->position)
        jump.opcode = (uint16_t)(jump.opcode == RW_OP_JUMP
                                     ? RW_OP_LOOP
                                     : RW_OP_LOOP_IF_EQUAL + jump.opcode - RW_OP_IF_EQUAL);
    add(work, jump);
}

static void go_on(assembler *work, const rw_block *from, const rw_block *to)
{
    if (to->position == from->position + 1)
        return;
    if (!to->code.count && !to->next)
        add(work, to->exit);
    else
        add_jump(work, (rw_instruction){RW_OP_JUMP}, from, to);
}

/* Ends `from` as `block` ends, which is itself or a block that it repeats. */
static void add_branch(assembler *work, const rw_block *from, const rw_block *block)
{
    bool prefers_inverse =
        block->taken->position == from->position + 1 || block->next->position <= from->position;
    if (rw_branch_compares(block->exit.opcode) && prefers_inverse) {
        add_jump(work, rw_branch_inverse(block->exit), from, block->next);
        go_on(work, from, block->taken);
    } else {
        add_jump(work, block->exit, from, block->taken);
        go_on(work, from, block->next);
    }
}

static void add_code(assembler *work, const rw_block *block)
{
    RW_EACH (const rw_instruction, instruction, block->code)
        add(work, *instruction);
}

static void add_block(assembler *work, const rw_block *block)
{
    add_code(work, block);
    const rw_block *next = block->next;
    if (!next) {
        add(work, block->exit);
    } else if (block->taken) {
        add_branch(work, block, block);
    } else if (next->position < block->position && rw_branch_compares(next->exit.opcode) &&
               next->code.count <= REPEATED_TEST_LIMIT) {
        /* Repeating a loop's test at its foot saves a jump on each turn. */
        add_code(work, next);
        add_branch(work, block, next);
    } else {
        go_on(work, block, next);
    }
}

static void renumber(assembler *work, rw_instruction *instruction)
{
    rw_routine *routine = work->routine;
    const uint8_t *roles = rw_opcodes[instruction->opcode].roles;
    for (size_t i = 0; i < RW_COUNT_OF(instruction->operands); i++) {
        if (roles[i] == RW_ROLE_NONE)
            instruction->operands[i] = 0;
        else if (roles[i] & RW_ROLES_OF_SLOTS)
            instruction->operands[i] = work->numbers[instruction->operands[i]];
    }
    if (!rw_opcode_has_arguments(instruction->opcode))
        return;
    int32_t first = instruction->b;
    instruction->b = (int32_t)routine->arguments.count;
    for (int32_t i = 0; i < instruction->c; i++) {
        rw_argument argument = work->draft->arguments.items[first + i];
        argument.slot = work->numbers[argument.slot];
        RW_PUSH(work->arena, &routine->arguments, argument);
    }
}

static void optimise(rw_flow_graph *graph)
{
    for (int round = 1; round <= ROUNDS; round++) {
        rw_graph_propagate(graph, round == ROUNDS);
        rw_graph_tidy(graph);
        rw_graph_prune(graph);
    }
    rw_graph_tidy(graph);
}

void rw_draft_finish(rw_routine_draft *draft, bool optimises, rw_arena *arena, rw_routine *routine)
{
    rw_flow_graph graph = rw_graph_of(draft);
    if (optimises)
        optimise(&graph);
    rw_graph_find_live(&graph);
    assembler work = {&graph, draft, routine, arena, rw_live_at_entry(&graph)};
    int32_t *starts = RW_NEW_ARRAY(draft->arena, int32_t, graph.order.count);
    RW_EACH (rw_block *const, block, graph.order) {
        starts[(*block)->position] = (int32_t)work.code.count;
        add_block(&work, *block);
    }
    number_slots(&work);
    for (uint32_t i = 0; i < work.code.count; i++) {
        rw_instruction *instruction = &work.code.items[i];
        renumber(&work, instruction);
        if (rw_opcode_jumps(instruction->opcode))
            instruction->c = starts[instruction->c] - (int32_t)i;
    }
    routine->code.items =
        rw_arena_copy(arena, work.code.items, work.code.count, sizeof(rw_instruction));
    routine->code.count = routine->code.capacity = work.code.count;
    routine->path_count = draft->path_count;
}
