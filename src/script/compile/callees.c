/* Which function a call means. */
#include "script/compile/compiler.h"

/* ---- Standard functions ---- */

static const rw_standard *find_standard(rw_script_compiler *compiler, const char *name)
{
    rw_script_program *program = compiler->program;
    if (!rw_script_lookup(program, rw_standard_tables, rw_standard_tables[0]->name))
        for (const rw_standard *const *table = rw_standard_tables; *table; table++)
            for (const rw_standard *entry = *table; entry->name; entry++)
                if (!rw_script_lookup(program, rw_standard_tables, entry->name))
                    rw_script_remember(program, rw_standard_tables, entry->name, (void *)entry);
    return rw_script_lookup(program, rw_standard_tables, name);
}

/* What kind of container T and V refer to, or UNKNOWN if the function has neither. */
static rw_script_kind container_kind(const rw_standard *standard)
{
    if (strstr(standard->signature, "map<T"))
        return RW_SCRIPT_MAP;
    if (strstr(standard->signature, "set<T"))
        return RW_SCRIPT_SET;
    return strstr(standard->signature, "array<T") ? RW_SCRIPT_ARRAY : RW_SCRIPT_UNKNOWN;
}

static rw_callee instantiate(rw_script_compiler *compiler, const rw_standard *standard,
                             const rw_script_type *container)
{
    rw_linker *linker = compiler->linker;
    const char *key = rw_arena_format(&linker->scratch, "%p", (const void *)container);
    rw_script_function *function = rw_table_find(&linker->made, standard, key);
    if (!function) {
        function = RW_NEW(&linker->arena, rw_script_function);
        function->name = standard->name;
        rw_script_signature_read_for(compiler->program, standard->signature, container, function);
        rw_table_put(&linker->made, &linker->arena, standard, rw_arena_text(&linker->arena, key),
                     function);
    }
    return (rw_callee){function, standard};
}

rw_callee rw_standard_callee(rw_script_compiler *compiler, const char *name,
                             const rw_script_type *container)
{
    const rw_standard *standard = find_standard(compiler, name);
    return standard ? instantiate(compiler, standard, container) : (rw_callee){0};
}

/* The engine's own array or set takes its type from the item that is added or looked for. */
static void settle_container(rw_script_compiler *compiler, rw_call_site *site,
                             const rw_standard *standard)
{
    rw_script_kind kind = container_kind(standard);
    const rw_script_type *unknown = rw_plain(compiler, RW_SCRIPT_UNKNOWN);
    const rw_script_type *parts[2] = {unknown, kind == RW_SCRIPT_MAP ? unknown : NULL};
    rw_callee probe = instantiate(compiler, standard,
                                  rw_script_type_of(compiler->program, kind, parts[0], parts[1]));
    uint32_t found = 0;
    uint32_t wanted = parts[1] ? 2 : 1;
    for (uint32_t i = 0; i < site->call->items.count && i + 1 < probe.function->parameters.count;
         i++) {
        const rw_script_type *type = rw_peek_type(compiler, site->call->items.items[i]);
        if (probe.function->parameters.items[i + 1]->type == unknown && rw_is_known(type) &&
            found < wanted)
            parts[found++] = type;
    }
    if (found == wanted)
        rw_place_settle(compiler, site->first,
                        rw_script_type_of(compiler->program, kind, parts[0], parts[1]));
}

/* Takes the first argument out of the call, since its type decides those of the others. */
static const rw_script_type *find_container(rw_script_compiler *compiler, rw_call_site *site,
                                            const rw_standard *standard)
{
    if (!site->first && site->call->items.count) {
        rw_expression *rest = rw_arena_copy(compiler->draft.arena, site->call, 1, sizeof *rest);
        bool is_written = standard->signature[1] == 'r' || standard->signature[1] == 'o';
        site->first = rw_compile_place(compiler, *rest->items.items++, NULL, is_written);
        rest->items.count--;
        site->call = rest;
    }
    rw_script_kind kind = container_kind(standard);
    if (site->first && !rw_is_known(site->first->type))
        settle_container(compiler, site, standard);
    if (site->first && site->first->type->kind == kind)
        return site->first->type;
    if (site->first && rw_is_known(site->first->type)) {
        rw_misfit(compiler, "script-mismatch", "'%s' takes %s, but this is %s", standard->name,
                  kind == RW_SCRIPT_ARRAY ? "an array"
                  : kind == RW_SCRIPT_SET ? "a set"
                                          : "a map",
                  rw_type_name(compiler, site->first->type));
        return NULL;
    }
    const rw_script_type *unknown = rw_plain(compiler, RW_SCRIPT_UNKNOWN);
    return rw_script_type_of(compiler->program, kind, unknown,
                             kind == RW_SCRIPT_MAP ? unknown : NULL);
}

/* Lower is better. */
static uint32_t misfit_of(rw_script_compiler *compiler, const rw_call_site *site,
                          const rw_script_function *version)
{
    uint32_t skipped = site->first != NULL;
    uint32_t count = site->call->items.count + skipped;
    if (count > version->parameters.count)
        return UINT32_MAX;
    uint32_t misfit = count < version->parameters.count;
    for (uint32_t i = 0; i < count; i++) {
        const rw_script_type *type =
            i < skipped ? site->first->type
                        : rw_peek_type(compiler, site->call->items.items[i - skipped]);
        rw_script_kind kind = version->parameters.items[i]->type->kind;
        if (rw_is_known(type) && (type->kind == RW_SCRIPT_STRUCT) != (kind == RW_SCRIPT_STRUCT))
            misfit += 2;
    }
    return misfit;
}

static rw_callee choose_standard(rw_script_compiler *compiler, rw_call_site *site,
                                 const rw_standard *standard)
{
    const rw_script_type *container = NULL;
    if (container_kind(standard)) {
        container = find_container(compiler, site, standard);
        if (!container)
            return (rw_callee){0};
    }
    rw_callee best = instantiate(compiler, standard, container);
    for (const rw_standard *other = standard + 1;
         other->name && !strcmp(other->name, standard->name); other++) {
        rw_callee version = instantiate(compiler, other, container);
        if (misfit_of(compiler, site, version.function) < misfit_of(compiler, site, best.function))
            best = version;
    }
    return best;
}

static void offer_standard(rw_nearest *nearest, const char *prefix)
{
    size_t length = strlen(prefix);
    for (const rw_standard *const *table = rw_standard_tables; *table; table++)
        for (const rw_standard *entry = *table; entry->name; entry++)
            if (!strncmp(entry->name, prefix, length))
                rw_nearest_offer(nearest, entry->name + length);
}

static rw_callee find_method(rw_script_compiler *compiler, rw_call_site *site)
{
    rw_script_kind kind = site->first->type->kind;
    const char *prefix = kind == RW_SCRIPT_ARRAY ? "Array_"
                         : kind == RW_SCRIPT_MAP ? "Map_"
                         : kind == RW_SCRIPT_SET ? "Set_"
                                                 : "";
    const char *name = site->call->name;
    const rw_standard *standard =
        find_standard(compiler, rw_arena_format(compiler->draft.arena, "%s%s", prefix, name));
    if (!standard)
        standard = find_standard(compiler, name);
    if (standard)
        return choose_standard(compiler, site, standard);
    if (rw_misfit(compiler, "script-unknown-name", "%s has no function '%s'",
                  rw_type_name(compiler, site->first->type), name)) {
        rw_nearest nearest = {.wanted = name};
        offer_standard(&nearest, prefix);
        rw_hint_nearest(compiler->linker->diagnostics, &nearest);
    }
    return (rw_callee){0};
}

/* ---- Functions that nobody has ---- */

static bool is_variable(const rw_expression *argument)
{
    return argument->kind == RW_EXPRESSION_VARIABLE || argument->kind == RW_EXPRESSION_MEMBER;
}

/* Compiles it to find out, and takes the code back. */
static const rw_script_type *type_of(rw_script_compiler *compiler, const rw_expression *argument)
{
    const rw_script_type *type = rw_peek_type(compiler, argument);
    if (type)
        return type;
    /* Nested calls would otherwise be compiled twice for each level. */
    if (compiler->is_probing)
        return rw_plain(compiler, RW_SCRIPT_UNKNOWN);
    uint32_t length = compiler->draft.code.count;
    compiler->is_probing = true;
    type = rw_compile_value(compiler, argument, NULL).type;
    compiler->is_probing = false;
    compiler->draft.code.count = length;
    return type;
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
        types[i] = type_of(compiler, call->items.items[i]);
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
    offer_standard(&nearest, "");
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
    if (compiler->function)
        rw_link_edge(linker, compiler->function, callee);
    if (with_references)
        ask_for_references(linker, callee);
}

uint32_t rw_note_reachable(rw_script_compiler *compiler, const rw_script_class *of_class,
                           const char *name, bool with_references)
{
    rw_linker *linker = compiler->linker;
    uint32_t count = 0;
    RW_EACH (rw_script_function *const, function, rw_link_namesakes(linker, name)->functions) {
        bool is_likely = may_be(linker, of_class, (*function)->owner);
        count += is_likely;
        if (is_likely && rw_function_is_runnable(*function))
            rw_note_call(compiler, *function, false);
        /* Objects are not checked against their types, so any of them may be reached. */
        if (with_references)
            ask_for_references(linker, *function);
    }
    return count;
}

/* Whether some heir of `of_class` runs another function of the same name. */
static bool has_rival(rw_linker *linker, const rw_script_class *of_class,
                      const rw_script_function *function)
{
    RW_EACH (rw_script_function *const, other,
             rw_link_namesakes(linker, function->name)->functions) {
        bool is_heir = !of_class || of_class->is_interface || !of_class->is_declared ||
                       rw_link_derives(linker, (*other)->owner, of_class);
        if (*other != function && rw_function_is_runnable(*other) && is_heir)
            return true;
    }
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

    const rw_standard *standard = find_standard(compiler, name);
    if (site->receiver.kind != RW_TO_OBJECT) {
        const rw_script_function *anywhere = declared ? NULL : find_namesake(compiler, site, true);
        if (anywhere) {
            site->receiver = (rw_receiver){RW_TO_DEFAULTS, .of_class = anywhere->owner};
            return (rw_callee){anywhere};
        }
        if (standard && (!declared || declared->is_static))
            return choose_standard(compiler, site, standard);
    }
    if (!declared)
        declared = find_namesake(compiler, site, false);
    if (declared)
        return dispatch(compiler, site, declared);
    if (!standard || compiler->is_tolerant)
        return unknown_callee(compiler, site);
    site->first = rw_place_of(compiler, site->receiver.object);
    site->receiver.kind = RW_TO_SELF;
    return choose_standard(compiler, site, standard);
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
        rw_is_standard_library(call->owner) ? find_standard(compiler, call->name) : NULL;
    if (standard && !(declared && rw_function_is_runnable(declared)))
        return choose_standard(compiler, site, standard);
    if (declared && declared->has_body && declared->is_static &&
        site->receiver.kind == RW_TO_SELF &&
        !rw_link_derives(compiler->linker, compiler->owner, declared->owner))
        site->receiver = (rw_receiver){RW_TO_DEFAULTS, .of_class = declared->owner};
    return declared ? (rw_callee){declared} : unknown_callee(compiler, site);
}

rw_callee rw_find_callee(rw_script_compiler *compiler, rw_call_site *site)
{
    if (site->first)
        return find_method(compiler, site);
    return site->call->kind == RW_EXPRESSION_FINAL_CALL && site->call->owner
               ? find_final(compiler, site)
               : find_by_name(compiler, site);
}
