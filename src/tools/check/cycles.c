/* Entries that lead back to themselves and so never finish. */
#include "tools/check/checker.h"

#include "base/text.h"
#include "battle/compile/compiler.h"

enum {
    NAMED_STEP_LIMIT = 8,
};

typedef struct step {
    rw_node *node;
    uint32_t next_link;
} step;

typedef struct cycle_search {
    rw_checker *checker;
    rw_graph *graph;
    uint32_t open, closed; /* The marks of nodes on the path, and of those that are done with. */
    RW_VECTOR(step) path;  /* Not the call stack, because a chain may be as long as its file. */
    rw_node_list looping_effects;
    uint32_t *numbers[RW_KIND_COUNT]; /* Lent to each compiler, and all 0 in between. */
} cycle_search;

static void report_cycle(cycle_search *search, const rw_link *closing, const char *code)
{
    rw_checker *checker = search->checker;
    rw_span origin = closing->value->written->origin;
    if (!rw_checker_claim(checker, RW_SEVERITY_ERROR, origin, code))
        return;

    const rw_entry *entry = closing->to->entry;
    const char *chain = entry->id;
    const step *last = &search->path.items[search->path.count - 1];
    for (int i = 0; last[-i].node != closing->to; i++) {
        bool is_cut = i == NAMED_STEP_LIMIT;
        chain = rw_arena_format(&checker->arena, "%s -> %s",
                                is_cut ? "..." : last[-i].node->entry->id, chain);
        if (is_cut)
            break;
    }
    RW_ERROR(checker->found, origin, code, "%s cycle: '%s' depends on itself (%s -> %s)",
             entry->kind->name, entry->id, entry->id, chain);
    rw_hint(checker->found, "remove one of these links");
}

static void follow(cycle_search *search, const rw_link *link)
{
    rw_arena *arena = &search->checker->arena;
    const rw_kind *kind = link->from->entry->kind;
    if (!link->is_active || !link->to || link->to->entry->kind != kind ||
        link->to->mark == search->closed)
        return;

    if (link->to->mark != search->open) {
        link->to->mark = search->open;
        RW_PUSH(arena, &search->path, (step){.node = link->to});
    } else if (kind == &rw_effect_kind) {
        RW_PUSH(arena, &search->looping_effects, link->to);
    } else if (kind == &rw_validator_kind) {
        report_cycle(search, link, "validator-cycle");
    } else if (kind == &rw_formula_kind) {
        report_cycle(search, link, "formula-cycle");
    }
}

static void search_from(cycle_search *search, rw_node *start)
{
    start->mark = search->open;
    RW_PUSH(&search->checker->arena, &search->path, (step){.node = start});
    while (search->path.count > 0) {
        step *last = &search->path.items[search->path.count - 1];
        if (last->next_link < last->node->outgoing.count) {
            follow(search, last->node->outgoing.items[last->next_link++]);
        } else {
            last->node->mark = search->closed;
            search->path.count--;
        }
    }
}

static void restate_effect_cycles(rw_checker *checker, const rw_compiler *compiler)
{
    RW_EACH (const rw_diagnostic, message, compiler->diagnostics->list) {
        if (!rw_text_equal(message->code, "effect-cycle"))
            continue;
        RW_EACH (const rw_entry *const, effect, compiler->reached[RW_KIND_EFFECT].entries) {
            rw_span origin = (*effect)->origin;
            if (origin.source && origin.line == message->line && origin.column == message->column &&
                rw_text_equal(origin.source->path, message->file))
                rw_checker_restate(checker, message, RW_SEVERITY_ERROR, origin);
        }
    }
}

/* Many loops of effects end, by chance or a validator. The compiler knows which cannot. */
static void judge_effect(cycle_search *search, const rw_node *effect, uint32_t judged)
{
    rw_checker *checker = search->checker;
    rw_allocator allocator = checker->arena.allocator;
    rw_diagnostics messages = {.arena.allocator = allocator};
    rw_rules rules = {.arena.allocator = allocator, .copies = 1};
    const rw_rules_def def = {.without_abilities = true};
    rw_compiler compiler = {
        &rules, &def, search->graph->entries, &messages, {.allocator = allocator}};
    for (int kind = 0; kind < RW_KIND_COUNT; kind++)
        compiler.reached[kind].numbers = search->numbers[kind];
    rw_compile_builtin_words(&compiler);
    rw_compile_reach(&compiler, effect->entry);

    void (*const stages[])(rw_compiler *) = {rw_compile_decode, rw_compile_validators,
                                             rw_compile_effects};
    for (size_t i = 0; i < RW_COUNT_OF(stages); i++) {
        if (messages.error_count == 0 && !compiler.scratch.failed && !rules.arena.failed)
            stages[i](&compiler);
    }
    checker->arena.failed |= compiler.scratch.failed || rules.arena.failed || messages.arena.failed;
    restate_effect_cycles(checker, &compiler);
    for (int kind = 0; kind < RW_KIND_COUNT; kind++) {
        RW_EACH (const rw_entry *const, reached, compiler.reached[kind].entries) {
            rw_graph_node(search->graph, *reached)->mark = judged;
            search->numbers[kind][(*reached)->index] = 0;
        }
    }

    rw_arena_release(&compiler.scratch);
    rw_arena_release(&rules.arena);
    rw_arena_release(&messages.arena);
}

void rw_check_cycles(rw_checker *checker, rw_graph *graph)
{
    cycle_search search = {.checker = checker, .graph = graph};
    search.open = rw_graph_new_mark(graph);
    search.closed = rw_graph_new_mark(graph);
    RW_EACH (rw_node, node, graph->nodes) {
        if (node->mark != search.closed)
            search_from(&search, node);
    }

    for (int kind = 0; kind < RW_KIND_COUNT; kind++)
        search.numbers[kind] =
            RW_NEW_ARRAY(&checker->arena, uint32_t, graph->entries->by_kind[kind].count);
    uint32_t judged = rw_graph_new_mark(graph);
    RW_EACH (rw_node *const, effect, search.looping_effects) {
        if ((*effect)->mark != judged && !checker->arena.failed)
            judge_effect(&search, *effect, judged);
    }
}
