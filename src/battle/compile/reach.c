/* Finds what the chosen units can bring into play. Walking fields in the schema's order keeps the
 * numbering independent of names and files. */
#include "base/text.h"
#include "battle/compile/compiler.h"
#include "catalog/literal.h"

typedef struct reach {
    rw_compiler *compiler;
    RW_VECTOR(const rw_entry *) queue;
} reach;

const uint32_t *rw_compile_word(const rw_compiler *compiler, const rw_vocabulary *vocabulary,
                                const char *word)
{
    return rw_table_find(&compiler->word_numbers, vocabulary, word);
}

static void number_word(rw_compiler *compiler, const rw_vocabulary *vocabulary, const char *word,
                        rw_span origin)
{
    if (rw_compile_word(compiler, vocabulary, word))
        return;
    rw_words *words = &compiler->words[vocabulary->index];
    if (words->count == vocabulary->limit) {
        RW_ERROR(compiler->diagnostics, origin, "too-many-words",
                 "'%s' is one %s too many: a fight can tell %u apart, built-in ones included", word,
                 vocabulary->name, (unsigned)vocabulary->limit);
        return;
    }

    rw_arena *arena = &compiler->rules->arena;
    uint32_t *number = RW_NEW(&compiler->scratch, uint32_t);
    const char *name = rw_arena_text(arena, word);
    if (!number || !RW_PUSH(arena, words, name))
        return;
    *number = words->count - 1;
    rw_table_put(&compiler->word_numbers, &compiler->scratch, vocabulary, name, number);
}

void rw_compile_builtin_words(rw_compiler *compiler)
{
    for (int i = 0; i < RW_WORDS_COUNT; i++) {
        const rw_vocabulary *vocabulary = rw_battle_vocabularies[i];
        for (const rw_choice *word = vocabulary->builtin; word && word->name; word++)
            number_word(compiler, vocabulary, word->name, RW_NOWHERE);
    }
}

static void reach_entry(reach *walk, const rw_entry *entry)
{
    rw_arena *scratch = &walk->compiler->scratch;
    rw_reached *reached = &walk->compiler->reached[entry->kind->index];
    if (reached->numbers[entry->index] == 0 && RW_PUSH(scratch, &reached->entries, entry)) {
        reached->numbers[entry->index] = reached->entries.count;
        RW_PUSH(scratch, &walk->queue, entry);
    }
}

static bool is_left_out(const rw_compiler *compiler, const rw_entry *entry)
{
    if (entry->kind != &rw_ability_kind)
        return false;
    if (compiler->def->without_abilities && entry->type->tag != RW_ABILITY_MAGAZINE)
        return true;
    return compiler->is_left_out && compiler->is_left_out[entry->index];
}

static void reach_link(reach *walk, const rw_field *field, const char *id, rw_span origin)
{
    const rw_entries *model = walk->compiler->model;
    const rw_entry *entry = rw_entries_find(model, field->kind, id);
    if (entry && !field->only_refers && !is_left_out(walk->compiler, entry))
        reach_entry(walk, entry);
    if (entry || !*id || !origin.source || origin.source->is_stock)
        return;

    RW_WARNING(walk->compiler->diagnostics, origin, "dangling-link",
               "no %s named '%s'; like the game, the fight goes on without it", field->kind->name,
               id);
    rw_nearest nearest = {.wanted = id};
    if (walk->compiler->diagnostics->kept_last) /* A table of fights repeats this very often. */
        rw_entries_offer(model, field->kind, &nearest);
    rw_hint_nearest(walk->compiler->diagnostics, &nearest);
}

static void reach_record(reach *walk, const rw_type *type, const rw_value *record);

static void reach_element(reach *walk, const rw_field *field, const rw_value *value)
{
    rw_span origin = rw_value_origin(value);
    const char *text = rw_value_text(value, "");
    if (value->key)
        number_word(walk->compiler, field->vocabulary, value->key, origin);

    rw_demand demand;
    if (field->content == RW_CONTENT_RECORD)
        reach_record(walk, field->record, value);
    else if (field->content == RW_CONTENT_LINK)
        reach_link(walk, field, text, origin);
    else if (field->content == RW_CONTENT_TERM)
        number_word(walk->compiler, field->vocabulary, rw_term_read(text, &demand), origin);
    else if (field->content == RW_CONTENT_WORD && !field->only_carries)
        number_word(walk->compiler, field->vocabulary, text, origin);
}

static void reach_record(reach *walk, const rw_type *type, const rw_value *record)
{
    RW_EACH_FIELD (field, type) {
        const rw_value *value = rw_value_member(record, field);
        if (!value && field->content == RW_CONTENT_WORD && field->fallback)
            number_word(walk->compiler, field->vocabulary, field->fallback, RW_NOWHERE);
        if (value && !value->is_collection)
            reach_element(walk, field, value);
        for (uint32_t i = 0; value && value->is_collection && i < value->items.count; i++)
            reach_element(walk, field, value->items.items[i]);
    }
}

void rw_compile_reach(rw_compiler *compiler, const rw_entry *entry)
{
    reach walk = {.compiler = compiler};
    reach_entry(&walk, entry);
    for (uint32_t i = 0; i < walk.queue.count; i++) {
        const rw_entry *next = walk.queue.items[i];
        const rw_value *first = rw_compile_value(compiler, next, 0);
        const rw_value *second = rw_compile_value(compiler, next, compiler->rules->copies - 1);
        reach_record(&walk, next->type, first);
        if (second != first)
            reach_record(&walk, next->type, second);
    }
}
