/* Whole matrices, comparisons and sweeps, as the commands run them. */
#include "bench.h"
#include "platform/clock.h"
#include "rulewright/sweep.h"

enum {
    BUDGET = 500,
};

typedef struct stopwatch {
    double wall, cpu;
} stopwatch;

static void print_times(stopwatch start, const char *what)
{
    print_time(what, rw_wall_seconds() - start.wall,
               (rival){"its CPU time", cpu_seconds() - start.cpu});
}

/* With a change, it is compared with the same rules unchanged. Loading is included. */
static void time_matchups(const char *path, const char *change, const char *what)
{
    stopwatch start = {rw_wall_seconds(), cpu_seconds()};
    rw_diagnostics *diagnostics;
    rw_catalog *catalog;
    rw_catalog_def rules = {&path, 1, .overrides = &change, .override_count = change != NULL};
    require(rw_diagnostics_create(rules.allocator, &diagnostics), "diagnostics");
    require(rw_catalog_load(&rules, diagnostics, &catalog), path);
    rw_catalog *before = change ? load_rules(path) : NULL;

    rw_matchups_result *result;
    rw_matchups_def def = {NULL, RW_BASIS_COST, BUDGET, before, rw_fight_default_def()};
    require(rw_matchups(catalog, &def, diagnostics, &result), what);
    print_times(start, what);
    rw_matchups_result_destroy(result);
    rw_catalog_destroy(before);
    rw_catalog_destroy(catalog);
    rw_diagnostics_destroy(diagnostics);
}

static void time_sweep(const char *path)
{
    stopwatch start = {rw_wall_seconds(), cpu_seconds()};
    rw_sweep_def def = {
        {&path, 1}, {"Marauder.LifeMax=50..150"}, true, 0.5, rw_fight_default_def()};
    def.fight.armies[0] = "4 Marauder";
    def.fight.armies[1] = "3 Stalker";
    rw_diagnostics *diagnostics;
    rw_sweep_result *result;
    require(rw_diagnostics_create(def.rules.allocator, &diagnostics), "diagnostics");
    require(rw_sweep(&def, diagnostics, &result), def.axes[0]);
    print_times(start, "a sweep of its life, with a search for 50%");
    rw_sweep_result_destroy(result);
    rw_diagnostics_destroy(diagnostics);
}

void bench_matchups(const bench *setup)
{
    print_title("Matchups at 500 resources a side and 100 runs, on every core, by the clock");
    time_matchups("@skirmish", NULL, "@skirmish, 12 x 12");
    if (!setup->corpus)
        return;
    time_matchups(corpus_path(setup, LADDER), NULL, "the ladder, 53 x 53");
    time_matchups(corpus_path(setup, LADDER), "Marauder.LifeMax=135",
                  "what 10 more life for the Marauder changes");
    time_sweep(corpus_path(setup, LADDER));
}
