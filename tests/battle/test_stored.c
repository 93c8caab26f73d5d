/* Battles in files: the samples of each release, forged states, and running out of memory. */
#include "base/random.h"
#include "battle/world/world.h"
#include "game/snapshot.h"
#include "support/scarcity.h"
#include "support/stored.h"
#include "tools/games.h"

enum {
    FORGERIES = 1500,
};

static const char *const rules_path = TESTS_FOLDER "/samples/battle-1.yaml";

static const struct {
    const char *replay, *state;
} samples[] = {
    {"battle-1.replay", "battle-1.state"},
    {"scenario-1.replay", "scenario-1.state"},
};

typedef struct sample {
    rw_arena arena;
    rw_replay *replay;
    rw_opened_game opened;
} sample;

/* Close it whatever this returns. */
static rw_status open_sample(sample *self, size_t index, rw_allocator allocator,
                             rw_diagnostics *diagnostics)
{
    *self = (sample){.arena.allocator = allocator};
    rw_catalog_def rules = {.paths = &rules_path, .path_count = 1, .allocator = allocator};
    rw_stored stored = stored_sample(samples[index].replay);
    rw_status status = rw_replay_open(stored, allocator, diagnostics, &self->replay);
    if (status != RW_OK)
        return status;
    return rw_game_open(&(rw_game_request){self->replay, &rules, &self->arena, diagnostics},
                        &self->opened);
}

static void close_sample(sample *self)
{
    if (self->opened.release)
        self->opened.release(self->opened.owner);
    rw_replay_destroy(self->replay);
    rw_arena_release(&self->arena);
}

static void the_samples_of_version_1_open_whole(void **state)
{
    (void)state;
    for (size_t i = 0; i < RW_COUNT_OF(samples); i++) {
        sample self;
        rw_verdict verdict;
        assert_int_equal(open_sample(&self, i, (rw_allocator){0}, fresh_diagnostics()), RW_OK);
        rw_game *game = self.opened.game;
        assert_int_equal(rw_replay_verify(self.replay, game, fresh_diagnostics(), &verdict), RW_OK);
        assert_int_equal(verdict.finding, RW_FINDING_NONE);

        rw_stored stored = stored_sample(samples[i].state);
        rw_differences differences;
        assert_int_equal(rw_game_load(game, stored, fresh_diagnostics()), RW_OK);
        assert_int_equal(
            rw_saved_compare(stored, saved_state(game), fresh_diagnostics(), &differences), RW_OK);
        assert_int_equal(differences.count, 0);

        const rw_world *world = rw_world_of_game(game);
        for (int pool = 0; world && pool < RW_POOL_COUNT; pool++)
            assert_true(rw_pool_count(world, (rw_pool_id)pool) > 1);
        close_sample(&self);
    }
}

/* Changes a low or a high bit of one value. Every field is as likely, however many values it has.
 */
static rw_stored forged(rw_stored stored, const rw_snapshot *snapshot, rw_random *random)
{
    const rw_snapshot_column *column =
        &snapshot->columns.items[rw_random_below(random, snapshot->columns.count)];
    size_t value = rw_random_below(random, (uint32_t)column->value_count);
    bool is_high = rw_random_below(random, 2);
    size_t offset = (size_t)(column->values - (const uint8_t *)stored.bytes) +
                    value * column->width + (is_high ? column->width - 1 : 0);
    uint32_t bit = is_high ? 7 - rw_random_below(random, 2) : rw_random_below(random, 4);
    return stored_altered(stored, offset, (uint8_t)(1U << bit), true);
}

static void a_forged_state_is_refused_or_plays_safely(void **state)
{
    (void)state;
    for (size_t i = 0; i < RW_COUNT_OF(samples); i++) {
        sample self;
        rw_snapshot snapshot;
        rw_stored stored = stored_sample(samples[i].state);
        assert_int_equal(open_sample(&self, i, (rw_allocator){0}, fresh_diagnostics()), RW_OK);
        assert_int_equal(rw_snapshot_read(stored, &self.arena, fresh_diagnostics(), &snapshot),
                         RW_OK);
        rw_random random = i;
        int refused = 0;
        for (int trial = 0; trial < FORGERIES; trial++) {
            rw_game *game = self.opened.game;
            if (rw_game_load(game, forged(stored, &snapshot, &random), fresh_diagnostics()) ==
                RW_OK) {
                play_randomly(game, NULL, 4, random);
            } else {
                assert_string_equal(last_code(), "impossible-state");
                refused++;
            }
        }
        assert_in_range(refused, FORGERIES / 20, FORGERIES / 2);
        close_sample(&self);
    }
}

static rw_status play_samples(rw_allocator allocator, rw_diagnostics *diagnostics)
{
    rw_status status = RW_OK;
    for (size_t i = 0; i < RW_COUNT_OF(samples) && status == RW_OK; i++) {
        sample self;
        status = open_sample(&self, i, allocator, diagnostics);
        if (status == RW_OK)
            status = rw_game_play_out(self.opened.game);
        if (status == RW_OK)
            status = rw_game_load(self.opened.game, stored_sample(samples[i].state), diagnostics);
        if (status == RW_OK)
            status = rw_game_play_out(self.opened.game);
        close_sample(&self);
    }
    return status;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    assert_survives_failed_allocations(play_samples);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_samples_of_version_1_open_whole),
        cmocka_unit_test(a_forged_state_is_refused_or_plays_safely),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, stored_end);
}
