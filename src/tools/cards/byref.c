/* byref: an output can also be read, and a function that only reads one is taking it as an input.
 * Given a variable that its caller never filled, it runs without error and does nothing. */
#include "tools/cards/auditor.h"

#include "base/text.h"

typedef struct uses {
    const char *name;
    uint32_t mentions, writes;
} uses;

static bool names(const rw_expression *expression, const char *name)
{
    return expression && expression->kind == RW_EXPRESSION_VARIABLE &&
           rw_text_equal_folded(expression->name, name);
}

/* The variable that a place lies in. */
static const rw_expression *root_of(const rw_expression *place)
{
    while (place && place->items.count > 0 &&
           (place->kind == RW_EXPRESSION_ELEMENT || place->kind == RW_EXPRESSION_FIELD))
        place = place->items.items[0];
    return place;
}

static bool is_call(const rw_expression *expression)
{
    return expression->kind == RW_EXPRESSION_CALL || expression->kind == RW_EXPRESSION_FINAL_CALL;
}

static bool is_filling(const rw_expression *call)
{
    static const char *const verbs[] = {"Add",    "AddUnique", "AddItems", "Append",
                                        "Insert", "Set",       "Resize"};
    bool is_found = false;
    for (size_t i = 0; is_call(call) && i < RW_COUNT_OF(verbs); i++)
        is_found |= rw_text_ends_with_folded(call->name, verbs[i]);
    return is_found;
}

/* The function with a body, or the host's, that a call in `caller` may mean; or NULL. */
static const rw_script_function *
callee_of(const rw_auditor *auditor, const rw_script_function *caller, const rw_expression *call)
{
    RW_EACH (const rw_script_function *const, callee, auditor->functions[caller->index].callees) {
        if (is_call(call) && rw_text_equal_folded((*callee)->name, call->name))
            return *callee;
    }
    return NULL;
}

static void count_in(const rw_auditor *auditor, const rw_script_function *function,
                     const rw_expression *expression, uses *found)
{
    if (!expression)
        return;
    found->mentions += names(expression, found->name);
    rw_expression *const *items = expression->items.items;
    if (expression->items.count > 0 && names(root_of(items[0]), found->name)) {
        bool is_method = expression->kind == RW_EXPRESSION_CONTEXT && expression->items.count > 1;
        found->writes += is_filling(is_method ? items[1] : expression);
    }
    const rw_script_function *callee = callee_of(auditor, function, expression);
    for (uint32_t i = 0; i < expression->items.count; i++) {
        found->writes += callee && i < callee->parameters.count &&
                         callee->parameters.items[i]->passing != RW_PASS_VALUE &&
                         names(root_of(items[i]), found->name);
        count_in(auditor, function, items[i], found);
    }
}

/* Setting a variable to zero, as its declaration does, is no use of it. */
static uses uses_of(const rw_auditor *auditor, const rw_script_function *function, const char *name)
{
    uses found = {name};
    RW_EACH (const rw_statement, statement, function->body) {
        if (statement->value && statement->value->kind == RW_EXPRESSION_ZERO)
            continue;
        found.writes += names(root_of(statement->place), name);
        count_in(auditor, function, statement->place, &found);
        count_in(auditor, function, statement->value, &found);
    }
    return found;
}

static bool is_input_by_address(const rw_auditor *auditor, const rw_script_function *callee,
                                const rw_script_variable *parameter)
{
    if (!callee->has_body)
        return parameter->passing != RW_PASS_OUT && parameter->type->kind == RW_SCRIPT_ARRAY;
    if (parameter->passing == RW_PASS_VALUE)
        return false;
    uses found = uses_of(auditor, callee, parameter->name);
    return found.mentions > 0 && found.writes == 0;
}

typedef struct inspection {
    rw_auditor *auditor;
    const rw_card_def *card;
    const rw_script_function *caller;
    rw_span span;
} inspection;

/* An ubergraph's locals are also filled from outside it, and are named for that. */
static bool is_unfilled(const inspection *look, const rw_expression *argument)
{
    if (argument->kind != RW_EXPRESSION_VARIABLE ||
        !rw_script_variable_find(look->caller->locals, argument->name) ||
        (look->caller->is_ubergraph && rw_text_after_folded(argument->name, "K2Node_")))
        return false;
    return uses_of(look->auditor, look->caller, argument->name).mentions == 1;
}

static void inspect(const inspection *look, const rw_expression *expression)
{
    if (!expression)
        return;
    RW_EACH (rw_expression *const, item, expression->items)
        inspect(look, *item);
    const rw_script_function *callee = callee_of(look->auditor, look->caller, expression);
    if (callee)
        rw_auditor_count(look->auditor);
    for (uint32_t i = 0; callee && i < callee->parameters.count; i++) {
        const rw_script_variable *parameter = callee->parameters.items[i];
        const rw_expression *argument =
            i < expression->items.count ? expression->items.items[i] : NULL;
        if (!is_input_by_address(look->auditor, callee, parameter) ||
            (argument && !is_unfilled(look, argument)))
            continue;
        rw_auditor_fail(look->auditor, look->card, look->span, "%s reads '%s', but %s.%s %s",
                        callee->name, parameter->name, look->caller->owner->name,
                        look->caller->name,
                        argument ? "never fills the variable that it passes" : "passes nothing");
    }
}

rw_status rw_audit_byref(rw_auditor *auditor, const rw_card_def *card)
{
    rw_arena scratch = {.allocator = auditor->arena.allocator};
    rw_function_list reached = rw_auditor_reach(auditor, card, &scratch);
    RW_EACH (const rw_script_function *const, function, reached) {
        RW_EACH (const rw_statement, statement, (*function)->body) {
            rw_span span = statement->span.source ? statement->span : (*function)->span;
            inspect(&(inspection){auditor, card, *function, span}, statement->value);
        }
    }
    bool has_failed = scratch.failed;
    rw_arena_release(&scratch);
    return has_failed ? RW_ERROR_MEMORY : RW_OK;
}
