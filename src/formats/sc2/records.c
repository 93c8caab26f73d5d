/* What each record of a catalog edits and starts from, in one pass as in the game. */
#include "formats/sc2/reader.h"

#include "base/text.h"

static void read_class_default(rw_sc2_reader *reader, const rw_sc2_type *type,
                               const rw_xml_element *element)
{
    for (uint32_t i = type->index; i < reader->shapes->types.count; i++) {
        const rw_sc2_type *heir = reader->shapes->types.items[i];
        if (heir->kind == type->kind && rw_type_derives_from(&heir->type, &type->type))
            reader->class_defaults[i] =
                rw_sc2_apply_record(reader, reader->class_defaults[i], &heir->type, element, NULL);
    }
}

static void read_struct_default(rw_sc2_reader *reader, const rw_sc2_type *type,
                                const rw_xml_element *element)
{
    const char *name = type->type.name;
    rw_sc2_tree *defaults = rw_table_find(&reader->struct_defaults, reader->catalog, name);
    if (!defaults)
        defaults = RW_NEW(reader->arena, rw_sc2_tree);
    if (!defaults)
        return;
    *defaults = rw_sc2_apply_record(reader, *defaults, &type->type, element, NULL);
    rw_table_put(&reader->struct_defaults, reader->arena, reader->catalog, name, defaults);
}

static rw_sc2_tree tree_of(const rw_entry *entry)
{
    return (rw_sc2_tree){entry->value, entry->charge};
}

/* What a record that starts its entry afresh starts from. */
static rw_sc2_tree starting_tree(rw_sc2_reader *reader, rw_entry *entry, const rw_sc2_type *type,
                                 const rw_xml_element *element)
{
    rw_sc2_tree defaults = reader->class_defaults[type->index];
    const char *parent_id = rw_xml_attribute_value(element, "parent");
    if (!parent_id || !*parent_id) {
        entry->parent = NULL;
        return defaults;
    }
    entry->parent = rw_arena_text(reader->arena, parent_id);
    entry->parent_origin = element->span;

    const rw_entry *parent = rw_entries_find(reader->entries, type->kind, parent_id);
    if (!parent || !parent->value || !rw_type_derives_from(&type->type, parent->type)) {
        RW_PUSH(reader->arena, &reader->orphans, entry);
        return defaults;
    }
    if (parent->type == &type->type)
        return tree_of(parent);

    rw_edit edit = rw_entries_edit(reader->entries);
    rw_value *both = rw_edit_overlay(&edit, defaults.root, parent->value);
    if (both)
        both->has_tokens = true;
    return (rw_sc2_tree){both, defaults.size + parent->charge};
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
    rw_sc2_tree base = tree_of(entry);
    if (entry->type != &type->type || (parent && *parent)) {
        base = starting_tree(reader, entry, type, element);
        entry->origin = element->span;
        entry->is_template = false;
    }
    entry->type = &type->type;
    entry->is_template |= rw_sc2_is_set(element, "default");
    rw_sc2_tree merged = rw_sc2_apply_record(reader, base, entry->type, element,
                                             entry->is_template ? NULL : entry->id);
    entry->value = merged.root;
    entry->charge = merged.size;
}

static void warn_of_class(const rw_sc2_reader *reader, const rw_xml_element *element)
{
    RW_EACH (const char *const, catalog, reader->shapes->other_catalogs) {
        if (element->name[0] == 'C' && rw_text_after(element->name + 1, *catalog))
            return;
    }
    if (element->span.source->is_stock || element->name[0] == 'S')
        return;
    RW_WARNING(reader->diagnostics, element->span, "unknown-class",
               "there is no class '%s', so the game ignores this record", element->name);
    if (!reader->diagnostics->kept_last)
        return;
    rw_nearest nearest = {.wanted = element->name};
    RW_EACH (rw_sc2_type *const, type, reader->shapes->types)
        rw_nearest_offer(&nearest, (*type)->type.name);
    rw_hint_nearest(reader->diagnostics, &nearest);
}

void rw_sc2_read_record(void *context, const rw_xml_element *element)
{
    rw_sc2_reader *reader = context;
    if (rw_entries_are_full(reader->entries))
        return;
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
    else if (rw_sc2_is_set(element, "default"))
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
        if (parent)
            rw_hint(reader->diagnostics,
                    "a parent must be of the same class, and be written first");
        else
            rw_entries_hint_nearest(reader->entries, entry->kind, entry->parent,
                                    reader->diagnostics);
    }
}
