/* Works out beforehand what each pop of the flow stack finds. That is nearly always one label, and
 * the stack then need not exist. */
#include "script/compile/compiler.h"

uint32_t rw_flow_target(const rw_flow *flow, const rw_script_function *function, uint32_t label)
{
    uint32_t statement = rw_labels_find(flow->labels, label);
    return statement == RW_NO_STATEMENT ? function->body.count + RW_FLOW_NO_LABEL : statement;
}

/* The top of a stack. NULL is the empty one, and `unknown` one of which nothing is certain. */
typedef struct stack {
    uint32_t target, depth;
    const struct stack *rest;
} stack;

static const stack unknown;

typedef struct tracer {
    rw_arena *arena;
    const rw_script_function *function;
    const rw_flow *flow;
    const stack **stacks; /* Before each statement. */
    bool *is_reached;
    RW_VECTOR(uint32_t) waiting;
} tracer;

static const stack *push(tracer *work, uint32_t target, const stack *rest)
{
    stack top = {target, rest ? rest->depth + 1 : 1, rest};
    return top.depth > RW_SCRIPT_NESTING_LIMIT ? &unknown
                                               : rw_arena_copy(work->arena, &top, 1, sizeof top);
}

/* As much of the top as both have; `known` itself if that is all of it. */
static const stack *merge(tracer *work, const stack *known, const stack *other)
{
    if (known == other)
        return known;
    if (!known || !other || known == &unknown || other == &unknown ||
        known->target != other->target)
        return &unknown;
    const stack *rest = merge(work, known->rest, other->rest);
    return rest == known->rest ? known : push(work, known->target, rest);
}

static void reach(tracer *work, uint32_t statement, const stack *arriving)
{
    if (statement >= work->function->body.count)
        return;
    if (work->is_reached[statement]) {
        arriving = merge(work, work->stacks[statement], arriving);
        if (arriving == work->stacks[statement])
            return;
    }
    work->is_reached[statement] = true;
    work->stacks[statement] = arriving;
    RW_PUSH(work->arena, &work->waiting, statement);
}

/* False at a pop whose target is not certain. */
static bool step(tracer *work, uint32_t index, uint32_t *pop_targets)
{
    const rw_statement *statement = &work->function->body.items[index];
    rw_statement_kind kind = statement->kind;
    const stack *now = work->stacks[index];
    if (kind == RW_STATEMENT_POP_FLOW || kind == RW_STATEMENT_POP_FLOW_UNLESS) {
        if (now == &unknown)
            return false;
        pop_targets[index] = now ? now->target : work->function->body.count + RW_FLOW_EMPTY;
        if (now)
            reach(work, now->target, now->rest);
    } else if (kind == RW_STATEMENT_JUMP || kind == RW_STATEMENT_JUMP_UNLESS) {
        reach(work, rw_flow_target(work->flow, work->function, statement->label), now);
    } else if (kind == RW_STATEMENT_PUSH_FLOW) {
        now = push(work, rw_flow_target(work->flow, work->function, statement->label), now);
    }
    RW_EACH (const uint32_t, entry, statement->entries)
        reach(work, rw_flow_target(work->flow, work->function, *entry), now);
    if (kind != RW_STATEMENT_JUMP && kind != RW_STATEMENT_POP_FLOW &&
        kind != RW_STATEMENT_COMPUTED_JUMP && kind != RW_STATEMENT_RETURN)
        reach(work, index + 1, now);
    return true;
}

rw_flow rw_flow_of(rw_arena *arena, const rw_script_function *function)
{
    uint32_t count = function->body.count;
    rw_flow flow = {rw_labels_of(arena, function)};
    tracer work = {arena, function, &flow, RW_NEW_ARRAY(arena, const stack *, count + 1),
                   RW_NEW_ARRAY(arena, bool, count + 1)};
    uint32_t *pop_targets = RW_NEW_ARRAY(arena, uint32_t, count + 1);
    for (uint32_t i = 0; i < count; i++)
        pop_targets[i] = count + RW_FLOW_EMPTY;
    reach(&work, 0, NULL);
    while (work.waiting.count)
        if (!step(&work, work.waiting.items[--work.waiting.count], pop_targets))
            return flow;
    flow.pop_targets = pop_targets;
    return flow;
}
