/* Describes the host to the linker. */
#include "cards/host/library.h"

#include "base/text.h"
#include "cards/host/functions.h"
#include "script/program.h"

#include <stdio.h>

/* The class of `cardFunction`, as Unreal names it once compiled, and as text does. */
#define COMPILED_FUNCTIONS_CLASS "BP_CardFunctions_C"
#define FUNCTIONS_CLASS "BP_CardFunctions"

static const rw_script_host_enum enums[] = {
    {"CardSide", "None, Left, Right"},
    {"CardLocation", "None, LeftDeck, RightDeck, LeftHand, RightHand, LeftSupport, RightSupport, "
                     "Frontline, Discard, Deck"},
    {"CardType", "None, Location, Order, Tank, Fighter, Bomber, Infantry, Artillery, AntiAir, "
                 "AntiTank, TankDestroyer, Gotcha, Wildcard"},
    {"Change", "Bonus, Permanent, Set, Suppress, Remove, VeteranSet, CustomAdd, CustomRemove, "
               "Combat, Unused"},
};

void rw_refuse_card_call(const rw_script_call *call, const char *reason)
{
    char name[200];
    snprintf(name, sizeof name, "%s: %s", call->function->name, reason);
    rw_cards_tally(call->context, name);
}

static void call_bonus_function(rw_script_call *call)
{
    if (rw_game_of_call(call)->intent.is_trial)
        rw_refuse_card_call(call, "nothing may change while a play is only considered");
    else
        ((const rw_card_function *)call->data)->call(call);
}

static void call_effect(rw_script_call *call)
{
    if (!rw_game_of_call(call)->intent.is_staging)
        call_bonus_function(call);
}

typedef struct description {
    rw_arena *arena;
    const char *functions_class;
    RW_VECTOR(rw_script_host_function) functions;
} description;

/* `shared` gives the owner and role, and any guard through which the rows are called. */
static void add_row(description *host, rw_script_host_function shared, const rw_card_function *row)
{
    shared.name = row->name;
    shared.signature = row->signature;
    if (!row->signature && shared.role == RW_SCRIPT_PROPERTY)
        shared.signature = host->functions_class;
    shared.call = shared.call ? shared.call : row->call;
    shared.data = row;
    RW_PUSH(host->arena, &host->functions, shared);
}

static void add_rows(description *host, rw_script_host_function shared,
                     const rw_card_function *rows)
{
    for (const rw_card_function *row = rows; row->name; row++) {
        const char *gap = strstr(row->name, "%s");
        if (!gap)
            add_row(host, shared, row);
        for (uint32_t bit = 0; gap && bit < RW_KEYWORD_COUNT; bit++) {
            rw_card_function *made = rw_arena_copy(host->arena, row, 1, sizeof *row);
            if (!made)
                return;
            made->name = rw_text_spliced(host->arena, row->name, (size_t)(gap - row->name), 2,
                                         rw_keyword_names[bit]);
            made->variant = 1U << bit;
            add_row(host, shared, made);
        }
    }
}

const char *rw_card_event_signature(rw_card_event event, rw_arena *arena)
{
    static const char *const types[] = {
        [RW_VALUE_CARD] = RW_CARD_CLASS, [RW_VALUE_ID] = "int",
        [RW_VALUE_NUMBER] = "int",       [RW_VALUE_BOOL] = "bool",
        [RW_VALUE_SIDE] = "CardSide",    [RW_VALUE_LOCATION] = "CardLocation",
        [RW_VALUE_METHOD] = "byte",      [RW_VALUE_TEXT] = "string",
    };
    const rw_card_parameter *parameters = rw_card_event_infos[event].parameters;
    const char *list = "";
    for (size_t i = 0; i < RW_CARD_ARGUMENT_LIMIT && parameters[i].name; i++)
        list = rw_arena_format(arena, "%s%s%s%s: %s", list, i > 0 ? ", " : "",
                               parameters[i].flow == RW_FLOW_IN ? "" : "out ", parameters[i].name,
                               types[parameters[i].value]);
    return rw_arena_format(arena, "(%s)", list);
}

static void describe(description *host)
{
    const char *owner = host->functions_class;
    add_rows(host, (rw_script_host_function){RW_CARD_CLASS, .role = RW_SCRIPT_PROPERTY},
             rw_card_properties);
    add_rows(host, (rw_script_host_function){RW_CARD_CLASS}, rw_card_questions);
    add_rows(host, (rw_script_host_function){owner}, rw_card_queries);
    add_rows(host, (rw_script_host_function){owner}, rw_card_store_functions);
    add_rows(host, (rw_script_host_function){owner, .call = call_bonus_function},
             rw_card_bonus_functions);
    add_rows(host, (rw_script_host_function){owner, .call = call_effect}, rw_card_effects);
    for (int event = 0; event < RW_CARD_EVENT_COUNT; event++) {
        rw_script_host_function declared = {
            RW_CARD_CLASS, rw_card_event_infos[event].name,
            rw_card_event_signature((rw_card_event)event, host->arena), .role = RW_SCRIPT_EVENT};
        RW_PUSH(host->arena, &host->functions, declared);
    }
}

bool rw_is_card_class(const rw_script_class *of_class)
{
    const rw_script_class *ancestor = of_class->parent;
    while (ancestor && !rw_text_equal_folded(ancestor->name, RW_CARD_CLASS))
        ancestor = ancestor->parent;
    return ancestor != NULL;
}

/* These serve only the network and the screen. Their parameters are not known, so the host cannot
 * declare them. */
static bool is_idle(const rw_statement *statement)
{
    const rw_expression *call = statement->kind == RW_STATEMENT_EVALUATE ? statement->value : NULL;
    while (call && call->kind == RW_EXPRESSION_CONTEXT && call->items.count == 2)
        call = call->items.items[1];
    return call && (call->kind == RW_EXPRESSION_CALL || call->kind == RW_EXPRESSION_FINAL_CALL) &&
           call->name &&
           (rw_text_equal_folded(call->name, "PersistCustomFields") ||
            rw_text_equal_folded(call->name, "ShowNotification") ||
            rw_text_equal_folded(call->name, "AddToBattleLog"));
}

static void drop_idle_calls(rw_script_function *function)
{
    uint32_t kept = 0;
    RW_EACH (const rw_statement, statement, function->body) {
        if (!is_idle(statement))
            function->body.items[kept++] = *statement;
    }
    function->body.count = kept;
}

void rw_card_library_offer(const rw_card_library *library, rw_nearest *nearest)
{
    RW_EACH (rw_script_class *const, each, library->program->classes) {
        if (rw_is_card_class(*each))
            rw_nearest_offer(nearest, (*each)->name);
    }
}

bool rw_is_printed_member(const char *name)
{
    static const char *const unread[] = {"title", "text", "rarity", "usedTriggers"};
    const char *keyword = rw_text_after_folded(name, "has");
    bool is_found = false;
    for (size_t i = 0; i < RW_COUNT_OF(unread); i++)
        is_found |= rw_text_equal_folded(unread[i], name);
    for (size_t i = 0; keyword && i < RW_KEYWORD_COUNT; i++)
        is_found |= rw_text_equal_folded(rw_keyword_names[i], keyword);
    for (const rw_card_function *property = rw_card_properties; property->name; property++)
        is_found |= rw_text_equal_folded(property->name, name);
    return is_found;
}

/* What is printed on a card has gone into the catalog, where layers may have changed it. Scripts
 * read it back through the host. */
static void drop_printed_defaults(rw_script_class *of_class)
{
    uint32_t kept = 0;
    RW_EACH (const rw_script_default, given, of_class->defaults) {
        if (!rw_is_printed_member(given->name))
            of_class->defaults.items[kept++] = *given;
    }
    of_class->defaults.count = kept;
}

static rw_card_event_shape shape_of(const rw_card_event_info *event)
{
    rw_card_event_shape shape = {.first_output = RW_CARD_ARGUMENT_LIMIT};
    for (uint8_t i = RW_CARD_ARGUMENT_LIMIT; i-- > 0;) {
        const rw_card_parameter *parameter = &event->parameters[i];
        if (parameter->name && parameter->value == RW_VALUE_CARD)
            shape.cards |= (uint8_t)(1U << i);
        if (parameter->flow != RW_FLOW_IN)
            shape.first_output = i;
        if (parameter->flow == RW_FLOW_CHAIN)
            shape.chained = i;
    }
    return shape;
}

rw_status rw_card_library_link(rw_card_library *library, rw_arena *arena,
                               rw_diagnostics *diagnostics)
{
    rw_script_program *program = library->program;
    description host = {arena, FUNCTIONS_CLASS};
    RW_EACH (rw_script_class *const, each, program->classes) {
        if (rw_text_equal_folded((*each)->name, COMPILED_FUNCTIONS_CLASS))
            host.functions_class = COMPILED_FUNCTIONS_CLASS;
    }
    describe(&host);
    RW_EACH (rw_script_class *const, each, program->classes) {
        RW_EACH (rw_script_function *const, function, (*each)->functions)
            drop_idle_calls(*function);
        if (rw_is_card_class(*each))
            drop_printed_defaults(*each);
    }
    if (arena->failed)
        return RW_ERROR_MEMORY;

    const rw_script_host_class classes[] = {
        {RW_CARD_CLASS, NULL,
         "storedNumbers: map<string, int>, storedStrings: map<string, string>"},
        {host.functions_class},
    };
    rw_script_host offered = {
        host.functions.items, host.functions.count, classes, RW_COUNT_OF(classes), enums,
        RW_COUNT_OF(enums)};
    rw_status status = rw_script_link(program, &offered, diagnostics);
    if (status != RW_OK)
        return status;
    for (int event = 0; event < RW_CARD_EVENT_COUNT; event++)
        library->shapes[event] = shape_of(&rw_card_event_infos[event]);
    library->base = rw_script_find_class(program, RW_CARD_CLASS);
    library->functions = rw_script_find_class(program, host.functions_class);
    library->stores[0] = rw_script_find_member(library->base, "storedNumbers");
    library->stores[1] = rw_script_find_member(library->base, "storedStrings");
    return RW_OK;
}
