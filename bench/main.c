/* Usage: rulewright_bench [--list | PART...]
 *
 * run.py lists the variables that it reads, and adds the command and Python. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    USUAL_TIMINGS = 7,
    ENOUGH_SECONDS = 2,
    PEERS_YARDSTICK = 270,
};

double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

double best_seconds(void (*work)(void *context), void *context)
{
    const char *wanted = getenv("RULEWRIGHT_TIMINGS");
    long timings = wanted ? strtol(wanted, NULL, 10) : USUAL_TIMINGS;
    double deadline = cpu_seconds() + ENOUGH_SECONDS;
    double best = 0;
    for (long i = 0; i == 0 || (i < timings && cpu_seconds() < deadline); i++) {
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
        {"matchups", bench_matchups}, {"inspecting", bench_inspecting},
    };

    const char *yardstick = getenv("RULEWRIGHT_YARDSTICK");
    bench setup = {getenv("RULEWRIGHT_CORPUS"),
                   yardstick ? strtod(yardstick, NULL) / PEERS_YARDSTICK : 1};
    bool lists = count == 2 && strcmp(words[1], "--list") == 0;
    int found_count = 0;
    for (size_t i = 0; i < RW_COUNT_OF(sections); i++) {
        bool is_wanted = count == 1;
        for (int word = 1; word < count; word++)
            is_wanted |= strcmp(words[word], sections[i].name) == 0;
        if (lists)
            puts(sections[i].name);
        else if (is_wanted)
            sections[i].run(&setup);
        found_count += is_wanted;
    }
    if (lists || found_count >= count - 1)
        return EXIT_SUCCESS;
    fputs("not all of those are parts; --list names them\n", stderr);
    return EXIT_FAILURE;
}
