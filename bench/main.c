/* Usage: rulewright_bench [SECTION...]
 *
 * RULEWRIGHT_CORPUS names the folder of real game data. RULEWRIGHT_YARDSTICK is this machine's
 * score on the yardstick that the peers' figures come with. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    TIMINGS = 7,
    PEERS_YARDSTICK = 270,
};

double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

double best_seconds(void (*work)(void *context), void *context)
{
    double best = 0;
    for (int i = 0; i < TIMINGS; i++) {
        double start = cpu_seconds();
        work(context);
        double seconds = cpu_seconds() - start;
        best = i == 0 || seconds < best ? seconds : best;
    }
    return best;
}

void require(rw_status status, const char *what)
{
    if (status == RW_OK)
        return;
    fprintf(stderr, "%s: %s\n", what, rw_status_text(status));
    exit(EXIT_FAILURE);
}

rw_catalog *load_rules(const char *path)
{
    rw_diagnostics *diagnostics;
    rw_catalog *catalog;
    require(rw_diagnostics_create((rw_allocator){0}, &diagnostics), path);
    require(
        rw_catalog_load(&(rw_catalog_def){.paths = &path, .path_count = 1}, diagnostics, &catalog),
        path);
    rw_diagnostics_destroy(diagnostics);
    return catalog;
}

const char *corpus_path(const bench *setup, const char *relative)
{
    static char path[4096];
    snprintf(path, sizeof path, "%s/%s", setup->corpus, relative);
    return path;
}

int main(int count, char **words)
{
    static const struct {
        const char *name;
        void (*run)(const bench *setup);
    } sections[] = {
        {"fights", bench_fights},     {"scaling", bench_scaling},       {"cloning", bench_cloning},
        {"loading", bench_loading},   {"terrain", bench_terrain},       {"smac", bench_smac},
        {"replays", bench_replays},   {"puzzles", bench_puzzles},       {"solver", bench_solver},
        {"scripts", bench_scripts},   {"blueprints", bench_blueprints}, {"cards", bench_cards},
        {"matchups", bench_matchups},
    };

    const char *yardstick = getenv("RULEWRIGHT_YARDSTICK");
    bench setup = {getenv("RULEWRIGHT_CORPUS"),
                   yardstick ? strtod(yardstick, NULL) / PEERS_YARDSTICK : 1};
    if (!setup.corpus)
        puts("RULEWRIGHT_CORPUS is not set, so only @skirmish is timed.");
    printf("Peers' figures are scaled by %.2f.\n", setup.scale);

    for (size_t i = 0; i < sizeof sections / sizeof *sections; i++) {
        bool is_wanted = count == 1;
        for (int word = 1; word < count; word++)
            is_wanted |= strcmp(words[word], sections[i].name) == 0;
        if (is_wanted)
            sections[i].run(&setup);
    }
    return EXIT_SUCCESS;
}
