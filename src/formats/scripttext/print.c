/* Writing a program's enums, structs, classes and functions. */
#include "formats/scripttext/printer.h"
#include "formats/scripttext/scripttext.h"

static void put_variable(rw_text_printer *printer, const rw_script_variable *variable)
{
    rw_text_put_name(printer, variable->name);
    rw_text_put(printer, ": ");
    rw_text_put_type(printer, variable->type);
    if (variable->initial) {
        rw_text_put(printer, " = ");
        rw_text_put_expression(printer, variable->initial);
    }
}

static void put_members(rw_text_printer *printer, rw_script_variables members)
{
    RW_EACH (rw_script_variable *const, member, members) {
        if (rw_script_variable_find(members, (*member)->name) != *member)
            continue;
        rw_text_put_line(printer, "var ");
        put_variable(printer, *member);
    }
}

static void put_signature(rw_text_printer *printer, const rw_script_function *function)
{
    static const char *const passings[] = {"", "out ", "ref "};
    rw_text_put(printer, "(");
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        rw_script_variable parameter = *function->parameters.items[i];
        if (!rw_text_note_variable(printer, function->parameters.items[i]))
            parameter.name =
                rw_arena_format(printer->arena, "%s (%u)", parameter.name, (unsigned)i);
        rw_text_put_format(printer, "%s%s%s", i ? ", " : "", parameter.is_const ? "const " : "",
                           passings[parameter.passing]);
        put_variable(printer, &parameter);
    }
    rw_text_put(printer, ")");
    if (function->result) {
        rw_text_note_variable(printer, function->result);
        rw_text_put(printer, ": ");
        rw_text_put_type(printer, function->result->type);
    }
}

static void put_function(rw_text_printer *printer, const rw_script_function *function)
{
    printer->function = function;
    rw_text_put_line(printer, function->is_static ? "static " : "");
    rw_text_put(printer, function->is_ubergraph ? "ubergraph " : "");
    rw_text_put(printer, function->is_event ? "event " : "function ");
    rw_text_put_name(printer, function->name);
    put_signature(printer, function);
    if (function->has_body && !printer->has_only_signatures) {
        rw_text_open_block(printer);
        RW_EACH (rw_script_variable *const, local, function->locals)
            rw_text_note_variable(printer, *local);
        rw_script_function folded = rw_text_fold(printer);
        RW_EACH (rw_script_variable *const, local, folded.locals) {
            rw_text_put_line(printer, "var ");
            put_variable(printer, *local);
        }
        rw_text_put_body(printer, &folded);
        rw_text_close_block(printer);
    }
    printer->function = NULL;
}

static void put_class(rw_text_printer *printer, const rw_script_class *shown)
{
    rw_text_put_line(printer, shown->is_declared ? "" : "native ");
    rw_text_put(printer, shown->is_imported ? "imported " : "");
    rw_text_put(printer, shown->is_interface ? "interface " : "class ");
    rw_text_put_name(printer, shown->name);
    if (shown->parent) {
        rw_text_put(printer, " : ");
        rw_text_put_name(printer, shown->parent->name);
    }
    for (uint32_t i = 0; i < shown->interfaces.count; i++) {
        rw_text_put(printer, i ? ", " : " implements ");
        rw_text_put_name(printer, shown->interfaces.items[i]->name);
    }

    rw_text_open_block(printer);
    uint32_t start = printer->text.count;
    put_members(printer, shown->members);
    RW_EACH (const rw_script_default, given, shown->defaults) {
        rw_text_put_line(printer, "");
        rw_text_put_name(printer, given->name);
        rw_text_put(printer, " = ");
        rw_text_put_expression(printer, given->value);
    }
    RW_EACH (rw_script_function *const, function, shown->functions) {
        rw_text_put(printer,
                    printer->text.count > start && !printer->has_only_signatures ? "\n" : "");
        put_function(printer, *function);
    }
    rw_text_close_block(printer);
    rw_text_put(printer, "\n");
}

static void put_type_declaration(rw_text_printer *printer, const rw_script_type *type)
{
    rw_text_put_line(printer, type->kind == RW_SCRIPT_STRUCT ? "struct " : "enum ");
    rw_text_put_name(printer, type->name);
    if (!type->is_declared)
        return;
    rw_text_open_block(printer);
    put_members(printer, type->fields);
    for (uint32_t i = 0; i < type->entries.count; i++) {
        const rw_script_enum_entry *entry = &type->entries.items[i];
        rw_text_put_line(printer, "");
        rw_text_put_name(printer, entry->name);
        if (entry->value != (i ? (int64_t)((uint64_t)entry[-1].value + 1) : 0))
            rw_text_put_format(printer, " = %lld", (long long)entry->value);
    }
    rw_text_close_block(printer);
    rw_text_put(printer, "\n");
}

static void put_types(rw_text_printer *printer, bool are_declared)
{
    RW_EACH (rw_script_type *const, each, printer->program->types) {
        const rw_script_type *type = *each;
        bool has_declaration = type->kind == RW_SCRIPT_STRUCT || type->kind == RW_SCRIPT_BYTE;
        if (has_declaration && type->name && !type->is_built_in &&
            type->is_declared == are_declared)
            put_type_declaration(printer, type);
    }
}

static bool has_content(const rw_script_class *each)
{
    return each->is_declared || each->parent || each->is_interface || each->interfaces.count > 0 ||
           each->members.count > 0 || each->functions.count > 0;
}

/* The types that are only mentioned come first, and some are not known until all is written. */
static void put_program(rw_text_printer *printer)
{
    put_types(printer, true);
    RW_EACH (rw_script_class *const, each, printer->program->classes) {
        if (has_content(*each))
            put_class(printer, *each);
    }

    const char *declarations = printer->text.items;
    printer->text = (rw_buffer){0};
    put_types(printer, false);
    RW_EACH (const char *const, name, printer->implied)
        put_type_declaration(printer, &(rw_script_type){RW_SCRIPT_STRUCT, *name});
    rw_text_put(printer, printer->text.count > 0 ? "\n" : "");
    rw_text_put(printer, declarations ? declarations : "");
}

/* Moves the text from `start` on into `arena`, and frees the printer's own memory. */
static const char *finish(rw_text_printer *printer, uint32_t start, rw_arena *arena)
{
    const char *text =
        printer->text.count > start ? rw_arena_text(arena, printer->text.items + start) : "";
    arena->failed |= printer->arena->failed;
    rw_arena_release(printer->arena);
    return text;
}

const char *rw_script_text_signature(const rw_script_program *program,
                                     const rw_script_function *function, rw_arena *arena)
{
    rw_arena scratch = {.allocator = arena->allocator};
    rw_text_printer printer = {program, &scratch, .function = function};
    put_signature(&printer, function);
    return finish(&printer, 0, arena);
}

const char *rw_script_text_of_signatures(const rw_script_program *program,
                                         const rw_script_class *classes, size_t count,
                                         rw_arena *arena)
{
    rw_arena scratch = {.allocator = arena->allocator};
    rw_text_printer printer = {program, &scratch, .has_only_signatures = true};
    for (size_t i = 0; i < count; i++)
        put_class(&printer, &classes[i]);
    return finish(&printer, 0, arena);
}

const char *rw_script_text_print(const rw_script_program *program, rw_script_excerpt excerpt,
                                 rw_arena *arena)
{
    rw_arena scratch = {.allocator = arena->allocator};
    rw_text_printer printer = {program, &scratch};
    if (excerpt.function) {
        put_function(&printer, excerpt.function);
        rw_text_put(&printer, "\n");
    } else if (excerpt.of_class) {
        put_class(&printer, excerpt.of_class);
    } else {
        put_program(&printer);
    }

    /* Every line was begun with a line break, the first too. */
    return finish(&printer, 1, arena);
}
