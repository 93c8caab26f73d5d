/* Follows values forwards, through each run of blocks that can only be entered at its top. Unreal
 * passes every result through a variable, and works out a pure node again for each reader. */
#include "script/optimise/graph.h"

enum {
    REMEMBERED = 48,
};

typedef enum likeness {
    SAME_BITS,
    SHARED, /* Both own the value. */
    LENT,   /* The twin only borrows it, so the next change to the heap may end that. */
} likeness;

/* Times count instructions. */
typedef struct history {
    uint32_t written_at, copied_at;
    int32_t twin; /* Held the same value at `copied_at`. */
    likeness likeness;
} history;

typedef struct computed {
    rw_instruction instruction;
    uint32_t time;
} computed;

typedef struct follower {
    rw_routine_draft *draft;
    bool prefers_copies;
    history *slots;
    uint32_t known_slots; /* Any after these are constants, made on the way. */
    uint32_t now, run_start, objects_changed_at, heap_changed_at;
    int32_t just_adopted;
    computed recent[REMEMBERED];
    uint32_t recent_count;
} follower;

static const rw_slot *slot_at(const follower *values, int32_t slot)
{
    return &values->draft->slots.items[slot];
}

static bool is_unchanged_since(const follower *values, int32_t slot, uint32_t time)
{
    return (uint32_t)slot >= values->known_slots ||
           (values->slots[slot].written_at <= time && !slot_at(values, slot)->is_addressed);
}

/* Whether the instruction neither frees nor changes any cell. */
static bool only_reads(uint32_t opcode)
{
    return rw_opcode_repeats(opcode) || opcode == RW_OP_MOVE || opcode == RW_OP_RETAIN ||
           rw_opcode_jumps(opcode);
}

static void substitute(const follower *values, rw_instruction *instruction)
{
    rw_mentions mentions;
    rw_list_mentions(values->draft, instruction, &mentions);
    bool changes_in_place = false;
    for (uint32_t i = 0; i < mentions.count; i++)
        changes_in_place |= (mentions.items[i].role & RW_ROLES_IN_PLACE) != 0;
    for (uint32_t i = 0; i < mentions.count; i++) {
        int32_t *slot = mentions.items[i].slot;
        if (mentions.items[i].role != RW_ROLE_READ || (uint32_t)*slot >= values->known_slots)
            continue;
        const history *past = &values->slots[*slot];
        bool can_borrow = past->copied_at >= values->heap_changed_at &&
                          (only_reads(instruction->opcode) || instruction->opcode == RW_OP_COPY);
        if (past->likeness == LENT ? !can_borrow : past->likeness == SHARED && changes_in_place)
            continue;
        if (past->copied_at > values->run_start &&
            is_unchanged_since(values, *slot, past->copied_at) &&
            is_unchanged_since(values, past->twin, past->copied_at))
            *slot = past->twin;
    }
}

static bool still_holds(const follower *values, const computed *earlier)
{
    const rw_instruction *instruction = &earlier->instruction;
    if (earlier->time <= values->run_start ||
        !is_unchanged_since(values, instruction->a, earlier->time))
        return false;
    if (rw_opcode_reads_objects(instruction->opcode) && earlier->time < values->objects_changed_at)
        return false;
    const uint8_t *roles = rw_opcodes[instruction->opcode].roles;
    for (size_t i = 1; i < RW_COUNT_OF(instruction->operands) && roles[i]; i++)
        if (!is_unchanged_since(values, instruction->operands[i], earlier->time - 1))
            return false;
    return true;
}

static void reuse(follower *values, rw_instruction *instruction)
{
    const uint8_t *roles = rw_opcodes[instruction->opcode].roles;
    const rw_slot *first = slot_at(values, instruction->b);
    const rw_slot *second = roles[2] ? slot_at(values, instruction->c) : first;
    rw_word result;
    if (first->is_constant && second->is_constant &&
        rw_opcode_fold(values->draft->constants, instruction->opcode, first->value, second->value,
                       &result)) {
        int32_t constant = rw_draft_constant(values->draft, result);
        *instruction = (rw_instruction){RW_OP_MOVE, .a = instruction->a, .b = constant};
        return;
    }
    for (uint32_t i = 0; i < REMEMBERED; i++) {
        const rw_instruction *earlier = &values->recent[i].instruction;
        if (earlier->opcode == instruction->opcode && earlier->b == instruction->b &&
            earlier->c == instruction->c && earlier->d == instruction->d &&
            still_holds(values, &values->recent[i])) {
            *instruction = (rw_instruction){RW_OP_MOVE, .a = instruction->a, .b = earlier->a};
            return;
        }
    }
    values->recent[values->recent_count++ % REMEMBERED] = (computed){*instruction, values->now};
}

static void note_copy(follower *values, const rw_instruction *copy)
{
    const rw_slot *source = slot_at(values, copy->b);
    bool is_variable = source->is_owner || (uint32_t)copy->b <= values->draft->argument_count;
    int32_t slot = copy->a;
    int32_t twin = copy->b;
    likeness alike = SAME_BITS;
    if (copy->opcode == RW_OP_COPY) {
        /* What was just made is better moved than shared. */
        if (twin == values->just_adopted)
            return;
        alike = is_variable || source->is_constant ? SHARED : LENT;
    } else if (values->prefers_copies && !is_variable && !source->is_constant) {
        slot = copy->b;
        twin = copy->a;
    }
    history *past = &values->slots[slot];
    *past = (history){past->written_at, values->now, twin, alike};
}

static void follow(follower *values, rw_instruction *instruction)
{
    values->now++;
    substitute(values, instruction);
    if (rw_opcode_repeats(instruction->opcode))
        reuse(values, instruction);
    uint32_t opcode = instruction->opcode;
    bool is_copy = opcode == RW_OP_MOVE || opcode == RW_OP_COPY;
    bool counts = opcode == RW_OP_RETAIN || opcode == RW_OP_RELEASE;
    if ((is_copy && instruction->a == instruction->b) ||
        (counts && slot_at(values, instruction->a)->is_constant)) {
        instruction->opcode = RW_OP_NOTHING;
        return;
    }

    rw_mentions mentions;
    rw_list_mentions(values->draft, instruction, &mentions);
    for (uint32_t i = 0; i < mentions.count; i++)
        if (mentions.items[i].role != RW_ROLE_READ)
            values->slots[*mentions.items[i].slot].written_at = values->now;
    if (!only_reads(opcode))
        values->heap_changed_at = values->now;
    if (is_copy)
        note_copy(values, instruction);
    values->just_adopted = opcode == RW_OP_ADOPT ? instruction->a : -1;
    if (rw_opcode_has_arguments(opcode) || opcode == RW_OP_SET_MEMBER ||
        opcode == RW_OP_TAKE_MEMBER || opcode == RW_OP_TAKE || opcode == RW_OP_STORE)
        values->objects_changed_at = values->now;
}

/* ---- Branches ---- */

static const rw_instruction *source_of(const follower *values, int32_t slot)
{
    for (uint32_t i = 0; i < REMEMBERED; i++)
        if (values->recent[i].instruction.a == slot && still_holds(values, &values->recent[i]))
            return &values->recent[i].instruction;
    return NULL;
}

/* Tests the operands of an `and` or an `or` in turn. */
static void split(follower *values, rw_block *block, const rw_instruction *both)
{
    rw_block *second = RW_NEW(values->draft->arena, rw_block);
    *second = (rw_block){.exit = block->exit, .taken = block->taken, .next = block->next};
    second->exit.a = both->c;
    block->exit.a = both->b;
    if ((both->opcode == RW_OP_BOTH) != (block->exit.opcode == RW_OP_IF_EQUAL)) {
        block->exit = rw_branch_inverse(block->exit);
        block->taken = block->next;
    }
    block->next = second;
}

/* Replaces a test of a bool by a test of what that was made from. */
static bool fuse(follower *values, rw_block *block)
{
    rw_instruction *exit = &block->exit;
    if (exit->opcode != RW_OP_IF_EQUAL && exit->opcode != RW_OP_IF_NOT_EQUAL)
        return false;
    const rw_slot *other = slot_at(values, exit->b);
    const rw_instruction *source = source_of(values, exit->a);
    if (!other->is_constant || other->value || !source)
        return false;
    if (source->opcode == RW_OP_NOT || source->opcode == RW_OP_TO_BOOL) {
        exit->a = source->b;
        *exit = source->opcode == RW_OP_NOT ? rw_branch_inverse(*exit) : *exit;
    } else if (source->opcode >= RW_OP_EQUAL && source->opcode <= RW_OP_LESS_EQUAL) {
        rw_instruction branch = {(uint16_t)(RW_OP_IF_EQUAL + source->opcode - RW_OP_EQUAL),
                                 .a = source->b, .b = source->c};
        *exit = exit->opcode == RW_OP_IF_EQUAL ? rw_branch_inverse(branch) : branch;
    } else if (source->opcode == RW_OP_BOTH || source->opcode == RW_OP_EITHER) {
        split(values, block, source);
    } else {
        return false;
    }
    return true;
}

static void decide(const follower *values, rw_block *block)
{
    const rw_instruction *exit = &block->exit;
    if (!rw_branch_compares(exit->opcode))
        return;
    const rw_slot *first = slot_at(values, exit->a);
    const rw_slot *second = slot_at(values, exit->b);
    uint32_t comparison = (uint32_t)(RW_OP_EQUAL + exit->opcode - RW_OP_IF_EQUAL);
    rw_word is_taken = block->taken == block->next;
    if (!is_taken && !(first->is_constant && second->is_constant &&
                       rw_opcode_fold(NULL, comparison, first->value, second->value, &is_taken)))
        return;
    block->next = is_taken ? block->taken : block->next;
    block->taken = NULL;
    block->exit = (rw_instruction){RW_OP_JUMP};
}

static void follow_exit(follower *values, rw_block *block)
{
    substitute(values, &block->exit);
    while (fuse(values, block))
        continue;
    decide(values, block);
    /* A block that splitting made is not in the order yet. */
    if (block->next && !block->next->visit && block->next->taken)
        follow_exit(values, block->next);
}

void rw_graph_propagate(rw_flow_graph *graph, bool prefers_copies)
{
    rw_routine_draft *draft = graph->draft;
    follower values = {draft, prefers_copies,
                       RW_NEW_ARRAY(draft->arena, history, draft->slots.count), draft->slots.count,
                       .just_adopted = -1};
    for (uint32_t i = 0; i < graph->order.count; i++) {
        rw_block *block = graph->order.items[i];
        RW_EACH (rw_instruction, instruction, block->code)
            follow(&values, instruction);
        const rw_block *following = i + 1 < graph->order.count ? graph->order.items[i + 1] : NULL;
        bool goes_on = following && following->predecessors == 1 &&
                       (block->next == following || block->taken == following);
        follow_exit(&values, block);
        if (!goes_on)
            values.run_start = values.now;
    }
}
