/* Tokens (##name##) and constants ($Name), which stand for text inside values. */
#include "formats/sc2/reader.h"

#include "base/fixed.h"
#include "base/text.h"

enum {
    /* A token's value may hold tokens, even itself. */
    SUBSTITUTION_LIMIT = 64,
    EXPANDED_LENGTH_LIMIT = 4096,
    BYTES_CHARGED_AS_A_VALUE = 32,
    EXPRESSION_DEPTH_LIMIT = 32,
};

const rw_field rw_sc2_token_field = {.name = "?token", .shape = RW_SHAPE_MAP, .is_inert = true};

typedef struct expansion {
    rw_sc2_reader *reader;
    const rw_edit *edit;
    const rw_value *tokens;
    const char *id;
} expansion;

const char *rw_sc2_find_token_mark(const char *text)
{
    const char *mark = strchr(text, '#');
    while (mark && mark[1] != '#')
        mark = strchr(mark + 1, '#');
    return mark;
}

/* What the name between two marks stands for, or NULL. */
static const char *token_value(const expansion *expand, const char *name, char *end)
{
    *end = '\0';
    const char *value = rw_text_equal(name, "id")
                            ? expand->id
                            : rw_value_text(rw_value_keyed(expand->tokens, name), NULL);
    *end = '#';
    return value;
}

/* The text with its tokens replaced, or NULL if none of them has a value. */
static const char *substitute(const expansion *expand, const rw_revision *written)
{
    if (rw_text_equal(written->text, "##id##") && !rw_sc2_find_token_mark(expand->id))
        return expand->id;
    char text[EXPANDED_LENGTH_LIMIT + 1];
    size_t length = strlen(written->text);
    if (length > EXPANDED_LENGTH_LIMIT)
        return NULL;
    memcpy(text, written->text, length + 1);

    bool has_changed = false;
    const char *rest = text;
    for (int count = 0; count < SUBSTITUTION_LIMIT; count++) {
        char *open = (char *)rw_sc2_find_token_mark(rest);
        char *close = open ? (char *)rw_sc2_find_token_mark(open + 2) : NULL;
        if (!close)
            break;
        const char *value = token_value(expand, open + 2, close);
        const char *tail = close + 2;
        rest = value ? open : tail;
        if (!value)
            continue;
        size_t value_length = strlen(value);
        if (length + value_length > EXPANDED_LENGTH_LIMIT)
            break;
        memmove(open + value_length, tail, length - (size_t)(tail - text) + 1);
        for (size_t i = 0; i < value_length; i++)
            open[i] = value[i];
        length = length + value_length - (size_t)(tail - open);
        has_changed = true;
    }
    rw_sc2_reader *reader = expand->reader;
    return has_changed && rw_entries_charge(reader->entries, length / BYTES_CHARGED_AS_A_VALUE,
                                            written->origin, reader->diagnostics)
               ? rw_arena_slice(reader->arena, text, length)
               : NULL;
}

static void expand_text(const expansion *expand, rw_value *value)
{
    static const rw_gloss from_tokens = {.cause = RW_REVISION_DERIVED};
    const rw_revision *written = value->written;
    const char *text = substitute(expand, written);
    rw_revision *expanded = text ? RW_NEW(expand->edit->arena, rw_revision) : NULL;
    if (!expanded)
        return;
    *expanded = (rw_revision){text, written->origin, written->replaced, &from_tokens};
    value->written = expanded;
}

static void expand_value(const expansion *expand, rw_value *value)
{
    if (value->written)
        expand_text(expand, value);
    value->has_tokens = value->written && rw_sc2_find_token_mark(value->written->text);

    for (uint32_t i = 0; i < value->items.count; i++) {
        rw_value *item =
            value->items.items[i]->has_tokens ? rw_edit_at(expand->edit, value, i) : NULL;
        if (item) {
            expand_value(expand, item);
            value->has_tokens |= item->has_tokens;
        }
    }
}

void rw_sc2_expand_tokens(rw_sc2_reader *reader, const rw_edit *edit, rw_value *root,
                          const char *id)
{
    expansion expand = {reader, edit, rw_value_member(root, &rw_sc2_token_field), id};
    expand_value(&expand, root);
}

static rw_fixed calculate(char operation, rw_fixed first, rw_fixed second)
{
    switch (operation) {
    case '+':
        return rw_fixed_add(first, second);
    case '-':
        return rw_fixed_add(first, -second);
    case '*':
        return rw_fixed_multiply(first, second);
    default:
        return second < 0 ? rw_fixed_divide(-first, -second) : rw_fixed_divide(first, second);
    }
}

/* Reads a number, a constant or "op(a b)". Returns the text after it, or NULL. */
static const char *evaluate(const rw_sc2_reader *reader, const char *text, int depth,
                            rw_fixed *result)
{
    text = rw_text_skip_spaces(text);
    if (*text && strchr("+-*/", *text) && text[1] == '(' && depth < EXPRESSION_DEPTH_LIMIT) {
        rw_fixed first = 0;
        rw_fixed second = 0;
        const char *rest = evaluate(reader, text + 2, depth + 1, &first);
        rest = rest ? evaluate(reader, rest, depth + 1, &second) : NULL;
        rest = rest ? rw_text_after(rw_text_skip_spaces(rest), ")") : NULL;
        if (!rest || (*text == '/' && second == 0))
            return NULL;
        *result = calculate(*text, first, second);
        return rest;
    }

    size_t length = strcspn(text, " \t)");
    const char *operand = rw_arena_slice(reader->arena, text, length);
    if (*operand == '$')
        operand = rw_table_find(&reader->constants, NULL, operand);
    int64_t value = 0;
    const char *end = operand ? rw_fixed_scan(operand, 1, 1, &value) : NULL;
    *result = rw_fixed_saturate(value);
    return end && !*end && value == *result ? text + length : NULL;
}

/* The array that a path such as "CUnit.Collide.index" names, or NULL. */
static const rw_field *indexed_field(const rw_sc2_reader *reader, const char *path)
{
    const rw_sc2_type *owner =
        rw_sc2_find_type(reader->shapes, rw_text_split(reader->arena, &path, '.'));
    const rw_type *type = owner ? &owner->type : NULL;
    const rw_field *field = NULL;
    while (path && !rw_text_equal(path, "index")) {
        field = rw_sc2_find_field(reader->shapes, type, rw_text_split(reader->arena, &path, '.'));
        type = field ? field->record : NULL;
    }
    return path ? field : NULL;
}

void rw_sc2_define_constant(rw_sc2_reader *reader, const rw_xml_element *element)
{
    const char *name = rw_xml_attribute_value(element, "id");
    const char *text = rw_xml_attribute_value(element, "value");
    const char *path = rw_xml_attribute_value(element, "path");
    const char *is_expression = rw_xml_attribute_value(element, "evaluateAsExpression");
    const rw_field *scope = path ? indexed_field(reader, path) : NULL;
    if (!name || !text || (path && !scope))
        return;

    const char *other = rw_table_find(&reader->constants, NULL, text);
    const char *value = other ? other : rw_arena_text(reader->arena, text);
    if (is_expression && rw_text_equal(is_expression, "1")) {
        rw_fixed result = 0;
        const char *rest = evaluate(reader, text, 0, &result);
        if (!rest || *rw_text_skip_spaces(rest)) {
            RW_WARNING(reader->diagnostics, element->span, "bad-expression", "cannot work out '%s'",
                       text);
            rw_hint(reader->diagnostics, "use numbers, earlier constants, and +(a b), -, * or /");
            return;
        }
        value = rw_arena_text(reader->arena, rw_fixed_format(result).text);
    }
    rw_table_put(&reader->constants, reader->arena, scope, rw_arena_text(reader->arena, name),
                 (void *)value);
}
