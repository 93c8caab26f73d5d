/* Writing a saved state, and taking one apart. docs/replays.md gives the layout. */
#include "game/snapshot.h"

#include "game/envelope.h"
#include "game/game.h"

enum {
    COLUMN_LIMIT = 4096,
};

typedef struct saver {
    rw_state_visitor visitor;
    rw_byte_writer writer;
} saver;

static void put_heading(rw_byte_writer *writer, const rw_state_record *record,
                        const rw_state_field *field, const rw_state_rows *rows)
{
    rw_column_name name = rw_column_name_of(record, field);
    rw_bytes_put_text(writer, name.entity);
    rw_bytes_put_text(writer, name.part);
    rw_bytes_put_text(writer, name.field);

    uint32_t flags = field->is_signed ? RW_COLUMN_SIGNED : 0;
    flags |= field->is_fixed ? RW_COLUMN_FIXED : 0;
    flags |= field->role == RW_STATE_CACHE ? RW_COLUMN_CACHE : 0;
    rw_bytes_put_number(writer, field->width);
    rw_bytes_put_number(writer, flags);
    rw_bytes_put_number(writer, rows->count);
    rw_bytes_put_number(writer, rows->per_entity);
    rw_bytes_put_number(writer, field->size / field->width);
}

static void put_values(rw_byte_writer *writer, const rw_state_record *record,
                       const rw_state_field *field, const rw_state_rows *rows)
{
    uint8_t *room = rw_bytes_claim(writer, (size_t)rows->count * rows->per_entity * field->size);
    const char *source = rows->records;
    for (uint32_t entity = 0; room && entity < rows->count; entity++) {
        bool is_live = !rows->links || rows->links[entity] == RW_STATE_LIVE;
        for (uint32_t i = 0; i < rows->per_entity; i++) {
            if (is_live)
                rw_copy_little_endian(room, source + field->offset, field->size, field->width);
            else
                memset(room, 0, field->size);
            room += field->size;
            source += record->size;
        }
    }
}

static void save_records(rw_state_visitor *visitor, const rw_state_record *record,
                         const rw_state_rows *rows)
{
    rw_byte_writer *writer = &((saver *)visitor)->writer;
    for (uint32_t i = 0; i < record->field_count; i++) {
        put_heading(writer, record, &record->fields[i], rows);
        put_values(writer, record, &record->fields[i], rows);
    }
}

size_t rw_game_save(const rw_game *game, void *bytes, size_t capacity)
{
    saver self = {{.visit = save_records}, rw_envelope_begin(RW_FORM_STATE, bytes, capacity)};
    rw_bytes_put_text(&self.writer, rw_game_name(game));
    rw_bytes_put_word(&self.writer, rw_game_rules_hash(game));
    rw_bytes_put_word(&self.writer, rw_game_setup_hash(game));
    rw_bytes_put_word(&self.writer, capacity > 0 ? rw_game_hash(game) : 0);
    rw_bytes_put_number(&self.writer, rw_game_tick(game));
    game->type->visit((rw_game *)game, &self.visitor);
    return self.visitor.status == RW_OK ? rw_envelope_seal(&self.writer) : 0;
}

rw_stored rw_game_save_in(const rw_game *game, rw_arena *arena)
{
    size_t size = rw_game_save(game, NULL, 0);
    void *bytes = rw_arena_array(arena, size, 1);
    if (!bytes || size == 0 || rw_game_save(game, bytes, size) != size) {
        arena->failed = true;
        return (rw_stored){0};
    }
    return (rw_stored){bytes, size};
}

static rw_snapshot_column take_column(rw_byte_reader *reader)
{
    rw_snapshot_column column = {0};
    column.name.entity = rw_bytes_take_text(reader);
    column.name.part = rw_bytes_take_text(reader);
    column.name.field = rw_bytes_take_text(reader);
    column.width = rw_bytes_take_number(reader);
    column.flags = rw_bytes_take_number(reader);
    column.extent.entity = rw_bytes_take_number(reader);
    column.extent.record = rw_bytes_take_number(reader);
    column.extent.element = rw_bytes_take_number(reader);

    uint32_t width = column.width;
    uint64_t records = (uint64_t)column.extent.entity * column.extent.record;
    uint64_t values = records <= UINT32_MAX ? records * column.extent.element : UINT64_MAX;
    if (values > UINT32_MAX || (width != 1 && width != 2 && width != 4 && width != 8)) {
        reader->failed = true;
        return column;
    }
    column.values = rw_bytes_take(reader, values * width);
    column.value_count = (size_t)values;
    return column;
}

rw_status rw_snapshot_read(rw_stored state, rw_arena *arena, rw_diagnostics *diagnostics,
                           rw_snapshot *out)
{
    *out = (rw_snapshot){0};
    rw_byte_reader reader;
    if (!rw_envelope_open(state, RW_FORM_STATE, diagnostics, &reader))
        return RW_ERROR_INPUT;
    out->facts.game = rw_bytes_take_text(&reader);
    out->facts.rules_hash = rw_bytes_take_word(&reader);
    out->facts.setup_hash = rw_bytes_take_word(&reader);
    out->facts.state_hash = rw_bytes_take_word(&reader);
    out->facts.tick = rw_bytes_take_number(&reader);

    while (!reader.failed && reader.remaining > 0 && out->columns.count < COLUMN_LIMIT) {
        rw_snapshot_column column = take_column(&reader);
        if (!RW_PUSH(arena, &out->columns, column))
            return RW_ERROR_MEMORY;
    }
    bool is_whole = !reader.failed && reader.remaining == 0;
    return is_whole ? RW_OK : rw_stored_refuse_body(state, diagnostics);
}

rw_status rw_saved_describe(rw_stored state, rw_diagnostics *diagnostics, rw_saved_facts *out)
{
    rw_arena arena = {.allocator = diagnostics->arena.allocator};
    rw_snapshot snapshot;
    rw_status status = rw_snapshot_read(state, &arena, diagnostics, &snapshot);
    rw_arena_release(&arena);
    *out = snapshot.facts;
    return status;
}

const rw_snapshot_column *rw_snapshot_find(const rw_snapshot *snapshot, rw_column_name name,
                                           uint32_t guess)
{
    uint32_t count = snapshot->columns.count;
    for (uint32_t i = 0; i < count; i++) {
        const rw_snapshot_column *column = &snapshot->columns.items[(guess + i) % count];
        if (rw_column_name_equal(column->name, name))
            return column;
    }
    return NULL;
}

bool rw_column_get(const rw_snapshot_column *column, rw_column_place place, uint64_t *value)
{
    *value = 0;
    if (!column || place.entity >= column->extent.entity || place.record >= column->extent.record ||
        place.element >= column->extent.element)
        return false;
    size_t record = (size_t)place.entity * column->extent.record + place.record;
    size_t index = record * column->extent.element + place.element;
    static const uint64_t sign_bits[] = {[1] = 0x80, [2] = 0x8000, [4] = 0x80000000, [8] = 0};
    uint64_t sign = column->flags & RW_COLUMN_SIGNED ? sign_bits[column->width] : 0;
    uint64_t stored = rw_little_endian_value(column->values + index * column->width, column->width);
    *value = (stored ^ sign) - sign;
    return true;
}
