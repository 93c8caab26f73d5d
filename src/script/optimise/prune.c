/* Goes backwards through each block, knowing which slots are still wanted. */
#include "script/optimise/graph.h"

enum {
    LOOK_BACK = 64,
};

typedef struct pruner {
    rw_draft *draft;
    rw_instruction *code;
    uint64_t *live;
} pruner;

static const rw_slot *slot_at(const pruner *work, int32_t slot)
{
    return &work->draft->slots.items[slot];
}

static bool is_dead(const pruner *work, int32_t slot)
{
    return !rw_is_live(work->live, slot) && !slot_at(work, slot)->is_addressed;
}

/* Whether the instruction names the slot in one of these roles. */
static bool names(const pruner *work, rw_instruction *instruction, int32_t slot, const char *roles)
{
    rw_mentions mentions;
    rw_list_mentions(work->draft, instruction, &mentions);
    for (uint32_t i = 0; i < mentions.count; i++)
        if (*mentions.items[i].slot == slot && strchr(roles, mentions.items[i].role))
            return true;
    return false;
}

static void rename_slot(const pruner *work, rw_instruction *instruction, int32_t from, int32_t to,
                        const char *roles)
{
    rw_mentions mentions;
    rw_list_mentions(work->draft, instruction, &mentions);
    for (uint32_t i = 0; i < mentions.count; i++)
        if (*mentions.items[i].slot == from && strchr(roles, mentions.items[i].role))
            *mentions.items[i].slot = to;
}

/* The nearest earlier instruction that defines `defined` or names `other`; or NULL. */
static rw_instruction *look_back(const pruner *work, rw_instruction *from, int32_t defined,
                                 int32_t other, const char *roles)
{
    for (rw_instruction *at = from; at > work->code && from - at < LOOK_BACK;) {
        at--;
        if (names(work, at, defined, "D") || names(work, at, other, roles))
            return at;
    }
    return NULL;
}

static void rename_between(const pruner *work, rw_instruction *after, rw_instruction *copy)
{
    for (rw_instruction *at = after + 1; at < copy; at++)
        rename_slot(work, at, copy->b, copy->a, "UMO");
    copy->opcode = RW_OP_NOTHING;
}

/* "t = a + b; x = t" becomes "x = a + b". */
static void write_directly(const pruner *work, rw_instruction *move)
{
    if (!is_dead(work, move->b) || slot_at(work, move->b)->is_owner ||
        slot_at(work, move->a)->is_addressed)
        return;
    rw_instruction *source = look_back(work, move, move->b, move->a, "UDMO");
    if (!source || !names(work, source, move->b, "D") || names(work, source, move->a, "DMO"))
        return;
    rename_slot(work, source, move->b, move->a, "D");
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
    rw_instruction *retain = look_back(work, adopt, adopt->b, adopt->a, "UDMO");
    if (!retain || retain == work->code || retain->opcode != RW_OP_RETAIN)
        return;
    rw_instruction *move = retain - 1;
    if (move->opcode != RW_OP_MOVE || move->a != adopt->b || move->b != adopt->a)
        return;
    move->opcode = retain->opcode = RW_OP_NOTHING;
    rename_between(work, retain, adopt);
}

/* "t = s; retain s; append to t" takes the string from s, if that is not wanted again. */
static void take_string(const pruner *work, rw_instruction *append)
{
    if (append - work->code < 2)
        return;
    rw_instruction *move = append - 2;
    rw_instruction *retain = append - 1;
    if (move->opcode != RW_OP_MOVE || retain->opcode != RW_OP_RETAIN || move->a != append->a ||
        retain->a != move->b || append->b == move->b || !slot_at(work, move->b)->is_owner ||
        !is_dead(work, move->b))
        return;
    move->opcode = RW_OP_STEAL;
    retain->opcode = RW_OP_NOTHING;
}

/* A variable that stays as it is keeps its value alive by itself. */
static void skip_counting(const pruner *work, rw_instruction *release)
{
    int32_t slot = release->a;
    bool is_variable =
        slot_at(work, slot)->is_owner || (uint32_t)slot < work->draft->argument_count;
    if (!is_variable || slot_at(work, slot)->is_addressed)
        return;
    for (rw_instruction *at = release; at > work->code && release - at < LOOK_BACK;) {
        at--;
        if (at->opcode == RW_OP_RETAIN && at->a == slot) {
            at->opcode = release->opcode = RW_OP_NOTHING;
            return;
        }
        if (names(work, at, slot, "DMO"))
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
    else if (instruction->opcode == RW_OP_APPEND)
        take_string(work, instruction);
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

void rw_graph_prune(rw_graph *graph)
{
    rw_graph_find_live(graph);
    pruner work = {graph->draft, NULL,
                   RW_NEW_ARRAY(graph->draft->arena, uint64_t, graph->live_words)};
    RW_EACH (rw_block *const, each, graph->order) {
        rw_block *block = *each;
        close_gaps(block);
        work.code = block->code.items;
        rw_live_at_end(graph, block, work.live);
        for (uint32_t i = block->code.count; i--;) {
            simplify(&work, &work.code[i]);
            rw_live_before(graph, &work.code[i], work.live);
        }
        close_gaps(block);
    }
}
