#include "catalog/facts.h"

#include "base/fixed.h"
#include "base/join.h"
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
