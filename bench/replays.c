/* What the game interface costs on battles of three sizes: hashing, saving, loading, replaying. */
#include "bench.h"
#include "rulewright/batch.h"
#include "rulewright/world.h"

#include <stdlib.h>

enum {
    UNIT_REPEATS_PER_TIMING = 60000,
    MID_FIGHT_TICKS = 80,
};

typedef struct subject {
    rw_diagnostics *diagnostics;
    rw_game *game;
    unsigned units;
    uint32_t repeats;
    void *bytes;
    size_t size;
    rw_replay *replay;
    uint64_t sink;
} subject;

static void hash_often(void *context)
{
    subject *self = context;
    for (uint32_t i = 0; i < self->repeats; i++)
        self->sink += rw_game_hash(self->game);
}

static void save_often(void *context)
{
    subject *self = context;
    for (uint32_t i = 0; i < self->repeats; i++)
        self->sink += rw_game_save(self->game, self->bytes, self->size);
}

static void load_often(void *context)
{
    subject *self = context;
    rw_stored state = {self->bytes, self->size};
    for (uint32_t i = 0; i < self->repeats; i++)
        require(rw_game_load(self->game, state, self->diagnostics), "load");
}

static void verify(void *context)
{
    subject *self = context;
    rw_verdict verdict;
    require(rw_replay_verify(self->replay, self->game, self->diagnostics, &verdict), "verify");
    require(verdict.finding == RW_FINDING_NONE ? RW_OK : RW_ERROR_INPUT, "the replay's hashes");
}

static void make_room(subject *self, size_t size)
{
    free(self->bytes);
    self->size = size;
    self->bytes = malloc(size);
    require(self->bytes ? RW_OK : RW_ERROR_MEMORY, "bytes");
}

static void time_states(subject *self)
{
    require(rw_game_advance(self->game, MID_FIGHT_TICKS), "advance");
    make_room(self, rw_game_save(self->game, NULL, 0));
    rival hashing = {"its hash", best_seconds(hash_often, self) / self->repeats};
    print_time(row_name("hash %u units", self->units), hashing.figure, NO_RIVAL);
    double seconds = best_seconds(save_often, self) / self->repeats;
    print_time(row_name("save %u units, in %zu bytes", self->units, self->size), seconds, hashing);
    seconds = best_seconds(load_often, self) / self->repeats;
    print_time(row_name("load %u units", self->units), seconds, hashing);
}

static void time_replay(subject *self)
{
    rw_recorder *recorder;
    require(rw_batch_record(&(rw_batch_def){self->game, .runs = 1}, 0, &recorder), "record");
    make_room(self, rw_recorder_save(recorder, NULL, 0));
    rw_stored stored = {self->bytes, rw_recorder_save(recorder, self->bytes, self->size)};
    rw_recorder_destroy(recorder);

    require(rw_replay_open(stored, (rw_allocator){0}, self->diagnostics, &self->replay), "open");
    double ticks = rw_replay_describe(self->replay)->last_tick;
    double rate = ticks / best_seconds(verify, self);
    print_rate(row_name("ticks verified, of a replay of %zu bytes", self->size), rate, NO_RIVAL);
    rw_replay_destroy(self->replay);
}

void bench_replays(const bench *setup)
{
    (void)setup;
    subject self = {0};
    const char *const units[] = {"Arbalist"};
    rw_catalog *catalog = load_rules("@skirmish");
    rw_rules *rules;
    require(rw_diagnostics_create((rw_allocator){0}, &self.diagnostics), "diagnostics");
    require(rw_rules_compile(catalog, &(rw_rules_def){units, 1}, self.diagnostics, &rules),
            "rules");

    print_title("States of Arbalists in mid-fight, and replays of the whole fight");
    static const uint32_t sizes[] = {6, 60, 1000};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        rw_squad squad = {rw_rules_unit_type(rules, units[0]), sizes[i] / 2};
        rw_world_def def = rw_world_default_def();
        def.armies[0] = def.armies[1] = (rw_army){&squad, 1};
        rw_world *world;
        require(rw_world_create(rules, &def, &world), "world");
        self.game = rw_world_game(world);
        self.repeats = UNIT_REPEATS_PER_TIMING / (sizes[i] + 50);
        self.units = sizes[i];
        time_states(&self);
        time_replay(&self);
        rw_world_destroy(world);
    }
    free(self.bytes);
    rw_rules_destroy(rules);
    rw_diagnostics_destroy(self.diagnostics);
    rw_catalog_destroy(catalog);
}
