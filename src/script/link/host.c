/* Adds what the host offers to the program, as classes, enums and functions like any other. */
#include "script/link/linker.h"

#include "base/text.h"

static void refuse(rw_linker *linker, const char *name, const char *declaration)
{
    RW_LINK_ERROR(linker, RW_NOWHERE, "script-host", "the host's '%s' is not well formed: '%s'",
                  name, declaration ? declaration : "");
}

static void add_enum(rw_linker *linker, const rw_script_host_enum *offered)
{
    rw_script_type *type = rw_script_type_named(linker->program, RW_SCRIPT_BYTE, offered->name);
    type->is_declared = true;
    type->entries.count = 0;
    for (const char *rest = offered->entries; rest;) {
        rw_script_enum_entry entry = {rw_text_split(linker->lasting, &rest, ','),
                                      type->entries.count};
        RW_PUSH(linker->lasting, &type->entries, entry);
    }
}

/* A source that declares the same member keeps its default. */
static rw_script_variable *add_member(rw_linker *linker, rw_script_class *owner,
                                      rw_script_variable *member)
{
    rw_script_variable *known = rw_script_variable_find(owner->members, member->name);
    if (!known) {
        RW_PUSH(linker->lasting, &owner->members, member);
        return member;
    }
    known->type = member->type;
    return known;
}

static void add_class(rw_linker *linker, const rw_script_host_class *offered)
{
    rw_script_program *program = linker->program;
    rw_script_class *added = rw_script_class_named(program, offered->name);
    added->is_declared = true;
    if (offered->parent)
        added->parent = rw_script_class_named(program, offered->parent);
    rw_script_variables members = {0};
    if (offered->members && !rw_script_variables_read(program, offered->members, &members))
        refuse(linker, offered->name, offered->members);
    RW_EACH (rw_script_variable *const, member, members)
        add_member(linker, added, *member);
}

/* Gives the function that reads it, which belongs to no class's list. */
static rw_script_function *add_property(rw_linker *linker, rw_script_class *owner,
                                        const rw_script_host_function *offered)
{
    rw_script_function *getter = RW_NEW(linker->lasting, rw_script_function);
    getter->name = rw_arena_text(linker->lasting, offered->name);
    getter->owner = owner;
    const char *signature = rw_arena_format(&linker->scratch, "(): %s", offered->signature);
    if (!rw_script_signature_read(linker->program, signature, getter))
        return NULL;
    rw_script_variable *member =
        rw_script_variable_add(linker->program, NULL, offered->name, getter->result->type);
    add_member(linker, owner, member)->getter = getter;
    return getter;
}

static rw_script_function *add_callable(rw_linker *linker, rw_script_class *owner,
                                        const rw_script_host_function *offered)
{
    rw_script_function *function = rw_script_function_named(owner, offered->name);
    if (offered->role == RW_SCRIPT_EVENT) {
        function->is_event = true;
        if (function->has_body)
            return function;
    }
    function->has_body = false;
    return rw_script_signature_read(linker->program, offered->signature, function) ? function
                                                                                   : NULL;
}

static void add_function(rw_linker *linker, const rw_script_host_function *offered)
{
    rw_script_class *owner =
        offered->owner ? rw_script_class_named(linker->program, offered->owner) : linker->anywhere;
    rw_script_function *function = NULL;
    if (offered->signature && (offered->call || offered->role != RW_SCRIPT_PROPERTY))
        function = offered->role == RW_SCRIPT_PROPERTY ? add_property(linker, owner, offered)
                                                       : add_callable(linker, owner, offered);
    if (!function) {
        refuse(linker, offered->name, offered->signature);
        return;
    }
    function->host_call = offered->role == RW_SCRIPT_EVENT ? NULL : offered->call;
    function->host_data = offered->data;
}

void rw_link_host(rw_linker *linker, const rw_script_host *host)
{
    for (size_t i = 0; i < host->enum_count; i++)
        add_enum(linker, &host->enums[i]);
    for (size_t i = 0; i < host->class_count; i++)
        add_class(linker, &host->classes[i]);
    for (size_t i = 0; i < host->function_count; i++)
        add_function(linker, &host->functions[i]);
}

static const rw_script_function *overridden_by(const rw_linker *linker,
                                               const rw_script_function *function)
{
    for (const rw_script_class *at = function->owner->parent; at; at = at->parent) {
        const rw_script_function *earlier = rw_script_own_function(at, function->name);
        if (earlier)
            return earlier;
    }
    const rw_script_function *anywhere = rw_script_own_function(linker->anywhere, function->name);
    return anywhere && anywhere->is_event ? anywhere : NULL;
}

/* The handler cannot name it, so it hides no member. */
static rw_script_variable *left_off(rw_linker *linker, const rw_script_variable *parameter)
{
    rw_script_variable *copy = rw_arena_copy(linker->lasting, parameter, 1, sizeof *parameter);
    copy->is_assumed = true;
    return copy;
}

static const char *signature_text(rw_linker *linker, const rw_script_function *function)
{
    static const char *const passings[] = {"", "out ", "ref "};
    rw_arena *arena = &linker->scratch;
    const char *text = "";
    RW_EACH (rw_script_variable *const, parameter, function->parameters)
        text = rw_arena_format(arena, "%s%s%s%s: %s", text, *text ? ", " : "",
                               passings[(*parameter)->passing], (*parameter)->name,
                               rw_script_type_text(arena, (*parameter)->type));
    if (!function->result)
        return rw_arena_format(arena, "(%s)", text);
    return rw_arena_format(arena, "(%s): %s", text,
                           rw_script_type_text(arena, function->result->type));
}

static void fit_handler(rw_linker *linker, rw_script_function *handler,
                        const rw_script_function *event)
{
    handler->is_event |= event->is_event;
    for (uint32_t i = handler->parameters.count; event->is_event && i < event->parameters.count;
         i++)
        RW_PUSH(linker->lasting, &handler->parameters,
                left_off(linker, event->parameters.items[i]));
    if (event->is_event && event->result && !handler->result)
        handler->result = left_off(linker, event->result);
    if (rw_link_same_shape(linker, handler, event))
        return;
    const char *message =
        rw_arena_format(&linker->scratch, "'%s' should take %s, like the one that it overrides",
                        handler->name, signature_text(linker, event));
    if (handler->owner->is_imported)
        rw_link_finding(linker, RW_FINDING_ODD_SHAPE, handler, message);
    else
        RW_LINK_ERROR(linker, handler->span, "script-mismatch", "%s", message);
}

void rw_link_handlers(rw_linker *linker)
{
    for (uint32_t i = 1; i < linker->image->classes.count; i++) {
        RW_EACH (rw_script_function *const, function,
                 linker->image->classes.items[i].source->functions) {
            const rw_script_function *event = overridden_by(linker, *function);
            if ((*function)->has_body && !(*function)->is_static && event)
                fit_handler(linker, *function, event);
        }
    }
}
