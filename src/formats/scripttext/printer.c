/* Writing words, names and types. */
#include "formats/scripttext/printer.h"

#include "base/text.h"
#include "formats/scripttext/lexer.h"

enum {
    INDENT_WIDTH = 4,
};

/* Not reserved, but they mean something in places where a name can stand too. */
static const char *const misleading_words[] = {
    "array", "auto",   "const", "enum",   "implements", "map",
    "out",   "struct", "ref",   "static", "set",        "ubergraph",
};

void rw_text_put(rw_text_printer *printer, const char *text)
{
    rw_buffer_add(&printer->text, printer->arena, text);
}

void rw_text_put_format(rw_text_printer *printer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rw_text_put(printer, rw_arena_vformat(printer->arena, format, arguments));
    va_end(arguments);
}

void rw_text_put_quoted(rw_text_printer *printer, const char *text, char quote)
{
    rw_text_put(printer, (char[]){quote, 0});
    for (; *text; text++) {
        if (*text == quote || *text == '\\')
            rw_text_put(printer, (char[]){'\\', *text, 0});
        else if (*text == '\n' || *text == '\r' || *text == '\t')
            rw_text_put(printer, *text == '\n' ? "\\n" : *text == '\r' ? "\\r" : "\\t");
        else if ((unsigned char)*text < ' ' || *text == '\x7F')
            rw_text_put_format(printer, "\\x%02X", (unsigned)*text);
        else
            rw_text_put(printer, (char[]){*text, 0});
    }
    rw_text_put(printer, (char[]){quote, 0});
}

void rw_text_put_name(rw_text_printer *printer, const char *name)
{
    bool is_plain = rw_script_text_is_plain_name(name);
    for (size_t i = 0; i < RW_COUNT_OF(misleading_words); i++)
        is_plain &= !rw_text_equal(name, misleading_words[i]);
    if (is_plain)
        rw_text_put(printer, name);
    else
        rw_text_put_quoted(printer, name, '`');
}

/* A bare name means a struct if there is one, else an enum, else a class. */
static const char *needed_qualifier(const rw_text_printer *printer, const rw_script_type *type)
{
    const rw_script_program *program = printer->program;
    if (printer->has_only_signatures && type->kind != RW_SCRIPT_CLASS && !type->is_built_in) {
        if (type->kind == RW_SCRIPT_STRUCT || type->kind == RW_SCRIPT_BYTE)
            return type->kind == RW_SCRIPT_STRUCT ? "struct<" : "enum<";
        return type->kind == RW_SCRIPT_OBJECT ? "object<" : NULL;
    }
    bool names_struct = rw_script_type_find(program, RW_SCRIPT_STRUCT, type->name);
    bool names_enum = rw_script_type_find(program, RW_SCRIPT_BYTE, type->name);
    if (type->kind == RW_SCRIPT_CLASS)
        return "class<";
    if (type->kind == RW_SCRIPT_OBJECT && (names_struct || names_enum))
        return "object<";
    return type->kind == RW_SCRIPT_BYTE && names_struct ? "enum<" : NULL;
}

static void put_named_type(rw_text_printer *printer, const rw_script_type *type)
{
    const char *qualifier = needed_qualifier(printer, type);
    rw_text_put(printer, qualifier ? qualifier : "");
    if (rw_script_type_word(printer->program, type->name))
        rw_text_put_quoted(printer, type->name, '`');
    else
        rw_text_put_name(printer, type->name);
    rw_text_put(printer, qualifier ? ">" : "");
}

void rw_text_put_type(rw_text_printer *printer, const rw_script_type *type)
{
    if (!type) {
        rw_text_put(printer, "auto");
    } else if (type->name) {
        put_named_type(printer, type);
    } else if (!type->item) {
        bool has_word = type->kind <= RW_SCRIPT_DISPATCHER;
        rw_text_put(printer, has_word ? rw_script_type_text(printer->arena, type) : "unknown");
    } else {
        rw_text_put(printer, type->value                   ? "map<"
                             : type->kind == RW_SCRIPT_SET ? "set<"
                                                           : "array<");
        rw_text_put_type(printer, type->item);
        if (type->value) {
            rw_text_put(printer, ", ");
            rw_text_put_type(printer, type->value);
        }
        rw_text_put(printer, ">");
    }
}

void rw_text_put_line(rw_text_printer *printer, const char *text)
{
    rw_text_put_format(printer, "\n%*s%s", (int)printer->indent * INDENT_WIDTH, "", text);
}

void rw_text_open_block(rw_text_printer *printer)
{
    rw_text_put(printer, " {");
    printer->indent++;
}

void rw_text_close_block(rw_text_printer *printer)
{
    printer->indent--;
    rw_text_put_line(printer, "}");
}

const rw_script_variable *rw_text_find_variable(rw_text_printer *printer, const char *name)
{
    return rw_folded_find(&printer->variables, printer->function, name);
}

bool rw_text_note_variable(rw_text_printer *printer, const rw_script_variable *variable)
{
    return !rw_text_find_variable(printer, variable->name) &&
           rw_folded_put(&printer->variables, printer->arena, printer->function, variable->name,
                         (void *)variable);
}
