#include "formats/yaml/write_words.h"

#include "catalog/walk.h"
#include "formats/yaml/rules.h"

typedef struct word_search {
    rw_arena *arena;
    bool wants_definitions;
    rw_table known; /* Scoped by vocabulary. */
    rw_loose_words loose;
} word_search;

static void note_word(word_search *search, const rw_field *field, const char *word)
{
    const rw_vocabulary *vocabulary = field->vocabulary;
    if (rw_yaml_defines_words(field) != search->wants_definitions || !*word ||
        rw_choice_find(vocabulary->builtin, word) ||
        rw_table_find(&search->known, vocabulary, word))
        return;
    rw_table_put(&search->known, search->arena, vocabulary, word, search);
    if (!search->wants_definitions)
        RW_PUSH(search->arena, &search->loose.by_vocabulary[vocabulary->index], word);
}

static bool note_words(void *context, const rw_trail *trail)
{
    const char *word = rw_yaml_word_of(trail->value);
    if (word)
        note_word(context, trail->value->field, word);
    return true;
}

rw_loose_words rw_yaml_find_loose_words(const rw_entries *model, rw_arena *arena)
{
    word_search search = {.arena = arena};
    rw_entry_list entries = rw_entries_list(model, arena);
    for (int pass = 0; pass < 2; pass++) {
        search.wants_definitions = pass == 0;
        RW_EACH (rw_entry *const, entry, entries)
            rw_walk((*entry)->value, note_words, &search);
    }
    return search.loose;
}

/* The last, because the earlier fields of a type are the more particular. */
static const rw_field *defining_field(const rw_type *type, const rw_vocabulary *vocabulary)
{
    const rw_field *found = NULL;
    RW_EACH_FIELD (field, type) {
        if (field->vocabulary == vocabulary && rw_yaml_defines_words(field))
            found = field;
    }
    return found;
}

typedef struct holder {
    const rw_entries *model;
    const rw_kind *kind;
    const rw_type *type;
    const rw_field *field;
} holder;

static void write_pair(rw_yaml_writer *out, const char *key, const char *value)
{
    rw_yaml_write_literal(out, key);
    rw_yaml_write_literal(out, value);
}

static void write_holder(const holder *place, rw_words words, rw_yaml_writer *out, rw_arena *arena)
{
    bool is_set = place->field->shape == RW_SHAPE_SET;
    const char *id = rw_arena_format(arena, "Words.%s", is_set ? place->field->name : *words.items);
    while (rw_entries_find(place->model, place->kind, id) && !arena->failed)
        id = rw_arena_format(arena, "%s_", id);
    rw_yaml_write_text(out, id);
    rw_yaml_begin_mapping(out, false);
    write_pair(out, "abstract", "true");
    write_pair(out, "description", "Words that the rules test, and nothing has yet.");
    if (place->kind->type_count > 1)
        write_pair(out, "type", place->type->name);

    rw_yaml_write_literal(out, place->field->name);
    if (is_set) {
        rw_yaml_begin_sequence(out, true);
        RW_EACH (const char *const, word, words)
            rw_yaml_write_text(out, *word);
        rw_yaml_end_sequence(out);
    } else if (place->field->shape == RW_SHAPE_MAP) {
        rw_yaml_begin_mapping(out, true);
        rw_yaml_write_text(out, *words.items);
        rw_yaml_write_literal(out, "0");
        rw_yaml_end_mapping(out);
    } else {
        rw_yaml_write_text(out, *words.items);
    }
    rw_yaml_end_mapping(out);
}

void rw_yaml_write_loose_words(rw_loose_words *loose, const rw_entries *model, const rw_kind *kind,
                               rw_yaml_writer *out, rw_arena *arena)
{
    for (const rw_type *type = kind->types; type < kind->types + kind->type_count; type++) {
        for (int i = 0; i < RW_WORDS_COUNT; i++) {
            rw_words *words = &loose->by_vocabulary[i];
            holder place = {model, kind, type, defining_field(type, rw_battle_vocabularies[i])};
            if (!place.field)
                continue;
            uint32_t at_once = place.field->shape == RW_SHAPE_SET ? words->count : 1;
            for (uint32_t first = 0; first < words->count; first += at_once)
                write_holder(&place, (rw_words){words->items + first, at_once}, out, arena);
            words->count = 0;
        }
    }
}
