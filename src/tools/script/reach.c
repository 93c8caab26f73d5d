#include "tools/script/reach.h"

#include "base/text.h"
#include "formats/unreal/index.h"

typedef struct rw_reach_step {
    const rw_script_function *function;
    uint32_t statement;
} step;

typedef RW_VECTOR(const rw_script_function *) function_list;

static void index_edges(rw_reach *reach)
{
    RW_EACH (const rw_script_edge, edge, reach->program->edges) {
        function_list *list = rw_ue_table_find(&reach->callees, edge->caller, edge->callee->name);
        if (!list) {
            list = RW_NEW(&reach->arena, function_list);
            rw_ue_table_put(&reach->callees, &reach->arena, edge->caller, edge->callee->name, list);
        }
        if (list)
            RW_PUSH(&reach->arena, list, edge->callee);
    }
}

bool rw_reach_includes(const rw_reach *reach, const rw_script_function *function)
{
    return rw_table_find(&reach->seen, function, "") != NULL;
}

static void go_to(rw_reach *reach, const rw_script_function *function, uint32_t statement)
{
    bool *seen = rw_table_find(&reach->seen, function, "");
    if (!seen) {
        seen = RW_NEW_ARRAY(&reach->arena, bool, function->body.count + 1);
        rw_table_put(&reach->seen, &reach->arena, function, "", seen);
        RW_PUSH(&reach->arena, &reach->functions, function);
    }
    if (!seen || reach->arena.failed || statement >= function->body.count || seen[statement])
        return;
    seen[statement] = true;
    RW_PUSH(&reach->arena, &reach->pending, ((step){function, statement}));
}

static void go_to_label(rw_reach *reach, const rw_script_function *function, int64_t label)
{
    for (uint32_t i = 0; i < function->body.count; i++) {
        const rw_statement *statement = &function->body.items[i];
        if (statement->kind == RW_STATEMENT_LABEL && statement->label == label)
            go_to(reach, function, i);
    }
}

/* `entry` is the call's first argument, or NULL. */
static void enter(rw_reach *reach, const rw_script_function *function, const rw_expression *entry)
{
    go_to(reach, function, 0);
    if (function->is_ubergraph && entry && entry->kind == RW_EXPRESSION_INTEGER) {
        go_to_label(reach, function, entry->integer);
        return;
    }
    RW_EACH (const rw_statement, statement, function->body) {
        RW_EACH (const uint32_t, label, statement->entries)
            go_to_label(reach, function, *label);
    }
}

/* Nothing is called for an event that no class handles. */
static void note_event(rw_reach *reach, const rw_script_function *caller, const rw_expression *use)
{
    RW_EACH (rw_script_class *const, owner, reach->program->classes) {
        const rw_script_function *event = rw_script_own_function(*owner, use->name);
        if (event && event->is_event && !event->has_body &&
            (!use->owner || rw_text_equal_folded(use->owner, (*owner)->name)))
            RW_PUSH(&reach->arena, &reach->calls, ((rw_script_edge){caller, event}));
    }
}

static void follow_name(rw_reach *reach, const rw_script_function *caller, const rw_expression *use)
{
    function_list *callees = rw_ue_table_find(&reach->callees, caller, use->name);
    for (uint32_t i = 0; callees && i < callees->count; i++) {
        const rw_script_function *callee = callees->items[i];
        bool is_other = use->kind == RW_EXPRESSION_FINAL_CALL && callee->is_made_up &&
                        !rw_text_equal_folded(use->owner, callee->owner->name);
        if (callee->has_body)
            enter(reach, callee, use->items.count > 0 ? use->items.items[0] : NULL);
        else if (!is_other)
            RW_PUSH(&reach->arena, &reach->calls, ((rw_script_edge){caller, callee}));
    }
    if (!callees)
        note_event(reach, caller, use);
    /* A timer names the function that it calls. */
    for (uint32_t i = 0; strstr(use->name, "SetTimer") && i < use->items.count; i++) {
        const rw_expression *name = use->items.items[i];
        const rw_script_function *timed = name->kind == RW_EXPRESSION_STRING
                                              ? rw_script_find_function(caller->owner, name->name)
                                              : NULL;
        if (timed && timed->has_body)
            enter(reach, timed, NULL);
    }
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
    if (use->kind == RW_EXPRESSION_STRUCT && use->items.count > 0 && use->type->name &&
        rw_text_equal(use->type->name, "LatentActionInfo"))
        go_to_label(reach, function, use->items.items[0]->integer);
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
