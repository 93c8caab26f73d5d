/* Which slots may still be read, at each point of the code. */
#include "script/optimise/graph.h"

static void set_live(uint64_t *live, int32_t slot, bool is_live)
{
    uint64_t bit = (uint64_t)1 << (slot % 64);
    live[slot / 64] = is_live ? live[slot / 64] | bit : live[slot / 64] & ~bit;
}

static char role_of(const rw_graph *graph, const rw_instruction *instruction, char role)
{
    bool fills = role == 'O' || (role == 'M' && instruction->opcode == RW_OP_SET_FIELD);
    return (char)(graph->counts_only_reads && (fills || role == 'A') ? 'D' : role);
}

void rw_live_before(const rw_graph *graph, rw_instruction *instruction, uint64_t *live)
{
    rw_mentions mentions;
    rw_list_mentions(graph->draft, instruction, &mentions);
    for (uint32_t i = 0; i < mentions.count; i++)
        if (role_of(graph, instruction, mentions.items[i].role) == 'D')
            set_live(live, *mentions.items[i].slot, false);
    for (uint32_t i = 0; i < mentions.count; i++)
        if (role_of(graph, instruction, mentions.items[i].role) != 'D')
            set_live(live, *mentions.items[i].slot, true);
}

void rw_live_at_end(const rw_graph *graph, rw_block *block, uint64_t *live)
{
    for (uint32_t i = 0; i < graph->live_words; i++)
        live[i] =
            (block->taken ? block->taken->live[i] : 0) | (block->next ? block->next->live[i] : 0);
    const rw_draft *draft = graph->draft;
    if (!block->next && !graph->counts_only_reads)
        for (uint32_t slot = 0; slot < draft->argument_count; slot++)
            set_live(live, (int32_t)slot, draft->slots.items[slot].is_output);
    rw_live_before(graph, &block->exit, live);
}

void rw_graph_find_live(rw_graph *graph)
{
    rw_arena *arena = graph->draft->arena;
    uint32_t words = graph->draft->slots.count / 64 + 1;
    RW_EACH (rw_block *const, block, graph->order) {
        if (words != graph->live_words || !(*block)->live)
            (*block)->live = RW_NEW_ARRAY(arena, uint64_t, words);
        memset((*block)->live, 0, words * sizeof(uint64_t));
    }
    graph->live_words = words;
    uint64_t *live = RW_NEW_ARRAY(arena, uint64_t, words);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (uint32_t position = graph->order.count; position--;) {
            rw_block *block = graph->order.items[position];
            rw_live_at_end(graph, block, live);
            for (uint32_t i = block->code.count; i--;)
                rw_live_before(graph, &block->code.items[i], live);
            has_changed |= memcmp(block->live, live, words * sizeof *live) != 0;
            memcpy(block->live, live, words * sizeof *live);
        }
    }
}

static const bool *as_flags(rw_draft *draft, const uint64_t *live, bool includes_addressed)
{
    bool *flags = RW_NEW_ARRAY(draft->arena, bool, draft->slots.count);
    for (uint32_t slot = 0; slot < draft->slots.count; slot++)
        flags[slot] = rw_is_live(live, (int32_t)slot) ||
                      (includes_addressed && draft->slots.items[slot].is_addressed);
    return flags;
}

const bool *rw_draft_exposed_slots(rw_draft *draft)
{
    rw_graph graph = rw_graph_of(draft);
    rw_graph_find_live(&graph);
    uint64_t *live = RW_NEW_ARRAY(draft->arena, uint64_t, graph.live_words);
    uint64_t *exposed =
        rw_arena_copy(draft->arena, graph.entry->live, graph.live_words, sizeof *live);
    RW_EACH (rw_block *const, block, graph.order) {
        rw_live_at_end(&graph, *block, live);
        for (uint32_t i = (*block)->code.count; i--;) {
            rw_instruction *instruction = &(*block)->code.items[i];
            rw_live_before(&graph, instruction, live);
            if (rw_opcode_calls_out(instruction->opcode))
                for (uint32_t word = 0; word < graph.live_words; word++)
                    exposed[word] |= live[word];
        }
    }
    return as_flags(draft, exposed, true);
}

const bool *rw_draft_early_reads(rw_draft *draft)
{
    rw_graph graph = rw_graph_of(draft);
    graph.counts_only_reads = true;
    rw_graph_find_live(&graph);
    return as_flags(draft, graph.entry->live, false);
}
