/* Merges the fields of one record into a value, as the game does. */
#include "formats/sc2/reader.h"

#include "base/text.h"

enum {
    INDEX_LIMIT = 10 * 1000,
};

typedef struct merge {
    rw_sc2_reader *reader;
    rw_edit edit;
    uint64_t size; /* At most how many values the result holds. */
    bool has_removals;
} merge;

static bool is_syntax(const char *attribute)
{
    return !rw_is_upper(attribute[0]) &&
           (rw_xml_is_name(attribute, "value") || rw_xml_is_name(attribute, "index") ||
            rw_xml_is_name(attribute, "removed") || rw_xml_is_name(attribute, "id") ||
            rw_xml_is_name(attribute, "parent") || rw_xml_is_name(attribute, "default"));
}

bool rw_sc2_is_set(const rw_xml_element *element, const char *attribute)
{
    const char *value = rw_xml_attribute_value(element, attribute);
    return value && rw_text_equal(value, "1");
}

static void write_text(merge *record, rw_value *value, const char *text, rw_span origin)
{
    rw_sc2_reader *reader = record->reader;
    const char *constant = text[0] == '$' ? rw_table_find(&reader->constants, NULL, text) : NULL;
    if (constant)
        text = constant;
    else if (rw_text_equal(text, "1")) /* The commonest text by far, that of a flag. */
        text = "1";
    else
        text = rw_text_trimmed(reader->arena, text, strlen(text));
    rw_edit_write(&record->edit, value, text, origin);
    if (value && rw_sc2_find_token_mark(text))
        value->has_tokens = true;
}

static void warn_of_field(const merge *record, const rw_type *type, const char *name, rw_span span)
{
    if (span.source->is_stock)
        return;
    rw_diagnostics *diagnostics = record->reader->diagnostics;
    RW_WARNING(diagnostics, span, "unknown-field", "%s has no field '%s', so the game ignores it",
               type ? type->name : "this value", name);
    rw_sc2_hint_nearest_field(type, name, diagnostics);
}

/* Gives a new struct the defaults that its catalog sets for that type. */
static rw_value *with_defaults(merge *record, rw_value *value)
{
    rw_sc2_reader *reader = record->reader;
    if (!value || value->items.count > 0 || !value->field->record || value->is_collection)
        return value;
    const rw_sc2_tree *defaults =
        rw_table_find(&reader->struct_defaults, reader->catalog, value->field->record->name);
    const rw_value *copy = defaults ? rw_edit_copy(&record->edit, defaults->root) : NULL;
    if (copy) {
        record->size += defaults->size;
        value->items = copy->items;
        value->has_tokens = copy->has_tokens;
    }
    return value;
}

static rw_value *open_keyed(merge *record, rw_value *map, const char *key, rw_span span)
{
    return map && rw_map_has_room(map, span, record->reader->diagnostics)
               ? rw_edit_keyed(&record->edit, map, key)
               : NULL;
}

static bool is_numeral(const char *text)
{
    while (rw_is_digit(*text) || *text == '-')
        text++;
    return !*text;
}

/* The element of an array that an XML element speaks of, or NULL after reporting why not. */
static rw_value *open_element(merge *record, rw_value *array, const rw_xml_element *element)
{
    const char *index_text = rw_xml_attribute_value(element, "index");
    if (!index_text && rw_sc2_is_set(element, "removed")) {
        RW_WARNING(record->reader->diagnostics, element->span, "bad-index",
                   "this names no slot of %s, so nothing is removed", array->field->name);
        rw_hint(record->reader->diagnostics, "add the slot's index, as in index=\"0\"");
        return NULL;
    }
    if (!index_text)
        return rw_edit_append(&record->edit, array);
    if (!is_numeral(index_text)) {
        const char *alias = rw_table_find(&record->reader->constants, array->field, index_text);
        return open_keyed(record, array, alias ? alias : index_text, element->span);
    }

    uint32_t index;
    if (!rw_text_to_index(index_text, &index) || index > INDEX_LIMIT) {
        RW_ERROR(record->reader->diagnostics, element->span, "bad-index",
                 "'%s' is not an index from 0 to the limit of %d", index_text, INDEX_LIMIT);
        return NULL;
    }
    if (array->field->shape == RW_SHAPE_MAP)
        return open_keyed(record, array, index_text, element->span);
    if (index >= array->items.count && rw_sc2_is_set(element, "removed"))
        return NULL;
    if (index > array->items.count)
        record->size += index - array->items.count;
    return rw_edit_at(&record->edit, array, index);
}

static void apply_element(merge *record, rw_value *value, const rw_type *type,
                          const rw_xml_element *element);

static void apply_child(merge *record, rw_value *parent, const rw_field *field,
                        const rw_xml_element *child)
{
    if (record->size > RW_VALUE_LIMIT)
        return;
    rw_value *member = rw_edit_member(&record->edit, parent, field);
    record->size += member && member->is_collection && member->items.count == 0 ? 2 : 1;
    rw_value *value =
        member && member->is_collection ? open_element(record, member, child) : member;
    if (!value)
        return;

    /* Indexes stay put until the record ends, so a removed slot is only marked for now. */
    bool removes = value != member && rw_sc2_is_set(child, "removed");
    if (removes || value->is_removed)
        *value = (rw_value){
            .field = field, .key = value->key, .edit = value->edit, .is_removed = removes};
    record->has_removals |= removes;
    if (!removes)
        apply_element(record, with_defaults(record, value), field->record, child);
    member->has_tokens |= value->has_tokens;
    parent->has_tokens |= value->has_tokens;
}

static void set_token(merge *record, rw_value *root, const char *name, const char *text,
                      rw_span span)
{
    record->size++;
    rw_value *tokens = rw_edit_member(&record->edit, root, &rw_sc2_token_field);
    write_text(record, open_keyed(record, tokens, name, span), text, span);
}

static void warn_of_miscased_syntax(const merge *record, const char *attribute, rw_span span)
{
    static const char *const names[] = {"parent", "default"};
    for (size_t i = 0; i < RW_COUNT_OF(names) && !span.source->is_stock; i++) {
        if (!rw_text_equal_folded(attribute, names[i]))
            continue;
        RW_WARNING(record->reader->diagnostics, span, "unknown-field",
                   "the game takes '%s' for a token, so it has no effect", attribute);
        rw_hint(record->reader->diagnostics, "write '%s' in lower case", names[i]);
    }
}

/* Catches <LifeMax>50</LifeMax>. Any other attribute or child gets a message of its own. */
static void warn_if_valueless(const merge *record, const rw_field *field,
                              const rw_xml_element *element)
{
    uint32_t index_count = rw_xml_attribute_value(element, "index") ? 1 : 0;
    if (element->span.source->is_stock || field->record || field->is_inert ||
        element->first_child || element->attributes.count > index_count)
        return;
    RW_WARNING(record->reader->diagnostics, element->span, "missing-value",
               "%s has no value attribute, so nothing is written to it", field->name);
    rw_hint(record->reader->diagnostics, "write <%s value=\"...\"/>", field->name);
}

/* A removal of what is no slot, or a switch that is not "1", would pass for having worked. */
static void warn_of_idle_switch(const merge *record, const rw_value *value,
                                const rw_xml_attribute *attribute, rw_span span)
{
    rw_diagnostics *diagnostics = record->reader->diagnostics;
    bool removes = rw_xml_is_name(attribute->name, "removed");
    if ((!removes && !rw_xml_is_name(attribute->name, "default")) ||
        rw_text_equal(attribute->value, "0"))
        return;
    if (!rw_text_equal(attribute->value, "1")) {
        RW_WARNING(diagnostics, span, "bad-value", "%s=\"%s\" is taken as 0", attribute->name,
                   attribute->value);
        rw_hint(diagnostics, "write 1 or 0");
    } else if (removes) {
        RW_WARNING(diagnostics, span, "bad-index",
                   "%s is no slot of an array, so it is not removed",
                   value->field ? value->field->name : "a record");
    }
}

static void apply_attribute(merge *record, rw_value *value, const rw_type *type,
                            const rw_xml_attribute *attribute, rw_span span)
{
    bool is_root = !value->field;
    if (is_syntax(attribute->name)) {
        if (attribute->name[0] == 'v' && !is_root)
            write_text(record, value, attribute->value, span);
        else if (!span.source->is_stock)
            warn_of_idle_switch(record, value, attribute, span);
        return;
    }

    const rw_field *field = rw_sc2_find_field(record->reader->shapes, type, attribute->name);
    if (!field && is_root) {
        warn_of_miscased_syntax(record, attribute->name, span);
        set_token(record, value, attribute->name, attribute->value, span);
    } else if (!field) {
        warn_of_field(record, type, attribute->name, span);
    } else {
        rw_xml_attribute text = {"value", attribute->value};
        rw_xml_element as_child = {
            .name = attribute->name, .span = span, .attributes = {&text, 1, 1}};
        apply_child(record, value, field, &as_child);
    }
}

/* A declaration gives a token its value only if the record's own tag has not. */
static void declare_token(merge *record, rw_value *root, const rw_xml_element *owner,
                          const rw_xml_element *declaration)
{
    const char *name = rw_xml_attribute_value(declaration, "id");
    const char *text = rw_xml_attribute_value(declaration, "value");
    if (name && text && !root->field && !rw_xml_attribute_value(owner, name))
        set_token(record, root, name, text, declaration->span);
}

static void apply_element(merge *record, rw_value *value, const rw_type *type,
                          const rw_xml_element *element)
{
    RW_EACH (const rw_xml_attribute, attribute, element->attributes)
        apply_attribute(record, value, type, attribute, element->span);

    const rw_field *field = NULL;
    for (const rw_xml_element *child = element->first_child; child; child = child->next) {
        if (!field || !rw_xml_is_name(field->name, child->name))
            field = rw_sc2_find_field(record->reader->shapes, type, child->name);
        if (field) {
            warn_if_valueless(record, field, child);
            apply_child(record, value, field, child);
        } else if (rw_text_equal(child->name, "?token")) {
            declare_token(record, value, element, child);
        } else if (child->name[0] != '?') {
            warn_of_field(record, type, child->name, child->span);
        }
    }
}

static void close_gaps(const rw_edit *edit, rw_value *value)
{
    uint32_t kept = 0;
    RW_EACH (rw_value *const, item, value->items) {
        if ((*item)->is_removed)
            continue;
        if ((*item)->edit == edit->serial)
            close_gaps(edit, *item);
        value->items.items[kept++] = *item;
    }
    value->items.count = kept;
}

/* At most how many fields the element writes, given that an array's elements stand together. */
static uint32_t count_fields(const rw_xml_element *element)
{
    uint32_t count = element->attributes.count;
    for (const rw_xml_element *child = element->first_child; child; child = child->next)
        count += !child->next || !rw_xml_is_name(child->name, child->next->name);
    return count;
}

/* A struct has its catalog's defaults even if no record mentions it. */
static void add_struct_defaults(merge *record, rw_value *root, const rw_type *type)
{
    const rw_sc2_reader *reader = record->reader;
    RW_EACH_FIELD (field, type) {
        if (!field->record || field->shape != RW_SHAPE_ONE ||
            !rw_table_find(&reader->struct_defaults, reader->catalog, field->record->name))
            continue;
        const rw_value *member = with_defaults(record, rw_edit_member(&record->edit, root, field));
        root->has_tokens |= member && member->has_tokens;
    }
}

rw_sc2_tree rw_sc2_apply_record(rw_sc2_reader *reader, rw_sc2_tree base, const rw_type *type,
                                const rw_xml_element *element, const char *id)
{
    merge record = {.reader = reader, .edit = rw_entries_edit(reader->entries), .size = base.size};
    rw_value *root = rw_edit_extend(&record.edit, base.root, count_fields(element));
    if (!root)
        return (rw_sc2_tree){0};
    if (!base.root)
        add_struct_defaults(&record, root, type);
    apply_element(&record, root, type, element);
    if (record.has_removals)
        close_gaps(&record.edit, root);
    bool fits = rw_entries_charge(reader->entries, record.size, element->span, reader->diagnostics);
    if (fits && id && root->has_tokens)
        rw_sc2_expand_tokens(reader, &record.edit, root, id);
    return (rw_sc2_tree){root, (uint32_t)record.size};
}
