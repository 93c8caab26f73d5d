/* Which slots may still be read, at each point of the code. */
#include "script/optimise/graph.h"

static void set_live(const rw_flow_graph *graph, uint64_t *live, int32_t slot, bool is_live)
{
    uint64_t *word = &live[graph->bits[slot] / 64];
    uint64_t bit = (uint64_t)1 << (graph->bits[slot] % 64);
    *word = is_live ? *word | bit : *word & ~bit;
}

static bool is_read(const rw_flow_graph *graph, const rw_instruction *instruction,
                    rw_operand_role role)
{
    bool fills = role == RW_ROLE_FILLED || role == RW_ROLE_ADDRESSED ||
                 (role == RW_ROLE_CHANGED && instruction->opcode == RW_OP_SET_FIELD);
    return role != RW_ROLE_SET && !(fills && graph->counts_only_reads);
}

void rw_live_before(const rw_flow_graph *graph, rw_instruction *instruction, uint64_t *live)
{
    rw_mentions mentions;
    rw_list_mentions(graph->draft, instruction, &mentions);
    for (uint32_t i = 0; i < mentions.count; i++)
        if (!is_read(graph, instruction, mentions.items[i].role))
            set_live(graph, live, *mentions.items[i].slot, false);
    for (uint32_t i = 0; i < mentions.count; i++)
        if (is_read(graph, instruction, mentions.items[i].role))
            set_live(graph, live, *mentions.items[i].slot, true);
}

void rw_live_at_end(const rw_flow_graph *graph, rw_block *block, uint64_t *live)
{
    for (uint32_t i = 0; i < graph->kept_words; i++)
        live[i] = (block->taken ? block->taken->live.items[i] : 0) |
                  (block->next ? block->next->live.items[i] : 0);
    const rw_routine_draft *draft = graph->draft;
    if (!block->next && !graph->counts_only_reads)
        for (uint32_t slot = 0; slot < draft->argument_count; slot++)
            set_live(graph, live, (int32_t)slot, draft->slots.items[slot].is_output);
    rw_live_before(graph, &block->exit, live);
}

/* Marks the slots that a block reads before it has set them. */
static void mark_crossing(const rw_flow_graph *graph, rw_block *block, const rw_block **set_in,
                          bool *crosses)
{
    for (uint32_t at = 0; at <= block->code.count; at++) {
        rw_instruction *instruction =
            at < block->code.count ? &block->code.items[at] : &block->exit;
        rw_mentions mentions;
        rw_list_mentions(graph->draft, instruction, &mentions);
        for (uint32_t i = 0; i < mentions.count; i++) {
            int32_t slot = *mentions.items[i].slot;
            crosses[slot] |= mentions.items[i].role != RW_ROLE_SET && set_in[slot] != block &&
                             !graph->draft->slots.items[slot].is_constant;
        }
        for (uint32_t i = 0; i < mentions.count; i++)
            set_in[*mentions.items[i].slot] = block;
    }
}

static void assign_bits(rw_flow_graph *graph)
{
    const rw_routine_draft *draft = graph->draft;
    uint32_t count = draft->slots.count;
    const rw_block **set_in = RW_NEW_ARRAY(draft->arena, const rw_block *, count);
    bool *crosses = RW_NEW_ARRAY(draft->arena, bool, count);
    memset(crosses, true, draft->argument_count);
    RW_EACH (rw_block *const, block, graph->order)
        mark_crossing(graph, *block, set_in, crosses);

    graph->bits = RW_NEW_ARRAY(draft->arena, uint32_t, count);
    uint32_t bit = 0;
    for (uint32_t slot = 0; slot < count; slot++)
        if (crosses[slot])
            graph->bits[slot] = bit++;
    graph->kept_words = bit / 64 + 1;
    bit = 64 * graph->kept_words;
    for (uint32_t slot = 0; slot < count; slot++)
        if (!crosses[slot])
            graph->bits[slot] = bit++;
    graph->live_words = bit / 64 + 1;
}

void rw_graph_find_live(rw_flow_graph *graph)
{
    rw_arena *arena = graph->draft->arena;
    assign_bits(graph);
    size_t kept_bytes = graph->kept_words * sizeof(uint64_t);
    RW_EACH (rw_block *const, block, graph->order) {
        if (RW_RESERVE(arena, &(*block)->live, graph->kept_words))
            memset((*block)->live.items, 0, kept_bytes);
    }
    uint64_t *live = RW_NEW_ARRAY(arena, uint64_t, graph->live_words);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (uint32_t position = graph->order.count; position--;) {
            rw_block *block = graph->order.items[position];
            rw_live_at_end(graph, block, live);
            for (uint32_t i = block->code.count; i--;)
                rw_live_before(graph, &block->code.items[i], live);
            /* Other changes are seen by the blocks that are still to come in this round. */
            has_changed |= block->starts_loop && memcmp(block->live.items, live, kept_bytes) != 0;
            memcpy(block->live.items, live, kept_bytes);
        }
    }
}

uint64_t *rw_live_at_entry(const rw_flow_graph *graph)
{
    uint64_t *live = RW_NEW_ARRAY(graph->draft->arena, uint64_t, graph->live_words);
    return memcpy(live, graph->entry->live.items, graph->kept_words * sizeof *live);
}

static const bool *as_flags(const rw_flow_graph *graph, const uint64_t *live,
                            bool includes_addressed)
{
    const rw_routine_draft *draft = graph->draft;
    bool *flags = RW_NEW_ARRAY(draft->arena, bool, draft->slots.count);
    for (uint32_t slot = 0; slot < draft->slots.count; slot++)
        flags[slot] = rw_is_live(graph, live, (int32_t)slot) ||
                      (includes_addressed && draft->slots.items[slot].is_addressed);
    return flags;
}

const bool *rw_draft_exposed_slots(rw_routine_draft *draft)
{
    rw_flow_graph graph = rw_graph_of(draft);
    rw_graph_find_live(&graph);
    uint64_t *live = RW_NEW_ARRAY(draft->arena, uint64_t, graph.live_words);
    uint64_t *exposed = rw_live_at_entry(&graph);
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
    return as_flags(&graph, exposed, true);
}

const bool *rw_draft_early_reads(rw_routine_draft *draft)
{
    rw_flow_graph graph = rw_graph_of(draft);
    graph.counts_only_reads = true;
    rw_graph_find_live(&graph);
    return as_flags(&graph, rw_live_at_entry(&graph), false);
}
