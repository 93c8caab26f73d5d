/* Which function a call means. */
#include "script/compile/compiler.h"

/* ---- Functions that nobody has ---- */

static bool is_variable(const rw_expression *argument)
{
    return argument->kind == RW_EXPRESSION_VARIABLE || argument->kind == RW_EXPRESSION_MEMBER;
}

const rw_script_function *rw_made_up_function(rw_script_compiler *compiler,
                                              const rw_call_site *site)
{
    rw_linker *linker = compiler->linker;
    const rw_expression *call = site->call;
    uint32_t count =
        call->items.count < RW_ARGUMENT_LIMIT - 2 ? call->items.count : RW_ARGUMENT_LIMIT - 2;
    const rw_script_type *types[RW_ARGUMENT_LIMIT];
    const rw_script_class *owner = call->owner
                                       ? rw_script_find_class(compiler->program, call->owner)
                                       : site->receiver.of_class;
    const char *key =
        rw_arena_format(&linker->scratch, "%p %p", (const void *)owner, (const void *)site->wanted);
    for (uint32_t i = 0; i < count; i++) {
        types[i] = rw_probe_type(compiler, call->items.items[i]);
        key = rw_arena_format(&linker->scratch, "%s %p %d", key, (const void *)types[i],
                              is_variable(call->items.items[i]));
    }
    const char *name = call->name ? call->name : "";
    rw_script_function *function =
        rw_table_find(&linker->made, rw_link_namesakes(linker, name), key);
    if (function)
        return function;

    function = RW_NEW(linker->lasting, rw_script_function);
    *function = (rw_script_function){name, owner ? (rw_script_class *)owner : linker->anywhere,
                                     .is_made_up = true};
    for (uint32_t i = 0; i < count; i++) {
        const char *number = rw_arena_format(&linker->scratch, "%u", (unsigned)i);
        rw_script_variable *parameter =
            rw_script_variable_add(compiler->program, &function->parameters, number, types[i]);
        parameter->passing = is_variable(call->items.items[i]) ? RW_PASS_REF : RW_PASS_VALUE;
    }
    if (rw_is_known(site->wanted))
        function->result =
            rw_script_variable_add(compiler->program, NULL, "ReturnValue", site->wanted);
    rw_link_add_function(linker, function);
    rw_table_put(&linker->made, &linker->arena, rw_link_namesakes(linker, name),
                 rw_arena_text(&linker->arena, key), function);
    return function;
}

static void warn_of_unknown(rw_script_compiler *compiler, const rw_call_site *site)
{
    const char *name = site->call->name;
    rw_diagnostics *diagnostics = compiler->linker->diagnostics;
    RW_WARNING(diagnostics, compiler->span, "script-unknown-function",
               "nobody has a function '%s' for this call, which will be skipped", name);
    rw_nearest nearest = {.wanted = name};
    RW_EACH (rw_script_function *const, function, compiler->linker->anywhere->functions)
        rw_nearest_offer(&nearest, (*function)->name);
    for (const rw_script_class *at = site->receiver.of_class; at; at = at->parent)
        RW_EACH (rw_script_function *const, function, at->functions)
            rw_nearest_offer(&nearest, (*function)->name);
    rw_offer_standard(&nearest, "");
    rw_hint_nearest(diagnostics, &nearest);
}

static rw_callee unknown_callee(rw_script_compiler *compiler, const rw_call_site *site)
{
    if (!compiler->is_tolerant && !compiler->linker->is_survey)
        warn_of_unknown(compiler, site);
    return (rw_callee){rw_made_up_function(compiler, site)};
}

/* ---- Functions of classes ---- */

/* The one that would run, else the nearest declaration; or NULL. */
static const rw_script_function *declared_in(const rw_script_class *heir, const char *name)
{
    const rw_script_function *function = rw_script_find_function(heir, name);
    for (const rw_script_class *at = heir; at && !function; at = at->parent) {
        function = rw_script_own_function(at, name);
        for (uint32_t i = 0; i < at->interfaces.count && !function; i++)
            function = rw_script_own_function(at->interfaces.items[i], name);
    }
    return function;
}

/* Whether an object that is known to be of `of_class` may also be of `other`. */
static bool may_be(const rw_linker *linker, const rw_script_class *of_class,
                   const rw_script_class *other)
{
    return !of_class || of_class->is_interface || other->is_interface || !of_class->is_declared ||
           rw_link_derives(linker, other, of_class) || rw_link_derives(linker, of_class, other) ||
           (!other->is_declared && of_class->is_imported);
}

static void ask_for_references(rw_linker *linker, const rw_script_function *callee)
{
    if (callee->has_body && !linker->is_survey &&
        !(*rw_link_number(linker, callee, "references"))++)
        RW_PUSH(&linker->arena, &linker->needing_references, (rw_script_function *)callee);
}

void rw_note_call(rw_script_compiler *compiler, const rw_script_function *callee,
                  bool with_references)
{
    rw_linker *linker = compiler->linker;
    rw_script_callees *alone = rw_table_find(&linker->made, callee, "alone");
    if (!alone) {
        alone = RW_NEW(linker->lasting, rw_script_callees);
        RW_PUSH(linker->lasting, alone, callee);
        rw_table_put(&linker->made, &linker->arena, callee, "alone", alone);
    }
    if (compiler->function)
        rw_link_edge(linker, compiler->function, alone);
    if (with_references)
        ask_for_references(linker, callee);
}

/* What a call by one name may reach, through an object of one class. */
typedef struct reachable {
    rw_script_callees runnable;
    bool is_declared;
} reachable;

static const reachable *find_reachable(rw_linker *linker, const rw_script_class *of_class,
                                       const rw_namesakes *namesakes)
{
    const char *key =
        rw_arena_format(&linker->scratch, "from %u", of_class ? (unsigned)of_class->index : 0U);
    reachable *found = rw_table_find(&linker->made, namesakes, key);
    if (found)
        return found;
    found = RW_NEW(linker->lasting, reachable);
    rw_table_put(&linker->made, &linker->arena, namesakes, rw_arena_text(&linker->arena, key),
                 found);
    RW_EACH (rw_script_function *const, function, namesakes->functions) {
        if (!may_be(linker, of_class, (*function)->owner))
            continue;
        found->is_declared = true;
        if (rw_function_is_runnable(*function))
            RW_PUSH(linker->lasting, &found->runnable, *function);
    }
    return found;
}

bool rw_note_reachable(rw_script_compiler *compiler, const rw_script_class *of_class,
                       const char *name, bool with_references)
{
    rw_linker *linker = compiler->linker;
    const rw_namesakes *namesakes = rw_link_namesakes(linker, name);
    const reachable *found = find_reachable(linker, of_class, namesakes);
    if (compiler->function)
        rw_link_edge(linker, compiler->function, &found->runnable);
    /* Objects are not checked against their types, so any of them may be reached. */
    if (with_references && !linker->is_survey &&
        !(*rw_link_number(linker, namesakes, "references"))++) {
        RW_EACH (rw_script_function *const, function, namesakes->functions)
            ask_for_references(linker, *function);
    }
    return found->is_declared;
}

/* How many of the functions belong to classes that are numbered below `number`. */
static uint32_t count_below(rw_script_functions functions, uint32_t number)
{
    uint32_t low = 0, high = functions.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (functions.items[middle]->owner->index < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Whether some heir of `of_class` runs another function of the same name. */
static bool has_rival(rw_linker *linker, const rw_script_class *of_class,
                      const rw_script_function *function)
{
    rw_script_functions namesakes = rw_link_namesakes(linker, function->name)->functions;
    uint32_t first = 0, end = namesakes.count;
    if (of_class && !of_class->is_interface && of_class->is_declared) {
        first = count_below(namesakes, of_class->index);
        end = count_below(namesakes, linker->image->classes.items[of_class->index].family_end);
    }
    for (uint32_t i = first; i < end; i++)
        if (namesakes.items[i] != function && rw_function_is_runnable(namesakes.items[i]))
            return true;
    return false;
}

static rw_callee dispatch(rw_script_compiler *compiler, const rw_call_site *site,
                          const rw_script_function *function)
{
    const rw_script_class *of_class = site->receiver.of_class;
    bool is_inherited = rw_link_derives(
        compiler->linker, of_class ? of_class : compiler->linker->anywhere, function->owner);
    bool is_certain = !function->has_body || (is_inherited && site->receiver.kind != RW_TO_OBJECT);
    if (function->host_call && !is_inherited)
        is_certain = false;
    bool is_by_row =
        !function->is_static && (!is_certain || has_rival(compiler->linker, of_class, function));
    return (rw_callee){function, .is_by_row = is_by_row};
}

/* A function of a class that the receiver may turn out to be of, or a static one. */
static const rw_script_function *find_namesake(rw_script_compiler *compiler,
                                               const rw_call_site *site, bool is_static)
{
    const rw_script_function *best = NULL;
    RW_EACH (rw_script_function *const, each,
             rw_link_namesakes(compiler->linker, site->call->name)->functions) {
        const rw_script_function *function = *each;
        if (is_static ? !function->is_static || !rw_function_is_runnable(function)
                      : !may_be(compiler->linker, site->receiver.of_class, function->owner))
            continue;
        if (function->parameters.count == site->call->items.count)
            return function;
        if (!best && !compiler->is_tolerant)
            best = function;
    }
    return best;
}

static rw_callee find_by_name(rw_script_compiler *compiler, rw_call_site *site)
{
    const char *name = site->call->name;
    const rw_script_function *declared = declared_in(site->receiver.of_class, name);
    if (declared && (rw_function_is_runnable(declared) || declared->is_event))
        return dispatch(compiler, site, declared);
    const rw_script_function *offered = rw_script_own_function(compiler->linker->anywhere, name);
    if (offered)
        return dispatch(compiler, site, offered);

    const rw_standard *standard = rw_find_standard(compiler, name);
    if (site->receiver.kind != RW_TO_OBJECT) {
        const rw_script_function *anywhere = declared ? NULL : find_namesake(compiler, site, true);
        if (anywhere) {
            site->receiver = (rw_receiver){RW_TO_DEFAULTS, .of_class = anywhere->owner};
            return (rw_callee){anywhere};
        }
        if (standard && (!declared || declared->is_static))
            return rw_choose_standard(compiler, site, standard);
    }
    if (!declared)
        declared = find_namesake(compiler, site, false);
    if (declared)
        return dispatch(compiler, site, declared);
    if (!standard || compiler->is_tolerant)
        return unknown_callee(compiler, site);
    site->first = rw_place_of(compiler, site->receiver.object);
    site->receiver.kind = RW_TO_SELF;
    return rw_choose_standard(compiler, site, standard);
}

static rw_callee find_final(rw_script_compiler *compiler, rw_call_site *site)
{
    const rw_expression *call = site->call;
    const rw_script_function *declared =
        declared_in(rw_script_find_class(compiler->program, call->owner), call->name);
    const rw_script_function *offered =
        rw_script_own_function(compiler->linker->anywhere, call->name);
    if (offered && !(declared && rw_function_is_runnable(declared)))
        declared = offered;
    const rw_standard *standard =
        rw_is_standard_library(call->owner) ? rw_find_standard(compiler, call->name) : NULL;
    if (standard && !(declared && rw_function_is_runnable(declared)))
        return rw_choose_standard(compiler, site, standard);
    if (declared && declared->has_body && declared->is_static &&
        site->receiver.kind == RW_TO_SELF &&
        !rw_link_derives(compiler->linker, compiler->owner, declared->owner))
        site->receiver = (rw_receiver){RW_TO_DEFAULTS, .of_class = declared->owner};
    return declared ? (rw_callee){declared} : unknown_callee(compiler, site);
}

rw_callee rw_find_callee(rw_script_compiler *compiler, rw_call_site *site)
{
    if (site->first)
        return rw_find_method(compiler, site);
    return site->call->kind == RW_EXPRESSION_FINAL_CALL && site->call->owner
               ? find_final(compiler, site)
               : find_by_name(compiler, site);
}
