/* Loading a saved state. Fields are matched by name, and one that it lacks becomes 0. */
#include "game/envelope.h"
#include "game/game.h"
#include "game/snapshot.h"

#include <inttypes.h>

typedef struct loader {
    rw_state_visitor visitor;
    const rw_snapshot *snapshot;
    bool *is_loaded;       /* By column. */
    uint32_t next_guess;   /* Columns nearly always come in the game's own order. */
    rw_column_name misfit; /* The field that failed, if one did. */
} loader;

static bool fits(const rw_snapshot_column *column, const rw_state_field *field,
                 const rw_state_rows *rows)
{
    return column->width == field->width && column->extent.entity <= rows->count &&
           column->extent.record <= rows->per_entity &&
           column->extent.element <= field->size / field->width;
}

static bool is_within_bound(const loader *self, const rw_snapshot_column *column,
                            const rw_state_field *field, const rw_state_rows *rows)
{
    if (!field->bound || !self->visitor.bounds)
        return true;
    size_t per_entity = (size_t)column->extent.record * column->extent.element;
    for (size_t i = 0; i < column->value_count; i++) {
        bool is_live = !rows->links || rows->links[i / per_entity] == RW_STATE_LIVE;
        uint64_t value = rw_little_endian_value(column->values + i * column->width, column->width);
        if (is_live && value >= self->visitor.bounds[field->bound])
            return false;
    }
    return true;
}

static void copy_values(const rw_snapshot_column *column, const rw_state_record *record,
                        const rw_state_field *field, const rw_state_rows *rows)
{
    const uint8_t *source = column->values;
    size_t saved_size = (size_t)column->extent.element * field->width;
    char *target = rows->records;
    for (uint32_t entity = 0; entity < rows->count; entity++) {
        bool is_live = !rows->links || rows->links[entity] == RW_STATE_LIVE;
        for (uint32_t i = 0; i < rows->per_entity; i++, target += record->size) {
            bool is_saved = entity < column->extent.entity && i < column->extent.record;
            bool is_taken = is_saved && is_live;
            if (!is_taken || saved_size < field->size)
                memset(target + field->offset, 0, field->size);
            if (is_taken)
                rw_copy_little_endian(target + field->offset, source, saved_size, field->width);
            if (is_saved)
                source += saved_size;
        }
    }
}

static bool load_field(loader *self, const rw_state_record *record, const rw_state_field *field,
                       const rw_state_rows *rows)
{
    const rw_snapshot_column absent = {.width = field->width};
    const rw_snapshot_column *column =
        rw_snapshot_find(self->snapshot, rw_column_name_of(record, field), self->next_guess);
    if (column) {
        uint32_t index = (uint32_t)(column - self->snapshot->columns.items);
        self->is_loaded[index] = true;
        self->next_guess = index + 1;
    } else {
        column = &absent;
    }
    if (rows->count > rows->capacity || !fits(column, field, rows) ||
        !is_within_bound(self, column, field, rows))
        return false;
    copy_values(column, record, field, rows);
    return true;
}

static void load_records(rw_state_visitor *visitor, const rw_state_record *record,
                         const rw_state_rows *rows)
{
    loader *self = (loader *)visitor;
    for (uint32_t i = 0; i < record->field_count && visitor->status == RW_OK; i++) {
        if (!load_field(self, record, &record->fields[i], rows)) {
            self->misfit = rw_column_name_of(record, &record->fields[i]);
            visitor->status = RW_ERROR_INPUT;
        }
    }
}

/* A field that this game lacks, and whose loss would change the game. */
static const rw_snapshot_column *first_left_over(const loader *self)
{
    for (uint32_t i = 0; i < self->snapshot->columns.count; i++) {
        const rw_snapshot_column *column = &self->snapshot->columns.items[i];
        if (self->is_loaded[i] || column->flags & RW_COLUMN_CACHE)
            continue;
        for (size_t byte = 0; byte < column->value_count * column->width; byte++) {
            if (column->values[byte] != 0)
                return column;
        }
    }
    return NULL;
}

static rw_status fill(rw_game *game, loader *self, rw_span span, rw_diagnostics *diagnostics)
{
    game->type->visit(game, &self->visitor);
    rw_status status = self->visitor.status;
    const rw_snapshot_column *left_over = status == RW_OK ? first_left_over(self) : NULL;
    if (left_over) {
        RW_ERROR(diagnostics, span, "later-release",
                 "it uses the field '%s' of a %s, which this release does not have",
                 left_over->name.field, left_over->name.entity);
        return RW_ERROR_INPUT;
    }

    if (status == RW_OK && game->type->finish_loading)
        status = game->type->finish_loading(game);
    if (self->misfit.field) {
        RW_ERROR(diagnostics, span, "impossible-state",
                 "the field '%s' of a %s has a size or a value that this game cannot have",
                 self->misfit.field, self->misfit.entity);
    } else if (status == RW_ERROR_INPUT) {
        RW_ERROR(diagnostics, span, "impossible-state", "this game cannot be in such a state");
    }
    return status;
}

static bool belongs_to(const rw_game *game, const rw_saved_facts *facts, rw_span span,
                       rw_diagnostics *diagnostics)
{
    if (!rw_text_equal(facts->game, rw_game_name(game))) {
        RW_ERROR(diagnostics, span, "other-game", "it was saved from the game '%s', not '%s'",
                 facts->game, rw_game_name(game));
    } else if (facts->rules_hash != rw_game_rules_hash(game)) {
        RW_ERROR(diagnostics, span, "other-rules",
                 "it was saved under other rules: their hash is %016" PRIx64 ", not %016" PRIx64,
                 facts->rules_hash, rw_game_rules_hash(game));
    } else if (facts->setup_hash != rw_game_setup_hash(game)) {
        RW_ERROR(diagnostics, span, "other-setup",
                 "it was saved under these rules, but with other armies, decks, level or options");
    } else {
        return true;
    }
    return false;
}

static rw_status load(rw_game *game, rw_stored state, rw_arena *arena, rw_diagnostics *diagnostics)
{
    rw_snapshot snapshot;
    rw_status status = rw_snapshot_read(state, arena, diagnostics, &snapshot);
    if (status != RW_OK)
        return status;
    rw_span span = RW_SPAN_OF_STORED(state);
    if (!belongs_to(game, &snapshot.facts, span, diagnostics))
        return RW_ERROR_INPUT;

    loader self = {
        .visitor = {.visit = load_records, .is_loading = true},
        .snapshot = &snapshot,
        .is_loaded = RW_NEW_ARRAY(arena, bool, snapshot.columns.count),
    };
    rw_game *draft = NULL;
    status = self.is_loaded ? rw_game_clone(game, &draft) : RW_ERROR_MEMORY;
    if (status == RW_OK)
        status = fill(draft, &self, span, diagnostics);
    if (status == RW_OK)
        status = rw_game_copy(game, draft);
    rw_game_destroy(draft);
    return status;
}

rw_status rw_game_load(rw_game *game, rw_stored state, rw_diagnostics *diagnostics)
{
    rw_arena arena = {.allocator = diagnostics->arena.allocator};
    rw_status status = load(game, state, &arena, diagnostics);
    rw_arena_release(&arena);
    return status;
}
