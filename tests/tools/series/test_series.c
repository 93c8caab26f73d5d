/* A series of made-up runs: how it is shared, stored and stopped. */
#include "support/testing.h"
#include "tools/series/series.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#define ODD_NAME "a name\nwith 100% of everything"
#define SAMPLE TESTS_FOLDER "/samples/series-1.results"
#define COPY "series-1.results"

enum {
    ITEM_COUNT = 3,
    RUNS = 25,
};

typedef struct fixture {
    rw_arena arena;
    rw_diagnostics *diagnostics;
    rw_series_def def;
    atomic_uint runs_played;
    unsigned first_round_runs;
    uint64_t failing_item;
} fixture;

static rw_status identify(void *context, uint64_t item, rw_diagnostics *diagnostics, uint64_t *key)
{
    (void)context, (void)diagnostics;
    *key = item;
    return RW_OK;
}

static rw_status play(void *context, rw_part part, rw_diagnostics *diagnostics, rw_sums *sums)
{
    fixture *self = context;
    if (part.item >= self->failing_item) {
        RW_ERROR(diagnostics, RW_NOWHERE, "bad-fight", "item %u", (unsigned)part.item);
        return RW_ERROR_RULES;
    }
    for (uint64_t run = part.first_run; run < part.first_run + part.run_count; run++) {
        sums->figures[0] += run;
        sums->figures[1] -= part.item;
        rw_tally_add(&sums->skipped, sums->arena, ODD_NAME, 1);
        atomic_fetch_add(&self->runs_played, 1);
    }
    return RW_OK;
}

static int set_up(void **state)
{
    static fixture self;
    self = (fixture){.def = {ITEM_COUNT, RUNS, 10, 2, identify, play, &self},
                     .failing_item = ITEM_COUNT};
    *state = &self;
    return rw_diagnostics_create((rw_allocator){0}, &self.diagnostics) != RW_OK;
}

static int tear_down(void **state)
{
    fixture *self = *state;
    rw_diagnostics_destroy(self->diagnostics);
    rw_arena_release(&self->arena);
    return 0;
}

static void assert_totals(fixture *self)
{
    rw_sums *totals;
    assert_int_equal(rw_series_run(&self->def, &self->arena, self->diagnostics, &totals), RW_OK);
    for (int64_t item = 0; item < ITEM_COUNT; item++) {
        assert_int_equal(totals[item].figures[0], RUNS * (RUNS - 1) / 2);
        assert_true((int64_t)totals[item].figures[1] == -item * RUNS);
        assert_int_equal(totals[item].skipped.count, 1);
        assert_string_equal(totals[item].skipped.items[0].name, ODD_NAME);
        assert_int_equal(totals[item].skipped.items[0].count, RUNS);
    }
}

static void every_run_is_played_once(void **state)
{
    fixture *self = *state;
    self->def.sharing.threads = 3;
    assert_totals(self);
    assert_int_equal(self->runs_played, ITEM_COUNT * RUNS);
}

static void results_of_format_1_open_whole(void **state)
{
    fixture *self = *state;
    char text[4096];
    FILE *sample = fopen(SAMPLE, "rb");
    FILE *copy = fopen(COPY, "wb");
    assert_true(sample && copy);
    fwrite(text, 1, fread(text, 1, sizeof text, sample), copy);
    fclose(sample);
    fclose(copy);

    self->def.sharing.results_path = COPY;
    assert_totals(self);
    assert_int_equal(self->runs_played, 0);
    remove(COPY);
}

static void the_first_failure_is_reported_once(void **state)
{
    fixture *self = *state;
    rw_sums *totals;
    self->failing_item = 1;
    self->def.sharing.threads = 3;
    assert_int_equal(rw_series_run(&self->def, &self->arena, self->diagnostics, &totals),
                     RW_ERROR_RULES);
    assert_int_equal(self->diagnostics->list.count, 1);
    assert_string_equal(self->diagnostics->list.items[0].message, "item 1");
}

static bool cancel(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    return done == total;
}

static void progress_can_cancel(void **state)
{
    fixture *self = *state;
    rw_sums *totals;
    self->def.sharing = (rw_sharing){1, {cancel}};
    assert_int_equal(rw_series_run(&self->def, &self->arena, self->diagnostics, &totals),
                     RW_ERROR_CANCELLED);
    assert_int_equal(self->runs_played, 10);
}

/* Stands for a second rank that plays nothing, and so leaves its share to later rounds. */
static rw_status gather_alone(void *context, const char *own, const char **all)
{
    fixture *self = context;
    if (strchr(own, '\n') && self->first_round_runs == 0)
        self->first_round_runs = self->runs_played;
    *all = own;
    return RW_OK;
}

static void a_rank_plays_only_its_share_of_a_round(void **state)
{
    fixture *self = *state;
    self->def.sharing.cluster = (rw_cluster){0, 2, gather_alone, self};
    assert_totals(self);
    assert_in_range(self->first_round_runs, 1, ITEM_COUNT * RUNS * 2 / 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_run_is_played_once, set_up, tear_down),
        cmocka_unit_test_setup_teardown(results_of_format_1_open_whole, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_first_failure_is_reported_once, set_up, tear_down),
        cmocka_unit_test_setup_teardown(progress_can_cancel, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_rank_plays_only_its_share_of_a_round, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
