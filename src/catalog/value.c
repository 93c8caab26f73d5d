#include "catalog/value.h"

#include "base/text.h"

/* These give the item count when there is no such item. */
static uint32_t member_index(const rw_value *record, const rw_field *field)
{
    uint32_t i = 0;
    while (i < record->items.count && record->items.items[i]->field != field)
        i++;
    return i;
}

static uint32_t key_index(const rw_value *map, const char *key)
{
    uint32_t i = 0;
    for (; i < map->items.count; i++) {
        const char *candidate = map->items.items[i]->key;
        if (candidate && rw_text_equal(candidate, key))
            break;
    }
    return i;
}

const rw_value *rw_value_at(const rw_value *list, uint32_t index)
{
    return index < rw_value_count(list) ? list->items.items[index] : NULL;
}

const rw_value *rw_value_member(const rw_value *record, const rw_field *field)
{
    return record ? rw_value_at(record, member_index(record, field)) : NULL;
}

const rw_value *rw_value_keyed(const rw_value *map, const char *key)
{
    return map ? rw_value_at(map, key_index(map, key)) : NULL;
}

const rw_value *rw_value_named(const rw_value *record, const char *field_name)
{
    for (uint32_t i = 0; i < rw_value_count(record); i++) {
        if (rw_text_equal(record->items.items[i]->field->name, field_name))
            return record->items.items[i];
    }
    return NULL;
}

rw_span rw_value_origin(const rw_value *value)
{
    while (value && !value->written)
        value = rw_value_at(value, value->items.count - 1);
    return value ? value->written->origin : RW_NOWHERE;
}

uint64_t rw_value_size(const rw_value *value)
{
    uint64_t size = 1;
    for (uint32_t i = 0; i < rw_value_count(value); i++)
        size += rw_value_size(value->items.items[i]);
    return size;
}

rw_value *rw_edit_extend(const rw_edit *edit, const rw_value *value, uint32_t room)
{
    rw_value *copy = RW_NEW(edit->arena, rw_value);
    if (!copy)
        return NULL;
    if (value)
        *copy = *value;
    copy->edit = edit->serial;
    copy->items.capacity = copy->items.count + room;
    if (copy->items.capacity == 0)
        return copy;

    rw_value **items = RW_NEW_ARRAY(edit->arena, rw_value *, copy->items.capacity);
    if (!items)
        return NULL;
    if (copy->items.count > 0)
        memcpy(items, copy->items.items, copy->items.count * sizeof *items);
    copy->items.items = items;
    return copy;
}

rw_value *rw_edit_copy(const rw_edit *edit, const rw_value *value)
{
    /* The spare room suits a child that adds a few items to its parent's. */
    return rw_edit_extend(edit, value, (rw_value_count(value) + 3) / 4);
}

rw_value *rw_edit_create(const rw_edit *edit, const rw_field *field)
{
    rw_value *value = RW_NEW(edit->arena, rw_value);
    if (!value)
        return NULL;
    value->field = field;
    value->edit = edit->serial;
    value->is_collection = field->shape != RW_SHAPE_ONE;
    return value;
}

static rw_value *open_item(const rw_edit *edit, rw_value *parent, uint32_t index)
{
    rw_value *item = parent->items.items[index];
    if (item->edit == edit->serial)
        return item;
    rw_value *copy = rw_edit_copy(edit, item);
    if (copy)
        parent->items.items[index] = copy;
    return copy;
}

static rw_value *add_item(const rw_edit *edit, rw_value *parent, const rw_field *field)
{
    rw_value *item = rw_edit_create(edit, field);
    if (!item || !RW_PUSH(edit->arena, &parent->items, item))
        return NULL;
    item->is_collection &= !parent->is_collection;
    return item;
}

rw_value *rw_edit_member(const rw_edit *edit, rw_value *record, const rw_field *field)
{
    if (!record)
        return NULL;
    uint32_t index = member_index(record, field);
    return index < record->items.count ? open_item(edit, record, index)
                                       : add_item(edit, record, field);
}

rw_value *rw_edit_append(const rw_edit *edit, rw_value *list)
{
    return list ? add_item(edit, list, list->field) : NULL;
}

rw_value *rw_edit_keyed(const rw_edit *edit, rw_value *map, const char *key)
{
    if (!map)
        return NULL;
    uint32_t index = key_index(map, key);
    if (index < map->items.count)
        return open_item(edit, map, index);
    rw_value *element = rw_edit_append(edit, map);
    if (element)
        element->key = rw_arena_text(edit->arena, key);
    return element;
}

rw_value *rw_edit_at(const rw_edit *edit, rw_value *list, uint32_t index)
{
    if (!list)
        return NULL;
    if (index < list->items.count)
        return open_item(edit, list, index);

    /* One node, which no edit owns, fills every slot of a gap. */
    rw_value *blank = index > list->items.count ? RW_NEW(edit->arena, rw_value) : NULL;
    while (list->items.count < index) {
        if (!blank || !RW_PUSH(edit->arena, &list->items, blank))
            return NULL;
        blank->field = list->field;
    }
    return rw_edit_append(edit, list);
}

void rw_edit_write(const rw_edit *edit, rw_value *value, const char *text, rw_span origin)
{
    rw_revision *revision = value ? RW_NEW(edit->arena, rw_revision) : NULL;
    if (!revision)
        return;
    *revision = (rw_revision){.text = text, .origin = origin, .replaced = value->written};
    value->written = revision;
}

/* The revisions of `newer`, followed by those of `older` unless they already end that way. */
static const rw_revision *join_history(rw_arena *arena, const rw_revision *newer,
                                       const rw_revision *older)
{
    if (!older)
        return newer;
    const rw_revision *joined = older;
    const rw_revision **tail = &joined;
    for (; newer && newer != older; newer = newer->replaced) {
        rw_revision *copy = RW_NEW(arena, rw_revision);
        if (!copy)
            break;
        *copy = *newer;
        copy->replaced = older;
        *tail = copy;
        tail = &copy->replaced;
    }
    return joined;
}

bool rw_value_merges(const rw_value *value)
{
    if (value->is_collection)
        return value->field->shape == RW_SHAPE_MAP;
    return !value->field || value->field->content == RW_CONTENT_RECORD;
}

rw_value *rw_edit_overlay(const rw_edit *edit, const rw_value *base, const rw_value *top)
{
    if (!base || !top)
        return rw_edit_copy(edit, base ? base : top);

    bool merging = rw_value_merges(top);
    rw_value *result = rw_edit_copy(edit, merging ? base : top);
    if (!result)
        return NULL;
    result->written = join_history(edit->arena, top->written, base->written);
    for (uint32_t i = 0; merging && i < top->items.count; i++) {
        const rw_value *item = top->items.items[i];
        uint32_t index =
            item->key ? key_index(result, item->key) : member_index(result, item->field);
        rw_value *merged = rw_edit_overlay(edit, rw_value_at(result, index), item);
        if (!merged)
            return NULL;
        if (index < result->items.count)
            result->items.items[index] = merged;
        else
            RW_PUSH(edit->arena, &result->items, merged);
    }
    return result;
}
