/* A draft as blocks of straight code, and the passes over them. */
#ifndef RW_SCRIPT_OPTIMISE_GRAPH_H
#define RW_SCRIPT_OPTIMISE_GRAPH_H

#include "script/optimise/draft.h"

typedef struct rw_block rw_block;

struct rw_block {
    RW_VECTOR(rw_instruction) code;
    rw_instruction exit;    /* A branch, JUMP, RETURN or HALT. */
    rw_block *taken, *next; /* A JUMP has only `next`. */
    uint32_t predecessors, position, visit;
    bool starts_loop;         /* It follows itself, or a later block. */
    RW_VECTOR(uint64_t) live; /* The slots that may be read from its start on. */
};

typedef struct rw_flow_graph {
    rw_routine_draft *draft;
    rw_block *entry;
    RW_VECTOR(rw_block *) order; /* Those that can be reached; only loops lead backwards. */
    uint32_t visit;
    /* A set of live slots has a bit for each. Most slots never outlast a block, so the others have
     * the first bits, and a block keeps only the words that hold those. */
    uint32_t *bits;
    uint32_t live_words, kept_words;
    bool counts_only_reads; /* Handing an output back or on does not count as reading it. */
} rw_flow_graph;

rw_flow_graph rw_graph_of(rw_routine_draft *draft);

/* Skips and joins blocks where it can, and puts them in order. */
void rw_graph_tidy(rw_flow_graph *graph);

/* The comparing branch that jumps exactly when this one does not. */
rw_instruction rw_branch_inverse(rw_instruction branch);

static inline bool rw_branch_compares(uint32_t opcode)
{
    return opcode >= RW_OP_IF_EQUAL && opcode <= RW_OP_IF_LESS_EQUAL;
}

static inline bool rw_is_live(const rw_flow_graph *graph, const uint64_t *live, int32_t slot)
{
    uint32_t bit = graph->bits[slot];
    return live[bit / 64] >> (bit % 64) & 1;
}

void rw_graph_find_live(rw_flow_graph *graph);

/* A new set, of the slots that are live at the start of the function. */
uint64_t *rw_live_at_entry(const rw_flow_graph *graph);

/* Fills `live` for the point before the block's exit, and moves it back over one instruction. */
void rw_live_at_end(const rw_flow_graph *graph, rw_block *block, uint64_t *live);
void rw_live_before(const rw_flow_graph *graph, rw_instruction *instruction, uint64_t *live);

/* Reuses values that are already at hand, and fuses comparisons with branches. After "x = y",
 * later code reads y; or, with `prefers_copies`, x. */
void rw_graph_propagate(rw_flow_graph *graph, bool prefers_copies);

/* Removes what is not needed, and writes values straight to where they are going. */
void rw_graph_prune(rw_flow_graph *graph);

#endif
