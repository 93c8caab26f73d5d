/* A saved state, taken apart: one named column of values for each field. */
#ifndef RW_GAME_SNAPSHOT_H
#define RW_GAME_SNAPSHOT_H

#include "base/text.h"
#include "game/bytes.h"
#include "game/visitor.h"
#include "rulewright/saved.h"

typedef struct rw_column_name {
    const char *entity, *part, *field; /* The part may be empty. */
} rw_column_name;

static inline rw_column_name rw_column_name_of(const rw_state_record *record,
                                               const rw_state_field *field)
{
    return (rw_column_name){record->entity, record->part ? record->part : "", field->name};
}

static inline bool rw_column_name_equal(rw_column_name first, rw_column_name second)
{
    return rw_text_equal(first.field, second.field) && rw_text_equal(first.part, second.part) &&
           rw_text_equal(first.entity, second.entity);
}

typedef enum rw_column_flag {
    RW_COLUMN_SIGNED = 1,
    RW_COLUMN_FIXED = 2,
    RW_COLUMN_CACHE = 4,
} rw_column_flag;

/* The place of one value in a column, or the column's extent in each direction. */
typedef struct rw_column_place {
    uint32_t entity, record, element;
} rw_column_place;

typedef struct rw_snapshot_column {
    rw_column_name name;
    uint32_t width, flags;
    rw_column_place extent;
    const uint8_t *values;
    size_t value_count;
} rw_snapshot_column;

typedef RW_VECTOR(rw_snapshot_column) rw_snapshot_columns;

typedef struct rw_snapshot {
    rw_saved_facts facts;
    rw_snapshot_columns columns;
} rw_snapshot;

/* The snapshot points into `state` and into `arena`. */
rw_status rw_snapshot_read(rw_stored state, rw_arena *arena, rw_diagnostics *diagnostics,
                           rw_snapshot *out);

/* Saves a game into `arena`. If memory runs out, that sets its flag. */
rw_stored rw_game_save_in(const rw_game *game, rw_arena *arena);

/* NULL if there is no such column. Looking starts at `guess`. */
const rw_snapshot_column *rw_snapshot_find(const rw_snapshot *snapshot, rw_column_name name,
                                           uint32_t guess);

/* False if the column is NULL or does not reach that far. A signed value keeps its sign. */
bool rw_column_get(const rw_snapshot_column *column, rw_column_place place, uint64_t *value);

/* The game's hash as it was before these fields were added to it. */
uint64_t rw_game_hash_without(const rw_game *game, rw_snapshot_columns omitted);

#endif
