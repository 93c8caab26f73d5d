#include "tools/script/reach.h"

#include "base/text.h"
#include "script/image.h"
#include "script/labels.h"

typedef struct rw_reach_step {
    const rw_script_function *function;
    uint32_t statement;
} step;

/* Of a function that has been reached. */
typedef struct visit {
    bool *is_seen; /* For each statement. */
    rw_labels labels;
    bool is_entered_anywhere;
} visit;

typedef RW_VECTOR(const rw_script_callees *) callee_lists;

static void index_edges(rw_reach *reach)
{
    RW_EACH (const rw_script_edge, edge, reach->program->edges) {
        const char *name = edge->callees->items[0]->name;
        callee_lists *list = rw_folded_find(&reach->callees, edge->caller, name);
        if (!list) {
            list = RW_NEW(&reach->arena, callee_lists);
            rw_folded_put(&reach->callees, &reach->arena, edge->caller, name, list);
        }
        if (list)
            RW_PUSH(&reach->arena, list, edge->callees);
    }
}

bool rw_reach_includes(const rw_reach *reach, const rw_script_function *function)
{
    return rw_table_find(&reach->seen, function, "") != NULL;
}

static void go_to(rw_reach *reach, const rw_script_function *function, uint32_t statement)
{
    rw_arena *arena = &reach->arena;
    visit *seen = rw_table_find(&reach->seen, function, "");
    if (!seen) {
        visit first = {RW_NEW_ARRAY(arena, bool, function->body.count + 1),
                       rw_labels_of(arena, function)};
        seen = rw_arena_copy(arena, &first, 1, sizeof first);
        rw_table_put(&reach->seen, arena, function, "", seen);
        RW_PUSH(arena, &reach->functions, function);
    }
    if (!seen || arena->failed || statement >= function->body.count || seen->is_seen[statement])
        return;
    seen->is_seen[statement] = true;
    RW_PUSH(&reach->arena, &reach->pending, ((step){function, statement}));
}

static void go_to_label(rw_reach *reach, const rw_script_function *function, int64_t label)
{
    const visit *seen = rw_table_find(&reach->seen, function, "");
    if (seen)
        go_to(reach, function, rw_labels_find(seen->labels, (uint32_t)label));
}

/* `entry` is the call's first argument, or NULL. */
static void enter(rw_reach *reach, const rw_script_function *function, const rw_expression *entry)
{
    go_to(reach, function, 0);
    if (function->is_ubergraph && entry && entry->kind == RW_EXPRESSION_INTEGER) {
        go_to_label(reach, function, entry->integer);
        return;
    }
    visit *seen = rw_table_find(&reach->seen, function, "");
    if (!seen || seen->is_entered_anywhere)
        return;
    seen->is_entered_anywhere = true;
    RW_EACH (const rw_statement, statement, function->body) {
        RW_EACH (const uint32_t, label, statement->entries)
            go_to_label(reach, function, *label);
    }
}

/* Nothing is called for an event that no class handles. */
static void note_event(rw_reach *reach, const rw_script_function *caller, const rw_expression *use)
{
    const rw_namesakes *namesakes =
        rw_script_lookup(reach->program, reach->program->image, use->name);
    for (uint32_t i = 0; namesakes && i < namesakes->functions.count; i++) {
        const rw_script_function *event = namesakes->functions.items[i];
        if (event->is_event && !event->has_body &&
            (!use->owner || rw_text_equal_folded(use->owner, event->owner->name)))
            RW_PUSH(&reach->arena, &reach->calls, ((rw_reach_call){caller, event}));
    }
}

static void follow_call(rw_reach *reach, const rw_script_function *caller, const rw_expression *use,
                        const rw_script_callees *callees)
{
    /* All calls of an overridden function share one long list, which is followed once. */
    bool is_shared = callees->count > 1;
    if (is_shared && rw_table_find(&reach->seen, callees, ""))
        return;
    if (is_shared)
        rw_table_put(&reach->seen, &reach->arena, callees, "", reach);
    RW_EACH (const rw_script_function *const, each, *callees) {
        const rw_script_function *callee = *each;
        bool is_other = use->kind == RW_EXPRESSION_FINAL_CALL && callee->is_made_up &&
                        !rw_text_equal_folded(use->owner, callee->owner->name);
        if (callee->has_body)
            enter(reach, callee, use->items.count > 0 && !is_shared ? use->items.items[0] : NULL);
        else if (!is_other)
            RW_PUSH(&reach->arena, &reach->calls, ((rw_reach_call){caller, callee}));
    }
}

/* For a function that the clock is to call, and that code gives as a string. */
static void enter_named(rw_reach *reach, const rw_script_function *caller,
                        const rw_expression *name, const rw_expression *entry)
{
    const rw_script_function *named = name->kind == RW_EXPRESSION_STRING
                                          ? rw_script_find_function(caller->owner, name->name)
                                          : NULL;
    if (named && named->has_body)
        enter(reach, named, entry);
}

static void follow_name(rw_reach *reach, const rw_script_function *caller, const rw_expression *use)
{
    const callee_lists *lists = rw_folded_find(&reach->callees, caller, use->name);
    for (uint32_t i = 0; lists && i < lists->count; i++)
        follow_call(reach, caller, use, lists->items[i]);
    if (!lists)
        note_event(reach, caller, use);
    if (strstr(use->name, "SetTimer")) {
        RW_EACH (rw_expression *const, argument, use->items)
            enter_named(reach, caller, *argument, NULL);
    }
}

static bool is_latent_info(const rw_expression *use)
{
    return use->kind == RW_EXPRESSION_STRUCT && use->type && use->type->name &&
           rw_text_equal(use->type->name, "LatentActionInfo");
}

static void follow(rw_reach *reach, const rw_script_function *function, const rw_expression *use)
{
    if (!use)
        return;
    if (reach->visit)
        reach->visit(reach->context, function, use);
    bool names_function = use->kind == RW_EXPRESSION_CALL ||
                          use->kind == RW_EXPRESSION_FINAL_CALL ||
                          use->kind == RW_EXPRESSION_DELEGATE;
    if (names_function && use->name)
        follow_name(reach, function, use);
    if (is_latent_info(use)) {
        RW_EACH (rw_expression *const, field, use->items)
            enter_named(reach, function, *field, use->items.items[0]);
    }
    RW_EACH (rw_expression *const, item, use->items)
        follow(reach, function, *item);
}

void rw_reach_from(rw_reach *reach, const rw_script_function *function)
{
    if (reach->functions.count == 0) {
        reach->arena.allocator = reach->program->arena.allocator;
        index_edges(reach);
    }
    enter(reach, function, NULL);
    while (reach->pending.count > 0) {
        step next = reach->pending.items[--reach->pending.count];
        const rw_statement *statement = &next.function->body.items[next.statement];
        rw_statement_kind kind = statement->kind;
        follow(reach, next.function, statement->place);
        follow(reach, next.function, statement->value);
        if (kind == RW_STATEMENT_JUMP || kind == RW_STATEMENT_JUMP_UNLESS ||
            kind == RW_STATEMENT_PUSH_FLOW)
            go_to_label(reach, next.function, statement->label);
        if (kind != RW_STATEMENT_JUMP && kind != RW_STATEMENT_COMPUTED_JUMP &&
            kind != RW_STATEMENT_POP_FLOW && kind != RW_STATEMENT_RETURN)
            go_to(reach, next.function, next.statement + 1);
    }
}

void rw_reach_release(rw_reach *reach)
{
    reach->program->arena.failed |= reach->arena.failed;
    rw_arena_release(&reach->arena);
}
