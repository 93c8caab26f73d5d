/* Reads the fields of entries and records, as the schema's rows direct. */
#include "formats/yaml/reader.h"

#include "base/join.h"
#include "base/text.h"
#include "catalog/literal.h"

bool rw_yaml_is_blank(const rw_yaml_node *node)
{
    return node->form == RW_YAML_SCALAR &&
           (!*node->text || rw_text_equal(node->text, "~") || rw_text_equal(node->text, "null"));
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
    }
    text = rw_yaml_spell(reader->arena, field, text);

    int32_t number;
    if (rw_literal_read(field, text, node->span, reader->diagnostics, &number))
        rw_edit_write(&reader->edit, value, rw_arena_text(reader->model->arena, text), node->span);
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
        if (!rw_map_has_room(map, item->key->span, reader->diagnostics))
            return;
        const char *key = rw_yaml_spell(reader->arena, map->field, item->key->text);
        if (rw_value_keyed(map, key))
            RW_ERROR(reader->diagnostics, item->key->span, "duplicate-key", "'%s' is given twice",
                     key);
        if (rw_yaml_is_blank(item->value) && map->field->content != RW_CONTENT_RECORD)
            RW_ERROR(reader->diagnostics, item->key->span, "missing-value",
                     "'%s' needs a colon, a space and a value after it", item->key->text);
        else
            read_element(reader, rw_edit_keyed(&reader->edit, map, key), item->value, path);
    }
}

/* False if the list is a set, and can take no more. */
static bool read_item(rw_yaml_reader *reader, rw_value *list, const rw_yaml_node *node,
                      const char *path)
{
    if (list->field->shape == RW_SHAPE_SET &&
        !rw_map_has_room(list, node->span, reader->diagnostics))
        return false;
    read_element(reader, rw_edit_append(&reader->edit, list), node, path);
    return true;
}

/* One item may stand without brackets, and so may words with commas between them. */
static void read_list(rw_yaml_reader *reader, rw_value *list, const rw_yaml_node *node,
                      const char *path)
{
    rw_content content = list->field->content;
    if (node->form == RW_YAML_SEQUENCE) {
        for (uint32_t i = 0; i < node->items.count; i++) {
            const char *item_path =
                node->items.count == 1
                    ? path
                    : RW_JOIN(reader->arena, path, "[", rw_decimal_text(reader->arena, i, 0), "]");
            if (!read_item(reader, list, node->items.items[i].value, item_path))
                return;
        }
    } else if (rw_yaml_is_blank(node) || rw_text_equal(node->text, "none")) {
        return;
    } else if (node->form == RW_YAML_SCALAR &&
               (list->field->shape == RW_SHAPE_SET || content == RW_CONTENT_LINK)) {
        for (const char *rest = node->text; rest;) {
            rw_yaml_node piece = {.span = node->span,
                                  .text = rw_text_split(reader->arena, &rest, ',')};
            if (*piece.text && !read_item(reader, list, &piece, path))
                return;
        }
    } else {
        read_item(reader, list, node, path);
    }
}

static void read_field(rw_yaml_reader *reader, rw_value *record, const rw_field *field,
                       const rw_yaml_node *node, const char *path)
{
    rw_value *value = rw_edit_member(&reader->edit, record, field);
    if (!value)
        return;
    if (field->content == RW_CONTENT_LINK || field->content == RW_CONTENT_RECORD)
        path = RW_JOIN(reader->arena, path, ".", field->name);

    if (value->is_collection)
        rw_edit_write(&reader->edit, value, "", node->span);
    if (field->shape == RW_SHAPE_ONE)
        read_element(reader, value, node, path);
    else if (field->shape == RW_SHAPE_MAP)
        read_map(reader, value, node, path);
    else
        read_list(reader, value, node, path);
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
            rw_yaml_report_unknown_field(reader, type, item->key);
    }
}
