#include "formats/redalert/keys.h"

#include <string.h>

enum {
    CELL_COUNT = offsetof(rw_ra_table, arena) / sizeof(int32_t),
};

typedef struct rw_ra_texts {
    RW_VECTOR(const char *) list;
    rw_table numbers;
} rw_ra_texts;

rw_ra_table *rw_ra_table_create(rw_arena *arena)
{
    rw_ra_table *table = RW_NEW(arena, rw_ra_table);
    if (!table)
        return NULL;
    table->arena = arena;
    table->texts = RW_NEW(arena, rw_ra_texts);
    table->changes = RW_NEW_ARRAY(arena, const rw_ra_change *, CELL_COUNT);
    if (arena->failed)
        return NULL;

    rw_ra_table_intern(table, "");
    rw_ra_table_intern(table, "none");
    RW_EACH_GROUP (group)
        rw_ra_group_initialize(group, table);
    return arena->failed ? NULL : table;
}

rw_ra_table *rw_ra_table_copy(const rw_ra_table *table)
{
    rw_ra_table *copy = rw_arena_copy(table->arena, table, 1, sizeof *table);
    if (!copy)
        return NULL;
    copy->changes = rw_arena_copy(table->arena, table->changes, CELL_COUNT, sizeof *table->changes);
    return copy->changes ? copy : NULL;
}

static bool same_place(rw_span first, rw_span second)
{
    return first.source == second.source && first.line == second.line;
}

void rw_ra_table_set(rw_ra_table *table, int32_t *cell, rw_ra_change change)
{
    if (change.cause != RW_REVISION_WRITTEN && *cell == change.value)
        return;
    *cell = change.value;

    const rw_ra_change **last = &table->changes[rw_ra_cell_index(table, cell)];
    const rw_ra_change *earlier = *last;
    while (earlier && !same_place(earlier->origin, change.origin))
        earlier = earlier->replaced;
    if (earlier && earlier->value == change.value) {
        *last = earlier;
        return;
    }

    change.replaced = earlier ? earlier->replaced : *last;
    rw_ra_change *kept = RW_NEW(table->arena, rw_ra_change);
    if (!kept)
        return;
    *kept = change;
    *last = kept;
}

rw_ra_text rw_ra_table_intern(rw_ra_table *table, const char *text)
{
    rw_ra_texts *texts = table->texts;
    rw_ra_text *number = rw_table_find(&texts->numbers, NULL, text);
    if (number)
        return *number;

    number = RW_NEW(table->arena, rw_ra_text);
    if (!number || !RW_PUSH(table->arena, &texts->list, text))
        return RW_RA_TEXT_UNSET;
    *number = (rw_ra_text)texts->list.count - 1;
    rw_table_put(&texts->numbers, table->arena, NULL, text, number);
    return *number;
}

const char *rw_ra_table_text(const rw_ra_table *table, rw_ra_text text)
{
    return table->texts->list.items[text];
}
