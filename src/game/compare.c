/* Where two states part: the entity, the field and both values. */
#include "base/fixed.h"
#include "game/envelope.h"
#include "game/game.h"
#include "game/snapshot.h"

#include <inttypes.h>
#include <stdio.h>

/* A larger value is shown as it is stored, since no fraction of it would mean anything. */
#define LARGEST_FIXED_SHOWN ((int64_t)1 << 48)

typedef struct comparison {
    rw_stored states[2];
    const rw_game *games[2]; /* Optional: they can say who an entity is. */
    rw_differences *found;
} comparison;

/* One field in both states. Either may be NULL. */
typedef struct column_pair {
    const rw_snapshot_column *of[2];
} column_pair;

static void show_value(const rw_snapshot_column *column, rw_column_place place, char *text,
                       size_t size)
{
    uint64_t value;
    if (!rw_column_get(column, place, &value))
        return;
    int64_t with_sign = (int64_t)value;
    bool is_modest = with_sign > -LARGEST_FIXED_SHOWN && with_sign < LARGEST_FIXED_SHOWN;
    if (column->flags & RW_COLUMN_FIXED && is_modest)
        snprintf(text, size, "%s", rw_fixed_format(with_sign).text);
    else if (column->flags & RW_COLUMN_SIGNED)
        snprintf(text, size, "%" PRId64, with_sign);
    else
        snprintf(text, size, "%" PRIu64, value);
}

typedef struct index_text {
    char text[16];
} index_text;

/* Nothing where there is only one to choose from. */
static index_text subscript(uint32_t index, uint32_t extent)
{
    index_text shown = {""};
    if (extent > 1)
        snprintf(shown.text, sizeof shown.text, "[%" PRIu32 "]", index);
    return shown;
}

static void note(const comparison *job, column_pair pair, int side, rw_column_place place)
{
    rw_differences *found = job->found;
    found->count++;
    if (found->listed_count == RW_DIFFERENCES_LISTED)
        return;
    rw_difference *item = &found->listed[found->listed_count++];
    const rw_snapshot_column *column = pair.of[side];
    rw_column_name name = column->name;

    snprintf(item->entity.text, sizeof item->entity.text, "%.80s%s", name.entity,
             subscript(place.entity, column->extent.entity).text);
    index_text record = subscript(place.record, column->extent.record);
    snprintf(item->field.text, sizeof item->field.text, "%.32s%s%s%.48s%s", name.part, record.text,
             name.part[0] || record.text[0] ? "." : "", name.field,
             subscript(place.element, column->extent.element).text);
    for (int i = 0; i < 2; i++) {
        show_value(pair.of[i], place, item->values[i], sizeof item->values[i]);
        const rw_game *game = job->games[i];
        if (game && game->type->name_entity && item->values[i][0] && !item->name.text[0])
            game->type->name_entity(game, name.entity, place.entity, &item->name);
    }
}

/* Goes through the values that one side has. Those that both have are the first side's to note, and
 * one that the other lacks matters unless it is 0. */
static void compare_from(const comparison *job, column_pair pair, int side)
{
    const rw_snapshot_column *column = pair.of[side];
    if (column->flags & RW_COLUMN_CACHE)
        return;
    for (size_t i = 0; i < column->value_count; i++) {
        size_t record = i / column->extent.element;
        rw_column_place place = {
            .entity = (uint32_t)(record / column->extent.record),
            .record = (uint32_t)(record % column->extent.record),
            .element = (uint32_t)(i % column->extent.element),
        };
        uint64_t own, other;
        rw_column_get(column, place, &own);
        bool is_shared = rw_column_get(pair.of[1 - side], place, &other);
        if (own != other && (side == 0 || !is_shared))
            note(job, pair, side, place);
    }
}

static void compare_columns(const comparison *job, const rw_snapshot snapshots[2], bool are_fixed)
{
    for (int side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < snapshots[side].columns.count; i++) {
            column_pair pair;
            pair.of[side] = &snapshots[side].columns.items[i];
            pair.of[1 - side] = rw_snapshot_find(&snapshots[1 - side], pair.of[side]->name, i);
            const rw_snapshot_column *first = pair.of[0] ? pair.of[0] : pair.of[1];
            if (((first->flags & RW_COLUMN_FIXED) != 0) == are_fixed)
                compare_from(job, pair, side);
        }
    }
}

static rw_status compare(const comparison *job, rw_arena *arena, rw_diagnostics *diagnostics)
{
    rw_snapshot snapshots[2];
    for (int side = 0; side < 2; side++) {
        rw_status status =
            rw_snapshot_read(job->states[side], arena, diagnostics, &snapshots[side]);
        if (status != RW_OK)
            return status;
    }
    if (!rw_text_equal(snapshots[0].facts.game, snapshots[1].facts.game)) {
        RW_ERROR(diagnostics, RW_SPAN_OF_STORED(job->states[1]), "other-game",
                 "a state of the game '%s' cannot be compared with one of '%s'",
                 snapshots[1].facts.game, snapshots[0].facts.game);
        return RW_ERROR_INPUT;
    }

    /* Few are listed, and quantities such as life tell more than the bookkeeping round them. */
    compare_columns(job, snapshots, true);
    compare_columns(job, snapshots, false);
    return RW_OK;
}

rw_status rw_saved_compare(rw_stored first, rw_stored second, rw_diagnostics *diagnostics,
                           rw_differences *out)
{
    *out = (rw_differences){0};
    rw_arena arena = {.allocator = diagnostics->arena.allocator};
    rw_status status = compare(&(comparison){{first, second}, .found = out}, &arena, diagnostics);
    rw_arena_release(&arena);
    return status;
}

rw_status rw_game_compare(const rw_game *first, const rw_game *second, rw_diagnostics *diagnostics,
                          rw_differences *out)
{
    *out = (rw_differences){0};
    rw_arena arena = {.allocator = diagnostics->arena.allocator};
    comparison job = {.games = {first, second}, .found = out};
    for (int side = 0; side < 2; side++)
        job.states[side] = rw_game_save_in(job.games[side], &arena);
    rw_status status = arena.failed ? RW_ERROR_MEMORY : compare(&job, &arena, diagnostics);
    rw_arena_release(&arena);
    return status;
}
