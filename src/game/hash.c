/* Hashing a state by its description: the values as little-endian bytes, record by record. */
#include "base/hash.h"
#include "game/bytes.h"
#include "game/game.h"

enum {
    BLOCK_BYTES = 4096,
    FIELDS_PER_PASS = 64,
};

typedef struct hasher {
    rw_state_visitor visitor;
    rw_state_role last_role; /* Fields with a later role are left out. */
    uint64_t digest;
    size_t used;
    uint8_t pending[2 * BLOCK_BYTES];
} hasher;

/* Fields that lie side by side, and so are copied at once. */
typedef struct run {
    uint32_t offset, size, width;
} run;

/* Runs end in other places on other machines, so blocks are cut without regard to them. */
static void digest_block(hasher *self)
{
    self->digest = rw_hash_mix(self->digest) ^ rw_hash_bytes(self->pending, BLOCK_BYTES, 0);
    self->used -= BLOCK_BYTES;
    memcpy(self->pending, self->pending + BLOCK_BYTES, self->used);
}

static inline void add(hasher *self, const char *values, size_t size, size_t width)
{
    while (size > 0) {
        size_t piece = size < BLOCK_BYTES ? size : BLOCK_BYTES;
        rw_copy_little_endian(self->pending + self->used, values, piece, width);
        self->used += piece;
        if (self->used >= BLOCK_BYTES)
            digest_block(self);
        values += piece;
        size -= piece;
    }
}

static uint32_t plan_runs(const rw_state_field *fields, uint32_t field_count,
                          rw_state_role last_role, run *runs)
{
    uint32_t count = 0;
    run open = {0, 0, 1};
    for (const rw_state_field *field = fields; field < fields + field_count; field++) {
        if (field->role > last_role)
            continue;
        bool is_alike = rw_is_little_endian() || field->width == open.width;
        if (is_alike && field->offset == open.offset + open.size) {
            open.size += field->size;
            continue;
        }
        if (open.size > 0)
            runs[count++] = open;
        open = (run){field->offset, field->size, field->width};
    }
    if (open.size > 0)
        runs[count++] = open;
    return count;
}

/* Adds `count` records that lie one after another. */
static inline void add_records(hasher *self, const char *records, size_t count, size_t size,
                               const run *runs, uint32_t run_count)
{
    if (runs[0].size == size) {
        add(self, records, count * size, runs[0].width);
        return;
    }
    for (size_t i = 0; i < count; i++, records += size) {
        for (const run *each = runs; each < runs + run_count; each++)
            add(self, records + each->offset, each->size, each->width);
    }
}

static void add_rows(hasher *self, const rw_state_rows *rows, size_t size, const run *runs,
                     uint32_t run_count)
{
    for (uint32_t first = 0; first < rows->count;) {
        uint32_t end = rows->links ? first : rows->count;
        while (end < rows->count && rows->links[end] == RW_STATE_LIVE)
            end++;
        if (end > first) {
            const char *records = (const char *)rows->records + size * first * rows->per_entity;
            add_records(self, records, (size_t)(end - first) * rows->per_entity, size, runs,
                        run_count);
        }
        first = end + 1;
    }
}

static void visit(rw_state_visitor *visitor, const rw_state_record *record,
                  const rw_state_rows *rows)
{
    hasher *self = (hasher *)visitor;
    for (uint32_t first = 0; first < record->field_count; first += FIELDS_PER_PASS) {
        uint32_t left = record->field_count - first;
        uint32_t field_count = left < FIELDS_PER_PASS ? left : FIELDS_PER_PASS;
        run runs[FIELDS_PER_PASS];
        uint32_t run_count = plan_runs(record->fields + first, field_count, self->last_role, runs);
        if (run_count > 0)
            add_rows(self, rows, record->size, runs, run_count);
    }
}

static uint64_t hash_up_to(const rw_game *game, rw_state_role last_role)
{
    hasher self;
    self.visitor = (rw_state_visitor){.visit = visit};
    self.last_role = last_role;
    self.digest = 0;
    self.used = 0;
    game->type->visit((rw_game *)game, &self.visitor);
    return rw_hash_mix(self.digest) ^ rw_hash_bytes(self.pending, self.used, 0);
}

uint64_t rw_game_hash(const rw_game *game)
{
    return hash_up_to(game, RW_STATE_COUNTER);
}

uint64_t rw_game_search_key(const rw_game *game)
{
    if (game->type->search_key)
        return game->type->search_key(game);
    return hash_up_to(game, RW_STATE_POSITION);
}
