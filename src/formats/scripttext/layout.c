/* Unreal's compiler scatters a graph's statements, and strings them together with jumps and a stack
 * of places to go on from. This follows both, and lists the statements in reverse postorder. */
#include "formats/scripttext/layout.h"

#include "script/labels.h"

#define NONE RW_NO_STATEMENT

typedef struct flow_stack {
    uint32_t top; /* A node. */
    const struct flow_stack *rest;
} flow_stack;

/* One for each statement, and one for the end of the function. */
typedef struct node {
    const rw_statement *statement;
    rw_statement_kind kind;
    uint32_t next;   /* Where it goes on; NONE if it does not. */
    uint32_t branch; /* Where a test goes when it fails, or what a push pushes. */
    uint32_t step;
    const flow_stack *stack; /* On reaching it. */
    bool is_entry, is_reached, is_threaded, is_ordered;
} node;

typedef RW_VECTOR(uint32_t) node_list;

typedef struct graph {
    rw_arena *arena;
    node *nodes;
    uint32_t count;
    rw_labels labels;
    node_list pending;
} graph;

static uint32_t find_label(const graph *flow, uint32_t label)
{
    return rw_labels_find(flow->labels, label);
}

static bool connect(graph *flow, uint32_t index)
{
    node *from = &flow->nodes[index];
    rw_statement_kind kind = from->kind;
    bool stops = kind == RW_STATEMENT_RETURN || kind == RW_STATEMENT_POP_FLOW ||
                 kind == RW_STATEMENT_COMPUTED_JUMP;
    from->next = stops ? NONE : index + 1;
    from->branch = NONE;
    RW_EACH (const uint32_t, entry, from->statement->entries) {
        uint32_t target = find_label(flow, *entry);
        if (target == NONE)
            return false;
        flow->nodes[target].is_entry = true;
    }
    if (kind == RW_STATEMENT_JUMP)
        return (from->next = find_label(flow, from->statement->label)) != NONE;
    if (kind == RW_STATEMENT_JUMP_UNLESS || kind == RW_STATEMENT_PUSH_FLOW)
        return (from->branch = find_label(flow, from->statement->label)) != NONE;
    return true;
}

static bool build(graph *flow, const rw_script_function *function)
{
    static const rw_statement end = {RW_STATEMENT_RETURN};
    flow->count = function->body.count + 1;
    flow->nodes = RW_NEW_ARRAY(flow->arena, node, flow->count);
    for (uint32_t i = 0; flow->nodes && i < flow->count; i++) {
        const rw_statement *statement = i < function->body.count ? &function->body.items[i] : &end;
        flow->nodes[i] = (node){statement, statement->kind};
    }
    bool is_whole = flow->nodes != NULL;
    for (uint32_t i = 0; is_whole && i < flow->count; i++)
        is_whole = connect(flow, i);
    return is_whole;
}

static bool are_same(const flow_stack *first, const flow_stack *second)
{
    while (first != second && first && second && first->top == second->top) {
        first = first->rest;
        second = second->rest;
    }
    return first == second;
}

/* False if the node can be reached with two stacks, and that matters. */
static bool reach(graph *flow, uint32_t index, const flow_stack *stack)
{
    while (index != NONE && flow->nodes[index].kind == RW_STATEMENT_LABEL &&
           flow->nodes[index + 1].kind == RW_STATEMENT_RETURN)
        index++;
    node *reached = index == NONE ? NULL : &flow->nodes[index];
    if (!reached || reached->kind == RW_STATEMENT_RETURN)
        return true;
    if (reached->is_reached)
        return are_same(reached->stack, stack);
    reached->is_reached = true;
    reached->stack = stack;
    return RW_PUSH(flow->arena, &flow->pending, index);
}

static bool is_pop(const node *from)
{
    return from->kind == RW_STATEMENT_POP_FLOW || from->kind == RW_STATEMENT_POP_FLOW_UNLESS;
}

static bool follow(graph *flow, const node *from)
{
    const flow_stack *stack = from->stack;
    if (from->kind == RW_STATEMENT_PUSH_FLOW) {
        flow_stack pushed = {from->branch, stack};
        stack = rw_arena_copy(flow->arena, &pushed, 1, sizeof pushed);
        return stack && reach(flow, from->next, stack);
    }
    bool is_certain = reach(flow, from->next, stack) && reach(flow, from->branch, stack);
    RW_EACH (const uint32_t, entry, from->statement->entries)
        is_certain &= reach(flow, find_label(flow, *entry), stack);
    return is_certain && (!is_pop(from) || !stack || reach(flow, stack->top, stack->rest));
}

/* If each statement always finds the same stack, the stack is not needed. */
static void resolve_pops(graph *flow)
{
    bool is_certain = reach(flow, 0, NULL);
    while (is_certain && flow->pending.count > 0)
        is_certain = follow(flow, &flow->nodes[flow->pending.items[--flow->pending.count]]);
    for (node *each = flow->nodes; is_certain && each < flow->nodes + flow->count; each++) {
        if (each->kind == RW_STATEMENT_PUSH_FLOW) {
            each->kind = RW_STATEMENT_JUMP;
            each->branch = NONE;
        } else if (each->kind == RW_STATEMENT_POP_FLOW && each->stack) {
            each->kind = RW_STATEMENT_JUMP;
            each->next = each->stack->top;
        } else if (is_pop(each) && each->stack) {
            each->kind = RW_STATEMENT_JUMP_UNLESS;
            each->branch = each->stack->top;
        }
    }
}

static bool only_leads_on(const node *each)
{
    return each->kind == RW_STATEMENT_JUMP || (each->kind == RW_STATEMENT_LABEL && !each->is_entry);
}

/* The first node from `index` on that does something, or one of a ring that does nothing. */
static uint32_t thread(graph *flow, uint32_t index)
{
    uint32_t last = index;
    while (last != NONE && only_leads_on(&flow->nodes[last]) && !flow->nodes[last].is_threaded) {
        flow->nodes[last].is_threaded = true;
        last = flow->nodes[last].next;
    }
    for (node *passed; index != last; passed->next = last) {
        passed = &flow->nodes[index];
        passed->is_threaded = false;
        index = passed->next;
    }
    if (last != NONE && only_leads_on(&flow->nodes[last])) {
        flow->nodes[last].next = last;
        flow->nodes[last].kind = RW_STATEMENT_JUMP;
    }
    return last;
}

/* What is visited last comes first in the text: a test's success, and the first entry. */
static uint32_t successor(graph *flow, node *from, uint32_t number)
{
    uint32_t entry_count = from->statement->entries.count;
    if (number < entry_count)
        return find_label(flow, from->statement->entries.items[entry_count - 1 - number]);
    uint32_t *edge = number == entry_count ? &from->branch : &from->next;
    return *edge = thread(flow, *edge);
}

static node_list postorder(graph *flow)
{
    typedef struct visit {
        uint32_t index, successors_seen;
    } visit;
    RW_VECTOR(visit) path = {0};
    node_list order = {0};
    uint32_t start = thread(flow, 0);
    flow->nodes[start].is_ordered = true;
    RW_PUSH(flow->arena, &path, ((visit){start}));
    while (path.count > 0) {
        visit *last = &path.items[path.count - 1];
        node *from = &flow->nodes[last->index];
        if (last->successors_seen == from->statement->entries.count + 2) {
            RW_PUSH(flow->arena, &order, last->index);
            path.count--;
            continue;
        }
        uint32_t next = successor(flow, from, last->successors_seen++);
        if (next != NONE && !flow->nodes[next].is_ordered) {
            flow->nodes[next].is_ordered = true;
            RW_PUSH(flow->arena, &path, ((visit){next}));
        }
    }
    return order;
}

bool rw_text_lay_out(const rw_script_function *function, rw_arena *arena, rw_text_steps *steps)
{
    graph flow = {arena, .labels = rw_labels_of(arena, function)};
    if (!build(&flow, function))
        return false;
    resolve_pops(&flow);
    node_list order = postorder(&flow);
    for (uint32_t left = order.count; left > 0; left--) {
        node *each = &flow.nodes[order.items[left - 1]];
        each->step = steps->count;
        if (each->kind != RW_STATEMENT_JUMP)
            RW_PUSH(arena, steps, ((rw_text_step){each->kind, each->statement, each->branch}));
        if (each->next != NONE && (left == 1 || each->next != order.items[left - 2]))
            RW_PUSH(arena, steps, ((rw_text_step){RW_STATEMENT_JUMP, each->statement, each->next}));
    }
    RW_EACH (rw_text_step, step, *steps)
        step->target = step->target == NONE ? 0 : flow.nodes[step->target].step;
    return !arena->failed;
}
