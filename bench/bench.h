/* Benchmarks of the library, timed in CPU seconds of one thread. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "base/memory.h"
#include "rulewright/catalog.h"

typedef struct bench {
    const char *corpus; /* NULL without one. */
    double scale;       /* This machine's speed over that of the peers' machine. */
} bench;

double cpu_seconds(void);

/* The shortest of several timings of `work`, which is the least disturbed. Long work has fewer. */
double best_seconds(void (*work)(void *context), void *context);

/* A peer or a baseline, in the measure of the row. A figure of 0 means that there is none. */
typedef struct rival {
    const char *name;
    double figure;
} rival;

#define NO_RIVAL ((rival){0})

/* A row's ratio says how many times as good ours is as the rival. */
void print_title(const char *title);
void print_rate(const char *what, double rate, rival against);
void print_time(const char *what, double seconds, rival against);
void print_score(const char *what, const char *unit, double score, rival against);

/* Valid until the next call. */
const char *row_name(const char *format, ...) RW_PRINTF(1, 2);

/* These end the program on failure. */
void require(rw_status status, const char *what);
rw_catalog *load_rules(const char *path);

/* A path below the corpus, valid until the next call. */
const char *corpus_path(const bench *setup, const char *relative);

#define LADDER "sc2/data/5.0.14.93333"
#define RED_ALERT "redalert/data/stock/RULES.INI"

void bench_fights(const bench *setup);
void bench_scaling(const bench *setup);
void bench_cloning(const bench *setup);
void bench_loading(const bench *setup);
void bench_inspecting(const bench *setup);
void bench_terrain(const bench *setup);
void bench_smac(const bench *setup);
void bench_replays(const bench *setup);
void bench_puzzles(const bench *setup);
void bench_solver(const bench *setup);
void bench_scripts(const bench *setup);
void bench_blueprints(const bench *setup);
void bench_matchups(const bench *setup);
void bench_cards(const bench *setup);

#endif
