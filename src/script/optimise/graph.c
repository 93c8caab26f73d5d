/* Cuts code into blocks and puts them in order. Unreal scatters a graph's nodes over the code, so
 * this removes most of its jumps. */
#include "script/optimise/graph.h"

static rw_block *labelled(rw_routine_draft *draft, rw_block **labels, int32_t label)
{
    if (!labels[label])
        labels[label] = RW_NEW(draft->arena, rw_block);
    return labels[label];
}

rw_flow_graph rw_graph_of(rw_routine_draft *draft)
{
    rw_block **labels = RW_NEW_ARRAY(draft->arena, rw_block *, draft->label_count + 1);
    rw_flow_graph graph = {draft, RW_NEW(draft->arena, rw_block)};
    rw_block *block = graph.entry;
    RW_EACH (const rw_instruction, instruction, draft->code) {
        uint32_t opcode = instruction->opcode;
        bool jumps = rw_opcode_jumps(opcode);
        if (opcode == RW_OP_LABEL) {
            block->exit.opcode = RW_OP_JUMP;
            block->next = labelled(draft, labels, instruction->c);
            block = block->next;
        } else if (jumps || opcode == RW_OP_RETURN || opcode == RW_OP_HALT) {
            rw_block *following = RW_NEW(draft->arena, rw_block);
            block->exit = *instruction;
            if (jumps)
                block->next = labelled(draft, labels, instruction->c);
            if (jumps && opcode != RW_OP_JUMP) {
                block->taken = block->next;
                block->next = following;
            }
            block = following;
        } else if (opcode != RW_OP_NOTHING) {
            RW_PUSH(draft->arena, &block->code, *instruction);
        }
    }
    block->exit.opcode = RW_OP_RETURN;
    rw_graph_tidy(&graph);
    return graph;
}

rw_instruction rw_branch_inverse(rw_instruction branch)
{
    rw_instruction inverse = {.a = branch.b, .b = branch.a};
    if (branch.opcode == RW_OP_IF_EQUAL || branch.opcode == RW_OP_IF_NOT_EQUAL) {
        inverse = branch;
        inverse.opcode = branch.opcode == RW_OP_IF_EQUAL ? RW_OP_IF_NOT_EQUAL : RW_OP_IF_EQUAL;
    } else {
        inverse.opcode = branch.opcode == RW_OP_IF_LESS ? RW_OP_IF_LESS_EQUAL : RW_OP_IF_LESS;
    }
    return inverse;
}

/* Follows empty blocks, but only so far, since they may form a ring. */
static rw_block *destination(rw_block *block)
{
    for (int hops = 0; block && hops < 64; hops++) {
        if (block->code.count || block->exit.opcode != RW_OP_JUMP)
            break;
        block = block->next;
    }
    return block;
}

static void arrive(rw_flow_graph *graph, rw_block *block)
{
    block->visit = graph->visit;
    block->predecessors = 0;
    block->starts_loop = false;
    block->taken = destination(block->taken);
    block->next = destination(block->next);
}

static void count_edge(const rw_block *from, rw_block *to)
{
    if (to) {
        to->predecessors++;
        to->starts_loop |= to->position <= from->position;
    }
}

/* Reverse postorder. Whatever is searched last comes first, so `next` follows its block. */
static void put_in_order(rw_flow_graph *graph)
{
    rw_arena *arena = graph->draft->arena;
    RW_VECTOR(rw_block *) path = {0};
    graph->visit++;
    graph->order.count = 0;
    arrive(graph, graph->entry);
    RW_PUSH(arena, &path, graph->entry);
    while (path.count) {
        rw_block *block = path.items[path.count - 1];
        rw_block *onward = block->taken;
        if (!onward || onward->visit == graph->visit)
            onward = block->next;
        if (onward && onward->visit != graph->visit) {
            arrive(graph, onward);
            RW_PUSH(arena, &path, onward);
        } else {
            path.count--;
            RW_PUSH(arena, &graph->order, block);
        }
    }

    rw_block **order = graph->order.items;
    uint32_t count = graph->order.count;
    for (uint32_t i = 0; i < count / 2; i++) {
        rw_block *first = order[i];
        order[i] = order[count - 1 - i];
        order[count - 1 - i] = first;
    }
    graph->entry->predecessors++;
    for (uint32_t i = 0; i < count; i++)
        order[i]->position = i;
    for (uint32_t i = 0; i < count; i++) {
        count_edge(order[i], order[i]->taken);
        count_edge(order[i], order[i]->next);
    }
}

static void absorb_followers(rw_flow_graph *graph, rw_block *block)
{
    while (block->exit.opcode == RW_OP_JUMP && block->next != block &&
           block->next->predecessors == 1) {
        rw_block *follower = block->next;
        RW_EACH (const rw_instruction, instruction, follower->code)
            RW_PUSH(graph->draft->arena, &block->code, *instruction);
        block->exit = follower->exit;
        block->taken = follower->taken;
        block->next = follower->next;
        *follower = (rw_block){.exit.opcode = RW_OP_RETURN};
    }
}

void rw_graph_tidy(rw_flow_graph *graph)
{
    put_in_order(graph);
    RW_EACH (rw_block *const, block, graph->order)
        absorb_followers(graph, *block);
    put_in_order(graph);
}
