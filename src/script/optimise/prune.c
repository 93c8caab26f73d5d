/* Goes backwards through each block, knowing which slots are still wanted. */
#include "script/optimise/graph.h"

enum {
    LOOK_BACK = 64,
};

typedef struct pruner {
    const rw_flow_graph *graph;
    rw_routine_draft *draft;
    rw_instruction *code, *end; /* Of the block. */
    uint64_t *live;
} pruner;

static const rw_slot *slot_at(const pruner *work, int32_t slot)
{
    return &work->draft->slots.items[slot];
}

static bool is_dead(const pruner *work, int32_t slot)
{
    return !rw_is_live(work->graph, work->live, slot) && !slot_at(work, slot)->is_addressed;
}

/* Whether it holds its value until an instruction writes to it. */
static bool is_variable(const pruner *work, int32_t slot)
{
    return (slot_at(work, slot)->is_owner || (uint32_t)slot < work->draft->argument_count) &&
           !slot_at(work, slot)->is_addressed;
}

/* Whether the instruction names the slot in one of these roles. */
static bool names(const pruner *work, rw_instruction *instruction, int32_t slot, uint32_t roles)
{
    rw_mentions mentions;
    rw_list_mentions(work->draft, instruction, &mentions);
    for (uint32_t i = 0; i < mentions.count; i++)
        if (*mentions.items[i].slot == slot && (mentions.items[i].role & roles))
            return true;
    return false;
}

static void rename_slot(const pruner *work, rw_instruction *instruction, int32_t from, int32_t to,
                        uint32_t roles)
{
    rw_mentions mentions;
    rw_list_mentions(work->draft, instruction, &mentions);
    for (uint32_t i = 0; i < mentions.count; i++)
        if (*mentions.items[i].slot == from && (mentions.items[i].role & roles))
            *mentions.items[i].slot = to;
}

/* The nearest earlier instruction that defines `defined` or names `other`; or NULL. */
static rw_instruction *look_back(const pruner *work, rw_instruction *from, int32_t defined,
                                 int32_t other, uint32_t roles)
{
    for (rw_instruction *at = from; at > work->code && from - at < LOOK_BACK;) {
        at--;
        if (names(work, at, defined, RW_ROLE_SET) || names(work, at, other, roles))
            return at;
    }
    return NULL;
}

static void rename_between(const pruner *work, rw_instruction *after, rw_instruction *copy)
{
    for (rw_instruction *at = after + 1; at < copy; at++)
        rename_slot(work, at, copy->b, copy->a, RW_ROLE_READ | RW_ROLES_IN_PLACE);
    copy->opcode = RW_OP_NOTHING;
}

/* "t = a + b; x = t" becomes "x = a + b". */
static void write_directly(const pruner *work, rw_instruction *move)
{
    if (!is_dead(work, move->b) || slot_at(work, move->b)->is_owner ||
        slot_at(work, move->a)->is_addressed)
        return;
    rw_instruction *source = look_back(work, move, move->b, move->a, RW_ROLES_OF_SLOTS);
    if (!source || !names(work, source, move->b, RW_ROLE_SET) ||
        names(work, source, move->a, RW_ROLES_WRITING))
        return;
    rename_slot(work, source, move->b, move->a, RW_ROLE_SET);
    rename_between(work, source, move);
}

/* A new value that passes through a variable, and is not wanted there, goes straight on. */
static void skip_variable(const pruner *work, rw_instruction *copy)
{
    rw_instruction *before = copy > work->code ? copy - 1 : NULL;
    if (!before || before->opcode != RW_OP_ADOPT || before->a != copy->b || !is_dead(work, copy->b))
        return;
    before->a = copy->a;
    copy->opcode = RW_OP_NOTHING;
}

/* "t = s; retain s; append to t; s adopts t" appends to s, which need not then be copied. */
static void change_in_place(const pruner *work, rw_instruction *adopt)
{
    if (!is_dead(work, adopt->b) || slot_at(work, adopt->a)->is_addressed)
        return;
    rw_instruction *retain = look_back(work, adopt, adopt->b, adopt->a, RW_ROLES_OF_SLOTS);
    if (!retain || retain == work->code || retain->opcode != RW_OP_RETAIN)
        return;
    rw_instruction *move = retain - 1;
    if (move->opcode != RW_OP_MOVE || move->a != adopt->b || move->b != adopt->a)
        return;
    move->opcode = retain->opcode = RW_OP_NOTHING;
    rename_between(work, retain, adopt);
}

static bool is_followed_by(const pruner *work, const rw_instruction *instruction, rw_opcode opcode,
                           int32_t slot)
{
    return instruction + 1 < work->end && instruction[1].opcode == opcode &&
           instruction[1].a == slot;
}

/* "t = s; retain s" takes a string from s, if that is not wanted again. A call may halt, and an
 * output has then to be whole. */
static void take_string(const pruner *work, rw_instruction *retain)
{
    rw_instruction *move = retain > work->code ? retain - 1 : NULL;
    rw_slot *source = &work->draft->slots.items[retain->a];
    if (retain->layout != RW_SCRIPT_STRING || !move || move->opcode != RW_OP_MOVE ||
        move->b != retain->a || !source->is_owner || !is_dead(work, retain->a) ||
        (source->is_output && !is_followed_by(work, retain, RW_OP_APPEND, move->a)))
        return;
    source->is_written = true;
    move->opcode = RW_OP_STEAL;
    retain->opcode = RW_OP_NOTHING;
}

/* Whether the operands of a SLICE still mean the same at a later instruction. */
static bool can_wait(const pruner *work, const rw_instruction *slice, rw_instruction *until)
{
    if (!is_variable(work, slice->b))
        return false;
    for (size_t i = 1; i < RW_COUNT_OF(slice->operands); i++) {
        int32_t slot = slice->operands[i];
        if (slot_at(work, slot)->is_addressed)
            return false;
        for (rw_instruction *at = until; at > slice; at--)
            if (names(work, at, slot, RW_ROLES_WRITING))
                return false;
    }
    return true;
}

/* A part of a string that is only cut out to be appended is appended from where it lies. */
static void skip_slice(const pruner *work, rw_instruction *append)
{
    int32_t part = append->b;
    rw_instruction *slice = look_back(work, append, part, part, RW_ROLES_OF_SLOTS);
    rw_instruction *holding = NULL; /* What keeps the part alive, or lets it go. */
    if (slice && slice > work->code && slice->opcode == RW_OP_ADOPT && slice->a == part &&
        slice[-1].a == slice->b && is_dead(work, part))
        holding = slice--;
    else if (slice && slice->a == part && is_followed_by(work, append, RW_OP_RELEASE, part))
        holding = append + 1;
    if (!holding || slice->opcode != RW_OP_SLICE || part == append->a ||
        !can_wait(work, slice, append))
        return;
    *append = (rw_instruction){RW_OP_APPEND_SLICE, .a = append->a, .b = slice->b, .c = slice->c,
                               .d = slice->d};
    slice->opcode = holding->opcode = RW_OP_NOTHING;
}

/* A variable that stays as it is keeps its value alive by itself. */
static void skip_counting(const pruner *work, rw_instruction *release)
{
    int32_t slot = release->a;
    if (!is_variable(work, slot))
        return;
    for (rw_instruction *at = release; at > work->code && release - at < LOOK_BACK;) {
        at--;
        if (at->opcode == RW_OP_RETAIN && at->a == slot) {
            at->opcode = release->opcode = RW_OP_NOTHING;
            return;
        }
        if (names(work, at, slot, RW_ROLES_WRITING))
            return;
    }
}

static void simplify(const pruner *work, rw_instruction *instruction)
{
    if (rw_opcodes[instruction->opcode].is_pure && is_dead(work, instruction->a))
        instruction->opcode = RW_OP_NOTHING;
    else if (instruction->opcode == RW_OP_MOVE)
        write_directly(work, instruction);
    else if (instruction->opcode == RW_OP_COPY)
        skip_variable(work, instruction);
    else if (instruction->opcode == RW_OP_ADOPT)
        change_in_place(work, instruction);
    else if (instruction->opcode == RW_OP_RETAIN)
        take_string(work, instruction);
    else if (instruction->opcode == RW_OP_APPEND)
        skip_slice(work, instruction);
    else if (instruction->opcode == RW_OP_RELEASE)
        skip_counting(work, instruction);
}

static void close_gaps(rw_block *block)
{
    uint32_t kept = 0;
    RW_EACH (const rw_instruction, instruction, block->code)
        if (instruction->opcode != RW_OP_NOTHING)
            block->code.items[kept++] = *instruction;
    block->code.count = kept;
}

void rw_graph_prune(rw_flow_graph *graph)
{
    rw_graph_find_live(graph);
    pruner work = {graph, graph->draft, NULL, NULL,
                   RW_NEW_ARRAY(graph->draft->arena, uint64_t, graph->live_words)};
    RW_EACH (rw_block *const, each, graph->order) {
        rw_block *block = *each;
        close_gaps(block);
        work.code = block->code.items;
        work.end = block->code.count ? work.code + block->code.count : NULL;
        rw_live_at_end(graph, block, work.live);
        for (uint32_t i = block->code.count; i--;) {
            simplify(&work, &work.code[i]);
            rw_live_before(graph, &work.code[i], work.live);
        }
        close_gaps(block);
    }
}
