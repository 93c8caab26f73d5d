/* Messages for what does not fit the schema, with a guess at what the author meant. */
#include "formats/yaml/reader.h"

#include "base/text.h"

/* What other games and formats call our fields. A row counts only where its field exists. */
static const struct {
    const char *foreign, *ours;
} synonyms[] = {
    {"hp", "life"},          {"health", "life"},      {"hit_points", "life"}, {"hitpoints", "life"},
    {"mana", "energy"},      {"name", "description"}, {"damage", "amount"},   {"damage", "effect"},
    {"reload", "period"},    {"interval", "period"},  {"buffs", "behaviors"}, {"attack", "weapons"},
    {"move_speed", "speed"}, {"condition", "when"},   {"if", "when"},         {"else", "otherwise"},
};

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
    rw_diagnostics *diagnostics = reader->diagnostics;
    RW_ERROR(diagnostics, node->span, "wrong-form", "%s takes %s, not %s", what, forms[form],
             forms[node->form]);
    if (form != RW_YAML_MAPPING)
        rw_hint(diagnostics, "check its brackets, and the indentation of the lines below");
    else if (node->form == RW_YAML_SEQUENCE)
        rw_hint(diagnostics, "write each as 'name: ...', with no dash before it");
    else if (strchr(node->text, ':'))
        rw_hint(diagnostics, "put a space after the colon");
    else
        rw_hint(diagnostics, "write it as {name: %s}, or check its indentation", node->text);
    return false;
}

/* The field that the game data or another game knows by this name, or NULL. */
static const char *our_name(const rw_type *type, const char *written, const char *plain)
{
    RW_EACH_FIELD (field, type) {
        if (field->source && rw_text_equal_folded(field->source, written))
            return field->name;
    }
    for (size_t i = 0; i < RW_COUNT_OF(synonyms); i++) {
        if (rw_text_equal(synonyms[i].foreign, plain) && rw_type_find_field(type, synonyms[i].ours))
            return synonyms[i].ours;
    }
    return NULL;
}

static bool holds_field(const rw_field *holder, const char *name)
{
    for (uint32_t i = 0; holder->kind && i < holder->kind->type_count; i++) {
        if (rw_type_find_field(&holder->kind->types[i], name))
            return true;
    }
    return rw_type_find_field(holder->record, name) != NULL;
}

/* The field that this one would fit inside, or NULL. Records are likelier than linked entries. */
static const char *holder_of(const rw_type *type, const char *name)
{
    const rw_field *found = NULL;
    RW_EACH_FIELD (field, type) {
        if (holds_field(field, name) && (!found || (field->record && !found->record)))
            found = field;
    }
    return found ? found->name : NULL;
}

static bool means_parent(const char *name)
{
    return rw_text_equal(name, "<<") || rw_text_equal(name, "extends") ||
           rw_text_equal(name, "inherits") || rw_text_equal(name, "base");
}

void rw_yaml_report_unknown_field(rw_yaml_reader *reader, const rw_type *type,
                                  const rw_yaml_node *key)
{
    rw_diagnostics *diagnostics = reader->diagnostics;
    RW_ERROR(diagnostics, key->span, "unknown-field", "%s has no field '%s'", type->name,
             key->text);
    if (!diagnostics->kept_last)
        return;

    const char *name = rw_yaml_plain_name(reader->arena, key->text);
    const char *renamed = our_name(type, key->text, name);
    const char *holder = holder_of(type, name);
    rw_nearest nearest = {.wanted = name};
    RW_EACH_FIELD (field, type)
        rw_nearest_offer(&nearest, field->name);
    if (rw_type_derives_from(type, &rw_entry_type)) {
        rw_nearest_offer(&nearest, "parent");
        rw_nearest_offer(&nearest, "abstract");
    }

    if (renamed)
        rw_hint(diagnostics, "here it is called '%s'", renamed);
    else if (rw_is_digit(name[0]))
        rw_hint(diagnostics, "write decimals with a point (1.5): a comma starts the next field");
    else if (strchr(name, ':'))
        rw_hint(diagnostics, "put a space after the colon");
    else if (means_parent(name))
        rw_hint(diagnostics, "to start from another entry, write 'parent:' and its id");
    else if (holder)
        rw_hint(diagnostics, "it may belong inside '%s:'", holder);
    else if (!rw_hint_nearest(diagnostics, &nearest))
        rw_hint(diagnostics, "check its indentation, or see 'rulewright reference' for the fields");
}
