/* Merges records into entries in one pass, as the game does. */
#include "formats/sc2/reader.h"

#include "base/text.h"

enum {
    INDEX_LIMIT = 10 * 1000,
};

typedef struct merge {
    rw_sc2_reader *reader;
    rw_edit edit;
    bool has_removals;
} merge;

static bool is_syntax(const char *attribute)
{
    return !rw_is_upper(attribute[0]) &&
           (rw_text_equal(attribute, "value") || rw_text_equal(attribute, "index") ||
            rw_text_equal(attribute, "removed") || rw_text_equal(attribute, "id") ||
            rw_text_equal(attribute, "parent") || rw_text_equal(attribute, "default"));
}

static bool is_set(const rw_xml_element *element, const char *attribute)
{
    const char *value = rw_xml_attribute_value(element, attribute);
    return value && rw_text_equal(value, "1");
}

static void write_text(merge *record, rw_value *value, const char *text, rw_span origin)
{
    rw_sc2_reader *reader = record->reader;
    const char *constant = text[0] == '$' ? rw_table_find(&reader->constants, NULL, text) : NULL;
    text = constant ? constant : rw_text_trimmed(reader->arena, text, strlen(text));
    rw_edit_write(&record->edit, value, text, origin);
    if (value)
        value->has_tokens |= strstr(text, "##") != NULL;
}

static void warn_of_field(const merge *record, const rw_type *type, const char *name, rw_span span)
{
    if (span.source->is_stock)
        return;
    rw_diagnostics *diagnostics = record->reader->diagnostics;
    rw_nearest nearest = {.wanted = name};
    RW_EACH_FIELD (field, type)
        rw_nearest_offer(&nearest, field->name);
    RW_WARNING(diagnostics, span, "unknown-field", "%s has no field '%s', so the game ignores it",
               type ? type->name : "this value", name);
    rw_hint_nearest(diagnostics, &nearest);
}

/* Gives a new struct the defaults that its catalog sets for that type. */
static rw_value *with_defaults(merge *record, rw_value *value)
{
    rw_sc2_reader *reader = record->reader;
    if (!value || value->items.count > 0 || !value->field->record || value->is_collection)
        return value;
    const rw_value *defaults =
        rw_table_find(&reader->struct_defaults, reader->catalog, value->field->record->name);
    const rw_value *copy = defaults ? rw_edit_copy(&record->edit, defaults) : NULL;
    if (copy) {
        value->items = copy->items;
        value->has_tokens = copy->has_tokens;
    }
    return value;
}

/* The element of an array that an XML element speaks of, or NULL after reporting why not. */
static rw_value *open_element(merge *record, rw_value *array, const rw_xml_element *element)
{
    const char *index_text = rw_xml_attribute_value(element, "index");
    if (!index_text)
        return rw_edit_append(&record->edit, array);
    if (index_text[strspn(index_text, "-0123456789")] != '\0') {
        const char *alias = rw_table_find(&record->reader->constants, array->field, index_text);
        return rw_edit_keyed(&record->edit, array, alias ? alias : index_text);
    }

    uint32_t index;
    if (!rw_text_to_index(index_text, &index) || index > INDEX_LIMIT) {
        RW_ERROR(record->reader->diagnostics, element->span, "bad-index",
                 "'%s' is not an index from 0 to the limit of %d", index_text, INDEX_LIMIT);
        return NULL;
    }
    if (array->field->shape == RW_SHAPE_MAP)
        return rw_edit_keyed(&record->edit, array, index_text);
    if (index >= array->items.count && is_set(element, "removed"))
        return NULL;
    return rw_edit_at(&record->edit, array, index);
}

static void apply_element(merge *record, rw_value *value, const rw_type *type,
                          const rw_xml_element *element);

static void apply_child(merge *record, rw_value *parent, const rw_field *field,
                        const rw_xml_element *child)
{
    rw_value *member = rw_edit_member(&record->edit, parent, field);
    rw_value *value =
        member && member->is_collection ? open_element(record, member, child) : member;
    if (!value)
        return;

    /* Indexes stay put until the record ends, so a removed slot is only marked for now. */
    bool removes = value != member && is_set(child, "removed");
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
    rw_value *tokens = rw_edit_member(&record->edit, root, &rw_sc2_token_field);
    write_text(record, rw_edit_keyed(&record->edit, tokens, name), text, span);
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

static void apply_attribute(merge *record, rw_value *value, const rw_type *type,
                            const rw_xml_attribute *attribute, rw_span span)
{
    bool is_root = !value->field;
    if (is_syntax(attribute->name)) {
        if (attribute->name[0] == 'v' && !is_root)
            write_text(record, value, attribute->value, span);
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

    for (const rw_xml_element *child = element->first_child; child; child = child->next) {
        const rw_field *field = rw_sc2_find_field(record->reader->shapes, type, child->name);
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

/* `base` with the record applied, or NULL when memory runs out. */
static rw_value *apply_record(rw_sc2_reader *reader, const rw_value *base, const rw_type *type,
                              const rw_xml_element *element, const char *expand_as)
{
    merge record = {.reader = reader, .edit = rw_entries_edit(reader->entries)};
    rw_value *root = rw_edit_copy(&record.edit, base);
    if (!root)
        return NULL;

    /* A struct has its catalog's defaults even if no record mentions it. */
    for (const rw_type *owner = base ? NULL : type; owner; owner = owner->base) {
        for (uint32_t i = 0; i < owner->field_count; i++) {
            const rw_field *field = &owner->fields[i];
            if (!field->record || field->shape != RW_SHAPE_ONE ||
                !rw_table_find(&reader->struct_defaults, reader->catalog, field->record->name))
                continue;
            const rw_value *member =
                with_defaults(&record, rw_edit_member(&record.edit, root, field));
            root->has_tokens |= member && member->has_tokens;
        }
    }

    apply_element(&record, root, type, element);
    if (record.has_removals)
        close_gaps(&record.edit, root);
    if (expand_as && root->has_tokens)
        rw_sc2_expand_tokens(&record.edit, root, expand_as);
    return root;
}

static void read_class_default(rw_sc2_reader *reader, const rw_sc2_type *type,
                               const rw_xml_element *element)
{
    for (uint32_t i = type->index; i < reader->shapes->types.count; i++) {
        const rw_sc2_type *heir = reader->shapes->types.items[i];
        if (heir->kind == type->kind && rw_type_derives_from(&heir->type, &type->type))
            reader->class_defaults[i] =
                apply_record(reader, reader->class_defaults[i], &heir->type, element, NULL);
    }
}

static void read_struct_default(rw_sc2_reader *reader, const rw_sc2_type *type,
                                const rw_xml_element *element)
{
    const char *name = type->type.name;
    const rw_value *before = rw_table_find(&reader->struct_defaults, reader->catalog, name);
    rw_value *after = apply_record(reader, before, &type->type, element, NULL);
    rw_table_put(&reader->struct_defaults, reader->arena, reader->catalog, name, after);
}

/* What a record that starts its entry afresh starts from. */
static const rw_value *starting_value(rw_sc2_reader *reader, rw_entry *entry,
                                      const rw_sc2_type *type, const rw_xml_element *element)
{
    const char *parent_id = rw_xml_attribute_value(element, "parent");
    if (!parent_id || !*parent_id) {
        entry->parent = NULL;
        return reader->class_defaults[type->index];
    }
    entry->parent = rw_arena_text(reader->arena, parent_id);
    entry->parent_origin = element->span;

    const rw_entry *parent = rw_entries_find(reader->entries, type->kind, parent_id);
    if (parent && parent->value && parent->type == &type->type)
        return parent->value;
    if (parent && parent->value && rw_type_derives_from(&type->type, parent->type)) {
        rw_edit edit = rw_entries_edit(reader->entries);
        rw_value *both = rw_edit_overlay(&edit, reader->class_defaults[type->index], parent->value);
        if (both)
            both->has_tokens = true;
        return both;
    }
    RW_PUSH(reader->arena, &reader->orphans, entry);
    return reader->class_defaults[type->index];
}

static void read_entry(rw_sc2_reader *reader, const rw_sc2_type *type, const char *id,
                       const rw_xml_element *element)
{
    rw_entry *entry = rw_entries_declare(reader->entries, type->kind, id);
    if (!entry)
        return;
    if (entry->type && entry->type != &type->type) {
        RW_WARNING(reader->diagnostics, element->span, "class-changed",
                   "'%s' was a %s; as a %s it starts again and loses its earlier values", id,
                   entry->type->name, type->type.name);
    }

    const char *parent = rw_xml_attribute_value(element, "parent");
    const rw_value *base = entry->value;
    if (entry->type != &type->type || (parent && *parent)) {
        base = starting_value(reader, entry, type, element);
        entry->origin = element->span;
        entry->is_template = false;
    }
    entry->type = &type->type;
    entry->is_template |= is_set(element, "default");
    entry->value =
        apply_record(reader, base, entry->type, element, entry->is_template ? NULL : entry->id);
}

static void warn_of_class(const rw_sc2_reader *reader, const rw_xml_element *element)
{
    RW_EACH (const char *const, catalog, reader->shapes->other_catalogs) {
        if (element->name[0] == 'C' && rw_text_after(element->name + 1, *catalog))
            return;
    }
    if (element->span.source->is_stock || element->name[0] == 'S')
        return;
    rw_nearest nearest = {.wanted = element->name};
    RW_EACH (rw_sc2_type *const, type, reader->shapes->types)
        rw_nearest_offer(&nearest, (*type)->type.name);
    RW_WARNING(reader->diagnostics, element->span, "unknown-class",
               "there is no class '%s', so the game ignores this record", element->name);
    rw_hint_nearest(reader->diagnostics, &nearest);
}

void rw_sc2_read_record(void *context, const rw_xml_element *element)
{
    rw_sc2_reader *reader = context;
    const rw_sc2_type *type = rw_sc2_find_type(reader->shapes, element->name);
    const char *id = rw_xml_attribute_value(element, "id");
    if (type && type->kind)
        reader->catalog = type->kind;

    if (rw_text_equal(element->name, "const"))
        rw_sc2_define_constant(reader, element);
    else if (!type)
        warn_of_class(reader, element);
    else if (!type->kind)
        read_struct_default(reader, type, element);
    else if (id && *id)
        read_entry(reader, type, id, element);
    else if (is_set(element, "default"))
        read_class_default(reader, type, element);
    else
        RW_WARNING(reader->diagnostics, element->span, "missing-id",
                   "this record has neither an id nor default=\"1\", so it is ignored");
}

void rw_sc2_report_orphans(rw_sc2_reader *reader)
{
    RW_EACH (const rw_entry *const, orphan, reader->orphans) {
        const rw_entry *entry = *orphan;
        if (!entry->parent ||
            rw_entries_report_parent_cycle(reader->entries, entry, reader->diagnostics))
            continue;

        /* A missing dependency has been reported, and explains any number of missing parents. */
        const rw_entry *parent = rw_entries_find(reader->entries, entry->kind, entry->parent);
        if (entry->parent_origin.source->is_stock || (!parent && reader->missing->count > 0))
            continue;
        RW_WARNING(reader->diagnostics, entry->parent_origin, "unknown-parent",
                   "no %s named '%s' comes before '%s', so it inherits nothing", entry->type->name,
                   entry->parent, entry->id);
        rw_nearest nearest = {.wanted = entry->parent};
        rw_entries_offer(reader->entries, entry->kind, &nearest);
        if (parent)
            rw_hint(reader->diagnostics,
                    "a parent must be of the same class, and be written first");
        else
            rw_hint_nearest(reader->diagnostics, &nearest);
    }
}
