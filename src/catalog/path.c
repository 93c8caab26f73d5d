#include "catalog/path.h"

#include "base/text.h"

#include <stdlib.h>

/* Moves past the next step, and gives its start and length. */
static const char *next_step(const char **path, size_t *length)
{
    const char *start = *path;
    while (*start == '.' || *start == '[' || *start == ']')
        start++;
    const char *end = start;
    while (*end && *end != '.' && *end != '[' && *end != ']')
        end++;
    *length = (size_t)(end - start);
    *path = end;
    return end > start ? start : NULL;
}

const char *rw_path_step(rw_arena *arena, const char **path)
{
    size_t length;
    const char *start = next_step(path, &length);
    return start ? rw_text_trimmed(arena, start, length) : NULL;
}

static const rw_value *find_item(const rw_value *parent, const char *step, size_t length)
{
    if (parent->is_collection && rw_is_digit(*step) && parent->field->shape != RW_SHAPE_MAP) {
        char *end;
        unsigned long index = strtoul(step, &end, 10);
        bool is_held = end == step + length && index < parent->items.count;
        return is_held ? parent->items.items[index] : NULL;
    }
    RW_EACH (rw_value *const, item, parent->items) {
        const char *name = parent->is_collection ? (*item)->key : (*item)->field->name;
        if (name && *name == *step && strncmp(name, step, length) == 0 && !name[length])
            return *item;
    }
    return NULL;
}

const rw_value *rw_value_find(const rw_value *record, const char *path)
{
    const rw_value *value = record;
    size_t length;
    for (const char *step; value && (step = next_step(&path, &length));)
        value = find_item(value, step, length);
    return value;
}
