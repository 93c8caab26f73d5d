/* Reads a file's sections and entries: their ids, types and parents. */
#include "formats/yaml/reader.h"
#include "formats/yaml/rules.h"

#include "base/text.h"
#include "catalog/literal.h"

enum {
    /* Parents may form a cycle, which is reported later. */
    TYPE_SEARCH_LIMIT = 64,
    LONGEST_ID = 1000,
};

bool rw_yaml_is_entry_key(const char *name)
{
    return rw_text_equal(name, "id") || rw_text_equal(name, "type") ||
           rw_text_equal(name, "parent") || rw_text_equal(name, "abstract");
}

/* The scalar under one of the entry keys, or NULL. */
static const rw_yaml_node *find_scalar(rw_yaml_reader *reader, const rw_yaml_node *mapping,
                                       const char *key)
{
    const rw_yaml_node *node = rw_yaml_find(mapping, key);
    return node && rw_yaml_expect(reader, node, RW_YAML_SCALAR, key) ? node : NULL;
}

static bool names_nothing(const rw_yaml_node *id)
{
    return rw_yaml_is_blank(id) || rw_text_equal(id->text, "none");
}

static bool accept_id(rw_yaml_reader *reader, const rw_yaml_node *id)
{
    if (strlen(id->text) > LONGEST_ID) {
        RW_ERROR(reader->diagnostics, id->span, "too-large",
                 "this id is longer than the limit of %d bytes", LONGEST_ID);
        return false;
    }
    if (!names_nothing(id))
        return true;
    RW_ERROR(reader->diagnostics, id->span, "bad-id",
             "'%s' cannot be an id, because a link with that text leads nowhere", id->text);
    return false;
}

static void hint_types(rw_yaml_reader *reader, const rw_kind *kind)
{
    if (kind->type_count == 1) {
        rw_hint(reader->diagnostics, "leave it out: %s have no types", kind->plural);
        return;
    }
    const char *names = kind->types[0].name;
    for (uint32_t i = 1; i < kind->type_count; i++)
        names = rw_arena_format(reader->arena, "%s, %s", names, kind->types[i].name);
    rw_hint(reader->diagnostics, "write 'type:' and one of: %s", names);
}

static const rw_type *stated_type(rw_yaml_reader *reader, const rw_kind *kind,
                                  const rw_yaml_node *node)
{
    if (node->form == RW_YAML_SEQUENCE && kind->list_type)
        return kind->list_type;
    const rw_yaml_node *name = find_scalar(reader, node, "type");
    if (!name)
        return kind->type_count == 1 ? kind->types : NULL;

    const rw_type *type = rw_kind_find_type(kind, rw_yaml_plain_name(reader->arena, name->text));
    if (!type) {
        rw_nearest nearest = {.wanted = name->text};
        for (uint32_t i = 0; i < kind->type_count; i++)
            rw_nearest_offer(&nearest, kind->types[i].name);
        RW_ERROR(reader->diagnostics, name->span, "unknown-type", "there is no %s of type '%s'",
                 kind->name, name->text);
        if (!rw_hint_nearest(reader->diagnostics, &nearest))
            hint_types(reader, kind);
    }
    return type;
}

/* Registers what an entry is, before its fields are read. NULL if this node needs no reading. */
static rw_entry *declare(rw_yaml_reader *reader, const rw_kind *kind, const char *id,
                         const rw_yaml_node *node)
{
    const rw_yaml_node *earlier = rw_table_find(&reader->definitions, kind, id);
    if (earlier && earlier != node) {
        RW_ERROR(reader->diagnostics, node->span, "duplicate-id",
                 "%s '%s' is already defined on line %u", kind->name, id,
                 (unsigned)earlier->span.line);
        rw_hint(reader->diagnostics, "to use it again, write just its id");
    }
    rw_entry *entry = earlier ? NULL : rw_entries_declare(reader->model, kind, id);
    if (!entry)
        return NULL;
    rw_table_put(&reader->definitions, reader->arena, kind, entry->id, (void *)node);

    const rw_type *type = stated_type(reader, kind, node);
    if (entry->is_nameless || !entry->own || (type && type != entry->type)) {
        *entry = (rw_entry){.id = entry->id,
                            .kind = kind,
                            .index = entry->index,
                            .type = type,
                            .origin = node->span};
    }

    const rw_yaml_node *parent = find_scalar(reader, node, "parent");
    if (parent) {
        entry->parent =
            names_nothing(parent) ? NULL : rw_arena_text(reader->model->arena, parent->text);
        entry->parent_origin = parent->span;
    }
    static const rw_field abstract_field = {.name = "abstract", .content = RW_CONTENT_BOOL};
    const rw_yaml_node *abstract = find_scalar(reader, node, "abstract");
    int32_t is_abstract = 0;
    if (abstract && rw_literal_read(&abstract_field, abstract->text, abstract->span,
                                    reader->diagnostics, &is_abstract))
        entry->is_template = is_abstract;
    return entry;
}

/* An entry that states no type has that of its nearest ancestor that does. */
static const rw_type *known_type(const rw_yaml_reader *reader, const rw_entry *entry)
{
    const rw_kind *kind = entry->kind;
    for (int i = 0; i < TYPE_SEARCH_LIMIT && entry && !entry->type; i++)
        entry = entry->parent ? rw_entries_find(reader->model, kind, entry->parent) : NULL;
    return entry ? entry->type : NULL;
}

static void report_untyped(rw_yaml_reader *reader, const rw_entry *entry, const rw_yaml_node *node)
{
    rw_diagnostics *diagnostics = reader->diagnostics;
    if (rw_yaml_find(node, "type") ||
        rw_entries_report_parent_cycle(reader->model, entry, diagnostics))
        return;
    if (!entry->parent) {
        RW_ERROR(diagnostics, node->span, "missing-type", "this %s has no type", entry->kind->name);
        hint_types(reader, entry->kind);
        return;
    }

    bool has_parent = rw_entries_find(reader->model, entry->kind, entry->parent);
    if (has_parent && diagnostics->error_count > 0)
        return; /* The fault is further up, and has been reported there. */
    RW_ERROR(diagnostics, entry->parent_origin, "unknown-parent",
             "no %s named '%s' gives this one a type", entry->kind->name, entry->parent);
    if (has_parent ||
        !rw_entries_hint_nearest(reader->model, entry->kind, entry->parent, diagnostics))
        rw_hint(diagnostics, "if the parent is in a later file, write 'type:' here too");
}

static bool is_bare_list(const rw_entry *entry, const rw_yaml_node *node)
{
    return node->form == RW_YAML_SEQUENCE && entry->kind->list_type;
}

/* Queues a declared entry to have its fields read. */
static void postpone(rw_yaml_reader *reader, rw_entry *entry, const rw_yaml_node *node,
                     const char *what)
{
    if (is_bare_list(entry, node) || rw_yaml_is_blank(node) ||
        rw_yaml_expect(reader, node, RW_YAML_MAPPING, what))
        RW_PUSH(reader->arena, &reader->unread, ((rw_yaml_definition){entry, node}));
}

static void define(rw_yaml_reader *reader, rw_entry *entry, const rw_yaml_node *node)
{
    rw_value *record = rw_edit_copy(&reader->edit, NULL);
    if (!record)
        return;

    bool is_list = is_bare_list(entry, node);
    rw_yaml_node key = {.span = node->span, .text = is_list ? entry->type->fields[0].name : ""};
    rw_yaml_item only_item = {&key, node};
    rw_yaml_node as_mapping = {RW_YAML_MAPPING, node->span, "", .items = {&only_item, 1, 1}};
    rw_yaml_read_record(reader, entry->type, record, is_list ? &as_mapping : node, entry->id);
    entry->own = entry->own ? rw_edit_overlay(&reader->edit, entry->own, record) : record;
}

/* Reading one entry declares those inside it, and any of them may be the parent that another needs
 * for its type. So this goes round until nothing more can be read. */
static void define_all(rw_yaml_reader *reader)
{
    bool has_progressed = true;
    for (int round = 0; has_progressed && round < TYPE_SEARCH_LIMIT; round++) {
        uint32_t waiting = 0;
        for (uint32_t i = 0; i < reader->unread.count; i++) {
            rw_yaml_definition next = reader->unread.items[i];
            next.entry->type = known_type(reader, next.entry);
            if (next.entry->type)
                define(reader, next.entry, next.node);
            else
                reader->unread.items[waiting++] = next;
        }
        has_progressed = waiting < reader->unread.count;
        reader->unread.count = waiting;
    }
    RW_EACH (const rw_yaml_definition, stuck, reader->unread)
        report_untyped(reader, stuck->entry, stuck->node);
}

const char *rw_yaml_declare_nested(rw_yaml_reader *reader, const rw_kind *kind,
                                   const rw_yaml_node *node, const char *path)
{
    const rw_yaml_node *id = find_scalar(reader, node, "id");
    if (id && !accept_id(reader, id))
        return "";
    const char *name = id ? id->text : path;
    rw_entry *entry = declare(reader, kind, name, node);
    if (!entry)
        return rw_arena_text(reader->model->arena, name);
    entry->is_nameless = !id;
    postpone(reader, entry, node, kind->name);
    return entry->id;
}

static const rw_kind *section_kind(rw_yaml_reader *reader, const rw_yaml_node *key)
{
    const rw_schema *schema = reader->model->schema;
    const rw_kind *kind = rw_schema_find_kind(schema, rw_yaml_plain_name(reader->arena, key->text));
    if (kind)
        return kind;

    rw_nearest nearest = {.wanted = key->text};
    for (uint32_t i = 0; i < schema->kind_count; i++)
        rw_nearest_offer(&nearest, schema->kinds[i]->plural);
    RW_ERROR(reader->diagnostics, key->span, "unknown-section", "there is no section '%s'",
             key->text);
    if (!rw_hint_nearest(reader->diagnostics, &nearest))
        rw_hint(reader->diagnostics,
                "entries go under a section such as units, weapons or effects");
    return NULL;
}

static void declare_listed(rw_yaml_reader *reader, const rw_kind *kind, const rw_yaml_node *key,
                           const rw_yaml_node *node)
{
    const char *id = kind == &rw_settings_kind ? RW_SETTINGS_ID : key->text;
    const rw_yaml_node *inner_id = find_scalar(reader, node, "id");
    if (!accept_id(reader, key))
        return;
    if (inner_id && !rw_text_equal(inner_id->text, id)) {
        RW_ERROR(reader->diagnostics, inner_id->span, "bad-id",
                 "this entry's id is its key, '%s', so 'id:' cannot differ", id);
        return;
    }
    rw_entry *entry = declare(reader, kind, id, node);
    if (!entry)
        return;
    if (!entry->own)
        entry->origin = key->span;
    postpone(reader, entry, node, id);
}

static void read_document(rw_yaml_reader *reader, const rw_yaml_node *document)
{
    if (rw_yaml_is_blank(document) ||
        !rw_yaml_expect(reader, document, RW_YAML_MAPPING, "a file of rules"))
        return;
    RW_EACH (const rw_yaml_item, section, document->items) {
        const rw_kind *kind = section_kind(reader, section->key);
        if (!kind || rw_yaml_is_blank(section->value) ||
            !rw_yaml_expect(reader, section->value, RW_YAML_MAPPING, kind->plural))
            continue;
        if (kind == &rw_settings_kind) {
            declare_listed(reader, kind, section->key, section->value);
            continue;
        }
        RW_EACH (const rw_yaml_item, item, section->value->items)
            declare_listed(reader, kind, item->key, item->value);
    }
    define_all(reader);
}

/* The settings exist even if no file has the section, so that an override can change them. */
static void declare_settings(rw_entries *model)
{
    rw_entry *settings = rw_entries_declare(model, &rw_settings_kind, RW_SETTINGS_ID);
    if (!settings || settings->type)
        return;
    rw_edit edit = rw_entries_edit(model);
    settings->type = rw_settings_kind.types;
    settings->own = rw_edit_copy(&edit, NULL);
}

rw_status rw_yaml_read_rules(rw_entries *model, const rw_source *source,
                             rw_diagnostics *diagnostics)
{
    rw_arena scratch = {.allocator = model->arena->allocator};
    const rw_yaml_node *documents;
    rw_status status = rw_yaml_read(source, &scratch, diagnostics, &documents);
    for (uint32_t i = 0; status == RW_OK && i < documents->items.count; i++) {
        rw_yaml_reader reader = {model, &scratch, diagnostics, .edit = rw_entries_edit(model)};
        read_document(&reader, documents->items.items[i].value);
    }
    model->arena->failed |= scratch.failed;
    rw_arena_release(&scratch);
    declare_settings(model);
    model->spell = rw_yaml_spell;
    return status;
}
