/* The signatures in which hosts and the standard functions declare themselves. */
#include "script/program.h"

#include "base/text.h"

typedef struct reader {
    rw_script_program *program;
    const char *next;
    const rw_script_type *container; /* What T and V refer to, or NULL. */
} reader;

static bool accept(reader *text, const char *token)
{
    const char *rest = rw_text_after(rw_text_skip_spaces(text->next), token);
    if (rest)
        text->next = rest;
    return rest != NULL;
}

/* Empty if there is none. */
static const char *read_word(reader *text)
{
    const char *start = rw_text_skip_spaces(text->next);
    for (text->next = start; rw_is_word_character(*text->next);)
        text->next++;
    return rw_arena_slice(&text->program->arena, start, (size_t)(text->next - start));
}

static const rw_script_type *read_type(reader *text)
{
    rw_script_program *program = text->program;
    const char *word = read_word(text);
    if (!*word)
        return NULL;
    if (text->container && rw_text_equal(word, "T"))
        return text->container->item;
    if (text->container && rw_text_equal(word, "V"))
        return text->container->value;
    if (!accept(text, "<")) {
        const rw_script_type *type = rw_script_type_word(program, word);
        if (!type)
            type = rw_script_type_find(program, RW_SCRIPT_STRUCT, word);
        return type ? type : rw_script_type_named(program, RW_SCRIPT_NAMED, word);
    }

    const rw_script_type *type = NULL;
    if (rw_text_equal(word, "class")) {
        type = rw_script_type_named(program, RW_SCRIPT_CLASS, read_word(text));
    } else if (rw_text_equal(word, "array")) {
        type = rw_script_type_of(program, RW_SCRIPT_ARRAY, read_type(text), NULL);
    } else if (rw_text_equal(word, "set")) {
        type = rw_script_type_of(program, RW_SCRIPT_SET, read_type(text), NULL);
    } else if (rw_text_equal(word, "map")) {
        const rw_script_type *key = read_type(text);
        if (accept(text, ","))
            type = rw_script_type_of(program, RW_SCRIPT_MAP, key, read_type(text));
    }
    return accept(text, ">") ? type : NULL;
}

/* The digits after the point of a number whose whole part is known. */
static rw_expression *read_fraction(reader *text, double whole, bool is_negative)
{
    double scale = 1;
    for (; rw_is_digit(*text->next); text->next++) {
        whole = whole * 10 + (*text->next - '0');
        scale *= 10;
    }
    return rw_expression_real(text->program, rw_script_plain(text->program, RW_SCRIPT_DOUBLE),
                              (is_negative ? -whole : whole) / scale);
}

/* A number, true, false, null, or a struct of them such as "Vector(1 1 1)". 0 fits any type. */
static rw_expression *read_default(reader *text)
{
    rw_script_program *program = text->program;
    bool is_negative = accept(text, "-");
    const char *word = read_word(text);
    uint32_t number = 0;
    bool is_number = rw_text_to_index(word, &number);
    if (is_number && accept(text, "."))
        return read_fraction(text, number, is_negative);
    if ((is_number && !number) || rw_text_equal(word, "false") || rw_text_equal(word, "null"))
        return rw_expression_new(program, RW_EXPRESSION_ZERO, NULL);
    if (rw_text_equal(word, "true"))
        return rw_expression_integer(program, rw_script_plain(program, RW_SCRIPT_BOOL), true);
    if (is_number) {
        const rw_script_type *type = rw_script_plain(program, RW_SCRIPT_INT);
        return rw_expression_integer(program, type, is_negative ? -(int64_t)number : number);
    }
    if (!accept(text, "("))
        return NULL;
    rw_expression *fields = rw_expression_new(program, RW_EXPRESSION_STRUCT, NULL);
    fields->type = rw_script_type_find(program, RW_SCRIPT_STRUCT, word);
    while (!accept(text, ")")) {
        rw_expression *field = read_default(text);
        if (!field)
            return NULL;
        rw_expression_add(program, fields, field);
    }
    return fields->type ? fields : NULL;
}

static bool read_variables(reader *text, rw_script_variables *list)
{
    do {
        rw_script_passing passing = RW_PASS_VALUE;
        if (accept(text, "out "))
            passing = RW_PASS_OUT;
        else if (accept(text, "ref "))
            passing = RW_PASS_REF;
        const char *name = read_word(text);
        const rw_script_type *type = *name && accept(text, ":") ? read_type(text) : NULL;
        rw_script_variable *variable =
            type ? rw_script_variable_add(text->program, list, name, type) : NULL;
        if (!variable)
            return false;
        variable->passing = passing;
        if (accept(text, "=")) {
            variable->initial = read_default(text);
            if (!variable->initial)
                return false;
        }
    } while (accept(text, ","));
    return true;
}

static bool is_finished(const reader *text)
{
    return *rw_text_skip_spaces(text->next) == '\0';
}

bool rw_script_variables_read(rw_script_program *program, const char *text,
                              rw_script_variables *list)
{
    reader source = {program, text};
    return is_finished(&source) || (read_variables(&source, list) && is_finished(&source));
}

bool rw_script_signature_read(rw_script_program *program, const char *signature,
                              rw_script_function *function)
{
    return rw_script_signature_read_for(program, signature, NULL, function);
}

bool rw_script_signature_read_for(rw_script_program *program, const char *signature,
                                  const rw_script_type *container, rw_script_function *function)
{
    reader text = {program, signature, container};
    function->parameters = (rw_script_variables){0};
    function->result = NULL;
    if (!accept(&text, "("))
        return false;
    if (!accept(&text, ")") &&
        !(read_variables(&text, &function->parameters) && accept(&text, ")")))
        return false;
    if (accept(&text, ":")) {
        const rw_script_type *type = read_type(&text);
        if (!type)
            return false;
        function->result = rw_script_variable_add(program, NULL, "ReturnValue", type);
    }
    return is_finished(&text);
}
