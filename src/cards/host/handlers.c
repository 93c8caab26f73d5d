/* Finds the handlers of a class of cards. */
#include "cards/host/library.h"

#include "base/text.h"
#include "script/program.h"

rw_card_event rw_card_event_named(const char *name)
{
    int event = 0;
    while (event < RW_CARD_EVENT_COUNT &&
           !rw_text_equal_folded(rw_card_event_infos[event].name, name))
        event++;
    return (rw_card_event)event;
}

static bool can_hold(rw_script_kind kind, rw_card_value value)
{
    switch (value) {
    case RW_VALUE_CARD:
        return kind == RW_SCRIPT_OBJECT;
    case RW_VALUE_BOOL:
        return kind == RW_SCRIPT_BOOL;
    case RW_VALUE_TEXT:
        return kind == RW_SCRIPT_STRING || kind == RW_SCRIPT_NAME || kind == RW_SCRIPT_TEXT;
    case RW_VALUE_ID:
    case RW_VALUE_NUMBER:
        return kind == RW_SCRIPT_INT;
    default:
        return kind == RW_SCRIPT_BYTE || kind == RW_SCRIPT_INT;
    }
}

static bool fits(const rw_script_function *handler, rw_card_event event)
{
    const rw_card_parameter *parameters = rw_card_event_infos[event].parameters;
    if (handler->result || handler->parameters.count > RW_CARD_ARGUMENT_LIMIT)
        return false;
    for (uint32_t i = 0; i < handler->parameters.count; i++) {
        if (!parameters[i].name ||
            !can_hold(handler->parameters.items[i]->type->kind, parameters[i].value))
            return false;
    }
    return true;
}

/* One that is named like an event and that no script calls can only be waiting for the host. */
static bool awaits_the_host(const rw_script_function *function)
{
    const char *rest = rw_text_after(function->name, "On");
    if (!function->is_event && !(rest && rw_is_upper(*rest)))
        return false;
    RW_EACH (const rw_script_edge, edge, function->owner->program->edges) {
        RW_EACH (const rw_script_function *const, callee, *edge->callees)
            if (*callee == function)
                return false;
    }
    return true;
}

static void take_function(rw_card_script *script, const rw_script_function *function,
                          rw_arena *arena)
{
    if (!function->has_body ||
        rw_script_find_function(script->of_class, function->name) != function)
        return;
    rw_card_event event = rw_card_event_named(function->name);
    if (event < RW_CARD_EVENT_COUNT && fits(function, event)) {
        script->handlers[event] = function;
        script->events |= RW_EVENT_BIT(event);
    } else if (event < RW_CARD_EVENT_COUNT || awaits_the_host(function)) {
        RW_PUSH(arena, &script->strays, function);
        RW_PUSH(arena, &script->gaps, rw_arena_format(arena, "event %s", function->name));
    }
}

const rw_card_script *rw_card_script_create(const rw_script_class *of_class, rw_arena *arena)
{
    rw_card_script *script = RW_NEW(arena, rw_card_script);
    if (!script)
        return NULL;
    script->of_class = of_class;
    for (const rw_script_class *owner = of_class; owner; owner = owner->parent) {
        RW_EACH (rw_script_function *const, function, owner->functions)
            take_function(script, *function, arena);
        RW_EACH (const rw_script_finding, finding, owner->program->findings) {
            if (finding->kind == RW_FINDING_ASSUMED_MEMBER && finding->function &&
                finding->function->owner == owner)
                RW_PUSH(arena, &script->gaps, rw_arena_format(arena, "member %s", finding->detail));
        }
    }
    return script;
}
