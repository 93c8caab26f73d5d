/* How many levels the solver wins, stopping at each one's first solution. RULEWRIGHT_SOLVE_SECONDS
 * sets the CPU time for each level. The peers had 10, which takes the main game half an hour. */
#include "bench.h"
#include "rulewright/solve.h"

#include <stdlib.h>

#define QUICK_SECONDS 0.2

static void solve_levels(const char *label, const char *path, double seconds, rival peer)
{
    rw_diagnostics *diagnostics;
    rw_levels *levels;
    require(rw_diagnostics_create((rw_allocator){0}, &diagnostics), "diagnostics");
    require(rw_levels_load(&(rw_levels_def){.paths = &path, .path_count = 1}, diagnostics, &levels),
            label);

    unsigned solved = 0;
    for (size_t i = 0; i < rw_levels_count(levels); i++) {
        const rw_level *level = rw_levels_at(levels, i);
        rw_solve_def def = rw_solve_defaults();
        def.levels = &level;
        def.level_count = 1;
        def.seconds = seconds;
        def.takes_any = true;
        def.threads = 1;
        rw_solve_result *result;
        require(rw_solve(&def, diagnostics, &result), label);
        solved += result->answers->type == RW_ANSWER_SOLVED;
        rw_solve_result_destroy(result);
    }
    print_score(row_name("%s, %zu levels, %g s each", label, rw_levels_count(levels), seconds),
                "solved", solved, peer);
    rw_levels_destroy(levels);
    rw_diagnostics_destroy(diagnostics);
}

void bench_solver(const bench *setup)
{
    enum {
        PLAIN_SEARCH_SOLVES = 157
    };
    const char *wanted = getenv("RULEWRIGHT_SOLVE_SECONDS");
    double full = wanted ? strtod(wanted, NULL) : rw_solve_defaults().seconds;
    print_title("Levels solved, on one core");
    solve_levels("@puzzles", "@puzzles", full, NO_RIVAL);
    if (!setup->corpus)
        return;
    solve_levels("full_biy", corpus_path(setup, "puzzles/data/keke/full_biy_LEVELS.json"), full,
                 (rival){"breadth-first search", PLAIN_SEARCH_SOLVES});
    solve_levels("the main game", corpus_path(setup, "puzzles/data/commercial/baba"),
                 wanted ? full : QUICK_SECONDS, NO_RIVAL);
}
