/* Hashing a state by its description: the values as little-endian bytes, record by record. */
#include "base/hash.h"
#include "game/bytes.h"
#include "game/game.h"
#include "game/snapshot.h"

enum {
    BLOCK_BYTES = 4096,
    FIELDS_PER_PASS = 64,
};

typedef struct hasher {
    rw_state_visitor visitor;
    rw_state_role last_role; /* Fields with a later role are left out. */
    rw_snapshot_columns omitted;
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

static bool is_omitted(const hasher *self, const rw_state_record *record,
                       const rw_state_field *field)
{
    for (uint32_t i = 0; i < self->omitted.count; i++) {
        if (rw_column_name_equal(self->omitted.items[i].name, rw_column_name_of(record, field)))
            return true;
    }
    return false;
}

/* Plans one pass over the fields from *next on, moves that past them, and counts the runs. */
static inline uint32_t plan_runs(const hasher *self, const rw_state_record *record,
                                 const rw_state_field **next, run runs[FIELDS_PER_PASS])
{
    const rw_state_field *field = *next;
    const rw_state_field *end = record->fields + record->field_count;
    bool omits = self->omitted.count > 0;
    rw_state_role last_role = self->last_role;
    uint32_t count = 0;
    run open = {0, 0, 1};
    for (uint32_t taken = 0; field < end && taken < FIELDS_PER_PASS; field++) {
        if (field->role > last_role || (omits && is_omitted(self, record, field)))
            continue;
        taken++;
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
    *next = field;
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

/* The first entity from `start` on that is live, or that is not; else the count. */
static inline uint32_t find(const rw_state_rows *rows, uint32_t start, bool is_live)
{
    if (!rows->links)
        return is_live ? start : rows->count;
    while (start < rows->count && (rows->links[start] == RW_STATE_LIVE) != is_live)
        start++;
    return start;
}

static void visit(rw_state_visitor *visitor, const rw_state_record *record,
                  const rw_state_rows *rows)
{
    hasher *self = (hasher *)visitor;
    uint32_t first_live = find(rows, 0, true);
    size_t entity_size = (size_t)record->size * rows->per_entity;
    const rw_state_field *next = record->fields;
    while (first_live < rows->count && next < record->fields + record->field_count) {
        run runs[FIELDS_PER_PASS];
        uint32_t run_count = plan_runs(self, record, &next, runs);
        for (uint32_t first = first_live; run_count > 0 && first < rows->count;) {
            uint32_t end = find(rows, first, false);
            add_records(self, (const char *)rows->records + first * entity_size,
                        (size_t)(end - first) * rows->per_entity, record->size, runs, run_count);
            first = find(rows, end, true);
        }
    }
}

static uint64_t hash(const rw_game *game, rw_state_role last_role, rw_snapshot_columns omitted)
{
    /* Member by member, since clearing the buffer would cost more than hashing a small game. */
    hasher self;
    self.visitor = (rw_state_visitor){.visit = visit, .is_hashing = true};
    self.last_role = last_role;
    self.omitted = omitted;
    self.digest = 0;
    self.used = 0;
    game->type->visit((rw_game *)game, &self.visitor);
    return rw_hash_mix(self.digest) ^ rw_hash_bytes(self.pending, self.used, 0);
}

uint64_t rw_game_hash_without(const rw_game *game, rw_snapshot_columns omitted)
{
    return hash(game, RW_STATE_COUNTER, omitted);
}

uint64_t rw_game_hash(const rw_game *game)
{
    return hash(game, RW_STATE_COUNTER, (rw_snapshot_columns){0});
}

uint64_t rw_game_search_key(const rw_game *game)
{
    if (game->type->search_key)
        return game->type->search_key(game);
    return hash(game, RW_STATE_POSITION, (rw_snapshot_columns){0});
}
