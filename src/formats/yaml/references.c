/* Catches misspelt ids and words, which can be judged only when every layer is in. */
#include "formats/yaml/rules.h"

#include "base/text.h"
#include "battle/schema/schema.h"
#include "catalog/literal.h"
#include "catalog/override.h"
#include "catalog/walk.h"
#include "formats/yaml/doubts.h"

typedef struct word_use {
    const rw_vocabulary *vocabulary;
    const char *word;
    rw_span origin;
} word_use;

typedef struct reference_check {
    const rw_entries *model;
    const rw_table *sources;
    rw_diagnostics *diagnostics;
    rw_yaml_doubts doubts;
    rw_table is_defined; /* Scoped by vocabulary. */
    RW_VECTOR(word_use) defined, tested;
} reference_check;

static void define(reference_check *check, word_use use)
{
    if (rw_table_find(&check->is_defined, use.vocabulary, use.word))
        return;
    rw_table_put(&check->is_defined, check->model->arena, use.vocabulary, use.word, check);
    RW_PUSH(check->model->arena, &check->defined, use);
}

static bool is_ours(const reference_check *check, rw_span origin)
{
    return rw_table_find(check->sources, origin.source, "") || rw_override_wrote(origin);
}

bool rw_yaml_kind_needs_link(const rw_kind *kind)
{
    return kind != &rw_unit_kind && kind != &rw_settings_kind && kind != &rw_handicap_kind &&
           kind != &rw_upgrade_kind && kind != &rw_scenario_kind;
}

const char *rw_yaml_word_of(const rw_value *value)
{
    if (value->key || !rw_value_is_scalar(value))
        return value->key;
    rw_demand demand;
    if (value->field->content == RW_CONTENT_TERM)
        return rw_term_read(value->written->text, &demand);
    return value->field->content == RW_CONTENT_WORD ? value->written->text : NULL;
}

bool rw_yaml_defines_words(const rw_field *field)
{
    return field->vocabulary == &rw_trait_words ? field->only_carries : !field->only_refers;
}

static void note_word(reference_check *check, const rw_field *field, const char *word,
                      rw_span origin)
{
    word_use use = {field->vocabulary, word, origin};
    if (rw_yaml_defines_words(field))
        define(check, use);
    else if (is_ours(check, origin))
        RW_PUSH(check->model->arena, &check->tested, use);
}

static void check_link(reference_check *check, const rw_field *field, const rw_revision *link)
{
    if (!*link->text || !is_ours(check, link->origin) ||
        rw_entries_find(check->model, field->kind, link->text))
        return;
    RW_ERROR(check->diagnostics, link->origin, "dangling-link", "no %s named '%s'",
             field->kind->name, link->text);
    if (!rw_entries_hint_nearest(check->model, field->kind, link->text, check->diagnostics))
        rw_hint(check->diagnostics, "define it under '%s:', or write it here in place of the name",
                field->kind->plural);
}

static void check_items(reference_check *check, const rw_value *holder)
{
    RW_EACH (rw_value *const, item, holder->items) {
        const rw_value *value = *item;
        const char *word = rw_yaml_word_of(value);
        if (word)
            note_word(check, value->field, word, rw_value_origin(value));
        if (rw_value_is_scalar(value) && value->field->content == RW_CONTENT_LINK)
            check_link(check, value->field, value->written);
        check_items(check, value);
        if (value->written && is_ours(check, value->written->origin))
            rw_yaml_doubt_value(&check->doubts, holder, value);
    }
}

static void hint_nearest_word(const reference_check *check, const word_use *use)
{
    if (!rw_hint_is_affordable(check->diagnostics, check->defined.count))
        return;
    rw_nearest nearest = {.wanted = use->word};
    RW_EACH (const word_use, known, check->defined) {
        if (known->vocabulary == use->vocabulary)
            rw_nearest_offer(&nearest, known->word);
    }
    rw_hint_nearest(check->diagnostics, &nearest);
}

static void check_word(const reference_check *check, const word_use *use)
{
    if (rw_table_find(&check->is_defined, use->vocabulary, use->word))
        return;
    RW_WARNING(check->diagnostics, use->origin, "unknown-word",
               "nothing in these rules has the %s '%s'", use->vocabulary->name, use->word);
    if (strchr("-!~", use->word[0]) || rw_text_after(use->word, "non"))
        rw_hint(check->diagnostics, "to rule a word out, write 'not' and a space before it");
    else if (strchr(use->word, ' '))
        rw_hint(check->diagnostics, "put commas between words; a unit must match all of them");
    else
        hint_nearest_word(check, use);
}

void rw_yaml_check_references(const rw_entries *model, const rw_table *sources,
                              rw_diagnostics *diagnostics)
{
    reference_check check = {.model = model, .sources = sources, .diagnostics = diagnostics};
    check.doubts = rw_yaml_doubts_start(model, diagnostics);
    for (int i = 0; i < RW_WORDS_COUNT; i++) {
        const rw_vocabulary *vocabulary = rw_battle_vocabularies[i];
        for (const rw_choice *word = vocabulary->builtin; word && word->name; word++)
            define(&check, (word_use){.vocabulary = vocabulary, .word = word->name});
    }
    for (uint32_t kind = 0; kind < model->schema->kind_count; kind++) {
        RW_EACH (rw_entry *const, entry, model->by_kind[kind]) {
            if (!(*entry)->value)
                continue;
            check_items(&check, (*entry)->value);
            if (is_ours(&check, (*entry)->origin))
                rw_yaml_doubt_entry(*entry, diagnostics);
        }
    }
    RW_EACH (const word_use, use, check.tested)
        check_word(&check, use);
}
