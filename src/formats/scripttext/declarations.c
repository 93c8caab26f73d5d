/* A file's classes, structs, enums and functions. */
#include "formats/scripttext/parser.h"
#include "formats/scripttext/scripttext.h"

#include "base/hash.h"
#include "base/text.h"
#include "platform/files.h"

static void refuse_repeat(rw_text_parser *parser, const char *name, rw_span span, rw_span earlier)
{
    if (!rw_text_refuse(parser, span, "'%s' is already declared", name) || !earlier.source)
        return;
    if (earlier.source == span.source)
        rw_hint(parser->lexer.diagnostics, "it is on line %u", (unsigned)earlier.line);
    else
        rw_hint(parser->lexer.diagnostics, "it is in %s", earlier.source->path);
}

/* "name: type", and perhaps "= constant". NULL when memory runs out. */
static rw_script_variable *read_variable(rw_text_parser *parser, rw_script_variables *list)
{
    rw_span span = parser->lexer.token.span;
    const char *name = rw_text_read_name(parser, "a name");
    const rw_script_variable *earlier = rw_script_variable_find(*list, name);
    if (earlier)
        refuse_repeat(parser, name, span, earlier->span);
    if (!rw_text_accept(parser, ":") && rw_text_expected(parser, "':' and a type"))
        rw_hint(parser->lexer.diagnostics, "the name comes first, as in 'count: int'");
    const rw_script_type *type = rw_text_read_type(parser);
    rw_script_variable *variable = rw_script_variable_add(parser->program, list, name, type);
    if (!variable)
        return NULL;
    variable->span = span;
    variable->initial = rw_text_accept(parser, "=") ? rw_text_read_expression(parser) : NULL;
    return variable;
}

static void read_parameter(rw_text_parser *parser, rw_script_function *function)
{
    bool is_const = rw_text_accept(parser, "const");
    rw_script_passing passing = RW_PASS_VALUE;
    if (rw_text_accept(parser, "ref"))
        passing = RW_PASS_REF;
    else if (rw_text_accept(parser, "out"))
        passing = RW_PASS_OUT;
    rw_script_variable *parameter = read_variable(parser, &function->parameters);
    if (parameter) {
        parameter->passing = passing;
        parameter->is_const = is_const;
    }
}

static bool sees_function(const rw_text_parser *parser)
{
    return rw_text_sees(parser, "function") || rw_text_sees(parser, "event") ||
           rw_text_sees(parser, "static") || rw_text_sees(parser, "ubergraph");
}

static void read_function(rw_text_parser *parser, rw_script_class *owner, bool is_static)
{
    is_static |= rw_text_accept(parser, "static");
    bool is_ubergraph = rw_text_accept(parser, "ubergraph");
    bool is_event = rw_text_accept(parser, "event");
    if (!is_event)
        rw_text_expect(parser, "function");
    rw_span span = parser->lexer.token.span;
    const char *name = rw_text_read_name(parser, "a function's name");
    rw_script_function read = {name, owner, .span = span};
    read.is_event = is_event;
    read.is_static = is_static;
    read.is_ubergraph = is_ubergraph;

    rw_text_expect(parser, "(");
    for (bool is_first = true; rw_text_has_item(parser, ")", is_first); is_first = false)
        read_parameter(parser, &read);
    if (rw_text_accept(parser, ":"))
        read.result = rw_script_variable_add(parser->program, NULL, RW_RESULT_NAME,
                                             rw_text_read_type(parser));
    if (read.result)
        read.result->span = span;

    /* A signature alone replaces nothing, and adds nothing to a class whose package is loaded. */
    bool has_body = rw_text_sees(parser, "{") || !rw_text_sees_line_end(parser);
    bool is_loaded = owner->is_imported && owner->is_declared && owner->span.source != span.source;
    rw_script_function *known =
        has_body || !is_loaded ? rw_script_function_named(owner, name) : NULL;
    if (!known)
        return;
    if (has_body && known->has_body)
        refuse_repeat(parser, name, span, known->span);
    if (has_body || !known->span.source)
        *known = read;
    if (has_body)
        rw_text_read_body(parser, known);
}

static void read_default(rw_text_parser *parser, rw_script_class *owner)
{
    rw_span span = parser->lexer.token.span;
    rw_script_default given = {rw_text_read_name(parser, "'var', 'function' or 'event'")};
    if (!rw_text_accept(parser, "=") &&
        rw_text_refuse(parser, span, "expected 'var', 'function' or 'event', but found '%s'",
                       given.name))
        rw_hint(parser->lexer.diagnostics,
                "an inherited member gets a default with 'NAME = VALUE'");
    given.value = rw_text_read_expression(parser);
    RW_PUSH(&parser->program->arena, &owner->defaults, given);
}

static rw_script_class *read_class_name(rw_text_parser *parser)
{
    return rw_script_class_named(parser->program, rw_text_read_name(parser, "a class's name"));
}

static void read_ancestry(rw_text_parser *parser, rw_script_class *declared)
{
    if (rw_text_accept(parser, ":")) {
        rw_span span = parser->lexer.token.span;
        rw_script_class *parent = read_class_name(parser);
        const rw_script_class *ancestor = parent;
        for (int depth = 0; ancestor && ancestor != declared && depth < RW_SCRIPT_NESTING_LIMIT;
             depth++)
            ancestor = ancestor->parent;
        if (ancestor)
            rw_text_refuse(parser, span,
                           "'%s' would derive from itself, or from more than %d classes",
                           declared->name, RW_SCRIPT_NESTING_LIMIT);
        else
            declared->parent = parent;
    }
    for (bool has_more = rw_text_accept(parser, "implements"); has_more;) {
        rw_script_class *interface = read_class_name(parser);
        if (interface)
            RW_PUSH(&parser->program->arena, &declared->interfaces, interface);
        has_more = rw_text_accept(parser, ",");
    }
}

static void read_class(rw_text_parser *parser)
{
    bool is_native = rw_text_accept(parser, "native");
    bool is_imported = rw_text_accept(parser, "imported");
    bool is_interface = rw_text_accept(parser, "interface");
    if (!is_interface && !rw_text_accept(parser, "class"))
        rw_text_expected(parser, "'class', 'interface', 'struct', 'enum' or 'function'");
    rw_span span = parser->lexer.token.span;
    rw_script_class *declared = read_class_name(parser);
    if (!declared)
        return;
    if (declared->is_declared && !is_native)
        refuse_repeat(parser, declared->name, span, declared->span);
    if (!declared->is_declared) {
        declared->is_declared = !is_native;
        declared->is_imported = is_imported;
        declared->is_interface = is_interface;
        declared->span = span;
    }
    /* What is only known of a class from outside gives way to the class itself. */
    rw_script_class described = {declared->name};
    read_ancestry(parser, is_native && declared->is_declared ? &described : declared);

    rw_span open = parser->lexer.token.span;
    rw_text_expect(parser, "{");
    while (rw_text_has_line(parser, open)) {
        if (sees_function(parser))
            read_function(parser, declared, false);
        else if (rw_text_accept(parser, "var"))
            read_variable(parser, &declared->members);
        else
            read_default(parser, declared);
        rw_text_end_line(parser);
    }
}

/* NULL if no body follows, which only says what kind of type the name is. */
static rw_script_type *open_type(rw_text_parser *parser, rw_script_kind kind)
{
    rw_span span = parser->lexer.token.span;
    const char *name = rw_text_read_name(parser, "a name");
    rw_script_type *type = rw_script_type_named(parser->program, kind, name);
    if (!type || (!rw_text_sees(parser, "{") && rw_text_sees_line_end(parser)))
        return NULL;
    if (type->is_declared)
        refuse_repeat(parser, name, span, type->span);
    type->is_declared = true;
    type->span = span;
    rw_text_expect(parser, "{");
    return type;
}

static void read_struct(rw_text_parser *parser)
{
    rw_script_type *type = open_type(parser, RW_SCRIPT_STRUCT);
    while (type && rw_text_has_line(parser, type->span)) {
        rw_text_expect(parser, "var");
        read_variable(parser, &type->fields);
        rw_text_end_line(parser);
    }
}

static void read_enum(rw_text_parser *parser)
{
    rw_script_type *type = open_type(parser, RW_SCRIPT_BYTE);
    uint64_t following = 0;
    while (type && rw_text_has_line(parser, type->span)) {
        rw_span span = parser->lexer.token.span;
        rw_script_enum_entry entry = {rw_text_read_name(parser, "a name"), (int64_t)following};
        RW_EACH (const rw_script_enum_entry, earlier, type->entries) {
            if (rw_text_equal_folded(earlier->name, entry.name))
                refuse_repeat(parser, entry.name, span, RW_NOWHERE);
        }
        if (rw_text_accept(parser, "=")) {
            const rw_expression *value = rw_text_read_expression(parser);
            if (value->kind != RW_EXPRESSION_INTEGER)
                rw_text_refuse(parser, value->span, "an entry's value must be a whole number");
            entry.value = value->integer;
        }
        following = (uint64_t)entry.value + 1;
        RW_PUSH(&parser->program->arena, &type->entries, entry);
        if (!rw_text_accept(parser, ","))
            rw_text_end_line(parser);
    }
}

/* A function outside any class is a static one of a class that is named after the file. */
static void read_loose_function(rw_text_parser *parser)
{
    rw_span span = parser->lexer.token.span;
    const char *file = rw_path_name(&parser->scratch, span.source->path);
    const char *stem = rw_arena_slice(&parser->scratch, file, strcspn(file, "."));
    rw_script_class *owner = rw_script_class_named(parser->program, stem);
    if (!owner)
        return;
    if (!owner->is_declared)
        owner->span = span;
    owner->is_declared = true;
    read_function(parser, owner, true);
}

rw_status rw_script_text_read(rw_script_program *program, const rw_source *source,
                              rw_diagnostics *diagnostics)
{
    rw_text_parser parser = {
        .lexer = rw_lexer_start(source, &program->arena, diagnostics),
        .program = program,
        .scratch.allocator = program->arena.allocator,
    };
    while (parser.lexer.token.kind != RW_TOKEN_END) {
        if (rw_text_accept(&parser, "struct"))
            read_struct(&parser);
        else if (rw_text_accept(&parser, "enum"))
            read_enum(&parser);
        else if (sees_function(&parser))
            read_loose_function(&parser);
        else if (!rw_text_accept(&parser, ";"))
            read_class(&parser);
    }
    program->source_hash += rw_hash_mix(parser.lexer.hash);
    program->arena.failed |= parser.scratch.failed;
    rw_arena_release(&parser.scratch);
    if (program->arena.failed)
        return RW_ERROR_MEMORY;
    return parser.lexer.failed ? RW_ERROR_INPUT : RW_OK;
}
