#include "catalog/facts.h"

#include "base/fixed.h"
#include "base/join.h"
#include "base/order.h"
#include "base/text.h"
#include "catalog/literal.h"
#include "catalog/walk.h"

typedef struct flattening {
    rw_arena *arena;
    bool joins_lists;
    rw_facts facts;
} flattening;

const char *rw_value_join(rw_arena *arena, const rw_value *list)
{
    size_t count = rw_value_count(list);
    const char **pieces = count > 0 ? RW_NEW_ARRAY(arena, const char *, 2 * count + 1) : NULL;
    if (!pieces)
        return "";
    for (size_t i = 0; i < count; i++) {
        const char *text = rw_value_text(list->items.items[i], "");
        pieces[2 * i] = i > 0 ? ", " : "";
        pieces[2 * i + 1] = *text ? text : "none";
    }
    return rw_join(arena, pieces);
}

static bool add_fact(void *context, const rw_trail *trail)
{
    flattening *flat = context;
    const rw_value *value = trail->value;
    const rw_field *field = value->field;
    bool is_list = flat->joins_lists && value->is_collection && field->shape != RW_SHAPE_MAP &&
                   field->content != RW_CONTENT_RECORD;
    bool has_text = rw_value_is_scalar(value) ||
                    (value->is_collection && value->written && value->written->gloss);
    if (!is_list && !has_text)
        return true;
    if (is_list && value->items.count == 0 && !value->written && !field->fallback)
        return false;

    const rw_value *first = rw_value_at(value, 0);
    rw_fact fact = {
        .path = rw_trail_path(flat->arena, trail),
        .field = field,
        .text = is_list ? rw_value_join(flat->arena, value) : value->written->text,
        .written = value->written || !first ? value->written : first->written,
        .is_list = is_list,
    };
    RW_PUSH(flat->arena, &flat->facts, fact);
    return !value->is_collection;
}

rw_facts rw_entry_facts(rw_arena *arena, const rw_entry *entry)
{
    flattening flat = {.arena = arena, .joins_lists = entry->own != NULL};
    rw_walk(entry->value, add_fact, &flat);
    RW_EACH_FIELD (field, entry->own ? entry->type : NULL) {
        if (!field->fallback || field->record || rw_value_member(entry->value, field))
            continue;
        rw_fact fact = {field->name, field, field->fallback, NULL, field->shape != RW_SHAPE_ONE};
        RW_PUSH(arena, &flat.facts, fact);
    }
    return flat.facts;
}

static void *refuse_memory(void *context, void *block, size_t size)
{
    (void)context, (void)block, (void)size;
    return NULL;
}

bool rw_literal_is_valid(const rw_field *field, const char *text, int32_t *number)
{
    /* A list that can get no memory keeps no message. */
    rw_diagnostics unheard = {.arena.allocator.resize = refuse_memory};
    return rw_literal_read(field, text, RW_NOWHERE, &unheard, number);
}

bool rw_fact_number(const rw_field *field, const char *text, int64_t *number)
{
    bool is_whole = field->content == RW_CONTENT_BOOL || field->content == RW_CONTENT_INTEGER;
    if (!is_whole && field->content != RW_CONTENT_NUMBER)
        return false;
    const char *rest = rw_fixed_scan(text, 1, 1, number);
    if (rest && !*rest)
        return true;

    int32_t value;
    if (!rw_literal_is_valid(field, text, &value) || value == RW_ENDLESS)
        return false;
    *number = is_whole ? (int64_t)value * RW_FIXED_ONE : value;
    return true;
}

typedef struct source_search {
    rw_arena *arena;
    rw_table seen; /* Scoped by source. */
    const rw_source *latest;
    rw_source_list found;
} source_search;

static void note_source(source_search *search, const rw_source *source)
{
    if (!source || source == search->latest)
        return;
    search->latest = source;
    if (!rw_table_find(&search->seen, source, "") && RW_PUSH(search->arena, &search->found, source))
        rw_table_put(&search->seen, search->arena, source, "", search);
}

static bool note_revisions(void *context, const rw_trail *trail)
{
    for (const rw_revision *revision = trail->value->written; revision;
         revision = revision->replaced)
        note_source(context, revision->origin.source);
    return true;
}

static int compare_sources(const void *first, const void *second)
{
    const rw_source *left = *(const rw_source *const *)first;
    const rw_source *right = *(const rw_source *const *)second;
    int order = strcmp(left->path, right->path);
    return order != 0 ? order : strcmp(left->text, right->text);
}

rw_source_list rw_catalog_sources(const rw_catalog *catalog, rw_arena *arena)
{
    source_search search = {.arena = arena};
    RW_EACH (const rw_source *const, file, catalog->files)
        note_source(&search, *file);
    const rw_entries *const sets[] = {catalog->source, catalog->model};
    for (size_t i = 0; i < RW_COUNT_OF(sets); i++) {
        rw_entry_list all = sets[i] ? rw_entries_list(sets[i], arena) : (rw_entry_list){0};
        RW_EACH (rw_entry *const, entry, all) {
            note_source(&search, (*entry)->origin.source);
            rw_walk((*entry)->value, note_revisions, &search);
        }
    }
    RW_SORT(search.found, compare_sources);
    return search.found;
}
