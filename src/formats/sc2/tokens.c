/* Tokens (##name##) and constants ($Name), which stand for text inside values. */
#include "formats/sc2/reader.h"

#include "base/fixed.h"
#include "base/text.h"

enum {
    /* A token's value may hold tokens, even itself. */
    SUBSTITUTION_LIMIT = 64,
    EXPANDED_LENGTH_LIMIT = 4096,
    EXPRESSION_DEPTH_LIMIT = 32,
};

const rw_field rw_sc2_token_field = {.name = "?token", .shape = RW_SHAPE_MAP, .is_inert = true};

typedef struct expansion {
    const rw_edit *edit;
    const rw_value *tokens;
    const char *id;
} expansion;

static const char *token_value(const expansion *expand, const char *name, size_t length)
{
    if (length == 2 && name[0] == 'i' && name[1] == 'd')
        return expand->id;
    const char *key = rw_arena_slice(expand->edit->arena, name, length);
    return rw_value_text(rw_value_keyed(expand->tokens, key), NULL);
}

static const char *substitute(const expansion *expand, const char *text)
{
    size_t done = 0;
    for (int count = 0; count < SUBSTITUTION_LIMIT; count++) {
        const char *open = strstr(text + done, "##");
        const char *close = open ? strstr(open + 2, "##") : NULL;
        if (!close)
            break;
        const char *value = token_value(expand, open + 2, (size_t)(close - open) - 2);
        if (value && strlen(text) + strlen(value) > EXPANDED_LENGTH_LIMIT)
            break;
        done = (size_t)((value ? open : close + 2) - text);
        if (value)
            text =
                rw_text_spliced(expand->edit->arena, text, done, (size_t)(close + 2 - open), value);
        if (expand->edit->arena->failed)
            break;
    }
    return text;
}

static void expand_value(const expansion *expand, rw_value *value)
{
    value->has_tokens = false;
    const rw_revision *written = value->written;
    const char *text = written ? substitute(expand, written->text) : NULL;
    rw_revision *expanded =
        written && text != written->text ? RW_NEW(expand->edit->arena, rw_revision) : NULL;
    if (expanded) {
        static const rw_gloss from_tokens = {.cause = RW_REVISION_DERIVED};
        *expanded = (rw_revision){text, written->origin, written->replaced, &from_tokens};
        value->written = expanded;
    }
    value->has_tokens = text && strstr(text, "##");

    for (uint32_t i = 0; i < value->items.count; i++) {
        rw_value *item =
            value->items.items[i]->has_tokens ? rw_edit_at(expand->edit, value, i) : NULL;
        if (item) {
            expand_value(expand, item);
            value->has_tokens |= item->has_tokens;
        }
    }
}

void rw_sc2_expand_tokens(const rw_edit *edit, rw_value *root, const char *id)
{
    expansion expand = {edit, rw_value_member(root, &rw_sc2_token_field), id};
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
