/* Reads the fields of entries and records, as the schema's rows direct. */
#include "formats/yaml/reader.h"

#include "base/text.h"
#include "catalog/literal.h"

static char *lower_case(rw_arena *arena, const char *text)
{
    char *copy = RW_NEW_ARRAY(arena, char, strlen(text) + 1);
    for (size_t i = 0; copy && text[i]; i++)
        copy[i] = rw_to_lower(text[i]);
    return copy;
}

const char *rw_yaml_plain_name(rw_arena *arena, const char *key)
{
    char *name = lower_case(arena, key);
    if (!name)
        return "";
    for (char *gap = strpbrk(name, " -"); gap; gap = strpbrk(gap, " -"))
        *gap = '_';

    static const char *const british[] = {"armour", "behaviour"};
    for (size_t i = 0; i < RW_COUNT_OF(british); i++) {
        char *found = strstr(name, british[i]);
        char *extra_letter = found ? found + strlen(british[i]) - 2 : NULL;
        if (extra_letter)
            memmove(extra_letter, extra_letter + 1, strlen(extra_letter));
    }
    return name;
}

bool rw_yaml_is_blank(const rw_yaml_node *node)
{
    return node->form == RW_YAML_SCALAR &&
           (!*node->text || rw_text_equal(node->text, "~") || rw_text_equal(node->text, "null"));
}

bool rw_yaml_expect(rw_yaml_reader *reader, const rw_yaml_node *node, rw_yaml_form form,
                    const char *what)
{
    static const char *const forms[] = {
        [RW_YAML_SCALAR] = "a single value",
        [RW_YAML_SEQUENCE] = "a list",
        [RW_YAML_MAPPING] = "'name: value' pairs",
    };
    if (node->form == form)
        return true;
    RW_ERROR(reader->diagnostics, node->span, "wrong-form", "%s takes %s, not %s", what,
             forms[form], forms[node->form]);
    if (node->form == RW_YAML_SCALAR && strchr(node->text, ':'))
        rw_hint(reader->diagnostics, "put a space after the colon");
    return false;
}

static const char *word_of(rw_yaml_reader *reader, const rw_vocabulary *vocabulary,
                           const char *text)
{
    const char *word = vocabulary == &rw_label_words ? text : lower_case(reader->arena, text);
    return word ? word : "";
}

static void read_scalar(rw_yaml_reader *reader, rw_value *value, const rw_yaml_node *node)
{
    const rw_field *field = value->field;
    const char *text = node->text;
    if (field->content == RW_CONTENT_LINK &&
        (rw_yaml_is_blank(node) || rw_text_equal(text, "none"))) {
        text = "";
    } else if (rw_yaml_is_blank(node) && field->content != RW_CONTENT_TEXT) {
        RW_ERROR(reader->diagnostics, node->span, "missing-value", "%s has no value", field->name);
        return;
    } else if (field->content == RW_CONTENT_WORD || field->content == RW_CONTENT_TERM) {
        text = word_of(reader, field->vocabulary, text);
    } else if (field->content == RW_CONTENT_CHOICE) {
        text = rw_yaml_plain_name(reader->arena, text);
    }

    int32_t number;
    if (rw_literal_read(field, text, node->span, reader->diagnostics, &number))
        rw_edit_write(&reader->edit, value, text, node->span);
}

static void read_field(rw_yaml_reader *reader, rw_value *record, const rw_field *field,
                       const rw_yaml_node *node, const char *path);

static void read_element(rw_yaml_reader *reader, rw_value *value, const rw_yaml_node *node,
                         const char *path)
{
    if (!value)
        return;
    const rw_field *field = value->field;
    if (field->content == RW_CONTENT_RECORD) {
        rw_edit_write(&reader->edit, value, "", node->span);
        if (node->form == RW_YAML_MAPPING)
            rw_yaml_read_record(reader, field->record, value, node, path);
        else
            read_field(reader, value, field->record->fields, node, path);
    } else if (field->content == RW_CONTENT_LINK && node->form != RW_YAML_SCALAR) {
        rw_edit_write(&reader->edit, value, rw_yaml_declare_nested(reader, field->kind, node, path),
                      node->span);
    } else if (rw_yaml_expect(reader, node, RW_YAML_SCALAR, field->name)) {
        read_scalar(reader, value, node);
    }
}

static void read_map(rw_yaml_reader *reader, rw_value *map, const rw_yaml_node *node,
                     const char *path)
{
    if (!rw_yaml_expect(reader, node, RW_YAML_MAPPING, map->field->name))
        return;
    RW_EACH (const rw_yaml_item, item, node->items) {
        const char *key = word_of(reader, map->field->vocabulary, item->key->text);
        if (rw_value_keyed(map, key))
            RW_ERROR(reader->diagnostics, item->key->span, "duplicate-key", "'%s' is given twice",
                     key);
        read_element(reader, rw_edit_keyed(&reader->edit, map, key), item->value, path);
    }
}

/* One item may stand without brackets, and so may words with commas between them. */
static void read_list(rw_yaml_reader *reader, rw_value *list, const rw_yaml_node *node,
                      const char *path)
{
    const rw_edit *edit = &reader->edit;
    rw_content content = list->field->content;
    if (node->form == RW_YAML_SEQUENCE) {
        for (uint32_t i = 0; i < node->items.count; i++) {
            const char *item_path =
                node->items.count == 1
                    ? path
                    : rw_arena_format(reader->arena, "%s[%u]", path, (unsigned)i);
            read_element(reader, rw_edit_append(edit, list), node->items.items[i].value, item_path);
        }
    } else if (rw_yaml_is_blank(node) || rw_text_equal(node->text, "none")) {
        return;
    } else if (node->form == RW_YAML_SCALAR &&
               (list->field->shape == RW_SHAPE_SET || content == RW_CONTENT_LINK)) {
        for (const char *rest = node->text; rest;) {
            rw_yaml_node piece = {.span = node->span,
                                  .text = rw_text_split(reader->arena, &rest, ',')};
            read_element(reader, rw_edit_append(edit, list), &piece, path);
        }
    } else {
        read_element(reader, rw_edit_append(edit, list), node, path);
    }
}

static void read_field(rw_yaml_reader *reader, rw_value *record, const rw_field *field,
                       const rw_yaml_node *node, const char *path)
{
    rw_value *value = rw_edit_member(&reader->edit, record, field);
    if (!value)
        return;
    if (field->content == RW_CONTENT_LINK || field->content == RW_CONTENT_RECORD)
        path = rw_arena_format(reader->arena, "%s.%s", path, field->name);

    if (value->is_collection)
        rw_edit_write(&reader->edit, value, "", node->span);
    if (field->shape == RW_SHAPE_ONE)
        read_element(reader, value, node, path);
    else if (field->shape == RW_SHAPE_MAP)
        read_map(reader, value, node, path);
    else
        read_list(reader, value, node, path);
}

static void report_unknown_field(rw_yaml_reader *reader, const rw_type *type,
                                 const rw_yaml_node *key)
{
    rw_diagnostics *diagnostics = reader->diagnostics;
    rw_nearest nearest = {.wanted = key->text};
    const char *renamed = NULL;
    RW_EACH_FIELD (field, type) {
        rw_nearest_offer(&nearest, field->name);
        if (field->source && rw_text_equal_folded(field->source, key->text))
            renamed = field->name;
    }

    RW_ERROR(diagnostics, key->span, "unknown-field", "%s has no field '%s'", type->name,
             key->text);
    if (renamed)
        rw_hint(diagnostics, "here it is called '%s'", renamed);
    else if (rw_is_digit(key->text[0]))
        rw_hint(diagnostics, "write decimals with a point (1.5): a comma starts the next field");
    else if (strchr(key->text, ':'))
        rw_hint(diagnostics, "put a space after the colon");
    else if (rw_text_equal(key->text, "<<"))
        rw_hint(diagnostics, "to start from another entry, write 'parent:' and its id");
    else if (!rw_hint_nearest(diagnostics, &nearest))
        rw_hint(diagnostics, "check its indentation, or see the fields of %s in docs/reference.md",
                type->name);
}

void rw_yaml_read_record(rw_yaml_reader *reader, const rw_type *type, rw_value *record,
                         const rw_yaml_node *mapping, const char *path)
{
    bool is_entry = !record->field;
    RW_EACH (const rw_yaml_item, item, mapping->items) {
        const char *name = rw_yaml_plain_name(reader->arena, item->key->text);
        const rw_field *field = rw_type_find_field(type, name);
        if (field && rw_value_member(record, field))
            RW_ERROR(reader->diagnostics, item->key->span, "duplicate-key", "%s is given twice",
                     name);
        else if (field)
            read_field(reader, record, field, item->value, path);
        else if (!is_entry || !rw_yaml_is_entry_key(name))
            report_unknown_field(reader, type, item->key);
    }
}
