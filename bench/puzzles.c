/* Puzzle steps through the game interface, by the peers' protocol: random moves, and a reset at a
 * win, at a loss or after 200 steps. */
#include "base/random.h"
#include "bench.h"
#include "rulewright/puzzle.h"

#include <stdlib.h>

enum {
    STEP_LIMIT = 200,
    STEPS_PER_TIMING = 400000,
};

typedef struct playlist {
    rw_puzzle **puzzles;
    size_t count;
    uint64_t steps;
} playlist;

static void play_at_random(void *context)
{
    playlist *list = context;
    rw_random random = 1;
    list->steps = 0;
    for (uint64_t episode = 0; list->steps < STEPS_PER_TIMING || episode % list->count; episode++) {
        rw_game *game = rw_puzzle_game(list->puzzles[episode % list->count]);
        require(rw_game_reset(game, episode), "reset");
        while (rw_game_outcome(game) == RW_OUTCOME_UNDECIDED) {
            uint32_t move = rw_random_below(&random, RW_MOVE_COUNT);
            require(rw_game_step_unchecked(game, &move), "step");
            list->steps++;
        }
    }
}

/* The levels of the file take turns. */
static void time_levels(const char *label, const char *path, rival peer)
{
    rw_diagnostics *diagnostics;
    rw_levels *levels;
    require(rw_diagnostics_create((rw_allocator){0}, &diagnostics), "diagnostics");
    require(rw_levels_load(&(rw_levels_def){.paths = &path, .path_count = 1}, diagnostics, &levels),
            label);
    rw_diagnostics_destroy(diagnostics);

    playlist list = {.count = rw_levels_count(levels)};
    list.puzzles = calloc(list.count, sizeof *list.puzzles);
    require(list.puzzles ? RW_OK : RW_ERROR_MEMORY, label);
    rw_puzzle_def def = {.step_limit = STEP_LIMIT};
    for (size_t i = 0; list.puzzles && i < list.count; i++)
        require(rw_puzzle_create(rw_levels_at(levels, i), &def, &list.puzzles[i]), label);

    double seconds = best_seconds(play_at_random, &list);
    double rate = (double)list.steps / seconds;
    print_rate(list.count > 1 ? row_name("%s, %zu levels", label, list.count) : label, rate, peer);
    for (size_t i = 0; list.puzzles && i < list.count; i++)
        rw_puzzle_destroy(list.puzzles[i]);
    free(list.puzzles);
    rw_levels_destroy(levels);
}

void bench_puzzles(const bench *setup)
{
    static const struct {
        const char *label, *path;
        rival peer;
    } rows[] = {
        {"Keke's full_biy", "puzzles/data/keke/full_biy_LEVELS.json", {"its simulator", 737000}},
        {"baba_is_you", "puzzles/data/baba-is-auto/baba_is_you.txt", {"baba-is-auto", 615000}},
        {"out_of_reach", "puzzles/data/baba-is-auto/out_of_reach.txt", {"baba-is-auto", 233000}},
        {"off_limits", "puzzles/data/baba-is-auto/off_limits.txt", {"baba-is-auto", 242000}},
        {"volcano", "puzzles/data/baba-is-auto/volcano.txt", {"baba-is-auto", 147000}},
        {"the main game", "puzzles/data/commercial/baba"},
        {"New Adventures", "puzzles/data/commercial/new_adv"},
    };
    print_title("Puzzle steps, on one core");
    time_levels("@puzzles", "@puzzles", NO_RIVAL);
    for (size_t i = 0; setup->corpus && i < sizeof rows / sizeof *rows; i++) {
        rival peer = {rows[i].peer.name, rows[i].peer.figure * setup->scale};
        time_levels(rows[i].label, corpus_path(setup, rows[i].path), peer);
    }
}
